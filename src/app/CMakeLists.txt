tsumeru_library(app play store ui pack typing interop)
