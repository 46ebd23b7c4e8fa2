//! Where a body can stand, and where it lands.

use crate::geom::{Aabb, Dir, View};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Hot, Kind, Store};
use std::ops::ControlFlow::{Break, Continue};

/// Whether the body in `slot` would have a floor as `aabb`. A side world is a flat map, with floor everywhere.
pub(super) fn stands(store: &Store, slot: u32, aabb: &Aabb) -> bool {
    store.view == View::Side
        || store.holders(slot, aabb, Dir::NegZ, 0, |_| Break(())).is_break()
        || is_on_stairs(store, slot, aabb)
}

/// For how many pixels up (`sign` 1) or down (-1) from `aabb`, counting that place, a ladder of a top-down world
/// is certain to hold the body in `slot`. It is 0 only if none holds it there.
pub(super) fn ladder_run(store: &Store, slot: u32, aabb: &Aabb, sign: i32) -> i32 {
    let mut run = 0;
    if store.view == View::TopDown && store.palette.has_ladders {
        let _ = store.holders(slot, aabb, Dir::NegZ, 0, |part| {
            if part.role == Role::Ladder {
                // A ladder also holds a body that stands on top of it.
                run = run.max(aabb.clearance(Dir::along(2, sign), &part.aabb) + i32::from(sign > 0));
            }
            Continue(())
        });
    }
    run
}

fn is_on_stairs(store: &Store, slot: u32, aabb: &Aabb) -> bool {
    let body = store.hot(slot);
    let stairs = |_, other: &Hot| {
        if other.kind == Kind::Stairs && body.heeds(other) { Break(()) } else { Continue(()) }
    };
    store.census.stairs > 0 && store.near(&[Shelf::Zones], aabb, stairs).is_break()
}

/// The box in which others meet a body. An actor on stairs is met from both their levels.
pub(crate) fn meeting_box(store: &Store, slot: u32) -> Aabb {
    let (body, mut aabb) = (store.hot(slot), store.hot(slot).aabb);
    if store.census.stairs > 0 && body.kind == Kind::Actor {
        let _ = store.near(&[Shelf::Zones], &body.aabb, |_, stairs| {
            if stairs.kind == Kind::Stairs && body.heeds(stairs) {
                (aabb.lo[2], aabb.hi[2]) =
                    (aabb.lo[2].min(stairs.aabb.lo[2]), aabb.hi[2].max(stairs.aabb.hi[2]));
            }
            Continue(())
        });
    }
    aabb
}

/// Whether nothing keeps the body in `slot` out of `aabb`.
pub(super) fn fits(store: &Store, slot: u32, aabb: &Aabb) -> bool {
    let mut free = true;
    store.occupants(slot, aabb, |_| free = false);
    free
}

/// How far below the body in `slot` its next floor is, if that is at most `most`.
pub(super) fn depth_of_floor(store: &Store, slot: u32, most: i32) -> Option<i32> {
    let body = store.hot(slot);
    if store.view == View::Layered {
        let depth = body.aabb.lo[2] - store.landing(slot, &body.aabb)?;
        return ((1..=most).contains(&depth) && fits(store, slot, &body.aabb.moved([0, 0, -depth])))
            .then_some(depth);
    }
    let (gap, stop) = store.sweep(slot, &body.aabb, body.mask, Dir::NegZ, most + 1);
    let mut depth = stop.map(|_| gap);
    if store.palette.has_ladders {
        let _ = store.holders(slot, &body.aabb.swept(Dir::NegZ, gap), Dir::NegZ, 0, |part| {
            if part.role == Role::Ladder {
                let gap = body.aabb.gap(Dir::NegZ, &part.aabb);
                depth = Some(depth.map_or(gap, |depth| depth.min(gap)));
            }
            Continue(())
        });
    }
    depth.filter(|depth| (1..=most).contains(depth))
}
