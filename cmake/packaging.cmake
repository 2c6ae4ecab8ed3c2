# What `cmake --install` copies, and the packages that `cpack` makes of it in dist/.

set(CPACK_OUTPUT_FILE_PREFIX ${PROJECT_SOURCE_DIR}/dist)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "collection of block puzzles")

# The licences of the libraries in the page.
function(tsumeru_install_page_licences folder)
  foreach(package chardet @zip.js/zip.js entities fzstd htmlparser2 sql.js)
    cmake_path(GET package FILENAME name)
    install(FILES node_modules/${package}/LICENSE DESTINATION ${folder} RENAME LICENSE.${name} ${ARGN})
  endforeach()
endfunction()

if(EMSCRIPTEN)
  install(DIRECTORY ${TSUMERU_WEB_FOLDER}/ DESTINATION .)
  install(FILES LICENSE DESTINATION .)
  tsumeru_install_page_licences(.)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_SYSTEM_NAME web)
  include(CPack)
  return()
endif()

include(GNUInstallDirs)

# A file of packaging/, filled in and compressed as Debian's policy asks.
function(tsumeru_install_compressed name folder)
  set(file ${PROJECT_BINARY_DIR}/manuals/${name})
  configure_file(packaging/${name} ${file} @ONLY)
  execute_process(COMMAND gzip -9nkf ${file} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${file}.gz DESTINATION ${folder})
endfunction()

function(tsumeru_install_manual name section)
  tsumeru_install_compressed(${name}.${section} ${CMAKE_INSTALL_MANDIR}/man${section})
endfunction()

# The project has no address of its own, and a package must have one.
set(TSUMERU_PACKAGER "The Tsumeru authors <tsumeru@example.org>" CACHE STRING
    "Who answers for the .deb, as NAME <ADDRESS>")
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
tsumeru_install_compressed(changelog ${CMAKE_INSTALL_DOCDIR})

install(TARGETS tsumeru tsumeru-cli)
tsumeru_install_manual(tsumeru 6)
tsumeru_install_manual(tsumeru-cli 1)
if(TARGET tsumeru-server)
  install(TARGETS tsumeru-server)
  tsumeru_install_manual(tsumeru-server 8)
  install(FILES packaging/tsumeru-server.service DESTINATION lib/systemd/system)
  # The page is another build's, which `./play --package` runs first.
  install(DIRECTORY build/web/ DESTINATION share/tsumeru/web OPTIONAL)
  tsumeru_install_page_licences(${CMAKE_INSTALL_DOCDIR} OPTIONAL)
endif()
install(FILES packaging/tsumeru.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/tsumeru.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
file(GLOB manual CONFIGURE_DEPENDS docs/*.md)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SYSTEM_NAME linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${TSUMERU_PACKAGER})
set(CPACK_PACKAGE_DESCRIPTION [[
Falling blocks, typing games and packing puzzles with cats, played by keyboard,
gamepad or touch, in English or Japanese. tsumeru-cli gives the rules, the
solvers and the bot without a display, and tsumeru-server hosts online rooms
and leaderboards.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" is for programs in /usr/games, where scripts and the unit don't look.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# ICU and the readers of archives and WebP are loaded on demand, where dpkg-shlibdeps misses them.
string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-mplus, hicolor-icon-theme, libicu${icu_major}, \
libexpat1, libsqlite3-0, libzip${zip_major}, libzstd1, webp-pixbuf-loader")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "speech-dispatcher, speech-dispatcher-espeak-ng")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
