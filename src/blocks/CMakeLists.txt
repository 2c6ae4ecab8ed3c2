tsumeru_library(blocks base)

# The rules are many small functions, which run a fifth faster once inlined.
if(NOT EMSCRIPTEN)
  target_compile_options(tsumeru_blocks PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
