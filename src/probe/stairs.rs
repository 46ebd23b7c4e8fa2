//! The ends, rails and midline of stairs.

use crate::geom::{Aabb, Dir};
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::Continue;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passage {
    Free,
    Blocked,
    /// The step crosses the midline, and changes z by this much.
    Crossing(i32),
}

/// What `stairs` make of one step by a body of this kind that overlaps them before or after it.
pub(crate) fn passage(stairs: &Hot, kind: Kind, aabb: &Aabb, dir: Dir) -> Passage {
    let (flight, Some(up)) = (&stairs.aabb, stairs.face) else { return Passage::Free };
    let (along, has_rails) = (up.index(), !stairs.has(Flags::OPEN_SIDES));
    let (on_lower, on_upper) = (aabb.lo[2] == flight.lo[2], aabb.hi[2] == flight.hi[2]);
    let may_use = kind == Kind::Actor && (on_lower || on_upper) && aabb.size(along) <= flight.size(along);
    let inwards = if on_upper { up.opposite() } else { up };
    let twice_centre = |aabb: &Aabb| aabb.back(up) + aabb.front(up);
    let in_own_half = |aabb: &Aabb| (twice_centre(aabb) > twice_centre(flight)) == on_upper;

    if !aabb.overlaps(flight) {
        let open = if dir.index() == along {
            dir == inwards && (!has_rails || flight.contains_on(1 - along, aabb))
        } else {
            !has_rails && in_own_half(aabb)
        };
        if !(may_use && open) {
            return Passage::Blocked;
        }
    }
    if may_use && in_own_half(aabb) && !in_own_half(&aabb.moved(dir.times(1))) {
        let rise = flight.size(2) - aabb.size(2);
        return Passage::Crossing(if on_upper { -rise } else { rise });
    }
    let walled = if dir.index() == along { dir == inwards } else { has_rails };
    if walled && aabb.front(dir) == flight.front(dir) { Passage::Blocked } else { Passage::Free }
}

/// The steps along `dir` after which a body's centre is just short of the midline of stairs, and just past it.
pub(crate) fn steps_to_midline(flight: &Aabb, aabb: &Aabb, dir: Dir) -> [i32; 2] {
    let short = (flight.front(dir) - aabb.front(dir) + flight.back(dir) - aabb.back(dir)).div_euclid(2);
    [short, short + 1]
}

impl Store {
    fn passages(&self, body: &Hot, aabb: &Aabb, dir: Dir, mut visit: impl FnMut(u32, Passage)) {
        let _ = self.near(&[Shelf::Zones], &aabb.swept(dir, 1), |slot, stairs| {
            if stairs.kind == Kind::Stairs && body.heeds(stairs) {
                visit(slot, passage(stairs, body.kind, aabb, dir));
            }
            Continue(())
        });
    }

    /// By how much the next step of a body changes its z, by crossing the midline of stairs.
    pub fn stairs_rise(&self, slot: u32, dir: Dir) -> i32 {
        let body = self.hot(slot);
        let mut first = (u64::MAX, 0);
        self.passages(body, &body.aabb, dir, |stairs, passage| {
            if let Passage::Crossing(rise) = passage {
                first = first.min((self.serial(stairs), rise));
            }
        });
        first.1
    }

    /// Visits the stairs whose ends or rails block a step of `body` from `aabb`.
    pub fn stairs_in_way(&self, body: &Hot, aabb: &Aabb, dir: Dir, mut visit: impl FnMut(u32)) {
        self.passages(body, aabb, dir, |stairs, passage| {
            // Getting on stairs one pixel long can cross their midline at once. Their end is then no wall.
            let crosses = || {
                matches!(self::passage(self.hot(stairs), body.kind, &body.aabb, dir), Passage::Crossing(_))
            };
            if passage == Passage::Blocked && !crosses() {
                visit(stairs);
            }
        });
    }
}
