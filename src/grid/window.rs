//! The cells of one chunk that a region overlaps.

use super::words::span;
use super::{Chunk, Grid, SIDE};
use crate::geom::{Aabb, each};
use std::ops::ControlFlow::{self, Continue};

#[derive(Clone, Copy)]
pub(super) struct Window<'a> {
    pub chunk: &'a Chunk,
    /// The chunk's first cell.
    pub base: [i32; 3],
    /// The first and last cell along x and y, counted within the chunk.
    pub first: [usize; 2],
    pub last: [usize; 2],
}

impl<'a> Window<'a> {
    #[inline(always)]
    fn new(chunk: &'a Chunk, base: [i32; 3], [first, last]: &[[i32; 3]; 2]) -> Self {
        let from = |a: usize| (first[a] - base[a]).max(0) as usize % SIDE;
        let to = |a: usize| (last[a] - base[a]).min(SIDE as i32 - 1) as usize % SIDE;
        Self { chunk, base, first: [from(0), from(1)], last: [to(0), to(1)] }
    }

    #[inline(always)]
    pub fn span(&self, axis: usize) -> u64 {
        span(self.first[axis], self.last[axis])
    }

    /// Along `axis`, the places within the window where some line of `plane` has a bit.
    #[inline(always)]
    pub fn occupied(&self, plane: &[u64; SIDE], axis: usize) -> u64 {
        let (mut next, last) = (self.first[1 - axis], self.last[1 - axis]);
        // Three at a time, repeating the last, so that small bodies take no branch that depends on their place.
        let mut word = plane[last % SIDE];
        loop {
            word |= plane[next % SIDE] | plane[(next + 1).min(last) % SIDE];
            next += 2;
            if next >= last {
                return word & self.span(axis);
            }
        }
    }

    #[inline(always)]
    pub fn cell(&self, axis: usize, along: usize, across: usize) -> [i32; 3] {
        let [x, y] = if axis == 0 { [along, across] } else { [across, along] };
        [self.base[0] + x as i32, self.base[1] + y as i32, self.base[2]]
    }
}

impl Grid {
    /// Visits a window for each chunk that exists under `region`, which must overlap the grid.
    #[inline(always)]
    pub(super) fn windows(
        &self,
        region: &Aabb,
        mut visit: impl FnMut(Window) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let range = self.cell_range(region);
        let base_of = |cell: [i32; 3]| [cell[0] & -(SIDE as i32), cell[1] & -(SIDE as i32), cell[2]];
        let (first, last) = (base_of(range[0]), base_of(range[1]));
        if self.chunks.is_sparse && self.chunks.is_shorter_than(chunks_between(first, last)) {
            return self.sparse_windows(&range, first, &mut visit);
        }
        let mut base = first;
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

    #[cold]
    fn sparse_windows(
        &self,
        range: &[[i32; 3]; 2],
        first: [i32; 3],
        visit: &mut dyn FnMut(Window) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.chunks()
            .filter(|(base, _)| (0..3).all(|a| (first[a]..=range[1][a]).contains(&base[a])))
            .try_for_each(|(base, chunk)| visit(Window::new(chunk, base, range)))
    }

    /// If `region` lies inside the grid and in one chunk along x and y, that chunk's first cell, and the first and
    /// last cell of the region within it. It may also fail for a very large grid.
    #[inline(always)]
    pub(super) fn within_one_chunk(&self, region: &Aabb) -> Option<([i32; 2], [usize; 2], [usize; 2])> {
        let margins = region.lo[0]
            | region.lo[1]
            | (self.small_size[0] - region.hi[0])
            | (self.small_size[1] - region.hi[1]);
        let cell = |a: usize, pixel: i32| self.dividers[a].divide_small(pixel);
        if margins < 0 {
            return None;
        }
        let (first, last) = (
            [cell(0, region.lo[0]), cell(1, region.lo[1])],
            [cell(0, region.hi[0] - 1), cell(1, region.hi[1] - 1)],
        );
        let within = |cell: i32| cell as usize % SIDE;
        ((first[0] ^ last[0]) | (first[1] ^ last[1]) < SIDE as i32).then_some((
            [first[0] & -(SIDE as i32), first[1] & -(SIDE as i32)],
            [within(first[0]), within(first[1])],
            [within(last[0]), within(last[1])],
        ))
    }

    /// The lowest and the highest z of the cells under `region`, which must overlap the grid.
    #[inline(always)]
    pub(super) fn layers(&self, region: &Aabb) -> (i32, i32) {
        (
            self.dividers[2].divide(region.lo[2].max(0)),
            self.dividers[2].divide(region.hi[2] - 1).min(self.count[2] - 1),
        )
    }

    /// True only if `region`, which is one cell high and counts from the grid's least corner, lies inside the grid,
    /// and every cell under it is empty. It gives up on a region in several chunks.
    #[inline(always)]
    pub fn is_clear(&self, region: &Aabb) -> bool {
        let Some(([left, top], first, last)) = self.within_one_chunk(region) else { return false };
        let base = [left, top, if self.count[2] == 1 { 0 } else { self.layers(region).0 }];
        let Some(chunk) = self.chunks.get(self.chunk_number(base)) else { return true };
        let window = Window { chunk, base, first, last };
        window.occupied(&chunk.full[0], 0) == 0
            && match chunk.runs() {
                Some(runs) => window.occupied(&runs.rows, 0) == 0,
                None => true,
            }
    }

    /// The first and last cell of a box along one axis, if the grid [is small](Grid::small_size).
    #[inline(always)]
    pub(super) fn places(&self, axis: usize, aabb: &Aabb) -> (i32, i32) {
        (self.dividers[axis].divide_small(aabb.lo[axis]), self.dividers[axis].divide_small(aabb.hi[axis] - 1))
    }

    /// The pixels of `length` full cells along `axis`.
    #[inline(always)]
    pub(super) fn run(&self, cell: [i32; 3], axis: usize, length: i32) -> Aabb {
        let mut run =
            self.pixels(&Aabb { lo: cell, hi: each(|a| cell[a] + if a == axis { length } else { 1 }) });
        run.lo[2] += self.floor;
        run
    }

    /// Whether `region` reaches above the floor into the full cells of a window.
    #[inline(always)]
    pub(super) fn reaches_full(&self, window: &Window, region: &Aabb) -> bool {
        region.hi[2] > window.base[2] * self.cell_size[2] + self.floor
    }
}

fn chunks_between(first: [i32; 3], last: [i32; 3]) -> usize {
    each(|a| (last[a] - first[a]) as usize / if a == 2 { 1 } else { SIDE } + 1).iter().product()
}
