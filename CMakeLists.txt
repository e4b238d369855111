cmake_minimum_required(VERSION 3.25)
project(Fulcrum
  VERSION 0.1.0
  DESCRIPTION "A physics and interaction engine for 2D and 3D platformers"
  LANGUAGES CXX)

option(FULCRUM_WERROR "Treat warnings as errors" OFF)
option(FULCRUM_SANITIZE "Build with ASan and UBSan" OFF)
option(FULCRUM_FUZZ "Build for libFuzzer, with Clang" OFF)
option(FULCRUM_PROGRAMS "Build the editor, the game and the command line" ${PROJECT_IS_TOP_LEVEL})
option(FULCRUM_TESTS "Build the tests and the benchmarks, and the programs too" ${PROJECT_IS_TOP_LEVEL})
option(FULCRUM_INSTALL "Install the libraries and the programs" ${PROJECT_IS_TOP_LEVEL})

if(FULCRUM_TESTS OR FULCRUM_INSTALL)
  set(FULCRUM_PROGRAMS ON)
endif()

include(GNUInstallDirs)
include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/exportable.cmake)
include(cmake/targets.cmake)

# Without the programs, a layer whose libraries are missing is only left out.
if(FULCRUM_PROGRAMS)
  fulcrum_find_dependencies(REQUIRED)
else()
  fulcrum_find_dependencies(QUIET)
endif()

add_subdirectory(engine)
add_subdirectory(cli)
add_subdirectory(game)
add_subdirectory(editor)

# Programs that are built inside the checkout find the sample game above them. Others get a link to it.
cmake_path(IS_PREFIX PROJECT_SOURCE_DIR ${PROJECT_BINARY_DIR} NORMALIZE built_inside)
if(FULCRUM_PROGRAMS AND NOT built_inside)
  file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/levels SYMBOLIC)
endif()

if(FULCRUM_INSTALL)
  include(cmake/install.cmake)
endif()

if(FULCRUM_TESTS)
  enable_testing()
  add_subdirectory(bench)
  add_subdirectory(tools)
  add_subdirectory(tests)
endif()
