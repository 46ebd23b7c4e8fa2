//! A body that moves alone, among the boxes that were gathered for its move.

use super::intent::Intent;
use crate::geom::{Aabb, Dir};
use crate::probe::{BEYOND, Boxes, Nearby, Spot};
use crate::store::{Cold, Hot, Store};

/// The sensing boxes that the mover overlapped before and after each step that changed them.
pub(super) type Crossings = Vec<[Boxes; 2]>;

/// Unless it may be `TURNED`, its down is known when the rules are compiled.
pub(super) struct Lone<'a, const AXES: usize, const TURNED: bool> {
    pub store: &'a Store,
    pub nearby: &'a Nearby,
    pub spot: Spot<AXES>,
    /// As it was before the first step.
    pub body: &'a Hot,
    pub cold: &'a Cold,
    pub slot: u32,
    pub down: Dir,
    pub intent: &'a mut Intent,
    pub gentle: bool,
    pub crossings: &'a mut Crossings,
    /// The boxes that the present step met and cannot deal with. If there are any, its result means nothing.
    pub trouble: Boxes,
}

impl<const AXES: usize, const TURNED: bool> Lone<'_, AXES, TURNED> {
    /// The mover's present box.
    #[inline(always)]
    pub fn present_box(&self) -> Aabb {
        self.body.aabb.moved(self.nearby.offset(&self.spot))
    }

    /// The boxes that a step would newly overlap.
    #[inline(always)]
    pub fn entered(&mut self, dir: Dir) -> Boxes {
        let entered = self.nearby.entered(&self.spot, dir);
        self.trouble |= entered & BEYOND;
        entered
    }
}
