fulcrum_test(solve test_stage fulcrum_solve)
