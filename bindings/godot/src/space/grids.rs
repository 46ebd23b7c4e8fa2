//! Grids and their columns.

use super::{TerraceSpace, calls};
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

fn each<T>(codes: &PackedInt32Array, read: impl Fn(i64) -> Result<T>) -> Result<Vec<T>> {
    codes.as_slice().iter().map(|&code| read(code.into())).collect()
}

calls! { |world|
    /// Adds a grid of empty cells, whose cell (0, 0, 0) has its least corner at the origin.
    fn grid_new(origin: Vector3i, cell_size: Vector3i, cell_count: Vector3i) -> i64 =
        world.add_grid(origin, cell_size, cell_count)?;

    /// The size of a grid's cells, in pixels.
    fn grid_cell_size(grid: i64) -> Vector3i = world.cell_size(grid)?;

    /// How many cells a grid has on each axis.
    fn grid_cell_count(grid: i64) -> Vector3i = world.cell_count(grid)?;

    /// The shape that a cell holds.
    fn grid_get(grid: i64, cell: Vector3i) -> i64 = world.cell(grid, cell)?;

    /// Puts a shape in a cell. A body that is there stays there.
    fn grid_set(grid: i64, cell: Vector3i, shape: i64) -> bool = world.set_cell(grid, cell, shape)?;

    /// Puts a shape in each cell of a box of cells. x counts fastest, then y, then z.
    fn grid_set_many(grid: i64, min: Vector3i, size: Vector3i, shapes: PackedInt32Array) -> bool =
        world.set_cells(grid, to_box(min, size), &each(&shapes, |shape| narrow("shapes", shape))?)?;

    /// Puts one shape in every cell of a box of cells.
    fn grid_fill(grid: i64, min: Vector3i, size: Vector3i, shape: i64) -> bool =
        world.fill_cells(grid, to_box(min, size), shape)?;

    /// Makes a grid cover another box of cells, whose first becomes cell (0, 0, 0). What it keeps stays in place.
    fn grid_resize(grid: i64, min: Vector3i, size: Vector3i) -> bool = world.resize_grid(grid, to_box(min, size))?;

    /// Writes a column of a top-down grid as SPACE_*, from the bottom up. The cells above are emptied.
    fn grid_set_column(grid: i64, x: i64, y: i64, spaces: PackedInt32Array) -> bool =
        world.set_column(grid, x, y, &each(&spaces, to_space)?)?;

    /// A column of a top-down grid, from the bottom up to its highest cell that is not empty.
    fn grid_column(grid: i64, x: i64, y: i64) -> PackedInt32Array = {
        let spaces = list(|spaces| world.column(grid, x, y, spaces))?;
        spaces.into_iter().map(|space| from_space(space) as i32).collect::<PackedInt32Array>()
    };
}
