# The core takes only the Camera from the view layer, and opens no window.
fulcrum_library(editor_core FOLDER core
  PUBLIC fulcrum_import fulcrum_props fulcrum_solve fulcrum_view
  PRIVATE fmt::fmt)

fulcrum_library(editor_ui FOLDER ui AS editor
  PUBLIC fulcrum_editor_core
  PRIVATE fulcrum_export imgui::imgui CLI11::CLI11 fmt::fmt ${CMAKE_DL_LIBS})

fulcrum_program(fulcrum-editor SOURCES main.cpp LINKS fulcrum_editor_ui fulcrum_props)

# GCC 12 at -Og takes std::stop_source's own constructor to read what it is about to write.
if(FULCRUM_SANITIZE AND TARGET fulcrum_editor_core)
  target_compile_options(fulcrum_editor_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
