//! How much memory a store's next bodies, an edit of its cells or a copy of it may ask for.

use super::{Event, Flags, Hot, Kind, Store};
use crate::geom::Aabb;
use crate::grid::Grid;
use crate::index::Shelf;
use crate::memory::growth;
use std::sync::Arc;

impl Store {
    /// The most memory that adding these bodies asks for. For one body it is usually 0.
    pub fn memory_for<'a>(&self, bodies: impl IntoIterator<Item = &'a Hot>) -> usize {
        let (mut count, mut grids, mut by_shelf) = (0, 0, [0; 4]);
        for body in bodies {
            count += 1;
            grids += usize::from(body.kind == Kind::Grid);
            // A new body's flags are not derived yet, so this goes by its kind. A sensor may move its host.
            let shelves: &[Shelf] = match body.kind {
                Kind::Sensor | Kind::Stairs => &[Shelf::Zones, Shelf::Hosts],
                Kind::Actor if !body.has(Flags::BLOCKS) => &[Shelf::Actors],
                _ => &[Shelf::Blockers],
            };
            shelves.iter().for_each(|&shelf| by_shelf[shelf as usize] += 1);
        }
        let lists = growth(&self.hot, count) + growth(&self.cold, count) + growth(&self.dynamic, count);
        let grids = growth(&self.grids, grids) + grids * 2 * size_of::<Grid>();
        lists + grids + self.ids.growth(count) + self.rare.growth(count) + self.index.growth(by_shelf)
    }

    /// The most memory that an edit of a grid's cells takes to copy what it shares with other worlds.
    pub fn memory_to_unshare(&self, slot: u32, cells: &Aabb) -> usize {
        let grid = &self.grids[self.hot(slot).grid as usize].1;
        grid.memory_to_unshare(cells, Arc::strong_count(grid) > 1)
    }

    /// The most memory that a copy asks for. Cells, shapes and maps are shared, and not copied.
    pub fn memory_for_copy(&self) -> usize {
        // Its id, its place among the sleepers, the grids and the like.
        const SMALL_LISTS: usize = 64;
        let bodies = size_of_val(self.hot.as_slice()) + size_of_val(self.cold.as_slice());
        let events = self.events.waiting.len() * size_of::<Event>();
        bodies + self.hot.len() * SMALL_LISTS + events + self.rare.bytes() + self.index.bytes()
    }

    /// Whether a copy of `source` fits in the memory that this store's bodies have.
    pub fn can_hold(&self, source: &Self) -> bool {
        self.hot.capacity() >= source.hot.len()
    }
}
