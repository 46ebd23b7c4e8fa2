//! The stops that wait their turn in a search.

use super::lattice::Cost;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// An estimate, the complement of how many came before it, and a stop, from the highest bits down.
type Entry = Reverse<u128>;

/// Gives the lowest estimate first, and of equals the latest. The number of a stop depends on what was cached,
/// so it never breaks a tie.
#[derive(Debug, Default)]
pub(super) struct Queue {
    least: Cost,
    /// The stops that have the least estimate, as most that are taken on open ground do.
    ready: Vec<u32>,
    /// The others. They are sorted only once `ready` runs out, which in a short search it may never do.
    unsorted: Vec<Entry>,
    sorted: BinaryHeap<Entry>,
    added: u32,
}

impl Queue {
    pub fn bytes(&self) -> usize {
        (self.unsorted.capacity() + self.sorted.capacity()) * size_of::<Entry>()
            + self.ready.capacity() * size_of::<u32>()
    }

    pub fn clear(&mut self) {
        (self.least, self.added) = (0, 0);
        self.ready.clear();
        self.unsorted.clear();
        self.sorted.clear();
    }

    /// The estimate of the stop that was last taken. None that waits has less.
    #[inline]
    pub fn least(&self) -> Cost {
        self.least
    }

    #[inline]
    pub fn add(&mut self, estimate: Cost, stop: u32) {
        if estimate == self.least {
            self.ready.push(stop);
        } else {
            self.added = self.added.wrapping_add(1);
            self.unsorted
                .push(Reverse(u128::from(estimate) << 64 | u128::from(!self.added) << 32 | u128::from(stop)));
        }
    }

    #[inline]
    pub fn take(&mut self) -> Option<u32> {
        self.ready.pop().or_else(|| {
            self.sorted.extend(self.unsorted.drain(..));
            let Reverse(entry) = self.sorted.pop()?;
            self.least = (entry >> 64) as Cost;
            Some(entry as u32)
        })
    }
}
