//! Where boxes are drawn, and which are drawn in a part of the screen.

use crate::error::{Result, fail};
use crate::geom::{Aabb, View};
use crate::grid::Role;
use crate::probe::{Filter, Part};
use crate::store::{Hot, Kind, Store};
use std::ops::ControlFlow::{Break, Continue};

/// A half-open rectangle of the screen, in the world's pixels: no camera has moved or scaled it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The extent to the right.
    pub width: i32,
    /// The extent down the screen.
    pub height: i32,
}

impl Rect {
    /// A rectangle from its top left corner.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }
}

/// A rectangle of the screen by its two corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub lo: [i32; 2],
    pub hi: [i32; 2],
}

impl Area {
    /// It may be empty. What lies beyond the range of an `i32` is cut off, as nothing is drawn there.
    pub fn of(rect: Rect) -> Self {
        let hi = [rect.x.saturating_add(rect.width), rect.y.saturating_add(rect.height)];
        Self { lo: [rect.x, rect.y], hi }
    }

    /// Refuses an empty rectangle, which the caller calls `name`.
    pub fn checked(name: &str, rect: Rect) -> Result<Self> {
        if rect.width < 1 || rect.height < 1 {
            fail!(InvalidArgument, "{name}: the size {} by {} is empty", rect.width, rect.height);
        }
        Ok(Self::of(rect))
    }

    pub fn to_rect(self) -> Rect {
        Rect::new(self.lo[0], self.lo[1], self.hi[0] - self.lo[0], self.hi[1] - self.lo[1])
    }

    pub fn is_empty(&self) -> bool {
        self.lo[0] >= self.hi[0] || self.lo[1] >= self.hi[1]
    }

    pub fn clipped(&self, other: &Self) -> Self {
        Self {
            lo: [0, 1].map(|a| self.lo[a].max(other.lo[a])),
            hi: [0, 1].map(|a| self.hi[a].min(other.hi[a])),
        }
    }

    /// The part of it in `other`, as a rectangle that is all zero if there is none.
    pub fn within(&self, other: &Self) -> Rect {
        if self.overlaps(other) { self.clipped(other).to_rect() } else { Rect::default() }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        !self.clipped(other).is_empty()
    }
}

/// How far up the screen a point at height `z` is drawn.
pub(super) fn rise(view: View, z: i32) -> i32 {
    if view == View::TopDown { z } else { 0 }
}

/// The pixels of the screen that a box covers.
pub(crate) fn projected(view: View, aabb: &Aabb) -> Area {
    let Aabb { lo, hi } = *aabb;
    Area { lo: [lo[0], lo[1] - rise(view, hi[2])], hi: [hi[0], hi[1] - rise(view, lo[2])] }
}

/// The first row of the screen under a box's top. In a top-down world its front starts there.
pub(super) fn brink(view: View, aabb: &Aabb) -> i32 {
    aabb.hi[1] - rise(view, aabb.hi[2])
}

/// A box around all of `within` that is drawn in `area`, which must overlap the picture of `within`.
fn drawn_in(view: View, area: &Area, within: &Aabb) -> Aabb {
    let Area { lo, hi } = area.clipped(&projected(view, within));
    let lo = [lo[0], lo[1] + rise(view, within.lo[2]), within.lo[2]];
    Aabb { lo, hi: [hi[0], hi[1] + rise(view, within.hi[2]), within.hi[2]] }.clipped(within)
}

impl Store {
    /// Visits the parts that a filter admits and that are drawn in `area`, in no order and perhaps more than
    /// once, until a visit fails. Full cells come as runs along x.
    pub(super) fn parts_on_screen(
        &self,
        area: &Area,
        filter: &Filter,
        mut visit: impl FnMut(&Hot, Part) -> Result<()>,
    ) -> Result<()> {
        let shows = |aabb: &Aabb| projected(self.view, aabb).overlaps(area);
        let mut outcome = Ok(());
        if !shows(&Aabb::SPACE) {
            return outcome;
        }
        // The index may name a grid several times, and a grid is costly to go through.
        let mut last_grids = [0; 8];
        let _ = self.filtered_bodies(&drawn_in(self.view, area, &Aabb::SPACE), filter, |slot, body| {
            if !shows(&body.aabb) || last_grids.contains(&slot) {
                return Continue(());
            }
            if body.kind == Kind::Grid {
                last_grids.rotate_right(1);
                last_grids[0] = slot;
            }
            let runs = filter.admits(body, Role::Solid).then_some(0);
            self.parts_of(slot, &drawn_in(self.view, area, &body.aabb), runs, |part| {
                if self.admits(filter, body, &part) && shows(&part.aabb) {
                    outcome = visit(body, part);
                }
                if outcome.is_ok() { Continue(()) } else { Break(()) }
            })
        });
        outcome
    }
}
