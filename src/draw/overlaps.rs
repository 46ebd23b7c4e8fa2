//! Finding the pairs of rectangles that overlap, in time that grows with their number.
//!
//! The screen is swept from top to bottom in strips about as tall as a typical rectangle, and each strip from
//! left to right. A huge rectangle is carried from strip to strip, and costs only the pairs that it is in.

use super::Area;
use crate::error::{Result, fail};

/// The most pairs that one search compares.
const MOST_COMPARED: usize = 1 << 28;

#[derive(Clone, Copy, Debug)]
struct Entry {
    area: Area,
    index: u32,
}

/// Memory that is reused from one search to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Overlaps {
    heights: Vec<u32>,
    /// What starts in the present strip, and what reaches into it from above. Both are sorted by left edge.
    fresh: Vec<Entry>,
    carried: Vec<Entry>,
    merged: Vec<Entry>,
}

impl Overlaps {
    /// Visits each overlapping pair of indices once. `areas` is sorted by top edge.
    pub fn find(&mut self, areas: &[Area], mut visit: impl FnMut(u32, u32) -> Result<()>) -> Result<()> {
        debug_assert!(areas.is_sorted_by_key(|area| area.lo[1]));
        for list in [&mut self.fresh, &mut self.carried, &mut self.merged] {
            super::make_room(list, areas.len())?;
        }
        let height = self.typical_height(areas);
        let (mut start, mut compared) = (0, 0);
        let mut compare = |entry: &Entry, others: &[Entry]| {
            for other in others.iter().take_while(|other| other.area.lo[0] < entry.area.hi[0]) {
                compared += 1;
                if (other.area.lo[1] < entry.area.hi[1]) & (entry.area.lo[1] < other.area.hi[1]) {
                    visit(entry.index, other.index)?;
                }
            }
            if compared > MOST_COMPARED {
                fail!(Limit, "sprites: more than the limit of {MOST_COMPARED} pairs lie close together");
            }
            Ok(())
        };
        while start < areas.len() {
            let top = areas[start].lo[1];
            self.carry_to(top);
            let within = areas[start..].iter().take_while(|area| area.lo[1].abs_diff(top) <= height).count();
            // Each strip takes enough new rectangles to pay for going through those that it carries.
            let end = (start + within.max(self.carried.len() / 8)).min(areas.len());
            let entries = (start..end).map(|index| Entry { area: areas[index], index: index as u32 });
            self.fresh.extend(entries.filter(|entry| !entry.area.is_empty()));
            self.fresh.sort_unstable_by_key(|entry| entry.area.lo[0]);
            self.sweep_strip(&mut compare)?;
            start = end;
        }
        Ok(())
    }

    /// The median height of a sample.
    fn typical_height(&mut self, areas: &[Area]) -> u32 {
        let sample = areas.iter().step_by(areas.len() / 64 + 1);
        self.heights.clear();
        self.heights.extend(sample.map(|area| area.hi[1].abs_diff(area.lo[1])));
        self.heights.sort_unstable();
        self.heights.get(self.heights.len() / 2).copied().unwrap_or(0)
    }

    /// Starts a strip with those of the last one that reach below `top`.
    fn carry_to(&mut self, top: i32) {
        self.fresh.clear();
        self.carried.clear();
        self.carried.extend(self.merged.drain(..).filter(|entry| entry.area.hi[1] > top));
    }

    /// Compares each entry with those that start to its right. Two carried ones have already met.
    fn sweep_strip(&mut self, compare: &mut impl FnMut(&Entry, &[Entry]) -> Result<()>) -> Result<()> {
        let (mut fresh, mut carried) = (&self.fresh[..], &self.carried[..]);
        while let Some((entry, later)) = fresh.split_first() {
            match carried.split_first() {
                Some((old, later)) if old.area.lo[0] < entry.area.lo[0] => {
                    compare(old, fresh)?;
                    self.merged.push(*old);
                    carried = later;
                }
                _ => {
                    compare(entry, later)?;
                    compare(entry, carried)?;
                    self.merged.push(*entry);
                    fresh = later;
                }
            }
        }
        self.merged.extend(carried);
        Ok(())
    }
}
