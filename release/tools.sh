# Tool set-up for release/build and the suites that test it. Source it from bash.
# What it fetches goes into $tool_cache, which may be deleted at any time.

tool_cache=${TERRACE_TOOL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/terrace}

# Callers change folder, so this is worked out now.
release_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

missing() {
  echo "Missing: $*" >&2
  exit 1
}

# may_install WHAT: stops if nothing is to be installed, as in tests/run without --all.
may_install() {
  [ -z "${TERRACE_NO_INSTALL:-}" ] || missing "$*. tests/run --all installs what the tests need."
}

# alone COMMAND...: suites run side by side, and package managers fail if they find each other at work.
alone() {
  mkdir -p "$tool_cache"
  flock --close "$tool_cache/install.lock" "$@"
}

# need COMMAND[:DEBIAN_PACKAGE]...: installs what is not on the PATH if there is apt, or else names it.
need() {
  local tool packages=()
  for tool in "$@"; do command -v "${tool%%:*}" > /dev/null || packages+=("${tool##*:}"); done
  ((${#packages[@]})) || return 0
  may_install "the packages ${packages[*]}"
  command -v apt-get > /dev/null || missing "the packages ${packages[*]}"

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  alone "${apt[@]}" update >&2 || true
  alone "${apt[@]}" install -y "${packages[@]}" >&2 || missing "the packages ${packages[*]}"
}

# from_conda_forge FOLDER ARGUMENT...: installs packages into a folder of their own.
from_conda_forge() {
  local conda
  may_install "${*: -1}"
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  alone "$conda" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

# need_python_tools FOLDER NAME==VERSION...: puts them on the PATH, from a virtual environment of that name.
need_python_tools() {
  local folder=$tool_cache/$1
  shift
  PATH=$folder/bin:$PATH
  [ "$(cat "$folder/installed" 2> /dev/null)" != "$*" ] || return 0
  may_install "$*"
  need python3
  # Debian ships this part of Python apart.
  python3 -c 'import ensurepip' 2> /dev/null || need python3-venv
  python3 -m venv "$folder"
  "$folder/bin/pip" install --quiet --disable-pip-version-check "$@"
  echo "$*" > "$folder/installed"
}

# use_rust VERSION [TARGET...]: after this, cargo and rustc are of that release, and have those targets. They come from
# rustup if it has the release, or else from conda-forge.
use_rust() {
  local version=$1 folder=$tool_cache/rust-$1 targets=("${@:2}")
  if [ ! -x "$folder/bin/cargo" ]; then
    local is_in_rustup=0 wanted=("${targets[@]/#/rust-std-}")
    RUSTUP_AUTO_INSTALL=0 rustup run "$version" cargo --version &> /dev/null && is_in_rustup=1
    if ((is_in_rustup)) || ! from_conda_forge "$folder" "${wanted[@]/%/=$version}" "rust=$version"; then
      export RUSTUP_TOOLCHAIN=$version
      ((is_in_rustup)) || rustup toolchain install "$version" --profile minimal -c clippy --no-self-update || missing "Rust $version"
      local target
      for target in "${targets[@]}"; do
        has_standard_library "$target" || { may_install "Rust's target $target" && rustup target add "$target"; }
      done
      return
    fi
  fi
  PATH=$folder/bin:$PATH
}

# need_rust_target TARGET: after this, `cargo build --target TARGET` works in this shell and its children.
need_rust_target() {
  local target=$1 version sysroot
  has_standard_library "$target" && return
  version=$(rustc --version | cut -d ' ' -f 2)
  sysroot=$tool_cache/rust-$version-$target

  if ! has_standard_library "$target" --sysroot "$sysroot"; then
    may_install "Rust's standard library for $target"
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
