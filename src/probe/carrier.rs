//! Which of the things that hold a body carries it.

use super::footing::shared_area;
use crate::geom::{Aabb, Dir};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Flags, Store};
use std::ops::ControlFlow::{Break, Continue};

impl Store {
    /// The slot of the one body that carries this one: the wall that it clings to, or else a support. Of several, it is
    /// the one that it remembers, or else the one that touches most of it, or else the one created first.
    pub fn carrier(&self, slot: u32) -> Option<u32> {
        self.carrier_in_step(slot, 0)
    }

    /// The same in a step of `mover`, which wins a tie. A support that the body does not remember passes under it if
    /// it is jumping, or if other solids and grids lie under the whole of it.
    pub fn carrier_in_step(&self, slot: u32, mover: u32) -> Option<u32> {
        let body = self.hot(slot);
        if !body.has(Flags::RIDES) {
            return None;
        }
        let last = |dir: Dir| self.last_carrier(slot).filter(|&last| self.holds(last, slot, &body.aabb, dir));
        let wall = body
            .cling
            .and_then(|side| last(side).or_else(|| self.broadest_holder(slot, side, mover, |_| true)));
        wall.or_else(|| {
            let down = self.down(body)?;
            last(down).or_else(|| {
                let is_jumping = self.cold(slot).velocity[down.index()] * (down.sign() as f32) < 0.0;
                let stays = |other: u32| other != mover && !self.hot(other).is_movable();
                let is_on_land = self.is_wholly_held(slot, down, stays);
                self.broadest_holder(slot, down, mover, |other| !is_jumping && (!is_on_land || stays(other)))
            })
        })
    }

    pub fn last_carrier(&self, slot: u32) -> Option<u32> {
        let last = self.cold(slot).carrier;
        (self.ids.contains(last) && self.hot(last.slot()).has(Flags::BLOCKER)).then(|| last.slot())
    }

    /// Whether a blocker would hold a body on its side `dir`, if that were `aabb`.
    pub fn holds(&self, blocker: u32, slot: u32, aabb: &Aabb, dir: Dir) -> bool {
        self.holding_parts(blocker, slot, aabb, dir, 0, |_| Break(())).is_break()
    }

    fn broadest_holder(&self, slot: u32, dir: Dir, mover: u32, counts: impl Fn(u32) -> bool) -> Option<u32> {
        let rank = |holder: u32| (-self.area_held(holder, slot, dir), holder != mover, self.serial(holder));
        let mut best: Option<u32> = None;
        let _ = self.holders(slot, &self.hot(slot).aabb, dir, 0, |part| {
            let holder = part.touch.slot;
            if counts(holder) && best.is_none_or(|best| best != holder && rank(holder) < rank(best)) {
                best = Some(holder);
            }
            Continue(())
        });
        best
    }

    /// How much of a body's side a blocker is flush against. A ladder counts for nothing.
    fn area_held(&self, blocker: u32, slot: u32, dir: Dir) -> i64 {
        let (aabb, mut area) = (&self.hot(slot).aabb, 0);
        let _ = self.holding_parts(blocker, slot, aabb, dir, 0, |part| {
            area += if part.role == Role::Ladder { 0 } else { shared_area(aabb, &part.aabb, dir) };
            Continue(())
        });
        area
    }

    /// Whether the blockers that `counts` accepts lie under the whole of a body between them.
    fn is_wholly_held(&self, slot: u32, down: Dir, counts: impl Fn(u32) -> bool) -> bool {
        let (aabb, mut area) = (&self.hot(slot).aabb, 0);
        self.each_once(&[Shelf::Blockers], &aabb.ahead(down, 1), |blocker| {
            area += if counts(blocker) { self.area_held(blocker, slot, down) } else { 0 };
        });
        area >= shared_area(aabb, aabb, down)
    }
}
