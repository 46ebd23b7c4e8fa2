//! Skips: ways to take many steps at once, when geometry alone shows that nothing happens in them.
//!
//! A skip holds no rule, and declining is always right. It runs only for bodies whose rules are all listed here as
//! safe, so a new rule is taken step by step until someone has shown that it can be skipped.

mod next_contact;
mod open;
mod repeat;
mod sweep;

pub(super) use open::{is_vacant, open_run};
pub(super) use repeat::Joiners;
pub(super) use sweep::{is_clear_flat, may_sweep, sweep_flat, sweep_short};

use super::lone::Lone;
use super::rules::carry;
use super::stepper::Stepper;
use crate::probe::Sort;
use crate::store::{Flags, Hot};

/// The rules under which a body that meets something fixed just stops. A sweep is safe for them.
const ONLY_STOPPED: Flags = Flags::NOT_RULES
    .union(Flags::DROPS_THROUGH)
    .union(Flags::CLEARS_REMAINDER)
    .union(Flags::RIDES)
    .union(Flags::STOPS_SQUISH)
    .union(Flags::TURNED)
    .union(Flags::PASSES_LADDERS)
    .union(Flags::SHOVES);

/// The rules that do nothing until a body is about to overlap something. Open space is safe to cross for them.
const IDLE_IN_THE_OPEN: Flags = ONLY_STOPPED
    .union(Flags::CLIMBS)
    .union(Flags::NUDGES)
    .union(Flags::NUDGES_ONE_SIDED)
    .union(Flags::KEEPS_SPEED)
    .union(Flags::SLIPS);

/// The rules that depend on nothing but which boxes overlap or touch. A step is safe to repeat for them.
const DECIDED_BY_CONTACT: Flags = IDLE_IN_THE_OPEN
    .union(Flags::BLOCKS)
    .union(Flags::BLOCKER)
    .union(Flags::CATCHES)
    .union(Flags::SETTLES)
    .union(Flags::HOSTS)
    .union(Flags::OPEN_SIDES)
    .union(Flags::SEES_SOLIDS)
    .union(Flags::SEES_SENSORS)
    .union(Flags::CARRIES)
    .union(Flags::CARRIED);

#[inline(always)]
fn has_only(body: &Hot, safe: Flags) -> bool {
    safe.contains(body.flags)
}

/// Whether a body's step goes as the last one did, so long as it overlaps and touches the same things.
#[inline(always)]
pub(super) fn repeats_steps(body: &Hot) -> bool {
    has_only(body, DECIDED_BY_CONTACT)
}

/// Whether a lone body may slide through the steps in which no box begins or ends. Stairs have rails and a midline
/// that are no edge of their box, and so has a slope of one-ways that the body is in.
#[inline(always)]
pub(super) fn slides<const AXES: usize, const TURNED: bool>(lone: &Lone<AXES, TURNED>) -> bool {
    repeats_steps(lone.body)
        && (AXES == 3 || lone.nearby.of(Sort::Stairs) == 0)
        && lone.spot.overlapped() & lone.nearby.one_ways(lone.down(lone.slot)) == 0
        && carry::possible_riders(lone) == 0
}

/// The same for steps that take turns among the axes. Those on one axis could bring the body under a rider, which the
/// next on another would carry, so nothing that it blocks may be near.
#[inline(always)]
pub(super) fn slides_on_all_axes<const AXES: usize, const TURNED: bool>(lone: &Lone<AXES, TURNED>) -> bool {
    lone.nearby.of(Sort::Blocked) == 0 && slides(lone)
}
