//! Paths. There is one pathfinder for every view: A* over a lattice, whose edges are dry runs of the moves that
//! the follower later makes for real.
//!
//! All that is cached is a function of the world alone, and nothing that a search decides depends on the order
//! in which the cache was filled.

mod cache;
mod edges;
mod ends;
mod follower;
mod footing;
mod graph;
mod lattice;
mod options;
mod queue;
mod rays;
mod regions;
mod search;
mod walker;

pub(crate) use cache::Paths;
pub(crate) use follower::follow;
pub use follower::{Follower, Progress};
pub use options::PathOptions;
