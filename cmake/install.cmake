# What `cmake --install` and CPack deliver: the programs, the sample game, the headers and the CMake package.

include(CMakePackageConfigHelpers)
include(cmake/public_headers.cmake)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Fulcrum)
get_property(libraries GLOBAL PROPERTY FULCRUM_LIBRARIES)

install(TARGETS fulcrum fulcrum-editor fulcrum-game)
install(DIRECTORY levels DESTINATION ${CMAKE_INSTALL_DATADIR}/fulcrum)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fulcrum)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fulcrum)
install(FILES packaging/fulcrum-editor.desktop packaging/fulcrum-game.desktop
  DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/fulcrum.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

foreach(header IN LISTS FULCRUM_PUBLIC_HEADERS FULCRUM_SUPPORTING_HEADERS)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES engine/fulcrum/${header}.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fulcrum/${folder})
endforeach()

install(TARGETS ${libraries} EXPORT Fulcrum INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Fulcrum NAMESPACE Fulcrum:: FILE FulcrumTargets.cmake DESTINATION ${package_folder})
# Each release keeps the promises of all the earlier ones.
write_basic_package_version_file(FulcrumConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/FulcrumConfig.cmake cmake/dependencies.cmake cmake/exportable.cmake
  ${PROJECT_BINARY_DIR}/FulcrumConfigVersion.cmake DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_NAME fulcrum)
  set(CPACK_PACKAGE_VENDOR "The Fulcrum project")
  set(CPACK_PACKAGE_CONTACT "The Fulcrum project")
  set(CPACK_PACKAGE_DESCRIPTION "The level editor, the sample game, the command line, and the C++ libraries.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # What is opened at run time, and so is not among the programs' own libraries.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-font-awesome, libgl1, libgl1-mesa-dri")
  file(STRINGS scripts/packages.txt development REGEX "^(lib[^ ]*-dev|pkgconf) +build")
  list(TRANSFORM development REPLACE " .*" "")
  list(JOIN development ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
  include(CPack)
endif()
