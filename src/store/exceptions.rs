//! Pairs of bodies that pass through each other, whatever their layers.

use super::{Flags, Store};

impl Store {
    /// Whether two bodies pass through each other. The flag keeps the search away from all other bodies.
    #[inline(always)]
    pub fn excepts(&self, slot: u32, other: u32) -> bool {
        self.hot(slot).has(Flags::EXCEPTS) && self.exceptions.contains(&(slot, other))
    }

    /// The slots of the bodies that one passes through, from the lowest.
    pub fn excepted(&self, slot: u32) -> impl Iterator<Item = u32> {
        self.exceptions.range((slot, 0)..=(slot, u32::MAX)).map(|&(_, other)| other)
    }

    pub fn set_exception(&mut self, slot: u32, other: u32, is_on: bool) {
        debug_assert_ne!(slot, other);
        for pair in [(slot, other), (other, slot)] {
            if is_on {
                self.exceptions.insert(pair);
            } else {
                self.exceptions.remove(&pair);
            }
            let has_any = self.excepted(pair.0).next().is_some();
            self.tune(pair.0, |body, _| body.set_flag(Flags::EXCEPTS, has_any));
        }
    }

    pub(super) fn clear_exceptions(&mut self, slot: u32) {
        while let Some(other) = { self.excepted(slot).next() } {
            self.set_exception(slot, other, false);
        }
    }
}
