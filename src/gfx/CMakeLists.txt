tsumeru_library(gfx base)
