//! The skip of a short move among things that can only stop it: one sweep on each axis.

use super::{ONLY_STOPPED, has_only};
use crate::geom::{Aabb, Dir, View, each};
use crate::motion::outcome::{Hit, Move};
use crate::probe::{Bare, Surroundings, Terrain};
use crate::store::{Flags, Hot, Store};

/// Whether a body is one that [`sweep_flat`] and [`sweep_short`] may be asked about.
#[inline(always)]
pub(in crate::motion) fn may_sweep(body: &Hot) -> bool {
    body.has(Flags::MOVABLE) && has_only(body, ONLY_STOPPED)
}

/// [`sweep_short`] for the commonest case: a flat world, with only the plain cells of one grid near. Most such moves
/// meet nothing, and end here.
#[inline(always)]
pub(in crate::motion) fn sweep_flat(
    store: &Store,
    slot: u32,
    [x, y, _]: [i32; 3],
    outcome: &mut Move,
) -> bool {
    let Some((grid, is_clear)) = glance(store, slot, x, y) else { return false };
    if is_clear {
        outcome.moved = [x, y, 0].into();
        return true;
    }
    sweep_cells(store, slot, grid, x, y, outcome)
}

/// True only if such a move meets nothing, in whatever order its steps come.
#[inline(always)]
pub(in crate::motion) fn is_clear_flat(store: &Store, slot: u32, [x, y, _]: [i32; 3]) -> bool {
    matches!(glance(store, slot, x, y), Some((_, true)))
}

/// The grid that is all there is near a move in a flat world, and whether the box round the move is clear of its cells.
#[inline(always)]
fn glance(store: &Store, slot: u32, x: i32, y: i32) -> Option<(u32, bool)> {
    let body = store.hot(slot);
    let reach = body.aabb.reach([x, y, 0]);
    if store.view == View::TopDown || !store.has_no_zone_in(&reach) {
        return None;
    }
    let grid = Bare::only_grid(store, body, &reach)?;
    Some((grid, store.grid(store.hot(grid)).is_clear(&reach.relative_to(store.hot(grid).aabb.lo))))
}

/// The same code as `sweep_in` with all but full cells compiled out, which makes it twice as fast.
#[inline(never)]
fn sweep_cells(store: &Store, slot: u32, grid: u32, x: i32, y: i32, outcome: &mut Move) -> bool {
    let body = store.hot(slot);
    let Some(terrain) = Bare::new(store, grid, &body.aabb.reach([x, y, 0])) else { return false };
    let mut sweeper = Sweeper { store, terrain, aabb: body.aabb, outcome };
    sweeper.along::<0>(x);
    sweeper.along::<1>(y);
    sweeper.finish(body);
    true
}

/// Writes what a move comes to and returns true, if all that it meets is fixed and senses nothing.
#[inline(always)]
pub(in crate::motion) fn sweep_short(store: &Store, slot: u32, pixels: [i32; 3], outcome: &mut Move) -> bool {
    match store.view {
        View::TopDown => sweep_in::<false>(store, slot, pixels, outcome),
        _ => sweep_in::<true>(store, slot, pixels, outcome),
    }
}

/// `FLAT` is for the views in which nothing moves along z.
#[inline(never)]
fn sweep_in<const FLAT: bool>(store: &Store, slot: u32, [x, y, z]: [i32; 3], outcome: &mut Move) -> bool {
    let body = store.hot(slot);
    let reach = body.aabb.reach([x, y, z]);
    if !reach.is_within_space::<3>() || !store.has_no_zone_in(&reach) {
        return false;
    }
    let Some(terrain) = Surroundings::<FLAT>::new(store, body, &reach) else { return false };
    let open = terrain.is_open(&body.aabb);
    let aabb = if open { body.aabb.moved([x, y, 0]) } else { body.aabb };
    let mut sweeper = Sweeper { store, terrain, aabb, outcome };
    if !open {
        sweeper.along::<0>(x);
        sweeper.along::<1>(y);
    }
    if !FLAT {
        sweeper.along::<2>(z);
    }
    sweeper.finish(body);
    true
}

struct Sweeper<'a, T> {
    store: &'a Store,
    terrain: T,
    /// Where the body has got to.
    aabb: Aabb,
    outcome: &'a mut Move,
}

impl<T: Terrain> Sweeper<'_, T> {
    /// Goes as far as it can along one axis.
    #[inline(always)]
    fn along<const AXIS: usize>(&mut self, pixels: i32) {
        let stop = self.terrain.sweep::<AXIS>(&self.aabb, pixels);
        let gone = if let Some((distance, _)) = stop { distance * pixels.signum() } else { pixels };
        self.aabb.lo[AXIS] += gone;
        self.aabb.hi[AXIS] += gone;
        if let Some((_, touch)) = stop {
            self.outcome.hits[AXIS] = Some(Hit::new(self.store, touch, Dir::along(AXIS, pixels)));
        }
    }

    #[inline(always)]
    fn finish(&mut self, body: &Hot) {
        self.outcome.moved = each(|a| self.aabb.lo[a] - body.aabb.lo[a]).into();
    }
}
