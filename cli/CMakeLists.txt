fulcrum_library(cli PUBLIC fulcrum_solve PRIVATE fulcrum_export CLI11::CLI11 fmt::fmt)
set_source_files_properties(cli.cpp PROPERTIES COMPILE_DEFINITIONS FULCRUM_VERSION="${PROJECT_VERSION}")

fulcrum_program(fulcrum SOURCES main.cpp LINKS fulcrum_cli fulcrum_props)
