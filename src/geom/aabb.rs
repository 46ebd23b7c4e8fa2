//! The box that the engine computes with.

use super::limits::SPACE;
use super::{Box3, Dir, Vec3, each};

/// A half-open box by its two corners, indexed by axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Aabb {
    pub lo: [i32; 3],
    pub hi: [i32; 3],
}

impl Aabb {
    pub const SPACE: Self = Self { lo: [-SPACE; 3], hi: [SPACE; 3] };

    pub fn of(bounds: Box3) -> Self {
        Self { lo: bounds.min.into(), hi: bounds.max().into() }
    }

    pub fn to_box(self) -> Box3 {
        Box3::new(self.lo.into(), Vec3::from(self.hi) - self.lo.into())
    }

    #[inline(always)]
    pub fn size(&self, axis: usize) -> i32 {
        self.hi[axis] - self.lo[axis]
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (0..3).any(|a| self.lo[a] >= self.hi[a])
    }

    /// It takes no branch: in a crowd no branch predictor can guess which axis separates.
    #[inline(always)]
    pub fn overlaps(&self, other: &Self) -> bool {
        // Each difference is negative if the boxes overlap there, so one sign bit answers for all six.
        let on = |a: usize| self.lo[a].wrapping_sub(other.hi[a]) & other.lo[a].wrapping_sub(self.hi[a]);
        on(0) & on(1) & on(2) < 0
    }

    #[inline(always)]
    pub fn overlaps_on(&self, axis: usize, other: &Self) -> bool {
        (self.lo[axis] < other.hi[axis]) & (other.lo[axis] < self.hi[axis])
    }

    #[inline(always)]
    pub fn contains(&self, other: &Self) -> bool {
        self.contains_on(0, other) && self.contains_on(1, other) && self.contains_on(2, other)
    }

    #[inline(always)]
    pub fn contains_on(&self, axis: usize, other: &Self) -> bool {
        (self.lo[axis] <= other.lo[axis]) & (other.hi[axis] <= self.hi[axis])
    }

    /// The same as `SPACE.contains` on the first `AXES` axes, with one branch, for a box that is near it.
    #[inline(always)]
    pub fn is_within_space<const AXES: usize>(&self) -> bool {
        let on = |a: usize| (self.lo[a] + SPACE) | (SPACE - self.hi[a]);
        (0..AXES).fold(0, |margins, a| margins | on(a)) >= 0
    }

    /// The least corner and the greatest on x and y, each as one word.
    #[inline(always)]
    pub fn footprint(&self) -> Footprint {
        let word = |[x, y, _]: [i32; 3]| u64::from(x as u32) | u64::from(y as u32) << 32;
        Footprint(word(self.lo), word(self.hi))
    }

    /// What both boxes cover, which may be empty.
    #[inline(always)]
    pub fn clipped(&self, other: &Self) -> Self {
        Self { lo: each(|a| self.lo[a].max(other.lo[a])), hi: each(|a| self.hi[a].min(other.hi[a])) }
    }

    /// The least box that holds both.
    #[inline(always)]
    pub fn joined(&self, other: &Self) -> Self {
        Self { lo: each(|a| self.lo[a].min(other.lo[a])), hi: each(|a| self.hi[a].max(other.hi[a])) }
    }

    #[inline(always)]
    pub fn moved(&self, by: [i32; 3]) -> Self {
        Self { lo: each(|a| self.lo[a] + by[a]), hi: each(|a| self.hi[a] + by[a]) }
    }

    /// This box as seen from `origin`.
    #[inline(always)]
    pub fn relative_to(&self, origin: [i32; 3]) -> Self {
        self.moved(each(|a| -origin[a]))
    }

    /// Larger by `margin` on every side.
    #[inline(always)]
    pub fn grown(&self, margin: i32) -> Self {
        Self { lo: each(|a| self.lo[a] - margin), hi: each(|a| self.hi[a] + margin) }
    }

    /// The pixels that a move of `distance` would newly cover.
    #[inline(always)]
    pub fn ahead(&self, dir: Dir, distance: i32) -> Self {
        let axis = dir.index();
        let start = if dir.is_positive() { self.hi[axis] } else { self.lo[axis] - distance };
        Self {
            lo: each(|a| if a == axis { start } else { self.lo[a] }),
            hi: each(|a| if a == axis { start + distance } else { self.hi[a] }),
        }
    }

    /// Every pixel that the box covers on a move of `distance`.
    #[inline(always)]
    pub fn swept(&self, dir: Dir, distance: i32) -> Self {
        self.reach(dir.times(distance))
    }

    /// The least box that holds this one throughout a move by `pixels`.
    #[inline(always)]
    pub fn reach(&self, pixels: [i32; 3]) -> Self {
        Self { lo: each(|a| self.lo[a] + pixels[a].min(0)), hi: each(|a| self.hi[a] + pixels[a].max(0)) }
    }

    /// Where the face that looks along `dir` is, counted in that direction.
    #[inline(always)]
    pub fn front(&self, dir: Dir) -> i32 {
        if dir.is_positive() { self.hi[dir.index()] } else { -self.lo[dir.index()] }
    }

    /// Where the face that looks away from `dir` is, counted along `dir`.
    #[inline(always)]
    pub fn back(&self, dir: Dir) -> i32 {
        -self.front(dir.opposite())
    }

    /// How far this box goes along `dir` until it touches `other`. Negative once it has passed that face.
    #[inline(always)]
    pub fn gap(&self, dir: Dir, other: &Self) -> i32 {
        other.back(dir) - self.front(dir)
    }

    /// How far this box goes along `dir` until it has left `other` behind.
    #[inline(always)]
    pub fn clearance(&self, dir: Dir, other: &Self) -> i32 {
        other.front(dir) - self.back(dir)
    }

    /// How far this box can go along `dir` before it meets the edge of space.
    #[inline(always)]
    pub fn room(&self, dir: Dir) -> i32 {
        (SPACE - self.front(dir)).max(0)
    }
}

/// A box as seen from above, for a quick test.
#[derive(Clone, Copy)]
pub(crate) struct Footprint(u64, u64);

impl Footprint {
    /// True if they overlap, and perhaps if they touch along y: each subtraction serves both axes, and x may borrow
    /// one from y.
    #[inline(always)]
    pub fn may_overlap(self, other: Self) -> bool {
        const SIGNS: u64 = 1 << 63 | 1 << 31;
        self.0.wrapping_sub(other.1) & other.0.wrapping_sub(self.1) & SIGNS == SIGNS
    }
}
