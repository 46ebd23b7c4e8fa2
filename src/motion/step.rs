//! The one-pixel step: it plans, then commits.

use super::Motion;
use super::advance::Savepoint;
use super::group::Who;
use super::intent::Intent;
use super::rules::{climb, nudge, settle, slopes};
use super::stepper::{Stance, Stepper};
use crate::geom::{Aabb, Dir};
use crate::probe::{LowLedges, Touch};
use crate::store::{Cold, Hot, Store};
use std::convert::identity;

/// What a step that was not blocked came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    /// The chain went straight ahead, and nothing else moved.
    Straight,
    /// Something also climbed, nudged or settled.
    Bent,
}

/// An actor or pushable tries to push, then to climb, then to nudge, then to go along a slope. If all fail, nothing changes.
#[inline(always)]
pub(super) fn step_movable<S: Stepper>(stepper: &mut S, mover: u32, dir: Dir) -> Result<(), Touch> {
    let stance = settle::stance_of_mover(stepper, mover, dir);
    // Only as an argument can a closure be marked for inlining.
    let frees = identity(
        #[inline(always)]
        |stepper: &mut S, slot, dir| stepper.plan_push(slot, dir),
    );
    if climb::pass_or_climb(stepper, mover, dir, frees)
        || nudge::nudge(stepper, mover, dir, frees)
        || slopes::deflect(stepper, mover, dir, frees)
    {
        stepper.take_planned_step(mover, dir, stance);
        Ok(())
    } else {
        Err(stepper.first_in_way(mover, dir))
    }
}

#[inline(never)]
fn step_in_group(motion: &mut Motion, mover: u32, dir: Dir) -> Result<(), Touch> {
    step_movable(motion, mover, dir)
}

impl Motion {
    /// Takes one step of any body with all that it pushes and carries, or changes nothing and returns what blocked it.
    #[inline(never)]
    pub(super) fn step(&mut self, mover: u32, dir: Dir) -> Result<Course, Touch> {
        self.journal.clear();
        self.squished.clear();
        if let Some(held) = self.gripped_for(mover, dir) {
            return self.step_with_grip([mover, held], dir, step_in_group).map(|()| Course::Bent);
        }
        if self.store.hot(mover).is_movable() {
            step_in_group(self, mover, dir)?;
        } else {
            self.plan_solid(mover, dir)?;
            self.take_planned_step(mover, dir, Stance::Loose);
        }
        // The journal has one move for each member's advance, and more for any shift.
        let moves = self.journal.iter().filter(|entry| entry.by != [0; 3]).count();
        Ok(if moves == self.chain.members.len() { Course::Straight } else { Course::Bent })
    }
}

impl Stepper for Motion {
    type Savepoint = Savepoint;

    fn body(&self, slot: u32) -> (&Hot, &Cold) {
        (self.store.hot(slot), self.store.cold(slot))
    }

    fn store(&self) -> &Store {
        &self.store
    }

    fn aabb(&self, slot: u32) -> Aabb {
        self.store.hot(slot).aabb
    }

    fn down(&self, slot: u32) -> Dir {
        self.store.down(self.store.hot(slot)).unwrap_or(self.store.view.down())
    }

    fn intent(&self) -> Intent {
        self.intent
    }

    fn count_nudge(&mut self, pixels: u16) {
        self.intent.nudged = self.intent.nudged.saturating_add(pixels);
    }

    fn is_supported(&mut self, slot: u32) -> bool {
        self.store.is_supported(slot)
    }

    fn low_ledges(&mut self, slot: u32, dir: Dir, most: u16) -> LowLedges {
        self.store.low_ledges(slot, &self.aabb(slot), [dir, self.down(slot)], most)
    }

    fn first_in_way(&mut self, slot: u32, dir: Dir) -> Touch {
        self.store.first_in_way(slot, dir)
    }

    fn shift(&mut self, slot: u32, dir: Dir) -> bool {
        self.shift_with_loads(slot, dir)
    }

    fn plan_push(&mut self, mover: u32, dir: Dir) -> bool {
        self.plan_chain(mover, dir)
    }

    fn take_planned_step(&mut self, mover: u32, dir: Dir, stance: Stance) {
        self.report_squishes(mover, dir);
        self.advance(Who::Chain, dir);
        self.pass_on_lift_speed(mover);
        self.settle_chain(mover, stance);
    }

    fn savepoint(&self) -> Savepoint {
        Savepoint::of(self)
    }

    fn roll_back(&mut self, to: Savepoint) {
        to.restore(self);
    }
}
