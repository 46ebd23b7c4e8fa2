//! Everything within reach of one move, gathered once, so that each of its steps is a few bit operations.
//!
//! Each box that the body could meet gets one bit of a word: cells, blockers, sensors, stairs, and the bodies that
//! its attached sensors could see. Two boxes overlap when they overlap on every axis, and on one axis that begins
//! at one offset of the body and ends at another. So for each axis and offset there is a word of the boxes that
//! begin or end there, as in sweep and prune. A step XORs one such word into the [`Spot`], and a question ANDs
//! the three axes with the boxes of one sort. Neither depends on the size of the body, the cells or a shape.

use super::{Contact, Touch};
use crate::geom::{Aabb, Dir, each};
use crate::grid::{Role, bits};
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::{self, Break, Continue};

/// Some of the gathered boxes, a bit for each.
pub(crate) type Boxes = u64;

/// The most that the least and the greatest offset may differ on an axis.
pub(crate) const WIDEST_REACH: i32 = OFFSETS as i32 - 2;
const OFFSETS: usize = 64;
const MOST_BOXES: usize = 61;

/// The last three bits stand for what lies beyond the reach on each axis. They act as walls, so a step needs no
/// check of its own that it stays inside.
pub(crate) const BEYOND: Boxes = 7 << MOST_BOXES;

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    aabb: Aabb,
    slot: u32,
    /// Of a cell's shape.
    tag: u32,
    /// The mover's attached sensor that this box is measured against, or 0 for the mover itself.
    seen_by: u32,
}

/// The gathered boxes by what they mean to the mover. A box may be in several sets.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sorts {
    /// What blocks it from every side, and [`BEYOND`].
    pub walls: Boxes,
    /// One-ways, by the direction of the step that they stop.
    pub one_ways: [Boxes; 6],
    pub ladders: Boxes,
    /// Actors and pushables.
    pub movable: Boxes,
    /// The actors and pushables that it blocks, and of those the ones that cling to a wall.
    pub blocked: Boxes,
    pub clinging: Boxes,
    pub stairs: Boxes,
    /// Sensors that see it, and bodies that its attached sensors see.
    pub sensing: Boxes,
}

/// Where the mover is within its reach.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spot {
    /// By axis, how far it is from the least offset.
    index: [usize; 3],
    /// By axis, the boxes that it overlaps on that axis alone.
    level_with: [Boxes; 3],
}

#[derive(Debug)]
pub(crate) struct Nearby {
    pub sorts: Sorts,
    /// The mover's box at the least offset.
    least: Aabb,
    /// By axis, the greatest index.
    spans: [i32; 3],
    start: Spot,
    /// `edges[axis][i]` has the boxes that the mover overlaps on that axis at only one of the indices i - 1 and i.
    edges: [[Boxes; OFFSETS]; 3],
    entries: [Entry; OFFSETS],
    count: usize,
    /// A bit for each slot, modulo 64, that has been looked at. The index may offer a body more than once.
    looked_at: u64,
}

impl Default for Nearby {
    fn default() -> Self {
        Self {
            sorts: Sorts::default(),
            least: Aabb::default(),
            spans: [0; 3],
            start: Spot::default(),
            edges: [[0; OFFSETS]; 3],
            entries: [Entry::default(); OFFSETS],
            count: 0,
            looked_at: 0,
        }
    }
}

impl Nearby {
    /// Gathers what an actor or pushable could meet at the offsets from `least` to `most`, which hold 0 between them,
    /// and returns where it is. It gives up on a body that is in a wall or near the edge of space, and when there
    /// are too many boxes.
    #[inline(always)]
    pub fn gather(&mut self, store: &Store, slot: u32, least: [i32; 3], most: [i32; 3]) -> Option<Spot> {
        let body = store.hot(slot);
        let widened =
            |aabb: &Aabb| Aabb { lo: each(|a| aabb.lo[a] + least[a]), hi: each(|a| aabb.hi[a] + most[a]) };
        let region = widened(&body.aabb);
        let envelope = if body.has(Flags::HOSTS) { widened(&store.envelope(slot)) } else { region };
        if !Aabb::SPACE.contains(&envelope) {
            return None;
        }
        self.clear(&body.aabb, least, most);

        let meets_actors = body.has(Flags::BLOCKER | Flags::HOSTS);
        for shelf in [Shelf::Blockers, Shelf::Zones, Shelf::Actors] {
            if shelf != Shelf::Actors || meets_actors {
                let region_for_shelf = if shelf == Shelf::Zones { &region } else { &envelope };
                let search = store.index.visit(
                    shelf,
                    region_for_shelf,
                    #[inline(always)]
                    |other| {
                        let is_near = store.hot(other).aabb.overlaps(region_for_shelf);
                        let is_own = (other == slot) | (other == body.next_sensor);
                        if is_near & !is_own {
                            self.take_in(store, slot, other, &region)
                        } else {
                            Continue(())
                        }
                    },
                );
                search.continue_value()?;
            }
        }
        (self.start.overlapped() & self.sorts.walls == 0).then_some(self.start)
    }

