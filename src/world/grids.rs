//! Grids and their palette of shapes.

use super::World;
use super::check::{wide, within_space};
use super::creation::NewBody;
use crate::error::{Result, fail};
use crate::geom::{Aabb, Box3, Vec3, View, each, limits};
use crate::grid::{Chunk, Grid, SIDE, Shape, Stencil};
use crate::memory::require_memory;
use crate::store::{Id, Kind};

impl World {
    /// Adds a shape to the world's palette, and returns its number. An equal shape gets the same number.
    ///
    /// Side and layered worlds ignore the z of its boxes. In a layered world a one-way that faces up is a floor.
    pub fn add_shape(&mut self, shape: &Shape) -> Result<u16> {
        require_memory(Stencil::memory_for(shape.boxes.len()))?;
        let stencil = Stencil::new(self.view(), shape)?;
        self.motion.store.palette.intern(stencil)
    }

    /// The shape with this number.
    pub fn shape(&self, number: u16) -> Result<Shape> {
        self.require_shape(number)?;
        Ok(self.store().palette.get(number).to_shape())
    }

    pub(super) fn require_shape(&self, number: u16) -> Result<()> {
        if !self.store().palette.has(number) {
            let count = self.store().palette.count();
            fail!(InvalidArgument, "shape: there is no shape {number}, as the palette has {count}");
        }
        Ok(())
    }

    /// Adds a grid of empty cells, whose cell (0, 0, 0) has its least corner at `origin`.
    ///
    /// In a layered world each z of cells is one level, from the level that holds `origin`.
    pub fn add_grid(&mut self, origin: Vec3, cell_size: Vec3, cell_count: Vec3) -> Result<Id> {
        self.insert(self.new_grid(origin, cell_size, cell_count)?)
    }

    pub(super) fn new_grid(&self, origin: Vec3, cell_size: Vec3, cell_count: Vec3) -> Result<NewBody> {
        let (mut origin, mut cell_size) = (wide(origin), wide(cell_size));
        let height = i64::from(self.level_height());
        match self.view() {
            View::Side => (origin[2], cell_size[2]) = (0, 1),
            View::Layered => (origin[2], cell_size[2]) = (origin[2].div_euclid(height) * height - 1, height),
            View::TopDown => {}
        }
        let count = self.cell_box_size("cell_count", cell_count)?;
        let aabb = grid_box(origin, cell_size, count)?;
        let grid = Grid::new(cell_size.map(|v| v as i32), count, self.view());
        Ok(NewBody::grid(aabb, grid))
    }

    /// A number of cells on each axis, as the view takes it.
    fn cell_box_size(&self, name: &str, count: Vec3) -> Result<[i32; 3]> {
        let count = Vec3 { z: if self.view() == View::Side { 1 } else { count.z }, ..count };
        if count.x < 1 || count.y < 1 || count.z < 1 {
            fail!(InvalidArgument, "{name}: {count} cells is empty");
        }
        Ok(count.into())
    }

    pub(crate) fn grid(&self, id: Id) -> Result<&Grid> {
        Ok(self.store().grid(self.store().hot(self.slot_of("grid", id, &[Kind::Grid])?)))
    }

    /// The size of a grid's cells in pixels.
    pub fn cell_size(&self, grid: Id) -> Result<Vec3> {
        Ok(self.grid(grid)?.cell_size.into())
    }

    /// How many cells a grid has on each axis.
    pub fn cell_count(&self, grid: Id) -> Result<Vec3> {
        Ok(self.grid(grid)?.count.into())
    }

    /// The shape that a cell holds.
    pub fn cell(&self, grid: Id, cell: Vec3) -> Result<u16> {
        Ok(self.grid(grid)?.get(self.cell_box(grid, cell.into())?.lo))
    }

    /// Puts a shape in a cell. A body that is there stays there.
    pub fn set_cell(&mut self, grid: Id, cell: Vec3, shape: u16) -> Result<()> {
        let cells = self.cell_box(grid, cell.into())?;
        self.require_shape(shape)?;
        if self.grid(grid)?.get(cells.lo) != shape {
            self.edit_cells(grid, &cells, |grid| grid.set(cells.lo, shape));
        }
        Ok(())
    }

    /// Puts one shape in every cell of a box of cells.
    pub fn fill_cells(&mut self, grid: Id, cells: Box3, shape: u16) -> Result<()> {
        let cells = self.cell_box(grid, cells)?;
        self.require_shape(shape)?;
        if shape == Shape::EMPTY {
            self.require_memory_to_edit(grid, &cells, 0)?;
            self.edit_cells(grid, &cells, |grid| grid.clear(&cells));
        } else {
            let chunks = chunks_to_fill(&cells)?;
            // Each row of a chunk is one run.
            let runs = if shape == Shape::FULL { 0 } else { chunks * SIDE };
            self.require_memory_to_edit(grid, &cells, Chunk::memory_for(chunks, runs))?;
            self.edit_cells(grid, &cells, |grid| grid.fill(&cells, |_| shape));
        }
        Ok(())
    }

