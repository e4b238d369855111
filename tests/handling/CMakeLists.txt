fulcrum_test(handling test_stage fulcrum_run)
