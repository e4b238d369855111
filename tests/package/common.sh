# Sourced by the package's tests. It leaves them in an empty folder, which goes when they end.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "error: $*" >&2
    exit 1
}

# links_only BUILD_FOLDER PROGRAM WANTED UNWANTED: both are patterns for the program's link command.
links_only() {
    local command
    command=$(ninja -C "$1" -t commands "$2" | tail -n 1)
    grep -qE "$3" <<<"$command" || fail "$2 does not link $3"
    if grep -qiE "$4" <<<"$command"; then
        fail "$2 links one of $4: $command"
    fi
}
