# Tool set-up for release/build and the suites that test it. Source it from bash.
# What it fetches goes into $tool_cache, which may be deleted at any time.

tool_cache=${TERRACE_TOOL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/terrace}

# Callers change folder, so this is worked out now.
release_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

missing() {
  echo "Missing: $*" >&2
  exit 1
}

# need COMMAND[:DEBIAN_PACKAGE]...: installs what is not on the PATH if this is root with apt, or else names it.
need() {
  local tool packages=()
  for tool in "$@"; do command -v "${tool%%:*}" > /dev/null || packages+=("${tool##*:}"); done
  ((${#packages[@]})) || return 0
  if ((EUID != 0)) || ! command -v apt-get > /dev/null; then missing "the packages ${packages[*]}"; fi

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install -y "${packages[@]}" >&2 || missing "the packages ${packages[*]}"
}

# from_conda_forge FOLDER ARGUMENT...: installs packages into a folder of their own.
from_conda_forge() {
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  "$conda" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

# need_rust_target TARGET: after this, `cargo build --target TARGET` works in this shell and its children.
need_rust_target() {
  local target=$1 version sysroot
  has_standard_library "$target" && return
  version=$(rustc --version | cut -d ' ' -f 2)
  sysroot=$tool_cache/rust-$version-$target

  if ! has_standard_library "$target" --sysroot "$sysroot"; then
    "$release_folder/build-standard-library" "$target" "$sysroot" ||
      missing "Rust's standard library for $target. Run: rustup target add $target"
  fi

  local flags=CARGO_TARGET_${target//-/_}_RUSTFLAGS
  export "${flags^^}=--sysroot=$sysroot"
}

# has_standard_library TARGET [RUSTC_OPTION...]
has_standard_library() {
  compgen -G "$(rustc --print target-libdir --target "$@")/libstd-*.rlib" > /dev/null
}

need_windows_tools() {
  need x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64
  need_rust_target x86_64-pc-windows-gnu
}
