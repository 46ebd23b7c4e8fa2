//! `nudge`: corner correction.

use super::shift::shift_until;
use crate::geom::Dir;
use crate::motion::stepper::Stepper;
use crate::probe::Reach;
use crate::store::{Cold, Flags, Hot};

/// The ways that a nudge may shift, in the order in which they win a tie.
const SIDES: [Dir; 4] = [Dir::PosX, Dir::NegX, Dir::PosY, Dir::NegY];

/// Shifts a blocked body across `dir` by the least amount after which `frees` holds, and returns whether it did.
#[inline(always)]
pub(in crate::motion) fn nudge<S: Stepper>(
    stepper: &mut S,
    slot: u32,
    dir: Dir,
    frees: impl Fn(&mut S, u32, Dir) -> bool + Copy,
) -> bool {
    let (body, cold) = stepper.body(slot);
    let most = if body.has(Flags::NUDGES) { cold.nudge[dir as usize] } else { 0 };
    most > 0 && shift_round_corner(stepper, slot, dir, most, frees)
}

#[inline(never)]
fn shift_round_corner<S: Stepper>(
    stepper: &mut S,
    slot: u32,
    dir: Dir,
    most: u16,
    frees: impl Fn(&mut S, u32, Dir) -> bool + Copy,
) -> bool {
    let frees = |stepper: &mut S| frees(stepper, slot, dir);
    let (before, mut best, mut shorter) = (stepper.savepoint(), None, most);
    for side in SIDES.into_iter().filter(|side| side.index() != dir.index()) {
        if let Some(distance) = shift_until(stepper, slot, side, shorter, frees) {
            stepper.roll_back(before);
            (best, shorter) = (Some(side), distance - 1);
        }
    }
    best.is_some_and(|side| shift_until(stepper, slot, side, most, frees).is_some())
}

/// Enough for one nudge on each axis of the move.
#[inline(always)]
pub(super) fn widen(reach: &mut Reach, body: &Hot, cold: &Cold, pixels: [i32; 3]) {
    if body.has(Flags::NUDGES) {
        let on = |a: usize| if pixels[a] == 0 { 0 } else { cold.nudge[Dir::along(a, pixels[a]) as usize] };
        let across = [on(1).max(on(2)), on(0).max(on(2))];
        for side in SIDES {
            reach.add(side, across[side.index()].into());
        }
    }
}
