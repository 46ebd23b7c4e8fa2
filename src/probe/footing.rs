//! What a body stands on, by the surface under most of it.

use super::{Part, Touch};
use crate::geom::{Aabb, Dir, View};
use crate::grid::Role;
use crate::index::{Shelf, Shortlist};
use crate::store::{Kind, Store};
use std::ops::ControlFlow::Continue;

/// The most tags under one body that are told apart. Later ones are left out.
const MOST_TAGS: usize = 16;

/// The area that each tag covers, with its first body or cell.
#[derive(Default)]
struct Tally {
    tags: [(u32, i64, Touch); MOST_TAGS],
    count: usize,
}

impl Tally {
    fn add(&mut self, store: &Store, touch: Touch, area: i64) {
        let tag = store.found(touch).tag;
        match self.tags[..self.count].iter_mut().find(|(other, ..)| *other == tag) {
            Some((_, sum, first)) => {
                *sum += area;
                if store.precedence(&touch) < store.precedence(first) {
                    *first = touch;
                }
            }
            None if self.count < MOST_TAGS => {
                (self.tags[self.count], self.count) = ((tag, area, touch), self.count + 1)
            }
            None => {}
        }
    }

    fn total(&self) -> i64 {
        self.tags[..self.count].iter().map(|&(_, area, _)| area).sum()
    }

    /// Of equal areas, a tag beats none, and then the usual tie-break holds.
    fn largest(&self, store: &Store) -> Option<(i64, Touch)> {
        let rank = |&&(tag, area, touch): &&(u32, i64, Touch)| (-area, tag == 0, store.precedence(&touch));
        self.tags[..self.count].iter().min_by_key(rank).map(|&(_, area, touch)| (area, touch))
    }
}

/// The area that two boxes share, as seen along `dir`.
pub(super) fn shared_area(a: &Aabb, b: &Aabb, dir: Dir) -> i64 {
    let both = a.clipped(b);
    (0..3).filter(|&axis| axis != dir.index()).map(|axis| i64::from(both.size(axis).max(0))).product()
}

impl Store {
    /// Visits the bodies on some shelves that overlap `region`, once each and in order of creation. Of hundreds, it
    /// visits none.
    pub(super) fn each_once(&self, shelves: &[Shelf], region: &Aabb, visit: impl FnMut(u32)) {
        let mut list = Shortlist::default();
        let _ = self.near(shelves, region, |slot, _| {
            list.filler().offer(slot, true);
            Continue(())
        });
        let slots = list.slots().unwrap_or_default();
        slots.sort_unstable_by_key(|&slot| self.serial(slot));
        slots.iter().copied().for_each(visit);
    }

    /// What a body stands on, unless that is too steep. Seen from above, a surface may also be painted on the floor as
    /// sensors or sensor cells.
    pub fn footing(&self, slot: u32) -> Option<Touch> {
        let body = self.hot(slot);
        let Some(down) = self.down(body) else { return self.paint_under(slot) };
        let floor = self.floor_under(slot, down).filter(|_| self.too_steep(slot, &body.aabb).is_none())?;
        Some(if self.view == View::Side { floor } else { self.paint_under(slot).unwrap_or(floor) })
    }

    fn floor_under(&self, slot: u32, down: Dir) -> Option<Touch> {
        let (aabb, mut tally) = (&self.hot(slot).aabb, Tally::default());
        let (mut ladder, mut ground) = (None, None);
        self.each_once(&[Shelf::Blockers], &aabb.swept(down, 1), |blocker| {
            let _ = self.holding_parts(blocker, slot, aabb, down, 0, |part: Part| {
                if part.role == Role::Ladder {
                    self.keep_first(&mut ladder, part.touch);
                } else if self.id(blocker) == self.ground {
                    ground = Some(part.touch);
                } else {
                    tally.add(self, part.touch, shared_area(aabb, &part.aabb, down));
                }
                Continue(())
            });
        });
        // The ground lies under everything, so it counts only where no floor is laid over it.
        if let Some(ground) = ground {
            tally.add(self, ground, (shared_area(aabb, aabb, down) - tally.total()).max(0));
        }
        let largest = tally.largest(self).map(|(_, touch)| touch);
        largest.or(ladder).or_else(|| self.touching(slot, down, u32::MAX))
    }

    /// The sensor or sensor cells under at least half of a body. Where it has a floor as well, their tag must have a
    /// surface.
    fn paint_under(&self, slot: u32) -> Option<Touch> {
        let (body, mut tally) = (self.hot(slot), Tally::default());
        let is_flat = self.view == View::Side;
        if !self.has_sensors() || (!is_flat && self.surfaces.is_empty()) {
            return None;
        }
        let sole = body.aabb.ahead(Dir::NegZ, 1).moved([0, 0, 1]);
        self.each_once(&[Shelf::Blockers, Shelf::Zones], &sole, |other| {
            let is_laid = self.hot(other).kind == Kind::Grid || self.host(other) == 0;
            let _ = self.parts_of(other, &sole, None, |part| {
                let tag = self.found(part.touch).tag;
                let counts = self.surfaces.contains_key(&tag) || (is_flat && tag != 0);
                if is_laid && counts && part.role.senses() && self.hot(other).heeds(body) {
                    tally.add(self, part.touch, shared_area(&sole, &part.aabb, Dir::NegZ));
                }
                Continue(())
            });
        });
        let half = (shared_area(&sole, &sole, Dir::NegZ) + 1) / 2;
        tally.largest(self).filter(|&(area, _)| area >= half).map(|(_, touch)| touch)
    }
}
