# Every library comes from the system, and scripts/packages.txt names the Debian packages. The installed
# package finds them with this same file.

# `need` is REQUIRED or QUIET. Each library that is found is left as an imported target.
function(fulcrum_find_dependencies need)
  find_package(Threads ${need})
  find_package(fmt ${need})
  find_package(CLI11 ${need})
  find_package(ZLIB ${need})
  find_package(pugixml ${need})
  find_package(SFML 2.5 ${need} COMPONENTS window audio system)
  _fulcrum_find_package(glm glm::glm glm ${need})
  _fulcrum_find_package(box2d box2d::box2d box2d ${need})
  _fulcrum_find_package(yaml-cpp yaml-cpp::yaml-cpp yaml-cpp ${need})

  find_package(PkgConfig ${need})
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(archive ${need} IMPORTED_TARGET libarchive)
    pkg_check_modules(bullet ${need} IMPORTED_TARGET bullet)
    pkg_check_modules(epoxy ${need} IMPORTED_TARGET epoxy)
    pkg_check_modules(sndfile ${need} IMPORTED_TARGET sndfile)
    pkg_check_modules(stb ${need} IMPORTED_TARGET stb)
    pkg_check_modules(utf8proc ${need} IMPORTED_TARGET libutf8proc)
    pkg_check_modules(x11 ${need} IMPORTED_TARGET x11)
    pkg_check_modules(zstd ${need} IMPORTED_TARGET libzstd)
  endif()

  _fulcrum_find_library(tinygltf tiny_gltf.h ${need})
  # Debian's is static, and leaves the fonts' rasteriser to stb.
  _fulcrum_find_library(imgui imgui.h ${need} LINKS PkgConfig::stb)
endfunction()

# A game that builds its own copy of a library has it as a plain target, as do some older packages.
function(_fulcrum_find_package package target plain_target need)
  if(NOT TARGET ${target} AND NOT TARGET ${plain_target})
    find_package(${package} ${need})
  endif()
  if(NOT TARGET ${target} AND TARGET ${plain_target})
    add_library(${target} INTERFACE IMPORTED)
    target_link_libraries(${target} INTERFACE ${plain_target})
  endif()
endfunction()

# As NAME::NAME, for a library whose packagers do not agree on how it is to be found.
function(_fulcrum_find_library name header need)
  cmake_parse_arguments(arg "" "" "LINKS" ${ARGN})
  if(TARGET ${name}::${name})
    return()
  endif()
  list(REMOVE_ITEM need QUIET)
  find_library(FULCRUM_${name}_LIBRARY ${name} ${need})
  find_path(FULCRUM_${name}_HEADERS ${header} PATH_SUFFIXES ${name} ${need})
  if(FULCRUM_${name}_LIBRARY AND FULCRUM_${name}_HEADERS)
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES
      IMPORTED_LOCATION ${FULCRUM_${name}_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${FULCRUM_${name}_HEADERS}
      INTERFACE_LINK_LIBRARIES "${arg_LINKS}")
  endif()
endfunction()
