//! `step(dt)`: who gets a turn, and who is at rest.

use super::Motion;
use super::intent::Intent;
use super::rules::settle::sort_lowest_first;
use crate::geom::{Dir, View};
use crate::store::{Flags, Sleeper, Store};

/// A body at rest stays so until it or its support changes, so skipping it changes no result.
#[inline]
fn is_asleep(store: &Store, entry: &Sleeper) -> bool {
    entry.support != 0
        && store.hot(entry.slot).stamp == entry.stamp
        && store.hot(entry.support).stamp == entry.support_stamp
}

impl Motion {
    /// Moves the solids that have a velocity, then what is on belts, then the actors and pushables that are not at rest.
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
        self.store.sort_by_creation(&mut self.turns);
        self.take_turns(seconds);
        self.run_belts(seconds);
        if !anyone_awake && self.on_belts.is_empty() {
            return;
        }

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

    /// Whether no body on a layer in `mask` has a velocity or is about to fall or be moved by a belt.
    pub fn is_at_rest(&mut self, mask: u32) -> bool {
        (0..self.store.dynamic.len()).all(|index| {
            let entry = self.store.dynamic[index];
            is_asleep(&self.store, &entry)
                || self.store.hot(entry.slot).layer & mask == 0
                || self.rests(index)
        }) && !self.has_belt_at_work(mask)
    }

    /// Lets a lift speed expire, and gives a moving solid its turn.
    fn age(&mut self, index: usize, seconds: f32) {
        let slot = self.store.dynamic[index].slot;
        if !self.store.hot(slot).has(Flags::DRIVEN) {
            self.age_lift_speed(slot, seconds);
        }
        if !self.store.cold(slot).is_dynamic() {
            self.store.delist(index);
        } else if !self.store.hot(slot).has(Flags::MOVABLE | Flags::CARRIED) {
            self.turns.push(slot);
        }
    }

    /// Takes time off a body's lift speed, and clears it when none is left.
    #[inline]
    pub fn age_lift_speed(&mut self, slot: u32, seconds: f32) {
        if self.store.cold(slot).lift_speed != [0.0; 3] {
            self.store.tune_speeds(slot, |cold| {
                cold.lift_left = (cold.lift_left - seconds).max(0.0);
                if cold.lift_left == 0.0 {
                    cold.lift_speed = [0.0; 3];
                }
            });
        }
    }

    pub(super) fn falls(&self, slot: u32) -> bool {
        self.store.cold(slot).gravity > 0.0 && self.store.has_floor(self.store.hot(slot))
    }

    /// The axes along which a velocity counts.
    pub(super) fn free_axes(&self) -> usize {
        if self.store.view == View::TopDown { 3 } else { 2 }
    }

    /// Whether the body of an entry in the list is at rest. If it is and can be, it goes to sleep.
    fn rests(&mut self, index: usize) -> bool {
        let slot = self.store.dynamic[index].slot;
        let (body, cold) = (self.store.hot(slot), self.store.cold(slot));
        if body.has(Flags::DRIVEN | Flags::CARRIED) {
            return true;
        }
        if cold.velocity[..self.free_axes()].iter().any(|&speed| speed != 0.0) {
            return false;
        }
        // With no weight, only a change to the body itself can end its rest.
        let support = if self.falls(slot) { self.store.lasting_support(slot) } else { Some(slot) };
        let Some(support) = support else {
            return self.store.down(body).is_some_and(|down| self.is_held(slot, down));
        };
        if cold.lift_speed == [0.0; 3] && cold.is_dynamic() {
            let (stamp, support_stamp) = (self.store.hot(slot).stamp, self.store.hot(support).stamp);
            self.store.dynamic[index] = Sleeper { slot, stamp, support, support_stamp };
        }
        true
    }

    /// Whether a body cannot fall: it has a support that is not too steep, or is propped up like a box on the head of a
    /// standing actor.
    pub(super) fn is_held(&mut self, slot: u32, down: Dir) -> bool {
        let store = &self.store;
        if store.is_supported(slot) && store.too_steep(slot, &store.hot(slot).aabb).is_none() {
            return true;
        }
        let mut obstructed = false;
        store.in_way(slot, down, |_, _| obstructed = true);
        self.intent = Intent::default();
        obstructed && self.dry_run(slot, false, |motion| motion.step(slot, down).is_err())
    }

    fn take_turns(&mut self, seconds: f32) {
        for index in 0..self.turns.len() {
            self.take_turn(self.turns[index], seconds);
        }
        self.turns.clear();
    }
}
