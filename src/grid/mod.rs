//! Grids: sparse chunks of cells, and the shapes that the cells hold.

mod cells;
mod chunk;
mod difference;
mod directory;
mod divider;
mod palette;
mod patch;
mod scan;
mod shape;
mod sweep;
mod window;

pub(crate) use cells::Grid;
pub(crate) use chunk::{Chunk, SIDE, bits};
pub(crate) use palette::{Palette, Stencil};
pub(crate) use patch::Patch;
pub use shape::{Role, Shape};
pub(crate) use sweep::{CellStop, Sweep};
