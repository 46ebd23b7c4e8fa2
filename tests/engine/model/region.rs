//! Half-open boxes.

use std::array::from_fn;
use terrace::{Box3, Dir, Vec3, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub lo: [i32; 3],
    pub hi: [i32; 3],
}

pub fn unit(dir: Dir) -> [i32; 3] {
    from_fn(|axis| if axis == dir.axis() as usize { dir.sign() } else { 0 })
}

impl Region {
    pub fn of(bounds: Box3) -> Self {
        Self { lo: bounds.min.into(), hi: bounds.max().into() }
    }

    pub fn bounds(self) -> Box3 {
        Box3::new(self.lo.into(), Vec3::from(self.hi) - self.lo.into())
    }

    pub fn overlaps(self, other: Self) -> bool {
        (0..3).all(|axis| self.lo[axis].max(other.lo[axis]) < self.hi[axis].min(other.hi[axis]))
    }

    pub fn is_in_space(self) -> bool {
        self.lo.iter().chain(&self.hi).all(|edge| edge.abs() <= limits::SPACE)
    }

    pub fn moved(self, by: [i32; 3]) -> Self {
        Self { lo: from_fn(|axis| self.lo[axis] + by[axis]), hi: from_fn(|axis| self.hi[axis] + by[axis]) }
    }

    /// The least box that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self {
            lo: from_fn(|axis| self.lo[axis].min(other.lo[axis])),
            hi: from_fn(|axis| self.hi[axis].max(other.hi[axis])),
        }
    }

    pub fn stepped(self, dir: Dir) -> Self {
        self.moved(unit(dir))
    }

    /// The pixels that a step would newly cover.
    pub fn ahead(mut self, dir: Dir) -> Self {
        let axis = dir.axis() as usize;
        let start = if dir.sign() > 0 { self.hi[axis] } else { self.lo[axis] - 1 };
        (self.lo[axis], self.hi[axis]) = (start, start + 1);
        self
    }

    /// How far along `dir` the leading face is.
    pub fn front(self, dir: Dir) -> i32 {
        (self.lo[dir.axis() as usize] * dir.sign()).max(self.hi[dir.axis() as usize] * dir.sign())
    }

    pub fn back(self, dir: Dir) -> i32 {
        -self.front(dir.opposite())
    }

    pub fn is_flush(self, dir: Dir, other: Self) -> bool {
        self.ahead(dir).overlaps(other) && !self.overlaps(other)
    }

    /// The area that two boxes share, as seen along `dir`.
    pub fn shared_area(self, other: Self, dir: Dir) -> i64 {
        let shared = |axis: usize| self.hi[axis].min(other.hi[axis]) - self.lo[axis].max(other.lo[axis]);
        (0..3).filter(|&axis| axis != dir.axis() as usize).map(|axis| i64::from(shared(axis))).product()
    }

    pub fn with_z(mut self, z: i32, height: i32) -> Self {
        (self.lo[2], self.hi[2]) = (z, z + height);
        self
    }
}
