//! How far a box goes before a blocker stops it, in closed form.

use super::Touch;
use crate::geom::{Aabb, Dir};
use crate::grid::{CellStop, Role, Sweep};
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::Continue;

/// What stops a sweep, and after how many pixels.
pub(crate) type Stop = (i32, Touch);

#[inline(always)]
pub(super) fn cell_stop(slot: u32, CellStop { distance, zyx: [z, y, x], tag }: CellStop) -> Stop {
    (distance, Touch { slot, cell: [x, y, z], tag })
}

impl Store {
    /// Whether one-ways can stop `body` on its way along `dir`.
    #[inline(always)]
    pub fn heeds_one_ways(&self, body: &Hot, dir: Dir) -> bool {
        !(body.has(Flags::DROPS_THROUGH) && Some(dir) == self.down(body))
    }

    /// Whether a box that is `gap` ahead of a body, which is `aabb`, stops its step.
    #[inline(always)]
    pub fn stops(&self, slot: u32, aabb: &Aabb, dir: Dir, role: Role, gap: i32) -> bool {
        let body = self.hot(slot);
        role == Role::Solid
            || (role.stops(dir, gap, self.heeds_one_ways(body, dir))
                && !(Some(dir) == self.down(body) && self.is_inside_slope(slot, aabb, dir)))
    }

    /// How far, up to `limit`, the box `aabb` of the body in `slot` goes along `dir`, and what stops it short.
    /// It counts the blockers on a layer in `mask` and the edge of space, but not stairs.
    pub fn sweep(&self, slot: u32, aabb: &Aabb, mask: u32, dir: Dir, limit: i32) -> (i32, Option<Touch>) {
        let (pixels, one_ways) = (dir.sign() * limit, self.heeds_one_ways(self.hot(slot), dir));
        let mut best = match dir.index() {
            _ if limit == 0 => None,
            0 => self.sweep_all::<0>(slot, mask, Sweep::new::<0>(aabb, pixels, one_ways)),
            1 => self.sweep_all::<1>(slot, mask, Sweep::new::<1>(aabb, pixels, one_ways)),
            _ => self.sweep_all::<2>(slot, mask, Sweep::new::<2>(aabb, pixels, one_ways)),
        };
        self.keep_nearest(&mut best, (aabb.room(dir) < limit).then_some((aabb.room(dir), Touch::EDGE)));
        best.map_or((limit, None), |(distance, touch)| (distance, Some(touch)))
    }

    #[inline(never)]
    fn sweep_all<const AXIS: usize>(&self, slot: u32, mask: u32, sweep: Sweep) -> Option<Stop> {
        let mut best = None;
        let _ = self.near(&[Shelf::Blockers], &sweep.region, |other_slot, other| {
            if other.layer & mask != 0 && other_slot != slot && !self.excepts(slot, other_slot) {
                let stop = if other.kind == Kind::Grid {
                    let stop = self.grid(other).sweep::<AXIS>(&self.palette, other.aabb.lo, &sweep);
                    stop.map(|stop| cell_stop(other_slot, stop))
                } else {
                    self.sweep_box::<AXIS>(other_slot, &sweep)
                };
                self.keep_nearest(&mut best, stop);
            }
            Continue(())
        });
        best
    }

    #[inline(always)]
    pub(super) fn sweep_box<const AXIS: usize>(&self, slot: u32, sweep: &Sweep) -> Option<Stop> {
        let body = self.hot(slot);
        let gap = sweep.gap::<AXIS>(body.aabb.lo[AXIS], body.aabb.hi[AXIS]);
        let stops =
            body.aabb.overlaps(&sweep.region) && body.role().stops(sweep.dir::<AXIS>(), gap, sweep.one_ways);
        stops.then_some((gap.max(0), Touch::body(slot)))
    }

    #[inline(always)]
    pub(super) fn keep_nearest(&self, best: &mut Option<Stop>, stop: Option<Stop>) {
        let rank = |(distance, touch): Stop| (distance, self.serial(touch.slot));
        if stop.is_some_and(|stop| best.is_none_or(|best| rank(stop) < rank(best))) {
            *best = stop;
        }
    }
}
