find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(desktop_libraries REQUIRED IMPORTED_TARGET sdl2 pangocairo pixman-1 gio-2.0 x11)
pkg_check_modules(picture_library REQUIRED IMPORTED_TARGET gdk-pixbuf-2.0)

tsumeru_library(desktop app native online)
target_link_libraries(tsumeru_desktop PUBLIC PkgConfig::desktop_libraries Threads::Threads
                      PRIVATE PkgConfig::picture_library)
# Optimised in every build: every pixel of a frame goes through it.
set_source_files_properties(blending.cpp PROPERTIES COMPILE_OPTIONS -O3)

# All but main.cpp is the library, so that tests and benchmarks can run the host.
get_target_property(sources tsumeru_desktop SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(tsumeru_desktop PROPERTIES SOURCES "${sources}")

add_executable(tsumeru main.cpp)
target_compile_definitions(tsumeru PRIVATE TSUMERU_VERSION="${PROJECT_VERSION}")
target_link_libraries(tsumeru PRIVATE tsumeru_desktop)
tsumeru_configure(tsumeru)
