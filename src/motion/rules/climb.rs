//! `climb`: rising over a low step, or on to a one-way.

use super::shift::shift_until;
use super::slopes::leads_on_to_steep;
use crate::geom::Dir;
use crate::motion::stepper::Stepper;
use crate::probe::Reach;
use crate::store::{Cold, Flags, Hot};
use std::ops::RangeInclusive;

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
    let rise = if drops_through { 0 } else { stepper.rise_to_ledge(slot, dir, most) };
    (rise > 0 && stepper.is_supported(slot) && mount_ledge(stepper, slot, dir, rise..=most, frees))
        || frees(stepper, slot, dir)
        || (stepper.is_supported(slot)
            && shift_until(
                stepper,
                slot,
                up,
                most,
                #[inline(always)]
                |stepper| !leads_on_to_steep(stepper, slot, dir, up) && frees(stepper, slot, dir),
            )
            .is_some())
}

/// Rises by the least of some heights that frees the step and ends on top of the one-way.
#[inline(never)]
fn mount_ledge<S: Stepper>(
    stepper: &mut S,
    slot: u32,
    dir: Dir,
    rises: RangeInclusive<u16>,
    frees: impl Fn(&mut S, u32, Dir) -> bool,
) -> bool {
    let up = stepper.down(slot).opposite();
    let top = stepper.aabb(slot).front(up) + i32::from(*rises.start());
    let is_on_top = |stepper: &mut S| {
        stepper.aabb(slot).front(up) >= top
            && !stepper.leads_inside_slope(slot, dir)
            && !leads_on_to_steep(stepper, slot, dir, up)
            && frees(stepper, slot, dir)
    };
    shift_until(stepper, slot, up, *rises.end(), is_on_top).is_some()
}

/// Enough for a slope of 1 in 1 that ends at a wall.
#[inline(always)]
pub(super) fn widen(reach: &mut Reach, down: Dir, body: &Hot, cold: &Cold, sideways: i32) {
    if body.has(Flags::CLIMBS) && sideways > 0 {
        reach.add(down.opposite(), sideways - 1 + i32::from(cold.climb));
        reach.extend_to(down, 1);
    }
}
