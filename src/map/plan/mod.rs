//! From the neutral model and the rules to a plain list of grids and bodies.

mod canvas;
mod cell_shape;
mod cells;
mod doubts;
mod figure;
mod footprint;
mod layer_doubts;
mod ledger;
mod memo;
mod objects;
mod solid_doubts;

use super::budget::Budget;
use super::context::{Context, listed, quoted, shortened};
use super::model::{Layer, Map, Marks, Tiling};
use super::rules::{self, Judge, Offset, Rules, Traits, Vocabulary};
pub(crate) use super::rules::{Meaning, Verdict};
use super::warning::{self, Warnings};
use super::{Source, read, values};
use crate::error::{Result, fail};
use crate::geom::outline::{check_points, round_half_up};
use crate::{Axis, Box3, MapDetails, MapLayer, MapObject, Property, ReportLine, Vec3, View};
pub(crate) use canvas::PlannedGrid;
use canvas::{Canvas, Layout};
pub(crate) use cell_shape::{CellShape, CellShapeId, CellShapes, Fill};
use ledger::Ledger;
use std::collections::BTreeMap;

pub(crate) struct Plan {
    pub cell_shapes: CellShapes,
    /// Never empty. The first has the most solid cells, and spans the map and all its levels.
    pub grids: Vec<PlannedGrid>,
    pub objects: Vec<PlannedObject>,
    /// By tag.
    pub traits: BTreeMap<u32, Traits>,
    /// All but the warnings, which some checks of the built map still add to.
    pub details: MapDetails,
    pub warnings: Warnings,
    /// Whether its edges may lead into other rooms.
    pub has_neighbours: bool,
}

impl Plan {
    /// Its own grids, and those of its objects.
    pub fn all_grids(&self) -> impl Iterator<Item = &PlannedGrid> {
        let of_objects =
            self.objects.iter().flat_map(|object| &object.bodies).filter_map(|body| match body {
                Body::Grid(grid) => Some(&**grid),
                Body::Box(..) => None,
            });
        self.grids.iter().chain(of_objects)
    }
}

pub(crate) struct PlannedObject {
    /// All but its body.
    pub listed: MapObject,
    /// What a message calls it.
    pub title: String,
    pub verdict: Verdict,
    pub has_own_level: bool,
    pub bodies: Vec<Body>,
}

pub(crate) enum Body {
    Box(Box3, Verdict),
    /// For what is not one box.
    Grid(Box<PlannedGrid>),
}

struct Planner<'a> {
    view: View,
    /// In pixels. A side world has one level, one pixel tall.
    level_height: i32,
    budget: &'a Budget,
    cell_shapes: CellShapes,
    canvases: Vec<Canvas>,
    objects: Vec<PlannedObject>,
    /// The lowest and highest levels that anything with a body is on.
    levels: [i32; 2],
    has_blocker: bool,
    /// Whether one of the blockers is more than a closed side or a ledge, which are no walls to a map.
    has_plain_blocker: bool,
    traits: BTreeMap<u32, Traits>,
    /// The boxes of the objects' sensors, and of their other bodies.
    sensors: Vec<Box3>,
    blockers: Vec<Box3>,
    rules: &'a Rules,
    details: MapDetails,
    warnings: Warnings,
    /// How many rows of cells the tiles with properties have.
    listed_places: usize,
    /// How many bytes of names and properties have been looked at for warnings.
    bytes_seen: usize,
}

/// Reads a map and works out all that it will add to a world.
pub(crate) fn plan(source: Source, rules: Option<&str>, view: View, level_height: i32) -> Result<Plan> {
    let budget = &Budget::default();
    let rules = Rules::parse(rules.unwrap_or(""), budget).within(|| format!("{source}: the rules"))?;
    let map = read::read(source, rules.room.as_deref(), rules.project.as_deref(), budget)?;
    plan_map(&map, &rules, view, level_height, budget).within(|| source)
}

