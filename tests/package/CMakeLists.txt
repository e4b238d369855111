# Never built here: it is for the lint, which reads this build's commands.
file(GLOB example_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*/*.cpp)
add_library(example_sources OBJECT EXCLUDE_FROM_ALL ${example_sources})
target_link_libraries(example_sources PRIVATE fulcrum_props fulcrum_embed_box2d fulcrum_embed_bullet)
set_target_properties(example_sources PROPERTIES UNITY_BUILD OFF)

# A user's programs could not link libraries that were built with the sanitizers.
if(FULCRUM_INSTALL AND NOT FULCRUM_SANITIZE)
  add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
  add_test(NAME fetched COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fetched.sh ${PROJECT_SOURCE_DIR})
  set_tests_properties(installed fetched PROPERTIES TIMEOUT 900)
endif()
