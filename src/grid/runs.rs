//! The cells of a chunk that hold a shape of the game's own: ramps, one-ways, water, walls with a tag.
//!
//! They are run-length encoded over two bit planes. So a lake or a tagged wall is scanned, copied and hashed a word
//! at a time like plain full cells, and a few ramps cost a few bytes.

use super::Shape;
use super::words::{SIDE, span};

/// Neighbours in a row that hold the same shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub x: usize,
    pub length: usize,
    pub shape: u16,
}

/// The row `. 7 7 9 . 9` has the cells 011101, the heads 010101 and the shapes 7, 9, 9.
#[derive(Clone, Debug)]
pub(crate) struct Runs {
    /// For each y, the bits of the cells.
    pub rows: [u64; SIDE],
    /// The same by x.
    pub(super) columns: [u64; SIDE],
    /// For each y, the bit of the first cell of each run.
    pub heads: [u64; SIDE],
    /// One for each run, in reading order.
    pub shapes: Vec<u16>,
    /// How many runs come before each row.
    before: [u16; SIDE],
}

impl Default for Runs {
    fn default() -> Self {
        Self { rows: [0; SIDE], columns: [0; SIDE], heads: [0; SIDE], shapes: Vec::new(), before: [0; SIDE] }
    }
}

impl Runs {
    pub(super) fn is_empty(&self) -> bool {
        self.shapes.is_empty()
    }

    /// The shape in a cell whose bit is set.
    #[inline(always)]
    pub(super) fn shape(&self, x: usize, y: usize) -> u16 {
        debug_assert!(self.rows[y] >> x & 1 == 1);
        let begun = (self.heads[y % SIDE] & span(0, x)).count_ones() as usize;
        self.shapes[usize::from(self.before[y % SIDE]) + begun - 1]
    }

    /// The runs of a row, cut to the cells of `window`, which has no gaps.
    #[inline(always)]
    pub(super) fn within(&self, y: usize, window: u64) -> RowRuns<'_> {
        let cells = self.rows[y % SIDE] & window;
        RowRuns { runs: self, y, cells, tails: cells & !self.heads[y % SIDE] }
    }

    /// Whether two rows hold the same shapes in the cells of `window`.
    #[inline]
    pub(super) fn are_alike(&self, y: usize, other: usize, window: u64) -> bool {
        (self.rows[y % SIDE] ^ self.rows[other % SIDE]) & window == 0
            && self.within(y, window).eq(self.within(other, window))
    }

    /// Adds the runs of the next row, from the left. Every row must be given, in order, and then the columns.
    pub(super) fn push_row(&mut self, y: usize, runs: impl Iterator<Item = Run>) {
        self.before[y] = self.shapes.len() as u16;
        for Run { x, length, shape } in runs {
            let goes_on = x > 0 && self.rows[y] >> (x - 1) == 1 && self.shapes.last() == Some(&shape);
            self.rows[y] |= span(x, x + length - 1);
            if !goes_on {
                self.heads[y] |= 1 << x;
                self.shapes.push(shape);
            }
        }
    }

    /// Puts `shapes` in a row from `x` on. Empty and full cells among them leave a gap.
    pub(super) fn set_row(&mut self, x: usize, y: usize, shapes: &[u16]) {
        let mut row = [Shape::EMPTY; SIDE];
        self.within(y, u64::MAX).for_each(|run| row[run.x..run.x + run.length].fill(run.shape));
        row[x..x + shapes.len()].copy_from_slice(shapes);

        let (mut cells, mut heads) = (0u64, 0u64);
        for x in super::bits(self.rows[y] | span(x, x + shapes.len() - 1)).filter(|&x| row[x] > Shape::FULL) {
            cells |= 1 << x;
            heads |= u64::from(x == 0 || row[x - 1] != row[x]) << x;
        }
        let (start, old, new) = (usize::from(self.before[y]), self.heads[y].count_ones(), heads.count_ones());
        self.shapes.splice(start..start + old as usize, super::bits(heads).map(|x| row[x]));
        self.before[y + 1..].iter_mut().for_each(|count| *count = *count + new as u16 - old as u16);
        super::bits(self.rows[y] ^ cells).for_each(|x| self.columns[x] ^= 1 << y);
        (self.rows[y], self.heads[y]) = (cells, heads);
    }
}

pub(super) struct RowRuns<'a> {
    runs: &'a Runs,
    y: usize,
    /// The cells that are still to come, and all those that go on from their left neighbour.
    cells: u64,
    tails: u64,
}

impl Iterator for RowRuns<'_> {
    type Item = Run;

    #[inline(always)]
    fn next(&mut self) -> Option<Run> {
        let x = (self.cells != 0).then(|| self.cells.trailing_zeros() as usize)?;
        let length = 1 + (self.tails >> x >> 1).trailing_ones() as usize;
        self.cells &= !span(0, x + length - 1);
        Some(Run { x, length, shape: self.runs.shape(x, self.y) })
    }
}
