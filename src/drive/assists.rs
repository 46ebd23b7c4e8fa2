//! The settings that the controller lends a body for its own moves, and then puts back.

use crate::geom::Dir;
use crate::store::{Flags, Store, Tuning};

const LENT: Flags = Flags::KEEPS_SPEED
    .union(Flags::NUDGES_ONE_SIDED)
    .union(Flags::PASSES_LADDERS)
    .union(Flags::DROPS_THROUGH);

/// How a body gets past steps, corners, one-ways and ladders.
#[derive(Clone, Copy)]
pub(super) struct Assists {
    climb: u16,
    snap: u16,
    nudge: [u16; 6],
    flags: Flags,
}

impl Assists {
    pub fn of(store: &Store, slot: u32) -> Self {
        let cold = store.cold(slot);
        Self { climb: cold.climb, snap: cold.snap, nudge: cold.nudge, flags: store.hot(slot).flags & LENT }
    }

    pub fn give_to(&self, store: &mut Store, slot: u32) {
        store.tune(slot, |hot, cold| {
            (cold.climb, cold.snap, cold.nudge) = (self.climb, self.snap, self.nudge);
            hot.flags = hot.flags.difference(LENT) | self.flags;
        });
    }

    /// Never less than the body has of its own.
    pub fn on_foot(self, tuning: &Tuning) -> Self {
        let (climb, snap) = (self.climb.max(tuning.step_height), self.snap.max(tuning.step_height));
        Self { climb, snap, flags: self.flags | Flags::NUDGES_ONE_SIDED | Flags::PASSES_LADDERS, ..self }
    }

    pub fn in_the_air(self, tuning: &Tuning) -> Self {
        let on_foot = self.on_foot(tuning);
        Self { snap: 0, flags: on_foot.flags | Flags::KEEPS_SPEED, ..on_foot }
    }

    pub fn on_a_ladder(self) -> Self {
        Self { climb: 0, snap: 0, nudge: [0; 6], flags: self.flags | Flags::PASSES_LADDERS }
    }

    pub fn dropping(self) -> Self {
        Self { flags: self.flags | Flags::DROPS_THROUGH, ..self }
    }

    pub fn round_corners(mut self, dir: Dir, tuning: &Tuning) -> Self {
        self.nudge[dir as usize] = self.nudge[dir as usize].max(tuning.corner_correction);
        self
    }
}
