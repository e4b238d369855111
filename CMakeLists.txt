cmake_minimum_required(VERSION 3.25)
project(Fulcrum VERSION 0.1.0 LANGUAGES CXX)

option(FULCRUM_WERROR "Treat warnings as errors" OFF)
option(FULCRUM_SANITIZE "Build with ASan and UBSan" OFF)
option(FULCRUM_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(engine)
foreach(folder cli game editor bench tools)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()

if(FULCRUM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
