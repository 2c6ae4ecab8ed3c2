tsumeru_library(ui gfx)
