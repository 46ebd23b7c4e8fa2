//! The jump of a body that goes alone: a whole move in closed form, if no step of it can be eventful.
//!
//! A plain actor pays for one sweep on each axis. Each further test sits behind the flag of the rule that needs
//! it, and only ever gives the move up, to be taken step by step.

use super::company::{has_zones, is_alone};
use super::{Hit, Move};
use crate::geom::{Aabb, Dir, View, each};
use crate::probe::{Bare, Surroundings, Terrain, Touch};
use crate::store::{Flags, Hot, Store};

/// The flags of the rules that can make more of a step than being blocked.
const ASSISTS: u16 = Flags::CLIMBS | Flags::NUDGES | Flags::SETTLES;

/// [`glide`] for the commonest case alone: a plain actor in a flat world, with only one grid near. Most such moves
/// meet nothing, and end here.
#[inline(always)]
pub(super) fn glide_bare(store: &Store, slot: u32, [x, y, _]: [i32; 3], outcome: &mut Move) -> bool {
    let body = store.hot(slot);
    if body.flags & (ASSISTS | Flags::BLOCKER | Flags::MOVABLE) != Flags::MOVABLE
        || store.view == View::TopDown
        || has_zones(store)
    {
        return false;
    }
    let reach = body.aabb.reach([x, y, 0]);
    let Some(grid) = Bare::only_grid(store, body, &reach) else { return false };
    if store.grid(store.hot(grid)).is_clear(&store.hot(grid).aabb, &reach) {
        outcome.moved = [x, y, 0].into();
        return true;
    }
    glide_among_cells(store, slot, grid, x, y, outcome)
}

/// The same code as `glide_in` with all but full cells compiled out, which makes it twice as fast.
#[inline(never)]
fn glide_among_cells(store: &Store, slot: u32, grid: u32, x: i32, y: i32, outcome: &mut Move) -> bool {
    let body = store.hot(slot);
    let Some(terrain) = Bare::new(store, grid, &body.aabb.reach([x, y, 0])) else { return false };
    let mut glider = Glider { store, slot, terrain, aabb: body.aabb, assisted: false, outcome };
    glider.along::<0>(x) && glider.along::<1>(y) && glider.finish(body)
}

/// Writes what a move would come to and returns true, if it is uneventful. A hit is one that no rule could get
/// past. If it returns false, it may have written anything.
#[inline(never)]
pub(super) fn glide(store: &Store, slot: u32, pixels: [i32; 3], outcome: &mut Move) -> bool {
    let body = store.hot(slot);
    let needs_space =
        body.has(Flags::BLOCKER) || has_zones(store) || (body.has(Flags::CLIMBS) && store.has_one_ways());
    if !body.is_movable() || (needs_space && !is_alone(store, slot, pixels)) {
        return false;
    }
    match (store.view, body.has(ASSISTS)) {
        (View::TopDown, false) => glide_in::<false, false>(store, slot, pixels, outcome),
        (View::TopDown, true) => glide_in::<false, true>(store, slot, pixels, outcome),
        (_, false) => glide_in::<true, false>(store, slot, pixels, outcome),
        (_, true) => glide_in::<true, true>(store, slot, pixels, outcome),
    }
}

/// `FLAT` is for the views in which nothing moves along z, and `ASSISTED` for a body with any of [`ASSISTS`].
#[inline(never)]
fn glide_in<const FLAT: bool, const ASSISTED: bool>(
    store: &Store,
    slot: u32,
    [x, y, z]: [i32; 3],
    outcome: &mut Move,
) -> bool {
    let body = store.hot(slot);
    let mut reach = body.aabb.reach([x, y, z]);
    let settles = ASSISTED && body.has(Flags::SETTLES);
    if FLAT {
        reach.hi[1] += i32::from(settles);
    } else {
        reach.lo[2] -= i32::from(settles);
    }
    if !Aabb::SPACE.contains(&reach) {
        return false;
    }
    let terrain = Surroundings::<FLAT>::new(store, slot, &reach);
    let open = terrain.is_open(&body.aabb);
    if FLAT && open {
        outcome.moved = [x, y, 0].into();
        return true;
    }
    let aabb = if open { body.aabb.moved([x, y, 0]) } else { body.aabb };
    let mut glider = Glider { store, slot, terrain, aabb, assisted: ASSISTED, outcome };
    (open || (glider.along::<0>(x) && (FLAT || glider.along::<1>(y))))
        && (!settles || glider.keeps_footing::<FLAT>(&body.aabb))
        && if FLAT { glider.along::<1>(y) } else { glider.along::<2>(z) }
        && glider.finish(body)
}

struct Glider<'a, T> {
    store: &'a Store,
    slot: u32,
    terrain: T,
    /// Where the body has got to.
    aabb: Aabb,
    assisted: bool,
    outcome: &'a mut Move,
}

impl<T: Terrain> Glider<'_, T> {
    /// Goes as far as it can along one axis, or returns false to give the move up.
    #[inline(always)]
    fn along<const AXIS: usize>(&mut self, pixels: i32) -> bool {
        let stop = self.terrain.sweep::<AXIS>(&self.aabb, pixels);
        let gone = if let Some((distance, _)) = stop { distance * pixels.signum() } else { pixels };
        self.aabb.lo[AXIS] += gone;
        self.aabb.hi[AXIS] += gone;
        let Some((_, touch)) = stop else { return true };
        let dir = Dir::along(AXIS, pixels);
        self.outcome.hits[AXIS] = Some(Hit::new(self.store, touch, dir));
        self.is_fixed(touch) && !(self.assisted && self.may_get_past::<AXIS>(dir))
    }

    #[inline(always)]
    fn finish(&mut self, body: &Hot) -> bool {
        self.outcome.moved = each(|a| self.aabb.lo[a] - body.aabb.lo[a]).into();
        true
    }

    #[inline(always)]
    fn is_fixed(&self, touch: Touch) -> bool {
        !self.store.hot(touch.slot).is_movable()
    }

    /// False if the body has no nudge this way, and is still walled in at every height that it could climb to.
    #[inline(always)]
    fn may_get_past<const AXIS: usize>(&self, dir: Dir) -> bool {
        let (body, cold, up) = (self.store.hot(self.slot), self.store.cold(self.slot), self.store.view.up());
        if body.has(Flags::NUDGES) && cold.nudge[dir as usize] > 0 {
            return true;
        }
        if AXIS == 2 || AXIS == up.index() || !body.has(Flags::CLIMBS) {
            return false;
        }
        let at_every_height = self.aabb.clipped(&self.aabb.moved(up.times(cold.climb.into())));
        at_every_height.is_empty()
            || !self
                .terrain
                .sweep::<AXIS>(&at_every_height, dir.sign())
                .is_some_and(|(_, touch)| self.is_fixed(touch))
    }

    /// Whether the body cannot have sunk on its way sideways from `start`: either something lies under the part
    /// of it that never moved off, or nothing lies under any of it.
    #[inline(always)]
    fn keeps_footing<const FLAT: bool>(&self, start: &Aabb) -> bool {
        let always = self.aabb.clipped(start);
        self.aabb == *start
            || (!always.is_empty() && self.has_floor::<FLAT>(&always))
            || !self.has_floor::<FLAT>(&self.aabb.joined(start))
    }

    #[inline(always)]
    fn has_floor<const FLAT: bool>(&self, aabb: &Aabb) -> bool {
        if FLAT { self.terrain.sweep::<1>(aabb, 1) } else { self.terrain.sweep::<2>(aabb, -1) }.is_some()
    }
}
