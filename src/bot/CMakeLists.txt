tsumeru_library(bot blocks)

# Unoptimised, bitboard code is a hundred times slower: too slow to test or to play against.
target_compile_options(tsumeru_bot PRIVATE $<$<CONFIG:Debug>:-O1>)
