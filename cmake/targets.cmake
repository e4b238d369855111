# fulcrum_library(NAME [FOLDER dir] [AS name] [PUBLIC targets...] [PRIVATE targets...])
# fulcrum_program(NAME SOURCES files... [LINKS targets...])

# A static library of the sources in one folder, known to users as Fulcrum::NAME unless AS says otherwise. It
# is not made if a library that it needs is missing, and in another project not built until it is linked.
function(fulcrum_library name)
  cmake_parse_arguments(arg "" "FOLDER;AS" "PUBLIC;PRIVATE" ${ARGN})
  set(target fulcrum_${name})
  set(public_name ${name})
  if(arg_AS)
    set(public_name ${arg_AS})
  endif()

  set(needs ${arg_PUBLIC} ${arg_PRIVATE})
  list(REMOVE_ITEM needs ${CMAKE_DL_LIBS})
  foreach(dependency IN LISTS needs)
    if(NOT TARGET ${dependency} AND FULCRUM_PROGRAMS)
      message(FATAL_ERROR "${target} needs ${dependency}, which has not been defined")
    elseif(NOT TARGET ${dependency})
      message(STATUS "Fulcrum::${public_name} is left out, for want of ${dependency}")
      return()
    endif()
  endforeach()

  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources})
  add_library(Fulcrum::${public_name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX EXPORT_NAME ${public_name})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine>)

  # The checkout's root has the programs' own headers, which only our tests and benchmarks may see.
  if(FULCRUM_TESTS)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    _fulcrum_check_includes(${target} "${sources}" "${arg_PUBLIC}" "${arg_PRIVATE}")
  else()
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  endif()
  if(NOT FULCRUM_INSTALL AND NOT FULCRUM_TESTS)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  set_property(GLOBAL APPEND PROPERTY FULCRUM_LIBRARIES ${target})
endfunction()

# Has the target's build fail if a file includes a layer, or a third-party library, that it does not link.
function(_fulcrum_check_includes target sources public private)
  set(visible ${target})
  foreach(dependency IN LISTS public)
    _fulcrum_add_visible(visible ${dependency})
  endforeach()
  set_target_properties(${target} PROPERTIES FULCRUM_VISIBLE "${visible}")
  foreach(dependency IN LISTS private)
    _fulcrum_add_visible(visible ${dependency})
  endforeach()

  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes)
  set(checker ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  add_custom_command(
    OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" "-DVISIBLE=${visible}" -DSTAMP=${stamp} -P ${checker}
    DEPENDS ${sources} ${checker}
    COMMENT "Checking the includes of ${target}"
    VERBATIM)
  target_sources(${target} PRIVATE ${stamp})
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
  if(FULCRUM_PROGRAMS)
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LINKS})
    fulcrum_exportable(${name})
  endif()
endfunction()
