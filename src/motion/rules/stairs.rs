//! Stairs, for a lone body. What their ends, rails and midline do to a step is in `probe::stairs`.

use crate::geom::Dir;
use crate::motion::lone::Lone;
use crate::probe::{Boxes, Passage, passage};

/// Those of some stairs that block a step. A step that changes the body's level leaves its reach.
#[inline(never)]
pub(in crate::motion) fn in_way(lone: &mut Lone, flights: Boxes, dir: Dir) -> Boxes {
    let (aabb, mut blocking) = (lone.nearby.box_at(&lone.spot), 0);
    for (flight, _, slot) in lone.nearby.listed(flights) {
        match passage(lone.store.hot(slot), lone.body.kind, &aabb, dir) {
            Passage::Free => {}
            Passage::Blocked => blocking |= flight,
            Passage::Crossing(_) => lone.trouble |= flight,
        }
    }
    blocking
}
