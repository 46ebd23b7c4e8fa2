//! A block of cells: its measures, and reading and writing them.

use super::directory::Directory;
use super::divider::Divider;
use super::{Chunk, SIDE, Shape};
use crate::error::{Result, fail};
use crate::geom::{Aabb, Vec3, View, each, limits};

/// The cells of one grid. Pixels count from the least corner of its body, so moving it changes nothing here.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub cell_size: [i32; 3],
    pub count: [i32; 3],
    /// Pixels at the bottom of a cell that a full cell leaves free: the floor's, in a layered world.
    pub floor: i32,
    pub(super) dividers: [Divider; 3],
    /// Its width and depth in pixels, if [`Divider::divide_small`] is exact for every pixel of the grid and of a few
    /// cells beyond, and otherwise 0.
    pub(super) small_size: [i32; 2],
    /// Chunks along x and y.
    across: [usize; 2],
    pub(super) chunks: Directory,
}

impl Grid {
    /// Refuses measures that are empty or past the limits.
    pub fn check(cell_size: [i64; 3], count: [i32; 3]) -> Result<()> {
        if let Some(size) = cell_size.iter().find(|&&size| size < 1) {
            fail!(InvalidArgument, "cell_size: {size} must be at least 1");
        }
        if count.iter().any(|&cells| cells < 1) {
            fail!(InvalidArgument, "cell_count: {} cells is empty", Vec3::from(count));
        }
        if count.iter().map(|&cells| cells as u128).product::<u128>() > limits::CELLS.into() {
            fail!(
                Limit,
                "cell_count: {} is more than the limit of {} cells",
                Vec3::from(count),
                limits::CELLS
            );
        }
        if (0..3).any(|a| cell_size[a] * i64::from(count[a]) > 2 * i64::from(limits::SPACE)) {
            fail!(Limit, "cell_size: {} cells of {cell_size:?} px are larger than space", Vec3::from(count));
        }
        Ok(())
    }

    /// An empty grid, of measures that have been checked.
    pub fn new(cell_size: [i32; 3], count: [i32; 3], view: View) -> Self {
        Self::with_floor(cell_size, count, i32::from(view == View::Layered))
    }

    pub(super) fn with_floor(cell_size: [i32; 3], count: [i32; 3], floor: i32) -> Self {
        let across = [0, 1].map(|a| (count[a] as usize).div_ceil(SIDE));
        let chunks = Directory::new(across[0] * across[1] * count[2] as usize);
        let is_small = (0..3).all(|a| (count[a] as u128 + 16) * (cell_size[a] as u128).pow(2) <= 1 << 32);
        let small_size = [0, 1].map(|a| if is_small { count[a] * cell_size[a] } else { 0 });
        Self { cell_size, count, floor, small_size, dividers: cell_size.map(Divider::new), across, chunks }
    }

    /// How many chunks a box of cells reaches into.
    pub fn chunks_under(cells: &Aabb) -> usize {
        let along = |a: usize| (cells.hi[a] as usize).div_ceil(SIDE) - cells.lo[a] as usize / SIDE;
        along(0) * along(1) * cells.size(2) as usize
    }

    /// All its cells, as a box of cells.
    pub fn all_cells(&self) -> Aabb {
        Aabb { lo: [0; 3], hi: self.count }
    }

    pub fn has_cell(&self, cell: [i32; 3]) -> bool {
        (0..3).all(|a| (0..self.count[a]).contains(&cell[a]))
    }

    /// The pixels of a box of cells.
    #[inline(always)]
    pub fn pixels(&self, cells: &Aabb) -> Aabb {
        Aabb { lo: each(|a| cells.lo[a] * self.cell_size[a]), hi: each(|a| cells.hi[a] * self.cell_size[a]) }
    }

    /// The cell that holds a pixel of the grid.
    #[inline(always)]
    pub fn cell_at(&self, pixel: [i32; 3]) -> [i32; 3] {
        each(|a| self.dividers[a].divide(pixel[a]))
    }

    /// The first and last cell that `region` overlaps. The region must overlap the grid.
    #[inline(always)]
    pub(super) fn cell_range(&self, region: &Aabb) -> [[i32; 3]; 2] {
        [
            each(|a| self.dividers[a].divide(region.lo[a].max(0))),
            each(|a| self.dividers[a].divide(region.hi[a] - 1).min(self.count[a] - 1)),
        ]
    }

    #[inline(always)]
    pub(super) fn chunk_number(&self, cell: [i32; 3]) -> usize {
        let [x, y, z] = each(|a| cell[a] as u32 as usize);
        (z * self.across[1] + y / SIDE) * self.across[0] + x / SIDE
    }

    /// Each chunk that holds something, with its first cell, from the lowest z, y and x.
    pub fn chunks(&self) -> impl Iterator<Item = ([i32; 3], &Chunk)> {
        let [wide, deep] = self.across;
        self.chunks.iter().map(move |(number, chunk)| {
            (
                [number % wide * SIDE, number / wide % deep * SIDE, number / wide / deep].map(|v| v as i32),
                chunk,
            )
        })
    }

