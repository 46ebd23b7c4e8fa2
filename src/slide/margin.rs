//! What Godot's collision margin does to a speed.
//!
//! Boxes of whole pixels need no margin. But Godot pushes a body this far out of a surface at each move, which adds up
//! to several pixels along one slope, and a game that was tuned there should play the same here.

use super::vector::Vector;

pub(super) const MARGIN: f32 = 0.073;
/// A body that presses on a floor keeps less of it, as measured in Godot 4.6.
pub(super) const MARGIN_OF_FLOOR: f32 = 0.046;

/// Turns a motion along a surface, and gives it a length of about `full`. The share of it that closes the margin comes
/// before the turn, and gains nothing.
pub(super) fn turned_at_speed(motion: Vector, normal: Vector, full: f32, margin: f32) -> Vector {
    let along = motion.without(normal);
    let before = margin / motion.dot(normal).abs().max(margin);
    along.with_length(before * along.length() + (1.0 - before) * full)
}
