fulcrum_library(cli PUBLIC fulcrum_import fulcrum_solve PRIVATE fulcrum_export CLI11::CLI11 fmt::fmt)

fulcrum_program(fulcrum SOURCES main.cpp LINKS fulcrum_cli fulcrum_props)
