//! `steepest_floor` and `keep_speed`: what a slope does to a step that it blocks.

use super::shift::shift_until;
use crate::geom::Dir;
use crate::motion::stepper::Stepper;
use crate::probe::Slope;
use crate::store::Flags;

/// Shifts a blocked body along a slope until `frees` holds, and returns whether it did.
#[inline(always)]
pub(in crate::motion) fn deflect<S: Stepper>(
    stepper: &mut S,
    slot: u32,
    dir: Dir,
    frees: impl Fn(&mut S, u32, Dir) -> bool,
) -> bool {
    stepper.body(slot).0.has(Flags::SLIPS | Flags::KEEPS_SPEED)
        && shift_along_slope(stepper, slot, dir, frees)
}

#[inline(never)]
fn shift_along_slope<S: Stepper>(
    stepper: &mut S,
    slot: u32,
    dir: Dir,
    frees: impl Fn(&mut S, u32, Dir) -> bool,
) -> bool {
    let slope = if dir == stepper.down(slot) {
        stepper.store().too_steep(slot, &stepper.aabb(slot))
    } else {
        met_in_the_air(stepper, slot, dir)
    };
    slope.is_some_and(|slope| {
        let is_free = |stepper: &mut S| {
            !leads_on_to_steep(stepper, slot, dir, slope.downhill) && frees(stepper, slot, dir)
        };
        shift_until(stepper, slot, slope.downhill, slope.to_edge, is_free).is_some()
    })
}

/// The slope that a body with `keep_speed` goes along: a floor that it could climb, or a ceiling.
fn met_in_the_air(stepper: &mut impl Stepper, slot: u32, dir: Dir) -> Option<Slope> {
    let ((body, cold), down) = (stepper.body(slot), stepper.down(slot));
    let (climb, has_floor) = (cold.climb, stepper.store().has_floor(body));
    if !body.has(Flags::KEEPS_SPEED) || !has_floor || (dir != down.opposite() && stepper.is_supported(slot)) {
        return None;
    }
    let (store, aabb, intent) = (stepper.store(), stepper.aabb(slot), stepper.intent());
    if dir == down.opposite() {
        // Going up, it slips along a ceiling of 45 degrees or steeper, but never back against its own way.
        let mut slopes = store.axes_across(dir).filter_map(|axis| store.slope(slot, &aabb, dir, axis));
        return slopes.find(|slope| slope.steepness() >= 1.0 && !intent.heads(slope.downhill.opposite()));
    }
    let slope = store.slope(slot, &aabb, dir, down.index()).filter(|slope| !slope.is_bump)?;
    (slope.to_edge <= if slope.downhill == down { climb.max(1) } else { climb }).then_some(slope)
}

/// Whether a step along `dir`, after a shift towards `shifted`, would have climbed on to a floor that is too steep.
#[inline(always)]
pub(super) fn leads_on_to_steep(stepper: &impl Stepper, slot: u32, dir: Dir, shifted: Dir) -> bool {
    stepper.body(slot).0.has(Flags::SLIPS)
        && shifted == stepper.down(slot).opposite()
        && stepper.store().too_steep(slot, &stepper.aabb(slot).moved(dir.times(1))).is_some()
}

/// Whether a body is on a floor that is too steep to give it a footing.
#[inline(always)]
pub(super) fn is_on_steep(stepper: &impl Stepper, slot: u32) -> bool {
    stepper.body(slot).0.has(Flags::SLIPS) && stepper.store().too_steep(slot, &stepper.aabb(slot)).is_some()
}
