//! The skip of a long move through open space, where a body meets nothing at all.

use super::{IDLE_IN_THE_OPEN, has_only, repeats_steps};
use crate::geom::{Aabb, Dir};
use crate::grid::Sweep;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::{Break, Continue};

#[inline(always)]
fn may_skip(body: &Hot) -> bool {
    body.has(Flags::MOVABLE) && has_only(body, IDLE_IN_THE_OPEN)
}

/// How many steps, up to `most`, a body takes before it could meet anything.
pub(in crate::motion) fn open_run(store: &Store, body: &Hot, dir: Dir, most: i32) -> i32 {
    let most = most.min(body.aabb.room(dir));
    match dir.index() {
        _ if most == 0 || !may_skip(body) => 0,
        0 => run_along::<0>(store, body, dir, most),
        1 => run_along::<1>(store, body, dir, most),
        _ => run_along::<2>(store, body, dir, most),
    }
}

#[inline(always)]
fn run_along<const AXIS: usize>(store: &Store, body: &Hot, dir: Dir, most: i32) -> i32 {
    // It starts at the body's back, as leaving a sensor is as eventful as entering one.
    let mut sweep = Sweep::new::<AXIS>(&body.aabb, dir.sign() * most, true);
    sweep.region = body.aabb.swept(dir, most);
    let (length, mut run) = (body.aabb.size(AXIS), most);
    let _ = store.near(&[Shelf::Blockers, Shelf::Zones], &sweep.region, |_, other| {
        let gap = match other.kind {
            Kind::Grid => store.grid(other).empty_ahead::<AXIS>(other.aabb.lo, &sweep),
            _ => sweep.gap::<AXIS>(other.aabb.lo[AXIS], other.aabb.hi[AXIS]),
        };
        run = run.min(gap.max(length) - length);
        Continue(())
    });
    run
}

/// Whether nothing at all is in or next to the box round a whole move, in whatever order its steps come.
pub(in crate::motion) fn is_vacant(store: &Store, slot: u32, pixels: [i32; 3]) -> bool {
    let region = store.envelope(slot).reach(pixels);
    let (round, shelves) = (region.grown(1), [Shelf::Blockers, Shelf::Actors, Shelf::Zones]);
    let is_other = |other: u32, _: &Hot| other != slot && store.host(other) != slot;
    repeats_steps(store.hot(slot))
        && Aabb::SPACE.contains(&region)
        && store.parts(&shelves, &round, is_other, |_| Break(())).is_continue()
}
