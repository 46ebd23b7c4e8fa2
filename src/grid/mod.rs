//! Grids: sparse chunks of cells, and the shapes that the cells hold.

mod cells;
mod chunk;
mod directory;
mod divider;
mod palette;
mod scan;
mod shape;

pub(crate) use cells::Grid;
pub(crate) use chunk::{Chunk, SIDE};
pub(crate) use palette::{Palette, Stencil};
pub(crate) use scan::Sweep;
pub use shape::{Role, Shape};
