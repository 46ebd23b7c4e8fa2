//! What can stop a body that is no blocker, within the reach of a short move, looked up once for all its sweeps.

use super::sweep::{Stop, cell_stop};
use crate::geom::{Aabb, Dir, View};
use crate::grid::{Patch, Role, Sweep};
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind, Store};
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
    /// For a body that is no blocker, the slot of the grid that is all that blocks it within `reach`.
    #[inline(always)]
    pub fn only_grid(store: &Store, body: &Hot, reach: &Aabb) -> Option<u32> {
        let slot = match store.index.few(Shelf::Blockers) {
            &[slot] if store.view == View::Side && store.index.hashes_no_blocker_in(reach) => slot,
            _ => only_blocker(store, *reach),
        };
        (store.hot(slot).kind == Kind::Grid && body.heeds(store.hot(slot))).then_some(slot)
    }

    /// `grid` is what [`Bare::only_grid`] gave.
    #[inline(always)]
    pub fn new(store: &'a Store, grid: u32, reach: &Aabb) -> Option<Self> {
        let patch = Patch::new(store.grid(store.hot(grid)), &store.hot(grid).aabb, reach)?;
        (!patch.has_shapes()).then_some(Self { grid, patch })
    }
}

/// A long move sweeps one axis once, so a search beforehand would only double its work.
#[inline(always)]
fn is_worth_searching(reach: &Aabb) -> bool {
    reach.size(0).max(reach.size(1)).max(reach.size(2)) <= 256
}

/// The slot of the one blocker that overlaps a small `region`, or else 0.
#[inline(never)]
fn only_blocker(store: &Store, region: Aabb) -> u32 {
    if !is_worth_searching(&region) {
        return 0;
    }
    let mut only = 0;
    let search = store.index.visit(
        Shelf::Blockers,
        &region,
        #[inline(always)]
        |slot| {
            if store.hot(slot).aabb.overlaps(&region)
                && ![0, slot].contains(&std::mem::replace(&mut only, slot))
            {
                return Break(());
            }
            Continue(())
        },
    );
    if search.is_break() { 0 } else { only }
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

/// At most one grid and one solid, which do nothing but stop a body.
pub(crate) struct Surroundings<'a, const FLAT: bool> {
    store: &'a Store,
    body: &'a Hot,
    /// Slots, or 0.
    grid: u32,
    solid: u32,
    patch: Option<Patch<'a, FLAT>>,
}

impl<'a, const FLAT: bool> Surroundings<'a, FLAT> {
    #[inline(always)]
    pub fn new(store: &'a Store, body: &'a Hot, reach: &Aabb) -> Option<Self> {
        // A one-way may be part of a slope that the body is inside, unless it is a floor of a layered world.
        let does_more = |role: Role| role != Role::Solid && (store.view != View::Layered || role.senses());
        let mut found = [0; 2];
        let mut admit = |slot: u32, other: &Hot| {
            let before = std::mem::replace(&mut found[usize::from(other.kind != Kind::Grid)], slot);
            if (before == 0 || before == slot)
                && !other.is_movable()
                && !does_more(other.role())
                && body.heeds(other)
            {
                Continue(())
            } else {
                Break(())
            }
        };
        if store.index.hashes_no_blocker_in(reach) {
            for &slot in store.index.few(Shelf::Blockers) {
                if store.hot(slot).aabb.overlaps(reach) {
                    admit(slot, store.hot(slot)).continue_value()?;
                }
            }
        } else {
            store.near(&[Shelf::Blockers], &{ *reach }, admit).continue_value()?;
        }
        let ([grid, solid], cells) = (found, store.hot(found[0]));
        let patch = match grid {
            0 => None,
            _ => Some(
                Patch::new(store.grid(cells), &cells.aabb, reach)
                    .filter(|patch| !patch.has_role(&store.palette, does_more))?,
            ),
        };
        Some(Self { store, body, grid, solid, patch })
    }

    /// True only if nothing can stop `aabb` along x and y, within the reach.
    #[inline(always)]
    pub fn is_open(&self, aabb: &Aabb) -> bool {
        (self.solid == 0 || !self.store.hot(self.solid).aabb.overlaps_on(2, aabb))
            && self.patch.as_ref().is_none_or(|patch| patch.is_open(aabb))
    }
}

impl<const FLAT: bool> Terrain for Surroundings<'_, FLAT> {
    #[inline(always)]
    fn sweep<const AXIS: usize>(&self, aabb: &Aabb, pixels: i32) -> Option<Stop> {
        if pixels == 0 {
            return None;
        }
        let store = self.store;
        let one_ways = store.heeds_one_ways(self.body, Dir::along(AXIS, pixels));
        let (sweep, mut best) = (Sweep::new::<AXIS>(aabb, pixels, one_ways), None);
        if let Some(patch) = &self.patch
            && let Some(stop) = patch.sweep::<AXIS>(Some(&store.palette), &sweep)
        {
            best = Some(cell_stop(self.grid, stop));
        }
        if self.solid != 0 {
            store.keep_nearest(&mut best, store.sweep_box::<AXIS>(self.solid, &sweep));
        }
        best
    }
}

impl Store {
    /// True only if no sensor or stairs overlaps `region`. It takes one glance.
    #[inline(always)]
    pub fn has_no_zone_in(&self, region: &Aabb) -> bool {
        self.census.sensors | self.census.stairs == 0 || self.glance_finds_no_zone(region)
    }

    #[inline(always)]
    fn glance_finds_no_zone(&self, region: &Aabb) -> bool {
        let has_none = |shelf: Shelf, region: &Aabb| {
            self.index.few(shelf).iter().all(|&slot| !self.hot(slot).aabb.overlaps(region))
                && self.index.hashes_none_in(shelf, region)
        };
        if self.census.worn == 0 {
            return has_none(Shelf::Zones, region);
        }
        let (census, round) = (&self.census, region.grown(self.census.overhang));
        let is_host = |&slot: &u32| self.hot(slot).has(Flags::HOSTS) && self.hot(slot).aabb.overlaps(&round);
        has_none(Shelf::Zones, region)
            && has_none(Shelf::Hosts, &round)
            && (census.worn_by_blockers == 0
                || (self.index.hashes_no_blocker_in(&round)
                    && !self.index.few(Shelf::Blockers).iter().any(is_host)))
    }
}
