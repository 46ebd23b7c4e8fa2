//! The boxes within reach of one move, in a form in which each of its steps is a few bit operations.
//!
//! Each box that the body could meet gets one bit of a word. Two boxes overlap when they overlap on every axis, and on
//! one axis that begins at one offset of the body and ends at another. So for each axis and offset there is a word of
//! the boxes that begin or end there, as in sweep and prune. A step XORs one such word into the [`Spot`], and a
//! question ANDs the axes with the boxes of one [`Sort`]. Neither depends on the size of the body, the cells or a shape.
//!
//! `AXES` is 2 in the views in which nothing moves along z, and 3 in a top-down world.

use super::{Contact, Touch};
use crate::geom::{Aabb, Dir, each};
use crate::grid::bits;
use crate::store::{Kind, Store};
use std::hint::select_unpredictable as select;

/// Some of the gathered boxes, a bit for each.
pub(crate) type Boxes = u64;

/// The most that the least and the greatest offset may differ on an axis.
pub(crate) const WIDEST_REACH: i32 = OFFSETS as i32 - 2;
const OFFSETS: usize = 64;
const MOST_BOXES: usize = 60;

/// The last three bits stand for what lies beyond the reach on each axis. They act as walls, so a step needs no
/// check of its own that it stays inside.
pub(crate) const BEYOND: Boxes = 7 << (MOST_BOXES + 1);

/// What a box means to the mover. It may be of several sorts. The first six are the one-ways, by the direction of the
/// step that they stop.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sort {
    /// It blocks from every side. So does [`BEYOND`].
    Wall = 6,
    Ladder,
    /// A sensor that sees the mover, or a body that an attached sensor sees.
    Sensing,
    /// An actor or pushable that blocks the mover or is blocked by it.
    Movable,
    /// An actor or pushable that the mover blocks.
    Blocked,
    /// One of those that would ride on the mover's top, and one that could ride on any side of it.
    Riding,
    Clinging,
    Stairs,
    /// It does not block.
    Nothing,
}

/// The body or the block of cells that some boxes belong to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Source {
    /// The least corner of a block, counted from its grid's.
    pub corner: [i32; 3],
    pub slot: u32,
    /// Of a cell's shape.
    pub tag: u32,
    /// For a contact, the slot of the mover or of its attached sensor, and which of the two sees the other.
    pub own: u32,
    pub is_seen: bool,
}

/// Where the mover is within its reach.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot<const AXES: usize> {
    /// By axis, how far it is from the least offset.
    index: [u32; AXES],
    /// By axis, the boxes that it overlaps on that axis alone.
    level_with: [Boxes; AXES],
}

#[derive(Debug)]
struct Ruler {
    /// `edges[i]` has the boxes that the mover overlaps on this axis at only one of the indices i - 1 and i.
    edges: [Boxes; OFFSETS],
    /// Bit i is set if that may be any at all.
    busy: u64,
    /// The mover's first and last pixel at the least offset.
    first: i32,
    last: i32,
    /// The index past the greatest, and that at which the mover starts.
    end: i32,
    start: i32,
    level_at_start: Boxes,
}

#[derive(Debug)]
pub(crate) struct Nearby {
    rulers: [Ruler; 3],
    sorts: [Boxes; 16],
    /// The first box of each source has its bit in `firsts`, and the source at its number.
    sources: [Source; OFFSETS],
    firsts: Boxes,
    /// Past [`MOST_BOXES`], all of this is void.
    count: usize,
}

impl Ruler {
    /// Notes the index at which the overlap with a box begins, and that at which it has ended.
    #[inline(always)]
    fn mark(&mut self, bit: Boxes, begins: i32, ends: i32) {
        debug_assert!(0 <= begins && begins < ends && ends <= self.end);
        self.edges[begins as usize % OFFSETS] ^= bit;
        self.edges[ends as usize % OFFSETS] ^= bit;
        self.level_at_start |= select((begins - self.start - 1) & (self.start - ends) < 0, bit, 0);
    }
}

impl Default for Nearby {
    fn default() -> Self {
        let ruler = |_| Ruler {
            edges: [0; OFFSETS],
            busy: 0,
            first: 0,
            last: 0,
            end: 0,
            start: 0,
            level_at_start: 0,
        };
        Self {
            rulers: each(ruler),
            sorts: [0; 16],
            sources: [Source::default(); OFFSETS],
            firsts: 0,
            count: 0,
        }
    }
}

