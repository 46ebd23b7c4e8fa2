//! From the neutral model and the rules to a plain list of grids and bodies.

mod canvas;
mod cell_shape;
mod cells;
mod figure;
mod footprint;
mod memo;
mod objects;

use super::budget::Budget;
use super::context::{Context, quoted};
use super::model::{Layer, Map, Tiling};
use super::rules::{self, Judge, Offset, Rules};
pub(crate) use super::rules::{Meaning, Verdict};
use super::{Source, read};
use crate::error::{Result, fail};
use crate::geom::outline::{check_points, round_half_up};
use crate::{Axis, Box3, Vec3, View};
pub(crate) use canvas::PlannedGrid;
use canvas::{Canvas, Layout};
pub(crate) use cell_shape::{CellShape, CellShapeId, CellShapes, Fill};

pub(crate) struct Plan {
    pub cell_shapes: CellShapes,
    /// Never empty. The first has the most solid cells, and spans the map and all its levels.
    pub grids: Vec<PlannedGrid>,
    pub objects: Vec<PlannedObject>,
}

pub(crate) struct PlannedObject {
    pub name: String,
    pub class: String,
    pub layer: String,
    /// What a message calls it.
    pub title: String,
    pub bounds: Box3,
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
    /// The boxes of the objects' sensors, and of their other bodies.
    sensors: Vec<Box3>,
    blockers: Vec<Box3>,
}

/// Reads a map and works out all that it will add to a world.
pub(crate) fn plan(source: Source, rules: Option<&str>, view: View, level_height: i32) -> Result<Plan> {
    let budget = &Budget::default();
    let rules = Rules::parse(rules.unwrap_or(""), budget).within(|| format!("{source}: the rules"))?;
    let map = read::read(source, rules.ldtk_level.as_deref(), budget)?;
    let planner = Planner {
        view,
        level_height: if view == View::Side { 1 } else { level_height },
        budget,
        cell_shapes: CellShapes::default(),
        canvases: Vec::new(),
        objects: Vec::new(),
        levels: [0; 2],
        has_blocker: false,
        sensors: Vec::new(),
        blockers: Vec::new(),
    };
    planner.plan(&map, &rules).within(|| source)
}

impl Planner<'_> {
    fn plan(mut self, map: &Map, rules: &Rules) -> Result<Plan> {
        let bound = rules::bind(rules, map, self.budget)?;
        let offset = match (rules.offset, map.world_position) {
            (None, _) => [0.0; 2],
            (Some(Offset::Pixels(offset)), _) | (Some(Offset::World), Some(offset)) => offset,
            (Some(Offset::World), None) => {
                fail!(BadMap, "the offset \"world\" needs an LDtk project with a free or GridVania layout")
            }
        };
        let (view, budget) = (self.view, self.budget);
        let judge = |layer| Judge::new(layer, rules, &bound, view, budget);
        let mut is_stacked = false;
        for layer in map.layers.iter().filter(|_| self.view == View::TopDown) {
            is_stacked |= judge(layer)?.level()? != 0;
        }
        for layer in &map.layers {
            self.add_layer(layer, &judge(layer)?, offset, is_stacked)
                .within(|| format!("layer {}", quoted(&layer.path())))?;
        }
        if !(self.has_blocker || rules.allows_empty || bound.iter().any(|rule| rule.names_solid_layer())) {
            let advice = if bound.iter().any(|rule| rule.makes_solid()) {
                "The rules pick nothing that is in them; a number is a value in the layer's own data"
            } else {
                "Name some in the rules, as in {\"solid\": [\"Layer\"]}"
            };
            fail!(BadMap, "nothing is solid; the layers are: {}. {advice}", map.layer_list());
        }
        // The world will test each body against each sensor that it lies in.
        self.budget.work(most_overlaps(&self.sensors, &self.blockers).saturating_mul(16))?;
        self.choose_main_canvas(map.tiling, offset)?;
        let mut grids = Vec::new();
        for canvas in self.canvases {
            grids.extend(canvas.into_grids()?);
        }
        Ok(Plan { cell_shapes: self.cell_shapes, grids, objects: self.objects })
    }

    fn add_layer(
        &mut self,
        layer: &Layer,
        judge: &Judge,
        map_offset: [f64; 2],
        is_stacked: bool,
    ) -> Result<()> {
        let mut offset = layer.offset;
        // Authors raise a stacked layer to see it where it will be drawn. The world does that itself.
        let lift = -offset[1] / f64::from(self.level_height);
        if is_stacked
            && [0, 1].map(|top| judge.level().map(|level| f64::from(level + top))).contains(&Ok(lift))
        {
            offset[1] = 0.0;
        }
        let offset = [0, 1].map(|axis| offset[axis] + map_offset[axis]);
        self.add_cells(layer, judge, offset)?;
        layer
            .objects
            .iter()
            .try_for_each(|object| self.add_object(object, layer, judge, offset).within(|| object.title()))
    }

    fn note(&mut self, verdict: &Verdict) {
        self.has_blocker |=
            matches!(verdict.meaning, Meaning::Solid | Meaning::OneWay | Meaning::Stairs | Meaning::Pushable);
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
