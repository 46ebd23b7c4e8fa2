//! Pixel-exact movement and collision for 2D games, with a real height axis.

mod error;
mod geom;

pub use error::{Error, ErrorKind, Result};
pub use geom::outline::{ellipse_boxes, polygon_boxes, polyline_boxes};
pub use geom::{Axis, Box3, Dir, Vec3, View, limits};
