fulcrum_test(run fulcrum_run fulcrum_props)
