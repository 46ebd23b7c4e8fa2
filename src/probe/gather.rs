//! The broad phase of a move: finding, once, the cells, blockers, sensors and stairs within its reach.

use super::nearby::{Boxes, Nearby, Sort, Source, Spot};
use crate::geom::{Aabb, Dir, each};
use crate::grid::{BlockVisitor, Role, Stencil, bits, within_block};
use crate::index::{Shelf, Shortlist};
use crate::store::{Flags, Hot, Kind, Store};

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
                self.take_in_cells::<AXES>(store, body, large, other, &region);
            } else if large != slot && other.aabb.overlaps(&round) {
                self.take_in_body::<AXES>(store, slot, large, &region);
            }
        }
        for &other in shortlist.slots()? {
            self.take_in_body::<AXES>(store, slot, other, &region);
        }
        if body.has(Flags::DROPS_THROUGH) {
            self.forget_one_ways(store.view.down());
        }
        self.start()
    }

    /// Adds what another body means to the mover, if anything.
    #[inline(never)]
    fn take_in_body<const AXES: usize>(&mut self, store: &Store, slot: u32, other_slot: u32, region: &Aabb) {
        let (body, other) = (store.hot(slot), store.hot(other_slot));
        let source = Source { slot: other_slot, ..Source::default() };
        if other.aabb.overlaps(region) {
            match other.kind {
                Kind::Grid => return self.take_in_small_grid::<AXES>(store, body, other_slot, region),
                Kind::Sensor if other.sees(body) && store.host(other_slot) != slot => {
                    return self.take_in_contact::<AXES>(&other.aabb, source);
                }
                Kind::Stairs if body.heeds(other) => {
                    let added = self.add::<AXES>(&other.aabb, source);
                    self.put(Sort::Stairs as usize, added);
                }
                _ if other.blocks(body) || body.blocks(other) => {
                    let added = self.add::<AXES>(&other.aabb, source);
                    if other.blocks(body) {
                        self.put(sort_of(other.role()), added);
                    }
                    if other.is_movable() {
                        let blocked: Boxes = if body.blocks(other) { added } else { 0 };
                        self.put(Sort::Movable as usize, added);
                        self.put(Sort::Blocked as usize, blocked);
                        self.put(Sort::Clinging as usize, if other.cling.is_some() { blocked } else { 0 });
                    }
                }
                _ => {}
            }
        }
        for worn_slot in store.attached(other_slot) {
            let worn = store.hot(worn_slot);
            if worn.has(Flags::WORN) && worn.sees(body) && worn.aabb.overlaps(region) {
                self.take_in_contact::<AXES>(&worn.aabb, Source { slot: worn_slot, ..source });
            }
        }
        for seen_by in store.attached(slot).filter(|&sensor| store.hot(sensor).sees(other)) {
            // The sensor meets this body just when the mover meets a box that is grown and shifted by their difference.
            let sensor = store.hot(seen_by);
            let aabb = Aabb {
                lo: each(|a| other.aabb.lo[a] + body.aabb.hi[a] - sensor.aabb.hi[a]),
                hi: each(|a| other.aabb.hi[a] + body.aabb.lo[a] - sensor.aabb.lo[a]),
            };
            if aabb.overlaps(region) {
                self.take_in_contact::<AXES>(&aabb, Source { seen_by, ..source });
            }
        }
    }

    /// A contact that lasts throughout raises no event, so it takes no bit, and a large sensor may hold many bodies.
    #[inline(always)]
    fn take_in_contact<const AXES: usize>(&mut self, aabb: &Aabb, source: Source) {
        if !self.always_overlaps::<AXES>(aabb) {
            let added = self.add::<AXES>(aabb, source);
            self.put(Sort::Sensing as usize, added);
        }
    }

    #[inline(never)]
    fn take_in_small_grid<const AXES: usize>(&mut self, store: &Store, body: &Hot, slot: u32, region: &Aabb) {
        self.take_in_cells::<AXES>(store, body, slot, store.hot(slot), region);
    }

    #[inline(always)]
    fn take_in_cells<const AXES: usize>(
        &mut self,
        store: &Store,
        body: &Hot,
        slot: u32,
        grid: &Hot,
        region: &Aabb,
    ) {
        if grid.aabb.overlaps(region) {
            let region = region.relative_to(grid.aabb.lo);
            let mut taker = CellTaker::<AXES> { nearby: self, body, grid, slot, region: &region };
            store.grid(grid).blocks(&store.palette, &region, &mut taker);
        }
    }
}

struct CellTaker<'a, const AXES: usize> {
    nearby: &'a mut Nearby,
    body: &'a Hot,
    grid: &'a Hot,
    slot: u32,
    /// From the grid's least corner.
    region: &'a Aabb,
}

impl<const AXES: usize> BlockVisitor for CellTaker<'_, AXES> {
    #[inline(always)]
    fn full(&mut self, aabb: &Aabb) {
        if self.body.heeds(self.grid) {
            let source = Source { corner: aabb.lo, slot: self.slot, ..Source::default() };
            let added = self.nearby.add::<AXES>(&aabb.moved(self.grid.aabb.lo), source);
            self.nearby.put(Sort::Wall as usize, added);
        }
    }

    #[inline(never)]
    fn shaped(&mut self, stencil: &Stencil, cells: &Aabb, stretch: [i32; 3]) {
        let (within, mut added) = (within_block(self.region, cells, stretch), 0);
        for page in 0..stencil.pages() {
            let (parts, found) = stencil.overlapping_on_page(page, &within);
            if found != 0 {
                let source = Source { corner: cells.lo, slot: self.slot, tag: stencil.tag, seen_by: 0 };
                let parts = bits(found).map(|number| &parts[number]);
                added |=
                    self.nearby.add_shape::<AXES>(parts, &cells.moved(self.grid.aabb.lo), stretch, source);
            }
        }
        if self.body.heeds(self.grid) {
            self.nearby.put(sort_of(stencil.role), added);
        }
        if stencil.role.senses() && self.grid.heeds(self.body) {
            self.nearby.put(Sort::Sensing as usize, added);
        }
    }
}

/// How a box with this role blocks.
#[inline(always)]
fn sort_of(role: Role) -> usize {
    match role {
        Role::OneWay(face) => face.opposite() as usize,
        Role::Solid => Sort::Wall as usize,
        Role::Ladder => Sort::Ladder as usize,
        Role::Sensor => Sort::Nothing as usize,
    }
}
