# What any test of a windowed program needs: a private display, and programs to drive on it.
add_library(test_desktop STATIC support/desktop.cpp support/picture.cpp support/process.cpp)
target_include_directories(test_desktop PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_desktop PUBLIC test_support PRIVATE PkgConfig::stb)
