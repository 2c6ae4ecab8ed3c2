tsumeru_library(bot blocks)
