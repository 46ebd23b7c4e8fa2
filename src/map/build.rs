//! Builds a plan in a world.

use super::Source;
use super::context::{Context, quoted};
use super::plan::{self, Body, Fill, Grid, Look, LookId, Looks, Meaning, Plan, PlannedObject, Verdict};
use super::stairs::StairsCheck;
use crate::store::MapContents;
use crate::{Box3, Id, MapObject, Result, Role, Shape, View, World, setting};

pub(crate) fn load(world: &mut World, source: Source, rules: Option<&str>) -> Result<Id> {
    let plan = plan::plan(source, rules, world.view(), world.level_height())?;
    // A limit of the world may yet stop the build half way, so it is done in a copy.
    let mut copy = world.clone();
    let map = build(&mut copy, plan).within(|| source)?;
    *world = copy;
    Ok(map)
}

struct Builder<'a> {
    world: &'a mut World,
    looks: Looks,
    /// By look. 0 until a cell needs it, since some looks were only steps to others.
    shapes: Vec<u16>,
    contents: MapContents,
    /// With what a message calls each.
    stairs: Vec<(Id, String)>,
}

fn build(world: &mut World, plan: Plan) -> Result<Id> {
    let Plan { looks, grids, objects } = plan;
    let mut builder =
        Builder { world, looks, shapes: Vec::new(), contents: MapContents::default(), stairs: Vec::new() };
    for grid in grids {
        let id = builder.add_grid(&grid)?;
        builder.contents.bodies.push(id);
    }
    for object in objects {
        builder.add_object(object)?;
    }
    let Builder { world, contents, stairs, .. } = builder;
    let main_grid = contents.bodies[0];
    let mut check = StairsCheck::new(world, main_grid);
    for (id, place) in stairs {
        check.ends_of(id).within(|| place)?;
    }
    world.add_map(world.bounds(main_grid)?, contents)
}

impl Builder<'_> {
    fn add_object(&mut self, object: PlannedObject) -> Result<()> {
        let PlannedObject { name, class, layer, title, bounds, bodies } = object;
        let place = || format!("layer {}: {title}", quoted(&layer));
        let first = self.contents.bodies.len();
        for body in &bodies {
            let id = match body {
                Body::Box(bounds, verdict) => self.add_box(*bounds, verdict),
                Body::Grid(grid) => self.add_grid(grid),
            }
            .within(place)?;
            if matches!(body, Body::Box(_, Verdict { meaning: Meaning::Stairs, has_open_sides: false, .. })) {
                self.stairs.push((id, place()));
            }
            self.contents.bodies.push(id);
        }
        let body = self.contents.bodies.get(first).copied();
        self.contents.objects.push(MapObject { name, class, layer, bounds, body });
        Ok(())
    }

    /// Sensors hear of the body once, as it ends up, and not again for each of its settings.
    fn add_box(&mut self, bounds: Box3, verdict: &Verdict) -> Result<Id> {
        let waiting = std::mem::take(&mut self.world.motion.store.events);
        let id = self.add_box_with_settings(bounds, verdict)?;
        self.world.motion.store.events = waiting;
        self.world.motion.announce(id.slot());
        Ok(id)
    }

    fn add_box_with_settings(&mut self, bounds: Box3, verdict: &Verdict) -> Result<Id> {
        let world = &mut *self.world;
        let id = match verdict.meaning {
            Meaning::Stairs => {
                world.add_stairs(bounds, verdict.up, verdict.level, verdict.level + verdict.height)?
            }
            Meaning::Pushable => world.add_pushable(bounds)?,
            Meaning::Sensor | Meaning::Ladder => world.add_sensor(bounds)?,
            _ => world.add_solid(bounds)?,
        };
        if verdict.meaning == Meaning::OneWay {
            world.set(id, setting::ONE_WAY, Some(world.view().up()))?;
        }
        if verdict.has_open_sides {
            world.set(id, setting::OPEN_SIDES, true)?;
        }
        let tag = Some(verdict.tag).filter(|&tag| tag != 0);
        for (key, value) in [
            (setting::TAG, tag),
            (setting::LAYER, verdict.collision_layer),
            (setting::WEIGHT, verdict.weight),
        ] {
            if let Some(value) = value {
                world.set(id, key, value)?;
            }
        }
        Ok(id)
    }

    fn add_grid(&mut self, grid: &Grid) -> Result<Id> {
        let id = self.world.add_grid(grid.origin, grid.cell_size, grid.count)?;
        if let Some(bits) = grid.collision_layer {
            self.world.set(id, setting::LAYER, bits)?;
        }
        let mut shapes = Vec::new();
        for (cells, looks) in grid.patches() {
            shapes.clear();
            for look in looks {
                shapes.push(look.map_or(Ok(Shape::EMPTY), |look| self.shape_number(look))?);
            }
            self.world.set_cells(id, cells, &shapes)?;
        }
        Ok(id)
    }

    fn shape_number(&mut self, look: LookId) -> Result<u16> {
        let index = usize::from(look.get());
        if self.shapes.len() <= index {
            self.shapes.resize(index + 1, Shape::EMPTY);
        }
        if self.shapes[index] == Shape::EMPTY {
            let shape = shape_of(self.looks.get(look), self.world)?;
            self.shapes[index] = self.world.add_shape(&shape)?;
        }
        Ok(self.shapes[index])
    }
}

fn shape_of(look: &Look, world: &World) -> Result<Shape> {
    let view = world.view();
    let role = match look.meaning {
        Meaning::OneWay => Role::OneWay(view.up()),
        Meaning::Ladder if view == View::TopDown => Role::Ladder,
        Meaning::Ladder | Meaning::Sensor => Role::Sensor,
        _ => Role::Solid,
    };
    Ok(match &look.fill {
        Fill::Full => Shape::full(role, look.tag),
        Fill::Boxes(boxes) => {
            let mut shape = Shape::new(boxes.as_slice(), role, look.tag);
            shape.boxes.iter_mut().for_each(|piece| piece.size.z = world.level_height());
            shape
        }
        &Fill::Ramp { up, cell_size } => {
            Shape { tag: look.tag, ..Shape::ramp(view, cell_size, up, 0, cell_size.z)? }
        }
    })
}
