//! `snap` and `catch`: sinking after a sideways step that lost the support.

use super::shift::shift_until;
use super::slopes::is_on_steep;
use crate::geom::Dir;
use crate::motion::Motion;
use crate::motion::group::Mark;
use crate::motion::stepper::{Stance, Stepper};
use crate::probe::Reach;
use crate::store::{Cold, Flags, Hot, Store};

/// Sorts slots with the lowest body first, and equals in the order of creation.
pub(in crate::motion) fn sort_lowest_first(store: &Store, slots: &mut [u32]) {
    let depth = |body: &Hot| body.aabb.front(store.down(body).unwrap_or(store.view.down()));
    slots.sort_unstable_by_key(|&slot| (-depth(store.hot(slot)), store.serial(slot)));
}

/// Whether a step along `dir` can cost the body a support that it would then sink to regain.
#[inline(always)]
pub(in crate::motion) fn stance(stepper: &mut impl Stepper, slot: u32, dir: Dir) -> Stance {
    let is_kept = stepper.body(slot).0.has(Flags::SETTLES)
        && dir.index() != stepper.down(slot).index()
        && stepper.is_supported(slot);
    if is_kept { Stance::Planted } else { Stance::Loose }
}

/// The same for the mover, which lets go of the floor if its move also goes up. Otherwise a snap would pull a jump down.
#[inline(always)]
pub(in crate::motion) fn stance_of_mover(stepper: &mut impl Stepper, slot: u32, dir: Dir) -> Stance {
    let stance = stance(stepper, slot, dir);
    if stance == Stance::Planted && stepper.intent().heads(stepper.down(slot).opposite()) {
        Stance::Loose
    } else {
        stance
    }
}

/// Snaps, or else catches, a body that was planted.
#[inline(always)]
pub(in crate::motion) fn settle<S: Stepper>(stepper: &mut S, slot: u32) {
    let ((body, cold), down) = (stepper.body(slot), stepper.down(slot));
    let (snap, catches) = (cold.snap, body.has(Flags::CATCHES));
    if !stepper.is_supported(slot)
        && shift_until(
            stepper,
            slot,
            down,
            snap,
            #[inline(always)]
            |stepper| stepper.is_supported(slot) && !is_on_steep(stepper, slot),
        )
        .is_none()
        && catches
    {
        stepper.shift(slot, down);
    }
}

impl Motion {
    /// Settles the mover and the bodies that it pushed.
    pub(in crate::motion) fn settle_chain(&mut self, mover: u32, stance: Stance) {
        self.settling.clear();
        self.settling.extend((stance == Stance::Planted).then_some(mover));
        self.settling
            .extend(self.chain.members.iter().filter(|&&member| self.chain.has(member, Mark::SETTLES)));
        sort_lowest_first(&self.store, &mut self.settling);
        for index in 0..self.settling.len() {
            settle(self, self.settling[index]);
        }
    }
}

/// Enough for a slope of 1 in 1 that ends at a drop.
#[inline(always)]
pub(super) fn widen(reach: &mut Reach, down: Dir, body: &Hot, cold: &Cold, sideways: i32) {
    if body.has(Flags::SETTLES) && sideways > 0 {
        // A body that sinks has found a floor, and so goes no further down in the same move.
        reach.extend_to(down, sideways + i32::from(cold.snap) + i32::from(body.has(Flags::BLOCKER)));
    }
}
