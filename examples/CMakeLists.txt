# Builds every example. Each folder is also a project of its own, to copy and start from.
cmake_minimum_required(VERSION 3.25)
project(FulcrumExamples LANGUAGES CXX)

enable_testing()
add_subdirectory(bullet_character)
add_subdirectory(box2d_character)
add_subdirectory(headless)
add_subdirectory(darts)
