fulcrum_library(integrator_report FOLDER integrator_report PUBLIC fulcrum_motion PRIVATE fmt::fmt)

fulcrum_program(fulcrum-integrator-report
  SOURCES integrator_report/main.cpp
  LINKS fulcrum_integrator_report fmt::fmt)
