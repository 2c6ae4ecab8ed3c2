tsumeru_library(interop blocks)
