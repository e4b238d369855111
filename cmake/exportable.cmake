# Makes a game look for its libraries in lib/ beside it, which is where an export puts them.
function(fulcrum_exportable program)
  set_property(TARGET ${program} APPEND PROPERTY BUILD_RPATH "$ORIGIN/lib")
  set_property(TARGET ${program} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/lib")
  # Only the old tag, DT_RPATH, holds for what those libraries need in turn.
  target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endfunction()
