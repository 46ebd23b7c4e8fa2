//! Pixel-exact movement and collision for 2D games, with a real height axis.
//!
//! Everything is a box of whole pixels in a [`World`], and there are no margins:
//!
//! ```
//! use terrace::{Axis, Box3, View, World};
//!
//! let mut world = World::new(View::Side);
//! world.add_solid(Box3::rect(0, 16, 16, 16))?;
//! world.add_solid(Box3::rect(32, 16, 16, 16))?;
//! world.add_solid(Box3::rect(0, 32, 48, 16))?;
//!
//! // A box 16 px wide drops into a groove 16 px wide.
//! let actor = world.add_actor(Box3::rect(16, -20, 16, 16))?;
//! let result = world.move_by(actor, 0.0, 100.0, 0.0)?;
//! assert!(result.hit(Axis::Y).is_some());
//! assert_eq!(world.position(actor)?.y, 16);
//! # Ok::<(), terrace::Error>(())
//! ```

#[cfg(test)]
extern crate self as terrace;

mod draw;
mod drive;
mod error;
mod ffi;
mod geom;
mod grid;
mod index;
mod load;
#[cfg(doctest)]
mod manual;
mod map;
mod memory;
mod motion;
mod nav;
mod plan;
mod probe;
mod slide;
mod snapshot;
mod store;
pub mod tags;
mod world;

pub use draw::{Bands, DebugRect, DrawOrder, Floor, Place, Rect, Shadow, Sprite};
pub use drive::{Drive, Input};
pub use error::{Error, ErrorKind, Result};
pub use geom::outline::{ellipse_boxes, polygon_boxes, polyline_boxes};
pub use geom::{Axis, Box3, Dir, Vec3, View, limits};
pub use grid::{Role, Shape};
pub use load::{rooms, rooms_from};
pub use map::{CellBox, FileSet, Room, cut_into_cells};
pub use motion::{Hit, Move};
pub use nav::{FieldStep, Follower, PathOptions, PathResult, Progress, Shortfall};
pub use plan::{PlanOptions, PlanStep};
pub use probe::{Filter, Found, Kinds, RayHit};
pub use slide::{Cast, CastHit, Collision, OnLeave, Slide, SlideOptions};
pub use store::{
    DriveState, Event, Id, Kind, Link, MapDetails, MapLayer, MapObject, MapTile, MapWarning, Properties,
    Property, ReportLine, Surface, setting,
};
pub use world::{BodyDef, Footing, GoalOptions, LineOptions, MoveOptions, PathGoal, Space, World};
