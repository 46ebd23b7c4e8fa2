# Sourced by the suites that use Terrace from outside the checkout. They start in the temporary folder $work,
# which has the map cave.tmx, and as game.c the example that walks through a map.
source tests/c/common.sh
source release/tools.sh
need cmake make gcc g++ git pkg-config readelf:binutils

repository=$PWD
target=$(realpath -m "$target")
[ -z "${CARGO_TARGET_DIR:-}" ] || CARGO_TARGET_DIR=$target
cp tests/install/cave.tmx "$work"
cp examples/c/walk.c "$work/game.c"
cd "$work"

# Copies of the source and unoptimised builds go apart, since they would replace libraries that other suites use.
use_debug_builds() {
  export CARGO_TARGET_DIR=$target/outside CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
  "$@" > "$work/output.log" 2>&1 || { cat "$work/output.log" >&2 && fail "$*"; }
}

# sample TEXT: the block of code in docs/install.md that holds TEXT.
sample() {
  awk -v text="$1" '/^```/ { if (inside && index(block, text)) { printf "%s", block; found++ }; inside = !inside; block = ""; next }
    { block = block $0 "\n" } END { exit found != 1 }' "$repository/docs/install.md" |
    sed "s|TERRACE_URL|file://$work/terrace.git|" || fail "docs/install.md should have one block with: $1"
}

# Makes the repository that TERRACE_URL stands for, from the files as they are now, committed or not.
publish_repository() {
  git init --quiet --bare --initial-branch main terrace.git
  local git=(git -C "$repository" --git-dir "$work/terrace.git" --work-tree "$repository")
  "${git[@]}" add --all
  "${git[@]}" -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet --message Terrace
}

# cmake_project FOLDER TEXT: a project for game.c, which gets Terrace as the sample that holds TEXT does.
cmake_project() {
  mkdir "$1"
  cp game.c "$1"
  printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(game C)' 'add_executable(game game.c)' > "$1/CMakeLists.txt"
  sample "$2" >> "$1/CMakeLists.txt"
}

# cmake_build SOURCE BUILD OPTION...
cmake_build() {
  quietly cmake -S "$1" -B "$2" "${@:3}"
  quietly cmake --build "$2"
}

# walks COMMAND...: it drops a box of 8 x 12 from the middle of the cave, whose inside is x [16,80) y [16,48).
walks() {
  "$@" cave.tmx | tr -d '\r' | diff - <(printf '%s\n' 'fell to (48, 36) and hit cell (3, 3)' \
    'walked right to (72, 36) and hit cell (5, 2)' 'walked left to (16, 36) and hit cell (0, 2)') ||
    fail "$* did not walk through the cave"
  echo "ok: $*"
}

# linked shared|static PROGRAM
linked() {
  local imports how=static
  imports=$(objdump -p "$2")
  if grep -qE 'NEEDED +libterrace\.so$|DLL Name: terrace\.dll' <<< "$imports"; then how=shared; fi
  [ $how = "$1" ] || fail "$2 should be linked to the $1 library"
}

declared_functions() { grep -v '^ *//' "$repository/include/terrace.h" | grep -oP 'terrace_\w+(?=\()' | sort; }

# exports_the_header LIBRARY: a shared library for Linux or Windows has the header's functions and nothing else.
exports_the_header() {
  if [[ $1 == *.dll ]]; then
    objdump -p "$1" | sed -n '/Ordinal\/Name Pointer/,/^$/s/^\t\[.* //p'
  else
    readelf -d "$1" | grep -F 'soname: [libterrace.so]' > /dev/null || fail "$1 has no soname"
    nm -D --defined-only --format=just-symbols "$1"
  fi | sort | diff - <(declared_functions) || fail "$1 should export what the header declares"
}

# Links to the Linux SDK in the folder terrace-sdk in each way, and runs the map.
try_linux_sdk() {
  exports_the_header terrace-sdk/lib/libterrace.so

  cmake_project found find_package
  cmake_build found found-static -DCMAKE_PREFIX_PATH="$work/terrace-sdk"
  cmake_build found found-shared -DCMAKE_PREFIX_PATH="$work/terrace-sdk" -DTERRACE_SHARED=ON
  sample pkg-config | bash -e
  for how in shared static; do
    for program in found-$how/game ./game-$how; do
      linked $how $program
      walks $program
    done
  done
}

# After this, `wine` runs Windows programs in a prefix of the tests' own.
use_wine() {
  need wine x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64
  export WINEPREFIX=$tool_cache/wine WINEDEBUG=-all,err+module WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  mkdir -p "$WINEPREFIX"
  [ -f "$WINEPREFIX/system.reg" ] || quietly wine wineboot --init

  local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [ -f "$random" ] ||
    x86_64-w64-mingw32-gcc "${strict[@]}" -shared "$repository/tests/portable/bcryptprimitives.c" -lbcrypt -o "$random"
}
