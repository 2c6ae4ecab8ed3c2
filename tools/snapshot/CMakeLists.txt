tsumeru_library(snapshot desktop)
