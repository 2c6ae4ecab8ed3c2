# For Node to run: see tests/browser/replays.test.mjs.
tsumeru_program(golden_games play)
target_include_directories(golden_games PRIVATE ${PROJECT_SOURCE_DIR}/tests)
set_target_properties(golden_games PROPERTIES SUFFIX .cjs
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/build/wasm-tests
  CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")
target_link_options(golden_games PRIVATE -sSINGLE_FILE -sWASM_BIGINT -sALLOW_MEMORY_GROWTH)