    #[inline(always)]
    fn clear(&mut self, aabb: &Aabb, least: [i32; 3], most: [i32; 3]) {
        (self.count, self.looked_at, self.least) = (0, 0, aabb.moved(least));
        self.sorts = Sorts { walls: BEYOND, ..Sorts::default() };
        for a in 0..3 {
            let (span, beyond) = (most[a] - least[a], 1 << (MOST_BOXES + a));
            debug_assert!(least[a] <= 0 && 0 <= most[a] && span <= WIDEST_REACH);
            // Nearly every move needs only the first few, and a fill of a fixed length takes no branch.
            self.edges[a][..16].fill(0);
            if span + 1 >= 16 {
                self.edges[a][16..].fill(0);
            }
            (self.edges[a][0], self.edges[a][(span + 1) as usize % OFFSETS]) = (beyond, beyond);
            self.spans[a] = span;
            (self.start.index[a], self.start.level_with[a]) = (-least[a] as usize, BEYOND ^ beyond);
        }
    }

    /// Adds the boxes of another body that mean anything to the mover.
    #[inline(never)]
    fn take_in(&mut self, store: &Store, slot: u32, other_slot: u32, region: &Aabb) -> ControlFlow<()> {
        let bit = 1 << (other_slot % 64);
        if self.looked_at & bit != 0
            && self.entries[..self.count].iter().any(|entry| entry.slot == other_slot)
        {
            return Continue(());
        }
        self.looked_at |= bit;
        let (body, other) = (store.hot(slot), store.hot(other_slot));
        let is_within_reach = other.aabb.overlaps(region);
        match other.kind {
            Kind::Grid if is_within_reach => return self.take_in_cells(store, body, other_slot, region),
            Kind::Sensor if other.sees(body) && store.host(other_slot) != slot => {
                self.sorts.sensing |= self.add_unless_always(Entry::body(other_slot, other))?;
            }
            Kind::Stairs if body.heeds(other) => {
                self.sorts.stairs |= self.add(Entry::body(other_slot, other))?
            }
            Kind::Actor | Kind::Pushable | Kind::Solid => {
                let (blocks, is_blocked) = (other.blocks(body), body.blocks(other));
                if is_within_reach && (blocks || is_blocked) {
                    let added = self.add(Entry::body(other_slot, other))?;
                    self.sorts.movable |= if other.is_movable() { added } else { 0 };
                    if blocks {
                        self.sorts.add_blocker(added, other.role());
                    }
                    if is_blocked {
                        self.sorts.blocked |= added;
                        self.sorts.clinging |= if other.face.is_some() { added } else { 0 };
                    }
                }
                for seen_by in store.attached(slot).filter(|&sensor| store.hot(sensor).sees(other)) {
                    // The sensor meets this body where the mover meets a box that is as far from the mover.
                    let sensor = &store.hot(seen_by).aabb;
                    let aabb = Aabb {
                        lo: each(|a| other.aabb.lo[a] + body.aabb.hi[a] - sensor.hi[a]),
                        hi: each(|a| other.aabb.hi[a] + body.aabb.lo[a] - sensor.lo[a]),
                    };
                    if aabb.overlaps(region) {
                        let entry = Entry { aabb, slot: other_slot, tag: 0, seen_by };
                        self.sorts.sensing |= self.add_unless_always(entry)?;
                    }
                }
            }
            _ => {}
        }
        Continue(())
    }

    #[inline(always)]
    fn take_in_cells(&mut self, store: &Store, body: &Hot, slot: u32, region: &Aabb) -> ControlFlow<()> {
        let grid = store.hot(slot);
        let (blocks, sees, origin) = (body.heeds(grid), grid.sees(body), grid.aabb.lo);
        store.grid(grid).merged_boxes(
            &store.palette,
            &region.relative_to(origin),
            #[inline(always)]
            |found| {
                let added =
                    self.add(Entry { aabb: found.aabb.moved(origin), slot, tag: found.tag, seen_by: 0 })?;
                if blocks {
                    self.sorts.add_blocker(added, found.role);
                }
                if sees && found.role.senses() {
                    self.sorts.sensing |= added;
                }
                Continue(())
            },
        )
    }

    /// Gives a box that is within reach its bit.
    #[inline(always)]
    fn add(&mut self, entry: Entry) -> ControlFlow<(), Boxes> {
        if self.count == MOST_BOXES {
            return Break(());
        }
        let bit = 1 << self.count;
        for a in 0..3 {
            // The indices at which the overlap begins, and at which it has ended.
            let begins = (entry.aabb.lo[a] - self.least.hi[a] + 1).max(0) as usize;
            let ends = (entry.aabb.hi[a] - self.least.lo[a]).min(self.spans[a] + 1) as usize;
            debug_assert!(begins < ends && ends <= self.spans[a] as usize + 1);
            self.edges[a][begins % OFFSETS] ^= bit;
            self.edges[a][ends % OFFSETS] ^= bit;
            let now = self.start.index[a];
            self.start.level_with[a] |= if (begins <= now) & (now < ends) { bit } else { 0 };
        }
        self.entries[self.count % OFFSETS] = entry;
        self.count += 1;
        Continue(bit)
    }

