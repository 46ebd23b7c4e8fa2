//! Cells painted by any number of layers that share a tiling, on as few grids as will hold them.

use super::cell_shape::{CellShapeId, CellShapes};
use crate::error::{Result, fail};
use crate::map::budget::Budget;
use crate::map::rules::Meaning;
use crate::{Axis, Box3, Vec3, limits};
use std::collections::BTreeMap;

const PATCH: i32 = 16;

type PaintedPatch = [[Option<CellShapeId>; PATCH as usize]; PATCH as usize];

/// The cells of one grid, in square patches.
#[derive(Default)]
struct Sheet {
    patches: Vec<PaintedPatch>,
    /// Indices into `patches`, by (z, y, x).
    places: BTreeMap<[i32; 3], usize>,
    /// The place last painted, which the next stroke is likely to share.
    last: Option<([i32; 3], usize)>,
}

/// What layers must have in common to share grids.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    /// The corner of cell (0, 0, 0), in pixels.
    pub origin: Vec3,
    pub cell_size: Vec3,
    pub collision_layer: Option<u32>,
}

impl Layout {
    pub fn flat_cell_size(&self) -> [i32; 2] {
        [self.cell_size.x, self.cell_size.y]
    }
}

pub(super) struct Canvas {
    pub layout: Layout,
    /// A cell holds one role and tag, so what overlaps goes on a further sheet. Solids take the first.
    sheets: Vec<Sheet>,
    first: [i32; 3],
    end: [i32; 3],
    pub solid_cells: usize,
}

pub(crate) struct PlannedGrid {
    pub origin: Vec3,
    pub cell_size: Vec3,
    pub count: Vec3,
    pub collision_layer: Option<u32>,
    first: Vec3,
    sheet: Sheet,
}

impl Canvas {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            sheets: vec![Sheet::default()],
            first: [i32::MAX; 3],
            end: [i32::MIN; 3],
            solid_cells: 0,
        }
    }

    /// Makes its grids reach over these cells.
    pub fn cover(&mut self, first: [i32; 3], count: [i32; 3]) {
        for axis in 0..3 {
            self.first[axis] = self.first[axis].min(first[axis]);
            self.end[axis] = self.end[axis].max(first[axis] + count[axis].max(1));
        }
    }

    pub fn cover_level(&mut self, level: i32) {
        (self.first[2], self.end[2]) = (self.first[2].min(level), self.end[2].max(level + 1));
    }

    /// Paints `length` cells along x.
    pub fn paint(
        &mut self,
        [x, y, z]: [i32; 3],
        length: i32,
        cell_shape: CellShapeId,
        cell_shapes: &mut CellShapes,
        budget: &Budget,
    ) -> Result<()> {
        debug_assert!(length > 0);
        self.cover([x, y, z], [length, 1, 1]);
        if cell_shapes.get(cell_shape).meaning == Meaning::Solid {
            self.solid_cells += length as usize;
        }
        for patch in x.div_euclid(PATCH)..=(x + length - 1).div_euclid(PATCH) {
            let (start, place) = (x - patch * PATCH, [z, y.div_euclid(PATCH), patch]);
            let span = start.max(0) as usize..(start + length).min(PATCH) as usize;
            // What is still to be put down. Each sheet keeps what it can, and the rest goes on to the next.
            let wet = &mut [Some(cell_shape); PATCH as usize][span.clone()];
            for depth in 0.. {
                budget.work(16)?;
                if depth == self.sheets.len() {
                    self.sheets.push(Sheet::default());
                }
                let row = &mut self.sheets[depth].row(place, y.rem_euclid(PATCH), budget)?[span.clone()];
                for (cell, wet) in row.iter_mut().zip(&mut *wet).filter(|(_, wet)| wet.is_some()) {
                    *wet = settle(cell, *wet, self.layout.flat_cell_size(), cell_shapes, budget)?;
                }
                if wet.iter().all(Option::is_none) {
                    break;
                }
            }
        }
        Ok(())
    }

    pub fn into_grids(self) -> Result<Vec<PlannedGrid>> {
        let Layout { origin, cell_size, collision_layer } = self.layout;
        let mut corner = [0; 3];
        for (axis, index) in Axis::ALL.into_iter().zip(0..) {
            let pixel = |cell: i32| i64::from(origin[axis]) + i64::from(cell) * i64::from(cell_size[axis]);
            corner[index] = within_space(pixel(self.first[index]))?;
            within_space(pixel(self.end[index]))?;
        }
        let (first, count) = (Vec3::from(self.first), Vec3::from(self.end) - self.first.into());
        let grid =
            |sheet| PlannedGrid { origin: corner.into(), cell_size, count, collision_layer, first, sheet };
        Ok(self.sheets.into_iter().map(grid).collect())
    }
}

