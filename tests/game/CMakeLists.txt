fulcrum_test(game fulcrum_game)
