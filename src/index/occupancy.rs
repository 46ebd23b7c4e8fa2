//! The occupancy map: a quick "no" for small regions, from how many bodies cover each square of 16 px, whatever their z.
//!
//! Most moves meet no body at all. The hash table takes branches that no predictor can guess to find that out; this
//! takes three loads. It is a counting Bloom filter with one hash, which keeps a row's squares side by side.

use crate::geom::Aabb;
use crate::memory::clone_in_place;

const SHIFT: u32 = 4;
const RING: usize = 1 << 16;
/// The ring's bits, and then its first ones again, so that a load need not wrap.
const BYTES: usize = RING / 8 + 4;
/// The squares that one load of four bytes is sure to cover along x, and the loads of one test.
const COLUMNS: i32 = 25;
const ROWS: i32 = 3;

/// Each row of squares starts at a hashed place in one ring, so far squares can share a place. Both lists are
/// empty until the occupancy map is started, which keeps small worlds small.
#[derive(Debug, Default)]
pub(super) struct Occupancy {
    /// A count that reaches 255 stays.
    counts: Vec<u8>,
    /// Whether each count is above 0. Moves read only these, which fit in the processor's first cache.
    bits: Vec<u8>,
}
clone_in_place!(Occupancy { counts, bits });

/// Where a square is in the ring. The factor is an odd multiple of 256, so any 256 rows start at different multiples
/// of 256, and neighbouring rows start far apart: a wide world does not run into its own next row. Rows start on whole
/// bytes, so a column has the same bit of its byte in each.
#[inline(always)]
fn place(x: i32, y: i32) -> usize {
    usize::from(y.wrapping_mul(0x9F00).wrapping_add(x) as u16)
}

impl Occupancy {
    /// What a started map takes.
    pub const BYTES: usize = RING + BYTES;

    /// A map that counts, with every count at 0.
    pub fn started() -> Self {
        Self { counts: vec![0; RING], bits: vec![0; BYTES] }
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
        if self.counts.is_empty() {
            return;
        }
        for y in room.lo[1] >> SHIFT..room.hi[1] >> SHIFT {
            for place in (room.lo[0] >> SHIFT..room.hi[0] >> SHIFT).map(|x| place(x, y)) {
                let (count, byte) = (&mut self.counts[place], &mut self.bits[place / 8]);
                if *count != u8::MAX {
                    *count = count.wrapping_add_signed(change);
                }
                *byte = *byte & !(1 << (place % 8)) | u8::from(*count > 0) << (place % 8);
            }
        }
        self.bits.copy_within(..4, RING / 8);
    }

    /// Whether it rules out no square that `exact` has a body in.
    #[cfg(test)]
    pub fn covers(&self, exact: &Self) -> bool {
        self.bits.iter().zip(&exact.bits).all(|(own, exact)| exact & !own == 0)
    }

    /// True only if no body overlaps `region`.
    #[inline(always)]
    pub fn rules_out(&self, region: &Aabb) -> bool {
        let Some(bits) = self.bits.first_chunk::<BYTES>() else { return false };
        let (left, top, bottom) = (region.lo[0] >> SHIFT, region.lo[1] >> SHIFT, (region.hi[1] - 1) >> SHIFT);
        let more_columns = ((region.hi[0] - 1) >> SHIFT) - left;
        if more_columns >= COLUMNS || bottom - top >= ROWS {
            return false;
        }
        let row = |y: i32| u32::from_le_bytes(std::array::from_fn(|byte| bits[place(left, y) / 8 + byte]));
        (row(top) | row((top + bottom) >> 1) | row(bottom)) >> (left & 7) << (31 - more_columns) == 0
    }
}
