//! What a move reports.

use crate::geom::{Axis, Dir, Vec3};
use crate::probe::Touch;
use crate::store::{Id, Store};

/// What stopped a move on one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The body or grid. `None` for the edge of space.
    pub body: Option<Id>,
    /// The cell, if the body is a grid.
    pub cell: Option<Vec3>,
    /// The tag of the cell's shape, or else of the body.
    pub tag: u32,
    /// The way that the mover was going.
    pub dir: Dir,
}

impl Hit {
    #[inline(always)]
    pub(crate) fn new(store: &Store, touch: Touch, dir: Dir) -> Self {
        let found = store.found(touch);
        Self { body: (touch.slot != 0).then_some(found.body), cell: found.cell, tag: found.tag, dir }
    }
}

/// The result of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The change of position, with any climb, nudge, snap, catch or change of level.
    pub moved: Vec3,
    /// What stopped it on x, y and z.
    pub hits: [Option<Hit>; 3],
}

impl Move {
    /// What stopped it on one axis.
    pub fn hit(&self, axis: Axis) -> Option<Hit> {
        self.hits[axis as usize]
    }

    /// Whether anything stopped it.
    pub fn is_blocked(&self) -> bool {
        self.hits.iter().any(Option::is_some)
    }
}
