# For Node to run: see tests/browser/replays.test.mjs.
tsumeru_program(golden_games play)
target_include_directories(golden_games PRIVATE ${PROJECT_SOURCE_DIR}/tests)
tsumeru_run_in_node(golden_games)
