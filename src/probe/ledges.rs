//! One-ways that face a body's up: which hold it, and which it can step on to.

use super::profile::CORNER;
use crate::geom::{Aabb, Dir, View};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::Store;
use std::ops::ControlFlow::{Break, Continue};

/// A level stretch of one-ways that is at least this long is a floor, and not one tread of a slope.
const FLOOR: i32 = 16;
/// A one-way that is more than this above a tread is something that the body is passing, and not the next tread.
const HIGHEST_RISER: i32 = 8;

/// The low one-ways that a sideways step meets: those whose top is within a body's climb of its feet.
#[derive(Clone, Copy, Default)]
pub(crate) struct LowLedges {
    /// How far the body must rise to clear those that it would enter. It is 0 if there are none.
    pub rise: u16,
    /// It overlaps one already that is a floor.
    pub is_in_one: bool,
}

/// The one-ways that face the up of one body, which is `aabb`.
struct Ledges<'a> {
    store: &'a Store,
    slot: u32,
    aabb: Aabb,
    down: Dir,
}

impl Ledges<'_> {
    /// Whether `found` holds for any of their boxes in `region`, with the slot of the body that it is part of.
    fn any(&self, region: &Aabb, found: &mut dyn FnMut(u32, &Aabb) -> bool) -> bool {
        let (store, role) = (self.store, Role::OneWay(self.down.opposite()));
        let search = store.near(&[Shelf::Blockers], region, |owner, other| {
            if owner == self.slot || !store.hot(self.slot).heeds(other) || store.excepts(self.slot, owner) {
                return Continue(());
            }
            store.parts_of(owner, region, None, |part| {
                if part.role == role && found(owner, &part.aabb) { Break(()) } else { Continue(()) }
            })
        });
        search.is_break()
    }

    /// How far the top of a box is above the feet.
    fn height(&self, ledge: &Aabb) -> i32 {
        -self.aabb.gap(self.down, ledge)
    }

    /// Whether a box that the body overlaps comes down to its feet, or leaves no more of a gap than a steep line does.
    fn reaches_feet(&self, ledge: &Aabb) -> bool {
        self.aabb.front(self.down) - ledge.front(self.down) < CORNER
    }

    /// The top of a box where it is beside or under the body, drawn out along `axis` over the boxes that are level with
    /// it, to the end of them or well past the body.
    fn stretch(&self, ledge: &Aabb, axis: usize) -> Aabb {
        let (up, mut top) = (self.down.opposite(), ledge.clipped(&self.aabb));
        for a in [axis, up.index()] {
            (top.lo[a], top.hi[a]) = (ledge.lo[a], ledge.hi[a]);
        }
        top = top.ahead(up, 1).moved(self.down.times(1));
        for side in [Dir::along(axis, 1), Dir::along(axis, -1)] {
            while top.front(side) < self.aabb.front(side) + FLOOR {
                let mut more = 0;
                self.any(&top.ahead(side, 1), &mut |_, next| {
                    if next.front(up) == top.front(up) {
                        more = more.max(next.front(side) - top.front(side));
                    }
                    false
                });
                if more == 0 {
                    break;
                }
                top = top.swept(side, more);
            }
        }
        top
    }

    /// Whether the stretch under the feet that `flush` is part of leads up, along `axis`, to a tread inside the body.
    fn leads_up_into_body(&self, owner: u32, flush: &Aabb, axis: usize) -> bool {
        let (stretch, up) = (self.stretch(flush, axis), self.down.opposite());
        let length = stretch.size(axis);
        [Dir::along(axis, 1), Dir::along(axis, -1)].into_iter().any(|side| {
            let beyond = stretch.ahead(side, 1);
            let is_next_tread = &mut |tread_owner: u32, tread: &Aabb| {
                let rise = self.height(tread);
                // The treads of a very gentle slope are as long as floors. A lift that passes a ledge is no such slope.
                let is_tread =
                    if length < FLOOR { rise <= HIGHEST_RISER } else { rise == 1 && tread_owner == owner };
                let is_corner =
                    || rise > CORNER && length > CORNER && self.stretch(tread, axis).size(axis) > CORNER;
                // Where two slopes meet, the body is on the surface of the one that goes on down under the other. A floor
                // under both is no such slope.
                let forks = || {
                    let has_top = |row: &Aabb, depth: i32| {
                        self.any(&row.moved(self.down.times(depth)), &mut |_, lower| {
                            self.height(lower) == -depth
                        })
                    };
                    (1..=CORNER.min(rise + 1))
                        .any(|depth| has_top(&beyond, depth) && !has_top(&stretch, depth))
                };
                stretch.gap(side, tread) == 0
                    && self.reaches_feet(tread)
                    && is_tread
                    && !is_corner()
                    && !forks()
            };
            beyond.overlaps_on(axis, &self.aabb)
                && self.any(&beyond.ahead(up, CORNER).clipped(&self.aabb), is_next_tread)
        })
    }
}

impl Store {
    /// Whether a body overlaps a one-way that faces its up.
    pub fn is_in_ledge(&self, slot: u32) -> bool {
        let aabb = self.hot(slot).aabb;
        self.down(self.hot(slot))
            .is_some_and(|down| Ledges { store: self, slot, aabb, down }.any(&aabb, &mut |_, _| true))
    }

    /// Whether a body that is `aabb` is below the surface of a one-way slope, so that no one-way holds it.
    ///
    /// A slope is a row of treads, and one of them may be flush with the feet while the next reaches up into the body.
    /// The body is inside if that is so of all that is flush.
    #[inline(never)]
    pub fn is_inside_slope(&self, slot: u32, aabb: &Aabb, down: Dir) -> bool {
        let ledges = Ledges { store: self, slot, aabb: *aabb, down };
        let is_surface = &mut |owner: u32, ledge: &Aabb| {
            ledges.height(ledge) == 0
                && !self.axes_across(down).any(|axis| ledges.leads_up_into_body(owner, ledge, axis))
        };
        self.view != View::Layered
            && ledges.any(aabb, &mut |_, ledge| ledges.reaches_feet(ledge))
            && !ledges.any(&aabb.ahead(down, 1), is_surface)
    }

    /// How far a body must rise to clear the low one-ways that a step would enter. It is 0 if there are none.
    pub fn rise_to_ledge(&self, slot: u32, dir: Dir, down: Dir, most: u16) -> u16 {
        self.low_ledges(slot, &self.hot(slot).aabb, [dir, down], most).rise
    }

    /// The one-ways, up to `most` above its feet, that a body meets in a step from `aabb`.
    #[inline(never)]
    pub fn low_ledges(&self, slot: u32, aabb: &Aabb, [dir, down]: [Dir; 2], most: u16) -> LowLedges {
        let (ledges, mut low) = (Ledges { store: self, slot, aabb: *aabb, down }, LowLedges::default());
        ledges.any(&aabb.swept(dir, 1), &mut |_, ledge| {
            let height = ledges.height(ledge);
            if height <= most.into() && ledge.overlaps(aabb) {
                low.is_in_one |= ledges.stretch(ledge, dir.index()).size(dir.index()) >= FLOOR;
            } else if height <= most.into() {
                low.rise = low.rise.max(height as u16);
            }
            false
        });
        low
    }
}