fn plan_map(map: &Map, rules: &Rules, view: View, level_height: i32, budget: &Budget) -> Result<Plan> {
    let bound = rules::bind(rules, map, budget)?;
    let offset = match (rules.offset, map.world_position) {
        (None, _) => [0.0; 2],
        (Some(Offset::Pixels(offset)), _) | (Some(Offset::World), Some(offset)) => offset,
        (Some(Offset::World), None) => {
            fail!(
                BadMap,
                "the offset \"world\" needs an LDtk project with a free or GridVania layout, or a Tiled world"
            )
        }
    };
    let may_be_empty = rules.allows_empty || bound.iter().any(|rule| rule.names_solid_layer());
    let names_solids = rules.replaces_solids || bound.iter().any(|rule| rule.makes_solid());
    let depth = if matches!(rules.offset, Some(Offset::World)) { map.world_depth } else { 0 };
    let attempt = |takes_hints| -> Result<_> {
        let mut planner = Planner::new(rules, view, level_height, budget);
        let judge = |layer| {
            Ok(Judge::new(layer, rules, &bound, Vocabulary { view, takes_hints }, budget)?.raised_by(depth))
        };
        let ledgers = planner.add_layers(map, judge, offset)?;
        Ok((planner, ledgers))
    };
    let (mut planner, mut ledgers) = attempt(rules.takes_hints)?;
    // Unless the rules ask for hints, they are tried only for a map that has no walls without them.
    if !(planner.has_plain_blocker || may_be_empty || names_solids || rules.takes_hints) {
        (planner, ledgers) = attempt(true)?;
        planner.warnings.rules_need_loose_names = planner.has_plain_blocker;
    }
    if !(planner.has_blocker || may_be_empty) {
        fail!(BadMap, "{}", nothing_is_solid(map, names_solids));
    }
    planner.doubt_layers(map, &ledgers, may_be_empty)?;
    if depth != 0 && view == View::Side {
        let message = format!("the level is at depth {depth}, but a side world has one plane for all depths");
        planner.warnings.add(warning::new("depth", message));
    }
    planner.finish(map, offset)
}

fn nothing_is_solid(map: &Map, names_solids: bool) -> String {
    let layers = map.layer_list();
    if let Some((level, others)) = &map.among_levels {
        return format!(
            "level {}: nothing is solid; the layers are: {layers}. Name some in the rules, as in \
             {{\"solid\": [\"Layer\"]}}, or choose another level with the rule \"map\": {others}",
            quoted(level)
        );
    }
    if names_solids {
        return format!(
            "nothing is solid; the layers are: {layers}. \
             The rules pick nothing that is in them; a number is a value in the layer's own data"
        );
    }
    let mut message = format!(
        "nothing is solid; the layers are: {layers}. Name some in the rules, as in {{\"solid\": [\"Layer\"]}}"
    );
    let sets = map.layers.first().into_iter().flat_map(|layer| layer.tilesets.sets.values());
    let tiles = sets.flat_map(|set| set.tiles.values()).take(1 << 16);
    let objects = map.layers.iter().flat_map(|layer| &layer.objects).take(1 << 16);
    let all = tiles.map(|tile| &tile.marks).chain(objects.map(|object| &object.marks));
    let mut labels = all.flat_map(labels_of).peekable();
    if labels.peek().is_some() {
        message += &format!(
            ", or pick tiles or objects, as in {{\"solid\": [\"*/name\"]}}, by one of: {}",
            listed(labels)
        );
    }
    message
}

/// What a rule could pick something by: its class, and its properties that hold one plain value.
fn labels_of(marks: &Marks) -> impl Iterator<Item = String> {
    let label = |(name, value): (&str, &Property)| match value {
        Property::Bool(true) => Some(shortened(name)),
        Property::Text(_) | Property::Bool(false) | Property::Int(_) => {
            Some(format!("{}={}", shortened(name), shortened(&value.to_string())))
        }
        _ => None,
    };
    marks.typed.iter().filter_map(label).chain((!marks.class.is_empty()).then(|| shortened(&marks.class)))
}

