//! Stairs, for a lone body. What their ends, rails and midline do to a step is in `probe::stairs`.

use crate::geom::Dir;
use crate::motion::lone::Lone;
use crate::probe::{Boxes, Passage, Sort, passage};

/// The stairs that block a step, which enters these boxes. A step that changes the body's level leaves its reach.
#[inline(never)]
pub(in crate::motion) fn in_way<const AXES: usize, const TURNED: bool>(
    lone: &mut Lone<AXES, TURNED>,
    entered: Boxes,
    dir: Dir,
) -> Boxes {
    let (aabb, mut blocking) = (lone.present_box(), 0);
    let flights = lone.nearby.of(Sort::Stairs) & (entered | lone.spot.overlapped());
    for (flight, slot) in lone.nearby.listed(flights) {
        match passage(lone.store.hot(slot), lone.body.kind, &aabb, dir) {
            Passage::Free => {}
            Passage::Blocked => blocking |= flight,
            Passage::Crossing(_) => lone.trouble |= flight,
        }
    }
    blocking
}
