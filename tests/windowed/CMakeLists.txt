# What any test of a windowed program needs: a private display, and programs to drive on it.
add_library(test_desktop STATIC support/desktop.cpp support/picture.cpp support/process.cpp)
target_include_directories(test_desktop PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_desktop PUBLIC test_support PRIVATE PkgConfig::stb)

# These open a window themselves, so the suite below runs them as a program on its display.
add_executable(renderer_checks renderer/renderer_checks.cpp renderer/skin_checks.cpp renderer/sprite_checks.cpp)
target_link_libraries(renderer_checks PRIVATE test_desktop fulcrum_view)
set_target_properties(renderer_checks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

fulcrum_test(windowed test_desktop fulcrum_view fulcrum_props)
add_dependencies(test_windowed fulcrum-game renderer_checks)
