# Sourced by the C suites, from the repository root.
set -euo pipefail
export PYTHONDONTWRITEBYTECODE=1

data=$PWD/tests/data
target=${CARGO_TARGET_DIR:-$PWD/target}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

strict=(-Wall -Wextra -Werror -pedantic -Iinclude)
sanitized=(-g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all)

build_release() { cargo build --locked --release; }

# Asking for the example gives the dependencies the features that they have in `cargo test`, so both share a build.
build_checked() { cargo build --locked --profile checked --lib --example replay; }

# link_c PROFILE PROGRAM ARGUMENT...: builds $work/PROGRAM against that profile's shared library.
link_c() {
  "${CC:-cc}" -std=c99 "${strict[@]}" "${@:3}" -o "$work/$2" -L"$target/$1" -lterrace -Wl,-rpath,"$target/$1"
}

# The files of tests/c that are whole programs of cases, and need no more than the library.
c_cases() { printf '%s\n' tests/c/*.c | grep -vE '/(abuse|allocations|arguments|memory|replay)\.c$'; }

# gives_pinned_checksums WHAT COMMAND...: the command is given each shared script, and prints its checksums.
gives_pinned_checksums() {
  local pinned
  for pinned in "$data"/*.checksums; do
    "${@:2}" "${pinned%.*}.txt" | tr -d '\r' | diff "$pinned" - || fail "$1 does not give ${pinned##*/}"
  done
  echo "ok: $1 gives the pinned checksums"
}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}
