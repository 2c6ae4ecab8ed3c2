tsumeru_library(app play teach net store ui audio pack typing interop)
tsumeru_build_in_batches(tsumeru_app)
