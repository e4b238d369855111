cmake_minimum_required(VERSION 3.25)
project(BulletCharacter LANGUAGES CXX)

find_package(Fulcrum 0.1 REQUIRED COMPONENTS embed_bullet)

add_executable(bullet_character main.cpp)
target_link_libraries(bullet_character PRIVATE Fulcrum::embed_bullet)

enable_testing()
add_test(NAME bullet_character COMMAND bullet_character)
set_tests_properties(bullet_character PROPERTIES PASS_REGULAR_EXPRESSION "on the ledge, 1.0 m up")