    /// A contact that lasts throughout raises no event, so a large sensor may hold any number of bodies.
    #[inline(always)]
    fn add_unless_always(&mut self, entry: Entry) -> ControlFlow<(), Boxes> {
        let always = entry.aabb.overlaps(&self.least) && entry.aabb.overlaps(&self.least.moved(self.spans));
        if always { Continue(0) } else { self.add(entry) }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The boxes that a step would newly overlap.
    #[inline(always)]
    pub fn entered(&self, spot: &Spot, dir: Dir) -> Boxes {
        let [x, y, z] = spot.level_with;
        self.edge(spot, dir)
            & match dir.index() {
                0 => !x & y & z,
                1 => x & !y & z,
                _ => x & y & !z,
            }
    }

    #[inline(always)]
    fn edge(&self, spot: &Spot, dir: Dir) -> Boxes {
        self.edges[dir.index()][(spot.index[dir.index()] + usize::from(dir.is_positive())) % OFFSETS]
    }

    /// Some of [`BEYOND`], if a step along x or y, or along z if that counts, could leave the reach.
    #[inline(always)]
    pub fn beyond(&self, spot: &Spot, counts_z: bool) -> Boxes {
        let at_end = |a: usize| (spot.index[a] == 0) | (spot.index[a] == self.spans[a] as usize);
        if at_end(0) | at_end(1) | (counts_z & at_end(2)) { BEYOND } else { 0 }
    }

    /// Takes one step, which must stay within the reach.
    #[inline(always)]
    pub fn step(&self, spot: &mut Spot, dir: Dir) {
        debug_assert_eq!(self.edge(spot, dir) & BEYOND, 0);
        spot.level_with[dir.index()] ^= self.edge(spot, dir);
        spot.index[dir.index()] = spot.index[dir.index()].wrapping_add_signed(dir.sign() as isize);
    }

    /// The mover's box at a spot.
    #[inline(always)]
    pub fn box_at(&self, spot: &Spot) -> Aabb {
        self.least.moved(spot.index.map(|index| index as i32))
    }

    /// The box and the slot of each.
    #[inline(always)]
    pub fn listed(&self, boxes: Boxes) -> impl Iterator<Item = (Boxes, &Aabb, u32)> {
        bits(boxes & !BEYOND).map(|bit| (1 << bit, &self.entries[bit].aabb, self.entries[bit].slot))
    }

    /// Of some boxes that overlap `region`, the body or cell there that wins the tie.
    #[inline(always)]
    pub fn first_in(&self, store: &Store, boxes: Boxes, region: &Aabb) -> Option<Touch> {
        let mut first = None;
        for &Entry { aabb, slot, tag, .. } in bits(boxes & !BEYOND).map(|bit| &self.entries[bit]) {
            let (body, mut touch) = (store.hot(slot), Touch::body(slot));
            if body.kind == Kind::Grid {
                let pixel = each(|a| aabb.lo[a].max(region.lo[a]) - body.aabb.lo[a]);
                (touch.cell, touch.tag) = (store.grid(body).cell_at(pixel), tag);
            }
            store.keep_first(&mut first, touch);
        }
        first
    }

    /// The contacts that some of the sensing boxes stand for, perhaps more than once each.
    pub fn contacts(&self, store: &Store, mover: u32, boxes: Boxes) -> impl Iterator<Item = Contact> {
        bits(boxes).map(move |bit| {
            let Entry { slot, tag, seen_by, .. } = self.entries[bit];
            let (sensor, body) = if seen_by == 0 { (slot, mover) } else { (seen_by, slot) };
            store.contact_of(Touch { tag, ..Touch::body(sensor) }, body)
        })
    }
}

impl Entry {
    #[inline(always)]
    fn body(slot: u32, body: &Hot) -> Self {
        Self { aabb: body.aabb, slot, tag: 0, seen_by: 0 }
    }
}

impl Sorts {
    #[inline(always)]
    fn add_blocker(&mut self, added: Boxes, role: Role) {
        match role {
            Role::Solid => self.walls |= added,
            Role::OneWay(face) => self.one_ways[face.opposite() as usize] |= added,
            Role::Ladder => self.ladders |= added,
            Role::Sensor => {}
        }
    }
}

impl Spot {
    /// The boxes that the mover overlaps.
    #[inline(always)]
    pub fn overlapped(&self) -> Boxes {
        self.level_with[0] & self.level_with[1] & self.level_with[2]
    }
}
