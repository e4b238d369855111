fulcrum_test(sim test_stage)