impl<'a> Planner<'a> {
    fn new(rules: &'a Rules, view: View, level_height: i32, budget: &'a Budget) -> Self {
        Self {
            view,
            level_height: if view == View::Side { 1 } else { level_height },
            budget,
            cell_shapes: CellShapes::default(),
            canvases: Vec::new(),
            objects: Vec::new(),
            levels: [0; 2],
            has_blocker: false,
            has_plain_blocker: false,
            traits: BTreeMap::new(),
            sensors: Vec::new(),
            blockers: Vec::new(),
            rules,
            details: MapDetails::default(),
            warnings: Warnings::new(&rules.quiet),
            listed_places: 0,
            bytes_seen: 0,
        }
    }

    /// Returns what each layer became, and where it lies.
    fn add_layers<'m>(
        &mut self,
        map: &'m Map,
        judge: impl Fn(&'m Layer) -> Result<Judge<'m>>,
        offset: [f64; 2],
    ) -> Result<Vec<(Ledger, [f64; 2])>> {
        map.warnings.iter().for_each(|warning| self.warnings.add(warning.clone()));
        let mut is_stacked = false;
        for layer in map.layers.iter().filter(|_| self.view == View::TopDown) {
            is_stacked |= judge(layer)?.level()? != 0;
        }
        let add = |layer| {
            self.add_layer(layer, &judge(layer)?, offset, is_stacked)
                .within(|| format!("layer {}", quoted(&layer.path())))
        };
        map.layers.iter().map(add).collect()
    }

    fn finish(mut self, map: &Map, offset: [f64; 2]) -> Result<Plan> {
        // The world will test each body against each sensor that it lies in.
        self.budget.work(most_overlaps(&self.sensors, &self.blockers).saturating_mul(16))?;
        self.choose_main_canvas(map.tiling, [0, 1].map(|axis| offset[axis] + map.origin[axis]))?;
        let mut grids = Vec::new();
        for canvas in std::mem::take(&mut self.canvases) {
            grids.extend(canvas.into_grids()?);
        }
        for layer in &map.image_layers {
            let title = self.list_layer(layer)?;
            let [what, became, because] = ["image", "nothing", "as images are not opened"].map(String::from);
            self.details.report.push(ReportLine {
                layer: title,
                what,
                became,
                count: 1,
                because,
                place: None,
            });
        }
        self.details.properties = values::layered([&map.properties], self.budget)?;
        let Self { cell_shapes, objects, traits, details, warnings, .. } = self;
        Ok(Plan {
            cell_shapes,
            grids,
            objects,
            traits,
            details,
            warnings,
            has_neighbours: map.has_neighbours,
        })
    }

    fn add_layer(
        &mut self,
        layer: &Layer,
        judge: &Judge,
        map_offset: [f64; 2],
        is_stacked: bool,
    ) -> Result<(Ledger, [f64; 2])> {
        let mut offset = layer.offset;
        // Authors raise a stacked layer to see it where it will be drawn. The world does that itself.
        let lift = -offset[1] / f64::from(self.level_height);
        if is_stacked
            && [0, 1].map(|top| judge.level().map(|level| f64::from(level + top))).contains(&Ok(lift))
        {
            offset[1] = 0.0;
        }
        let offset = [0, 1].map(|axis| offset[axis] + layer.origin[axis] + map_offset[axis]);
        let mut ledger = Ledger::default();
        self.add_cells(layer, judge, offset, &mut ledger)?;
        for object in &layer.objects {
            self.add_object(object, layer, judge, offset, &mut ledger).within(|| object.title())?;
        }

        let title = self.list_layer(layer)?;
        self.details.report.extend(ledger.lines(&title, self.view, self.budget)?);
        Ok((ledger, offset))
    }

