//! Plans: lists of inputs that take a driven body to a goal in a side world.
//!
//! 1. `explore`, `departures` and `flights` find, by dry runs of the controller, where each `script` of inputs leads from
//!    a `place` at which the body rests. `graph` keeps that, and `scene` tells it what to forget when the world changes.
//! 2. `search` is A* over those places, and explores only those that it comes to.
//! 3. `perform` flies the route from the body's true state, in another dry run, and writes down the inputs. So the graph
//!    only advises: what makes a plan arrive is that it has been played.

mod departures;
mod explore;
mod flights;
mod graph;
mod options;
mod perform;
mod place;
mod planner;
mod scene;
mod script;
mod search;
mod steering;
mod trial;

pub use options::{PlanOptions, PlanStep};
pub(crate) use planner::{Planner, Traveller};
