//! Read-only questions about a store: who blocks whom, overlap, sweep and support.

mod carrier;
mod cell_taker;
mod filter;
mod footing;
mod gather;
mod ledges;
mod nearby;
mod obstacles;
mod overlap;
mod parts;
mod plain_floor;
mod profile;
mod ray;
mod sensing;
mod slope;
mod stairs;
mod support;
mod surroundings;
mod sweep;
mod unstick;

pub use filter::{Filter, Kinds};
pub(crate) use gather::Reach;
pub(crate) use ledges::LowLedges;
pub(crate) use nearby::{BEYOND, Boxes, Nearby, Sort, Spot, WIDEST_REACH};
pub use parts::Found;
pub(crate) use parts::{Part, Touch};
pub(crate) use profile::Slope;
pub use ray::RayHit;
pub(crate) use sensing::Contact;
pub(crate) use stairs::{Passage, passage, steps_to_midline};
pub(crate) use surroundings::{Bare, Surroundings, Terrain};
