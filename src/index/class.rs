//! The cell sizes of the index, and the hash of a cell.

use crate::geom::{Aabb, each};
use std::ops::ControlFlow::{self, Continue};

/// The least cell is 64 by 64 by 128 px.
const LEAST_SHIFT: [u8; 3] = [6, 6, 7];
/// Each class has cells eight times as long as the last.
const SHIFT_STEP: u8 = 3;
/// Cells start a little under the ground, so that looking at the ground reads no second layer of them.
const BIAS: [i32; 3] = [0, 0, 16];
/// Odd multipliers whose small multiples lie far apart, so neighbouring cells never share a bucket.
const SPREAD: [u32; 3] = [0xC13F_A9A9, 0x91E1_0DA5, 0x4F1B_BCDD];

/// A cell size, as the power of two on each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Class([u8; 3]);

impl Class {
    pub const LEAST: Self = Self(LEAST_SHIFT);

    /// The least class in which the box is at most two cells long.
    pub fn of(aabb: &Aabb) -> Self {
        Self(each(|a| {
            let mut shift = LEAST_SHIFT[a];
            while i64::from(aabb.size(a)) > 2 << shift {
                shift += SHIFT_STEP;
            }
            shift
        }))
    }

    /// The cells that a box overlaps.
    #[inline(always)]
    pub fn cells(self, aabb: &Aabb) -> CellRange {
        CellRange {
            first: each(|a| (aabb.lo[a] + BIAS[a]) >> self.0[a]),
            last: each(|a| (aabb.hi[a] - 1 + BIAS[a]) >> self.0[a]),
            salt: u32::from_le_bytes([self.0[0], self.0[1], self.0[2], 0]).wrapping_mul(0x9E37_79B9),
        }
    }

    /// The pixels of those cells.
    pub fn room(self, cells: &CellRange) -> Aabb {
        let pixel = |a: usize, cell: i32| {
            ((i64::from(cell) << self.0[a]) - i64::from(BIAS[a])).clamp(-1 << 30, 1 << 30)
        };
        Aabb {
            lo: each(|a| pixel(a, cells.first[a]) as i32),
            hi: each(|a| pixel(a, cells.last[a] + 1) as i32),
        }
    }
}

/// A block of cells of one class.
#[derive(PartialEq, Eq)]
pub(super) struct CellRange {
    first: [i32; 3],
    last: [i32; 3],
    salt: u32,
}

impl CellRange {
    /// Whether there are more than `most`.
    #[inline(always)]
    pub fn outnumber(&self, most: usize) -> bool {
        let [x, y, z] = each(|a| u64::from((self.last[a] - self.first[a]) as u32));
        (x | y | z) > 1 && ((x + 1) * (y + 1)).saturating_mul(z + 1) > most as u64
    }

    /// For a block of at most 2 by 2 by 1, the hash of each corner, with all ones if that is a cell of its own, or else 0.
    #[inline(always)]
    pub fn corners(&self) -> Option<[(u32, u32); 4]> {
        let [wide, deep, high] = each(|a| (self.last[a] - self.first[a]) as u32);
        let first = (0..3)
            .fold(self.salt, |hash, a| hash.wrapping_add((self.first[a] as u32).wrapping_mul(SPREAD[a])));
        let (right, below) = (first.wrapping_add(SPREAD[0]), first.wrapping_add(SPREAD[1]));
        let opposite = below.wrapping_add(SPREAD[0]);
        ((wide | deep) >> 1 | high == 0).then_some([
            (first, u32::MAX),
            (right, wide.wrapping_neg()),
            (below, deep.wrapping_neg()),
            (opposite, (wide & deep).wrapping_neg()),
        ])
    }

    /// Visits the hash of each. Its high bits are the good ones.
    #[inline(always)]
    pub fn hashes(&self, mut visit: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        let Self { first, last, salt } = *self;
        let term = |a: usize, cell: i32| (cell as u32).wrapping_mul(SPREAD[a]);
        let [mut x, mut y, mut z] = first;
        loop {
            visit(salt.wrapping_add(term(0, x)).wrapping_add(term(1, y)).wrapping_add(term(2, z)))?;
            if x < last[0] {
                x += 1;
            } else if y < last[1] {
                (x, y) = (first[0], y + 1);
            } else if z < last[2] {
                (x, y, z) = (first[0], first[1], z + 1);
            } else {
                return Continue(());
            }
        }
    }
}
