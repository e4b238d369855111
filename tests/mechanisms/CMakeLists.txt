fulcrum_test(mechanisms test_stage)
