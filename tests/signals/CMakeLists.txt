fulcrum_test(signals test_stage)
