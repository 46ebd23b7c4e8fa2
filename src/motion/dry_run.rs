//! Dry runs: real moves that raise no events and are then taken back.

use super::Motion;
use super::group::Group;
use crate::geom::each;
use crate::store::{Hold, Id, Store};
use std::mem::take;

#[derive(Clone, Copy, Debug)]
struct Origin {
    slot: u32,
    position: [i32; 3],
    carrier: Id,
}

#[derive(Debug, Default)]
pub(super) struct DryRun {
    /// Every body that has moved, the mover first. It is empty outside a dry run.
    origins: Vec<Origin>,
    known: Group,
    /// A holder and a box whose grip has ended.
    grip: Option<(u32, u32)>,
    /// The mover pushes nothing.
    pub gentle: bool,
}

impl DryRun {
    #[inline]
    pub fn is_on(&self) -> bool {
        !self.origins.is_empty()
    }

    #[inline]
    pub fn remember(&mut self, store: &Store, slot: u32) {
        if self.is_on() && self.known.add(slot) {
            self.origins.push(Origin::of(store, slot));
        }
    }

    pub fn remember_grip(&mut self, holder: u32, held: u32) {
        if self.is_on() {
            self.grip = Some((holder, held));
        }
    }
}

impl Origin {
    fn of(store: &Store, slot: u32) -> Self {
        Self { slot, position: store.hot(slot).aabb.lo, carrier: store.cold(slot).carrier }
    }

    fn displacement(&self, store: &Store) -> [i32; 3] {
        each(|a| store.hot(self.slot).aabb.lo[a] - self.position[a])
    }
}

impl Motion {
    /// Runs `act`, which may move or translate the body in `slot`, and then puts everything back. If `gentle`,
    /// the body pushes nothing. Dry runs do not nest.
    pub fn dry_run<T>(&mut self, slot: u32, gentle: bool, act: impl FnOnce(&mut Self) -> T) -> T {
        let remainder = self.store.hot(slot).remainder;
        let watched = (take(&mut self.store.changes.watched), take(&mut self.store.moved.watched));
        let was_gentle = std::mem::replace(&mut self.dry_run.gentle, gentle);
        self.dry_run.known.start(slot);
        self.dry_run.origins.push(Origin::of(&self.store, slot));
        let result = act(self);
        for origin in self.dry_run.origins.drain(..) {
            self.store.translate(origin.slot, origin.displacement(&self.store).map(|v| -v));
            self.store.set_carrier(origin.slot, origin.carrier);
        }
        if let Some((holder, held)) = self.dry_run.grip.take() {
            self.store.take_hold(holder, held, Hold::Grip);
        }
        self.dry_run.gentle = was_gentle;
        *self.store.remainder_mut(slot) = remainder;
        (self.store.changes.watched, self.store.moved.watched) = watched;
        result
    }

    /// Runs `act` with real moves whose mover pushes nothing.
    pub fn gently<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        self.dry_run.gentle = true;
        let result = act(self);
        self.dry_run.gentle = false;
        result
    }

    /// Within a dry run, each other body that has been displaced, and by how much.
    pub fn displaced(&self) -> impl Iterator<Item = (u32, [i32; 3])> {
        let others = self.dry_run.origins.iter().skip(1);
        others.map(|origin| (origin.slot, origin.displacement(&self.store))).filter(|(_, by)| *by != [0; 3])
    }
}
