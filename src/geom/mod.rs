//! Vectors, boxes, directions, the view and the limits.

mod aabb;
mod dir;
pub mod limits;
pub(crate) mod outline;
mod vec;
mod view;

pub(crate) use aabb::{Aabb, each};
pub use dir::{Axis, Dir};
pub use vec::{Box3, Vec3};
pub use view::View;
