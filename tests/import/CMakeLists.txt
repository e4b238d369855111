fulcrum_test(import fulcrum_cli fulcrum_props ZLIB::ZLIB PkgConfig::zstd PkgConfig::stb fmt::fmt)
target_sources(test_import PRIVATE ../rig/gltf_draft.cpp)
