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
    let ((body, cold), intent) = (stepper.body(slot), stepper.intent());
    // Two bodies in a grip keep their distance, which a nudge of one would change.
    if body.has(Flags::GRIPS) || stepper.store().rare(slot).holder.is_some() {
        return false;
    }
    let (is_one_sided, nudges) = (body.has(Flags::NUDGES_ONE_SIDED), cold.nudge);
    // Otherwise a body that goes diagonally into a corner would be nudged up on x and back on y, for ever.
    let would_be_undone = |side: Dir| side.index() > dir.index() && nudges[side.opposite() as usize] > 0;
    let is_allowed = |side: &Dir| {
        side.index() != dir.index()
            && !(intent.heads(side.opposite()) && (is_one_sided || would_be_undone(*side)))
    };
    let most = if is_one_sided { most.saturating_sub(intent.nudged) } else { most };
    let (before, mut best, mut shorter) = (stepper.savepoint(), None, most);
    for side in SIDES.into_iter().filter(is_allowed) {
        if let Some(distance) = shift_until(stepper, slot, side, shorter, frees) {
            stepper.roll_back(before);
            (best, shorter) = (Some(side), distance - 1);
        }
    }
    // Each stair of a slanted wall is a corner too. A slide pays for its way round those, and a nudge would outrun it.
    let is_slanted = || {
        stepper.store().slope_to_slide_on(slot, &stepper.aabb(slot), dir).is_some_and(|slope| !slope.is_bump)
    };
    let best = best.filter(|_| !(intent.slides && is_slanted()));
    let distance = best.and_then(|side| shift_until(stepper, slot, side, most, frees));
    distance.inspect(|&distance| stepper.count_nudge(distance)).is_some()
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
