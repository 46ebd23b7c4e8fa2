//! Grids and their columns.

use super::TerraceSpace;
use crate::convert::*;
use crate::failure::Result;
use godot::prelude::*;
use terrace::Space;

fn to_space(code: i64) -> Result<Space> {
    Ok(match code {
        TerraceSpace::SPACE_NONE => Space::None,
        TerraceSpace::SPACE_SOLID => Space::Solid,
        TerraceSpace::SPACE_LADDER => Space::Ladder,
        TerraceSpace::SPACE_SHAPE.. => Space::Shape(narrow("spaces", code - TerraceSpace::SPACE_SHAPE)?),
        _ => Space::Ramp(to_dir("spaces, less SPACE_RAMP", code - TerraceSpace::SPACE_RAMP)?),
    })
}

fn from_space(space: Space) -> i64 {
    match space {
        Space::Solid => TerraceSpace::SPACE_SOLID,
        Space::Ladder => TerraceSpace::SPACE_LADDER,
        Space::Ramp(rises) => TerraceSpace::SPACE_RAMP + from_dir(rises),
        Space::Shape(number) => TerraceSpace::SPACE_SHAPE + i64::from(number),
        _ => TerraceSpace::SPACE_NONE,
    }
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// Adds a grid of empty cells, whose cell (0, 0, 0) has its least corner at the origin.
    #[func]
    fn grid_new(&mut self, origin: Vector3i, cell_size: Vector3i, cell_count: Vector3i) -> i64 {
        self.run(0, |world| {
            Ok(from_id(world.add_grid(to_vec(origin), to_vec(cell_size), to_vec(cell_count))?))
        })
    }

    /// The size of a grid's cells, in pixels.
    #[func]
    fn grid_cell_size(&mut self, grid: i64) -> Vector3i {
        self.run(grid, |world| Ok(from_vec(world.cell_size(to_id(grid))?)))
    }

    /// How many cells a grid has on each axis.
    #[func]
    fn grid_cell_count(&mut self, grid: i64) -> Vector3i {
        self.run(grid, |world| Ok(from_vec(world.cell_count(to_id(grid))?)))
    }

    /// The shape that a cell holds.
    #[func]
    fn grid_get(&mut self, grid: i64, cell: Vector3i) -> i64 {
        self.run(grid, |world| Ok(world.cell(to_id(grid), to_vec(cell))?.into()))
    }

    /// Puts a shape in a cell. A body that is there stays there.
    #[func]
    fn grid_set(&mut self, grid: i64, cell: Vector3i, shape: i64) -> bool {
        self.change(grid, |world| Ok(world.set_cell(to_id(grid), to_vec(cell), narrow("shape", shape)?)?))
    }

    /// Puts a shape in each cell of a box of cells. x counts fastest, then y, then z.
    #[func]
    fn grid_set_many(&mut self, grid: i64, min: Vector3i, size: Vector3i, shapes: PackedInt32Array) -> bool {
        self.change(grid, |world| {
            let shapes = shapes.as_slice().iter().map(|&shape| narrow("shapes", shape.into()));
            Ok(world.set_cells(to_id(grid), to_box(min, size), &shapes.collect::<Result<Vec<_>>>()?)?)
        })
    }

    /// Puts one shape in every cell of a box of cells.
    #[func]
    fn grid_fill(&mut self, grid: i64, min: Vector3i, size: Vector3i, shape: i64) -> bool {
        self.change(grid, |world| {
            Ok(world.fill_cells(to_id(grid), to_box(min, size), narrow("shape", shape)?)?)
        })
    }

    /// Makes a grid cover another box of cells, whose first becomes cell (0, 0, 0). What it keeps stays in place.
    #[func]
    fn grid_resize(&mut self, grid: i64, min: Vector3i, size: Vector3i) -> bool {
        self.change(grid, |world| Ok(world.resize_grid(to_id(grid), to_box(min, size))?))
    }

    /// Writes a column of a top-down grid as SPACE_*, from the bottom up. The cells above are emptied.
    #[func]
    fn grid_set_column(&mut self, grid: i64, x: i64, y: i64, spaces: PackedInt32Array) -> bool {
        self.change(grid, |world| {
            let spaces = spaces.as_slice().iter().map(|&code| to_space(code.into()));
            let spaces = spaces.collect::<Result<Vec<_>>>()?;
            Ok(world.set_column(to_id(grid), narrow("x", x)?, narrow("y", y)?, &spaces)?)
        })
    }

    /// A column of a top-down grid, from the bottom up to its highest cell that is not empty.
    #[func]
    fn grid_column(&mut self, grid: i64, x: i64, y: i64) -> PackedInt32Array {
        self.run(grid, |world| {
            let mut spaces = Vec::new();
            world.column(to_id(grid), narrow("x", x)?, narrow("y", y)?, &mut spaces)?;
            Ok(spaces.into_iter().map(|space| from_space(space) as i32).collect())
        })
    }
}
