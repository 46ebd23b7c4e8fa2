//! 64 by 64 cells of one z, as bit planes.

use super::Shape;

/// Cells along each side of a chunk: one word's worth.
pub(crate) const SIDE: usize = 64;

/// The bits from `first` to `last`, both included.
#[inline]
pub(super) fn span(first: usize, last: usize) -> u64 {
    (u64::MAX << (first % SIDE)) & (u64::MAX >> (SIDE - 1 - last % SIDE))
}

/// The numbers of the bits that are set, from the lowest.
#[inline]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

#[derive(Clone, Debug)]
pub(crate) struct Chunk {
    /// The full cells, twice, so that a scan along either axis reads whole words. In `full[axis][line]`, bits
    /// run along `axis`, and `line` counts across it.
    pub(super) full: [[u64; SIDE]; 2],
    pub(super) shaped: Option<Box<Shaped>>,
    /// Cells that are not empty.
    filled: u16,
}

/// The cells that hold any other shape. Their numbers are packed in reading order, so a few ramps cost a few
/// bytes.
#[derive(Clone, Debug)]
pub(super) struct Shaped {
    pub rows: [u64; SIDE],
    /// How many numbers come before each row.
    starts: [u16; SIDE],
    numbers: Vec<u16>,
}

impl Shaped {
    #[inline]
    fn rank(&self, x: usize, y: usize) -> usize {
        usize::from(self.starts[y]) + (self.rows[y] & !(u64::MAX << x)).count_ones() as usize
    }

    /// The number in a cell whose bit is set.
    #[inline]
    pub fn number(&self, x: usize, y: usize) -> u16 {
        self.numbers[self.rank(x, y)]
    }
}

impl Default for Chunk {
    fn default() -> Self {
        Self { full: [[0; SIDE]; 2], shaped: None, filled: 0 }
    }
}

impl Chunk {
    pub fn is_empty(&self) -> bool {
        self.filled == 0
    }

    /// For each y, the bits of the full cells.
    pub fn full_rows(&self) -> &[u64; SIDE] {
        &self.full[0]
    }

    /// The x, y and shape of each cell that is neither empty nor full, in reading order.
    pub fn shaped_cells(&self) -> impl Iterator<Item = (usize, usize, u16)> {
        self.shaped.iter().flat_map(|shaped| {
            let cells = (0..SIDE).flat_map(|y| bits(shaped.rows[y]).map(move |x| (x, y)));
            cells.zip(&shaped.numbers).map(|((x, y), &number)| (x, y, number))
        })
    }

    /// The x, y and shape of each cell that is not empty.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, u16)> {
        let full = (0..SIDE).flat_map(|y| bits(self.full[0][y]).map(move |x| (x, y, Shape::FULL)));
        full.chain(self.shaped_cells())
    }

    pub fn get(&self, x: usize, y: usize) -> u16 {
        match &self.shaped {
            Some(shaped) if shaped.rows[y] >> x & 1 == 1 => shaped.number(x, y),
            _ => (self.full[0][y] >> x & 1) as u16,
        }
    }

    pub fn set(&mut self, x: usize, y: usize, shape: u16) {
        let old = self.get(x, y);
        self.filled = self.filled + u16::from(shape != Shape::EMPTY) - u16::from(old != Shape::EMPTY);
        if (old == Shape::FULL) != (shape == Shape::FULL) {
            self.full[0][y] ^= 1 << x;
            self.full[1][x] ^= 1 << y;
        }
        let (was_shaped, is_shaped) = (old > Shape::FULL, shape > Shape::FULL);
        if !was_shaped && !is_shaped {
            return;
        }
        let empty = || Box::new(Shaped { rows: [0; SIDE], starts: [0; SIDE], numbers: Vec::new() });
        let shaped = self.shaped.get_or_insert_with(empty);
        let rank = shaped.rank(x, y);
        if was_shaped && is_shaped {
            shaped.numbers[rank] = shape;
            return;
        }
        shaped.rows[y] ^= 1 << x;
        if is_shaped {
            shaped.numbers.insert(rank, shape);
            shaped.starts[y + 1..].iter_mut().for_each(|start| *start += 1);
        } else {
            shaped.numbers.remove(rank);
            shaped.starts[y + 1..].iter_mut().for_each(|start| *start -= 1);
            if shaped.numbers.is_empty() {
                self.shaped = None;
            }
        }
    }

    /// Makes full the cells of one row whose bits are set.
    pub fn fill_row(&mut self, y: usize, row: u64) {
        bits(row).for_each(|x| self.set(x, y, Shape::FULL));
    }
}
