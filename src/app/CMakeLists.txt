tsumeru_library(app play store ui pack typing interop)
tsumeru_build_in_batches(tsumeru_app)
