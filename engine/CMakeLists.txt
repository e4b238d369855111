# The layers, lowest first. Each may include only those that it links.

fulcrum_library(base FOLDER fulcrum/base PRIVATE fmt::fmt PkgConfig::utf8proc)
set_source_files_properties(fulcrum/base/version.cpp PROPERTIES
  COMPILE_DEFINITIONS FULCRUM_VERSION="${PROJECT_VERSION}")

fulcrum_library(geometry FOLDER fulcrum/geometry PUBLIC fulcrum_base glm::glm)

fulcrum_library(motion FOLDER fulcrum/motion PUBLIC fulcrum_geometry)

fulcrum_library(physics FOLDER fulcrum/physics PUBLIC fulcrum_geometry)

fulcrum_library(box2d FOLDER fulcrum/physics/box2d PUBLIC fulcrum_physics PRIVATE box2d::box2d)

fulcrum_library(bullet FOLDER fulcrum/physics/bullet PUBLIC fulcrum_physics PRIVATE PkgConfig::bullet)

fulcrum_library(control FOLDER fulcrum/control PUBLIC fulcrum_physics)

fulcrum_library(character FOLDER fulcrum/character PUBLIC fulcrum_motion fulcrum_physics)

fulcrum_library(embed FOLDER fulcrum/embed PUBLIC fulcrum_character)

fulcrum_library(embed_box2d FOLDER fulcrum/embed/box2d PUBLIC fulcrum_embed box2d::box2d)

fulcrum_library(embed_bullet FOLDER fulcrum/embed/bullet
  PUBLIC fulcrum_embed PkgConfig::bullet
  PRIVATE fulcrum_bullet)

fulcrum_library(hand FOLDER fulcrum/hand PUBLIC fulcrum_control)

fulcrum_library(look FOLDER fulcrum/look PUBLIC fulcrum_geometry)

fulcrum_library(level FOLDER fulcrum/level PUBLIC fulcrum_look PRIVATE yaml-cpp::yaml-cpp fmt::fmt)

fulcrum_library(audio FOLDER fulcrum/audio PUBLIC fulcrum_level PRIVATE PkgConfig::sndfile fmt::fmt)

fulcrum_library(rig FOLDER fulcrum/rig PUBLIC fulcrum_level PRIVATE tinygltf::tinygltf PkgConfig::stb fmt::fmt)

fulcrum_library(ragdoll FOLDER fulcrum/ragdoll PUBLIC fulcrum_rig fulcrum_control)

fulcrum_library(sim FOLDER fulcrum/sim
  PUBLIC fulcrum_level fulcrum_audio fulcrum_physics
  PRIVATE fulcrum_box2d fulcrum_bullet fmt::fmt)

fulcrum_library(props FOLDER fulcrum/props
  PUBLIC fulcrum_sim fulcrum_character fulcrum_hand fulcrum_ragdoll
  PRIVATE fmt::fmt)

fulcrum_library(run FOLDER fulcrum/run PUBLIC fulcrum_sim PRIVATE fmt::fmt)

fulcrum_library(solve FOLDER fulcrum/solve PUBLIC fulcrum_run PRIVATE fulcrum_props fmt::fmt)

fulcrum_library(hearing FOLDER fulcrum/hearing PUBLIC fulcrum_sim PRIVATE fulcrum_props)

fulcrum_library(import FOLDER fulcrum/import
  PUBLIC fulcrum_sim
  PRIVATE fulcrum_rig tinygltf::tinygltf pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd PkgConfig::stb fmt::fmt)

fulcrum_library(view FOLDER fulcrum/view
  PUBLIC fulcrum_run fulcrum_hearing
  PRIVATE fulcrum_control sfml-window sfml-audio sfml-system PkgConfig::epoxy PkgConfig::stb PkgConfig::x11
          fmt::fmt)
# Xlib's macros, such as None and Status, must not reach the files that follow it.
set_source_files_properties(fulcrum/view/display_check.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# It takes only the fonts' places from the view layer, and opens no window.
fulcrum_library(export FOLDER fulcrum/export
  PUBLIC fulcrum_sim
  PRIVATE fulcrum_view PkgConfig::archive fmt::fmt ${CMAKE_DL_LIBS})
file(READ ${PROJECT_SOURCE_DIR}/LICENSE FULCRUM_LICENCE)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/LICENSE)
configure_file(fulcrum/export/engine_licence.cpp.in engine_licence.cpp @ONLY)
if(TARGET fulcrum_export)
  target_sources(fulcrum_export PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/engine_licence.cpp)

  set(stand_in ${CMAKE_CURRENT_BINARY_DIR}/fulcrum_sndio_stand_in.so)
  add_library(fulcrum_sndio_stand_in MODULE EXCLUDE_FROM_ALL fulcrum/export/stand_ins/sndio.cpp)
  set_target_properties(fulcrum_sndio_stand_in PROPERTIES
    PREFIX "" CXX_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
  add_dependencies(fulcrum_export fulcrum_sndio_stand_in)
  set_source_files_properties(fulcrum/export/stand_ins_linux.cpp PROPERTIES
    COMPILE_DEFINITIONS FULCRUM_SNDIO_STAND_IN="${stand_in}" OBJECT_DEPENDS ${stand_in}
    SKIP_UNITY_BUILD_INCLUSION ON)
endif()
