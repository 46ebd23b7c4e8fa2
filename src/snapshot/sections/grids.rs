//! `GRID`: the cells of each grid.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::limits;
use crate::grid::{Chunk, Grid, SIDE};
use crate::memory::require_memory;
use crate::store::{Kind, Store};

pub(super) const SECTION: Section = Section { tag: b"GRID", required_from: Some(1), write, read };

fn write(out: &mut Writer, store: &Store) {
    let grids = || store.ids.iter().map(|id| store.hot(id.slot())).filter(|body| body.kind == Kind::Grid);
    out.list(grids, |out, body| write_grid(out, store.grid(body)));
}

fn write_grid(out: &mut Writer, grid: &Grid) {
    out.ints(grid.cell_size);
    out.ints(grid.count);
    out.list(|| grid.chunks(), |out, (base, chunk)| write_chunk(out, base, chunk));
}

fn write_chunk(out: &mut Writer, base: [i32; 3], chunk: &Chunk) {
    out.ints(base);
    write_plane(out, chunk.full_rows());
    if out.is_checksum() {
        return hash_runs(out, chunk);
    }
    out.u32(chunk.runs().map_or(0, |runs| runs.rows.iter().map(|row| row.count_ones()).sum()));
    chunk.shaped_cells().for_each(|(x, y, shape)| {
        out.u16((y * SIDE + x) as u16);
        out.u16(shape);
    });
}

/// A lake or a tagged wall costs a word a row this way, and not an item a cell. The same cells always have the same
/// runs, so the hash does not depend on how they were set.
fn hash_runs(out: &mut Writer, chunk: &Chunk) {
    out.u8(chunk.runs().is_some().into());
    let Some(runs) = chunk.runs() else { return };
    write_plane(out, &runs.rows);
    write_plane(out, &runs.heads);
    for shapes in runs.shapes.chunks(SIDE) {
        let mut bytes = [[0; 2]; SIDE];
        bytes.iter_mut().zip(shapes).for_each(|(bytes, shape)| *bytes = shape.to_le_bytes());
        out.put(bytes[..shapes.len()].as_flattened());
    }
}

fn write_plane(out: &mut Writer, rows: &[u64; SIDE]) {
    out.put(rows.map(u64::to_le_bytes).as_flattened());
}

fn read(input: &mut Reader, draft: &mut Draft) -> Result<()> {
    draft.grids = input.list("grids", limits::BODIES, |input| read_grid(input, &draft.store))?;
    Ok(())
}

fn read_grid(input: &mut Reader, store: &Store) -> Result<Grid> {
    let (cell_size, count) = (input.ints()?, input.ints()?);
    Grid::check(cell_size.map(i64::from), count)?;
    let mut grid = Grid::new(cell_size, count, store.view);
    let mut last = None;
    input.list("chunks", usize::MAX, |input| {
        let base @ [x, y, z] = input.ints()?;
        if last.replace([z, y, x]) >= Some([z, y, x]) {
            fail!(BadSnapshot, "the chunk at the cell {base:?} is repeated or out of order");
        }
        read_chunk(input, store, &mut grid, base)
    })?;
    Ok(grid)
}

fn read_chunk(input: &mut Reader, store: &Store, grid: &mut Grid, base: [i32; 3]) -> Result<()> {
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
    require_memory(2 * Chunk::memory_for(1, SIDE * SIDE))?;
    let shaped = input.list("cells", SIDE * SIDE, |input| {
        let (place, shape) = (usize::from(input.u16()?), input.u16()?);
        if place % SIDE >= wide || place / SIDE >= deep || !store.palette.has(shape) {
            fail!(BadSnapshot, "a cell lies outside its grid, or holds a shape that is not in the palette");
        }
        Ok((place % SIDE, place / SIDE, shape))
    })?;
    grid.edit_chunk(base, |chunk| {
        rows.iter().enumerate().for_each(|(y, &row)| chunk.fill_row(y, row));
        for neighbours in shaped.chunk_by(|&(x, y, _), &(next_x, next_y, _)| (x + 1, y) == (next_x, next_y)) {
            let mut shapes = [0; SIDE];
            shapes.iter_mut().zip(neighbours).for_each(|(shape, cell)| *shape = cell.2);
            let (x, y, _) = neighbours[0];
            chunk.set_row(x, y, &shapes[..neighbours.len()]);
        }
    });
    Ok(())
}
