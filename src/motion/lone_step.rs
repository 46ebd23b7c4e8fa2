//! The steps of a body that moves alone.
//!
//! It gathers what is within reach once, runs the rules on that, and then writes the body and the index once. If
//! a step would move another body, or look beyond the reach, it is taken back and left to the caller.

use super::lone::Lone;
use super::rules::{self, carry, push, settle, shift, stairs};
use super::step::step_movable;
use super::stepper::{Footing, Stepper};
use super::{Hit, Motion, Move, skip};
use crate::geom::{Dir, View};
use crate::probe::{BEYOND, Boxes, Sort, Spot, Touch};
use crate::store::{Cold, Hot};

/// How the steps of a lone body ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// Every axis was finished or blocked.
    Done,
    /// The next step would look beyond the reach.
    OutOfReach,
    /// The next step must be taken as a group.
    NeedsGroup,
}

impl Motion {
    /// Takes as many of the steps in `left` as the body can take alone, and takes them off `left`. An axis that is
    /// blocked has none left. `outcome` gets the hits, and how far the body went.
    #[inline(always)]
    pub(super) fn move_alone(&mut self, slot: u32, left: &mut [i32; 3], outcome: &mut Move) -> Ending {
        match self.store.view {
            View::TopDown => self.move_alone_in::<3>(slot, left, outcome),
            _ => self.move_alone_in::<2>(slot, left, outcome),
        }
    }

    #[inline(never)]
    fn move_alone_in<const AXES: usize>(
        &mut self,
        slot: u32,
        left: &mut [i32; 3],
        outcome: &mut Move,
    ) -> Ending {
        let (store, (nearby, shortlist)) = (&self.store, &mut *self.gathered);
        let (body, cold) = (store.hot(slot), store.cold(slot));
        let reach = rules::reach::<AXES>(body, cold, *left);
        let Some(spot) = nearby.gather::<AXES>(store, slot, &reach, shortlist) else {
            return Ending::NeedsGroup;
        };
        let (by, trouble) = if nearby.is_empty() && skip::repeats_steps(body) {
            (std::mem::take(left), 0)
        } else {
            let (crossings, gentle) = (&mut self.crossings, self.dry_run.gentle);
            let mut lone = Lone { store, nearby, spot, body, cold, gentle, crossings, trouble: 0 };
            let _is_done = lone.along::<0>(slot, left, outcome)
                && lone.along::<1>(slot, left, outcome)
                && (AXES == 2 || lone.along::<2>(slot, left, outcome));
            (nearby.offset(&lone.spot), lone.trouble)
        };
        outcome.moved = by.into();
        self.store.translate(slot, by);
        if !self.crossings.is_empty() {
            self.report_crossings(slot);
        }
        match trouble {
            0 => Ending::Done,
            _ if trouble & BEYOND != 0 => Ending::OutOfReach,
            _ => Ending::NeedsGroup,
        }
    }
}

