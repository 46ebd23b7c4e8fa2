//! One hash table of cells, in flat arrays so that copying it is a few `memcpy`s.

use super::class::{CellRange, Class};
use super::occupancy::Occupancy;
use super::{Shelf, Shortlist, count_look};
use crate::geom::Aabb;
use crate::memory::{clone_in_place, growth, reach};
use std::ops::ControlFlow::{self, Continue};

/// Node 0 and slot 0 are never used, so 0 ends a list and marks a free node.
const NONE: u32 = 0;
/// Set in `previous` when it names a bucket.
const BUCKET: u32 = 1 << 31;
/// This many large bodies, such as grids and the ground, are offered to every query with no hashing.
const FEW: usize = 6;
/// The most chains that are walked side by side.
const CHAINS: usize = 16;

/// Where one body is filed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Filing {
    /// The body needs no filing while it stays in here.
    pub room: Aabb,
    /// `NONE` for one of the few.
    first_node: u32,
    class: Class,
    pub shelf: Shelf,
}

/// One body in one cell.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    slot: u32,
    next: u32,
    previous: u32,
    /// The same body's next node, or the next free node.
    sibling: u32,
}

#[derive(Debug)]
pub(super) struct Table {
    few: Vec<u32>,
    /// The classes in use, each with its number of bodies.
    classes: Vec<(Class, u32)>,
    /// The first node of each bucket. The length is a power of two.
    buckets: Vec<u32>,
    /// What turns a hash into a bucket.
    shift: u32,
    /// Over the bodies of the least class, in the table that every move looks at.
    occupancy: Occupancy,
    shelf: Shelf,
    /// The hashed bodies that are not of the least class.
    larger: u32,
    /// Holds the room of every hashed body.
    extent: Aabb,
    nodes: Vec<Node>,
    free: u32,
}
clone_in_place!(Table { few, classes, buckets, shift, occupancy, shelf, larger, extent, nodes, free });

impl Table {
    pub fn new(shelf: Shelf) -> Self {
        let (buckets, nodes) = (vec![NONE; 64], vec![Node::default()]);
        let occupancy = Occupancy::default();
        Self {
            few: Vec::new(),
            classes: Vec::new(),
            buckets,
            shift: 32 - 6,
            occupancy,
            shelf,
            larger: 0,
            extent: Aabb::default(),
            nodes,
            free: NONE,
        }
    }

    /// A node of another cell in a chain costs a cache miss, so there are several buckets to a node. Actors may be very
    /// many, and fewer moves look for them, so a large table of them saves memory.
    fn buckets_for(&self, nodes: usize) -> usize {
        match self.shelf {
            Shelf::Blockers => nodes * 2,
            Shelf::Hosts | Shelf::Zones => nodes * 4,
            Shelf::Actors => (nodes * 2).min(16_384).max(nodes / 2),
        }
    }

    /// The most memory that `bodies` more ask for.
    pub fn growth(&self, bodies: usize) -> usize {
        // A body is at most two cells long, so it overlaps three on each axis.
        let more = bodies * 27;
        let buckets = self.buckets_for(self.nodes.len() + more);
        // Growing lists the nodes' slots, rounds the buckets up to a power of two, and may start an occupancy map.
        let occupancy = if self.shelf == Shelf::Blockers { Occupancy::BYTES } else { 0 };
        let regrowth = (3 * (self.nodes.len() + more) + 2 * buckets) * size_of::<u32>() + occupancy;
        growth(&self.nodes, more) + if bodies > 0 && buckets > self.buckets.len() { regrowth } else { 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice()) + size_of_val(self.buckets.as_slice()) + Occupancy::BYTES
    }

    fn is_counted(&self, class: Class) -> bool {
        self.shelf == Shelf::Blockers && class == Class::LEAST
    }

    pub fn insert(&mut self, filings: &mut [Filing], slot: u32, aabb: &Aabb) {
        let class = Class::of(aabb);
        let filing = &mut filings[slot as usize];
        if class != Class::LEAST && self.few.len() < FEW {
            self.few.push(slot);
            (filing.room, filing.first_node) = (Aabb { lo: [i32::MIN; 3], hi: [i32::MAX; 3] }, NONE);
            return;
        }
        let is_first = self.classes.is_empty();
        match self.classes.iter_mut().find(|(used, _)| *used == class) {
            Some((_, bodies)) => *bodies += 1,
            None => self.classes.push((class, 1)),
        }
        (filing.room, filing.class) = (class.room(&class.cells(aabb)), class);
        if self.is_counted(class) {
            Occupancy::narrow(&mut filing.room, aabb);
        }
        self.larger += u32::from(class != Class::LEAST);
        self.extent = if is_first { filing.room } else { self.extent.joined(&filing.room) };
        self.link(filing, slot);
        self.keep_chains_short(filings);
    }

