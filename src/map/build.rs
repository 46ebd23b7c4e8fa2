//! Builds a plan in a world.

use super::context::{Context, quoted};
use super::plan::{
    Body, CellShape, CellShapeId, CellShapes, Fill, Meaning, Plan, PlannedGrid, PlannedObject, Verdict,
};
use super::stairs::StairsCheck;
use super::storeys;
use crate::{BodyDef, Box3, Dir, Id, MapDetails, MapObject, Result, Role, Shape, View, World, setting};

/// Builds a plan in a world of its own, which finds every fault that the map has wherever it goes. That world is
/// returned with the map's bodies and shapes, and nothing else. The plan gets its warnings.
pub(crate) fn try_out(plan: &mut Plan, view: View, level_height: i32) -> Result<World> {
    let mut world = World::new(view);
    world.set_level_height(level_height)?;
    if let Some(ground) = world.ground() {
        world.remove(ground)?;
    }
    let mut builder = Builder::new(&mut world, &plan.cell_shapes);
    // Cells are most of the work and cannot be refused, so they are left out unless a check needs them.
    let has_height = storeys::has_height(plan, view);
    builder.writes_cells = has_height
        || plan.warnings.need_cells()
        || plan.objects.iter().flat_map(|object| &object.bodies).any(is_railed_stairs);
    builder.add_all(plan)?;
    let Builder { stairs, .. } = builder;
    let mut check = StairsCheck::new(&world);
    for (id, up, place) in stairs {
        check.ends_of(id, up).within(|| place)?;
    }
    let mut warnings = std::mem::take(&mut plan.warnings);
    if has_height {
        storeys::check(&world, plan, &mut warnings);
    }
    plan.details.warnings = warnings.settle(&world);
    Ok(world)
}

/// Builds a plan that has been [tried out](try_out), and returns its bodies, objects and details.
pub(crate) fn build(world: &mut World, plan: Plan) -> Result<(Vec<Id>, Vec<MapObject>, MapDetails)> {
    debug_assert!(!plan.grids.is_empty(), "a map has a main grid");
    let mut builder = Builder::new(world, &plan.cell_shapes);
    let first_bodies = builder.add_all(&plan)?;
    let objects =
        plan.objects.into_iter().zip(first_bodies).map(|(object, body)| MapObject { body, ..object.listed });
    Ok((builder.bodies, objects.collect(), plan.details))
}

struct Builder<'a> {
    world: &'a mut World,
    cell_shapes: &'a CellShapes,
    writes_cells: bool,
    /// By shape. 0 until a cell needs it, since some shapes were only steps to others.
    shapes: Vec<u16>,
    bodies: Vec<Id>,
    /// Those with rails, each with its way up and what a message calls it.
    stairs: Vec<(Id, Dir, String)>,
}

impl<'a> Builder<'a> {
    fn new(world: &'a mut World, cell_shapes: &'a CellShapes) -> Self {
        Self {
            world,
            cell_shapes,
            writes_cells: true,
            shapes: Vec::new(),
            bodies: Vec::new(),
            stairs: Vec::new(),
        }
    }

    /// Returns the first body of each object.
    fn add_all(&mut self, plan: &Plan) -> Result<Vec<Option<Id>>> {
        plan.traits.iter().try_for_each(|(&tag, traits)| traits.give_to(tag, self.world))?;
        for grid in &plan.grids {
            let id = self.add_grid(grid)?;
            self.bodies.push(id);
        }
        plan.objects.iter().map(|object| self.add_object(object)).collect()
    }

    fn add_object(&mut self, object: &PlannedObject) -> Result<Option<Id>> {
        let place = || format!("layer {}: {}", quoted(&object.listed.layer), object.title);
        let first = self.bodies.len();
        for body in &object.bodies {
            let id = match body {
                Body::Box(bounds, verdict) => {
                    self.world.add_body(&box_def(*bounds, verdict, self.world.view()))
                }
                Body::Grid(grid) => self.add_grid(grid),
            }
            .within(place)?;
            if let Body::Box(_, verdict) = body
                && is_railed_stairs(body)
            {
                self.stairs.push((id, verdict.up, place()));
            }
            self.bodies.push(id);
        }
        Ok(self.bodies.get(first).copied())
    }

