find_package(Threads REQUIRED)

tsumeru_program(tsumeru-cli
  blocks
  native
)
target_link_libraries(tsumeru-cli PRIVATE Threads::Threads)
