//! One hash table of cells, in flat arrays so that copying it is a few `memcpy`s.

use super::Shelf;
use super::class::Class;
use crate::geom::Aabb;
use crate::memory::{clone_in_place, reach};
use std::ops::ControlFlow::{self, Continue};

/// Node 0 and slot 0 are never used, so 0 ends a list and marks a free node.
const NONE: u32 = 0;
/// Set in `previous` when it names a bucket.
const BUCKET: u32 = 1 << 31;
/// This many large bodies, such as grids and the ground, are offered to every query with no hashing.
const FEW: usize = 6;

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
    buckets_per_node: usize,
    nodes: Vec<Node>,
    free: u32,
}
clone_in_place!(Table { few, classes, buckets, shift, buckets_per_node, nodes, free });

impl Table {
    pub fn new(buckets_per_node: usize) -> Self {
        let (buckets, nodes) = (vec![NONE; 64], vec![Node::default()]);
        Self {
            few: Vec::new(),
            classes: Vec::new(),
            buckets,
            shift: 32 - 6,
            buckets_per_node,
            nodes,
            free: NONE,
        }
    }

    pub fn insert(&mut self, filings: &mut [Filing], slot: u32, aabb: &Aabb) {
        let class = Class::of(aabb);
        let filing = &mut filings[slot as usize];
        if class != Class::LEAST && self.few.len() < FEW {
            self.few.push(slot);
            (filing.room, filing.first_node) = (Aabb { lo: [i32::MIN; 3], hi: [i32::MAX; 3] }, NONE);
            return;
        }
        match self.classes.iter_mut().find(|(used, _)| *used == class) {
            Some((_, bodies)) => *bodies += 1,
            None => self.classes.push((class, 1)),
        }
        (filing.room, filing.class) = (class.room(&class.cells(aabb)), class);
        self.link(filing, slot);
        if self.nodes.len() * self.buckets_per_node > self.buckets.len() {
            self.grow(filings);
        }
    }

    fn link(&mut self, filing: &mut Filing, slot: u32) {
        filing.first_node = NONE;
        for hash in filing.class.cells(&filing.room).hashes() {
            let index = if self.free == NONE { self.nodes.len() as u32 } else { self.free };
            reach(&mut self.nodes, index as usize);
            self.free = self.nodes[index as usize].sibling;
            let bucket = hash >> self.shift;
            let next = std::mem::replace(&mut self.buckets[bucket as usize], index);
            self.nodes[next as usize].previous = index;
            self.nodes[index as usize] =
                Node { slot, next, previous: BUCKET | bucket, sibling: filing.first_node };
            filing.first_node = index;
        }
    }

    #[cold]
    fn grow(&mut self, filings: &mut [Filing]) {
        let mut slots: Vec<u32> =
            self.nodes.iter().map(|node| node.slot).filter(|&slot| slot != NONE).collect();
        slots.sort_unstable();
        slots.dedup();
        self.buckets = vec![NONE; (self.nodes.len() * self.buckets_per_node).next_power_of_two()];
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
    pub fn visit(&self, region: &Aabb, mut visit: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        for &slot in &self.few {
            visit(slot)?;
        }
        for (class, _) in &self.classes {
            let cells = class.cells(region);
            if cells.count() > self.nodes.len() as u64 {
                return self.visit_all(&mut visit);
            }
            for hash in cells.hashes() {
                let mut index = self.buckets[(hash >> self.shift) as usize];
                while index != NONE {
                    let node = &self.nodes[index as usize];
                    visit(node.slot)?;
                    index = node.next;
                }
            }
        }
        Continue(())
    }

    /// For a region with more cells than the table has nodes.
    #[cold]
    fn visit_all(&self, visit: &mut impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        // A body's last node has no sibling, so each body comes once.
        self.nodes
            .iter()
            .filter(|node| node.slot != NONE && node.sibling == NONE)
            .try_for_each(|node| visit(node.slot))
    }
}
