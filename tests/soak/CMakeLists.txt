fulcrum_test(soak test_stage)
