//! The spatial index. It is derived from the bodies and never saved, and no result depends on its state.
//!
//! A body is filed in the few hashed cells that it overlaps, and again only once it leaves them. Cell sizes
//! come in classes, chosen per axis, so a solid 100,000 px wide takes no more cells than a small one.

mod class;
mod occupancy;
mod shortlist;
mod table;

use crate::geom::Aabb;
use crate::memory::{clone_in_place, growth, reach};
pub(crate) use shortlist::Shortlist;
use std::ops::ControlFlow;
use table::{Filing, Table};

#[cfg(test)]
thread_local! {
    /// The cells and bodies that this thread has looked at, so that tests can measure work without a clock.
    pub(crate) static LOOKS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

#[inline(always)]
fn count_look() {
    #[cfg(test)]
    LOOKS.set(LOOKS.get() + 1);
}

/// Bodies are shelved apart by who looks for them, so a plain actor never looks at another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shelf {
    /// Solids, grids, pushables, and actors that block.
    #[default]
    Blockers,
    /// The other actors. `Store::near` takes in the hosts with them.
    Actors,
    /// Those of them that have sensors attached.
    Hosts,
    /// Sensors and stairs.
    Zones,
}

#[derive(Debug)]
pub(crate) struct Index {
    tables: [Table; 4],
    /// By slot.
    filings: Vec<Filing>,
}
clone_in_place!(Index { tables, filings });

impl Default for Index {
    fn default() -> Self {
        Self {
            tables: [Shelf::Blockers, Shelf::Actors, Shelf::Hosts, Shelf::Zones].map(Table::new),
            filings: Vec::new(),
        }
    }
}

impl Index {
    /// The most memory that so many more bodies on each shelf ask for.
    pub fn growth(&self, by_shelf: [usize; 4]) -> usize {
        let tables = self.tables.iter().zip(by_shelf).map(|(table, bodies)| table.growth(bodies));
        growth(&self.filings, by_shelf.iter().sum()) + tables.sum::<usize>()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.filings.as_slice()) + self.tables.iter().map(Table::bytes).sum::<usize>()
    }

    pub fn insert(&mut self, slot: u32, shelf: Shelf, aabb: &Aabb) {
        reach(&mut self.filings, slot as usize);
        self.filings[slot as usize].shelf = shelf;
        self.tables[shelf as usize].insert(&mut self.filings, slot, aabb);
    }

    pub fn remove(&mut self, slot: u32) {
        let filing = &self.filings[slot as usize];
        self.tables[filing.shelf as usize].remove(filing, slot);
    }

    /// Follows a body that moved and kept its size.
    #[inline(always)]
    pub fn moved(&mut self, slot: u32, aabb: &Aabb) {
        if !self.filings[slot as usize].room.contains(aabb) {
            self.refile(slot, aabb);
        }
    }

    #[inline(never)]
    fn refile(&mut self, slot: u32, aabb: &Aabb) {
        let filing = &mut self.filings[slot as usize];
        self.tables[filing.shelf as usize].refile(filing, slot, aabb);
        let table = &mut self.tables[filing.shelf as usize];
        table.keep_chains_short(&mut self.filings);
    }

    /// The few large bodies of a shelf, such as grids and the ground, which are not hashed.
    #[inline(always)]
    pub fn few(&self, shelf: Shelf) -> &[u32] {
        self.tables[shelf as usize].few()
    }

    #[inline(always)]
    pub fn is_empty(&self, shelf: Shelf) -> bool {
        self.tables[shelf as usize].is_empty()
    }

    /// True only if no blocker but the few overlaps `region`. It takes one glance.
    #[inline(always)]
    pub fn hashes_no_blocker_in(&self, region: &Aabb) -> bool {
        self.tables[Shelf::Blockers as usize].is_unoccupied(region)
    }

    /// The same for any shelf, though it says so less often.
    #[inline(always)]
    pub fn hashes_none_in(&self, shelf: Shelf, region: &Aabb) -> bool {
        self.tables[shelf as usize].has_empty_buckets(region)
    }

    /// Panics unless exactly these bodies are filed, each where a search will find it.
    #[cfg(test)]
    pub fn validate(&self, bodies: impl Iterator<Item = (u32, Shelf, Aabb)>) {
        let mut shelved: [Vec<u32>; 4] = Default::default();
        for (slot, shelf, aabb) in bodies {
            let filing = &self.filings[slot as usize];
            assert!(
                filing.shelf == shelf && filing.room.contains(&aabb),
                "slot {slot} is filed as {filing:?}"
            );
            shelved[shelf as usize].push(slot);
        }
        self.tables.iter().zip(shelved).for_each(|(table, slots)| table.validate(&self.filings, &slots));
    }

    /// Offers a list the slots that [`Index::visit`] would visit, but for the few.
    #[inline(always)]
    pub fn shortlist_hashed(
        &self,
        shelf: Shelf,
        region: &Aabb,
        list: &mut Shortlist,
        wanted: impl Fn(u32) -> bool + Copy,
    ) {
        self.tables[shelf as usize].shortlist(region, list, wanted);
    }

    /// Visits every slot on a shelf that overlaps `region`, in no order. It may visit a slot more than once, and
    /// slots that do not overlap.
    #[inline(always)]
    pub fn visit(
        &self,
        shelf: Shelf,
        region: &Aabb,
        visit: impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.tables[shelf as usize].visit(region, visit)
    }
}
