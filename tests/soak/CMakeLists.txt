fulcrum_test(soak test_stage fulcrum_run)
