# What the scripts here and the Godot suites share. Source it from bash.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
repository=$(cd "$project/../.." && pwd)
cargo_target=$(realpath -m "${CARGO_TARGET_DIR:-$project/target}")
# A command to run Godot under, for a script that needs a display.
screen=()

# Runs a cargo command on the extension, in the one profile that everything here uses.
cargo_here() {
  mkdir -p "$cargo_target"
  touch "$cargo_target/.gdignore"
  cargo "$1" --release --locked --manifest-path "$project/Cargo.toml" --target-dir "$cargo_target" "${@:2}"
}

build_library() { cargo_here build "$@"; }

# Sets $godot: $GODOT, or one on the PATH, or else a copy that install-godot fetches.
find_godot() {
  godot=${GODOT:-$(command -v godot4 || command -v godot || "$project/install-godot")}
}

# Runs Godot, and fails on a crash, a hang, or any error or warning that it was not told to expect.
run_godot() {
  timeout 300 "${screen[@]}" "$godot" --audio-driver Dummy "$@" 2>&1 | awk -f "$project/tests/errors.awk"
}

# Lets Godot find a project's extension, classes and pictures.
import_project() {
  # Headless Godot crashes on leaving the run in which it first finds any extension, so this one is named beforehand.
  mkdir -p "$1/.godot"
  echo res://addons/terrace/terrace.gdextension > "$1/.godot/extension_list.cfg"
  run_godot --headless --path "$1" --import > "$1/.godot/import.log" || { cat "$1/.godot/import.log"; return 1; }
}

prepare_project() {
  find_godot
  "$project/build"
  import_project "$project"
}
