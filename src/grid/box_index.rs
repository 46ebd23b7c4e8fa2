//! Which boxes of a shape overlap a region, in a few instructions on any of the three axes.
//!
//! For each pixel along each axis there are two bitmaps with a bit for each box: the boxes that have begun by
//! there, and those that have not yet ended. Six of them, ANDed, are the answer. So a slope costs the treads that
//! a body is near, and not all that it has.

use super::words::bits;
use crate::geom::{Aabb, each};

/// The most entries on one axis. Those of a larger shape stand for several pixels each.
const MOST_ENTRIES: i32 = 64;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct BoxIndex {
    /// By axis, what turns a pixel into an entry, and the last entry, which stands for all beyond it too.
    shifts: [u32; 3],
    lasts: [i32; 3],
    is_coarse: bool,
    /// Where the last box ends.
    outermost: [i32; 3],
    /// Where each axis starts in a page, and how long a page is.
    starts: [usize; 3],
    page: usize,
    /// A page for each 64 boxes. An entry is the boxes that have begun, and those that have not ended.
    entries: Box<[[u64; 2]]>,
}

impl BoxIndex {
    pub fn new(boxes: &[Aabb]) -> Self {
        // Past the last face inside the shape nothing changes, so there is no need for entries.
        let outermost = each(|a| boxes.iter().map(|part| part.hi[a]).max().unwrap_or(0));
        let last_face =
            |a: usize, part: &Aabb| if part.hi[a] < outermost[a] { part.hi[a] } else { part.lo[a] };
        let extents = each(|a| boxes.iter().map(|part| last_face(a, part)).max().unwrap_or(0));
        let shifts = extents
            .map(|extent| ((extent - 1).max(0) / MOST_ENTRIES).checked_ilog2().map_or(0, |log| log + 1));
        let lasts = each(|a| extents[a] >> shifts[a]);
        let [wide, deep, high] = lasts.map(|last| last as usize + 1);
        let (starts, page) = ([0, wide, wide + deep], wide + deep + high);

        let mut entries = vec![[0; 2]; page * boxes.len().div_ceil(64)];
        for (number, part) in boxes.iter().enumerate() {
            for a in 0..3 {
                let axis = &mut entries[number / 64 * page + starts[a]..];
                let entry = |pixel: i32| (pixel >> shifts[a]).min(lasts[a]) as usize;
                axis[entry(part.lo[a])][0] |= 1 << (number % 64);
                axis[entry(part.hi[a] - 1)][1] |= 1 << (number % 64);
            }
        }
        for (page, a) in entries.chunks_mut(page).flat_map(|page| split(page, starts)).zip((0..3).cycle()) {
            let last = lasts[a] as usize;
            for entry in 1..=last {
                page[entry][0] |= page[entry - 1][0];
                page[last - entry][1] |= page[last - entry + 1][1];
            }
        }
        Self { shifts, lasts, is_coarse: shifts != [0; 3], outermost, starts, page, entries: entries.into() }
    }

    /// The bits of the boxes on one page that overlap `region`, which must reach past 0 on each axis.
    #[inline(always)]
    pub fn find(&self, page: usize, boxes: &[Aabb], region: &Aabb) -> u64 {
        let entries = &self.entries[page * self.page..];
        let entry = |a: usize, pixel: i32| {
            entries[self.starts[a] + (pixel >> self.shifts[a]).min(self.lasts[a]) as usize]
        };
        let on = |a: usize| entry(a, region.hi[a] - 1)[0] & entry(a, region.lo[a].max(0))[1];
        let within = (0..3).fold(true, |all, a| all & (region.lo[a] < self.outermost[a]));
        let found = if within { on(0) & on(1) & on(2) } else { 0 };
        if self.is_coarse { without_misses(found, boxes, region) } else { found }
    }
}

#[inline(never)]
fn without_misses(found: u64, boxes: &[Aabb], region: &Aabb) -> u64 {
    bits(found).filter(|&number| boxes[number].overlaps(region)).fold(0, |kept, number| kept | 1 << number)
}

fn split(page: &mut [[u64; 2]], starts: [usize; 3]) -> [&mut [[u64; 2]]; 3] {
    let (flat, z) = page.split_at_mut(starts[2]);
    let (x, y) = flat.split_at_mut(starts[1]);
    [x, y, z]
}
