tsumeru_library(native base store)
