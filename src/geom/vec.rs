//! The public vector and box.

use super::Axis;
use std::fmt;
use std::ops::{Add, Index, IndexMut, Neg, Sub};

/// A position, offset or size in pixels, or a cell of a grid. x runs right, y down and z up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Vec3 {
    /// To the right.
    pub x: i32,
    /// Down the screen.
    pub y: i32,
    /// Up from the ground. A side world ignores it.
    pub z: i32,
}

impl Vec3 {
    /// The origin.
    pub const ZERO: Self = Self::new(0, 0, 0);

    /// A vector in three axes.
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    /// A vector with z = 0.
    pub const fn xy(x: i32, y: i32) -> Self {
        Self::new(x, y, 0)
    }
}

impl From<[i32; 3]> for Vec3 {
    fn from([x, y, z]: [i32; 3]) -> Self {
        Self::new(x, y, z)
    }
}

impl From<Vec3> for [i32; 3] {
    fn from(v: Vec3) -> Self {
        [v.x, v.y, v.z]
    }
}

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Neg for Vec3 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Index<Axis> for Vec3 {
    type Output = i32;
    fn index(&self, axis: Axis) -> &i32 {
        match axis {
            Axis::X => &self.x,
            Axis::Y => &self.y,
            Axis::Z => &self.z,
        }
    }
}

impl IndexMut<Axis> for Vec3 {
    fn index_mut(&mut self, axis: Axis) -> &mut i32 {
        match axis {
            Axis::X => &mut self.x,
            Axis::Y => &mut self.y,
            Axis::Z => &mut self.z,
        }
    }
}

impl fmt::Display for Vec3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {}, {})", self.x, self.y, self.z)
    }
}

/// A half-open box of whole pixels: two that touch do not overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Box3 {
    /// The corner with the least x, y and z.
    pub min: Vec3,
    /// The extent on each axis.
    pub size: Vec3,
}

impl From<Vec3> for Box3 {
    /// The one pixel at `point`.
    fn from(point: Vec3) -> Self {
        Self::new(point, Vec3::new(1, 1, 1))
    }
}

impl Box3 {
    /// A box in three axes.
    pub const fn new(min: Vec3, size: Vec3) -> Self {
        Self { min, size }
    }

    /// A rectangle from its top left corner, at z = 0 and one pixel tall.
    pub const fn rect(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::new(Vec3::xy(x, y), Vec3::new(width, height, 1))
    }

    /// The first position past the box on each axis.
    pub const fn max(&self) -> Vec3 {
        Vec3::new(
            self.min.x.saturating_add(self.size.x),
            self.min.y.saturating_add(self.size.y),
            self.min.z.saturating_add(self.size.z),
        )
    }
}