impl<const AXES: usize> Lone<'_, AXES> {
    /// Takes the steps along one axis, and returns false if it is stuck. Each axis gets its own copy of the rules,
    /// which then index nothing by it.
    #[inline(always)]
    fn along<const AXIS: usize>(&mut self, slot: u32, left: &mut [i32; 3], outcome: &mut Move) -> bool {
        let (dir, mut steps) = (Dir::along(AXIS, left[AXIS]), left[AXIS].abs());
        loop {
            if skip::slides(self) {
                let run = self.nearby.steps_to_edge(&self.spot, dir).min(steps);
                self.spot.slide(dir, run);
                steps -= run;
            }
            if steps == 0 {
                break;
            }
            let before = self.savepoint();
            let stepped = step_movable(self, slot, dir);
            if self.trouble != 0 {
                self.roll_back(before);
                left[AXIS] = dir.sign() * steps;
                return false;
            }
            if let Err(touch) = stepped {
                outcome.hits[AXIS] = Some(Hit::new(self.store, touch, dir));
                break;
            }
            steps -= 1;
        }
        left[AXIS] = 0;
        true
    }

    /// What blocks the body, and what it blocks and would run into, as [`Store::in_way`] has it.
    #[inline(always)]
    pub fn in_way(&mut self, dir: Dir) -> Boxes {
        let (entered, nearby) = (self.entered(dir), self.nearby);
        let boxes = entered & (nearby.of(Sort::Wall) | nearby.of(Sort::Blocked) | nearby.one_ways(dir));
        if AXES == 3 || nearby.of(Sort::Stairs) == 0 {
            boxes
        } else {
            boxes | stairs::in_way(self, entered, dir)
        }
    }

    /// Takes a step that is free.
    #[inline(always)]
    fn advance(&mut self, dir: Dir) {
        carry::look_for_riders(self);
        let (before, sensing) = (self.spot.overlapped(), self.nearby.of(Sort::Sensing));
        self.nearby.step(&mut self.spot, dir);
        let after = self.spot.overlapped();
        if (before ^ after) & sensing != 0 {
            self.crossings.push([before & sensing, after & sensing]);
        }
    }
}

impl<const AXES: usize> Stepper for Lone<'_, AXES> {
    type Savepoint = (Spot<AXES>, usize);

    #[inline(always)]
    fn body(&self, _: u32) -> (&Hot, &Cold) {
        (self.body, self.cold)
    }

    /// Nothing asks this in a layered world, where no body climbs or settles, and none can touch another's top.
    #[inline(always)]
    fn down(&self) -> Dir {
        rules::down::<AXES>()
    }

    #[inline(always)]
    fn is_supported(&mut self, _: u32) -> bool {
        let (nearby, down) = (self.nearby, self.down());
        let floors = nearby.of(Sort::Wall) | nearby.of(Sort::Ladder) | nearby.one_ways(down);
        self.entered(down) & floors | self.spot.overlapped() & nearby.of(Sort::Ladder) != 0
    }

    #[inline(always)]
    fn is_in_ledge(&mut self, _: u32) -> bool {
        self.spot.overlapped() & self.nearby.one_ways(self.down()) != 0
    }

    #[inline(always)]
    fn faces_ledge(&mut self, _: u32, dir: Dir) -> bool {
        let ledges = self.nearby.one_ways(self.down());
        // The bits do not tell whether a ledge that the body is in goes on past its front.
        self.trouble |= self.spot.overlapped() & ledges;
        self.entered(dir) & ledges != 0
    }

    #[inline(always)]
    fn first_in_way(&mut self, _: u32, dir: Dir) -> Touch {
        let boxes = self.in_way(dir);
        self.nearby.first_from(self.store, boxes, self.aabb().ahead(dir, 1).lo)
    }

    #[inline(always)]
    fn shift(&mut self, _: u32, dir: Dir) -> bool {
        let in_way = self.in_way(dir);
        if in_way == 0 {
            self.advance(dir);
        } else {
            shift::look_for_loads(self, in_way, dir);
        }
        in_way == 0
    }

    #[inline(always)]
    fn plan_push(&mut self, _: u32, dir: Dir) -> bool {
        let in_way = self.in_way(dir);
        if in_way != 0 {
            push::look_for_chain(self, in_way);
        }
        in_way == 0
    }

    #[inline(always)]
    fn take_planned_step(&mut self, mover: u32, dir: Dir, footing: Footing) {
        self.advance(dir);
        if footing == Footing::Kept {
            settle::settle(self, mover);
        }
    }

    #[inline(always)]
    fn savepoint(&self) -> Self::Savepoint {
        (self.spot, self.crossings.len())
    }

    #[inline(always)]
    fn roll_back(&mut self, (spot, crossings): Self::Savepoint) {
        self.spot = spot;
        self.crossings.truncate(crossings);
    }
}