    /// Follows a body that has left its room, and kept its size.
    #[inline(always)]
    pub fn refile(&mut self, filing: &mut Filing, slot: u32, aabb: &Aabb) {
        let (class, old) = (filing.class, filing.room);
        let cells = class.cells(aabb);
        filing.room = class.room(&cells);
        if self.is_counted(class) {
            Occupancy::narrow(&mut filing.room, aabb);
            self.occupancy.count(&old, -1);
            self.occupancy.count(&filing.room, 1);
        }
        self.extent = self.extent.joined(&filing.room);
        if cells != class.cells(&old) {
            self.unlink(filing);
            self.link_cells(filing, slot, &cells);
        }
    }

    #[inline(always)]
    pub fn keep_chains_short(&mut self, filings: &mut [Filing]) {
        if self.buckets_for(self.nodes.len()) > self.buckets.len() {
            self.grow(filings);
        }
    }

    fn link(&mut self, filing: &mut Filing, slot: u32) {
        if self.is_counted(filing.class) {
            self.occupancy.count(&filing.room, 1);
        }
        self.link_cells(filing, slot, &filing.class.cells(&filing.room));
    }

    fn link_cells(&mut self, filing: &mut Filing, slot: u32, cells: &CellRange) {
        filing.first_node = NONE;
        let _ = cells.hashes(|hash| {
            let index = if self.free == NONE { self.nodes.len() as u32 } else { self.free };
            reach(&mut self.nodes, index as usize);
            self.free = self.nodes[index as usize].sibling;
            let bucket = hash >> self.shift;
            let next = std::mem::replace(&mut self.buckets[bucket as usize], index);
            self.nodes[next as usize].previous = index;
            self.nodes[index as usize] =
                Node { slot, next, previous: BUCKET | bucket, sibling: filing.first_node };
            filing.first_node = index;
            Continue(())
        });
    }

    #[cold]
    fn grow(&mut self, filings: &mut [Filing]) {
        let mut slots: Vec<u32> =
            self.nodes.iter().map(|node| node.slot).filter(|&slot| slot != NONE).collect();
        slots.sort_unstable();
        slots.dedup();
        self.buckets = vec![NONE; self.buckets_for(self.nodes.len()).next_power_of_two()];
        if self.shelf == Shelf::Blockers {
            self.occupancy = Occupancy::started();
        }
        self.shift = 32 - self.buckets.len().ilog2();
        self.nodes.truncate(1);
        self.free = NONE;
        for slot in slots {
            self.link(&mut filings[slot as usize], slot);
        }
    }

    pub fn remove(&mut self, filing: &Filing, slot: u32) {
        if filing.first_node == NONE {
            self.few.retain(|&other| other != slot);
            return;
        }
        self.classes.retain_mut(|(class, bodies)| {
            *bodies -= u32::from(*class == filing.class);
            *bodies > 0
        });
        if self.is_counted(filing.class) {
            self.occupancy.count(&filing.room, -1);
        }
        self.larger -= u32::from(filing.class != Class::LEAST);
        self.unlink(filing);
    }

    fn unlink(&mut self, filing: &Filing) {
        let mut index = filing.first_node;
        while index != NONE {
            let freed = Node { sibling: self.free, ..Node::default() };
            let node = std::mem::replace(&mut self.nodes[index as usize], freed);
            self.nodes[node.next as usize].previous = node.previous;
            if node.previous & BUCKET == 0 {
                self.nodes[node.previous as usize].next = node.next;
            } else {
                self.buckets[(node.previous ^ BUCKET) as usize] = node.next;
            }
            (self.free, index) = (index, node.sibling);
        }
    }

    #[inline(always)]
    pub fn few(&self) -> &[u32] {
        &self.few
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.few.is_empty() && self.classes.is_empty()
    }

    /// True only if no hashed body overlaps `region`, by the occupancy map.
    #[inline(always)]
    pub fn is_unoccupied(&self, region: &Aabb) -> bool {
        self.classes.is_empty() || (self.larger == 0 && self.occupancy.rules_out(region))
    }

    /// The same by the buckets, for a table with no such map.
    #[inline(always)]
    pub fn has_empty_buckets(&self, region: &Aabb) -> bool {
        self.classes.is_empty()
            || !self.extent.footprint().may_overlap(region.footprint())
            || self.heads(region).is_some_and(|heads| heads == [NONE; 4])
    }

    /// The first nodes of all the buckets under a small region, if all hashed bodies are small too.
    #[inline(always)]
    fn heads(&self, region: &Aabb) -> Option<[u32; 4]> {
        let corners = Class::LEAST.cells(region).corners().filter(|_| self.larger == 0)?;
        let head = |(hash, keep): (u32, u32)| self.buckets[(hash >> self.shift) as usize] & keep;
        Some([head(corners[0]), head(corners[1]), head(corners[2]), head(corners[3])])
    }

