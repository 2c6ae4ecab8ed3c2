set(TSUMERU_WEB_FOLDER ${PROJECT_SOURCE_DIR}/build/web CACHE PATH "Where the finished page goes")

# A bare WebAssembly module: our scripts load it, so none of Emscripten's JavaScript is needed.
function(tsumeru_bare_module target)
  set_target_properties(${target} PROPERTIES SUFFIX .wasm
    # Debian's Emscripten can't find its own Node modules when it optimises.
    CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")
  target_link_options(${target} PRIVATE --no-entry -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2gb)
endfunction()

# The page is built for size, but for these, which take most of its time.
foreach(library audio blocks bot)
  target_compile_options(tsumeru_${library} PRIVATE $<$<CONFIG:MinSizeRel>:-Os>)
endforeach()

add_subdirectory(survey)

tsumeru_program(tsumeru-web app)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set_target_properties(tsumeru-web PROPERTIES SOURCES "${sources}")
tsumeru_bare_module(tsumeru-web)
target_link_options(tsumeru-web PRIVATE
  # Little more than the stack: the default 16 MB sets off a garbage collection during the start.
  -sINITIAL_MEMORY=6mb
  # A browser compiles each function at its first call, at a cost that a tiny one doesn't repay.
  -sBINARYEN_EXTRA_PASSES=--always-inline-max-function-size=10)

find_program(NODE NAMES node nodejs NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GLOB site_sources CONFIGURE_DEPENDS page/* page/archives/* site/* survey/* worker/*)
add_custom_command(
  OUTPUT ${TSUMERU_WEB_FOLDER}/index.html
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/site/build.mjs $<TARGET_FILE:tsumeru-web>
          $<TARGET_FILE:tsumeru-survey> ${TSUMERU_WEB_FOLDER} --server=$ENV{TSUMERU_SERVER}
          ${asset_folder} ${asset_names}
  DEPENDS tsumeru-web tsumeru-survey ${site_sources} ${asset_paths}
  COMMENT "Writing the page to ${TSUMERU_WEB_FOLDER}"
)
add_custom_target(page ALL DEPENDS ${TSUMERU_WEB_FOLDER}/index.html)
