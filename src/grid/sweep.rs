//! The first cell that stops a box on its way along an axis, found a word at a time.
//!
//! `AXIS` is a constant, so that each copy indexes no array by it.

use super::window::Window;
use super::words::bits;
use super::{Grid, Palette, Stencil};
use crate::geom::{Aabb, Dir};
// Which way a body goes is a coin toss, so a branch on it would be mispredicted half the time.
use std::hint::select_unpredictable as select;
use std::ops::ControlFlow::Continue;

/// A box on its way along an axis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    /// The pixels that it would newly cover.
    pub region: Aabb,
    pub forwards: bool,
    pub one_ways: bool,
}

impl Sweep {
    #[inline(always)]
    pub fn new<const AXIS: usize>(aabb: &Aabb, pixels: i32, one_ways: bool) -> Self {
        let (mut region, forwards) = (*aabb, pixels > 0);
        region.lo[AXIS] = select(forwards, aabb.hi[AXIS], aabb.lo[AXIS] + pixels);
        region.hi[AXIS] = region.lo[AXIS] + pixels.abs();
        Self { region, forwards, one_ways }
    }

    #[inline(always)]
    pub fn dir<const AXIS: usize>(&self) -> Dir {
        Dir::along(AXIS, if self.forwards { 1 } else { -1 })
    }

    /// How far the box goes until it touches what spans `lo` to `hi`. Negative if it is past that face.
    #[inline(always)]
    pub fn gap<const AXIS: usize>(&self, lo: i32, hi: i32) -> i32 {
        select(self.forwards, lo - self.region.lo[AXIS], self.region.hi[AXIS] - hi)
    }

    #[inline(always)]
    pub(super) fn relative_to(&self, origin: [i32; 3]) -> Self {
        Self { region: self.region.relative_to(origin), ..*self }
    }
}

/// They sort by distance and then by the lowest cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellStop {
    pub distance: i32,
    pub zyx: [i32; 3],
    pub tag: u32,
}

#[inline(always)]
pub(super) fn offer(best: &mut Option<CellStop>, gap: i32, [x, y, z]: [i32; 3], tag: u32) {
    let stop = CellStop { distance: gap.max(0), zyx: [z, y, x], tag };
    if best.is_none_or(|best| stop < best) {
        *best = Some(stop);
    }
}

impl Grid {
    /// The cell that stops a sweep of any length. The sweep's region must overlap the grid, which is at `origin`.
    #[inline(never)]
    pub fn sweep<const AXIS: usize>(
        &self,
        palette: &Palette,
        origin: [i32; 3],
        sweep: &Sweep,
    ) -> Option<CellStop> {
        let (sweep, mut best) = (sweep.relative_to(origin), None);
        let _ = self.windows(
            &sweep.region,
            #[inline(always)]
            |window| {
                self.sweep_window::<AXIS>(palette, &window, &sweep, &mut best);
                Continue(())
            },
        );
        best
    }

    #[inline(always)]
    fn sweep_window<const AXIS: usize>(
        &self,
        palette: &Palette,
        window: &Window,
        sweep: &Sweep,
        best: &mut Option<CellStop>,
    ) {
        // All the cells of a chunk are equally far along z, so there the lowest y and x win.
        let (axis, forwards) = if AXIS == 2 { (1, true) } else { (AXIS, sweep.forwards) };
        let word = window.occupied(&window.chunk.full[axis], axis);
        if word != 0 && self.reaches_full(window, &sweep.region) {
            let along = select(forwards, word.trailing_zeros(), word.ilog2()) as usize;
            let across = (window.chunk.full[1 - axis][along] & window.span(1 - axis)).trailing_zeros();
            let cell = window.cell(axis, along, across as usize);
            let pixels = self.run(cell, 0, 1);
            offer(best, sweep.gap::<AXIS>(pixels.lo[AXIS], pixels.hi[AXIS]), cell, 0);
        }
        let Some(shaped) = &window.chunk.shaped else { return };
        for y in window.first[1]..window.last[1] + 1 {
            for x in bits(shaped.rows[y] & window.span(0)) {
                let cell = window.cell(0, x, y);
                if let Some((gap, tag)) =
                    self.sweep_cell::<AXIS>(palette.get(shaped.shape(x, y)), cell, sweep)
                {
                    offer(best, gap, cell, tag);
                }
            }
        }
    }

    /// How far a sweep goes before it could reach into a cell that holds anything at all. The sweep's region must
    /// overlap the grid, which is at `origin`.
    pub fn empty_ahead<const AXIS: usize>(&self, origin: [i32; 3], sweep: &Sweep) -> i32 {
        let (sweep, mut least) = (sweep.relative_to(origin), i32::MAX);
        let _ = self.windows(
            &sweep.region,
            #[inline(always)]
            |window| {
                let mut word = window.occupied(&window.chunk.full[AXIS % 2], AXIS % 2);
                if let Some(runs) = window.chunk.runs() {
                    word |= window.occupied(if AXIS == 1 { &runs.columns } else { &runs.rows }, AXIS % 2);
                }
                if word != 0 {
                    let nearest = if AXIS == 2 {
                        0
                    } else {
                        select(sweep.forwards, word.trailing_zeros(), word.ilog2())
                    };
                    let start = (window.base[AXIS] + nearest as i32) * self.cell_size[AXIS];
                    least = least.min(sweep.gap::<AXIS>(start, start + self.cell_size[AXIS]));
                }
                Continue(())
            },
        );
        least
    }

    /// The gap to the nearest box of one cell's shape, and its tag. The sweep counts from the grid's origin.
    #[inline(never)]
    pub(super) fn sweep_cell<const AXIS: usize>(
        &self,
        stencil: &Stencil,
        cell: [i32; 3],
        sweep: &Sweep,
    ) -> Option<(i32, u32)> {
        let stops = |gap: i32| stencil.role.stops(sweep.dir::<AXIS>(), gap, sweep.one_ways);
        if !stops(0) {
            return None;
        }
        let (corner, local) = self.within_cell(cell, &sweep.region);
        let (sweep, least) = (sweep.relative_to(corner), if stops(-1) { i32::MIN } else { 0 });
        let gap = |part: &Aabb| sweep.gap::<AXIS>(part.lo[AXIS], part.hi[AXIS].min(self.cell_size[AXIS]));
        let nearest = stencil.overlapping(&local).map(gap).filter(|&gap| gap >= least).min()?;
        Some((nearest, stencil.tag))
    }
}
