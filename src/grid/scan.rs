//! Listing the boxes in a region of a grid.

use super::runs::Runs;
use super::window::Window;
use super::words::bits;
use super::{Grid, Palette, Role};
use crate::geom::{Aabb, each};
use std::ops::ControlFlow::{self, Continue};

/// One box of a cell's shape, or a run of full cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellPart {
    pub aabb: Aabb,
    pub role: Role,
    pub tag: u32,
    /// For a run, its lowest cell.
    pub cell: [i32; 3],
}

type Visitor<'a> = &'a mut dyn FnMut(CellPart) -> ControlFlow<()>;

impl Grid {
    /// Visits every box that overlaps `region`, which must overlap the grid. Full cells come as runs along x or
    /// y (`axis`), cut to the cells of the region, or not at all if `axis` is `None`.
    pub fn boxes(
        &self,
        palette: &Palette,
        region: &Aabb,
        axis: Option<usize>,
        visit: Visitor,
    ) -> ControlFlow<()> {
        self.windows(
            region,
            #[inline(always)]
            |window| {
                match axis {
                    Some(0) => self.full_runs::<0>(&window, region, visit)?,
                    Some(_) => self.full_runs::<1>(&window, region, visit)?,
                    None => {}
                }
                match &window.chunk.shaped {
                    Some(shaped) if window.occupied(&shaped.rows, 0) != 0 => {
                        self.shaped_boxes(palette, window, shaped, region, visit)
                    }
                    _ => Continue(()),
                }
            },
        )
    }

    #[inline(always)]
    fn full_runs<const AXIS: usize>(
        &self,
        window: &Window,
        region: &Aabb,
        visit: Visitor,
    ) -> ControlFlow<()> {
        let plane = &window.chunk.full[AXIS];
        if window.occupied(plane, AXIS) == 0 || !self.reaches_full(window, region) {
            return Continue(());
        }
        let (first, last) = (window.first[1 - AXIS], window.last[1 - AXIS]);
        for (line, word) in (first..).zip(&plane[first..last + 1]) {
            let mut word = word & window.span(AXIS);
            while word != 0 {
                let start = word.trailing_zeros();
                let cell = window.cell(AXIS, start as usize, line);
                let aabb = self.run(cell, AXIS, (word >> start).trailing_ones() as i32);
                visit(CellPart { aabb, role: Role::Solid, tag: 0, cell })?;
                word &= word.wrapping_add(1 << start);
            }
        }
        Continue(())
    }

    #[inline(never)]
    fn shaped_boxes(
        &self,
        palette: &Palette,
        window: Window,
        shaped: &Runs,
        region: &Aabb,
        visit: Visitor,
    ) -> ControlFlow<()> {
        for y in window.first[1]..window.last[1] + 1 {
            for x in bits(shaped.rows[y] & window.span(0)) {
                let (cell, stencil) = (window.cell(0, x, y), palette.get(shaped.shape(x, y)));
                let (corner, local) = self.within_cell(cell, region);
                for part in stencil.overlapping(&local) {
                    let aabb =
                        Aabb { hi: each(|a| part.hi[a].min(self.cell_size[a])), ..*part }.moved(corner);
                    visit(CellPart { aabb, role: stencil.role, tag: stencil.tag, cell })?;
                }
            }
        }
        Continue(())
    }

    /// The least corner of a cell, and `region` as seen from there. Cutting the region to the cell has the
    /// effect of cutting a shape's boxes to it.
    #[inline(always)]
    pub(super) fn within_cell(&self, cell: [i32; 3], region: &Aabb) -> ([i32; 3], Aabb) {
        let corner = each(|a| cell[a] * self.cell_size[a]);
        let local = region.relative_to(corner);
        (corner, Aabb { hi: each(|a| local.hi[a].min(self.cell_size[a])), ..local })
    }
}
