#!/usr/bin/env bash
# Builds an example with FetchContent, as on a machine that has neither SFML, yaml-cpp nor Box2D.
# Usage: fetched.sh CHECKOUT
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cmake -S "$here/fetched" -B build -G Ninja -DFETCHCONTENT_SOURCE_DIR_FULCRUM="$1" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{SFML,yaml-cpp,box2d}=ON \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 --log-level=WARNING >/dev/null
cmake --build build --parallel 2
build/example | grep "on the ledge"

links_only build example BulletDynamics 'sfml|imgui|yaml|box2d'
[[ -n $(find build -name libfulcrum_character.a) ]] || fail "the layers are not built where they are sought"
[[ -z $(find build -name libfulcrum_hand.a) ]] || fail "a layer was built that is not linked"
if ninja -C build -t targets all | grep -E '^(test_|fulcrum-|fulcrum:)'; then
    fail "tests or programs were defined without being asked for"
fi

# Asked for, the programs have the sample game beside them. Building them all would take too long here.
cmake -S "$here/fetched" -B with-programs -G Ninja -DFETCHCONTENT_SOURCE_DIR_FULCRUM="$1" -DFULCRUM_PROGRAMS=ON \
    --log-level=WARNING >/dev/null
[[ -f with-programs/_deps/fulcrum-build/bin/levels/project.yaml ]] || fail "the programs have no sample game"
