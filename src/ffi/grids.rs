//! Grids, their cells and their columns.

use super::prelude::*;
use crate::{Dir, Space};

/// A space of a column that holds nothing.
pub const TERRACE_SPACE_NONE: u32 = 0;
/// The full cell.
pub const TERRACE_SPACE_SOLID: u32 = 1;
/// A ladder that fills the cell, with TERRACE_TAG_LADDER.
pub const TERRACE_SPACE_LADDER: u32 = 2;
/// Plus a TERRACE_DIR_*: a ramp from the bottom of the cell to its top, which rises that way.
pub const TERRACE_SPACE_RAMP: u32 = 0x100;
/// Plus the number of a shape: any other shape.
pub const TERRACE_SPACE_SHAPE: u32 = 0x1_0000;

impl ToC<u32> for Space {
    fn to_c(self) -> u32 {
        match self {
            Self::None => TERRACE_SPACE_NONE,
            Self::Solid => TERRACE_SPACE_SOLID,
            Self::Ladder => TERRACE_SPACE_LADDER,
            Self::Ramp(rises) => TERRACE_SPACE_RAMP + Dir::code(Some(rises)),
            Self::Shape(number) => TERRACE_SPACE_SHAPE + u32::from(number),
        }
    }
}

fn space_from(code: u32) -> Outcome<Space> {
    let ramp = Dir::from_code(code.wrapping_sub(TERRACE_SPACE_RAMP));
    let shape = u16::try_from(code.wrapping_sub(TERRACE_SPACE_SHAPE));
    Ok(match (code, ramp, shape) {
        (TERRACE_SPACE_NONE, ..) => Space::None,
        (TERRACE_SPACE_SOLID, ..) => Space::Solid,
        (TERRACE_SPACE_LADDER, ..) => Space::Ladder,
        (_, Some(rises), _) => Space::Ramp(rises),
        (.., Ok(number)) => Space::Shape(number),
        _ => refuse!(TERRACE_INVALID_ARGUMENT, "spaces: {code:#x} is not one of TERRACE_SPACE_*"),
    })
}

/// Adds a grid of empty cells, whose cell (0, 0, 0) has its least corner at `origin`. In a layered world each z
/// of cells is one level, from the level that holds `origin`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grid_new(
    w: *mut TerraceWorld,
    origin: *const TerraceVec,
    cell_size: *const TerraceVec,
    cell_count: *const TerraceVec,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (cell_size, cell_count) = (read("cell_size", cell_size)?, read("cell_count", cell_count)?);
            output("out", out)?.put(w.world.add_grid(read("origin", origin)?, cell_size, cell_count)?)
        })
    }
}

/// The size of a grid's cells, in pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grid_cell_size(
    w: *const TerraceWorld,
    grid: TerraceId,
    out: *mut TerraceVec,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.cell_size(Id::from_bits(grid))?)) }
}

/// How many cells a grid has on each axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grid_cell_count(
    w: *const TerraceWorld,
    grid: TerraceId,
    out: *mut TerraceVec,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.cell_count(Id::from_bits(grid))?)) }
}

/// The shape that a cell holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grid_get(
    w: *const TerraceWorld,
    grid: TerraceId,
    cell: *const TerraceVec,
    out: *mut u16,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| output("out", out)?.put(w.world.cell(Id::from_bits(grid), read("cell", cell)?)?))
    }
}

/// Puts a shape in a cell. A body that is there stays there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grid_set(
    w: *mut TerraceWorld,
    grid: TerraceId,
    cell: *const TerraceVec,
    shape: u16,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.set_cell(Id::from_bits(grid), read("cell", cell)?, shape)?)) }
}

/// Puts one of `count` shapes in each cell of a box of cells. x counts fastest, then y, then z.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grid_set_many(
    w: *mut TerraceWorld,
    grid: TerraceId,
    cells: *const TerraceBox,
    shapes: *const u16,
    count: size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            Ok(w.world.set_cells(
                Id::from_bits(grid),
                read("cells", cells)?,
                slice("shapes", shapes, count)?,
            )?)
        })
    }
}

/// Puts one shape in every cell of a box of cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grid_fill(
    w: *mut TerraceWorld,
    grid: TerraceId,
    cells: *const TerraceBox,
    shape: u16,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.fill_cells(Id::from_bits(grid), read("cells", cells)?, shape)?)) }
}

/// Makes a grid cover another box of cells, which may start before its present cell (0, 0, 0). What it keeps
/// stays in the same place in the world, and the first cell of the box becomes cell (0, 0, 0).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grid_resize(
    w: *mut TerraceWorld,
    grid: TerraceId,
    cells: *const TerraceBox,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.resize_grid(Id::from_bits(grid), read("cells", cells)?)?)) }
}

/// Writes a column of a top-down grid as `count` of TERRACE_SPACE_*, from the bottom up. The cells above are
/// emptied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grid_set_column(
    w: *mut TerraceWorld,
    grid: TerraceId,
    x: i32,
    y: i32,
    spaces: *const u32,
    count: size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (codes, spaces) = (slice("spaces", spaces, count)?, &mut w.scratch.get_mut().spaces);
            spaces.clear();
            spaces.try_reserve(count)?;
            for &code in codes {
                spaces.push(space_from(code)?);
            }
            Ok(w.world.set_column(Id::from_bits(grid), x, y, spaces)?)
        })
    }
}

/// Lists a column of a top-down grid, from the bottom up to its highest cell that is not empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grid_column(
    w: *const TerraceWorld,
    grid: TerraceId,
    x: i32,
    y: i32,
    spaces: *mut u32,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (list, spaces) =
                (list("spaces", spaces, capacity, count)?, &mut w.scratch.borrow_mut().spaces);
            w.world.column(Id::from_bits(grid), x, y, spaces)?;
            list.put(spaces.iter().copied())
        })
    }
}
