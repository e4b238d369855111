fulcrum_test(level fulcrum_level)
