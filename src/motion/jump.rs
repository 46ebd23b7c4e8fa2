//! How many steps are certainly uneventful. A bound that is too short costs time but changes no result.

use super::group::Group;
use crate::geom::{Aabb, Dir, each};
use crate::grid::Role;
use crate::index::Shelf;
use crate::probe::{Part, Touch};
use crate::store::{Flags, Hot, Kind, Store};
use std::iter::once;
use std::ops::ControlFlow::{self, Break, Continue};

const EVERY_SHELF: &[Shelf] = &[Shelf::Blockers, Shelf::Zones, Shelf::Actors];

pub(super) struct Jump {
    /// Steps in which the bodies only go straight ahead.
    pub run: i32,
    /// What blocks the step after those, if no rule could get past it.
    pub stop: Option<Touch>,
}

/// The jump, up to `span`, of a body that is taken to push and carry nothing. A plain actor pays for one sweep.
#[inline(always)]
pub(super) fn alone(store: &Store, slot: u32, dir: Dir, span: i32) -> Jump {
    let body = store.hot(slot);
    let (run, stop) = if body.is_movable() {
        store.sweep(slot, &body.aabb, body.mask, dir, span)
    } else {
        (span.min(body.aabb.room(dir)), None)
    };
    let stop = stop.filter(|touch| !store.hot(touch.slot).is_movable());
    let special = Flags::BLOCKER | Flags::CLIMBS | Flags::NUDGES | Flags::SETTLES;
    if !(body.has(special) | store.has_sensors() | (store.census.stairs > 0)) {
        return Jump { run, stop };
    }
    let steps = run + i32::from(stop.is_some());
    let quiet = quiet_run(store, slot, dir, steps);
    Jump { run: run.min(quiet), stop: stop.filter(|_| quiet == steps && !may_get_past(store, slot, dir)) }
}

fn is_sideways(store: &Store, dir: Dir) -> bool {
    dir.index() != store.view.down().index()
}

fn may_get_past(store: &Store, slot: u32, dir: Dir) -> bool {
    let body = store.hot(slot);
    (body.has(Flags::CLIMBS) && is_sideways(store, dir))
        || (body.has(Flags::NUDGES) && store.cold(slot).nudge[dir as usize] > 0)
}

/// The steps, up to `span`, before a lone body may meet company, lose its support, or reach a sensor's edge,
/// a line of stairs or a one-way to climb.
#[inline(never)]
fn quiet_run(store: &Store, slot: u32, dir: Dir, span: i32) -> i32 {
    let body = store.hot(slot);
    if span == 0
        || (body.has(Flags::BLOCKER) && has_company(store, slot, &body.aabb.swept(dir, span).grown(1)))
    {
        return 0;
    }
    let mut run = span.min(store.envelope(slot).room(dir));
    if body.has(Flags::SETTLES) && is_sideways(store, dir) {
        run = supported_run(store, slot, dir, run);
    }
    let ledge = Some(Role::OneWay(store.view.up()))
        .filter(|_| body.has(Flags::CLIMBS) && is_sideways(store, dir) && store.has_one_ways());
    if store.has_sensors() || store.census.stairs > 0 || ledge.is_some() {
        let lines = Lines { store, dir, margin: 0 };
        for mover in once(slot).chain(store.attached(slot)) {
            let senses = store.hot(mover).kind == Kind::Sensor;
            let matters = |part: &Part| {
                let kind = store.hot(part.touch.slot).kind;
                senses || part.role.senses() || kind == Kind::Stairs || Some(part.role) == ledge
            };
            let _ =
                lines.bound(mover, &mut run, None, |other| moves_with(store, other, |s| s == slot), matters);
        }
    }
    run
}

fn has_company(store: &Store, slot: u32, region: &Aabb) -> bool {
    let body = store.hot(slot);
    let company = |other_slot, other: &Hot| other_slot != slot && (body.blocks(other) || body.sees(other));
    store
        .near(
            store.movable_shelves(),
            region,
            |s, other| if company(s, other) { Break(()) } else { Continue(()) },
        )
        .is_break()
}

/// The steps, up to `span`, in none of which the body goes from supported to unsupported.
fn supported_run(store: &Store, slot: u32, dir: Dir, span: i32) -> i32 {
    let aabb = &store.hot(slot).aabb;
    // How long the best present support lasts, and when the first one further on may be lost.
    let (mut present, mut coming) = (None, span);
    let _ = store.holders(slot, &aabb.swept(dir, span), store.view.down(), dir.index(), |part| {
        let lasts = aabb.clearance(dir, &part.aabb) - 1;
        if aabb.gap(dir, &part.aabb) < 0 {
            present = present.max(Some(lasts));
        } else {
            coming = coming.min(lasts);
        }
        if present >= Some(span) { Break(()) } else { Continue(()) }
    });
    present.unwrap_or(coming).min(span)
}

