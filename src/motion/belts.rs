//! Belts: surfaces that take along what stands on them.

use super::Motion;
use crate::geom::{each, limits};
use crate::store::{Flags, Kind, Store};
use std::ops::ControlFlow::Continue;

/// The velocity that its footing gives a body.
fn belt_under(store: &Store, slot: u32) -> [f32; 3] {
    let body = store.hot(slot);
    // A gripped box goes where its holder does, so a belt under both would move it twice.
    let is_free = body.is_movable() && !body.has(Flags::DRIVEN) && store.rare(slot).holder.is_none();
    let footing = is_free.then(|| store.footing(slot)).flatten();
    let belt = footing.map_or([0.0; 3], |touch| store.surface(store.found(touch).tag).belt);
    let upright = store.down(body).map_or(2, |down| down.index());
    each(|a| if a == upright || a == 2 { 0.0 } else { belt[a] })
}

impl Motion {
    /// Lists the bodies that are on a belt, each with its velocity. Those in front come first, so that a row keeps
    /// together.
    fn list_belt_riders(&mut self) {
        let (store, near, riders) = (&self.store, &mut self.turns, &mut self.on_belts);
        riders.clear();
        if !store.surfaces.values().any(|surface| surface.is_belt()) {
            return;
        }
        let is_belt = |tag: u32| store.surface(tag).is_belt();
        let in_cells = (0..store.palette.len()).any(|shape| is_belt(store.palette.get(shape as u16).tag));
        for slot in store.ids.iter().map(|id| id.slot()) {
            let body = store.hot(slot);
            if if body.kind == Kind::Grid { in_cells } else { is_belt(store.cold(slot).tag) } {
                let _ = store.near(store.movable_shelves(), &body.aabb.grown(1), |other, _| {
                    near.push(other);
                    Continue(())
                });
            }
        }
        store.sort_by_creation(near);
        riders.extend(
            near.drain(..).map(|slot| (slot, belt_under(store, slot))).filter(|&(_, belt)| belt != [0.0; 3]),
        );
        let progress = |&(slot, belt): &(u32, [f32; 3])| {
            let sign = |a: usize| i64::from(belt[a] > 0.0) - i64::from(belt[a] < 0.0);
            (0..2).map(|a| sign(a) * i64::from(store.hot(slot).aabb.lo[a])).sum::<i64>()
        };
        riders.sort_unstable_by_key(|rider| (-progress(rider), store.serial(rider.0)));
    }

    pub(super) fn run_belts(&mut self, seconds: f32) {
        self.list_belt_riders();
        for index in 0..self.on_belts.len() {
            let ((slot, belt), most) = (self.on_belts[index], limits::MOVE as f32);
            self.move_by(slot, belt.map(|speed| (speed * seconds).clamp(-most, most)));
        }
    }

    /// Whether a belt is about to move any body on a layer in `mask`.
    pub(super) fn has_belt_at_work(&mut self, mask: u32) -> bool {
        self.list_belt_riders();
        (0..self.on_belts.len()).any(|index| {
            let (slot, belt) = self.on_belts[index];
            let pixels = belt.map(|speed| i32::from(speed > 0.0) - i32::from(speed < 0.0));
            self.store.hot(slot).layer & mask != 0
                && self.dry_run(slot, false, |motion| motion.move_exact(slot, pixels)).moved != [0; 3].into()
        })
    }
}
