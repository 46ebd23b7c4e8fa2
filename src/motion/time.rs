//! `step(dt)`: gravity, velocity and rest.

use super::Motion;
use super::rules::settle::sort_lowest_first;
use crate::geom::{View, each, limits};
use crate::store::setting::GREATEST;
use crate::store::{Sleeper, Store};

/// A body at rest stays so until it or its support changes, so skipping it changes no result.
#[inline]
fn is_asleep(store: &Store, entry: &Sleeper) -> bool {
    entry.support != 0
        && store.hot(entry.slot).stamp == entry.stamp
        && store.hot(entry.support).stamp == entry.support_stamp
}

impl Motion {
    /// Moves the solids that have a velocity, then the actors and pushables that are not at rest.
    pub fn pass_time(&mut self, seconds: f32) {
        self.turns.clear();
        let mut anyone_awake = false;
        for index in (0..self.store.dynamic.len()).rev() {
            let entry = self.store.dynamic[index];
            if !is_asleep(&self.store, &entry) {
                anyone_awake = true;
                self.age(index, seconds);
            }
        }
        if !anyone_awake {
            return;
        }
        self.store.sort_by_creation(&mut self.turns);
        self.take_turns(seconds);

        for index in 0..self.store.dynamic.len() {
            let entry = self.store.dynamic[index];
            if !is_asleep(&self.store, &entry)
                && self.store.hot(entry.slot).is_movable()
                && !self.rests(index)
            {
                self.turns.push(entry.slot);
            }
        }
        sort_lowest_first(&self.store, &mut self.turns);
        self.take_turns(seconds);
    }

    /// Whether no body on a layer in `mask` has a velocity or is about to fall.
    pub fn is_at_rest(&mut self, mask: u32) -> bool {
        (0..self.store.dynamic.len()).all(|index| {
            let entry = self.store.dynamic[index];
            is_asleep(&self.store, &entry)
                || self.store.hot(entry.slot).layer & mask == 0
                || self.rests(index)
        })
    }

    /// Lets a lift speed expire, and gives a moving solid its turn.
    fn age(&mut self, index: usize, seconds: f32) {
        let slot = self.store.dynamic[index].slot;
        if self.store.cold(slot).lift_speed != [0.0; 3] {
            self.store.tune(slot, |_, cold| {
                cold.lift_left = (cold.lift_left - seconds).max(0.0);
                if cold.lift_left == 0.0 {
                    cold.lift_speed = [0.0; 3];
                }
            });
        }
        if !self.store.cold(slot).is_dynamic() {
            self.store.delist(index);
        } else if !self.store.hot(slot).is_movable() {
            self.turns.push(slot);
        }
    }

    fn falls(&self, slot: u32) -> bool {
        self.store.cold(slot).gravity > 0.0 && self.store.view != View::Layered
    }

    /// The axes along which a velocity counts.
    fn free_axes(&self) -> usize {
        if self.store.view == View::TopDown { 3 } else { 2 }
    }

    /// Whether the body of an entry in the list is at rest. If it is and can be, it goes to sleep.
    fn rests(&mut self, index: usize) -> bool {
        let slot = self.store.dynamic[index].slot;
        let cold = self.store.cold(slot);
        if cold.velocity[..self.free_axes()].iter().any(|&speed| speed != 0.0) {
            return false;
        }
        // With no weight, only a change to the body itself can end its rest.
        let Some(support) = (if self.falls(slot) { self.store.any_support(slot) } else { Some(slot) }) else {
            return self.is_propped(slot);
        };
        if cold.lift_speed == [0.0; 3] && cold.is_dynamic() {
            let (stamp, support_stamp) = (self.store.hot(slot).stamp, self.store.hot(support).stamp);
            self.store.dynamic[index] = Sleeper { slot, stamp, support, support_stamp };
        }
        true
    }

    /// Whether a body with no support still cannot fall, like a box on the head of a standing actor.
    fn is_propped(&mut self, slot: u32) -> bool {
        let (down, mut obstructed) = (self.store.view.down(), false);
        self.store.in_way(slot, down, |_, _| obstructed = true);
        obstructed && self.dry_run(slot, false, |motion| motion.step(slot, down).is_err())
    }

    fn take_turns(&mut self, seconds: f32) {
        for index in 0..self.turns.len() {
            let slot = self.turns[index];
            let (down, pulled) =
                (self.store.view.down(), self.falls(slot) && self.store.ladder(slot).is_none());
            let mut velocity = self.accelerated(slot, seconds, pulled);
            self.store.tune(slot, |_, cold| cold.velocity = velocity);
            let (most, axes) = (limits::MOVE as f32, self.free_axes());
            let amounts = each(|a| if a < axes { (velocity[a] * seconds).clamp(-most, most) } else { 0.0 });
            self.move_by(slot, amounts).hits.iter().flatten().for_each(|hit| velocity[hit.dir.index()] = 0.0);
            if pulled
                && velocity[down.index()] * down.sign() as f32 > 0.0
                && self.store.ladder(slot).is_some()
            {
                velocity[down.index()] = 0.0;
            }
            self.store.tune(slot, |_, cold| cold.velocity = velocity);
        }
        self.turns.clear();
    }

    /// A body's velocity after its top fall speed and, if it is `pulled`, gravity.
    fn accelerated(&mut self, slot: u32, seconds: f32, pulled: bool) -> [f32; 3] {
        let (cold, down) = (*self.store.cold(slot), self.store.view.down());
        let (mut velocity, sign) = (cold.velocity, down.sign() as f32);
        if !self.store.hot(slot).is_movable() || self.store.view == View::Layered {
            return velocity;
        }
        let mut fall = velocity[down.index()] * sign;
        if pulled {
            let held = fall >= 0.0 && (self.store.is_supported(slot) || self.is_propped(slot));
            fall = if held { 0.0 } else { fall + cold.gravity * seconds };
        }
        // Adding zero turns -0 into 0, so that equal velocities have equal bits.
        velocity[down.index()] = fall.clamp(-GREATEST, cold.max_fall) * sign + 0.0;
        velocity
    }
}
