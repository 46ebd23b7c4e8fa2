//! The open list of A*: the jump points that wait their turn.

use super::lattice::Cost;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// An estimate, the complement of how many came before it, and a jump point, from the highest bits down.
type Ranked = Reverse<u128>;

/// How many bands of estimates wait in lists of their own: one for each bit of a `u128`.
const BANDS: usize = 128;
/// A step on ordinary ground spans at least two to the power of this many bands.
const BANDS_A_STEP: u32 = 3;

/// Estimates beyond the present band, in a bucket queue (Dial, 1969). Over uneven costs thousands wait at once, and one
/// heap of them all would take half of a search's time.
#[derive(Debug, Default)]
struct Later {
    /// A ring, by band. It is empty until it is first needed.
    bands: Vec<Vec<Ranked>>,
    /// A bit for each of those that has any.
    filled: u128,
    /// Those that were beyond the ring when they came.
    far: BinaryHeap<Ranked>,
}

/// Gives the lowest estimate first, and of equals the latest. The number of a jump point depends on what
/// was cached, so it never breaks a tie.
#[derive(Debug, Default)]
pub(super) struct OpenList {
    least: Cost,
    /// The jump points that have the least estimate, as most that are taken on open ground do.
    ready: Vec<u32>,
    /// The others. They are sorted only once `ready` runs out, which in a short search it may never do.
    unsorted: Vec<Ranked>,
    /// Only those up to the present band are sorted.
    sorted: BinaryHeap<Ranked>,
    later: Later,
    band: u64,
    /// An estimate without this many of its lowest bits is its band. With none, all are in one.
    band_bits: Option<u32>,
    added: u32,
}

impl OpenList {
    pub fn bytes(&self) -> usize {
        let later = self.later.bands.iter().map(|band| band.capacity() + 2).sum::<usize>()
            + self.later.far.capacity();
        (self.unsorted.capacity() + self.sorted.capacity() + later) * size_of::<Ranked>()
            + self.ready.capacity() * size_of::<u32>()
    }

    /// Given the cost of a `step`, it makes ready for a long list. The order is the same either way.
    pub fn clear(&mut self, step: Option<Cost>) {
        (self.least, self.added, self.band) = (0, 0, 0);
        self.band_bits = step.map(|step| step.ilog2().saturating_sub(BANDS_A_STEP));
        if std::mem::take(&mut self.later.filled) != 0 {
            self.later.bands.iter_mut().for_each(Vec::clear);
        }
        if step.is_some() {
            self.later.bands.resize_with(BANDS, Vec::new);
        }
        self.later.far.clear();
        self.ready.clear();
        self.unsorted.clear();
        self.sorted.clear();
    }

    /// The estimate of the jump point that was last taken. None that waits has less.
    #[inline]
    pub fn least(&self) -> Cost {
        self.least
    }

    #[inline(always)]
    pub fn add(&mut self, estimate: Cost, jump_point: u32) {
        // An estimate can fall only by way of a special edge, and then that of the jump point before it holds too.
        if estimate <= self.least {
            self.ready.push(jump_point);
        } else {
            self.added = self.added.wrapping_add(1);
            let entry =
                Reverse(u128::from(estimate) << 64 | u128::from(!self.added) << 32 | u128::from(jump_point));
            let band = self.band_bits.map_or(0, |bits| estimate >> bits);
            if band <= self.band {
                self.unsorted.push(entry);
            } else {
                self.add_later(entry, band);
            }
        }
    }

    /// Kept out of line, since a search over equal costs never comes here.
    #[inline(never)]
    fn add_later(&mut self, entry: Ranked, band: u64) {
        if band - self.band < BANDS as u64 {
            let index = (band % BANDS as u64) as usize;
            self.later.bands[index].push(entry);
            self.later.filled |= 1 << index;
        } else {
            self.later.far.push(entry);
        }
    }

    #[inline]
    pub fn take(&mut self) -> Option<u32> {
        self.ready.pop().or_else(|| {
            if self.sorted.is_empty() && self.unsorted.is_empty() {
                self.open_next_band()?;
            }
            self.sorted.extend(self.unsorted.drain(..));
            let Reverse(entry) = self.sorted.pop()?;
            self.least = (entry >> 64) as Cost;
            Some(entry as u32)
        })
    }

    fn open_next_band(&mut self) -> Option<()> {
        let (bits, Later { bands, filled, far }) = (self.band_bits?, &mut self.later);
        let band_of = |entry: &Ranked| (entry.0 >> 64) as Cost >> bits;
        let ahead = filled.rotate_right((self.band % BANDS as u64) as u32).trailing_zeros();
        let in_ring = (*filled != 0).then(|| self.band + u64::from(ahead));
        self.band = in_ring.into_iter().chain(far.peek().map(band_of)).min()?;
        if in_ring == Some(self.band) {
            let index = (self.band % BANDS as u64) as usize;
            self.unsorted.append(&mut bands[index]);
            *filled &= !(1 << index);
        }
        while far.peek().map(band_of) == Some(self.band) {
            self.unsorted.extend(far.pop());
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_change_no_order() {
        let mut lists = [OpenList::default(), OpenList::default()];
        for spread in [5, 300, 5000, 1 << 40] {
            lists[0].clear(None);
            lists[1].clear(Some(64));
            for number in 0..3000_u32 {
                let dice = u64::from(number).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 20;
                let estimate = lists[0].least() + dice % spread;
                for list in &mut lists {
                    list.add(estimate, number);
                }
                // Now and then it runs dry, and at the end some are left for `clear`.
                for _ in 0..if number == 2000 { 2000 } else { number % 2 } {
                    assert_eq!((lists[0].take(), lists[0].least()), (lists[1].take(), lists[1].least()));
                }
            }
        }
    }
}
