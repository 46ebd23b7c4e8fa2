//! The move of a body that moves alone.
//!
//! It gathers what is within reach once, runs the rules on that, and then writes the body and the index once. If
//! a step would move another body, or look beyond the reach, it is taken back and left to the caller.

use super::line::Line;
use super::lone::Lone;
use super::step::step_movable;
use super::stepper::Stepper;
use super::{Hit, LEG, Motion, Move, rules, skip};
use crate::geom::{Dir, View, each};
use crate::probe::{BEYOND, Touch};
use crate::store::Flags;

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
        let body = self.store.hot(slot);
        match self.store.view {
            View::TopDown => self.move_alone_in::<3, false>(slot, left, outcome),
            _ if body.has(Flags::TURNED) && body.down.is_some() => {
                self.move_alone_in::<2, true>(slot, left, outcome)
            }
            _ => self.move_alone_in::<2, false>(slot, left, outcome),
        }
    }

    #[inline(never)]
    fn move_alone_in<const AXES: usize, const TURNED: bool>(
        &mut self,
        slot: u32,
        left: &mut [i32; 3],
        outcome: &mut Move,
    ) -> Ending {
        let (by, ending) = self.with_lone::<AXES, TURNED>(
            slot,
            *left,
            0,
            #[inline(always)]
            |lone| {
                if lone.nearby.is_empty() && skip::repeats_steps(lone.body) {
                    return std::mem::take(left);
                }
                let _is_done = lone.along::<0>(left, outcome)
                    && lone.along::<1>(left, outcome)
                    && (AXES == 2 || lone.along::<2>(left, outcome));
                lone.nearby.offset(&lone.spot)
            },
        );
        outcome.moved = by.into();
        ending
    }

    /// Takes the steps of one leg of a line, as far as the body can take them alone.
    pub(super) fn follow_line_alone(&mut self, slot: u32, line: &mut Line, outcome: &mut Move) -> Ending {
        let leg = line.ahead(LEG).map(|pixels| pixels.clamp(-LEG, LEG));
        // Sliding turns up to half of the motion aside.
        let aside =
            if line.slides { 1 + leg.iter().fold(0, |most, part| part.abs().max(most)) / 2 } else { 0 };
        match self.store.view {
            View::TopDown => {
                self.with_lone::<3, false>(slot, leg, aside, |lone| lone.follow(line, outcome)).1
            }
            _ => self.with_lone::<2, true>(slot, leg, aside, |lone| lone.follow(line, outcome)).1,
        }
    }

    /// Gathers what a move of `pixels` could meet if it strayed `aside` on x and y, lets `act` take steps, and then
    /// moves the body as far as that says.
    #[inline(always)]
    fn with_lone<const AXES: usize, const TURNED: bool>(
        &mut self,
        slot: u32,
        pixels: [i32; 3],
        aside: i32,
        act: impl FnOnce(&mut Lone<AXES, TURNED>) -> [i32; 3],
    ) -> ([i32; 3], Ending) {
        let (store, (nearby, shortlist)) = (&self.store, &mut *self.gathered);
        let (body, cold) = (store.hot(slot), store.cold(slot));
        let down = body.down.filter(|_| TURNED).unwrap_or(rules::down::<AXES>());
        let mut reach = rules::reach::<AXES>(body, cold, down, pixels);
        if aside > 0 {
            Dir::ALL[..4].iter().for_each(|&side| reach.extend_to(side, aside));
        }
        let Some(spot) = nearby.gather::<AXES>(store, slot, &reach, shortlist) else {
            return ([0; 3], Ending::NeedsGroup);
        };
        let (crossings, intent, gentle) = (&mut self.crossings, &mut self.intent, self.dry_run.gentle);
        let mut lone =
            Lone { store, nearby, spot, body, cold, slot, down, intent, gentle, crossings, trouble: 0 };
        let (by, trouble) = (act(&mut lone), lone.trouble);

        self.store.translate(slot, by);
        if !self.crossings.is_empty() {
            self.report_crossings();
        }
        match trouble {
            0 => (by, Ending::Done),
            _ if trouble & BEYOND != 0 => (by, Ending::OutOfReach),
            _ => (by, Ending::NeedsGroup),
        }
    }
}

impl<const AXES: usize, const TURNED: bool> Lone<'_, AXES, TURNED> {
    /// Takes the steps along one axis, and returns false if it is stuck. Each axis gets its own copy of the rules,
    /// which then index nothing by it.
    #[inline(always)]
    fn along<const AXIS: usize>(&mut self, left: &mut [i32; 3], outcome: &mut Move) -> bool {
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
            let Some(stepped) = self.try_step(dir) else {
                left[AXIS] = dir.sign() * steps;
                return false;
            };
            if let Err(touch) = stepped {
                outcome.hits[AXIS] = Some(Hit::new(self.store, touch, dir));
                break;
            }
            steps -= 1;
        }
        left[AXIS] = 0;
        true
    }

    /// Takes the steps of a line until it ends or the body is stuck, and returns how far it went.
    #[inline(never)]
    fn follow(&mut self, line: &mut Line, outcome: &mut Move) -> [i32; 3] {
        let to_edge = |lone: &Self, dir| lone.nearby.steps_to_edge(&lone.spot, dir);
        loop {
            let slides = skip::slides_on_all_axes(self);
            let runs = each(|a| (Dir::along(a, line.left[a]), line.left[a].abs()));
            if slides && line.is_steady() && runs[..AXES].iter().all(|&(dir, run)| run <= to_edge(self, dir))
            {
                runs[..AXES].iter().for_each(|&(dir, run)| self.spot.slide(dir, run));
                line.went(line.left);
                break;
            }
            let Some(dir) = line.next() else { break };
            let stepped = if slides && to_edge(self, dir) > 0 {
                self.spot.slide(dir, 1);
                Some(Ok(()))
            } else {
                self.try_step(dir)
            };
            match stepped {
                None => break,
                Some(Ok(())) => line.went(dir.times(1)),
                Some(Err(touch)) => {
                    line.blocked(self.store, self.slot, &self.present_box(), dir, touch, outcome)
                }
            }
        }
        self.nearby.offset(&self.spot)
    }

    /// Takes one step, unless the body cannot take it alone.
    #[inline(always)]
    fn try_step(&mut self, dir: Dir) -> Option<Result<(), Touch>> {
        let (before, nudged) = (self.savepoint(), self.intent.nudged);
        let stepped = step_movable(self, self.slot, dir);
        if self.trouble != 0 {
            self.roll_back(before);
            self.intent.nudged = nudged;
            return None;
        }
        Some(stepped)
    }
}
