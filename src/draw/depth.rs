//! Which of two boxes is behind the other.

use crate::geom::{Aabb, View};

/// A box's extent towards the viewer and upwards.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Depth {
    back: i32,
    front: i32,
    bottom: i32,
    top: i32,
}

impl Depth {
    pub fn of(view: View, aabb: &Aabb) -> Self {
        // A layered world is painted where it appears, so what is higher really stands further forward.
        let shift = if view == View::Layered { aabb.lo[2] } else { 0 };
        Self { back: aabb.lo[1] + shift, front: aabb.hi[1] + shift, bottom: aabb.lo[2], top: aabb.hi[2] }
    }

    #[inline]
    pub fn is_behind(&self, other: &Self) -> bool {
        (self.front <= other.back) | (self.top <= other.bottom)
    }

    /// Orders two boxes where each is behind the other, or neither is.
    #[inline]
    pub fn tie_key(&self) -> (i32, i32) {
        (self.front, self.bottom)
    }

    /// Whether this is drawn before `other`. `is_listed_first` settles the last tie.
    #[inline]
    pub fn is_drawn_before(&self, other: &Self, is_listed_first: bool) -> bool {
        let behind = self.is_behind(other);
        if behind != other.is_behind(self) {
            behind
        } else {
            (self.tie_key(), !is_listed_first) < (other.tie_key(), is_listed_first)
        }
    }
}
