//! The cells round a short move, as one word, so that each of its sweeps is a few masks.

use super::sweep::{CellStop, Sweep, offer};
use super::words::bits;
use super::{Chunk, Grid, Palette, Role, SIDE};
use crate::geom::{Aabb, each};
use std::hint::select_unpredictable as select;

/// 8 by 8 cells of one z if `FLAT`, or else 4 by 4 by 4. Bits count along x, then y, then z.
#[derive(Clone, Copy)]
pub(crate) struct Patch<'a, const FLAT: bool> {
    grid: &'a Grid,
    /// The first cell, and its least pixel in the world.
    first: [i32; 3],
    corner: [i32; 3],
    /// The cells within the reach that are full, and those that hold any other shape.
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
    /// Unless `FLAT`, it may stick out above, or by a cell below. If `FLAT`, it overlaps the grid and lies in one z.
    #[inline(always)]
    pub fn new(grid: &'a Grid, aabb: &Aabb, reach: &Aabb) -> Option<Self> {
        let mut local = reach.relative_to(aabb.lo);
        let below = i32::from(!FLAT);
        local.lo[2] += below * grid.cell_size[2];
        local.hi[2] += below * grid.cell_size[2];
        let margins = local.lo[0] | local.lo[1] | (aabb.hi[0] - reach.hi[0]) | (aabb.hi[1] - reach.hi[1]);
        if grid.small_size[0] == 0 || margins | (below * local.lo[2]) < 0 {
            return None;
        }
        let (x, more_x) = grid.places(0, &local);
        let (y, more_y) = grid.places(1, &local);
        let (z, more_z) = if FLAT && grid.count[2] == 1 { (0, 0) } else { grid.places(2, &local) };
        let (first, more) = ([x, y, z - below], [more_x - x, more_y - y, if FLAT { 0 } else { more_z - z }]);
        if (more[0] | more[1] | more[2]) >= Self::SPAN as i32 {
            return None;
        }
        let (mut full, mut shaped) = (0, 0);
        if FLAT {
            (full, shaped) = Self::layer(grid, first, more);
        } else {
            for z in first[2].max(0)..(first[2] + more[2] + 1).min(grid.count[2]) {
                let (layer, shift) = (Self::layer(grid, [x, y, z], more), (z - first[2]) * 16);
                (full, shaped) = (full | layer.0 << shift, shaped | layer.1 << shift);
            }
        }
        let within = Self::between(0, 0, more[0]) & Self::between(1, 0, more[1]);
        let corner = each(|a| aabb.lo[a] + first[a] * grid.cell_size[a]);
        Some(Self { grid, first, corner, full: full & within, shaped: shaped & within })
    }

    /// The full and the shaped cells of one z, and some beyond the reach.
    #[inline(always)]
    fn layer(grid: &Grid, first: [i32; 3], more: [i32; 3]) -> (u64, u64) {
        let (x, y) = (first[0] as usize % SIDE, first[1] as usize % SIDE);
        if ((x + more[0] as usize) | (y + more[1] as usize)) >= SIDE {
            return Self::layer_across_chunks(grid, first[0], first[1], first[2], more[0], more[1]);
        }
        let Some(chunk) = grid.chunks.get(grid.chunk_number(first)) else { return (0, 0) };
        let full = Self::cut(&chunk.full[0], x, y, more[1]);
        (full, if let Some(shaped) = &chunk.shaped { Self::cut(&shaped.rows, x, y, more[1]) } else { 0 })
    }

    #[inline(always)]
    fn cut(rows: &[u64; SIDE], x: usize, y: usize, more_rows: i32) -> u64 {
        let mut cells = 0;
        for line in 0..Self::SPAN {
            if line == 4 && more_rows < 4 {
                break;
            }
            cells |= (rows[(y + line) % SIDE] >> x & ((1 << Self::SPAN) - 1)) << (line * Self::SPAN);
        }
        cells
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

    /// Whether any of those has a role that `matters`.
    #[inline(always)]
    pub fn has_role(&self, palette: &Palette, matters: impl Fn(Role) -> bool) -> bool {
        (palette.has_sensors | palette.has_one_ways)
            && bits(self.shaped).any(|bit| matters(palette.get(self.grid.get(self.cell(bit))).role))
    }

    /// Whether the reach holds nothing at the height of `aabb`.
    #[inline(always)]
    pub fn is_open(&self, aabb: &Aabb) -> bool {
        let (first, last) = self.grid.places(2, &aabb.relative_to(self.corner));
        (self.full | self.shaped) & if FLAT { u64::MAX } else { Self::between(2, first, last) } == 0
    }

    #[inline(always)]
    fn between(axis: usize, first: i32, last: i32) -> u64 {
        Self::ENDS[axis][0][first as usize % 8] & Self::ENDS[axis][1][last as usize % 8]
    }

    /// The bits of the cells that `region` overlaps.
    #[inline(always)]
    fn cells(&self, region: &Aabb) -> u64 {
        let local = region.relative_to(self.corner);
        let mut cells = u64::MAX;
        for axis in 0..Self::AXES {
            let (first, last) = self.grid.places(axis, &local);
            cells &= Self::between(axis, first, last);
        }
        cells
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
        if let Some(palette) = palette
            && self.shaped & cells != 0
        {
            let sweep = sweep.relative_to(each(|a| self.corner[a] - self.first[a] * self.grid.cell_size[a]));
            for bit in bits(self.shaped & cells) {
                let cell = self.cell(bit);
                if let Some(stop) =
                    self.grid.sweep_cell::<AXIS>(palette.get(self.grid.get(cell)), cell, &sweep)
                {
                    offer(&mut best, stop.0, cell, stop.1);
                }
            }
        }
        best
    }
}
