//! Plans the cells of a layer.

use super::cell_shape::{CellShape, CellShapeId, Fill};
use super::figure::Figure;
use super::footprint::{Footprint, footprints};
use super::memo::Memo;
use super::{Meaning, Planner};
use crate::map::context::Context;
use crate::map::model::{Gid, Layer, Object, PlacedTile};
use crate::map::rules::{Judge, Subject};
use crate::{Box3, Result, Vec3, View};
use std::ops::Range;

/// What one value or tile does wherever it is painted.
#[derive(Default)]
struct Brush {
    stamps: Vec<Stamp>,
    /// The footprints that make each such cell an object: pushables and markers.
    loose: Vec<Footprint>,
}

struct Stamp {
    canvas: usize,
    /// From the layer's cell to the canvas's. The shape of a large tile reaches into other cells.
    shift: [i32; 2],
    levels: Range<i32>,
    cell_shape: CellShapeId,
}

impl Planner<'_> {
    pub(super) fn add_cells(&mut self, layer: &Layer, judge: &Judge, offset: [f64; 2]) -> Result<()> {
        let mut brushes = Memo::new();
        layer.cells.for_each_run(|[x, y], length, gid: Gid| {
            self.budget.work(2)?;
            let brush = brushes.get_or_make(gid, self.budget, || {
                self.brush(&layer.tilesets.find(gid), layer, judge, offset)
                    .within(|| format!("cell ({x}, {y})"))
            })?;
            for stamp in &brush.stamps {
                for level in stamp.levels.clone() {
                    let first = [x + stamp.shift[0], y + stamp.shift[1], level];
                    self.canvases[stamp.canvas].paint(
                        first,
                        length,
                        stamp.cell_shape,
                        &mut self.cell_shapes,
                        self.budget,
                    )?;
                }
            }
            for x in (x..x + length).take_while(|_| !brush.loose.is_empty()) {
                self.add_loose_cell([x, y], &brush.loose, &layer.tilesets.find(gid), layer, offset)?;
            }
            Ok(())
        })
    }

    fn brush(&mut self, tile: &PlacedTile, layer: &Layer, judge: &Judge, offset: [f64; 2]) -> Result<Brush> {
        self.budget.hold(192)?;
        self.budget.work(768)?;
        let cell_size = layer.tiling.cell_size;
        let whole = Figure::of_cell(tile.gid, cell_size.map(f64::from));
        let picture = Figure::of_picture(tile, cell_size.map(f64::from));
        let subject = Subject { tile: Some(tile), ..Subject::default() };
        let mut brush = Brush::default();
        for footprint in footprints(subject, &whole, &picture, judge, self.budget)? {
            let verdict = footprint.verdict;
            // In a layered world stairs are objects, and tiles of them are only their picture.
            if verdict.meaning == Meaning::Stairs && self.view == View::Layered {
                continue;
            }
            self.note(&verdict);
            if matches!(verdict.meaning, Meaning::Pushable | Meaning::Marker) {
                brush.loose.push(footprint);
                continue;
            }
            let (canvas, shift) = self.canvas_for(layer.tiling, offset, verdict.collision_layer)?;
            let top = verdict.level + verdict.height - 1;
            self.reach_level(verdict.level);
            self.reach_level(top);
            if verdict.meaning == Meaning::Stairs {
                let ramp = Fill::Ramp { up: verdict.up, cell_size: self.canvases[canvas].layout.cell_size };
                for (fill, levels) in [(Fill::Full, verdict.level..top), (ramp, top..top + 1)] {
                    let cell_shape = self
                        .cell_shapes
                        .add(CellShape { meaning: Meaning::Solid, tag: verdict.tag, fill }, self.budget)?;
                    brush.stamps.push(Stamp { canvas, shift, levels, cell_shape });
                }
                continue;
            }
            for (cell, cell_shape) in
                self.cell_shapes.slice(&footprint, Vec3::ZERO, cell_size, self.view, self.budget)?
            {
                let shift = [shift[0] + cell[0], shift[1] + cell[1]];
                brush.stamps.push(Stamp { canvas, shift, levels: verdict.level..top + 1, cell_shape });
            }
        }
        Ok(brush)
    }

    fn add_loose_cell(
        &mut self,
        cell: [i32; 2],
        footprints: &[Footprint],
        tile: &PlacedTile,
        layer: &Layer,
        offset: [f64; 2],
    ) -> Result<()> {
        let size = layer.tiling.cell_size.map(f64::from);
        let position = [0, 1].map(|axis| f64::from(cell[axis]) * size[axis]);
        let mut object = Object { position, size, ..Object::default() };
        object.marks.name = tile.number.map(|number| number.to_string()).unwrap_or_default();
        let bounds = Figure::of_object(&object, offset).bounds(self.budget)?;
        let moved = |footprint: &Footprint| {
            let inside = footprint.bounds();
            Footprint {
                verdict: footprint.verdict,
                boxes: vec![Box3::new(inside.min + bounds.min, inside.size)],
            }
        };
        object.tile = Some(tile.clone());
        self.list(
            &object,
            layer,
            bounds,
            footprints[0].verdict,
            &footprints.iter().map(moved).collect::<Vec<_>>(),
        )
    }
}