impl Nearby {
    /// Starts afresh for a mover that covers `region` as it takes every offset, and is now `aabb`.
    #[inline(always)]
    pub(super) fn clear<const AXES: usize>(&mut self, aabb: &Aabb, region: &Aabb) {
        (self.count, self.firsts) = (0, 0);
        self.sorts[..Sort::Nothing as usize + 1].fill(0);
        self.sorts[Sort::Wall as usize] = BEYOND;
        for a in 0..AXES {
            let (ruler, beyond) = (&mut self.rulers[a], 2 << (MOST_BOXES + a));
            (ruler.first, ruler.last) = (region.lo[a], region.lo[a] + aabb.size(a) - 1);
            (ruler.start, ruler.end) = (aabb.lo[a] - region.lo[a], region.hi[a] - ruler.last);
            debug_assert!((0..ruler.end).contains(&ruler.start) && ruler.end <= WIDEST_REACH + 1);
            // Nearly every move needs only the first few, and a fill of a fixed length takes no branch.
            ruler.edges[..16].fill(0);
            if ruler.end >= 16 {
                ruler.edges[16..].fill(0);
            }
            (ruler.edges[0], ruler.edges[ruler.end as usize % OFFSETS]) = (beyond, beyond);
            (ruler.busy, ruler.level_at_start) = (1 | 1 << ruler.end, BEYOND & BEYOND >> (3 - AXES) ^ beyond);
        }
    }

    /// Gives a box that is within reach its bit.
    #[inline(always)]
    pub(super) fn add<const AXES: usize>(&mut self, aabb: &Aabb, source: Source) -> Boxes {
        let bit = self.begin(source);
        for a in 0..AXES {
            let ruler = &mut self.rulers[a];
            let (begins, ends) =
                ((aabb.lo[a] - ruler.last).max(0), (aabb.hi[a] - ruler.first).min(ruler.end));
            ruler.mark(bit, begins, ends);
            ruler.busy |= 1 << begins | 1 << ends;
        }
        self.count += 1;
        bit
    }

