# One target a folder, made of every .cpp file in and below it.

# In a unity build each folder is one translation unit: the standard library is then compiled once
# a folder, and a new file changes no other folder's unit.
function(tsumeru_group_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# For a target of many folders, large units take half as long in all.
function(tsumeru_build_in_batches target)
  if(NOT TSUMERU_QUICK_REBUILDS)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 48)
  endif()
endfunction()

function(tsumeru_configure target)
  tsumeru_group_by_folder(${target})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                         $<$<BOOL:${TSUMERU_WERROR}>:-Werror>)
  target_link_libraries(${target} PUBLIC tsumeru_dependencies)
  # Small units would spend half of their time on reading these.
  if(TSUMERU_QUICK_REBUILDS AND target STREQUAL "tsumeru_app")
    target_precompile_headers(${target} PRIVATE <algorithm> <deque> <functional> <map> <memory>
                              <set> <span> <unordered_map> <variant> <fmt/format.h>)
  endif()
endfunction()

# tsumeru_library(NAME [LIBRARY...]): this folder as `tsumeru_NAME`, which may include the others.
function(tsumeru_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(TRANSFORM ARGN PREPEND tsumeru_)
  add_library(tsumeru_${name} STATIC ${sources})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
  target_include_directories(tsumeru_${name} PUBLIC ${parent})
  target_link_libraries(tsumeru_${name} PUBLIC ${ARGN})
  tsumeru_configure(tsumeru_${name})
endfunction()

# tsumeru_program(NAME [LIBRARY...]): this folder as an executable.
function(tsumeru_program name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(TRANSFORM ARGN PREPEND tsumeru_)
  add_executable(${name} ${sources})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
  target_include_directories(${name} PRIVATE ${parent})
  target_compile_definitions(${name} PRIVATE TSUMERU_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE ${ARGN})
  tsumeru_configure(${name})
endfunction()

# tsumeru_embed(TARGET NAME FILE): `#include "data/NAME.h"` then gives the text of data/FILE as
# the string view `tsumeru::data::NAME`, since the libraries open no files.
function(tsumeru_embed target name file)
  set(source ${PROJECT_SOURCE_DIR}/data/${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} text)
  file(SIZE ${source} size)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/data/${name}.h @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace tsumeru::data {
inline constexpr std::string_view @name@{R"embedded(@text@)embedded", @size@};
}
]])
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()

# tsumeru_run_in_node(TARGET): in a web preset, makes it the one file build/wasm-tests/TARGET.cjs.
function(tsumeru_run_in_node target)
  set_target_properties(${target} PROPERTIES SUFFIX .cjs
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/build/wasm-tests
    CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")
  target_link_options(${target} PRIVATE -sSINGLE_FILE -sWASM_BIGINT -sALLOW_MEMORY_GROWTH)
endfunction()
