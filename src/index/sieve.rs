//! A quick "no" for small regions: how many bodies cover each square of 16 px, whatever their z.
//!
//! Most moves meet no body at all. The hash table takes branches that no predictor can guess to find that out;
//! the sieve takes three loads.

use crate::geom::Aabb;
use crate::memory::clone_in_place;

const SHIFT: u32 = 4;
const RING: usize = 1 << 16;
/// The squares along x that one load reads.
const WORD: usize = 4;
const ROWS: i32 = 3;

/// Each row of squares starts at a hashed place in one ring of counts, so far squares can share a count.
#[derive(Debug, Default)]
pub(super) struct Sieve {
    /// The ring, and then its first counts again, so that a load need not wrap. A count that reaches 255 stays.
    /// It is empty until the sieve is started, which keeps small worlds small.
    counts: Vec<u8>,
}
clone_in_place!(Sieve { counts });

#[inline(always)]
fn place(x: i32, y: i32) -> usize {
    usize::from(y.wrapping_mul(0x9E37).wrapping_add(x) as u16)
}

impl Sieve {
    /// A sieve that counts, with every count at 0.
    pub fn started() -> Self {
        Self { counts: vec![0; RING + WORD] }
    }

    /// Narrows `room` to the squares that `aabb` overlaps.
    pub fn narrow(room: &mut Aabb, aabb: &Aabb) {
        for a in 0..2 {
            (room.lo[a], room.hi[a]) =
                (aabb.lo[a] >> SHIFT << SHIFT, (((aabb.hi[a] - 1) >> SHIFT) + 1) << SHIFT);
        }
    }

    /// Adds 1 or -1 to the squares of a narrowed room.
    pub fn count(&mut self, room: &Aabb, change: i8) {
        let Some(counts) = self.counts.first_chunk_mut::<{ RING + WORD }>() else { return };
        for y in room.lo[1] >> SHIFT..room.hi[1] >> SHIFT {
            for x in room.lo[0] >> SHIFT..room.hi[0] >> SHIFT {
                if counts[place(x, y)] != u8::MAX {
                    counts[place(x, y)] = counts[place(x, y)].wrapping_add_signed(change);
                }
            }
        }
        counts.copy_within(..WORD, RING);
    }

    /// True only if no body overlaps `region`.
    #[inline(always)]
    pub fn rules_out(&self, region: &Aabb) -> bool {
        let Some(counts) = self.counts.first_chunk::<{ RING + WORD }>() else { return false };
        let (left, top, bottom) = (region.lo[0] >> SHIFT, region.lo[1] >> SHIFT, (region.hi[1] - 1) >> SHIFT);
        let more_columns = ((region.hi[0] - 1) >> SHIFT) - left;
        if more_columns >= WORD as i32 || bottom - top >= ROWS {
            return false;
        }
        let row = |y: i32| u32::from_le_bytes(std::array::from_fn(|byte| counts[place(left, y) + byte]));
        (row(top) | row((top + bottom) >> 1) | row(bottom)) << (24 - 8 * more_columns) == 0
    }
}
