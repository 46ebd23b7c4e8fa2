//! Putting items in an order that keeps given pairs, and breaking the cycles among them.
//!
//! This is a topological sort. Tarjan's algorithm finds the strongly connected components, here called knots: the
//! groups in which each item must come before every other. A knot is broken from its own members alone, so a sprite
//! that walks past a cycle cannot make it flicker.

use super::make_room;
use crate::error::Result;
use std::cmp::Reverse;

/// Marks of an item. Between the first two lies the least place on `open` that it leads back to, plus 1.
const UNSEEN: u32 = 0;
const KNOTTED: u32 = u32::MAX - 2;
const UNTYING: u32 = u32::MAX - 1;
const PLACED: u32 = u32::MAX;

/// An item on the path of a search.
#[derive(Clone, Copy, Debug)]
struct Visit {
    item: u32,
    /// Its next entry in `behind`.
    next: u32,
    /// Its place on `open`.
    place: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stacking {
    pub order: Vec<u32>,
    /// The pairs that the order does not keep.
    pub broken: Vec<[u32; 2]>,
    /// What must come before item `i` is `behind[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    behind: Vec<u32>,
    marks: Vec<u32>,
    path: Vec<Visit>,
    /// Items that were seen and are not yet placed.
    open: Vec<u32>,
}

impl Stacking {
    pub fn clear(&mut self) {
        self.order.clear();
        self.broken.clear();
    }

    /// Orders `count` items so that the first of each pair comes before the second. Of a knot, the item with the
    /// greatest `key` goes last.
    pub fn stack<K: Ord>(&mut self, count: usize, pairs: &[[u32; 2]], key: impl Fn(u32) -> K) -> Result<()> {
        self.link(count, pairs)?;
        for root in 0..count as u32 {
            if self.marks[root as usize] == UNSEEN {
                self.search(root, &key)?;
            }
        }
        debug_assert!(self.order.len() == count && self.open.is_empty(), "an item was not placed");
        Ok(())
    }

    fn link(&mut self, count: usize, pairs: &[[u32; 2]]) -> Result<()> {
        self.clear();
        for list in [&mut self.order, &mut self.starts, &mut self.marks, &mut self.open] {
            make_room(list, count + 1)?;
        }
        make_room(&mut self.path, count)?;
        make_room(&mut self.behind, pairs.len())?;
        self.marks.resize(count, UNSEEN);
        self.starts.resize(count + 1, 0);
        self.behind.resize(pairs.len(), 0);
        // A counting sort: `starts` first gets where each item's entries end, and filling them walks it back.
        pairs.iter().for_each(|&[_, second]| self.starts[second as usize] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for &[first, second] in pairs {
            self.starts[second as usize] -= 1;
            self.behind[self.starts[second as usize] as usize] = first;
        }
        Ok(())
    }

    fn enter(&mut self, item: u32, mark: u32) {
        self.marks[item as usize] = mark;
        self.path.push(Visit { item, next: self.starts[item as usize], place: self.open.len() as u32 });
    }

    /// The next thing that must come before the last item on the path, with that item.
    fn next_pair(&mut self) -> Option<[u32; 2]> {
        let visit = self.path.last_mut().filter(|visit| visit.next < self.starts[visit.item as usize + 1])?;
        visit.next += 1;
        Some([self.behind[visit.next as usize - 1], visit.item])
    }

    fn discover(&mut self, item: u32) {
        self.enter(item, self.open.len() as u32 + 1);
        self.open.push(item);
    }

    fn lead_back(&mut self, item: u32, through: u32) {
        self.marks[item as usize] = self.marks[item as usize].min(self.marks[through as usize]);
    }

    fn place(&mut self, item: u32) {
        debug_assert_ne!(self.marks[item as usize], PLACED, "the item {item} is placed twice");
        self.marks[item as usize] = PLACED;
        self.order.push(item);
    }

    fn search<K: Ord>(&mut self, root: u32, key: &impl Fn(u32) -> K) -> Result<()> {
        self.discover(root);
        loop {
            while let Some([first, second]) = self.next_pair() {
                match self.marks[first as usize] {
                    UNSEEN => self.discover(first),
                    // PLACED is the greatest mark, so an item that is done with changes nothing here.
                    _ => self.lead_back(second, first),
                }
            }
            let Some(Visit { item, place, .. }) = self.path.pop() else { return Ok(()) };
            // An item that leads back to nothing before itself on `open` is the first of its knot.
            if self.marks[item as usize] > place {
                if self.open.len() == place as usize + 1 {
                    self.place(item);
                } else {
                    self.untie(place as usize, key)?;
                }
                self.open.truncate(place as usize);
            } else if let Some(parent) = self.path.last() {
                self.lead_back(parent.item, item);
            }
        }
    }

    /// Places the knot that fills `open` from `start` on. Whatever else must come before it is already placed.
    fn untie<K: Ord>(&mut self, start: usize, key: &impl Fn(u32) -> K) -> Result<()> {
        let Self { open, marks, starts, behind, .. } = self;
        for item in open[start..].iter().map(|&item| item as usize) {
            marks[item] = KNOTTED;
            behind[starts[item] as usize..starts[item + 1] as usize]
                .sort_unstable_by_key(|&i| Reverse(key(i)));
        }
        // Every member leads to every other, so one search reaches them all.
        let (last, depth) = (open[start..].iter().copied().max_by_key(|&item| key(item)), self.path.len());
        last.into_iter().for_each(|item| self.enter(item, UNTYING));
        while self.path.len() > depth {
            match self.next_pair().map(|pair| (pair, self.marks[pair[0] as usize])) {
                Some(([first, _], KNOTTED)) => self.enter(first, UNTYING),
                Some((pair, UNTYING)) => {
                    super::push_within_limit(&mut self.broken, pair, "sprites", "cycles")?
                }
                Some(_) => {}
                None => self.path.pop().into_iter().for_each(|visit| self.place(visit.item)),
            }
        }
        Ok(())
    }
}
