# Sourced by the C suites, from the repository root. They need gcc, g++, binutils and python3.
set -euo pipefail
export PYTHONDONTWRITEBYTECODE=1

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
  gcc -std=c99 "${strict[@]}" "${@:3}" -o "$work/$2" -L"$target/$1" -lterrace -Wl,-rpath,"$target/$1"
}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}
