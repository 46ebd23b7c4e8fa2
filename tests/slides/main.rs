//! Sliding moves, casts and exceptions. Expected values come from each scene's geometry. bindings/godot/tests/cases has
//! the same moves side by side with Godot's own physics.

mod casts;
mod exceptions;
mod sliding;
