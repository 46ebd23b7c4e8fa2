//! What can block one body within the reach of a move, looked up once for all its sweeps.

use super::sweep::{Stop, cell_stop};
use crate::geom::{Aabb, Dir};
use crate::grid::{Patch, Sweep};
use crate::index::Shelf;
use crate::store::{Hot, Kind, Store};
use std::ops::ControlFlow::{Break, Continue};

pub(crate) trait Terrain {
    /// What stops `aabb` short of going `pixels`, within the reach. It ignores the edge of space.
    fn sweep<const AXIS: usize>(&self, aabb: &Aabb, pixels: i32) -> Option<Stop>;
}

/// Nothing but the full cells of one grid, in a world where nothing moves along z.
pub(crate) struct Bare<'a> {
    grid: u32,
    patch: Patch<'a, true>,
}

impl<'a> Bare<'a> {
    /// For a body that is no blocker, if it is plain at a glance that nothing else is within `reach`.
    #[inline(always)]
    pub fn new(store: &'a Store, body: &Hot, reach: &Aabb) -> Option<Self> {
        let (slot, grid) = match *store.index.few_if_all(Shelf::Blockers, reach)? {
            [slot] => (slot, store.hot(slot)),
            ref few => {
                let mut near = few
                    .iter()
                    .map(|&slot| (slot, store.hot(slot)))
                    .filter(|(_, other)| other.aabb.overlaps(reach));
                near.next().filter(|_| near.next().is_none())?
            }
        };
        if grid.kind != Kind::Grid || !body.heeds(grid) {
            return None;
        }
        let patch = Patch::new(store.grid(grid), &grid.aabb, reach).filter(|patch| !patch.has_shapes())?;
        Some(Self { grid: slot, patch })
    }
}

impl Terrain for Bare<'_> {
    #[inline(always)]
    fn sweep<const AXIS: usize>(&self, aabb: &Aabb, pixels: i32) -> Option<Stop> {
        if pixels == 0 {
            return None;
        }
        self.patch
            .sweep::<AXIS>(None, &Sweep::new::<AXIS>(aabb, pixels, true))
            .map(|stop| cell_stop(self.grid, stop))
    }
}

/// Any blockers. Nearly always they are at most one grid and one box, and then a sweep does not ask the index.
pub(crate) struct Surroundings<'a, const FLAT: bool> {
    store: &'a Store,
    slot: u32,
    /// Slots, or 0.
    grid: u32,
    block: u32,
    patch: Option<Patch<'a, FLAT>>,
    /// There is more than the patch and the box.
    crowded: bool,
}

impl<'a, const FLAT: bool> Surroundings<'a, FLAT> {
    #[inline(always)]
    pub fn new(store: &'a Store, slot: u32, reach: &Aabb) -> Self {
        let (body, mut found) = (store.hot(slot), [0; 2]);
        let mut admit = |other_slot: u32, other: &Hot| {
            if other_slot != slot && body.heeds(other) {
                let before = std::mem::replace(&mut found[usize::from(other.kind != Kind::Grid)], other_slot);
                if before != 0 && before != other_slot {
                    return Break(());
                }
            }
            Continue(())
        };
        let search = match store.index.few_if_all(Shelf::Blockers, reach) {
            Some(few) => {
                let mut near = few.iter().filter(|&&other| store.hot(other).aabb.overlaps(reach));
                near.try_for_each(|&other| admit(other, store.hot(other)))
            }
            None => store.near(&[Shelf::Blockers], &{ *reach }, admit),
        };
        let ([grid, block], cells) = (found, store.hot(found[0]));
        let patch = if grid == 0 { None } else { Patch::new(store.grid(cells), &cells.aabb, reach) };
        Self { store, slot, grid, block, patch, crowded: search.is_break() || (grid != 0 && patch.is_none()) }
    }
}

impl<const FLAT: bool> Terrain for Surroundings<'_, FLAT> {
    #[inline(always)]
    fn sweep<const AXIS: usize>(&self, aabb: &Aabb, pixels: i32) -> Option<Stop> {
        if pixels == 0 {
            return None;
        }
        let (store, body) = (self.store, self.store.hot(self.slot));
        let sweep = || Sweep::new::<AXIS>(aabb, pixels, store.heeds_one_ways(body, Dir::along(AXIS, pixels)));
        if self.crowded {
            return store.sweep_all::<AXIS>(self.slot, body.mask, sweep());
        }
        let in_cells =
            self.patch.as_ref().and_then(|patch| patch.sweep::<AXIS>(Some(&store.palette), &sweep()));
        let mut best = in_cells.map(|stop| cell_stop(self.grid, stop));
        if self.block != 0 {
            store.keep_nearest(&mut best, store.sweep_box::<AXIS>(self.block, &sweep()));
        }
        best
    }
}