pub(super) fn within_space(pixel: i64) -> Result<i32> {
    if pixel.abs() > limits::SPACE.into() {
        fail!(Limit, "the map reaches to pixel {pixel}, but space ends at 2^28");
    }
    Ok(pixel as i32)
}

/// Puts a shape into a cell, and returns the one that must go on to the next sheet.
fn settle(
    cell: &mut Option<CellShapeId>,
    wet: Option<CellShapeId>,
    cell_size: [i32; 2],
    cell_shapes: &mut CellShapes,
    budget: &Budget,
) -> Result<Option<CellShapeId>> {
    let Some((old, new)) = cell.zip(wet).filter(|(old, new)| old != new) else {
        *cell = wet;
        return Ok(None);
    };
    budget.work(4)?;
    if let Some(both) = cell_shapes.merge([old, new], cell_size, budget)? {
        *cell = Some(both);
        return Ok(None);
    }
    // The meanings sort with solid first, so a solid ends on the first sheet, which paths run over.
    Ok(if cell_shapes.get(new).meaning < cell_shapes.get(old).meaning { cell.replace(new) } else { wet })
}

impl Sheet {
    fn row(&mut self, place: [i32; 3], row: i32, budget: &Budget) -> Result<&mut [Option<CellShapeId>]> {
        let last = self.last.filter(|&(last, _)| last == place).map(|(_, index)| index);
        let index = match last.or_else(|| self.places.get(&place).copied()) {
            Some(index) => index,
            None => self.add_patch(place, budget)?,
        };
        self.last = Some((place, index));
        Ok(&mut self.patches[index][row as usize])
    }

    fn add_patch(&mut self, [z, y, x]: [i32; 3], budget: &Budget) -> Result<usize> {
        // The world's copy is counted too. Its chunks are larger, which tells where patches lie apart.
        let is_apart = !self.places.contains_key(&[z, y, x - 1]) && !self.places.contains_key(&[z, y - 1, x]);
        budget.hold(size_of::<PaintedPatch>() * if is_apart { 8 } else { 2 })?;
        self.patches.try_reserve(1)?;
        self.places.insert([z, y, x], self.patches.len());
        self.patches.push(PaintedPatch::default());
        Ok(self.patches.len() - 1)
    }
}

impl PlannedGrid {
    /// Boxes of cells that hold all that was painted, each with its rows of shapes from the top.
    pub fn patches(&self) -> impl Iterator<Item = (Box3, impl Iterator<Item = &[Option<CellShapeId>]>)> {
        self.sheet.places.iter().map(move |(&[z, y, x], &index)| {
            let patch = &self.sheet.patches[index];
            let corner = Vec3::new(x * PATCH, y * PATCH, z) - self.first;
            let inside = |axis: Axis| (-corner[axis]).max(0)..(self.count[axis] - corner[axis]).min(PATCH);
            let (columns, rows) = (inside(Axis::X), inside(Axis::Y));
            let size = Vec3::new(columns.len() as i32, rows.len() as i32, 1);
            let cells = Box3::new(corner + Vec3::xy(columns.start, rows.start), size);
            (cells, rows.map(move |y| &patch[y as usize][columns.start as usize..columns.end as usize]))
        })
    }
}
