//! `GRID`: the cells of each grid.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::limits;
use crate::grid::{Grid, SIDE};
use crate::store::{Kind, Store};

pub(super) const SECTION: Section = Section { tag: b"GRID", required_from: Some(1), write, read };

fn write(out: &mut Writer, store: &Store) {
    let grids = || store.ids.iter().map(|id| store.hot(id.slot())).filter(|body| body.kind == Kind::Grid);
    out.list(grids, |out, body| write_grid(out, store.grid(body)));
}

fn write_grid(out: &mut Writer, grid: &Grid) {
    out.ints(grid.cell_size);
    out.ints(grid.count);
    out.list(
        || grid.chunks(),
        |out, (base, chunk)| {
            out.ints(base);
            out.put(chunk.full_rows().map(u64::to_le_bytes).as_flattened());
            out.list(
                || chunk.shaped_cells(),
                |out, (x, y, shape)| {
                    out.u16((y * SIDE + x) as u16);
                    out.u16(shape);
                },
            );
        },
    );
}

fn read(input: &mut Reader, draft: &mut Draft) -> Result<()> {
    draft.grids = input.list("grids", limits::BODIES, |input| read_grid(input, &draft.store))?;
    Ok(())
}

fn read_grid(input: &mut Reader, store: &Store) -> Result<Grid> {
    let (cell_size, count) = (input.ints()?, input.ints()?);
    Grid::check(cell_size.map(i64::from), count)?;
    let mut grid = Grid::new(cell_size, count, store.view);
    input.list("chunks", usize::MAX, |input| read_chunk(input, store, &mut grid))?;
    Ok(grid)
}

fn read_chunk(input: &mut Reader, store: &Store, grid: &mut Grid) -> Result<()> {
    let base = input.ints()?;
    if !grid.has_cell(base) || base[..2].iter().any(|&start| !(start as usize).is_multiple_of(SIDE)) {
        fail!(BadSnapshot, "a chunk starts at the cell {base:?}");
    }
    let [wide, deep] = [0, 1].map(|a| ((grid.count[a] - base[a]) as usize).min(SIDE));
    let mut rows = [0; SIDE];
    for (y, row) in rows.iter_mut().enumerate() {
        *row = input.u64()?;
        if *row != 0 && (y >= deep || row.ilog2() as usize >= wide) {
            fail!(BadSnapshot, "a full cell lies outside its grid");
        }
    }
    let shaped = input.list("cells", SIDE * SIDE, |input| {
        let (place, shape) = (usize::from(input.u16()?), input.u16()?);
        if place % SIDE >= wide || place / SIDE >= deep || usize::from(shape) >= store.palette.len() {
            fail!(BadSnapshot, "a cell lies outside its grid, or holds a shape that is not in the palette");
        }
        Ok((place % SIDE, place / SIDE, shape))
    })?;
    grid.edit_chunk(base, |chunk| {
        rows.iter().enumerate().for_each(|(y, &row)| chunk.fill_row(y, row));
        shaped.into_iter().for_each(|(x, y, shape)| chunk.set(x, y, shape));
    });
    Ok(())
}
