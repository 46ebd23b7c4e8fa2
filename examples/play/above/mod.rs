//! The scenes that are seen from above.

pub mod castle;
pub mod hollows;
mod scenery;
mod walker;

/// The side of a cell, and the height of a level.
const CELL: i32 = 16;

/// The layer of what blocks but is not drawn, and so neither hides the hero nor takes a click.
const UNSEEN: u32 = 2;
