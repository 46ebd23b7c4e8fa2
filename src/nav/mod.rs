//! Paths. There is one pathfinder for every view: A* with jump point search, over a lattice whose edges are dry
//! runs of the moves that the follower later makes for real.
//!
//! A search starts in `cache`, which picks the body's graph. `ends` joins the start and the goal to the `lattice`,
//! and `flood` rules out a goal that is known to be cut off. `search` then takes the `rays` between jump points,
//! and `edges` fills in the `graph` as they need it, by dry runs of a `walker`.
//!
//! All that is cached is a function of the world alone, and nothing that a search decides depends on the order
//! in which the cache was filled.

mod cache;
mod edges;
mod ends;
mod flood;
mod follower;
mod footing;
mod graph;
mod lattice;
mod open_list;
mod options;
mod profile;
mod rays;
mod regions;
mod search;
mod walker;

pub(crate) use cache::Paths;
pub(crate) use follower::follow;
pub use follower::{Follower, Progress};
pub use options::PathOptions;
