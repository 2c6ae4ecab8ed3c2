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

function(tsumeru_install_manual name section)
  set(page ${PROJECT_BINARY_DIR}/manuals/${name}.${section})
  configure_file(packaging/${name}.${section} ${page} @ONLY)
  file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip)
  install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
endfunction()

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
set(CPACK_PACKAGE_CONTACT "The Tsumeru authors")
set(CPACK_PACKAGE_DESCRIPTION [[
Falling blocks, typing games and packing puzzles with cats, played by keyboard,
gamepad or touch, in English or Japanese. tsumeru-cli gives the rules, the
solvers and the bot without a display, and tsumeru-server hosts online rooms
and leaderboards.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# ICU and the readers of archives and WebP are loaded on demand, where dpkg-shlibdeps misses them.
string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-mplus, hicolor-icon-theme, libicu${icu_major}, \
libexpat1, libsqlite3-0, libzip${zip_major}, libzstd1, webp-pixbuf-loader")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "speech-dispatcher, speech-dispatcher-espeak-ng")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
