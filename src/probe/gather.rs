//! The broad phase of a move: finding, once, the cells, blockers, sensors and stairs within its reach.

use super::cell_taker::{CellTaker, sort_of};
use super::nearby::{Boxes, Nearby, Sort, Source, Spot};
use crate::geom::{Aabb, Dir, each};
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

    #[inline(always)]
    pub fn extend_to(&mut self, dir: Dir, pixels: i32) {
        let a = dir.index();
        if dir.is_positive() {
            self.most[a] = self.most[a].max(pixels);
        } else {
            self.least[a] = self.least[a].min(-pixels);
        }
    }

    /// All that a box covers.
    #[inline(always)]
    fn of(&self, aabb: &Aabb) -> Aabb {
        Aabb { lo: each(|a| aabb.lo[a] + self.least[a]), hi: each(|a| aabb.hi[a] + self.most[a]) }
    }
}

impl Nearby {
    /// Gathers what an actor or pushable could meet, and returns where it is. It gives up on a body that is in a wall,
    /// near the edge of space or on stairs with another, and when there are too many boxes.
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
        let envelope = reach.of(&store.envelope(slot));
        if !envelope.is_within_space::<AXES>() {
            return None;
        }

        // The bodies on the list are likely to be far away in memory. Listing them first lets them load meanwhile.
        shortlist.clear();
        let round = envelope.grown(store.census.overhang);
        store.shortlist_hashed(Shelf::Blockers, &round, slot, shortlist);
        if store.census.sensors | store.census.stairs != 0 {
            store.shortlist(Shelf::Hosts, &round, slot, shortlist);
            store.shortlist(Shelf::Zones, &round, body.next_sensor, shortlist);
        }
        if body.has(Flags::BLOCKER | Flags::HOSTS) {
            store.shortlist(Shelf::Actors, &round, slot, shortlist);
        }
        self.clear::<AXES>(&body.aabb, &region);
        for &large in store.index.few(Shelf::Blockers) {
            let other = store.hot(large);
            if other.kind == Kind::Grid {
                self.take_in_cells::<AXES>(store, slot, large, &region);
            } else if AXES == 3 && large == store.ground.slot() && is_bare_ground(store, slot, other) {
                if other.aabb.overlaps(&region) {
                    let added = self.add::<AXES>(&other.aabb, Source::body(large));
                    self.put(Sort::Wall as usize, added);
                }
            } else if large != slot && other.aabb.overlaps(&round) {
                self.take_in_body::<AXES>(store, slot, large, &region);
            }
        }
        for &mut other in shortlist.slots()? {
            self.take_in_body::<AXES>(store, slot, other, &region);
        }
        if body.has(Flags::DROPS_THROUGH | Flags::PASSES_LADDERS) {
            self.forget_what_is_passed(store, body);
        }
        // What is on the other level of stairs was not gathered.
        let stairs = if AXES == 2 { self.of(Sort::Stairs) } else { 0 };
        if stairs != 0 && self.listed(stairs).any(|(_, flight)| store.may_sense_across(flight, slot)) {
            return None;
        }
        self.start()
    }

    fn forget_what_is_passed(&mut self, store: &Store, body: &Hot) {
        if let Some(down) = store.down(body).filter(|&down| !store.heeds_one_ways(body, down)) {
            self.forget(down as usize);
        }
        if body.has(Flags::PASSES_LADDERS) {
            self.forget(Sort::Ladder as usize);
        }
    }

    /// Adds what another body means to the mover, if anything.
    #[inline(never)]
    fn take_in_body<const AXES: usize>(&mut self, store: &Store, slot: u32, other_slot: u32, region: &Aabb) {
        let (body, other) = (store.hot(slot), store.hot(other_slot));
        match other.kind {
            Kind::Grid => return self.take_in_small_grid::<AXES>(store, slot, other_slot, region),
            Kind::Sensor if store.host(other_slot) == slot => return,
            Kind::Sensor => return self.take_in_sensor::<AXES>(store, slot, other_slot, region),
            _ if !other.aabb.overlaps(region) => {}
            Kind::Stairs if body.heeds(other) => {
                let added = self.add::<AXES>(&other.aabb, Source::body(other_slot));
                self.put(Sort::Stairs as usize, added);
            }
            _ if other.blocks(body) || body.blocks(other) => {
                let added = self.add::<AXES>(&other.aabb, Source::body(other_slot));
                if other.blocks(body) {
                    self.put(sort_of(other.role()), added);
                }
                if other.is_movable() {
                    let blocked: Boxes = if body.blocks(other) { added } else { 0 };
                    self.put(Sort::Movable as usize, added);
                    self.put(Sort::Blocked as usize, blocked);
                    self.put(rider_sort(other) as usize, blocked);
                }
            }
            _ => {}
        }
        for own in store.attached(slot).filter(|&own| store.hot(own).sees(other)) {
            self.take_in_contact::<AXES>(
                store,
                slot,
                region,
                Source { own, is_seen: true, ..Source::body(other_slot) },
            );
        }
        for worn in store.attached(other_slot).filter(|&sensor| store.hot(sensor).has(Flags::WORN)) {
            self.take_in_sensor::<AXES>(store, slot, worn, region);
        }
    }

    /// Adds a sensor that is not the mover's own.
    #[inline(always)]
    fn take_in_sensor<const AXES: usize>(&mut self, store: &Store, slot: u32, sensor: u32, region: &Aabb) {
        if store.hot(sensor).sees(store.hot(slot)) {
            self.take_in_contact::<AXES>(store, slot, region, Source { own: slot, ..Source::body(sensor) });
        }
        for own in store.attached(slot).filter(|_| store.census.hurtboxes > 0) {
            for (seer, seen) in [(own, sensor), (sensor, own)] {
                if store.hot(seer).sees(store.hot(seen)) {
                    let source = Source { own, is_seen: seer == own, ..Source::body(sensor) };
                    self.take_in_contact::<AXES>(store, slot, region, source);
                }
            }
        }
    }

    /// A contact that lasts throughout raises no event, so it takes no bit, and a large sensor may hold many bodies.
    #[inline(never)]
    fn take_in_contact<const AXES: usize>(
        &mut self,
        store: &Store,
        slot: u32,
        region: &Aabb,
        source: Source,
    ) {
        let aabb =
            as_met_by_mover(&store.hot(source.slot).aabb, &store.hot(source.own).aabb, &store.hot(slot).aabb);
        if aabb.overlaps(region) && !self.always_overlaps::<AXES>(&aabb) {
            let added = self.add::<AXES>(&aabb, source);
            self.put(Sort::Sensing as usize, added);
        }
    }

    #[inline(never)]
    fn take_in_small_grid<const AXES: usize>(&mut self, store: &Store, slot: u32, grid: u32, region: &Aabb) {
        self.take_in_cells::<AXES>(store, slot, grid, region);
    }

    #[inline(always)]
    fn take_in_cells<const AXES: usize>(&mut self, store: &Store, mover: u32, slot: u32, region: &Aabb) {
        let (body, grid) = (store.hot(mover), store.hot(slot));
        if grid.aabb.overlaps(region) {
            let region = region.relative_to(grid.aabb.lo);
            let mut taker = CellTaker::<AXES> { nearby: self, body, grid, mover, slot, region: &region };
            store.grid(grid).blocks(&store.palette, &region, &mut taker);
        }
        if body.has(Flags::HOSTS) && store.census.hurtboxes > 0 {
            self.take_in_cells_seen::<AXES>(store, mover, slot, region);
        }
    }

    /// Adds the sensor cells that the mover's hurtboxes could see.
    #[inline(never)]
    fn take_in_cells_seen<const AXES: usize>(&mut self, store: &Store, mover: u32, grid: u32, region: &Aabb) {
        let body = &store.hot(mover).aabb;
        for own in store
            .attached(mover)
            .filter(|&own| store.palette.has_sensors && store.hot(own).sees(store.hot(grid)))
        {
            let hurtbox = &store.hot(own).aabb;
            let covered = Aabb {
                lo: each(|a| region.lo[a] + hurtbox.lo[a] - body.lo[a]),
                hi: each(|a| region.hi[a] + hurtbox.hi[a] - body.hi[a]),
            };
            let _ = store.merged_parts_of(grid, &covered, |part| {
                if part.role.senses() {
                    let source = Source { own, is_seen: true, tag: part.touch.tag, ..Source::body(grid) };
                    let added = self.add::<AXES>(&as_met_by_mover(&part.aabb, hurtbox, body), source);
                    self.put(Sort::Sensing as usize, added);
                }
                Continue(())
            });
        }
    }
}

