//! The contents of a region as few boxes as are quickly found: equal neighbours come as one.

use super::chunk::Chunk;
use super::runs::{Run, Runs};
use super::scan::CellPart;
use super::window::Window;
use super::{Grid, Palette, Role, Shape};
use crate::geom::{Aabb, each};
use std::ops::ControlFlow::{self, Continue};

impl Grid {
    /// Visits boxes that cover what the cells hold within `region`, which must overlap the grid. A box may stand for
    /// a rectangle of cells that hold one shape, and then names the lowest. It is cut to the cells of the region, and
    /// at the edge of a chunk. One-ways are never joined across their closed face, as each of a stack holds.
    #[inline(always)]
    pub fn merged_boxes(
        &self,
        palette: &Palette,
        region: &Aabb,
        mut visit: impl FnMut(&CellPart) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.windows(
            region,
            #[inline(always)]
            |window| {
                if window.occupied(&window.chunk.full[0], 0) != 0 && self.reaches_full(&window, region) {
                    self.full_rectangles(&window, &mut visit)?;
                }
                match window.chunk.runs() {
                    Some(runs) if window.occupied(&runs.rows, 0) != 0 => {
                        self.shaped_rectangles(palette, &window, runs, region, &mut visit)
                    }
                    _ => Continue(()),
                }
            },
        )
    }

    #[inline(always)]
    fn full_rectangles(
        &self,
        window: &Window,
        visit: &mut impl FnMut(&CellPart) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Chunk { full: [rows, columns], .. } = window.chunk;
        let (across, down) = (window.span(0), window.span(1));
        // Only the rows that have a full cell need be read, and the columns say which those are.
        let mut waiting = window.occupied(columns, 1) & down;
        while waiting != 0 {
            let y = waiting.trailing_zeros() as usize;
            let (mut row, mut depth) = (rows[y % 64] & across, 1);
            waiting &= waiting - 1;
            while waiting.trailing_zeros() as usize == y + depth
                && waiting != 0
                && rows[(y + depth) % 64] & across == row
            {
                (waiting, depth) = (waiting & (waiting - 1), depth + 1);
            }
            while row != 0 {
                let x = row.trailing_zeros();
                let cell = window.cell(0, x as usize, y);
                let mut aabb = self.run(cell, 0, (row >> x).trailing_ones() as i32);
                aabb.hi[1] = aabb.lo[1] + depth as i32 * self.cell_size[1];
                visit(&CellPart { aabb, role: Role::Solid, tag: 0, cell })?;
                row &= row.wrapping_add(1 << x);
            }
        }
        Continue(())
    }

    #[inline(never)]
    fn shaped_rectangles(
        &self,
        palette: &Palette,
        window: &Window,
        runs: &Runs,
        region: &Aabb,
        visit: &mut impl FnMut(&CellPart) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (across, mut y) = (window.span(0), window.first[1]);
        while y <= window.last[1] {
            let mut depth = 1;
            if runs.rows[y % 64] & across != 0 {
                depth += (y + 1..=window.last[1]).take_while(|&next| runs.are_alike(y, next, across)).count();
                for run in runs.within(y, across) {
                    self.rectangle(palette, window.cell(0, run.x, y), run, depth as i32, region, visit)?;
                }
            }
            y += depth;
        }
        Continue(())
    }

    /// Visits the boxes of `depth` rows that each hold `run`, from `first` on.
    #[inline(always)]
    fn rectangle(
        &self,
        palette: &Palette,
        first: [i32; 3],
        run: Run,
        depth: i32,
        region: &Aabb,
        visit: &mut impl FnMut(&CellPart) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (stencil, count) = (palette.get(run.shape), [run.length as i32, depth, 1]);
        // Along an axis on which all its boxes go from end to end, the cells are taken in one stride.
        let strides = each(|a| if stencil.joins(a, self.cell_size[a]) { count[a] } else { 1 });
        let mut cell = first;
        loop {
            let corner = each(|a| cell[a] * self.cell_size[a]);
            let local = region.relative_to(corner);
            let further = each(|a| (strides[a] - 1) * self.cell_size[a]);
            let local = Aabb {
                lo: each(|a| local.lo[a] - further[a]),
                hi: each(|a| local.hi[a].min(self.cell_size[a])),
            };
            for part in stencil.overlapping(&local) {
                let hi = each(|a| part.hi[a].min(self.cell_size[a]) + further[a]);
                let aabb = Aabb { lo: part.lo, hi }.moved(corner);
                visit(&CellPart { aabb, role: stencil.role, tag: stencil.tag, cell })?;
            }
            cell[0] += strides[0];
            if cell[0] == first[0] + count[0] {
                (cell[0], cell[1]) = (first[0], cell[1] + strides[1]);
                if cell[1] == first[1] + count[1] {
                    return Continue(());
                }
            }
        }
    }

    /// Whether a box from [`Grid::merged_boxes`] goes on unchanged past its face on `axis`, x or y.
    pub fn goes_on(&self, palette: &Palette, part: &Aabb, axis: usize, forwards: bool) -> bool {
        let [first, last] = self.cell_range(part);
        let shape = self.get(first);
        debug_assert_ne!(shape, Shape::EMPTY);
        let holds_it = |across: i32| {
            let mut cell = first;
            (cell[axis], cell[1 - axis]) = (if forwards { last[axis] + 1 } else { first[axis] - 1 }, across);
            self.has_cell(cell) && self.get(cell) == shape
        };
        palette.get(shape).joins(axis, self.cell_size[axis])
            && (first[1 - axis]..=last[1 - axis]).all(holds_it)
    }
}
