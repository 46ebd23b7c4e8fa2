//! The native half of the Godot addon: `TerraceSpace`, which mirrors the C header.
//!
//! Doc comments on the classes become Godot's built-in help. Nothing here emits a signal or calls a script, so no
//! borrow is ever held while a game's code runs.

mod answers;
mod convert;
mod failure;
mod fields;
mod space;

use godot::prelude::*;

struct TerraceExtension;

#[gdextension(entry_symbol = terrace_godot_init)]
unsafe impl ExtensionLibrary for TerraceExtension {}