    /// Gives the game a layer's properties, and returns what the report calls it.
    fn list_layer(&mut self, layer: &Layer) -> Result<String> {
        let name = self.budget.copy(&layer.path())?;
        let title = if layer.room.is_empty() { name.clone() } else { format!("{}: {name}", layer.room) };
        if !layer.is_picture {
            let properties =
                values::layered(layer.marks.iter().flat_map(|marks| marks.resolved()), self.budget)?;
            self.details.layers.push(MapLayer { name, room: self.budget.copy(&layer.room)?, properties });
        }
        Ok(title)
    }

    fn note(&mut self, verdict: &Verdict) -> Result<()> {
        let blocks =
            matches!(verdict.meaning, Meaning::Solid | Meaning::OneWay | Meaning::Stairs | Meaning::Pushable);
        self.has_blocker |= blocks;
        self.has_plain_blocker |= blocks && verdict.closed_sides == 0 && verdict.traits.ledge().is_none();
        if verdict.traits.is_empty() {
            return Ok(());
        }
        self.traits.entry(verdict.tag).or_default().join(verdict.traits, verdict.tag)
    }

    /// The canvas for a tiling at `offset`, which now spans it, and the canvas's cell for its cell (0, 0).
    fn canvas_for(
        &mut self,
        tiling: Tiling,
        offset: [f64; 2],
        collision_layer: Option<u32>,
    ) -> Result<(usize, [i32; 2])> {
        check_points(&[offset])?;
        let (offset, [width, height]) = (offset.map(round_half_up), tiling.cell_size);
        let layout = Layout {
            origin: Vec3::xy(offset[0].rem_euclid(width), offset[1].rem_euclid(height)),
            cell_size: Vec3::new(width, height, self.level_height),
            collision_layer,
        };
        self.budget.work(self.canvases.len())?;
        let index = self.canvases.iter().position(|canvas| canvas.layout == layout).unwrap_or_else(|| {
            self.canvases.push(Canvas::new(layout));
            self.canvases.len() - 1
        });
        let shift = [offset[0].div_euclid(width), offset[1].div_euclid(height)];
        let first = [tiling.first[0] + shift[0], tiling.first[1] + shift[1], 0];
        self.canvases[index].cover(first, [tiling.count[0], tiling.count[1], 1]);
        Ok((index, shift))
    }

    /// Paths run over one grid, so the one with the most solid cells goes first.
    fn choose_main_canvas(&mut self, tiling: Tiling, offset: [f64; 2]) -> Result<()> {
        let candidates = self.canvases.iter().enumerate().filter(|(_, canvas)| canvas.solid_cells > 0);
        let main = match candidates.rev().max_by_key(|(_, canvas)| canvas.solid_cells) {
            Some((index, _)) => index,
            None => self.canvas_for(tiling, offset, None)?.0,
        };
        self.canvases[..=main].rotate_right(1);
        for level in self.levels {
            self.canvases[0].cover_level(level);
        }
        Ok(())
    }

    fn reach_level(&mut self, level: i32) {
        self.levels = [self.levels[0].min(level), self.levels[1].max(level)];
    }
}

/// A bound on the pairs of boxes that overlap: those that do on the one axis where they are fewer.
fn most_overlaps(some: &[Box3], others: &[Box3]) -> usize {
    let along = |axis: Axis| {
        let mut starts: Vec<i32> = others.iter().map(|other| other.min[axis]).collect();
        let mut ends: Vec<i32> = others.iter().map(|other| other.max()[axis]).collect();
        starts.sort_unstable();
        ends.sort_unstable();
        let met = |one: &Box3| {
            starts.partition_point(|&start| start < one.max()[axis])
                - ends.partition_point(|&end| end <= one.min[axis])
        };
        some.iter().map(met).fold(0, usize::saturating_add)
    };
    along(Axis::X).min(along(Axis::Y))
}