    pub fn get(&self, cell: [i32; 3]) -> u16 {
        let chunk = self.chunks.get(self.chunk_number(cell));
        chunk.map_or(Shape::EMPTY, |chunk| chunk.get(cell[0] as usize % SIDE, cell[1] as usize % SIDE))
    }

    pub fn set(&mut self, cell: [i32; 3], shape: u16) {
        if self.get(cell) != shape {
            self.edit_chunk(cell, |chunk| chunk.set(cell[0] as usize % SIDE, cell[1] as usize % SIDE, shape));
        }
    }

    /// Changes the chunk that holds `cell`.
    pub fn edit_chunk(&mut self, cell: [i32; 3], change: impl FnOnce(&mut Chunk)) {
        self.chunks.edit(self.chunk_number(cell), change);
    }

    /// The first cell of each chunk that a box of cells reaches into.
    pub(super) fn chunk_bases(cells: &Aabb) -> impl Iterator<Item = [i32; 3]> + use<> {
        let cells = *cells;
        let starts = move |a: usize| (cells.lo[a] & -(SIDE as i32)..cells.hi[a]).step_by(SIDE);
        let layer = move |z| starts(1).flat_map(move |y| starts(0).map(move |x| [x, y, z]));
        (cells.lo[2]..cells.hi[2]).flat_map(layer)
    }

    /// Gives every cell in a box of cells the shape that `shape_at` names.
    pub fn fill(&mut self, cells: &Aabb, shape_at: impl Fn([i32; 3]) -> u16) {
        Self::chunk_bases(cells).for_each(|base| self.fill_chunk(base, cells, &shape_at));
    }

    /// The most memory that an edit of `cells` takes to copy what it shares with other worlds. `is_shared` says that
    /// the whole grid is.
    pub fn memory_to_unshare(&self, cells: &Aabb, is_shared: bool) -> usize {
        let bytes = |base| self.chunks.bytes_to_unshare(self.chunk_number(base), is_shared);
        let chunks: usize = if self.chunks.is_shorter_than(Self::chunks_under(cells)) {
            // Emptying also lists them.
            self.chunks().map(|(base, _)| bytes(base) + 2 * size_of_val(&base)).sum()
        } else {
            Self::chunk_bases(cells).map(bytes).sum()
        };
        chunks + if is_shared { self.chunks.bytes() } else { 0 }
    }

    /// Empties a box of cells, at a cost that depends on the chunks that exist and not on its size.
    pub fn clear(&mut self, cells: &Aabb) {
        if !self.chunks.is_shorter_than(Self::chunks_under(cells)) {
            return self.fill(cells, |_| Shape::EMPTY);
        }
        let bases: Vec<_> = self.chunks().map(|(base, _)| base).collect();
        bases.into_iter().for_each(|base| self.fill_chunk(base, cells, &|_| Shape::EMPTY));
    }

    fn fill_chunk(&mut self, base: [i32; 3], cells: &Aabb, shape_at: &impl Fn([i32; 3]) -> u16) {
        let part = cells
            .clipped(&Aabb { lo: base, hi: [base[0] + SIDE as i32, base[1] + SIDE as i32, base[2] + 1] });
        let (left, width) = (part.lo[0] as usize % SIDE, part.size(0) as usize);
        let differs = |chunk: Option<&Chunk>, x: i32, y: i32| {
            let held = chunk.map_or(Shape::EMPTY, |chunk| chunk.get(x as usize % SIDE, y as usize % SIDE));
            held != shape_at([x, y, base[2]])
        };
        // A chunk that would not change stays shared, or absent.
        let (chunk, mut rows) = (self.chunks.get(self.chunk_number(base)), part.lo[1]..part.hi[1]);
        if part.is_empty() || !rows.any(|y| (part.lo[0]..part.hi[0]).any(|x| differs(chunk, x, y))) {
            return;
        }
        self.edit_chunk(base, |chunk| {
            let mut row = [Shape::EMPTY; SIDE];
            for y in part.lo[1]..part.hi[1] {
                (part.lo[0]..part.hi[0])
                    .zip(&mut row)
                    .for_each(|(x, shape)| *shape = shape_at([x, y, base[2]]));
                chunk.set_row(left, y as usize % SIDE, &row[..width]);
            }
        });
    }

    /// How many cells of a column there are up to its highest that is not empty.
    pub fn column_height(&self, x: i32, y: i32) -> i32 {
        let filled = |z: &i32| self.get([x, y, *z]) != Shape::EMPTY;
        let highest = if self.chunks.is_shorter_than(self.count[2] as usize) {
            self.chunks().map(|(base, _)| base[2]).filter(filled).max()
        } else {
            (0..self.count[2]).rfind(filled)
        };
        highest.map_or(0, |z| z + 1)
    }
}
