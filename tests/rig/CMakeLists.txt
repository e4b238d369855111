fulcrum_test(rig fulcrum_props PkgConfig::stb fmt::fmt)
