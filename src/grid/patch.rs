//! The cells round a short move, as one word, so that each of its sweeps is a few masks.

use super::chunk::bits;
use super::sweep::{CellStop, Sweep, offer};
use super::{Chunk, Grid, Palette, SIDE};
use crate::geom::{Aabb, each};
use std::hint::select_unpredictable as select;

/// 8 by 8 cells of one z if `FLAT`, or else 4 by 4 by 4. Bits count along x, then y, then z.
#[derive(Clone, Copy)]
pub(crate) struct Patch<'a, const FLAT: bool> {
    grid: &'a Grid,
    /// The first cell, and its least pixel in the world.
    first: [i32; 3],
    corner: [i32; 3],
    /// Only the bits within the reach mean anything.
    full: u64,
    shaped: u64,
}

impl<'a, const FLAT: bool> Patch<'a, FLAT> {
    const SPAN: usize = if FLAT { 8 } else { 4 };
    const AXES: usize = if FLAT { 2 } else { 3 };
    const STRIDES: [usize; 3] = [1, Self::SPAN, Self::SPAN * Self::SPAN];
    /// By axis, the bits of the cells from each place on, and those up to it.
    const ENDS: [[[u64; 8]; 2]; 3] = {
        let mut ends = [[[0; 8]; 2]; 3];
        let mut case = 0;
        while case < 3 * 8 * 64 {
            let (axis, place, bit) = (case / (8 * 64), case / 64 % 8, case % 64);
            let cell = bit / Self::STRIDES[axis] % Self::SPAN;
            ends[axis][0][place] |= ((cell >= place) as u64) << bit;
            ends[axis][1][place] |= ((cell <= place) as u64) << bit;
            case += 1;
        }
        ends
    };

    /// The patch under `reach` of a grid that covers `aabb`, if the reach is small enough and inside the grid.
    /// Unless `FLAT`, it may stick out above, or by a cell below.
    #[inline(always)]
    pub fn new(grid: &'a Grid, aabb: &Aabb, reach: &Aabb) -> Option<Self> {
        let below = if FLAT { 0 } else { grid.cell_size[2] };
        let inside = aabb.contains_on(0, reach) && aabb.contains_on(1, reach);
        if !inside || if FLAT { !aabb.contains_on(2, reach) } else { reach.lo[2] < aabb.lo[2] - below } {
            return None;
        }
        let cell = |a: usize, pixel: i32| match a {
            2 if !FLAT => grid.cell_at(a, pixel - aabb.lo[a] + below) - 1,
            _ => grid.cell_at(a, pixel - aabb.lo[a]),
        };
        let first = each(|a| cell(a, reach.lo[a]));
        let more = each(|a| if a < Self::AXES { cell(a, reach.hi[a] - 1) - first[a] } else { 0 });
        if (more[0] | more[1] | more[2]) >= Self::SPAN as i32 {
            return None;
        }
        let corner = each(|a| aabb.lo[a] + first[a] * grid.cell_size[a]);
        let mut patch = Self { grid, first, corner, full: 0, shaped: 0 };
        if FLAT {
            (patch.full, patch.shaped) = Self::layer(grid, first, more);
        } else {
            for z in first[2].max(0)..(first[2] + more[2] + 1).min(grid.count[2]) {
                let ((full, shaped), shift) =
                    (Self::layer(grid, [first[0], first[1], z], more), (z - first[2]) * 16);
                patch.full |= full << shift;
                patch.shaped |= shaped << shift;
            }
        }
        if patch.shaped != 0 {
            patch.shaped &= Self::between(0, 0, more[0]) & Self::between(1, 0, more[1]);
        }
        Some(patch)
    }

    /// The full and the shaped cells of one z.
    #[inline(always)]
    fn layer(grid: &Grid, first: [i32; 3], more: [i32; 3]) -> (u64, u64) {
        let (x, y) = (first[0] as usize % SIDE, first[1] as usize % SIDE);
        if ((x + more[0] as usize) | (y + more[1] as usize)) >= SIDE {
            return Self::layer_across_chunks(grid, first[0], first[1], first[2], more[0], more[1]);
        }
        let Some(chunk) = grid.chunks.get(grid.chunk_number(first)) else { return (0, 0) };
        let cut = |rows: &[u64; SIDE]| {
            let row =
                |line: usize| (rows[(y + line) % SIDE] >> x & ((1 << Self::SPAN) - 1)) << (line * Self::SPAN);
            let four = |line: usize| row(line) | row(line + 1) | row(line + 2) | row(line + 3);
            four(0) | if FLAT && more[1] >= 4 { four(4) } else { 0 }
        };
        (cut(&chunk.full[0]), chunk.shaped.as_ref().map_or(0, |shaped| cut(&shaped.rows)))
    }

