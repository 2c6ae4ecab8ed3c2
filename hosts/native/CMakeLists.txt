tsumeru_library(native base)