    /// Panics unless the table holds exactly these slots, as their filings say.
    #[cfg(test)]
    pub fn validate(&self, filings: &[Filing], slots: &[u32]) {
        let (mut links, mut occupancy) = (Vec::new(), Occupancy::started());
        let (few, hashed): (Vec<u32>, Vec<u32>) =
            slots.iter().partition(|&&slot| filings[slot as usize].first_node == NONE);
        assert!(few.len() == self.few.len() && few.iter().all(|slot| self.few.contains(slot)));
        assert_eq!(self.classes.iter().map(|&(_, bodies)| bodies as usize).sum::<usize>(), hashed.len());
        let mut larger = 0;
        for slot in hashed {
            let filing = &filings[slot as usize];
            assert!(self.extent.contains(&filing.room), "slot {slot} is outside its table's extent");
            assert!(self.classes.iter().any(|&(class, _)| class == filing.class));
            let _ = filing.class.cells(&filing.room).hashes(|hash| {
                links.push((hash >> self.shift, slot));
                Continue(())
            });
            if self.is_counted(filing.class) {
                occupancy.count(&filing.room, 1);
            }
            larger += u32::from(filing.class != Class::LEAST);
        }
        assert_eq!(larger, self.larger);
        assert!(self.occupancy.covers(&occupancy), "the occupancy map misses a body");

        let mut found = Vec::new();
        for (bucket, &first) in (0..).zip(&self.buckets) {
            let (mut previous, mut index) = (BUCKET | bucket, first);
            while index != NONE {
                let node = &self.nodes[index as usize];
                assert_eq!(node.previous, previous, "the link back from node {index}");
                found.push((bucket, node.slot));
                (previous, index) = (index, node.next);
            }
        }
        links.sort_unstable();
        found.sort_unstable();
        assert_eq!(found, links, "buckets and their slots");
    }

    #[inline(always)]
    pub fn shortlist(&self, region: &Aabb, list: &mut Shortlist, wanted: impl Fn(u32) -> bool + Copy) {
        if self.classes.is_empty() {
            return;
        }
        // The chains of all the buckets are walked in one loop, whose end is then the only branch that is hard to
        // predict. `heads` is a stack of the next node of each chain that has one.
        let (mut heads, mut chains) = ([NONE; CHAINS], 0);
        let mut stack = |head: u32| {
            count_look();
            heads[chains % CHAINS] = head;
            chains += usize::from(head != NONE);
        };
        if let Some(four) = self.heads(region) {
            four.into_iter().for_each(stack);
        } else if self.larger == 0 && !Class::LEAST.cells(region).outnumber(CHAINS) {
            let _ = Class::LEAST.cells(region).hashes(|hash| {
                stack(self.buckets[(hash >> self.shift) as usize]);
                Continue(())
            });
        } else {
            return self.shortlist_by_visit(region, list, wanted);
        }
        let (mut filler, nodes) = (list.filler(), self.nodes.as_slice());
        while chains > 0 {
            count_look();
            let top = &mut heads[(chains - 1) % CHAINS];
            let node = &nodes[*top as usize];
            *top = node.next;
            chains -= usize::from(node.next == NONE);
            filler.offer(node.slot, wanted(node.slot));
        }
    }

    #[inline(never)]
    fn shortlist_by_visit(&self, region: &Aabb, list: &mut Shortlist, wanted: impl Fn(u32) -> bool) {
        let _ = self.visit_hashed(region, |slot| {
            list.filler().offer(slot, wanted(slot));
            Continue(())
        });
    }

    #[inline(always)]
    pub fn visit(&self, region: &Aabb, mut visit: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        for &slot in &self.few {
            count_look();
            visit(slot)?;
        }
        if self.classes.is_empty() {
            return Continue(());
        }
        let Some(heads) = self.heads(region) else { return self.visit_hashed(region, &mut visit) };
        for mut index in heads {
            count_look();
            while index != NONE {
                let node = &self.nodes[index as usize];
                count_look();
                visit(node.slot)?;
                index = node.next;
            }
        }
        Continue(())
    }

    #[inline(never)]
    fn visit_hashed(&self, region: &Aabb, mut visit: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        for (class, _) in &self.classes {
            let mut cells = class.cells(region);
            if cells.outnumber(self.nodes.len()) {
                match self.within_extent(*class, region) {
                    Some(fewer) if fewer.outnumber(self.nodes.len()) => return self.visit_all(&mut visit),
                    Some(fewer) => cells = fewer,
                    None => break,
                }
            }
            cells.hashes(
                #[inline(always)]
                |hash| {
                    count_look();
                    let mut index = self.buckets[(hash >> self.shift) as usize];
                    while index != NONE {
                        let node = &self.nodes[index as usize];
                        count_look();
                        visit(node.slot)?;
                        index = node.next;
                    }
                    Continue(())
                },
            )?;
        }
        Continue(())
    }

    /// The cells of `region` in which there can be bodies. Picking looks along all of z, where they take up little.
    #[cold]
    #[inline(never)]
    fn within_extent(&self, class: Class, region: &Aabb) -> Option<CellRange> {
        region.overlaps(&self.extent).then(|| class.cells(&region.clipped(&self.extent)))
    }

    /// For a region with more cells than the table has nodes.
    #[cold]
    fn visit_all(&self, visit: &mut dyn FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        // A body's last node has no sibling, so each body comes once.
        let lasts = self
            .nodes
            .iter()
            .inspect(|_| count_look())
            .filter(|node| node.slot != NONE && node.sibling == NONE);
        lasts.map(|node| node.slot).try_for_each(visit)
    }
}
