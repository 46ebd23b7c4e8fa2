//! The side table of what few bodies have, so that the others do not pay for it in memory.

use super::body::RarePlace;
use super::setting::ROWS;
use super::{Cold, Hot, Kind, Rare};
use crate::memory::{clone_in_place, growth};
use std::sync::LazyLock;

impl Rare {
    /// With every setting at its default, which for these is the same for all kinds.
    pub fn usual() -> &'static Self {
        static USUAL: LazyLock<Rare> = LazyLock::new(|| {
            let mut rare = Rare::default();
            for row in ROWS {
                (row.set)(&mut Hot::default(), &mut Cold::default(), &mut rare, row.default_for(Kind::Actor));
            }
            rare
        });
        &USUAL
    }
}

#[derive(Debug)]
pub(super) struct RareTable {
    entries: Vec<Rare>,
    free: Vec<u32>,
}
clone_in_place!(RareTable { entries, free });

impl Default for RareTable {
    fn default() -> Self {
        Self { entries: vec![*Rare::usual()], free: Vec::new() }
    }
}

impl RareTable {
    pub fn growth(&self, more: usize) -> usize {
        growth(&self.entries, more)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.entries.as_slice()) + size_of_val(self.free.as_slice())
    }

    #[inline(always)]
    pub fn get(&self, place: RarePlace) -> &Rare {
        &self.entries[place.0 as usize]
    }

    /// Changes an entry, and makes one first if the change needs it.
    #[inline]
    pub fn change<T>(&mut self, place: &mut RarePlace, change: impl FnOnce(&mut Rare) -> T) -> T {
        if place.0 != 0 {
            return change(&mut self.entries[place.0 as usize]);
        }
        let mut rare = self.entries[0];
        let result = change(&mut rare);
        if rare != self.entries[0] {
            place.0 = self.free.pop().unwrap_or(self.entries.len() as u32);
            crate::memory::reach(&mut self.entries, place.0 as usize);
            self.entries[place.0 as usize] = rare;
        }
        result
    }

    pub fn release(&mut self, place: RarePlace) {
        self.free.extend(Some(place.0).filter(|&place| place != 0));
    }
}
