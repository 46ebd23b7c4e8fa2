//! `snap` and `catch`: sinking after a sideways step that lost the support.

use super::Motion;
use super::group::Mark;
use crate::geom::Dir;
use crate::store::{Flags, Store};

/// Sorts slots with the lowest body first, and equals in the order of creation.
pub(super) fn sort_lowest_first(store: &Store, slots: &mut [u32]) {
    let down = store.view.down();
    slots.sort_unstable_by_key(|&slot| (-store.hot(slot).aabb.front(down), store.serial(slot)));
}

impl Motion {
    /// Whether a step along `dir` can cost the body a support that it would then sink to regain.
    pub(super) fn may_settle(&self, slot: u32, dir: Dir) -> bool {
        self.store.hot(slot).has(Flags::SETTLES)
            && dir.index() != self.store.view.down().index()
            && self.store.is_supported(slot)
    }

    /// Settles the mover, if it waits in `settling`, and the bodies that it pushed.
    pub(super) fn settle_chain(&mut self) {
        self.settling
            .extend(self.chain.members.iter().filter(|&&member| self.chain.has(member, Mark::SETTLES)));
        sort_lowest_first(&self.store, &mut self.settling);
        let down = self.store.view.down();
        for index in 0..self.settling.len() {
            let slot = self.settling[index];
            let lands = |motion: &mut Self| motion.store.is_supported(slot);
            let stands =
                lands(self) || self.shift_until(slot, down, self.store.cold(slot).snap, lands).is_some();
            if !stands && self.store.hot(slot).has(Flags::CATCHES) {
                self.shift(slot, down);
            }
        }
    }
}
