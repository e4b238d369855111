fulcrum_test(props test_stage fulcrum_run)

add_test(NAME level_runs COMMAND fulcrum test ${PROJECT_SOURCE_DIR}/levels)
