fulcrum_test(tuning test_stage fulcrum_run)
