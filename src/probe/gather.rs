//! The broad phase of a move: finding, once, the cells, blockers, sensors and stairs within its reach.

use super::nearby::{Boxes, Entry, Nearby, Sort, Spot};
use crate::geom::{Aabb, Dir, each};
use crate::grid::Role;
use crate::index::{Shelf, Shortlist};
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::Continue;

/// The offsets that a move may take, from the least to the greatest on each axis. They hold 0 between them.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub least: [i32; 3],
    pub most: [i32; 3],
}

impl Reach {
    #[inline(always)]
    pub fn add(&mut self, dir: Dir, pixels: i32) {
        if dir.is_positive() {
            self.most[dir.index()] += pixels;
        } else {
            self.least[dir.index()] -= pixels;
        }
    }

    /// All that a box covers.
    #[inline(always)]
    fn of(&self, aabb: &Aabb) -> Aabb {
        Aabb { lo: each(|a| aabb.lo[a] + self.least[a]), hi: each(|a| aabb.hi[a] + self.most[a]) }
    }
}

impl Nearby {
    /// Gathers what an actor or pushable could meet, and returns where it is. It gives up on a body that is in a wall
    /// or near the edge of space, and when there are too many boxes.
    #[inline(always)]
    pub fn gather<const AXES: usize>(
        &mut self,
        store: &Store,
        slot: u32,
        reach: &Reach,
        shortlist: &mut Shortlist,
    ) -> Option<Spot<AXES>> {
        let body = store.hot(slot);
        let region = reach.of(&body.aabb);
        let envelope = if body.has(Flags::HOSTS) { reach.of(&store.envelope(slot)) } else { region };
        if !envelope.is_within_space() {
            return None;
        }
        self.clear::<AXES>(&body.aabb, &region);

        shortlist.clear();
        store.shortlist_shelves(body, slot, &envelope, shortlist);
        for &other_slot in shortlist.slots()? {
            let other = store.hot(other_slot);
            if other.kind != Kind::Grid {
                self.take_in_body::<AXES>(store, slot, other_slot, &region);
            } else if other.aabb.overlaps(&region) {
                self.take_in_cells::<AXES>(store, body, other_slot, &region);
            }
        }
        if !store.heeds_one_ways(body, store.view.down()) {
            self.forget_one_ways(store.view.down());
        }
        self.start()
    }

    #[inline(never)]
    fn take_in_body<const AXES: usize>(&mut self, store: &Store, slot: u32, other_slot: u32, region: &Aabb) {
        let (body, other) = (store.hot(slot), store.hot(other_slot));
        let entry = Entry { slot: other_slot, ..Entry::default() };
        if other.aabb.overlaps(region) {
            match other.kind {
                Kind::Sensor if other.sees(body) && store.host(other_slot) != slot => {
                    self.take_in_contact::<AXES>(&other.aabb, entry);
                }
                Kind::Stairs if body.heeds(other) => {
                    let added = self.add::<AXES>(&other.aabb, entry);
                    self.put(Sort::Stairs as usize, added);
                }
                _ if other.blocks(body) || body.blocks(other) => {
                    let added = self.add::<AXES>(&other.aabb, entry);
                    let only_if = |holds: bool| -> Boxes { if holds { added } else { 0 } };
                    self.put(sort_of(other.role()), only_if(other.blocks(body)));
                    self.put(Sort::Movable as usize, only_if(other.is_movable()));
                    self.put(Sort::Blocked as usize, only_if(body.blocks(other)));
                    self.put(Sort::Clinging as usize, only_if(body.blocks(other) && other.face.is_some()));
                }
                _ => {}
            }
        }
        for seen_by in store.attached(slot).filter(|&sensor| store.hot(sensor).sees(other)) {
            // The sensor meets this body just when the mover meets a box that is grown and shifted by their difference.
            let sensor = &store.hot(seen_by).aabb;
            let aabb = Aabb {
                lo: each(|a| other.aabb.lo[a] + body.aabb.hi[a] - sensor.hi[a]),
                hi: each(|a| other.aabb.hi[a] + body.aabb.lo[a] - sensor.lo[a]),
            };
            if aabb.overlaps(region) {
                self.take_in_contact::<AXES>(&aabb, Entry { seen_by, ..entry });
            }
        }
    }

    /// A contact that lasts throughout raises no event, so it takes no bit, and a large sensor may hold many bodies.
    #[inline(always)]
    fn take_in_contact<const AXES: usize>(&mut self, aabb: &Aabb, entry: Entry) {
        if !self.always_overlaps::<AXES>(aabb) {
            let added = self.add::<AXES>(aabb, entry);
            self.put(Sort::Sensing as usize, added);
        }
    }

    #[inline(never)]
    fn take_in_cells<const AXES: usize>(&mut self, store: &Store, body: &Hot, slot: u32, region: &Aabb) {
        let grid = store.hot(slot);
        let (blocks, sees, origin) = (body.heeds(grid), grid.heeds(body), grid.aabb.lo);
        let _ = store.grid(grid).merged_boxes(
            &store.palette,
            &region.relative_to(origin),
            #[inline(always)]
            |found| {
                let entry = Entry { corner: found.aabb.lo, slot, tag: found.tag, seen_by: 0 };
                let added = self.add::<AXES>(&found.aabb.moved(origin), entry);
                if blocks {
                    self.put(sort_of(found.role), added);
                }
                if sees && found.role.senses() {
                    self.put(Sort::Sensing as usize, added);
                }
                Continue(())
            },
        );
    }
}

impl Store {
    /// Lists the other bodies that overlap `region`, on the shelves that matter to a mover.
    #[inline(always)]
    fn shortlist_shelves(&self, body: &Hot, slot: u32, region: &Aabb, list: &mut Shortlist) {
        let own_sensor = body.next_sensor;
        let is_near = |other: u32| self.hot(other).aabb.overlaps(region) & (other != slot) & (other != own_sensor);
        self.index.shortlist(Shelf::Blockers, region, list, is_near);
        self.index.shortlist(Shelf::Zones, region, list, is_near);
        if body.has(Flags::BLOCKER | Flags::HOSTS) {
            self.index.shortlist(Shelf::Actors, region, list, is_near);
        }
    }
}

/// How a box with this role blocks.
#[inline(always)]
fn sort_of(role: Role) -> usize {
    match role {
        Role::OneWay(face) => face as usize ^ 1,
        Role::Solid => Sort::Wall as usize,
        Role::Ladder => Sort::Ladder as usize,
        Role::Sensor => Sort::Nothing as usize,
    }
}
