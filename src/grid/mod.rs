//! Grids: sparse chunks of cells, and the shapes that the cells hold.

mod box_index;
mod cells;
mod chunk;
mod difference;
mod directory;
mod divider;
mod merged;
mod palette;
mod patch;
mod resize;
mod runs;
mod scan;
mod shape;
mod sweep;
mod window;
mod words;

pub(crate) use cells::Grid;
pub(crate) use chunk::Chunk;
pub(crate) use merged::{BlockVisitor, within_block};
pub(crate) use palette::{Palette, Stencil};
pub(crate) use patch::Patch;
pub use shape::{Role, Shape};
pub(crate) use sweep::{CellStop, Sweep};
pub(crate) use words::{SIDE, bits};
