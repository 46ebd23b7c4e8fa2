//! `climb`: rising over a low step, or on to a one-way.

use super::shift::shift_until;
use super::slopes::leads_on_to_steep;
use crate::geom::Dir;
use crate::motion::stepper::Stepper;
use crate::probe::{LowLedges, Reach};
use crate::store::{Cold, Flags, Hot};

/// Returns whether `frees` holds where the body is, or after the least climb that makes it hold.
#[inline(always)]
pub(in crate::motion) fn pass_or_climb<S: Stepper>(
    stepper: &mut S,
    slot: u32,
    dir: Dir,
    frees: impl Fn(&mut S, u32, Dir) -> bool + Copy,
) -> bool {
    let ((body, cold), up) = (stepper.body(slot), stepper.down(slot).opposite());
    if !body.has(Flags::CLIMBS) || dir.index() == up.index() {
        return frees(stepper, slot, dir);
    }
    let (most, drops_through) = (cold.climb, body.has(Flags::DROPS_THROUGH));
    // A one-way never blocks from the side, so a body would walk through a one-way slope unless it mounted it first.
    let low = if drops_through { LowLedges::default() } else { stepper.low_ledges(slot, dir, most) };
    (low.rise > 0 && stepper.is_supported(slot) && mount_ledge(stepper, slot, dir, low, frees))
        || frees(stepper, slot, dir)
        || (stepper.is_supported(slot) && rise_over(stepper, slot, dir, frees))
}

/// Rises by the least height that frees the step, unless that leads on to a floor that is too steep.
#[inline(always)]
fn rise_over<S: Stepper>(
    stepper: &mut S,
    slot: u32,
    dir: Dir,
    frees: impl Fn(&mut S, u32, Dir) -> bool,
) -> bool {
    let (up, most, before) = (stepper.down(slot).opposite(), stepper.body(slot).1.climb, stepper.savepoint());
    let risen = shift_until(
        stepper,
        slot,
        up,
        most,
        #[inline(always)]
        |stepper| frees(stepper, slot, dir),
    );
    if risen.is_some() && leads_on_to_steep(stepper, slot, dir, up) {
        stepper.roll_back(before);
        return false;
    }
    risen.is_some()
}

/// Rises by the least height that frees the step and ends on top of the low one-ways ahead.
#[inline(never)]
fn mount_ledge<S: Stepper>(
    stepper: &mut S,
    slot: u32,
    dir: Dir,
    low: LowLedges,
    frees: impl Fn(&mut S, u32, Dir) -> bool,
) -> bool {
    let (up, most) = (stepper.down(slot).opposite(), stepper.body(slot).1.climb);
    let top = stepper.aabb(slot).front(up) + i32::from(low.rise);
    let would_stand =
        |stepper: &S| stepper.store().supports(slot, &stepper.aabb(slot).moved(dir.times(1)), up.opposite());
    let gets_on = |stepper: &mut S| {
        would_stand(stepper) && !leads_on_to_steep(stepper, slot, dir, up) && frees(stepper, slot, dir)
    };
    let clears_all = |stepper: &mut S| stepper.aabb(slot).front(up) >= top && gets_on(stepper);
    // A body that is passing through a low floor goes on through it, unless it would then fall: a slope may lead up
    // through a shelf, or cross another.
    (!low.is_in_one && shift_until(stepper, slot, up, most, clears_all).is_some())
        || (!would_stand(stepper) && shift_until(stepper, slot, up, most, gets_on).is_some())
}

/// Enough for a slope of 1 in 1 that ends at a wall.
#[inline(always)]
pub(super) fn widen(reach: &mut Reach, down: Dir, body: &Hot, cold: &Cold, sideways: i32) {
    if body.has(Flags::CLIMBS) && sideways > 0 {
        reach.add(down.opposite(), sideways - 1 + i32::from(cold.climb));
        reach.extend_to(down, 1);
    }
}
