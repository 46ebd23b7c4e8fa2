//! Ledges: walls that a body can hop over in one direction. A hop is over at once, so nothing stops half way, and
//! to every move a ledge is a wall, so nothing comes back.

use super::footing::fits;
use super::lattice::Point;
use super::walker::Walker;
use crate::geom::{Aabb, Dir, View, each, limits};
use crate::grid::Role;
use crate::motion::Motion;
use crate::probe::Part;
use crate::store::Store;
use std::ops::ControlFlow::{Break, Continue};

/// The way that a part is hopped, if it is a ledge.
pub(super) fn ledge_of(store: &Store, part: &Part) -> Option<Dir> {
    let ledges = &store.navigation.rules.ledges;
    ledges.get(&store.found(part.touch).tag).copied().filter(|_| part.role == Role::Solid)
}

/// Where the body in `slot` would land if it hopped along `dir`, and how many pixels ahead that depends on.
fn landing(store: &Store, slot: u32, dir: Dir) -> (Option<Point>, i32) {
    let start = store.hot(slot).aabb;
    let is_hopped = |part: &Part| ledge_of(store, part) == Some(dir);
    let seek = |part: Part| if is_hopped(&part) { Break(()) } else { Continue(()) };
    if store.solid_parts(slot, &start.ahead(dir, 1), u32::MAX, seek).is_continue() {
        return (None, 0);
    }
    let mut length = 1;
    while length <= limits::HOP.min(store.envelope(slot).room(dir)) {
        // It flies over ledges and over other bodies, but through no wall.
        let mut past_ledges = length;
        let flight = store.solid_parts(slot, &start.ahead(dir, length), u32::MAX, |part| {
            if is_hopped(&part) {
                past_ledges = past_ledges.max(start.clearance(dir, &part.aabb));
            } else if !store.hot(part.touch.slot).is_movable() {
                return Break(());
            }
            Continue(())
        });
        if flight.is_break() {
            break;
        }
        if past_ledges > length {
            length = past_ledges;
            continue;
        }
        let Some(place) = floor_under(store, slot, &start.moved(dir.times(length))) else { break };
        if fits(store, slot, &place) {
            return (Some(place.lo), length);
        }
        // The face of a cliff is a wall of the level below, and is cleared too. A body there is waited for.
        let mut is_wall = false;
        store.occupants(slot, &place, |touch| is_wall |= !store.hot(touch.slot).is_movable());
        if !is_wall {
            break;
        }
        length += 1;
    }
    (None, length.min(limits::HOP))
}

/// Where a body would come down from `aabb`, from any height.
fn floor_under(store: &Store, slot: u32, aabb: &Aabb) -> Option<Aabb> {
    let depth = match store.view {
        View::Side => 0,
        View::Layered => aabb.lo[2] - store.landing(slot, aabb)?,
        View::TopDown => {
            let (gap, stop) = store.sweep(slot, aabb, store.hot(slot).mask, Dir::NegZ, limits::MOVE);
            stop.map(|_| gap)?
        }
    };
    let by = each(|a| aabb.lo[a] - store.hot(slot).aabb.lo[a] - if a == 2 { depth } else { 0 });
    Aabb::SPACE.contains(&store.envelope(slot).moved(by)).then(|| aabb.moved([0, 0, -depth]))
}

/// Hops the body in `slot` down the ledge that it faces, if that takes it at most `most` along `dir`.
pub(crate) fn hop(motion: &mut Motion, slot: u32, dir: Dir, most: i32) -> bool {
    if motion.store.navigation.rules.ledges.is_empty() {
        return false;
    }
    let ((end, length), start) = (landing(&motion.store, slot, dir), motion.store.hot(slot).aabb.lo);
    let end = end.filter(|_| length <= most);
    end.map(|end| motion.displace(slot, each(|a| end[a] - start[a]))).is_some()
}

impl Walker<'_> {
    pub fn hop(&mut self, dir: Dir, most: i32) -> bool {
        hop(self.motion, self.slot, dir, most)
    }

    /// Where the body would land if it walked from `from` until a ledge stopped it within `run_up` pixels, and
    /// hopped. With that comes how far beyond the ledge's edge it looked.
    pub fn try_hop(&mut self, from: Point, dir: Dir, run_up: i32) -> (Option<Point>, i32) {
        let mut found = (None, 0);
        self.dry_run(from, |walker| {
            if !walker.shift(dir.index(), dir.sign() * run_up) && walker.may_cross(from, walker.position()) {
                found = landing(walker.store(), walker.slot, dir);
            }
            false
        });
        found
    }
}
