# tsumeru-cli.exe: hosts/cli and the portable part of hosts/native, with this folder for the rest.
enable_language(RC)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH hosts)

file(GLOB_RECURSE commands CONFIGURE_DEPENDS ${hosts}/cli/*.cpp)
list(FILTER commands EXCLUDE REGEX "/(lazy_openssl|online_[a-z]+|scores_command)\\.cpp$")
tsumeru_program(tsumeru-cli interop pack teach typing)
target_sources(tsumeru-cli PRIVATE ${commands} resources.rc ${hosts}/native/assets.cpp
               ${hosts}/native/command_line.cpp ${hosts}/native/files.cpp)
tsumeru_group_by_folder(tsumeru-cli)
tsumeru_embed_assets(tsumeru-cli)
# The stack is as large as on Linux.
target_link_options(tsumeru-cli PRIVATE -static -s LINKER:--stack,8388608)
