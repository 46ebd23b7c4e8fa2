//! What is in the way of one step.

use super::Touch;
use crate::geom::{Aabb, Dir};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Store};
use std::ops::ControlFlow::Continue;

impl Store {
    /// Visits what is in the way of one step of an actor or pushable, in no order and perhaps more than once:
    /// what blocks it, and what it blocks and would run into. The flag is true for what no push can clear.
    #[inline]
    pub fn in_way(&self, slot: u32, dir: Dir, mut visit: impl FnMut(Touch, bool)) {
        let body = self.hot(slot);
        if self.envelope(slot).room(dir) == 0 {
            visit(Touch::EDGE, true);
        }
        if self.census.stairs > 0 {
            let rise = self.stairs_rise(slot, dir);
            let aabb = body.aabb.moved([0, 0, rise]);
            self.stairs_in_way(body, &aabb, dir, |stairs| visit(Touch::body(stairs), true));
            if rise != 0 {
                if !Aabb::SPACE.contains(&self.envelope(slot).moved([0, 0, rise])) {
                    visit(Touch::EDGE, true);
                }
                // Every pixel is new on the other level.
                return self.occupants(slot, &aabb.moved(dir.times(1)), |touch| visit(touch, true));
            }
        }
        let slab = body.aabb.ahead(dir, 1);
        let _ = self.near(self.shelves_met_by(body), &slab, |other_slot, other| {
            if self.excepts(slot, other_slot) {
                return Continue(());
            }
            if other.blocks(body) {
                return self.parts_of(other_slot, &slab, Some(0), |part| {
                    if self.stops(slot, &body.aabb, dir, part.role, body.aabb.gap(dir, &part.aabb)) {
                        visit(part.touch, !other.is_movable());
                    }
                    Continue(())
                });
            }
            if body.blocks(other) && !body.aabb.overlaps(&other.aabb) {
                visit(Touch::body(other_slot), false);
            }
            Continue(())
        });
    }

    #[inline]
    fn shelves_met_by(&self, body: &Hot) -> &'static [Shelf] {
        if body.has(Flags::BLOCKER) { &[Shelf::Blockers, Shelf::Actors] } else { &[Shelf::Blockers] }
    }

    /// Visits what keeps an actor or pushable out of `region`: what blocks it, and what it blocks.
    pub fn occupants(&self, slot: u32, region: &Aabb, mut visit: impl FnMut(Touch)) {
        // A carried body is asked about as it would be once it is put down.
        let body = &self.hot(slot).uncarried();
        let wanted = |other_slot, other: &_| {
            other_slot != slot
                && (body.blocks(other) || other.blocks(body))
                && !self.excepts(slot, other_slot)
        };
        let _ = self.parts(self.shelves_met_by(body), region, wanted, |part| {
            if part.role == Role::Solid {
                visit(part.touch);
            }
            Continue(())
        });
    }

    /// What a blocked step reports.
    pub fn first_in_way(&self, slot: u32, dir: Dir) -> Touch {
        let mut first = None;
        self.in_way(slot, dir, |touch, _| self.keep_first(&mut first, touch));
        first.unwrap_or(Touch::EDGE)
    }
}
