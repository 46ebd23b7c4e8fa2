//! Vectors, boxes, directions, the view and the limits.

mod aabb;
mod dir;
pub mod limits;
pub(crate) mod outline;
mod vec;
mod view;

pub(crate) use aabb::Aabb;
pub use dir::{Axis, Dir};
pub use vec::{Box3, Vec3};
pub use view::View;

/// One value for each axis.
#[inline(always)]
pub(crate) fn each<T>(mut value: impl FnMut(usize) -> T) -> [T; 3] {
    [value(0), value(1), value(2)]
}
