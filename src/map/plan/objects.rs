//! Plans the objects of a layer: each is listed, and has a body of its own if it collides.

use super::canvas::{Canvas, Layout, within_space};
use super::cell_shape::{CellShape, Fill};
use super::figure::Figure;
use super::footprint::{Footprint, footprints};
use super::ledger::{Ledger, Outcome};
use super::{Body, Meaning, PlannedObject, Planner, Verdict};
use crate::geom::outline::round_half_up;
use crate::map::context::shortened;
use crate::map::model::{Layer, Object, PlacedTile};
use crate::map::rules::{Judge, Subject};
use crate::map::values;
use crate::{Box3, MapObject, Result, Vec3, View};

/// An object that is not one box becomes a grid, so that a move meets only the boxes near it. Its cells
/// are this many pixels or more, and this many or fewer to a side.
const LEAST_CELL_SIZE: i32 = 64;
const MOST_CELLS: i32 = 16;
const SPACE: f64 = crate::limits::SPACE as f64;

impl Planner<'_> {
    pub(super) fn add_object(
        &mut self,
        object: &Object,
        layer: &Layer,
        judge: &Judge,
        offset: [f64; 2],
        ledger: &mut Ledger,
    ) -> Result<()> {
        let figure = Figure::of_object(object, offset);
        let subject = Subject { object: Some(&object.marks), tile: object.tile.as_ref(), shape: None };
        let is_fitted = |tile: &&PlacedTile| tile.tileset.keeps_aspect && !tile.size().contains(&0.0);
        let fitted = object.tile.as_ref().filter(is_fitted).map(|tile| figure.fitted(tile));
        let (footprints, judged) =
            footprints(subject, fitted.as_ref().unwrap_or(&figure), &figure, judge, self.budget)?;
        let has_shapes = subject.tile.and_then(PlacedTile::tile).is_some_and(|tile| !tile.shapes.is_empty());
        let verdict = if has_shapes { judge.verdict(subject)?.0 } else { judged[0].0 };

        let budget = self.budget;
        let listed = self.list(object, layer, figure.bounds(budget)?, verdict, &footprints)?;
        let (place, class) = (listed.bounds, shortened(&listed.class));
        listed.points = figure.points(place.min.z);
        budget.hold(size_of_val(listed.points.as_slice()))?;
        let [x, y] = offset.map(|pixels| round_half_up(pixels.clamp(-SPACE, SPACE)));
        values::shift_points(&mut listed.properties, Vec3::new(x, y, place.min.z));

        for (mut verdict, reason) in judged {
            // A point has no pixels, whatever its layer is.
            if footprints.is_empty() {
                verdict.meaning = Meaning::Nothing;
            }
            let judged = (verdict, reason);
            self.doubt_object(object, layer, &judged, place);
            ledger.add(Outcome::new(true, class.clone(), &judged.0, judged.1), 1, place, budget)?;
        }
        Ok(())
    }

    pub(super) fn list(
        &mut self,
        object: &Object,
        layer: &Layer,
        flat: Box3,
        verdict: Verdict,
        footprints: &[Footprint],
    ) -> Result<&mut MapObject> {
        let mut bodies = Vec::new();
        for footprint in footprints.iter().filter(|footprint| footprint.verdict.meaning != Meaning::Marker) {
            // The body that the world will make is counted too.
            self.budget.hold(512)?;
            self.note(&footprint.verdict)?;
            match footprint.verdict.meaning {
                Meaning::Sensor | Meaning::Ladder => self.sensors.push(footprint.bounds()),
                _ => self.blockers.push(footprint.bounds()),
            }
            self.add_bodies(footprint, &mut bodies)?;
        }
        bodies.shrink_to_fit();
        let of_tile = object.tile.as_ref().and_then(PlacedTile::tile).map(|tile| &tile.marks);
        let classed = of_tile.filter(|_| object.marks.class.is_empty()).unwrap_or(&object.marks);
        let sets = classed.defaults.as_deref().into_iter().chain(of_tile.map(|marks| &marks.typed));
        self.budget.hold(2 * size_of::<PlannedObject>())?;
        self.budget.work(256)?;
        let listed = MapObject {
            name: self.budget.copy(&object.marks.name)?,
            class: self.budget.copy(&classed.class)?,
            layer: self.budget.copy(&layer.path())?,
            bounds: self.raised(flat, verdict.level, verdict.height)?,
            body: None,
            id: self.budget.copy(&object.marks.id)?,
            room: self.budget.copy(&layer.room)?,
            points: Vec::new(),
            properties: values::layered(sets.chain([&object.marks.typed]), self.budget)?,
        };
        let (title, index) = (self.budget.copy(&object.title())?, self.objects.len());
        let has_own_level = object.marks.properties.contains_key("level");
        self.objects.push(PlannedObject { listed, title, verdict, has_own_level, bodies });
        Ok(&mut self.objects[index].listed)
    }

    /// A flat box that fills `height` levels from `level`.
    fn raised(&self, mut flat: Box3, level: i32, height: i32) -> Result<Box3> {
        let z_of = |level: i32| within_space(i64::from(level) * i64::from(self.level_height));
        flat.min.z = z_of(level)?;
        flat.size.z = z_of(level + height)? - flat.min.z - i32::from(self.view == View::Layered);
        Ok(flat)
    }

    fn add_bodies(&mut self, footprint: &Footprint, bodies: &mut Vec<Body>) -> Result<()> {
        let verdict = footprint.verdict;
        let is_layered = self.view == View::Layered;
        let is_stairs = verdict.meaning == Meaning::Stairs;
        let height = verdict.height + i32::from(is_stairs && is_layered);
        let bounds = self.raised(footprint.bounds(), verdict.level, height)?;
        self.reach_level(verdict.level);
        self.reach_level(verdict.level + height - 1);
        let is_box = match verdict.meaning {
            Meaning::Pushable => true,
            Meaning::Stairs => is_layered,
            // Only a cell can be a ladder, and in a layered world a body is on one level.
            Meaning::Ladder if self.view == View::TopDown => false,
            _ => footprint.boxes.len() == 1 && !(is_layered && height > 1),
        };
        if is_box {
            bodies.push(Body::Box(bounds, verdict));
            return Ok(());
        }
        let canvas =
            if is_stairs { self.ramp(bounds, verdict)? } else { self.own_canvas(footprint, bounds)? };
        bodies.extend(canvas.into_grids()?.into_iter().map(|grid| Body::Grid(Box::new(grid))));
        Ok(())
    }

    fn ramp(&mut self, bounds: Box3, verdict: Verdict) -> Result<Canvas> {
        let layout =
            Layout { origin: bounds.min, cell_size: bounds.size, collision_layer: verdict.collision_layer };
        let fill = Fill::Ramp { up: verdict.up, cell_size: bounds.size };
        let cell_shape = self.cell_shapes.add(CellShape::solid(verdict.tag, fill), self.budget)?;
        let mut canvas = Canvas::new(layout);
        canvas.paint([0; 3], 1, cell_shape, &mut self.cell_shapes, self.budget)?;
        Ok(canvas)
    }

    fn own_canvas(&mut self, footprint: &Footprint, bounds: Box3) -> Result<Canvas> {
        let Verdict { level, height, collision_layer, .. } = footprint.verdict;
        let [width, depth] = [bounds.size.x, bounds.size.y].map(|extent| {
            let count = (extent / LEAST_CELL_SIZE).clamp(1, MOST_CELLS);
            (extent + count - 1) / count
        });
        let origin = Vec3::xy(bounds.min.x, bounds.min.y);
        let mut canvas = Canvas::new(Layout {
            origin,
            cell_size: Vec3::new(width, depth, self.level_height),
            collision_layer,
        });
        for ([x, y], cell_shape) in
            self.cell_shapes.slice(footprint, origin, [width, depth], self.view, self.budget)?
        {
            for level in level..level + height {
                canvas.paint([x, y, level], 1, cell_shape, &mut self.cell_shapes, self.budget)?;
            }
        }
        Ok(canvas)
    }
}