/// The steps, up to `span`, that repeat the last one, in which `group` went straight ahead. Every rule depends
/// only on which boxes overlap or touch, so they repeat until that changes between the group and the rest.
pub(super) fn together(store: &Store, group: &Group, dir: Dir, span: i32) -> i32 {
    let lines = Lines { store, dir, margin: 1 };
    let runs = Some(dir.index() % 2);
    let mut run = span;
    let _ = group.members.iter().try_for_each(|&member| {
        run = run.min(store.envelope(member).room(dir));
        once(member).chain(store.attached(member)).try_for_each(|mover| {
            lines.bound(mover, &mut run, runs, |other| moves_with(store, other, |s| group.moves(s)), |_| true)
        })
    });
    run
}

fn moves_with(store: &Store, slot: u32, moves: impl Fn(u32) -> bool) -> bool {
    moves(slot) || (store.hot(slot).kind == Kind::Sensor && moves(store.host(slot)))
}

/// Whether any rule looks at these two bodies together.
fn related(a: &Hot, b: &Hot) -> bool {
    let acts_on = |a: &Hot, b: &Hot| a.blocks(b) || a.sees(b) || (a.kind == Kind::Stairs && b.is_movable());
    acts_on(a, b) || acts_on(b, a)
}

/// Finds where a moving box lines up with the faces of others.
struct Lines<'a> {
    store: &'a Store,
    dir: Dir,
    /// 1 to count boxes that only touch the mover's sides, or else 0.
    margin: i32,
}

impl Lines<'_> {
    /// Shortens `run` to end before the body in `slot` lines up with a part that `matters`, of a body that is
    /// not `moving`. It breaks once the run is 0.
    #[inline]
    fn bound(
        &self,
        slot: u32,
        run: &mut i32,
        runs: Option<usize>,
        moving: impl Fn(u32) -> bool,
        matters: impl Fn(&Part) -> bool,
    ) -> ControlFlow<()> {
        let (store, body) = (self.store, self.store.hot(slot));
        let shelves =
            &EVERY_SHELF[..if body.kind == Kind::Actor && !body.has(Flags::BLOCKER) { 2 } else { 3 }];
        store.near(shelves, &self.reach(&body.aabb, self.dir, *run), |other_slot, other| {
            if moving(other_slot) || !related(body, other) {
                return Continue(());
            }
            // As a moving grid sees it, the other body comes the opposite way.
            let (aabb, dir, target) = match body.kind {
                Kind::Grid => (&other.aabb, self.dir.opposite(), slot),
                _ => (&body.aabb, self.dir, other_slot),
            };
            store.parts_of(target, &self.reach(aabb, dir, *run), runs, |part| {
                if matters(&part) {
                    *run = (*run).min(steps_before_lining_up(aabb, dir, &part, store.hot(target).kind));
                }
                if *run == 0 { Break(()) } else { Continue(()) }
            })
        })
    }

    /// Holds every box that `aabb` lines up with, from a step ago to the end of the run.
    #[inline]
    fn reach(&self, aabb: &Aabb, dir: Dir, run: i32) -> Aabb {
        let (swept, margin) =
            (aabb.swept(dir, run), each(|a| if a == dir.index() { 2 } else { self.margin }));
        Aabb { lo: each(|a| swept.lo[a] - margin[a]), hi: each(|a| swept.hi[a] + margin[a]) }
    }
}

/// A step looks at the places before and after it, so a line spoils the step to it and the step from it.
fn steps_before_lining_up(aabb: &Aabb, dir: Dir, part: &Part, kind: Kind) -> i32 {
    if kind == Kind::Grid && part.role == Role::Solid && part.aabb.overlaps(aabb) {
        // A run of cells hides its inner faces, which a buried body touches.
        return 0;
    }
    let (fronts, backs) = (part.aabb.front(dir) - aabb.front(dir), part.aabb.back(dir) - aabb.back(dir));
    let midline = if kind == Kind::Stairs { (fronts + backs).div_euclid(2) } else { fronts };
    let after_midline = midline + i32::from(kind == Kind::Stairs);
    let lines = [aabb.gap(dir, &part.aabb), aabb.clearance(dir, &part.aabb), fronts, midline, after_midline];
    lines.into_iter().filter(|&line| line >= -1).map(|line| (line - 1).max(0)).min().unwrap_or(i32::MAX)
}
