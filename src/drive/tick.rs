//! One tick while it runs: what each part of the controller works on.

use super::arc::Arc;
use super::{Assists, Drive, Input, Ladders};
use crate::geom::{Aabb, Dir, limits};
use crate::motion::{Motion, Move};
use crate::store::{DriveState, Store, Tuning};

pub(super) struct Tick<'a> {
    pub motion: &'a mut Motion,
    pub slot: u32,
    pub tuning: &'a Tuning,
    pub arc: &'a Arc,
    /// The body's own, to which the controller adds.
    pub assists: Assists,
    pub input: Input,
    pub seconds: f32,
    pub state: &'a mut DriveState,
    pub velocity: &'a mut [f32; 3],
    pub report: Drive,
    pub is_dry_run: bool,
    /// The floor of the report is known to be no slope.
    pub is_on_the_level: bool,
}

/// An amount within the limit of a move.
pub(super) fn within_limit(amount: f32) -> f32 {
    amount.clamp(-limits::MOVE as f32, limits::MOVE as f32)
}

/// The axis along which a body runs in a side world. There is none in a height view.
#[inline]
pub(super) fn across(down: Dir) -> Option<usize> {
    (down.index() != 2).then(|| 1 - down.index())
}

impl Tick<'_> {
    pub fn store(&self) -> &Store {
        &self.motion.store
    }

    pub fn body(&self) -> Aabb {
        self.store().hot(self.slot).aabb
    }

    pub fn ladders(&self, down: Dir) -> Option<Ladders<'_>> {
        Ladders::new(self.store(), self.slot, down, self.tuning)
    }

    pub fn speed(&self, dir: Dir) -> f32 {
        self.velocity[dir.index()] * dir.sign() as f32
    }

    pub fn set_speed(&mut self, dir: Dir, speed: f32) {
        self.velocity[dir.index()] = speed * dir.sign() as f32;
    }

    pub fn clear_remainder(&mut self, axis: usize) {
        self.motion.store.remainder_mut(self.slot)[axis] = 0.0;
    }

    pub fn lend(&mut self, assists: Assists) {
        assists.give_to(&mut self.motion.store, self.slot);
    }

    pub fn move_by(&mut self, amounts: [f32; 3]) -> Move {
        let outcome = self.motion.move_by(self.slot, amounts.map(within_limit));
        self.counted(outcome)
    }

    /// Adds a move to the report.
    pub fn counted(&mut self, outcome: Move) -> Move {
        self.report.moved = self.report.moved + outcome.moved;
        outcome
    }

    /// Whether something that blocks the body fills part of `region`.
    pub fn is_solid(&self, region: &Aabb) -> bool {
        self.store().blocker_of(self.slot, region, u32::MAX).is_some()
    }
}
