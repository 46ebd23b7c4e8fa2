//! What a search is asked for, and the lattice and pricing that follow from it.

use super::lattice::Lattice;
use super::options::PathOptions;
use crate::error::{Result, fail};
use crate::geom::{Aabb, limits};
use crate::store::{GoalZone, Id, Kind, Pricing, Store};

/// The box round joined maps may have this many cells, most of which may be void.
const JOINED_CELLS: u64 = 1 << 32;

/// Its parts have been checked.
pub(crate) struct Request {
    pub grid: Id,
    /// Of the body that walks.
    pub slot: u32,
    pub zone: GoalZone,
    pub options: PathOptions,
}

impl Request {
    /// The lattice of the corners of the grid's cells, which goes on over the other maps if they are joined.
    pub(super) fn ground(&self, store: &Store) -> Result<(Lattice, Pricing)> {
        let (grid, options) = (store.hot(self.grid.slot()), &self.options);
        let cells = store.grid(grid);
        let mut lattice = Lattice {
            origin: grid.aabb.lo,
            cell: cells.cell_size,
            count: [cells.count[0], cells.count[1]],
            diagonals: options.diagonals,
            gaps: options.straight,
        };
        let table = (!store.navigation.rules.costs.is_empty()).then_some(options.costs);
        let maps = if options.joined { self.maps(store) } else { Vec::new() };
        if maps.len() > limits::JOINED_MAPS {
            fail!(Limit, "joined: there are {} maps, and the limit is {}", maps.len(), limits::JOINED_MAPS);
        }
        if let Some(all) = maps.iter().copied().reduce(|all, map| all.joined(&map)) {
            for a in 0..2 {
                let (first, last) = (lattice.cell_at(a, all.lo[a]), lattice.cell_at(a, all.hi[a] - 1));
                lattice.origin[a] += first * lattice.cell[a];
                lattice.count[a] = last - first + 1;
            }
            let [x, y] = lattice.count;
            // The graph's tiles are whole, however thin the box is.
            if (x as u64).next_multiple_of(32) * (y as u64).next_multiple_of(32) > JOINED_CELLS {
                fail!(
                    Limit,
                    "joined: the maps are spread over {x} by {y} cells, and the limit is {JOINED_CELLS}"
                );
            }
        }
        Ok((lattice, Pricing { table, maps }))
    }

    /// The boxes of the grids in the body's mask. Of a loaded map only the main grid counts.
    fn maps(&self, store: &Store) -> Vec<Aabb> {
        let is_grid = |id: &Id| store.ids.contains(*id) && store.hot(id.slot()).kind == Kind::Grid;
        let lesser = store.maps.values().flat_map(|map| map.bodies.iter().skip(1).copied());
        let mut lesser: Vec<u32> = lesser.filter(is_grid).map(Id::slot).collect();
        lesser.sort_unstable();
        let counts = |id: &Id| {
            let is_heeded = store.hot(self.slot).heeds(store.hot(id.slot()));
            *id == self.grid || (is_heeded && lesser.binary_search(&id.slot()).is_err())
        };
        store.ids.iter().filter(is_grid).filter(counts).map(|id| store.hot(id.slot()).aabb).collect()
    }
}
