//! Finding the cells in a region, a word at a time.

use super::chunk::{Shaped, bits, span};
use super::{Chunk, Grid, Palette, Role, SIDE};
use crate::geom::{Aabb, Dir, each};
use std::ops::ControlFlow::{self, Continue};

/// One box of a cell's shape, or a run of full cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellBox {
    pub aabb: Aabb,
    pub role: Role,
    pub tag: u32,
    /// For a run, its lowest cell.
    pub cell: [i32; 3],
}

/// A box on its way along one direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    pub aabb: Aabb,
    pub dir: Dir,
    pub one_ways: bool,
}

/// The cells of one chunk that a region overlaps.
struct Window<'a> {
    chunk: &'a Chunk,
    /// The chunk's first cell.
    base: [i32; 3],
    /// The first and last cell along x and y, counted within the chunk.
    first: [usize; 2],
    last: [usize; 2],
}

impl<'a> Window<'a> {
    #[inline(always)]
    fn new(chunk: &'a Chunk, base: [i32; 3], [first, last]: &[[i32; 3]; 2]) -> Self {
        let local = |cell: &[i32; 3]| [0, 1].map(|a| (cell[a] - base[a]).clamp(0, SIDE as i32 - 1) as usize);
        Self { chunk, base, first: local(first), last: local(last) }
    }

    #[inline(always)]
    fn span(&self, axis: usize) -> u64 {
        span(self.first[axis], self.last[axis])
    }

    /// Along `axis`, the places where some full cell lies within the window.
    #[inline(always)]
    fn occupied(&self, axis: usize) -> u64 {
        self.chunk.lines(axis, self.first[1 - axis], self.last[1 - axis]) & self.span(axis)
    }

    #[inline(always)]
    fn cell(&self, axis: usize, along: usize, across: usize) -> [i32; 3] {
        let [x, y] = if axis == 0 { [along, across] } else { [across, along] };
        [self.base[0] + x as i32, self.base[1] + y as i32, self.base[2]]
    }
}

impl Grid {
    #[inline(always)]
    fn windows(&self, region: &Aabb, mut visit: impl FnMut(Window) -> ControlFlow<()>) -> ControlFlow<()> {
        let range = self.cell_range(region);
        let [first, last] = range.map(|[x, y, z]| [x & -(SIDE as i32), y & -(SIDE as i32), z]);
        let mut base = first;
        if first != last && self.is_sparse_in(first, last) {
            return self.sparse_windows(&range, first, &mut visit);
        }
        loop {
            if let Some(chunk) = self.chunks.get(self.chunk_number(base)) {
                visit(Window::new(chunk, base, &range))?;
            }
            base = match base {
                [x, y, z] if x < last[0] => [x + SIDE as i32, y, z],
                [_, y, z] if y < last[1] => [first[0], y + SIDE as i32, z],
                [_, _, z] if z < last[2] => [first[0], first[1], z + 1],
                _ => return Continue(()),
            };
        }
    }

    fn is_sparse_in(&self, first: [i32; 3], last: [i32; 3]) -> bool {
        let chunks = each(|a| (last[a] - first[a]) as usize / if a == 2 { 1 } else { SIDE } + 1);
        self.chunks.is_shorter_than(chunks.iter().product())
    }

    #[cold]
    fn sparse_windows(
        &self,
        range: &[[i32; 3]; 2],
        first: [i32; 3],
        visit: &mut impl FnMut(Window) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.chunks()
            .filter(|(base, _)| (0..3).all(|a| (first[a]..=range[1][a]).contains(&base[a])))
            .try_for_each(|(base, chunk)| visit(Window::new(chunk, base, range)))
    }

    /// The pixels of `length` full cells along `axis`.
    #[inline(always)]
    fn run(&self, cell: [i32; 3], axis: usize, length: i32) -> Aabb {
        let mut run =
            self.pixels(&Aabb { lo: cell, hi: each(|a| cell[a] + if a == axis { length } else { 1 }) });
        run.lo[2] += self.floor;
        run
    }

