# Sourced by the parts of tests/release/check, whose argument is the folder of the release's files.
source tests/install/common.sh
source "$repository/release/platforms.sh"
need unzip python3
dist=$1

# holds FOLDER FILE...
holds() {
  local file
  for file in "${@:2}"; do [ -s "$1/$file" ] || fail "$1 lacks $file"; done
}

# is_licensed FOLDER: our licences, and the notices with the texts of what is linked in.
is_licensed() {
  cmp "$1/LICENSE-MIT" "$repository/LICENSE-MIT"
  cmp "$1/LICENSE-APACHE" "$repository/LICENSE-APACHE"
  for words in 'Rust standard library' quick-xml twox-hash 'This notice may not be removed or altered'; do
    grep -qF "$words" "$1/THIRD-PARTY.txt" || fail "the notices in $1 lack: $words"
  done
}

# unpack_sdk PLATFORM: into the folder terrace-sdk, which is then $sdk.
unpack_sdk() {
  sdk=$work/terrace-sdk
  rm -rf "$sdk"
  if [[ $1 == windows-* ]]; then unzip -q "$dist/terrace-c-$1.zip"; else tar -xf "$dist/terrace-c-$1.tar.gz"; fi
  diff -r "$repository/include" "$sdk/include"
  is_licensed "$sdk/share/doc/terrace"
  if grep -rF -e "$repository" -e /tmp/ "$sdk"/lib/{cmake,pkgconfig}; then fail "$1 names the builder's folders"; fi
}

# suits_old_linux FILE MACHINE: it is for that processor, and needs nothing but an old glibc.
suits_old_linux() {
  readelf -h "$1" | grep -E "Machine: +.*$2" > /dev/null || fail "$1 is not for $2"
  local newest others
  newest=$(readelf -VW "$1" | grep -oP 'Name: GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
  printf '%s\n' "$newest" 2.17 | sort -VC || fail "$1 needs glibc $newest"
  others=$(readelf -d "$1" | grep NEEDED | grep -vE '\[(libc|libm|libdl|libpthread|librt|libutil|ld-linux.*)\.so' || true)
  [ -z "$others" ] || fail "$1 needs $others"
  echo "ok: ${1##*/} for $2 needs glibc $newest"
}

# is_universal FILE
is_universal() {
  [ "$("$llvm/llvm-lipo" -archs "$1" | xargs -n 1 | sort | xargs)" = 'arm64 x86_64' ] || fail "$1 is not for both Macs"
}

# suits_any_mac FILE: a program or library for both processors, which needs only what the system has, and which is
# signed for arm64, where nothing runs unsigned.
suits_any_mac() {
  is_universal "$1"
  local commands
  commands=$("$llvm/llvm-objdump" --macho --arch all --private-headers "$1")
  if grep -A 2 LC_LOAD_DYLIB <<< "$commands" | grep ' name ' | grep -v ' /usr/lib/'; then fail "$1 needs those"; fi
  "$llvm/llvm-objdump" --macho --arch arm64 --private-headers "$1" | grep LC_CODE_SIGNATURE > /dev/null ||
    fail "$1 has no signature"
}

# mac_exports FILE PROCESSOR
mac_exports() {
  "$llvm/llvm-objdump" --macho --arch "$2" --exports-trie "$1" | awk '/^0x/ { print substr($2, 2) }' |
    grep -vxE '_mh_dylib_header|__dso_handle' | sort
}