    /// The same for some boxes of the shape in a block of cells, as `BlockVisitor::shaped` describes it.
    #[inline(always)]
    pub(super) fn add_shape<'a, const AXES: usize>(
        &mut self,
        parts: impl Iterator<Item = &'a Aabb>,
        cells: &Aabb,
        stretch: [i32; 3],
        source: Source,
    ) -> Boxes {
        let first = self.begin(source);
        let biases: [_; AXES] = std::array::from_fn(|a| {
            let Ruler { first, last, end, .. } = self.rulers[a];
            (cells.lo[a] - last, cells.lo[a] + stretch[a] - first, end.min(cells.hi[a] - first))
        });
        let mut bit = first;
        for part in parts {
            for (a, (low, high, most)) in biases.into_iter().enumerate() {
                let (ruler, begins, ends) =
                    (&mut self.rulers[a], (part.lo[a] + low).max(0), (part.hi[a] + high).min(most));
                ruler.mark(bit, begins, ends);
                ruler.busy |= 1 << begins | 1 << ends;
            }
            (bit, self.count) = (bit << 1, self.count + 1);
        }
        bit.wrapping_sub(first)
    }

    #[inline(always)]
    fn begin(&mut self, source: Source) -> Boxes {
        let number = self.count % OFFSETS;
        (self.sources[number], self.firsts) = (source, self.firsts | 1 << number);
        1 << number
    }

    #[inline(always)]
    fn source(&self, number: usize) -> &Source {
        &self.sources[(self.firsts & Boxes::MAX >> (63 - number) | 1).ilog2() as usize]
    }

    /// Whether the mover overlaps a box that is within reach at every offset.
    #[inline(always)]
    pub(super) fn always_overlaps<const AXES: usize>(&self, aabb: &Aabb) -> bool {
        let on =
            |a: usize, ruler: &Ruler| (aabb.lo[a] <= ruler.last) & (aabb.hi[a] - ruler.first >= ruler.end);
        (0..AXES).fold(true, |all, a| all & on(a, &self.rulers[a]))
    }

    #[inline(always)]
    pub(super) fn put(&mut self, sort: usize, boxes: Boxes) {
        self.sorts[sort % 16] |= boxes;
    }

    /// Where the mover is, unless it is in a wall or there were too many boxes.
    #[inline(always)]
    pub(super) fn start<const AXES: usize>(&self) -> Option<Spot<AXES>> {
        let spot = Spot {
            index: std::array::from_fn(|a| self.rulers[a].start as u32),
            level_with: std::array::from_fn(|a| self.rulers[a].level_at_start),
        };
        (self.count <= MOST_BOXES && spot.overlapped() & self.of(Sort::Wall) == 0).then_some(spot)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline(always)]
    pub fn of(&self, sort: Sort) -> Boxes {
        self.sorts[sort as usize]
    }

    /// The one-ways that stop a step along `dir`.
    #[inline(always)]
    pub fn one_ways(&self, dir: Dir) -> Boxes {
        self.sorts[dir as usize]
    }

    #[inline(always)]
    pub(super) fn forget(&mut self, sort: usize) {
        self.sorts[sort % 16] = 0;
    }

    /// The boxes that begin or end on its axis in a step.
    #[inline(always)]
    pub fn edge<const AXES: usize>(&self, spot: &Spot<AXES>, dir: Dir) -> Boxes {
        let a = dir.index() % AXES;
        self.rulers[a].edges[(spot.index[a] as usize + usize::from(dir.is_positive())) % OFFSETS]
    }

    /// The boxes that a step would newly overlap.
    #[inline(always)]
    pub fn entered<const AXES: usize>(&self, spot: &Spot<AXES>, dir: Dir) -> Boxes {
        let on = |a: usize| if a == dir.index() { !spot.level_with[a] } else { spot.level_with[a] };
        (0..AXES).fold(self.edge(spot, dir), |boxes, a| boxes & on(a))
    }

    /// Some of [`BEYOND`], if a step could leave the reach.
    #[inline(always)]
    pub fn beyond<const AXES: usize>(&self, spot: &Spot<AXES>) -> Boxes {
        let ends = |a: usize| self.edge(spot, Dir::along(a, 1)) | self.edge(spot, Dir::along(a, -1));
        (0..AXES).fold(0, |boxes, a| boxes | ends(a)) & BEYOND
    }

    /// Takes one step, which must stay within the reach.
    #[inline(always)]
    pub fn step<const AXES: usize>(&self, spot: &mut Spot<AXES>, dir: Dir) {
        debug_assert_eq!(self.edge(spot, dir) & BEYOND, 0);
        spot.level_with[dir.index() % AXES] ^= self.edge(spot, dir);
        spot.slide(dir, 1);
    }

    /// How many steps there are before one in which any box begins or ends.
    #[inline(always)]
    pub fn steps_to_edge<const AXES: usize>(&self, spot: &Spot<AXES>, dir: Dir) -> i32 {
        let (busy, index) = (self.rulers[dir.index()].busy, spot.index[dir.index() % AXES]);
        let (ahead, behind) =
            ((busy >> index >> 1 | 1 << 63).trailing_zeros(), (busy << (63 - index) | 1).leading_zeros());
        select(dir.is_positive(), ahead, behind) as i32
    }

    /// How far a spot is from where the mover started.
    #[inline(always)]
    pub fn offset<const AXES: usize>(&self, spot: &Spot<AXES>) -> [i32; 3] {
        each(|a| if a < AXES { spot.index[a] as i32 - self.rulers[a].start } else { 0 })
    }

    /// The bit and the slot of each.
    #[inline(always)]
    pub fn listed(&self, boxes: Boxes) -> impl Iterator<Item = (Boxes, u32)> {
        bits(boxes & !BEYOND).map(|bit| (1 << bit, self.source(bit).slot))
    }

    /// Of some boxes that overlap a region with this least corner, the body or cell there that wins the tie.
    #[inline(always)]
    pub fn first_from(&self, store: &Store, boxes: Boxes, least: [i32; 3]) -> Touch {
        let boxes = boxes & !BEYOND;
        if boxes.is_power_of_two() {
            self.touch(store, boxes.trailing_zeros() as usize, least)
        } else {
            self.first_of_several(store, boxes, least)
        }
    }

    #[inline(never)]
    fn first_of_several(&self, store: &Store, boxes: Boxes, least: [i32; 3]) -> Touch {
        let mut first = None;
        bits(boxes).for_each(|number| store.keep_first(&mut first, self.touch(store, number, least)));
        first.unwrap_or(Touch::EDGE)
    }

    #[inline(always)]
    fn touch(&self, store: &Store, number: usize, least: [i32; 3]) -> Touch {
        let &Source { corner, slot, tag, .. } = self.source(number);
        let body = store.hot(slot);
        if body.kind != Kind::Grid {
            return Touch::body(slot);
        }
        Touch {
            slot,
            tag,
            cell: store.grid(body).cell_at(each(|a| corner[a].max(least[a] - body.aabb.lo[a]))),
        }
    }

    /// The contacts that some of the sensing boxes stand for, perhaps more than once each.
    pub fn contacts(&self, store: &Store, boxes: Boxes) -> impl Iterator<Item = Contact> {
        bits(boxes).map(move |bit| {
            let &Source { slot, tag, own, is_seen, .. } = self.source(bit);
            if is_seen { store.contact_of(own, slot, tag) } else { store.contact_of(slot, own, tag) }
        })
    }
}

impl<const AXES: usize> Spot<AXES> {
    /// The boxes that the mover overlaps.
    #[inline(always)]
    pub fn overlapped(&self) -> Boxes {
        (0..AXES).fold(Boxes::MAX, |boxes, a| boxes & self.level_with[a])
    }

    /// Takes steps in which no box begins or ends.
    #[inline(always)]
    pub fn slide(&mut self, dir: Dir, steps: i32) {
        let index = &mut self.index[dir.index() % AXES];
        *index = index.wrapping_add_signed(dir.sign() * steps);
    }
}
