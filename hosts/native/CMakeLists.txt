tsumeru_library(native base store)

# Only ICU's headers: text_decoding.cpp loads the library when it is first needed.
target_include_directories(tsumeru_native SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
target_link_libraries(tsumeru_native PRIVATE ${CMAKE_DL_LIBS})

# The same goes for the libraries that open archives.
target_include_directories(tsumeru_native SYSTEM PRIVATE ${archive_include_folders})
list(JOIN archive_libraries "\", \"" names)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/data/archive_libraries.h @ONLY CONTENT [[
#pragma once
namespace tsumeru::data {
inline constexpr const char* archive_libraries[] = {"@names@"};
}
]])

tsumeru_embed_assets(tsumeru_native)
