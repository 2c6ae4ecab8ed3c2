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

# Loading libraries is most of a small command's time. With these built in, and OpenSSL loaded on
# demand, only the C library is left.
set_source_files_properties(lazy_openssl.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(tsumeru-cli PRIVATE $<$<CONFIG:Release>:FMT_HEADER_ONLY>)
target_link_options(tsumeru-cli PRIVATE LINKER:--as-needed
                    "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")
