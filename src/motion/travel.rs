//! Moves that take their axes one after another.

use super::intent::Intent;
use super::lone_move::Ending;
use super::remainder::split;
use super::skip::{may_sweep, open_run, sweep_flat, sweep_short};
use super::step::Course;
use super::{Hit, LEG, Motion, Move};
use crate::geom::{Dir, each};
use crate::store::Flags;

/// How far a skip looks at first. It looks four times as far each time that it finds nothing, so a move pays for
/// what it meets and not for what lies beyond.
const OPEN_HORIZON: i32 = 1024;
const REPEAT_HORIZON: i32 = 64;

/// Whether no axis of a move is longer than a leg.
#[inline(always)]
fn is_short(x: i32, y: i32, z: i32) -> bool {
    let is_within = |pixels: i32| (pixels + LEG) as u32 <= 2 * LEG as u32;
    is_within(x) && is_within(y) && is_within(z)
}

impl Motion {
    /// Adds the amounts to the body's remainders, and moves the whole pixels. The amounts are within the limit.
    ///
    /// It fills in `outcome`, which starts empty: returning one would cost as much as a sweep, in copies.
    #[inline(always)]
    pub fn move_into(&mut self, slot: u32, amounts: [f32; 3], outcome: &mut Move) {
        let body = self.store.hot(slot);
        let (parts, clears) =
            (each(|a| split(body.remainder[a] + amounts[a])), body.has(Flags::CLEARS_REMAINDER));
        *self.store.remainder_mut(slot) = each(|a| parts[a].1);
        let [x, y, z] = each(|a| parts[a].0);
        if !(self.takes_short_cuts() && may_sweep(self.store.hot(slot))) {
            self.intent = Intent::of(amounts);
            self.move_in_steps(slot, x, y, z, outcome);
        } else if sweep_flat(&self.store, slot, [x, y, z], outcome) {
            self.store.translate(slot, outcome.moved.into());
        } else {
            self.intent = Intent::of(amounts);
            self.move_whole(slot, x, y, z, outcome);
        }
        if clears {
            let remainder = self.store.remainder_mut(slot);
            *remainder = each(|a| if outcome.hits[a].is_some() { 0.0 } else { remainder[a] });
        }
    }

    pub fn move_by(&mut self, slot: u32, amounts: [f32; 3]) -> Move {
        let mut outcome = Move::default();
        self.move_into(slot, amounts, &mut outcome);
        outcome
    }

    /// Moves whole pixels along x, then y, then z.
    pub fn move_exact(&mut self, slot: u32, [x, y, z]: [i32; 3]) -> Move {
        let mut outcome = Move::default();
        self.intent = Intent::default();
        self.move_whole(slot, x, y, z, &mut outcome);
        outcome
    }

    /// One axis of [`Motion::move_by`]. The other amounts give the rules their signs.
    pub fn move_only(&mut self, slot: u32, axis: usize, amounts: [f32; 3]) -> Move {
        self.intent = Intent::of(amounts);
        self.go_on_along(slot, axis)
    }

    /// One axis of the move that is under way.
    pub(super) fn go_on_along(&mut self, slot: u32, axis: usize) -> Move {
        let (pixels, rest) = split(self.store.hot(slot).remainder[axis] + self.intent.amounts[axis]);
        let ([x, y, z], mut outcome) = (each(|a| if a == axis { pixels } else { 0 }), Move::default());
        self.move_whole(slot, x, y, z, &mut outcome);
        let is_cleared = self.store.hot(slot).has(Flags::CLEARS_REMAINDER) && outcome.is_blocked();
        self.store.remainder_mut(slot)[axis] = if is_cleared { 0.0 } else { rest };
        outcome
    }

    #[inline(never)]
    fn move_whole(&mut self, slot: u32, x: i32, y: i32, z: i32, outcome: &mut Move) {
        let sweeps = self.takes_short_cuts() && is_short(x, y, z) && may_sweep(self.store.hot(slot));
        if sweeps && sweep_short(&self.store, slot, [x, y, z], outcome) {
            self.store.translate(slot, outcome.moved.into());
        } else {
            self.move_in_steps(slot, x, y, z, outcome);
        }
    }

