fulcrum_library(game PUBLIC fulcrum_sim PRIVATE fulcrum_view CLI11::CLI11 fmt::fmt)

fulcrum_program(fulcrum-game SOURCES main.cpp LINKS fulcrum_game fulcrum_props)
