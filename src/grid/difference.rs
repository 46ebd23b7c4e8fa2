//! The cells in which two grids differ.

use super::words::bits;
use super::{Chunk, Grid, SIDE};
use crate::geom::Aabb;

impl Grid {
    /// Visits boxes of cells that hold every cell whose shape number is not as in `other`, which has the same
    /// measures. What the two share is not looked at.
    pub fn differences(&self, other: &Self, mut visit: impl FnMut(Aabb)) {
        if std::ptr::eq(self, other) {
            return;
        }
        let empty = Chunk::default();
        let mut compare = |[x, top, z]: [i32; 3], one: &Chunk, another: &Chunk| {
            for line in (0..SIDE).filter(|_| !std::ptr::eq(one, another)) {
                let (row, y) = (differing_cells(one, another, line), top + line as i32);
                if row != 0 {
                    let (first, last) = (row.trailing_zeros() as i32, row.ilog2() as i32);
                    visit(Aabb { lo: [x + first, y, z], hi: [x + last + 1, y + 1, z + 1] });
                }
            }
        };
        for (base, chunk) in self.chunks() {
            compare(base, chunk, other.chunks.get(other.chunk_number(base)).unwrap_or(&empty));
        }
        for (base, chunk) in other.chunks() {
            if self.chunks.get(self.chunk_number(base)).is_none() {
                compare(base, &empty, chunk);
            }
        }
    }
}

fn differing_cells(one: &Chunk, another: &Chunk, y: usize) -> u64 {
    let shaped = |chunk: &Chunk| chunk.shaped.as_ref().map_or(0, |shaped| shaped.rows[y]);
    bits(shaped(one) | shaped(another))
        .filter(|&x| one.get(x, y) != another.get(x, y))
        .fold(one.full[0][y] ^ another.full[0][y], |row, x| row | 1 << x)
}
