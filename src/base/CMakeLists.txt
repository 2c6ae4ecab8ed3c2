tsumeru_library(base)
