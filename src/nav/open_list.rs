//! The open list of A*: the jump points that wait their turn.

use super::lattice::Cost;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// An estimate, the complement of how many came before it, and a jump point, from the highest bits down.
type Ranked = Reverse<u128>;

/// Gives the lowest estimate first, and of equals the latest. The number of a jump point depends on what
/// was cached, so it never breaks a tie.
#[derive(Debug, Default)]
pub(super) struct OpenList {
    least: Cost,
    /// The jump points that have the least estimate, as most that are taken on open ground do.
    ready: Vec<u32>,
    /// The others. They are sorted only once `ready` runs out, which in a short search it may never do.
    unsorted: Vec<Ranked>,
    sorted: BinaryHeap<Ranked>,
    added: u32,
}

impl OpenList {
    pub fn bytes(&self) -> usize {
        (self.unsorted.capacity() + self.sorted.capacity()) * size_of::<Ranked>()
            + self.ready.capacity() * size_of::<u32>()
    }

    pub fn clear(&mut self) {
        (self.least, self.added) = (0, 0);
        self.ready.clear();
        self.unsorted.clear();
        self.sorted.clear();
    }

    /// The estimate of the jump point that was last taken. None that waits has less.
    #[inline]
    pub fn least(&self) -> Cost {
        self.least
    }

    #[inline]
    pub fn add(&mut self, estimate: Cost, jump_point: u32) {
        // An estimate can fall only by way of a special edge, and then that of the jump point before it holds too.
        if estimate <= self.least {
            self.ready.push(jump_point);
        } else {
            self.added = self.added.wrapping_add(1);
            self.unsorted.push(Reverse(
                u128::from(estimate) << 64 | u128::from(!self.added) << 32 | u128::from(jump_point),
            ));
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
