//! Plans the cells of a layer.

use super::cell_shape::{CellShape, CellShapeId, Fill};
use super::figure::Figure;
use super::footprint::{Footprint, footprints};
use super::ledger::{Ledger, Outcome};
use super::memo::Memo;
use super::{Meaning, Planner, Verdict};
use crate::geom::outline::round_half_up;
use crate::map::context::{Context, shortened};
use crate::map::model::{Gid, Layer, Object, PlacedTile, Tile, key};
use crate::map::rules::{Judge, Reason, Subject, is_default_property};
use crate::map::{values, warning};
use crate::{Box3, MapTile, Result, Vec3, View, limits};
use std::ops::Range;

/// The most rows of cells that are listed for the tiles with properties. Each is in every snapshot.
const MOST_PLACES: usize = 1 << 18;

/// What one value or tile does wherever it is painted.
struct Brush {
    stamps: Vec<Stamp>,
    /// The footprints that make each such cell an object: pushables and markers.
    loose: Vec<Footprint>,
    tile: PlacedTile,
    judged: Vec<(Verdict, Reason)>,
    /// Where it was first painted, and how often.
    first: [i32; 2],
    count: u64,
    /// Where it is painted, if the game has properties on it.
    places: Option<Vec<Box3>>,
}

struct Stamp {
    canvas: usize,
    /// From the layer's cell to the canvas's. The shape of a large tile reaches into other cells.
    shift: [i32; 2],
    levels: Range<i32>,
    cell_shape: CellShapeId,
}

impl Planner<'_> {
    pub(super) fn add_cells(
        &mut self,
        layer: &Layer,
        judge: &Judge,
        offset: [f64; 2],
        ledger: &mut Ledger,
    ) -> Result<()> {
        let mut brushes = Memo::new();
        layer.cells.for_each_run(|[x, y], length, gid: Gid| {
            self.budget.work(2)?;
            let brush = brushes.get_or_make(gid, self.budget, || {
                self.brush(&layer.tilesets.find(gid), [x, y], layer, judge, offset)
                    .within(|| format!("cell ({x}, {y})"))
            })?;
            brush.count += length as u64;
            if let Some(places) = &mut brush.places {
                self.listed_places += 1;
                if self.listed_places <= MOST_PLACES {
                    places.push(self.cells_box([x, y], length, layer, offset, brush.judged[0].0.level));
                }
            }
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
        })?;
        if self.listed_places > MOST_PLACES {
            let message =
                format!("tiles with properties lie in over {MOST_PLACES} rows, and only those are listed");
            self.warnings.add(warning::new("many-tiles", message));
        }
        brushes.into_items().into_iter().try_for_each(|brush| self.account_for(brush, layer, offset, ledger))
    }

    /// The pixels of `length` cells in a row. What lies outside space is pulled in.
    pub(super) fn cells_box(
        &self,
        first: [i32; 2],
        length: i32,
        layer: &Layer,
        offset: [f64; 2],
        level: i32,
    ) -> Box3 {
        let space = f64::from(limits::SPACE);
        let pixels = |cells: i32, side: i32, from: f64| {
            round_half_up((f64::from(cells) * f64::from(side) + from).clamp(-space, space))
        };
        let [width, depth] = layer.tiling.cell_size;
        Box3::new(
            Vec3::new(
                pixels(first[0], width, offset[0]),
                pixels(first[1], depth, offset[1]),
                pixels(level, self.level_height, 0.0),
            ),
            Vec3::new(
                pixels(length, width, 0.0),
                depth,
                self.level_height - i32::from(self.view == View::Layered),
            ),
        )
    }

    /// Enters a tile in the report, the warnings and the list of tiles.
    fn account_for(
        &mut self,
        brush: Brush,
        layer: &Layer,
        offset: [f64; 2],
        ledger: &mut Ledger,
    ) -> Result<()> {
        let Brush { tile, judged, first, count, places, .. } = brush;
        let marks = tile.tile().map(|data| &data.marks);
        let class = match marks.map_or("", |marks| &marks.class) {
            "" if layer.tilesets.is_complete => tile.id.to_string(),
            class => shortened(class),
        };
        for judged in judged {
            let place = self.cells_box(first, 1, layer, offset, judged.0.level);
            self.doubt_tile(&tile, layer, &judged, place);
            ledger.add(Outcome::new(false, class.clone(), &judged.0, judged.1), count, place, self.budget)?;
        }
        if let Some(marks) =
            marks.filter(|marks| places.is_some() || marks.resolved().any(|set| !set.is_empty()))
        {
            self.budget.hold(2 * size_of::<MapTile>())?;
            self.details.tiles.push(MapTile {
                layer: self.budget.copy(&layer.path())?,
                tileset: self.budget.copy(&tile.tileset.marks.name)?,
                id: tile.id,
                class: self.budget.copy(&marks.class)?,
                properties: values::layered(marks.resolved(), self.budget)?,
                places: places.unwrap_or_default(),
            });
        }
        Ok(())
    }

    /// Whether the game needs to be told where a tile is: it has a class and no body that a query would find, or a
    /// property that is not only there to tell Terrace what it is.
    fn is_of_interest(&self, tile: &PlacedTile, has_body: bool) -> bool {
        tile.tile().is_some_and(|Tile { marks, .. }| {
            !(has_body || marks.class.is_empty())
                || marks.resolved().flat_map(|set| set.iter()).map(|(name, _)| key(name)).any(|name| {
                    !marks
                        .properties
                        .get(&name)
                        .is_some_and(|text| is_default_property(&name, text, self.view))
                })
        })
    }

    fn brush(
        &mut self,
        tile: &PlacedTile,
        first: [i32; 2],
        layer: &Layer,
        judge: &Judge,
        offset: [f64; 2],
    ) -> Result<Brush> {
        self.budget.hold(512)?;
        self.budget.work(768)?;
        let cell_size = layer.tiling.cell_size;
        let whole = match layer.tile_square {
            Some(square) => Figure::of_square(tile.gid, square),
            None => Figure::of_cell(tile.gid, cell_size.map(f64::from)),
        };
        let picture = Figure::of_picture(tile, cell_size.map(f64::from));
        let subject = Subject { tile: Some(tile), ..Subject::default() };
        let (footprints, judged) = footprints(subject, &whole, &picture, judge, self.budget)?;
        let places = self.is_of_interest(tile, !footprints.is_empty()).then(Vec::new);
        let mut brush = Brush {
            stamps: Vec::new(),
            loose: Vec::new(),
            tile: tile.clone(),
            judged,
            first,
            count: 0,
            places,
        };
        for footprint in footprints {
            let verdict = footprint.verdict;
            // In a layered world stairs are objects, and tiles of them are only their picture.
            if verdict.meaning == Meaning::Stairs && self.view == View::Layered {
                let stairs = brush.judged.iter_mut().filter(|(it, _)| it.meaning == Meaning::Stairs);
                stairs.for_each(|(it, _)| it.meaning = Meaning::Nothing);
                continue;
            }
            self.note(&verdict)?;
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
                    let cell_shape =
                        self.cell_shapes.add(CellShape::solid(verdict.tag, fill), self.budget)?;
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
        .map(drop)
    }
}
