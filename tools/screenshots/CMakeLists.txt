tsumeru_program(screenshots app snapshot native)
target_sources(screenshots PRIVATE ${PROJECT_SOURCE_DIR}/tests/app/fake_host.cpp
               ${PROJECT_SOURCE_DIR}/tests/app/explorer.cpp)
target_include_directories(screenshots PRIVATE ${PROJECT_SOURCE_DIR}/tests)
set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
