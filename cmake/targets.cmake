# fulcrum_library(NAME [FOLDER dir] [PUBLIC targets...] [PRIVATE targets...])
# fulcrum_program(NAME SOURCES files... [LINKS targets...])

# A static library of the sources in one folder. Its build fails if a file includes a layer, or a
# third-party library, that the target does not link.
function(fulcrum_library name)
  cmake_parse_arguments(arg "" "FOLDER" "PUBLIC;PRIVATE" ${ARGN})
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

  set(visible fulcrum_${name})
  foreach(dependency IN LISTS arg_PUBLIC)
    _fulcrum_add_visible(visible ${dependency})
  endforeach()
  set(exported ${visible})
  foreach(dependency IN LISTS arg_PRIVATE)
    _fulcrum_add_visible(visible ${dependency})
  endforeach()

  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes)
  set(checker ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  add_custom_command(
    OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" "-DVISIBLE=${visible}" -DSTAMP=${stamp} -P ${checker}
    DEPENDS ${sources} ${checker}
    COMMENT "Checking the includes of fulcrum_${name}"
    VERBATIM)

  add_library(fulcrum_${name} STATIC ${sources} ${stamp})
  add_library(Fulcrum::${name} ALIAS fulcrum_${name})
  set_target_properties(fulcrum_${name} PROPERTIES LINKER_LANGUAGE CXX FULCRUM_VISIBLE "${exported}")
  target_compile_features(fulcrum_${name} PUBLIC cxx_std_20)
  target_include_directories(fulcrum_${name} PUBLIC ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR})
  target_link_libraries(fulcrum_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

function(_fulcrum_add_visible list_name dependency)
  set(found ${dependency})
  if(dependency MATCHES "^fulcrum_")
    get_target_property(found ${dependency} FULCRUM_VISIBLE)
  endif()
  set(merged ${${list_name}} ${found})
  list(REMOVE_DUPLICATES merged)
  set(${list_name} ${merged} PARENT_SCOPE)
endfunction()

function(fulcrum_program name)
  cmake_parse_arguments(arg "" "" "SOURCES;LINKS" ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINKS})
  # An exported game has its libraries beside it. Only the old tag, DT_RPATH, holds for what those need in turn.
  set_property(TARGET ${name} APPEND PROPERTY BUILD_RPATH "$ORIGIN/lib")
  target_link_options(${name} PRIVATE LINKER:--disable-new-dtags)
endfunction()
