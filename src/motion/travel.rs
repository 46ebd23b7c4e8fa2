//! Remainders, and the one movement loop.

use super::jump::{self, Jump};
use super::{Hit, Motion, Move};
use crate::geom::{Dir, Vec3, each};
use crate::probe::Touch;
use crate::store::Flags;

/// How far a jump looks at first. It looks four times as far each time that it finds nothing, so a move pays
/// for what it meets and not for what lies beyond.
const HORIZON: i32 = 64;

/// Rounds to the nearest whole number, halves to even. Adding 1.5 x 2^23 pushes the fraction out of any amount
/// within the limit of a move, without the library call that `round_ties_even` is on baseline x86-64.
#[inline(always)]
fn round(amount: f32) -> f32 {
    const SHIFT: f32 = 12_582_912.0;
    (amount + SHIFT) - SHIFT
}

impl Motion {
    /// Adds the amounts to the body's remainders, and moves the whole pixels. The amounts are within the limit.
    #[inline(always)]
    pub fn move_by(&mut self, slot: u32, amounts: [f32; 3]) -> Move {
        let remainder = self.store.remainder_mut(slot);
        let pixels = each(|a| {
            let total = remainder[a] + amounts[a];
            remainder[a] = total - round(total);
            round(total) as i32
        });
        let outcome = self.move_exact(slot, pixels);
        if self.store.hot(slot).has(Flags::CLEARS_REMAINDER) {
            for hit in outcome.hits.iter().flatten() {
                self.store.remainder_mut(slot)[hit.dir.index()] = 0.0;
            }
        }
        outcome
    }

    /// Moves whole pixels along x, then y, then z.
    #[inline(always)]
    pub fn move_exact(&mut self, slot: u32, pixels: [i32; 3]) -> Move {
        let start = self.store.hot(slot).aabb.lo;
        let hits = [
            self.along::<0>(slot, pixels[0]),
            self.along::<1>(slot, pixels[1]),
            self.along::<2>(slot, pixels[2]),
        ];
        Move { moved: Vec3::from(self.store.hot(slot).aabb.lo) - start.into(), hits }
    }

    /// The axis is a constant so that each copy of the sweep indexes no array by it.
    #[inline(always)]
    fn along<const AXIS: usize>(&mut self, slot: u32, pixels: i32) -> Option<Hit> {
        if pixels == 0 {
            return None;
        }
        let touch = self.travel::<AXIS>(slot, pixels)?;
        Some(Hit::new(&self.store, touch, Dir::along(AXIS, pixels)))
    }

    /// Moves as that many steps of one pixel would, and returns what blocked a step.
    #[inline(never)]
    fn travel<const AXIS: usize>(&mut self, slot: u32, pixels: i32) -> Option<Touch> {
        let dir = Dir::along(AXIS, pixels);
        let (mut left, mut horizon) = (pixels.abs(), HORIZON);
        // Whether the last step moved the chain straight ahead, so that the next ones may repeat it.
        let mut repeating = false;
        loop {
            let span = left.min(horizon);
            let Jump { run, stop } = self.jump(slot, dir, span, repeating);
            left -= run;
            if stop.is_some() || left == 0 {
                return stop;
            }
            if run == span {
                horizon *= 4;
                continue;
            }
            match self.step(slot, dir) {
                Ok(straight) => {
                    repeating = straight
                        && (self.chain.members.len() > 1 || self.store.hot(slot).has(Flags::BLOCKER));
                }
                Err(touch) => return Some(touch),
            }
            (left, horizon) = (left - 1, HORIZON);
            if left == 0 {
                return None;
            }
        }
    }

    #[inline(always)]
    fn jump(&mut self, slot: u32, dir: Dir, span: i32, repeating: bool) -> Jump {
        #[cfg(test)]
        if self.stepwise {
            return Jump { run: 0, stop: None };
        }
        if repeating {
            return Jump { run: self.repeat(dir, span), stop: None };
        }
        let jump = jump::alone(&self.store, slot, dir, span);
        self.store.translate(slot, dir.times(jump.run));
        jump
    }

    #[inline(never)]
    fn repeat(&mut self, dir: Dir, span: i32) -> i32 {
        let run = jump::together(&self.store, &self.chain, dir, span);
        if run > 0 {
            self.chain.members.iter().for_each(|&member| self.store.translate(member, dir.times(run)));
        }
        run
    }
}
