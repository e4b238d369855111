#!/usr/bin/env bash
# Installs a build, moves it, and uses it as a user would: its programs, its headers and its examples.
# Usage: installed.sh BUILD_FOLDER VERSION
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cmake --install "$1" --prefix first >/dev/null
mv first "moved prefix"
prefix="$scratch/moved prefix"

export XDG_CONFIG_HOME=$scratch/config XDG_STATE_HOME=$scratch/state ALSOFT_DRIVERS=null
on_display() {
    xvfb-run --auto-servernum --server-args="-noreset -screen 0 1280x720x24" "$@"
}

for program in fulcrum fulcrum-editor fulcrum-game; do
    [[ $("$prefix/bin/$program" --version) == "$program $2" ]] || fail "$program gives another version"
    "$prefix/bin/$program" --help | grep -q Usage || fail "$program gives no help"
done
"$prefix/bin/fulcrum" check "$prefix/share/fulcrum/levels"
on_display "$prefix/bin/fulcrum-game" --screenshot title.png
on_display "$prefix/bin/fulcrum-editor" --screenshot start.png

# Each installed header compiles by itself, and so needs none that is not installed.
read -ra bullet_flags < <(pkg-config --cflags bullet)
find "$prefix/include" -name '*.hpp' -print0 |
    xargs -0 -n 8 -P 2 c++ -std=c++20 -w -fsyntax-only -I "$prefix/include" "${bullet_flags[@]}" -x c++-header ||
    fail "a header does not compile by itself"

# A page sends a user to no header that is missing. The architecture and the benchmarks are for maintainers.
for page in "$prefix"/share/doc/fulcrum/docs/*.md; do
    [[ $page == */architecture.md || $page == */benchmarks.md ]] && continue
    for header in $(awk '/^## /{inside = $0 == "## Inside the engine"} !inside' "$page" |
        grep -oE '([a-z0-9_]+/)+[a-z0-9_]+\.hpp' | grep -vE '^(examples|tests)/'); do
        [[ -f $prefix/include/fulcrum/${header#*fulcrum/} ]] || fail "$page names $header, which is not installed"
    done
done

cmake -S "$prefix/share/doc/fulcrum/examples" -B examples -G Ninja -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_CXX_FLAGS="-Wall -Wextra -Wno-missing-field-initializers -Werror" --log-level=WARNING >/dev/null
cmake --build examples --parallel 2
on_display ctest --test-dir examples --output-on-failure --no-tests=error

links_only examples bullet_character/bullet_character BulletDynamics 'sfml|imgui|yaml|box2d'
links_only examples box2d_character/box2d_character libbox2d 'imgui|yaml|bullet|fulcrum_view'
links_only examples headless/headless yaml 'sfml|imgui|epoxy'

# A layer is found without the libraries of the others, and is refused by name without its own.
without_yaml=(-G Ninja -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_DISABLE_FIND_PACKAGE_yaml-cpp=ON)
cmake -S "$prefix/share/doc/fulcrum/examples/bullet_character" -B lean "${without_yaml[@]}" >/dev/null
if cmake -S "$prefix/share/doc/fulcrum/examples/headless" -B refused "${without_yaml[@]}" &>refusal.txt; then
    fail "props was found without yaml-cpp"
fi
grep -q "props needs yaml-cpp" refusal.txt || fail "the refusal does not give its cause: $(cat refusal.txt)"
