cmake_minimum_required(VERSION 3.25)
project(Box2dCharacter LANGUAGES CXX)

find_package(Fulcrum 0.1 REQUIRED COMPONENTS embed_box2d)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)

add_executable(box2d_character main.cpp)
target_link_libraries(box2d_character PRIVATE Fulcrum::embed_box2d sfml-graphics)

enable_testing()
add_test(NAME box2d_character COMMAND box2d_character --demo)
set_tests_properties(box2d_character PROPERTIES PASS_REGULAR_EXPRESSION "ended 2.0 m up")
