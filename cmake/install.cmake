# The install. Its files find each other by relative paths, so it can be moved, and serves as the C SDK.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/terrace")
foreach(file IN LISTS copies)
  if(file MATCHES "(\\.dll|/${command_file})$")
    install(PROGRAMS "${file}" TYPE BIN)
  else()
    install(FILES "${file}" TYPE LIB)
  endif()
endforeach()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/terrace")
configure_package_config_file(cmake/terrace-config.cmake.in package/terrace-config.cmake
  INSTALL_DESTINATION "${package_folder}" NO_SET_AND_CHECK_MACRO
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_BINDIR)
# The ABI only grows, so any later release will do. The file refuses a game with another size of pointer, and that must
# be the library's: the C compiler here may be for another platform.
set(CMAKE_SIZEOF_VOID_P ${pointer_size})
write_basic_package_version_file(package/terrace-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/targets.cmake
  "${PROJECT_BINARY_DIR}/package/terrace-config.cmake" "${PROJECT_BINARY_DIR}/package/terrace-config-version.cmake"
  DESTINATION "${package_folder}")

# A linker that is given -lterrace takes the shared library, so the static one has a module of its own.
file(RELATIVE_PATH headers_from_libraries "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN system_libraries " " system_flags)
foreach(module terrace terrace-static)
  configure_file(cmake/${module}.pc.in package/${module}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/package/${module}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endforeach()
