//! Whether a move has anything within reach but plain blockers.

use crate::geom::{Aabb, each};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Flags, Kind, Store};
use std::ops::ControlFlow::{Break, Continue};

#[inline(always)]
pub(super) fn has_zones(store: &Store) -> bool {
    store.has_sensors() || store.census.stairs > 0
}

/// Whether an actor or pushable has, within reach of a move, no body to push or carry, no edge of a sensor, no
/// stairs, no ladder and no one-way to climb.
#[inline(never)]
pub(super) fn is_alone(store: &Store, slot: u32, pixels: [i32; 3]) -> bool {
    let body = store.hot(slot);
    let is_empty = |shelves: &[Shelf], region: &Aabb, matters: &dyn Fn(u32) -> bool| {
        store
            .near(
                shelves,
                region,
                |other, _| if other != slot && matters(other) { Break(()) } else { Continue(()) },
            )
            .is_continue()
    };
    let region = body.aabb.reach(pixels);
    if body.has(Flags::BLOCKER)
        && !is_empty(store.movable_shelves(), &region.grown(1), &|other| body.blocks(store.hot(other)))
    {
        return false;
    }
    for sensor in store.attached(slot).map(|sensor| store.hot(sensor)) {
        let (region, shelves) = (sensor.aabb.reach(pixels), [Shelf::Actors, Shelf::Blockers]);
        if !Aabb::SPACE.contains(&region)
            || !is_empty(&shelves, &region, &|other| sensor.sees(store.hot(other)))
        {
            return false;
        }
    }
    let climbs = body.has(Flags::CLIMBS) && store.has_one_ways();
    if !climbs && !has_zones(store) {
        return true;
    }
    // The part of the body that never moves off. A sensor that overlaps it holds the body throughout.
    let (core, ledge) = (body.aabb.clipped(&body.aabb.moved(pixels)), Role::OneWay(store.view.up()));
    let shelves = [Shelf::Zones, Shelf::Blockers];
    let with_floor = region.swept(store.view.down(), i32::from(store.palette.has_ladders));
    is_empty(&shelves[..1 + usize::from(climbs || store.palette.has_sensors)], &with_floor, &|other| {
        let kind = store.hot(other).kind;
        let eventful = store.parts_of(other, &with_floor, None, |part| match part.role {
            Role::Sensor if kind == Kind::Sensor && store.host(other) == slot => Continue(()),
            Role::Sensor if !core.is_empty() && part.aabb.overlaps(&core) => Continue(()),
            Role::Sensor | Role::Ladder => Break(()),
            role if kind == Kind::Stairs
                || (climbs && role == ledge && is_beside(store, &body.aabb, pixels, &part.aabb)) =>
            {
                Break(())
            }
            _ => Continue(()),
        });
        eventful.is_break()
    })
}

/// Whether the sideways part of a move, which comes first, could run into `other`.
fn is_beside(store: &Store, aabb: &Aabb, pixels: [i32; 3], other: &Aabb) -> bool {
    let sideways = each(|a| if a == store.view.down().index() { 0 } else { pixels[a] });
    sideways != [0; 3] && aabb.reach(sideways).overlaps(other)
}