    /// Whether `region` reaches above the floor into the full cells of a window.
    #[inline(always)]
    fn reaches_full(&self, window: &Window, region: &Aabb) -> bool {
        region.hi[2] > window.base[2] * self.cell_size[2] + self.floor
    }

    /// Visits every box that overlaps `region`, which must overlap the grid. Full cells come as runs along x or
    /// y (`axis`), cut to the cells of the region, or not at all if `axis` is `None`.
    #[inline]
    pub fn boxes(
        &self,
        palette: &Palette,
        region: &Aabb,
        axis: Option<usize>,
        mut visit: impl FnMut(CellBox) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.windows(region, |window| {
            if let Some(axis) = axis.filter(|_| self.reaches_full(&window, region)) {
                for line in window.first[1 - axis]..window.last[1 - axis] + 1 {
                    let mut word = window.chunk.full[axis][line] & window.span(axis);
                    while word != 0 {
                        let start = word.trailing_zeros();
                        let cell = window.cell(axis, start as usize, line);
                        let aabb = self.run(cell, axis, (word >> start).trailing_ones() as i32);
                        visit(CellBox { aabb, role: Role::Solid, tag: 0, cell })?;
                        word &= word.wrapping_add(1 << start);
                    }
                }
            }
            match &window.chunk.shaped {
                Some(shaped) => self.shaped_boxes(palette, &window, shaped, region, &mut visit),
                None => Continue(()),
            }
        })
    }

    #[inline]
    fn shaped_boxes(
        &self,
        palette: &Palette,
        window: &Window,
        shaped: &Shaped,
        region: &Aabb,
        visit: &mut impl FnMut(CellBox) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for y in window.first[1]..window.last[1] + 1 {
            for x in bits(shaped.rows[y] & window.span(0)) {
                let (cell, stencil) = (window.cell(0, x, y), palette.get(shaped.number(x, y)));
                let pixels = self.pixels(&Aabb { lo: cell, hi: cell.map(|v| v + 1) });
                for aabb in stencil.placed(&pixels).filter(|part| part.overlaps(region)) {
                    visit(CellBox { aabb, role: stencil.role, tag: stencil.tag, cell })?;
                }
            }
        }
        Continue(())
    }

    /// Offers each cell that may be the first to stop a sweep, as its distance, cell and tag. `region` is what
    /// the sweep newly covers, and must overlap the grid.
    #[inline(always)]
    pub fn sweep(
        &self,
        palette: &Palette,
        sweep: &Sweep,
        region: &Aabb,
        mut offer: impl FnMut(i32, [i32; 3], u32),
    ) {
        let Sweep { aabb, dir, one_ways } = *sweep;
        // All the cells of a chunk are equally far along z, so there the lowest y and x win.
        let (axis, forwards) = if dir.index() == 2 { (1, true) } else { (dir.index(), dir.is_positive()) };
        let _ = self.windows(region, |window| {
            let word = window.occupied(axis);
            if word != 0 && self.reaches_full(&window, region) {
                let along = if forwards { word.trailing_zeros() } else { word.ilog2() } as usize;
                let across = (window.chunk.full[1 - axis][along] & window.span(1 - axis)).trailing_zeros();
                let cell = window.cell(axis, along, across as usize);
                offer(aabb.gap(dir, &self.run(cell, 0, 1)).max(0), cell, 0);
            }
            let Some(shaped) = &window.chunk.shaped else { return Continue(()) };
            self.shaped_boxes(palette, &window, shaped, region, &mut |found| {
                let gap = aabb.gap(dir, &found.aabb);
                if found.role.stops(dir, gap, one_ways) {
                    offer(gap.max(0), found.cell, found.tag);
                }
                Continue(())
            })
        });
    }
}
