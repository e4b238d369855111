fulcrum_test(cli fulcrum_cli fulcrum_props)

# The system's interpreter is the one that has the system's packages.
find_program(FULCRUM_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME json_schema
  COMMAND ${FULCRUM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py $<TARGET_FILE:fulcrum> ${PROJECT_SOURCE_DIR}/levels)
