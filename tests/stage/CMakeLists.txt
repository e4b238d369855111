# A small level to act in, for the suites that test a whole simulation.
add_library(test_stage STATIC stage.cpp)
target_link_libraries(test_stage PUBLIC test_support fulcrum_props fmt::fmt)
