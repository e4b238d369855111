fulcrum_test(cli fulcrum_cli fulcrum_props)
