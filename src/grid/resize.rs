//! Copying a grid's cells into a grid of another extent, a word at a time.

use super::runs::{Run, Runs};
use super::words::span;
use super::{Chunk, Grid, SIDE};
use crate::error::Result;
use crate::geom::{Aabb, each};
use crate::memory::require_memory;
use std::collections::BTreeSet;

const CHUNK: [i32; 3] = [SIDE as i32, SIDE as i32, 1];

impl Grid {
    /// A grid of `count` cells whose cell (0, 0, 0) is this one's cell `first`.
    pub fn resized(&self, first: [i32; 3], count: [i32; 3]) -> Result<Self> {
        let mut grid = Self::with_floor(self.cell_size, count, self.floor);
        // A chunk may come to lie across four, and a tree is at least half full.
        require_memory(self.chunks().count() * 8 * size_of::<[i32; 3]>())?;
        let mut reached = BTreeSet::new();
        for (base, _) in self.chunks() {
            let cells =
                Aabb { lo: [0; 3], hi: CHUNK }.moved(base).relative_to(first).clipped(&grid.all_cells());
            if !cells.is_empty() {
                reached.extend(Self::chunk_bases(&cells));
            }
        }
        for base in reached {
            require_memory(Chunk::memory_for(1, SIDE * SIDE))?;
            let size = each(|a| (count[a] - base[a]).min(CHUNK[a]) as usize);
            let copy = self.cut_chunk(each(|a| base[a] + first[a]), size);
            grid.edit_chunk(base, |chunk| *chunk = copy);
        }
        Ok(grid)
    }

    /// A chunk of the cells from `corner` on, which may lie across four of this grid's chunks or outside it.
    fn cut_chunk(&self, [left, top, z]: [i32; 3], [width, depth, _]: [usize; 3]) -> Chunk {
        let (mut full, mut runs) = ([0; SIDE], Runs::default());
        let (offset, kept) = (left.rem_euclid(CHUNK[0]) as usize, span(0, width - 1));
        for (y, full_row) in full.iter_mut().enumerate() {
            let source_y = top + y as i32;
            let line = source_y.rem_euclid(CHUNK[1]) as usize;
            // The row is the end of one source row, and then the start of the next to its right.
            let kept = u128::from(if y < depth { kept } else { 0 }) << offset;
            let halves = [0, SIDE].into_iter().filter_map(|start| {
                let cell = [left - offset as i32 + start as i32, source_y, z];
                let chunk = self.has_cell(cell).then(|| self.chunks.get(self.chunk_number(cell)))??;
                Some((start, chunk, (kept >> start) as u64))
            });
            for (start, chunk, window) in halves.clone() {
                *full_row |= (u128::from(chunk.full[0][line] & window) << start >> offset) as u64;
            }
            let row = halves.flat_map(|(start, chunk, window)| {
                let found = chunk.runs().into_iter().flat_map(move |runs| runs.within(line, window));
                found.map(move |run| Run { x: run.x + start - offset, ..run })
            });
            runs.push_row(y, row);
        }
        Chunk::new(full, runs)
    }
}
