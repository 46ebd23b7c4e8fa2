//! The jump of a group: how many steps repeat the last one, in which it went straight ahead.
//!
//! Every rule depends only on which boxes overlap or touch, so the steps repeat until that changes between the
//! group and the rest. A run that is too short costs time but changes no result.

use super::group::Group;
use crate::geom::{Aabb, Dir, each};
use crate::grid::Role;
use crate::index::Shelf;
use crate::probe::Part;
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::{self, Break, Continue};

/// The steps, up to `span`, that repeat the last one of `group`.
pub(super) fn run(store: &Store, group: &Group, dir: Dir, span: i32) -> i32 {
    let mut run = span;
    for &member in &group.members {
        run = run.min(store.envelope(member).room(dir));
        let mut shorten = |mover| shorten(store, group, mover, dir, &mut run);
        if shorten(member).is_break() || store.attached(member).try_for_each(shorten).is_break() {
            break;
        }
    }
    run
}

/// Ends `run` before the body in `slot` lines up with anything outside the group. It breaks once the run is 0.
fn shorten(store: &Store, group: &Group, slot: u32, dir: Dir, run: &mut i32) -> ControlFlow<()> {
    let body = store.hot(slot);
    let shelves: &[Shelf] = match body.kind {
        Kind::Actor if !body.has(Flags::BLOCKER) => &[Shelf::Blockers, Shelf::Zones],
        Kind::Solid if store.census.movable_blockers == 0 => &[Shelf::Actors, Shelf::Zones],
        _ => &[Shelf::Blockers, Shelf::Zones, Shelf::Actors],
    };
    store.near(shelves, &reach(&body.aabb, dir, *run), |other_slot, other| {
        let goes_along =
            group.moves(other_slot) || (other.kind == Kind::Sensor && group.moves(store.host(other_slot)));
        if goes_along || !related(body, other) {
            return Continue(());
        }
        // As a moving grid sees it, the other body comes the opposite way.
        let (aabb, dir, target) = match body.kind {
            Kind::Grid => (&other.aabb, dir.opposite(), slot),
            _ => (&body.aabb, dir, other_slot),
        };
        store.parts_of(target, &reach(aabb, dir, *run), Some(dir.index() % 2), |part| {
            *run = (*run).min(steps_before_lining_up(aabb, dir, &part, store.hot(target).kind));
            if *run == 0 { Break(()) } else { Continue(()) }
        })
    })
}

/// Whether any rule looks at these two bodies together.
fn related(a: &Hot, b: &Hot) -> bool {
    let acts_on = |a: &Hot, b: &Hot| a.blocks(b) || a.sees(b) || (a.kind == Kind::Stairs && b.is_movable());
    acts_on(a, b) || acts_on(b, a)
}

/// Holds every box that `aabb` touches or lines up with, from a step ago to the end of the run.
#[inline]
fn reach(aabb: &Aabb, dir: Dir, run: i32) -> Aabb {
    let (swept, margin) = (aabb.swept(dir, run), each(|a| 1 + i32::from(a == dir.index())));
    Aabb { lo: each(|a| swept.lo[a] - margin[a]), hi: each(|a| swept.hi[a] + margin[a]) }
}

/// A step looks at the places before and after it, so a line spoils the step to it and the step from it.
fn steps_before_lining_up(aabb: &Aabb, dir: Dir, part: &Part, kind: Kind) -> i32 {
    if kind == Kind::Grid && part.role == Role::Solid && part.aabb.overlaps(aabb) {
        // A run of cells hides its inner faces, which a buried body touches.
        return 0;
    }
    let before = |line: i32| if line >= -1 { (line - 1).max(0) } else { i32::MAX };
    let faces = before(aabb.gap(dir, &part.aabb)).min(before(aabb.clearance(dir, &part.aabb)));
    // The far face matters only from inside: it ends a wall that the body is in, and is a rail of stairs.
    let passes_through = (0..3).all(|a| a == dir.index() || aabb.overlaps_on(a, &part.aabb));
    if !passes_through {
        return faces;
    }
    let (fronts, backs) = (part.aabb.front(dir) - aabb.front(dir), part.aabb.back(dir) - aabb.back(dir));
    let midline = (fronts + backs).div_euclid(2);
    let stairs = if kind == Kind::Stairs { before(midline).min(before(midline + 1)) } else { i32::MAX };
    faces.min(before(fronts)).min(stairs)
}
