//! Plans the cells of a layer.

use super::figure::Figure;
use super::look::{Fill, Look, LookId};
use super::memo::Memo;
use super::part::{Part, parts};
use super::{Meaning, Planner};
use crate::map::context::Context;
use crate::map::model::{Gid, Layer, Object, PlacedTile};
use crate::map::rules::{Judge, Subject};
use crate::{Box3, Result, Vec3, View};
use std::ops::Range;

/// What one value or tile does wherever it is painted.
#[derive(Default)]
struct Brush {
    dabs: Vec<Dab>,
    /// The parts that make each such cell an object: pushables and markers.
    loose: Vec<Part>,
}

struct Dab {
    canvas: usize,
    /// From the layer's cell to the canvas's. The shape of a large tile reaches into other cells.
    shift: [i32; 2],
    levels: Range<i32>,
    look: LookId,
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
            for dab in &brush.dabs {
                for level in dab.levels.clone() {
                    let first = [x + dab.shift[0], y + dab.shift[1], level];
                    self.canvases[dab.canvas].paint(first, length, dab.look, &mut self.looks, self.budget)?;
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
        let cell_size = layer.lattice.cell_size;
        let whole = Figure::of_cell(tile.gid, cell_size.map(f64::from));
        let picture = Figure::of_picture(tile, cell_size.map(f64::from));
        let subject = Subject { tile: Some(tile), ..Subject::default() };
        let mut brush = Brush::default();
        for part in parts(subject, &whole, &picture, judge, self.budget)? {
            let verdict = part.verdict;
            // In a layered world stairs are objects, and tiles of them are only their picture.
            if verdict.meaning == Meaning::Stairs && self.view == View::Layered {
                continue;
            }
            self.note(&verdict);
            if matches!(verdict.meaning, Meaning::Pushable | Meaning::Marker) {
                brush.loose.push(part);
                continue;
            }
            let (canvas, shift) = self.canvas_for(layer.lattice, offset, verdict.collision_layer)?;
            let top = verdict.level + verdict.height - 1;
            self.reach_level(verdict.level);
            self.reach_level(top);
            if verdict.meaning == Meaning::Stairs {
                let ramp = Fill::Ramp { up: verdict.up, cell_size: self.canvases[canvas].layout.cell_size };
                for (fill, levels) in [(Fill::Full, verdict.level..top), (ramp, top..top + 1)] {
                    let look = self
                        .looks
                        .add(Look { meaning: Meaning::Solid, tag: verdict.tag, fill }, self.budget)?;
                    brush.dabs.push(Dab { canvas, shift, levels, look });
                }
                continue;
            }
            for (cell, look) in self.looks.slice(&part, Vec3::ZERO, cell_size, self.view, self.budget)? {
                let shift = [shift[0] + cell[0], shift[1] + cell[1]];
                brush.dabs.push(Dab { canvas, shift, levels: verdict.level..top + 1, look });
            }
        }
        Ok(brush)
    }

    fn add_loose_cell(
        &mut self,
        cell: [i32; 2],
        parts: &[Part],
        tile: &PlacedTile,
        layer: &Layer,
        offset: [f64; 2],
    ) -> Result<()> {
        let size = layer.lattice.cell_size.map(f64::from);
        let position = [0, 1].map(|axis| f64::from(cell[axis]) * size[axis]);
        let mut object = Object { position, size, ..Object::default() };
        object.marks.name = tile.number.map(|number| number.to_string()).unwrap_or_default();
        let bounds = Figure::of_object(&object, offset).bounds(self.budget)?;
        let moved = |part: &Part| {
            let inside = part.bounds();
            Part { verdict: part.verdict, boxes: vec![Box3::new(inside.min + bounds.min, inside.size)] }
        };
        object.tile = Some(tile.clone());
        self.list(&object, layer, bounds, parts[0].verdict, &parts.iter().map(moved).collect::<Vec<_>>())
    }
}