    #[cold]
    #[inline(never)]
    fn layer_across_chunks(grid: &Grid, x: i32, top: i32, z: i32, more_x: i32, more_y: i32) -> (u64, u64) {
        let (mut full, mut shaped) = (0, 0);
        for y in top..top + more_y + 1 {
            let rows = |x: i32| {
                let rows = |chunk: &Chunk| {
                    let line = y as usize % SIDE;
                    [chunk.full[0][line], chunk.shaped.as_ref().map_or(0, |shaped| shaped.rows[line])]
                };
                grid.chunks.get(grid.chunk_number([x, y, z])).map_or([0; 2], rows)
            };
            // If both ends are in one chunk, its second copy lies beyond the reach.
            let (left, right) = (rows(x), rows(x + more_x));
            let cut = |plane: usize| {
                let both = u128::from(left[plane]) | u128::from(right[plane]) << SIDE;
                ((both >> (x as usize % SIDE)) as u64 & ((1 << Self::SPAN) - 1))
                    << ((y - top) as usize * Self::SPAN)
            };
            (full, shaped) = (full | cut(0), shaped | cut(1));
        }
        (full, shaped)
    }

    /// Whether any cell within the reach is neither empty nor full.
    #[inline(always)]
    pub fn has_shapes(&self) -> bool {
        self.shaped != 0
    }

    #[inline(always)]
    fn between(axis: usize, first: i32, last: i32) -> u64 {
        Self::ENDS[axis][0][first as usize % 8] & Self::ENDS[axis][1][last as usize % 8]
    }

    /// The bits of the cells that `region` overlaps.
    #[inline(always)]
    fn cells(&self, region: &Aabb) -> u64 {
        let place = |a: usize, pixel: i32| self.grid.cell_at(a, pixel - self.corner[a]);
        let on = |a: usize| Self::between(a, place(a, region.lo[a]), place(a, region.hi[a] - 1));
        on(0) & on(1) & if FLAT { u64::MAX } else { on(2) }
    }

    #[inline(always)]
    fn cell(&self, bit: usize) -> [i32; 3] {
        each(|a| self.first[a] + (bit / Self::STRIDES[a] % Self::SPAN) as i32)
    }

    /// The cell that stops a sweep within the reach. With no palette, only full cells count.
    #[inline(always)]
    pub fn sweep<const AXIS: usize>(&self, palette: Option<&Palette>, sweep: &Sweep) -> Option<CellStop> {
        let (cells, mut best) = (self.cells(&sweep.region), None);
        if self.full & cells != 0 {
            let (met, stride) = (self.full & cells, Self::STRIDES[AXIS]);
            // Folding the later axes on to their first place leaves this one the most significant.
            let (mut folded, mut half) = (met, 32);
            while half >= stride * Self::SPAN {
                folded = (folded | folded >> half) & ((1 << half) - 1);
                half /= 2;
            }
            let place = (select(sweep.forwards, folded.trailing_zeros(), (folded | 1).ilog2()) as usize
                / stride) as i32;
            let bit = (met & Self::between(AXIS, place, place)).trailing_zeros() as usize;
            let (size, start) =
                (self.grid.cell_size[AXIS], self.corner[AXIS] + place * self.grid.cell_size[AXIS]);
            offer(&mut best, sweep.gap::<AXIS>(start, start + size), self.cell(bit), 0);
        }
        if let Some(palette) = palette.filter(|_| self.shaped & cells != 0) {
            let sweep = sweep.relative_to(each(|a| self.corner[a] - self.first[a] * self.grid.cell_size[a]));
            for cell in bits(self.shaped & cells).map(|bit| self.cell(bit)) {
                self.grid.sweep_cell::<AXIS>(palette.get(self.grid.get(cell)), cell, &sweep, &mut best);
            }
        }
        best
    }
}
