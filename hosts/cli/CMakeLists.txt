find_package(Threads REQUIRED)

tsumeru_program(tsumeru-cli
  blocks
  bot
  interop
  native
  online
  pack
  play
  teach
  typing
)
target_link_libraries(tsumeru-cli PRIVATE Threads::Threads)

# Loading libraries is much of a small command's time, so these are built in.
target_compile_definitions(tsumeru-cli PRIVATE $<$<CONFIG:Release>:FMT_HEADER_ONLY>)
target_link_options(tsumeru-cli PRIVATE LINKER:--as-needed
                    "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")
