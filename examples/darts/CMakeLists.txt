cmake_minimum_required(VERSION 3.25)
project(Darts LANGUAGES CXX)

find_package(Fulcrum 0.1 REQUIRED COMPONENTS props game editor cli)

add_library(darts_kinds STATIC kinds.cpp)
target_link_libraries(darts_kinds PUBLIC Fulcrum::props)

# The three go in one folder, as export looks for the game beside the program that does it.
add_executable(darts game.cpp)
target_link_libraries(darts PRIVATE darts_kinds Fulcrum::game)
fulcrum_exportable(darts)

add_executable(darts-editor editor.cpp)
target_link_libraries(darts-editor PRIVATE darts_kinds Fulcrum::editor)

add_executable(darts-tool tool.cpp)
target_link_libraries(darts-tool PRIVATE darts_kinds Fulcrum::cli)

enable_testing()
set(levels ${CMAKE_CURRENT_SOURCE_DIR}/levels)
add_test(NAME darts_check COMMAND darts-tool check ${levels})
add_test(NAME darts_runs COMMAND darts-tool test ${levels})
add_test(NAME darts_solve COMMAND darts-tool solve ${levels}/range.yaml)
add_test(NAME darts_schema COMMAND darts-tool schema)
set_tests_properties(darts_schema PROPERTIES PASS_REGULAR_EXPRESSION "darts:quiver")
add_test(NAME darts_editor COMMAND darts-editor ${levels}/range.yaml --select quiver --screenshot editor.png)
add_test(NAME darts_export COMMAND darts-tool export ${levels} -o exported)
add_test(NAME darts_exported COMMAND exported/play-darts --screenshot game.png)
set_tests_properties(darts_export PROPERTIES FIXTURES_SETUP exported)
set_tests_properties(darts_exported PROPERTIES FIXTURES_REQUIRED exported)
