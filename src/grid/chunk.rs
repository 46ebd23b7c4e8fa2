//! 64 by 64 cells of one z, as bit planes.

use super::Shape;
use super::runs::{Run, Runs};
use super::words::{SIDE, bits, span};

/// The same cells always give the same chunk, however they came to be set.
#[derive(Clone, Debug)]
pub(crate) struct Chunk {
    /// The cells that hold [`Shape::FULL`], twice, so that a scan along either axis reads whole words. In
    /// `full[axis][line]`, bits run along `axis`, and `line` counts across it.
    pub(super) full: [[u64; SIDE]; 2],
    /// The cells that hold any other shape, if there are any.
    pub(super) shaped: Option<Box<Runs>>,
    /// A bit for each row that has a full cell.
    rows_in_use: u64,
}

impl Default for Chunk {
    fn default() -> Self {
        Self { full: [[0; SIDE]; 2], shaped: None, rows_in_use: 0 }
    }
}

impl Chunk {
    /// The most memory that so many chunks ask for, with their places in a grid, if `shaped_cells` of their cells
    /// are neither empty nor full and differ from the cell before.
    pub fn memory_for(chunks: usize, shaped_cells: usize) -> usize {
        const PLACE: usize = 128;
        let runs = chunks.min(shaped_cells) * size_of::<Runs>() + shaped_cells * 2 * size_of::<u16>();
        chunks * (size_of::<Self>() + PLACE) + runs
    }

    /// A chunk of these full cells, by row, and these runs of other shapes.
    pub(super) fn new(full_rows: [u64; SIDE], mut runs: Runs) -> Self {
        runs.columns = transposed(runs.rows);
        let rows_in_use = (0..SIDE).fold(0, |used, y| used | u64::from(full_rows[y] != 0) << y);
        let shaped = (!runs.is_empty()).then(|| Box::new(runs));
        Self { full: [full_rows, transposed(full_rows)], shaped, rows_in_use }
    }

    pub fn is_empty(&self) -> bool {
        self.rows_in_use == 0 && self.shaped.is_none()
    }

    /// For each y, the bits of the full cells.
    pub fn full_rows(&self) -> &[u64; SIDE] {
        &self.full[0]
    }

    /// The cells that are neither empty nor full, if there are any.
    #[inline(always)]
    pub fn runs(&self) -> Option<&Runs> {
        self.shaped.as_deref()
    }

    /// The x, y and shape of each cell that is neither empty nor full, in reading order.
    pub fn shaped_cells(&self) -> impl Iterator<Item = (usize, usize, u16)> {
        let row = move |y| self.runs().into_iter().flat_map(move |runs| runs.within(y, u64::MAX));
        let cells = |y, Run { x, length, shape }| (x..x + length).map(move |x| (x, y, shape));
        (0..if self.shaped.is_some() { SIDE } else { 0 })
            .flat_map(move |y| row(y).flat_map(move |run| cells(y, run)))
    }

    pub fn get(&self, x: usize, y: usize) -> u16 {
        match &self.shaped {
            Some(runs) if runs.rows[y] >> x & 1 == 1 => runs.shape(x, y),
            _ => (self.full[0][y] >> x & 1) as u16,
        }
    }

    pub fn set(&mut self, x: usize, y: usize, shape: u16) {
        self.set_row(x, y, &[shape]);
    }

    /// Puts `shapes`, of which there is at least one, in the cells of a row from `x` on.
    pub fn set_row(&mut self, x: usize, y: usize, shapes: &[u16]) {
        let cells = span(x, x + shapes.len() - 1);
        let full = shapes.iter().rfold(0, |word, &shape| word << 1 | u64::from(shape == Shape::FULL));
        self.set_full(y, self.full[0][y] & !cells | full << x);

        let was_shaped = self.runs().is_some_and(|runs| runs.rows[y] & cells != 0);
        if was_shaped || shapes.iter().any(|&shape| shape > Shape::FULL) {
            let runs = self.shaped.get_or_insert_default();
            runs.set_row(x, y, shapes);
            if runs.is_empty() {
                self.shaped = None;
            }
        }
    }

    /// Makes full the empty cells of one row whose bits are set.
    pub fn fill_row(&mut self, y: usize, row: u64) {
        debug_assert!(self.runs().is_none_or(|runs| runs.rows[y] & row == 0));
        self.set_full(y, self.full[0][y] | row);
    }

    fn set_full(&mut self, y: usize, row: u64) {
        let changed = std::mem::replace(&mut self.full[0][y], row) ^ row;
        bits(changed).for_each(|x| self.full[1][x] ^= 1 << y);
        self.rows_in_use = self.rows_in_use & !(1 << y) | u64::from(row != 0) << y;
    }
}

/// Turns rows into columns. It swaps the two off-diagonal quarters of the square, then those of each quarter, and so
/// on down to single bits.
fn transposed(mut rows: [u64; SIDE]) -> [u64; SIDE] {
    let (mut half, mut left_halves) = (SIDE / 2, u64::from(u32::MAX));
    while half > 0 {
        for top in (0..SIDE).filter(|top| top & half == 0) {
            let differing = (rows[top] >> half ^ rows[top + half]) & left_halves;
            rows[top] ^= differing << half;
            rows[top + half] ^= differing;
        }
        half /= 2;
        left_halves ^= left_halves << half;
    }
    rows
}
