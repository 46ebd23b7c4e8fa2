//! The one-pixel step: it plans, then commits.

use super::Motion;
use super::advance::Savepoint;
use super::group::Who;
use super::rules::{climb, nudge, settle};
use super::stepper::{Footing, Stepper};
use crate::geom::Dir;
use crate::probe::Touch;
use crate::store::{Cold, Hot};

/// What a step that was not blocked came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    /// The chain went straight ahead, and nothing else moved.
    Straight,
    /// Something also climbed, nudged or settled.
    Bent,
}

/// An actor or pushable tries to push, then to climb, then to nudge. If all fail, nothing changes.
#[inline(always)]
pub(super) fn step_movable<S: Stepper>(stepper: &mut S, mover: u32, dir: Dir) -> Result<(), Touch> {
    let footing = settle::footing(stepper, mover, dir);
    let frees = S::plan_push;
    if climb::pass_or_climb(stepper, mover, dir, frees) || nudge::nudge(stepper, mover, dir, frees) {
        stepper.take_planned_step(mover, dir, footing);
        Ok(())
    } else {
        Err(stepper.first_in_way(mover, dir))
    }
}

impl Motion {
    /// Takes one step of any body with all that it pushes and carries, or changes nothing and returns what blocked it.
    #[inline(never)]
    pub(super) fn step(&mut self, mover: u32, dir: Dir) -> Result<Course, Touch> {
        self.journal.clear();
        self.squished.clear();
        if self.store.hot(mover).is_movable() {
            step_movable(self, mover, dir)?;
        } else {
            self.plan_solid(mover, dir)?;
            self.take_planned_step(mover, dir, Footing::Free);
        }
        // The journal has one entry for each member's advance, and more for any shift.
        Ok(if self.journal.len() == self.chain.members.len() { Course::Straight } else { Course::Bent })
    }
}

impl Stepper for Motion {
    type Savepoint = Savepoint;

    fn body(&self, slot: u32) -> (&Hot, &Cold) {
        (self.store.hot(slot), self.store.cold(slot))
    }

    fn down(&self) -> Dir {
        self.store.view.down()
    }

    fn is_supported(&mut self, slot: u32) -> bool {
        self.store.is_supported(slot)
    }

    fn is_in_ledge(&mut self, slot: u32) -> bool {
        self.store.ledge_in(slot, &self.store.hot(slot).aabb)
    }

    fn faces_ledge(&mut self, slot: u32, dir: Dir) -> bool {
        self.store.ledge_in(slot, &self.store.hot(slot).aabb.ahead(dir, 1))
    }

    fn first_in_way(&mut self, slot: u32, dir: Dir) -> Touch {
        let mut first = None;
        self.store.in_way(slot, dir, |touch, _| self.store.keep_first(&mut first, touch));
        first.unwrap_or(Touch::EDGE)
    }

    fn shift(&mut self, slot: u32, dir: Dir) -> bool {
        self.shift_with_loads(slot, dir)
    }

    fn plan_push(&mut self, mover: u32, dir: Dir) -> bool {
        self.plan_chain(mover, dir)
    }

    fn take_planned_step(&mut self, mover: u32, dir: Dir, footing: Footing) {
        self.report_squishes(mover, dir);
        self.advance(Who::Chain, dir);
        self.pass_on_lift_speed(mover);
        self.settle_chain(mover, footing);
    }

    fn savepoint(&self) -> Savepoint {
        Savepoint::of(self)
    }

    fn roll_back(&mut self, to: Savepoint) {
        to.restore(self);
    }
}