    /// Puts a shape in each cell of a box of cells. In `shapes`, x counts fastest, then y, then z.
    pub fn set_cells(&mut self, grid: Id, cells: Box3, shapes: &[u16]) -> Result<()> {
        let cells = self.cell_box(grid, cells)?;
        let size = each(|a| cells.size(a) as usize);
        if shapes.len() != size.iter().product::<usize>() {
            fail!(
                InvalidArgument,
                "shapes: there are {}, for {} cells",
                shapes.len(),
                size.iter().product::<usize>()
            );
        }
        shapes.chunk_by(PartialEq::eq).try_for_each(|run| self.require_shape(run[0]))?;
        self.require_memory_to_edit(grid, &cells, Chunk::memory_for(chunks_to_fill(&cells)?, shapes.len()))?;
        let shape_at = |cell: [i32; 3]| {
            let [x, y, z] = each(|a| (cell[a] - cells.lo[a]) as usize);
            shapes[(z * size[1] + y) * size[0] + x]
        };
        self.edit_cells(grid, &cells, |grid| grid.fill(&cells, shape_at));
        Ok(())
    }

    /// Makes a grid cover another box of cells, counted from its present cell (0, 0, 0); the box may start
    /// before that. What it keeps stays in the same place in the world, and the first cell of the box becomes
    /// cell (0, 0, 0).
    pub fn resize_grid(&mut self, grid: Id, cells: Box3) -> Result<()> {
        let (old, slot) = (self.grid(grid)?, grid.slot());
        let (first, count) = (self.flattened(cells.min), self.cell_box_size("cells", cells.size)?);
        let (corner, cell_size) = (self.store().hot(slot).aabb.lo, old.cell_size.map(i64::from));
        let aabb =
            grid_box(each(|a| i64::from(corner[a]) + wide(first)[a] * cell_size[a]), cell_size, count)?;
        let resized = old.resized(first.into(), count)?;
        self.motion.watching(
            |store, contacts| store.contacts(slot, contacts),
            |store| {
                store.rebuild(slot, |body, _| body.aabb = aabb);
                store.edit_grid(slot, &aabb, |grid| *grid = resized);
            },
        );
        Ok(())
    }

    /// A box of cells as the view takes it, if it lies within the grid.
    pub(super) fn cell_box(&self, grid: Id, cells: Box3) -> Result<Aabb> {
        let grid = self.grid(grid)?;
        let cells = Box3::new(self.flattened(cells.min), self.cell_box_size("cells", cells.size)?.into());
        let aabb = Aabb::of(cells);
        if !grid.all_cells().contains(&aabb) {
            let outside = if grid.has_cell(aabb.lo) { cells.max() - Vec3::new(1, 1, 1) } else { cells.min };
            fail!(
                InvalidArgument,
                "cell: {outside} is outside the grid, which has {} cells",
                Vec3::from(grid.count)
            );
        }
        Ok(aabb)
    }

    /// Fails unless there is memory for `new_bytes` of cells, and for copies of the shared ones among `cells`.
    pub(super) fn require_memory_to_edit(&self, grid: Id, cells: &Aabb, new_bytes: usize) -> Result<()> {
        Ok(require_memory(new_bytes + self.store().memory_to_unshare(grid.slot(), cells))?)
    }

    pub(super) fn edit_cells(&mut self, grid: Id, cells: &Aabb, change: impl FnOnce(&mut Grid)) {
        let body = self.store().hot(grid.slot());
        let region = self.store().grid(body).pixels(cells).moved(body.aabb.lo);
        self.motion.edit_grid(grid.slot(), &region, change);
    }
}

/// The box of a grid with these measures, if they are within the limits.
fn grid_box(origin: [i64; 3], cell_size: [i64; 3], count: [i32; 3]) -> Result<Aabb> {
    Grid::check(cell_size, count)?;
    within_space("grid", origin, each(|a| cell_size[a] * i64::from(count[a])))
}

/// A thin box of cells takes a whole chunk for every few cells. Refusing the absurd ones keeps a fill from
/// exhausting memory.
fn chunks_to_fill(cells: &Aabb) -> Result<usize> {
    let (chunks, most) = (Grid::chunks_under(cells), limits::FILLED_CHUNKS);
    if chunks > most {
        fail!(Limit, "cells: they span {chunks} chunks of 64x64x1, and one call fills at most {most}");
    }
    Ok(chunks)
}
