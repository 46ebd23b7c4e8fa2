//! How far a body goes before a blocker stops it, in closed form.

use super::Touch;
use crate::geom::{Aabb, Dir};
use crate::grid::Sweep;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::Continue;

impl Store {
    /// Whether one-ways can stop `body` on its way along `dir`.
    #[inline(always)]
    pub fn heeds_one_ways(&self, body: &Hot, dir: Dir) -> bool {
        !(body.has(Flags::DROPS_THROUGH) && dir == self.view.down())
    }

    /// How far, up to `limit`, the box `aabb` of the body in `slot` goes along `dir`, and what stops it short.
    /// It counts the blockers on a layer in `mask` and the edge of space, but not stairs.
    #[inline(always)]
    pub fn sweep(&self, slot: u32, aabb: &Aabb, mask: u32, dir: Dir, limit: i32) -> (i32, Option<Touch>) {
        let room = aabb.room(dir);
        let (mut distance, mut stop) = if room < limit { (room, Some(Touch::EDGE)) } else { (limit, None) };
        let sweep = Sweep { aabb: *aabb, dir, one_ways: self.heeds_one_ways(self.hot(slot), dir) };
        let region = aabb.ahead(dir, limit);
        let mut offer = |gap: i32, touch: Touch| {
            if gap < distance {
                (distance, stop) = (gap, Some(touch));
            } else if gap == distance {
                self.keep_first(&mut stop, touch);
            }
        };
        let _ = self.index.visit(Shelf::Blockers, &region, |other_slot| {
            let other = self.hot(other_slot);
            if !(other.aabb.overlaps(&region) & (other.layer & mask != 0) & (other_slot != slot)) {
                return Continue(());
            }
            if other.kind == Kind::Grid {
                let origin = other.aabb.lo;
                let local = Sweep { aabb: aabb.relative_to(origin), ..sweep };
                self.grid(other).sweep(
                    &self.palette,
                    &local,
                    &region.relative_to(origin),
                    |gap, cell, tag| {
                        offer(gap, Touch { slot: other_slot, cell, tag });
                    },
                );
            } else {
                let gap = aabb.gap(dir, &other.aabb);
                if other.role().stops(dir, gap, sweep.one_ways) {
                    offer(gap.max(0), Touch::body(other_slot));
                }
            }
            Continue(())
        });
        (distance, stop)
    }
}
