# NOT YET RUN. This file passes actionlint, but no runner has run it.
#
# It makes a release, builds the C SDK for the platforms that release/build does not, and adds the phones' libraries to
# the Godot addon and the Unity package. It also runs the crate's tests on Windows and macOS.
name: All platforms (not yet run)

on: workflow_dispatch

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with: { micromamba-binary-path: /usr/local/bin/micromamba }
      - name: Install the release's Rust, with the MinGW target
        run: |
          source release/platforms.sh
          rustup toolchain install "$release_rust" --profile minimal --target x86_64-pc-windows-gnu
      - run: release/build
      - uses: actions/upload-artifact@v4
        with: { name: release, path: target/dist, if-no-files-found: error }

  sdk:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-pc-windows-msvc, os: windows-latest, native: true }
          - { target: aarch64-apple-darwin, os: macos-latest, native: true }
          - { target: aarch64-apple-ios, os: macos-latest, options: -DCMAKE_SYSTEM_NAME=iOS, godot: true }
          - { target: aarch64-linux-android, os: ubuntu-latest, abi: arm64-v8a, clang: aarch64-linux-android, godot: true }
          - { target: armv7-linux-androideabi, os: ubuntu-latest, abi: armeabi-v7a, clang: armv7a-linux-androideabi }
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
            echo "OPTIONS=--toolchain $ANDROID_NDK_ROOT/build/cmake/android.toolchain.cmake -DANDROID_ABI=$ABI -DANDROID_PLATFORM=24"
          } >> "$GITHUB_ENV"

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

  engines:
    needs: [release, sdk]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { path: built }
      - name: Pack the addon
        run: |
          unzip -q built/release/terrace-godot.zip -d built
          libraries=()
          for file in built/addons/terrace/bin/*/*; do libraries+=(--library "$(basename "$(dirname "$file")")=$file"); done
          bindings/godot/package --output terrace-godot.zip "${libraries[@]}" \
            --library ios=built/godot-aarch64-apple-ios/libterrace_godot.dylib \
            --library android.arm64=built/godot-aarch64-linux-android/libterrace_godot.so
      - name: Pack the Unity package
        run: |
          tar -xf built/release/terrace-unity.tgz -C built
          bindings/unity/package --output terrace-unity.tgz \
            --library linux=built/package/Plugins/linux/libterrace.so \
            --library macos=built/package/Plugins/macos/libterrace.dylib \
            --library windows=built/sdk-x86_64-pc-windows-msvc/bin/terrace.dll \
            --library ios=built/sdk-aarch64-apple-ios/lib/libterrace.a \
            --library android-arm64=built/sdk-aarch64-linux-android/lib/libterrace.so \
            --library android-armv7=built/sdk-armv7-linux-androideabi/lib/libterrace.so
      - uses: actions/upload-artifact@v4
        with:
          name: engines
          path: |
            terrace-godot.zip
            terrace-unity.tgz
