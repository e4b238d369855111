cmake_minimum_required(VERSION 3.25)
project(Headless LANGUAGES CXX)

find_package(Fulcrum 0.1 REQUIRED COMPONENTS props)

add_executable(headless main.cpp)
target_link_libraries(headless PRIVATE Fulcrum::props)

enable_testing()
add_test(NAME headless COMMAND headless ${CMAKE_CURRENT_SOURCE_DIR}/yard.yaml)
set_tests_properties(headless PROPERTIES
  PASS_REGULAR_EXPRESSION "drop a weight.*take the weight away.*exit: goal.*The gate has shut")
