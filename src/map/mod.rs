//! Map files: read into one neutral model, which rules turn into a plan, which is built in a world.
//!
//! It uses only the public methods of `World`, so a game could write a loader like it.

#[cfg(feature = "maps")]
mod budget;
#[cfg(feature = "maps")]
mod build;
#[cfg(feature = "maps")]
mod context;
mod cut;
mod file_set;
#[cfg(feature = "maps")]
mod model;
#[cfg(feature = "maps")]
mod plan;
#[cfg(feature = "maps")]
mod read;
mod room;
#[cfg(feature = "maps")]
mod rules;
#[cfg(feature = "maps")]
mod stairs;
#[cfg(feature = "maps")]
mod storeys;
#[cfg(feature = "maps")]
mod values;
#[cfg(feature = "maps")]
mod warning;

pub use cut::{CellBox, cut_into_cells};
pub use file_set::FileSet;
pub(crate) use file_set::Source;
pub use room::Room;
#[cfg(feature = "maps")]
pub(crate) use {
    build::{build, try_out},
    context::Context,
    plan::plan,
    read::rooms,
};
