# NOT YET RUN. This file passes actionlint, but no runner has run it, and nothing that it builds has been tested.
#
# It builds the C SDK for the platforms that release/build does not, the Godot addon's library for those that Rust's
# stable compiler can, and a Unity package with every platform.
name: Other platforms (not yet run)

on: workflow_dispatch

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  sdk:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-pc-windows-msvc, os: windows-latest, native: true }
          - { target: aarch64-apple-darwin, os: macos-latest, native: true, godot: true }
          - { target: x86_64-apple-darwin, os: macos-latest, options: -DCMAKE_OSX_ARCHITECTURES=x86_64, godot: true }
          - { target: aarch64-apple-ios, os: macos-latest, options: -DCMAKE_SYSTEM_NAME=iOS, godot: true }
          - { target: aarch64-linux-android, os: ubuntu-latest, abi: arm64-v8a, clang: aarch64-linux-android, godot: true }
          - { target: armv7-linux-androideabi, os: ubuntu-latest, abi: armeabi-v7a, clang: armv7a-linux-androideabi }
          - { target: wasm32-unknown-emscripten, os: ubuntu-latest }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      OPTIONS: ${{ matrix.options }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add "$TARGET"

      - name: Choose the Android compiler
        if: matrix.abi
        env:
          ABI: ${{ matrix.abi }}
          CLANG: ${{ matrix.clang }}
        run: |
          name=${TARGET//-/_}
          {
            echo "CARGO_TARGET_${name^^}_LINKER=$ANDROID_NDK_ROOT/toolchains/llvm/prebuilt/linux-x86_64/bin/${CLANG}24-clang"
            # Recent phones have pages of 16 KB.
            echo "CARGO_TARGET_${name^^}_RUSTFLAGS=-Clink-arg=-Wl,-z,max-page-size=16384"
            echo "OPTIONS=--toolchain $ANDROID_NDK_ROOT/build/cmake/android.toolchain.cmake -DANDROID_ABI=$ABI -DANDROID_PLATFORM=24"
          } >> "$GITHUB_ENV"

      # A static library for the web needs no Emscripten until the game links it.
      - name: Build the SDK
        run: |
          read -ra options <<< "$OPTIONS"
          cmake -S . -B build -DTERRACE_RUST_TARGET="$TARGET" -DCMAKE_INSTALL_LIBDIR=lib "${options[@]}"
          cmake --build build --config Release
          cmake --install build --config Release --prefix terrace-sdk
          python3 release/notices Cargo.toml > terrace-sdk/share/doc/terrace/THIRD-PARTY.txt

      - name: Run the crate's tests
        if: matrix.native
        run: cargo test --locked --profile checked

      - name: Build the Godot library
        if: matrix.godot
        run: |
          cargo build --locked --release --manifest-path bindings/godot/Cargo.toml --target "$TARGET" --target-dir godot
          mkdir godot-library
          find "godot/$TARGET/release" -maxdepth 1 \( -name '*.so' -o -name '*.dylib' \) -exec cp {} godot-library \;

      - uses: actions/upload-artifact@v4
        with: { name: "sdk-${{ matrix.target }}", path: terrace-sdk, if-no-files-found: error }
      - uses: actions/upload-artifact@v4
        if: matrix.godot
        with: { name: "godot-${{ matrix.target }}", path: godot-library, if-no-files-found: error }

  linux:
    # The oldest system at hand, since the library needs the glibc that it was built with.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
      - run: release/build
      - uses: actions/upload-artifact@v4
        with: { name: release, path: target/dist }

  unity:
    needs: [sdk, linux]
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { path: built }
      - run: |
          lipo -create built/sdk-*-apple-darwin/lib/libterrace.dylib -output built/libterrace.dylib
          tar -xf built/release/terrace-c-linux-x86_64.tar.gz -C built
          bindings/unity/package --output terrace-unity.tgz \
            --library linux=built/terrace-sdk/lib/libterrace.so \
            --library windows=built/sdk-x86_64-pc-windows-msvc/bin/terrace.dll \
            --library macos=built/libterrace.dylib \
            --library ios=built/sdk-aarch64-apple-ios/lib/libterrace.a \
            --library android-arm64=built/sdk-aarch64-linux-android/lib/libterrace.so \
            --library android-armv7=built/sdk-armv7-linux-androideabi/lib/libterrace.so \
            --library webgl=built/sdk-wasm32-unknown-emscripten/lib/libterrace.a
      - uses: actions/upload-artifact@v4
        with: { name: unity, path: terrace-unity.tgz }
