tsumeru_library(pack base)
