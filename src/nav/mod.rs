//! Paths and hordes. There is one pathfinder for every view, over a graph whose edges are dry runs of the moves that
//! the follower later makes for real.
//!
//! - **The graph.** `graph` holds nodes and edges, each edge with an end, a cost and a kind. `edges` fills in those
//!   of the `lattice` as they are needed, by dry runs of a `walker`, and `special` adds links, `ledges` and `gaps`.
//!   `pricing` says what they cost. `cache` picks a body's graph, and `upkeep` keeps it true.
//! - **Plain searches** see only a node's list of edges: `flood` and `pocket`, which prove that a goal is cut off,
//!   and Dijkstra's algorithm in `field`.
//! - **A path** starts in `trip`. `ends` joins the start and the goal to the graph, and `search` runs A*, which skips
//!   along `rays` wherever costs are equal (jump point search). `nearest`, `straighten` and `shortfall` build on it.
//! - **Moving.** `follower` walks a path. `aim` reads a field, and `steer`, `crowd`, `jams` and `detours` move a
//!   horde along it.
//!
//! All that is cached is a function of the world alone, and nothing that a search decides depends on the order
//! in which the cache was filled.

mod aim;
mod cache;
mod crowd;
mod detours;
mod edges;
mod ends;
mod estimate;
mod field;
mod flood;
mod floors;
mod follower;
mod footing;
mod gaps;
mod graph;
#[cfg(test)]
mod growth_tests;
mod jams;
mod lattice;
mod ledges;
mod nearest;
mod open_ground;
mod open_list;
mod options;
mod pocket;
mod pricing;
mod profile;
mod rays;
mod regions;
mod request;
mod search;
mod shortfall;
mod special;
mod steer;
mod straighten;
mod trip;
mod unblocked;
mod upkeep;
mod walker;

pub use aim::FieldStep;
pub(crate) use aim::field_step;
pub(crate) use cache::Paths;
pub(crate) use follower::follow;
pub use follower::{Follower, Progress};
pub(crate) use footing::meeting_box;
pub(crate) use ledges::hop;
pub use options::{PathOptions, PathResult, Shortfall};
pub(crate) use request::Request;
