//! What has been worked out for each value or tile of a layer.

use crate::Result;
use crate::map::budget::Budget;
use crate::map::model::Gid;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

const RECENT_BITS: u32 = 8;

/// A small table in front of a tree. A file can be made to miss the table, so each search of the tree is paid for.
pub(super) struct Memo<T> {
    items: Vec<T>,
    /// Indices into `items`.
    places: BTreeMap<Gid, usize>,
    recent: [Option<(Gid, usize)>; 1 << RECENT_BITS],
}

impl<T> Memo<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), places: BTreeMap::new(), recent: [None; 1 << RECENT_BITS] }
    }

    /// In the order in which they were made.
    pub fn into_items(self) -> Vec<T> {
        self.items
    }

    #[inline]
    pub fn get_or_make(
        &mut self,
        gid: Gid,
        budget: &Budget,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<&mut T> {
        let recent = &mut self.recent[(gid.0.wrapping_mul(0x9E37_79B9) >> (32 - RECENT_BITS)) as usize];
        if let Some((_, index)) = recent.filter(|&(known, _)| known == gid) {
            return Ok(&mut self.items[index]);
        }
        budget.work(3 * (self.items.len() + 2).ilog2() as usize)?;
        let index = match self.places.entry(gid) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                self.items.push(make()?);
                *new.insert(self.items.len() - 1)
            }
        };
        *recent = Some((gid, index));
        Ok(&mut self.items[index])
    }
}
