//! Remainders, and the one movement loop.

use super::glide::{glide, glide_bare};
use super::{Hit, Motion, Move};
use crate::geom::{Dir, Vec3, each};
use crate::store::Flags;

/// A move no longer than this on any axis is tried as one glide before the loop takes it axis by axis.
const SHORT: i32 = 64;
/// How far a jump looks at first. It looks four times as far each time that it finds nothing, so a move pays for
/// what it meets and not for what lies beyond.
const GLIDE_HORIZON: i32 = 1024;
const REPEAT_HORIZON: i32 = 64;

/// Splits an amount into the nearest whole number, halves to even, and the rest. Adding 1.5 x 2^23 pushes the
/// fraction out of any amount within the limit of a move, and leaves the whole number in the low bits. On
/// baseline x86-64, `round_ties_even` would be a library call.
#[inline(always)]
fn split(amount: f32) -> (i32, f32) {
    const SHIFT: f32 = 12_582_912.0;
    let shifted = amount + SHIFT;
    (shifted.to_bits().wrapping_sub(SHIFT.to_bits()) as i32, amount - (shifted - SHIFT))
}

/// How the loop goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gait {
    /// The mover may be alone.
    Glide,
    /// The last step took the chain straight ahead, so the next ones may repeat it.
    Repeat,
    Step,
}

impl Motion {
    /// Adds the amounts to the body's remainders, and moves the whole pixels. The amounts are within the limit.
    ///
    /// It fills in `outcome`, which starts with no hits: returning one would cost as much as a sweep, in copies.
    #[inline(always)]
    pub fn move_into(&mut self, slot: u32, amounts: [f32; 3], outcome: &mut Move) {
        let body = self.store.hot(slot);
        let (parts, clears) =
            (each(|a| split(body.remainder[a] + amounts[a])), body.has(Flags::CLEARS_REMAINDER));
        *self.store.remainder_mut(slot) = each(|a| parts[a].1);
        let [x, y, z] = each(|a| parts[a].0);
        if self.jumps() && glide_bare(&self.store, slot, [x, y, z], outcome) {
            self.store.translate(slot, outcome.moved.into());
        } else {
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
        self.move_whole(slot, x, y, z, &mut outcome);
        outcome
    }

    #[inline(never)]
    fn move_whole(&mut self, slot: u32, x: i32, y: i32, z: i32, outcome: &mut Move) {
        let pixels = [x, y, z];
        let short = x.abs().max(y.abs()).max(z.abs()) <= SHORT;
        if short && self.jumps() && glide(&self.store, slot, pixels, outcome) {
            return self.store.translate(slot, outcome.moved.into());
        }
        let start = self.store.hot(slot).aabb.lo;
        let tried = short && pixels.iter().filter(|&&amount| amount != 0).count() == 1;
        let gait = if tried { Gait::Step } else { Gait::Glide };
        outcome.hits = each(|a| self.travel(slot, Dir::along(a, pixels[a]), pixels[a].abs(), gait));
        outcome.moved = Vec3::from(self.store.hot(slot).aabb.lo) - start.into();
    }

    /// Moves as that many steps of one pixel would, and returns what blocked a step.
    fn travel(&mut self, slot: u32, dir: Dir, mut left: i32, mut gait: Gait) -> Option<Hit> {
        let mut horizon = GLIDE_HORIZON;
        while left > 0 {
            let span = left.min(horizon);
            let run = match gait {
                Gait::Glide if self.jumps() => {
                    let mut outcome = Move::default();
                    let glides = glide(&self.store, slot, dir.times(span), &mut outcome);
                    if glides {
                        self.store.translate(slot, outcome.moved.into());
                        if outcome.is_blocked() {
                            return outcome.hits[dir.index()];
                        }
                    }
                    if glides { span } else { 0 }
                }
                Gait::Repeat if self.jumps() => self.repeat(dir, span),
                _ => 0,
            };
            if run == span {
                (left, horizon) = (left - span, horizon * 4);
                continue;
            }
            match self.step(slot, dir) {
                Ok(straight) => gait = if straight { Gait::Repeat } else { Gait::Step },
                Err(touch) => return Some(Hit::new(&self.store, touch, dir)),
            }
            (left, horizon) = (left - run - 1, REPEAT_HORIZON);
        }
        None
    }

    #[inline(always)]
    fn jumps(&self) -> bool {
        #[cfg(test)]
        return !self.stepwise;
        #[cfg(not(test))]
        true
    }
}
