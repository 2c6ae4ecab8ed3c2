find_package(PkgConfig REQUIRED)
pkg_check_modules(drawing REQUIRED IMPORTED_TARGET pangocairo pixman-1)

tsumeru_library(desktop gfx)
target_link_libraries(tsumeru_desktop PUBLIC PkgConfig::drawing)