    fn add_grid(&mut self, grid: &PlannedGrid) -> Result<Id> {
        let mut def = BodyDef::grid(grid.origin, grid.cell_size, grid.count);
        if let Some(bits) = grid.collision_layer {
            def = def.with(setting::LAYER, bits);
        }
        let id = self.world.add_body(&def)?;
        let mut shapes = Vec::new();
        for (cells, rows) in grid.patches() {
            shapes.clear();
            // Most cells are like the one before, so a run is looked up once.
            for run in rows.flat_map(|row| row.chunk_by(PartialEq::eq)) {
                let shape = run[0].map_or(Ok(Shape::EMPTY), |cell_shape| self.shape_number(cell_shape))?;
                shapes.resize(shapes.len() + run.len(), shape);
            }
            if self.writes_cells {
                self.world.set_cells(id, cells, &shapes)?;
            }
        }
        Ok(id)
    }

    fn shape_number(&mut self, cell_shape: CellShapeId) -> Result<u16> {
        let index = usize::from(cell_shape.get());
        if self.shapes.len() <= index {
            self.shapes.resize(index + 1, Shape::EMPTY);
        }
        if self.shapes[index] == Shape::EMPTY {
            let shape = shape_of(self.cell_shapes.get(cell_shape), self.world)?;
            self.shapes[index] = self.world.add_shape(&shape)?;
        }
        Ok(self.shapes[index])
    }
}

fn is_railed_stairs(body: &Body) -> bool {
    matches!(body, Body::Box(_, Verdict { meaning: Meaning::Stairs, has_open_sides: false, .. }))
}

fn box_def(bounds: Box3, verdict: &Verdict, view: View) -> BodyDef {
    let mut def = match verdict.meaning {
        Meaning::Stairs => BodyDef::stairs(bounds, verdict.up, verdict.level, verdict.level + verdict.height),
        Meaning::Pushable => BodyDef::pushable(bounds),
        Meaning::Sensor | Meaning::Ladder => BodyDef::sensor(bounds),
        Meaning::OneWay => BodyDef::solid(bounds).with(setting::ONE_WAY, Some(verdict.face(view))),
        _ => BodyDef::solid(bounds),
    };
    if verdict.has_open_sides {
        def = def.with(setting::OPEN_SIDES, true);
    }
    let tag = Some(verdict.tag).filter(|&tag| tag != 0);
    for (key, value) in
        [(setting::TAG, tag), (setting::LAYER, verdict.collision_layer), (setting::WEIGHT, verdict.weight)]
    {
        if let Some(value) = value {
            def = def.with(key, value);
        }
    }
    def
}

fn shape_of(cell_shape: &CellShape, world: &World) -> Result<Shape> {
    let view = world.view();
    let role = match cell_shape.meaning {
        Meaning::OneWay => Role::OneWay(cell_shape.face.unwrap_or(view.up())),
        Meaning::Ladder if view == View::TopDown => Role::Ladder,
        Meaning::Ladder | Meaning::Sensor => Role::Sensor,
        _ => Role::Solid,
    };
    Ok(match &cell_shape.fill {
        Fill::Full => Shape::full(role, cell_shape.tag),
        Fill::Boxes(boxes) => {
            let mut shape = Shape::new(boxes.as_slice(), role, cell_shape.tag);
            shape.boxes.iter_mut().for_each(|piece| piece.size.z = world.level_height());
            shape
        }
        &Fill::Ramp { up, cell_size } => {
            Shape { tag: cell_shape.tag, ..Shape::ramp(view, cell_size, up, 0, cell_size.z)? }
        }
    })
}
