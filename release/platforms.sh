# The compilers and linkers with which a release is built for every platform, on x86-64 Linux. Source it from bash.
source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"

# The oldest release that builds the Godot extension. conda-forge has its standard library for each target but MinGW
# and Emscripten. For Emscripten it has an earlier one's.
release_rust=1.94.0
emscripten_rust=1.93.1
# Steam's oldest runtimes and CentOS 7 have this glibc or a later one.
oldest_glibc=2.17
emscripten=4.0.9

# use_release_rust: after this, cargo builds for every platform of a release but Emscripten. The system libraries of
# Linux and macOS come with zig, as lists of names.
use_release_rust() {
  use_rust $release_rust aarch64-unknown-linux-gnu {aarch64,x86_64}-apple-darwin wasm32-unknown-unknown
  need x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64
  need_rust_target x86_64-pc-windows-gnu
  use_zig
  local cpu library
  for cpu in x86_64 aarch64; do
    export "CARGO_TARGET_${cpu^^}_UNKNOWN_LINUX_GNU_LINKER=$zig_folder/$cpu-linux-gnu.$oldest_glibc"
    # zig's own linker for macOS would export every name in a library.
    export "CARGO_TARGET_${cpu^^}_APPLE_DARWIN_LINKER=rust-lld"
  done
  # Rust names these, and all that it takes from them is in the first.
  export SDKROOT=$zig_folder/MacOSX.sdk
  mkdir -p "$SDKROOT/usr/lib"
  for library in System c m iconv; do
    ln -sf "$zig_folder"/lib/python3*/site-packages/ziglang/lib/libc/darwin/libSystem.tbd "$SDKROOT/usr/lib/lib$library.tbd"
  done
}

# use_zig: makes a C compiler for each of those platforms in $zig_folder, under zig's name for the platform.
use_zig() {
  zig_folder=$tool_cache/zig
  need_python_tools zig cargo-zigbuild==0.24.1 ziglang==0.15.2
  local platform
  for platform in {x86_64,aarch64}-{linux-gnu.$oldest_glibc,macos}; do
    # cargo-zigbuild turns the options that rustc gives a linker into those that zig takes. Cargo builds everything
    # again when a linker changes, so one that is there is left alone.
    [ -x "$zig_folder/$platform" ] && continue
    printf '#!/bin/sh\nCARGO_ZIGBUILD_PYTHON_PATH="%s/bin/python" exec "%s/bin/cargo-zigbuild" zig cc -- -target %s "$@"\n' \
      "$zig_folder" "$zig_folder" "$platform" > "$zig_folder/$platform"
    chmod +x "$zig_folder/$platform"
  done
}

# use_llvm: sets $llvm to a folder with Emscripten, and with LLVM's tools for Apple's files.
use_llvm() {
  llvm=$tool_cache/emscripten-$emscripten/bin
  [ -x "$llvm/emcc" ] || from_conda_forge "${llvm%/bin}" llvm-tools "emscripten=$emscripten" ||
    missing "micromamba, to fetch Emscripten and LLVM's tools from conda-forge"
}
