tsumeru_library(play blocks bot)
