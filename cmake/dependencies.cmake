# fmt, nlohmann-json and Boost's headers, which every library may use, as the target
# `tsumeru_dependencies`.
add_library(tsumeru_dependencies INTERFACE)

if(CMAKE_CROSSCOMPILING)
  # Putting /usr/include on the path would bring in glibc, so the headers get a folder of their own.
  set(headers ${PROJECT_BINARY_DIR}/third_party)
  file(MAKE_DIRECTORY ${headers})
  if(WIN32)
    set(more_headers CLI)
  endif()
  foreach(library boost fmt nlohmann ${more_headers})
    find_file(${library}_headers ${library} PATHS /usr/include /usr/local/include
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${${library}_headers} ${headers}/${library} SYMBOLIC)
  endforeach()
  target_include_directories(tsumeru_dependencies SYSTEM INTERFACE ${headers})
  target_compile_definitions(tsumeru_dependencies INTERFACE FMT_HEADER_ONLY)
  if(EMSCRIPTEN)
    # For size: fmt then leaves out std::locale, and a std::function needs no class of its own.
    target_compile_definitions(tsumeru_dependencies INTERFACE "FMT_STATIC_THOUSANDS_SEPARATOR=','"
                               _LIBCPP_ABI_OPTIMIZED_FUNCTION)
  endif()
else()
  find_package(Boost 1.81 CONFIG REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  target_link_libraries(tsumeru_dependencies INTERFACE Boost::headers fmt::fmt
                        nlohmann_json::nlohmann_json)
  # For hosts/native and the Debian package.
  find_package(ICU REQUIRED COMPONENTS i18n)
  # Each by the name that it is loaded by, such as libzip.so.4.
  foreach(library zip zstd expat sqlite3)
    find_path(${library}_include_folder ${library}.h REQUIRED)
    find_library(${library}_library ${library} REQUIRED)
    file(REAL_PATH ${${library}_library} file)
    string(REGEX MATCH "lib${library}\\.so\\.([0-9]+)" name ${file})
    set(${library}_major ${CMAKE_MATCH_1})
    list(APPEND archive_libraries ${name})
    list(APPEND archive_include_folders ${${library}_include_folder})
  endforeach()
endif()
