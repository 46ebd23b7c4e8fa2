//! How far a box goes before it starts or stops touching another.
//!
//! That can happen only where a face of the one lines up with a face of the other.

use crate::geom::{Aabb, Dir, each};
use crate::grid::Role;
use crate::probe::{Part, steps_to_midline};
use crate::store::{Kind, Store};

/// Holds every box that `aabb` touches or lines up with, from a step ago to the end of the run.
#[inline]
pub(super) fn reach(aabb: &Aabb, dir: Dir, run: i32) -> Aabb {
    let (swept, margin) = (aabb.swept(dir, run), each(|a| 1 + i32::from(a == dir.index())));
    Aabb { lo: each(|a| swept.lo[a] - margin[a]), hi: each(|a| swept.hi[a] + margin[a]) }
}

/// Whether two boxes lie in one line along `dir`, so that they cannot slide past each other.
#[inline]
pub(super) fn in_line(aabb: &Aabb, dir: Dir, other: &Aabb) -> bool {
    (0..3).all(|a| a == dir.index() || aabb.overlaps_on(a, other))
}

/// The steps, up to `most`, that are clear of any line. A step looks at the places before and after it, so a line
/// spoils the step to it and the step from it. With a wall 10 px ahead, 9 steps are clear.
pub(super) fn steps_before_next_contact(store: &Store, aabb: &Aabb, dir: Dir, part: &Part, most: i32) -> i32 {
    let kind = store.hot(part.touch.slot).kind;
    let has_inner_faces = matches!((kind, part.role), (Kind::Grid, Role::Solid | Role::OneWay(_)));
    if has_inner_faces && part.aabb.overlaps(aabb) {
        // A run of cells hides its inner faces, which a body that is in it touches.
        return 0;
    }
    let before = |line: i32| if line >= -1 { (line - 1).clamp(0, most) } else { most };
    let (near, far) = (before(aabb.gap(dir, &part.aabb)), before(aabb.clearance(dir, &part.aabb)));
    if !in_line(aabb, dir, &part.aabb) {
        // The body slides along this box. Where the same surface goes on in the next cell, its end is no edge.
        let unless_flat =
            |steps: i32, end| if steps < most && store.runs_on(part, end) { most } else { steps };
        return unless_flat(near, dir.opposite()).min(unless_flat(far, dir));
    }
    // The far face also matters from inside: it ends a wall that the body is in, and is a rail of stairs.
    let steps = near.min(far).min(before(part.aabb.front(dir) - aabb.front(dir)));
    if kind == Kind::Stairs {
        steps_to_midline(&part.aabb, aabb, dir).map(before).into_iter().fold(steps, i32::min)
    } else {
        steps
    }
}
