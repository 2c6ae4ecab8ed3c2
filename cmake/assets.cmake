# The files of data/ that the app loads only when it needs them, with `LoadAsset`. They are text.
# hosts/native builds them in, and the page keeps them beside it.
set(asset_folder ${PROJECT_SOURCE_DIR}/data)
file(GLOB asset_names CONFIGURE_DEPENDS RELATIVE ${asset_folder} ${asset_folder}/music/*.score
     ${asset_folder}/puzzles/*.tsv ${asset_folder}/words/graded/*.tsv)
list(TRANSFORM asset_names PREPEND ${asset_folder}/ OUTPUT_VARIABLE asset_paths)

# For hosts/native/assets.cpp. They are built in, so that a program runs from any folder.
function(tsumeru_embed_assets target)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${asset_paths})
  foreach(name ${asset_names})
    file(READ ${asset_folder}/${name} text)
    string(APPEND rows "{\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/data/assets.h @ONLY CONTENT [[
#pragma once
#include "native/assets.h"
namespace tsumeru::data {
inline constexpr native::Asset assets[] = {@rows@};
}
]])
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
