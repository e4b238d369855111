# Compiler and linker settings for every target of ours.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(FULCRUM_CCACHE ccache)
if(PROJECT_IS_TOP_LEVEL AND FULCRUM_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${FULCRUM_CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold FULCRUM_HAS_MOLD)
if(FULCRUM_HAS_MOLD)
  add_link_options(-fuse-ld=mold)
endif()

# Definition structs leave most members to their defaults, hence the one warning that is turned off.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                    -Woverloaded-virtual -Wformat=2 -Wno-missing-field-initializers)
if(CMAKE_UNITY_BUILD)
  # One file's local names are no business of the next file's, though here they share a scope, and
  # each is taken for a header.
  add_compile_options(-Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
if(FULCRUM_WERROR)
  add_compile_options(-Werror)
endif()

# A fused multiply-add rounds differently, so replays would depend on the optimiser.
add_compile_options(-ffp-contract=off -fno-math-errno)

if(FULCRUM_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()
if(FULCRUM_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
