//! What a body touches and stands on.

use super::{Part, Touch};
use crate::geom::{Aabb, Dir};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::{self, Break, Continue};

impl Store {
    /// Visits the parts that hold `body` on its side `dir`, for any place of it within `span`: its own box,
    /// or that box swept sideways. They are the blockers flush against that side and, underneath, ladders.
    #[inline]
    pub fn holders(
        &self,
        slot: u32,
        span: &Aabb,
        dir: Dir,
        runs: usize,
        mut visit: impl FnMut(Part) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let region = self.holding_region(slot, span, dir);
        self.near(&[Shelf::Blockers], &region, |other, _| {
            self.holding_parts(other, slot, span, dir, runs, &mut visit)
        })
    }

    #[inline(always)]
    fn ladders_hold(&self, slot: u32, dir: Dir) -> bool {
        let body = self.hot(slot);
        self.palette.has_ladders && Some(dir) == self.down(body) && !body.has(Flags::PASSES_LADDERS)
    }

    #[inline(always)]
    fn holding_region(&self, slot: u32, span: &Aabb, dir: Dir) -> Aabb {
        if self.ladders_hold(slot, dir) { span.swept(dir, 1) } else { span.ahead(dir, 1) }
    }

    /// [`Store::holders`], among the parts of one blocker.
    #[inline(always)]
    pub(super) fn holding_parts(
        &self,
        blocker: u32,
        slot: u32,
        span: &Aabb,
        dir: Dir,
        runs: usize,
        mut visit: impl FnMut(Part) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let body = self.hot(slot);
        if blocker == slot || !body.heeds(self.hot(blocker)) || self.excepts(slot, blocker) {
            return Continue(());
        }
        let ladders = self.ladders_hold(slot, dir);
        // Runs must lie across `dir`, or they would hide the faces of their cells.
        let runs = if runs == dir.index() { 1 - runs } else { runs };
        self.parts_of(blocker, &self.holding_region(slot, span, dir), Some(runs), |part| {
            let flush = span.gap(dir, &part.aabb) == 0 && self.stops(slot, span, dir, part.role, 0);
            if flush || (ladders && part.role == Role::Ladder) { visit(part) } else { Continue(()) }
        })
    }

    /// The first blocker on a layer in `mask` that is flush against the side `dir` of a body. Underneath, a
    /// ladder counts too.
    pub fn touching(&self, slot: u32, dir: Dir, mask: u32) -> Option<Touch> {
        let mut first = None;
        let _ = self.holders(slot, &self.hot(slot).aabb, dir, 0, |part| {
            if self.hot(part.touch.slot).layer & mask != 0 {
                self.keep_first(&mut first, part.touch);
            }
            Continue(())
        });
        first
    }

    /// The slot of something that supports a body for as long as neither changes. A one-way may stop doing so when
    /// another comes near, and any floor may become too steep.
    pub fn lasting_support(&self, slot: u32) -> Option<u32> {
        let (body, mut support) = (self.hot(slot), None);
        let down = self.down(body).filter(|_| !body.has(Flags::SLIPS))?;
        let _ = self.holders(slot, &body.aabb, down, 0, |part| {
            support = (!matches!(part.role, Role::OneWay(_))).then_some(part.touch.slot);
            if support.is_some() { Break(()) } else { Continue(()) }
        });
        support
    }

    pub fn is_supported(&self, slot: u32) -> bool {
        let body = self.hot(slot);
        self.down(body).is_some_and(|down| self.supports(slot, &body.aabb, down))
    }

    /// Whether anything would support a body if it were `aabb`.
    #[inline]
    pub fn supports(&self, slot: u32, aabb: &Aabb, down: Dir) -> bool {
        self.holders(slot, aabb, down, 0, |_| Break(())).is_break()
    }

    /// The slot of a grid whose ladder holds a body.
    pub fn ladder(&self, slot: u32) -> Option<u32> {
        let mut ladder = None;
        if self.palette.has_ladders {
            let _ = self.holders(slot, &self.hot(slot).aabb, self.down(self.hot(slot))?, 0, |part| {
                ladder = ladder.or((part.role == Role::Ladder).then_some(part.touch.slot));
                Continue(())
            });
        }
        ladder
    }

    /// In a layered world, the z of the highest floor under the body in `slot` if it were `aabb`. On stairs that
    /// is its own z.
    pub fn landing(&self, slot: u32, aabb: &Aabb) -> Option<i32> {
        let body = self.hot(slot);
        let (mut highest, one_ways) = (None, self.heeds_one_ways(body, Dir::NegZ));
        let below = aabb.swept(Dir::NegZ, aabb.room(Dir::NegZ));
        let heeded = |other_slot, other: &Hot| {
            other_slot != slot && body.heeds(other) && !self.excepts(slot, other_slot)
        };
        let _ = self.parts(&[Shelf::Blockers, Shelf::Zones], &below, heeded, |part| {
            let (top, gap) = (part.aabb.hi[2], aabb.gap(Dir::NegZ, &part.aabb));
            if self.hot(part.touch.slot).kind == Kind::Stairs {
                highest = highest.max(part.aabb.overlaps(aabb).then_some(aabb.lo[2]));
            } else if gap >= 0 && top % self.level_height == 0 && part.role.stops(Dir::NegZ, gap, one_ways) {
                highest = highest.max(Some(top));
            }
            Continue(())
        });
        highest
    }
}
