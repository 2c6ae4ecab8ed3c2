tsumeru_library(play blocks)