    #[inline(always)]
    fn move_in_steps(&mut self, slot: u32, x: i32, y: i32, z: i32, outcome: &mut Move) {
        let mut left = [x, y, z];
        let tries = is_short(x, y, z) && self.may_go_alone(slot);
        let ending = if tries { self.move_alone(slot, &mut left, outcome) } else { Ending::OutOfReach };
        if ending != Ending::Done {
            self.travel_on(slot, left, ending, outcome);
        }
    }

    /// Takes the steps that are left of a move, axis by axis.
    #[inline(never)]
    fn travel_on(&mut self, slot: u32, left: [i32; 3], mut ending: Ending, outcome: &mut Move) {
        let start = self.store.hot(slot).aabb.lo;
        for (axis, pixels) in left.into_iter().enumerate().filter(|&(_, pixels)| pixels != 0) {
            outcome.hits[axis] = self.travel(slot, Dir::along(axis, pixels), pixels.abs(), ending);
            ending = Ending::Done;
        }
        outcome.moved = outcome.moved + each(|a| self.store.hot(slot).aabb.lo[a] - start[a]).into();
    }

    /// Moves as that many steps of one pixel would, and returns what blocked a step. It takes turns at the cheapest way
    /// that serves: a skip through open space, steps alone, a step of the whole group, and repeats of that step.
    #[inline(never)]
    fn travel(&mut self, slot: u32, dir: Dir, mut left: i32, so_far: Ending) -> Option<Hit> {
        let mut is_alone = so_far != Ending::NeedsGroup && self.may_go_alone(slot);
        while left > 0 {
            if is_alone {
                if left > LEG {
                    left -= self.skip(left, OPEN_HORIZON, |motion, most| {
                        let run = open_run(&motion.store, motion.store.hot(slot), dir, most);
                        motion.store.translate(slot, dir.times(run));
                        run
                    });
                }
                let leg = left.min(LEG);
                let (mut steps, mut outcome) = (dir.times(leg), Move::default());
                let ending =
                    if leg == 0 { Ending::Done } else { self.move_alone(slot, &mut steps, &mut outcome) };
                if ending == Ending::Done && (leg == left || outcome.is_blocked()) {
                    return outcome.hits[dir.index()];
                }
                let taken = leg - steps[dir.index()].abs();
                left -= taken;
                // A few more legs are cheaper than a step of the group, which a repeat must follow.
                if taken > 0 && ending != Ending::NeedsGroup && left <= 2 * LEG {
                    continue;
                }
            }
            match self.step(slot, dir) {
                Err(touch) => return Some(Hit::new(&self.store, touch, dir)),
                Ok(Course::Bent) => left -= 1,
                Ok(Course::Straight) => {
                    left -= 1 + self.skip(left - 1, REPEAT_HORIZON, |motion, most| motion.repeat(dir, most));
                }
            }
            is_alone = self.chain.members.len() == 1 && self.may_go_alone(slot);
        }
        None
    }

    /// Lets `run` take steps, up to `left` in all, until it takes fewer than it was allowed. Returns how many it took.
    #[inline(always)]
    fn skip(&mut self, left: i32, mut horizon: i32, run: impl Fn(&mut Self, i32) -> i32) -> i32 {
        let mut taken = 0;
        while taken < left && self.takes_short_cuts() {
            let allowed = horizon.min(left - taken);
            let steps = run(self, allowed);
            debug_assert!((0..=allowed).contains(&steps));
            taken += steps;
            if steps < allowed {
                break;
            }
            horizon *= 4;
        }
        taken
    }

    #[inline(always)]
    pub(super) fn may_go_alone(&self, slot: u32) -> bool {
        self.takes_short_cuts()
            && self.store.hot(slot).flags & (Flags::MOVABLE | Flags::GRIPS | Flags::EXCEPTS) == Flags::MOVABLE
    }

    #[inline(always)]
    pub(super) fn takes_short_cuts(&self) -> bool {
        #[cfg(test)]
        return !self.stepwise;
        #[cfg(not(test))]
        true
    }
}
