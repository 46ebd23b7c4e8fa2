//! One-ways that face a body's up: which hold it, and which it can step on to.

use super::profile::CORNER;
use crate::geom::{Aabb, Dir, View};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::Store;
use std::ops::ControlFlow::{self, Break, Continue};

impl Store {
    /// Whether `found` holds for any box in `region` of a one-way that faces `up` and can block a body.
    fn any_ledge(&self, slot: u32, up: Dir, region: &Aabb, found: &mut dyn FnMut(&Aabb) -> bool) -> bool {
        let body = self.hot(slot);
        let search = self.near(&[Shelf::Blockers], region, |other_slot, other| {
            if other_slot == slot || !body.heeds(other) || self.excepts(slot, other_slot) {
                return Continue(());
            }
            self.merged_parts_of(other_slot, region, |part| -> ControlFlow<()> {
                if part.role == Role::OneWay(up) && found(&part.aabb) { Break(()) } else { Continue(()) }
            })
        });
        search.is_break()
    }

    /// Whether a body overlaps a one-way that faces its up.
    pub fn is_in_ledge(&self, slot: u32) -> bool {
        let body = self.hot(slot);
        self.down(body).is_some_and(|down| self.any_ledge(slot, down.opposite(), &body.aabb, &mut |_| true))
    }

    /// Whether a body that is `aabb` is below the surface of a one-way slope, so that no one-way holds it.
    ///
    /// A slope is a row of boxes, and one of them may be flush with the feet while the next reaches up into the body.
    /// That is not so of a one-way floor that goes on under the slope, or of a block that stands beside the floor.
    #[inline(never)]
    pub fn is_inside_slope(&self, slot: u32, aabb: &Aabb, down: Dir) -> bool {
        let (up, under) = (down.opposite(), aabb.ahead(down, 1));
        let sideways = || (0..3).filter(move |&a| a != down.index());
        let is_flush = |ledge: &Aabb| aabb.gap(down, ledge) == 0;
        // The margin keeps a tread's run from being cut short at the edge of the region.
        self.view != View::Layered
            && self.any_ledge(slot, up, &aabb.grown(CORNER + 1), &mut |tread| {
                let follows = |lower: &Aabb| {
                    let is_corner = |a: usize| -aabb.gap(down, tread) > CORNER && tread.size(a) > CORNER;
                    let adjoins = |a: usize| tread.lo[a] == lower.hi[a] || tread.hi[a] == lower.lo[a];
                    let is_next = |a: usize| {
                        adjoins(a)
                            && !is_corner(a)
                            && sideways().all(|b| b == a || lower.overlaps_on(b, tread))
                    };
                    is_flush(lower) && sideways().any(is_next)
                };
                let is_floor =
                    |floor: &Aabb| is_flush(floor) && sideways().all(|a| floor.overlaps_on(a, tread));
                tread.overlaps(aabb)
                    && tread.front(down) >= aabb.front(down)
                    && self.any_ledge(slot, up, &under, &mut { follows })
                    && !self.any_ledge(slot, up, &under, &mut { is_floor })
            })
    }

    /// How far a body must rise to clear the low one-ways that a step would enter: those whose top is at most `most`
    /// above its feet. It is 0 if there are none, or if the body is in a low one already.
    pub fn rise_to_ledge(&self, slot: u32, dir: Dir, down: Dir, most: u16) -> u16 {
        let (aabb, mut rise) = (&self.hot(slot).aabb, 0);
        let is_in_one = self.any_ledge(slot, down.opposite(), &aabb.swept(dir, 1), &mut |ledge| {
            let height = -aabb.gap(down, ledge);
            let is_low = height <= most.into();
            rise = rise.max(if is_low { height as u16 } else { 0 });
            is_low && ledge.overlaps(aabb)
        });
        if is_in_one { 0 } else { rise }
    }
}
