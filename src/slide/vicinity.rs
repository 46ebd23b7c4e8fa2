//! One look round a body, before its slide.
//!
//! A slide asks many times what is flush against one side or another, and the answer is mostly nothing. This gives
//! those answers with no search. It never says what is in the way, so it holds no rule and changes no result.

use crate::geom::{Aabb, Dir};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::Store;
use std::ops::ControlFlow::{Break, Continue};

/// A slope has a box for each of its steps. With more than this many, the list would cost as much as the searches.
const MOST_BOXES: usize = 12;
/// A longer move would look through far more space than it goes through.
const FURTHEST: i32 = 24;

/// All that could stop a body within a region, provided that none of it can be pushed.
pub(super) struct Vicinity {
    region: Aabb,
    /// Each with whether it is solid, and not a one-way.
    boxes: [(Aabb, bool); MOST_BOXES],
    count: usize,
}

impl Vicinity {
    /// What is within `reach` of the body, unless that is too much, or there is more to it than still boxes.
    pub fn of(store: &Store, slot: u32, reach: i32) -> Option<Self> {
        if reach > FURTHEST || store.census.stairs > 0 {
            return None;
        }
        let body = store.hot(slot);
        let region = body.aabb.grown(reach);
        let mut found = Self { region, boxes: [(region, false); MOST_BOXES], count: 0 };
        let search = store.near(&[Shelf::Blockers, Shelf::Actors], &region, |other_slot, other| {
            if other_slot == slot || !(other.blocks(body) || body.blocks(other)) {
                return Continue(());
            }
            if other.is_movable() {
                return Break(());
            }
            store.parts_of(other_slot, &region, Some(0), |part| {
                let Some(free) = found.boxes.get_mut(found.count) else { return Break(()) };
                *free = (part.aabb, part.role == Role::Solid && !store.excepts(slot, other_slot));
                found.count += 1;
                Continue(())
            })
        });
        (search.is_continue() && Aabb::SPACE.contains(&store.envelope(slot).grown(reach))).then_some(found)
    }

    /// True only if nothing that could stop the body overlaps `space`.
    pub fn is_clear(&self, space: &Aabb) -> bool {
        self.region.contains(space) && self.boxes[..self.count].iter().all(|(aabb, _)| !aabb.overlaps(space))
    }

    /// True only if a box can go `pixels` along `dir`, and is flush against one solid on the side `toward` all the way.
    pub fn is_plain_run(&self, aabb: &Aabb, dir: Dir, pixels: i32, toward: Dir) -> bool {
        let start = aabb.ahead(toward, 1);
        let end = start.moved(dir.times(pixels));
        let holds =
            |(solid, is_solid): &(Aabb, bool)| *is_solid && solid.overlaps(&start) && solid.overlaps(&end);
        self.is_clear(&aabb.swept(dir, pixels)) && self.boxes[..self.count].iter().any(holds)
    }
}
