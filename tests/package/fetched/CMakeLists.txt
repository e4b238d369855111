# A game that takes Fulcrum by FetchContent.
cmake_minimum_required(VERSION 3.25)
project(Fetching LANGUAGES CXX)

set(FULCRUM_URL ${CMAKE_CURRENT_SOURCE_DIR}/../../.. CACHE STRING "The git repository to fetch")

include(FetchContent)
FetchContent_Declare(Fulcrum GIT_REPOSITORY ${FULCRUM_URL} GIT_TAG main)
FetchContent_MakeAvailable(Fulcrum)

add_executable(example ${Fulcrum_SOURCE_DIR}/examples/bullet_character/main.cpp)
target_link_libraries(example PRIVATE Fulcrum::embed_bullet)
