find_package(Threads REQUIRED)

tsumeru_program(tsumeru-cli
  native
)
target_link_libraries(tsumeru-cli PRIVATE Threads::Threads)
