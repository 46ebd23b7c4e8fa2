//! The contents of a region as few blocks as are quickly found: equal neighbours come as one.

use super::runs::Runs;
use super::scan::CellPart;
use super::window::Window;
use super::{Grid, Palette, Role, Shape, Stencil};
use crate::geom::{Aabb, each};
use std::ops::ControlFlow::{self, Continue};

/// Takes what [`Grid::blocks`] finds. Boxes count from the grid's least corner.
pub(crate) trait BlockVisitor {
    /// A rectangle of cells that hold [`Shape::FULL`].
    fn full(&mut self, aabb: &Aabb);
    /// A rectangle of cells that hold another shape. Its boxes go right through it along each axis on which it is more
    /// than one cell, so it is like one long cell: a box's high face is `stretch` further on, and is cut to `cells`.
    fn shaped(&mut self, stencil: &Stencil, cells: &Aabb, stretch: [i32; 3]);
}

impl Grid {
    /// Visits blocks that cover what the cells hold within `region`, which must overlap the grid. They are cut to the
    /// cells of the region, and at the edge of a chunk. One-ways are never joined across their closed face, as each of
    /// a stack holds.
    #[inline(always)]
    pub fn blocks(&self, palette: &Palette, region: &Aabb, visitor: &mut impl BlockVisitor) {
        let Some(([left, top], first, last)) = self.within_one_chunk(region) else {
            return self.blocks_anywhere(palette, region, visitor);
        };
        let (mut z, highest) = if self.count[2] == 1 { (0, 0) } else { self.layers(region) };
        loop {
            let base = [left, top, z];
            if let Some(chunk) = self.chunks.get(self.chunk_number(base)) {
                self.blocks_in(palette, &Window { chunk, base, first, last }, region, visitor);
            }
            if z >= highest {
                break;
            }
            z += 1;
        }
    }

    #[inline(never)]
    fn blocks_anywhere(&self, palette: &Palette, region: &Aabb, visitor: &mut impl BlockVisitor) {
        let _ = self.windows(region, |window| {
            self.blocks_in(palette, &window, region, visitor);
            Continue(())
        });
    }

    #[inline(always)]
    fn blocks_in(&self, palette: &Palette, window: &Window, region: &Aabb, visitor: &mut impl BlockVisitor) {
        // The columns say which rows have a full cell.
        let rows = window.occupied(&window.chunk.full[1], 1);
        if rows != 0 && self.reaches_full(window, region) {
            self.full_blocks(window, rows, visitor);
        }
        if let Some(runs) = window.chunk.runs() {
            let rows = window.occupied(&runs.columns, 1);
            if rows != 0 {
                self.shaped_blocks(palette, window, runs, rows, visitor);
            }
        }
    }

    #[inline(always)]
    fn full_blocks(&self, window: &Window, mut rows: u64, visitor: &mut impl BlockVisitor) {
        let (plane, across) = (&window.chunk.full[0], window.span(0));
        while rows != 0 {
            let y = rows.trailing_zeros() as usize;
            let mut row = plane[y % 64] & across;
            let depth = take_rows(&mut rows, y, |next| plane[next % 64] & across == row);
            while row != 0 {
                let x = row.trailing_zeros();
                let mut aabb = self.run(window.cell(0, x as usize, y), 0, (row >> x).trailing_ones() as i32);
                aabb.hi[1] = aabb.lo[1] + depth * self.cell_size[1];
                visitor.full(&aabb);
                row &= row.wrapping_add(1 << x);
            }
        }
    }

    #[inline(always)]
    fn shaped_blocks(
        &self,
        palette: &Palette,
        window: &Window,
        runs: &Runs,
        mut rows: u64,
        visitor: &mut impl BlockVisitor,
    ) {
        let across = window.span(0);
        while rows != 0 {
            let y = rows.trailing_zeros() as usize;
            let depth = take_rows(&mut rows, y, |next| runs.are_alike(y, next, across));
            for run in runs.within(y, across) {
                let (stencil, cell) = (palette.get(run.shape), window.cell(0, run.x, y));
                if run.length == 1 && depth == 1 {
                    visitor.shaped(
                        stencil,
                        &self.pixels(&Aabb { lo: cell, hi: each(|a| cell[a] + 1) }),
                        [0; 3],
                    );
                } else {
                    self.equal_cells(stencil, cell, [run.length as i32, depth, 1], visitor);
                }
            }
        }
    }

    #[inline(never)]
    fn equal_cells(
        &self,
        stencil: &Stencil,
        first: [i32; 3],
        count: [i32; 3],
        visitor: &mut impl BlockVisitor,
    ) {
        let strides = each(|a| if stencil.joins(a, self.cell_size[a]) { count[a] } else { 1 });
        let stretch = each(|a| (strides[a] - 1) * self.cell_size[a]);
        let mut lo = first;
        while lo[1] < first[1] + count[1] {
            visitor.shaped(stencil, &self.pixels(&Aabb { lo, hi: each(|a| lo[a] + strides[a]) }), stretch);
            lo[0] += strides[0];
            if lo[0] == first[0] + count[0] {
                (lo[0], lo[1]) = (first[0], lo[1] + strides[1]);
            }
        }
    }

    /// Visits the boxes of the blocks within `region`. Each names the lowest of its cells.
    pub fn merged_boxes(
        &self,
        palette: &Palette,
        region: &Aabb,
        visit: &mut dyn FnMut(CellPart) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut lister = BoxLister { grid: self, region, visit, flow: Continue(()) };
        self.blocks(palette, region, &mut lister);
        lister.flow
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

/// Takes the row `y`, which is the lowest, and the like rows straight after it out of `rows`. Returns how many.
#[inline(always)]
fn take_rows(rows: &mut u64, y: usize, is_like: impl Fn(usize) -> bool) -> i32 {
    let mut next = y + 1;
    *rows &= *rows - 1;
    while *rows != 0 && rows.trailing_zeros() as usize == next && is_like(next) {
        (*rows, next) = (*rows & (*rows - 1), next + 1);
    }
    (next - y) as i32
}

struct BoxLister<'a> {
    grid: &'a Grid,
    region: &'a Aabb,
    visit: &'a mut dyn FnMut(CellPart) -> ControlFlow<()>,
    flow: ControlFlow<()>,
}

impl BoxLister<'_> {
    fn list(&mut self, aabb: Aabb, role: Role, tag: u32) {
        if self.flow.is_continue() {
            self.flow = (self.visit)(CellPart { aabb, role, tag, cell: self.grid.cell_at(aabb.lo) });
        }
    }
}

impl BlockVisitor for BoxLister<'_> {
    fn full(&mut self, aabb: &Aabb) {
        self.list(*aabb, Role::Solid, 0);
    }

    fn shaped(&mut self, stencil: &Stencil, cells: &Aabb, stretch: [i32; 3]) {
        for part in stencil.overlapping(&within_block(self.region, cells, stretch)) {
            let hi = each(|a| (cells.lo[a] + part.hi[a] + stretch[a]).min(cells.hi[a]));
            self.list(Aabb { lo: part.moved(cells.lo).lo, hi }, stencil.role, stencil.tag);
        }
    }
}

/// What a shape's own boxes must overlap for those of a block to overlap `region`.
#[inline(always)]
pub(crate) fn within_block(region: &Aabb, cells: &Aabb, stretch: [i32; 3]) -> Aabb {
    Aabb {
        lo: each(|a| region.lo[a] - cells.lo[a] - stretch[a]),
        hi: each(|a| region.hi[a].min(cells.hi[a] - stretch[a]) - cells.lo[a]),
    }
}
