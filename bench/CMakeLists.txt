fulcrum_library(bench_crowd FOLDER crowd
  PUBLIC fulcrum_physics
  PRIVATE fulcrum_character fulcrum_box2d fulcrum_bullet box2d::box2d PkgConfig::bullet fmt::fmt)

fulcrum_library(bench_stacks FOLDER stacks
  PUBLIC fulcrum_geometry
  PRIVATE fulcrum_props fulcrum_bullet box2d::box2d PkgConfig::bullet fmt::fmt)

fulcrum_library(bench_lift FOLDER lift
  PUBLIC fulcrum_geometry
  PRIVATE fulcrum_hand fulcrum_box2d fulcrum_bullet box2d::box2d PkgConfig::bullet)

fulcrum_library(bench_levels FOLDER levels
  PUBLIC fulcrum_geometry
  PRIVATE fulcrum_editor_ui fulcrum_props yaml-cpp::yaml-cpp PkgConfig::epoxy imgui::imgui fmt::fmt)

fulcrum_library(bench_falls FOLDER falls
  PUBLIC fulcrum_ragdoll
  PRIVATE fulcrum_box2d fulcrum_bullet PkgConfig::bullet)

fulcrum_library(bench_play FOLDER play
  PUBLIC fulcrum_view
  PRIVATE fulcrum_props PkgConfig::epoxy)

fulcrum_library(bench_rewind FOLDER rewind PRIVATE fulcrum_editor_core)

fulcrum_library(bench PRIVATE fulcrum_bench_crowd fulcrum_bench_falls fulcrum_bench_lift fulcrum_bench_levels
  fulcrum_bench_play fulcrum_bench_rewind fulcrum_bench_stacks fulcrum_props fulcrum_solve PkgConfig::bullet fmt::fmt)

fulcrum_program(fulcrum-bench SOURCES main.cpp LINKS fulcrum_bench fulcrum_base CLI11::CLI11 fmt::fmt)
