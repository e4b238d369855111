fulcrum_test(sound test_stage fulcrum_view fulcrum_cli PkgConfig::sndfile)