impl Source {
    #[inline(always)]
    fn body(slot: u32) -> Self {
        Self { slot, ..Self::default() }
    }
}

/// The box that the mover overlaps just when `own`, which moves with it, overlaps `other`.
#[inline(always)]
fn as_met_by_mover(other: &Aabb, own: &Aabb, mover: &Aabb) -> Aabb {
    Aabb {
        lo: each(|a| other.lo[a] + mover.hi[a] - own.hi[a]),
        hi: each(|a| other.hi[a] + mover.lo[a] - own.lo[a]),
    }
}

/// Where on the mover a body that it blocks could ride.
#[inline(always)]
fn rider_sort(body: &Hot) -> Sort {
    match (body.cling, body.has(Flags::TURNED), body.down) {
        _ if !body.has(Flags::RIDES) => Sort::Nothing,
        (None, false, _) => Sort::Riding,
        (None, true, None) => Sort::Nothing,
        _ => Sort::Clinging,
    }
}

/// Whether a solid does nothing to the mover but block it. Nearly every move of a top-down world meets the ground.
#[inline(always)]
fn is_bare_ground(store: &Store, slot: u32, ground: &Hot) -> bool {
    ground.kind == Kind::Solid
        && ground.face.is_none()
        && store.hot(slot).heeds(ground)
        && !store.attached(slot).any(|own| store.hot(own).has(Flags::SEES_SOLIDS))
}
