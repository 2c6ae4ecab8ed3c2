tsumeru_library(blocks base)
