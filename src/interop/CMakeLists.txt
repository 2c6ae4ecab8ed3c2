tsumeru_library(interop bot)
