tsumeru_library(store base)
