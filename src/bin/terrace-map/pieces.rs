//! A world's collision as flat boxes, each on a level.

use crate::options::Outcome;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use terrace::{Box3, Dir, Filter, Id, Kind, Kinds, Role, Shape, Vec3, View, World, setting, tags};

/// Looking at more would take minutes, and the picture could not show them.
const MOST_CELLS: i64 = 1 << 25;

/// In the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Floor,
    Solid,
    Ramp,
    Ledge,
    OneWay,
    Stairs,
    Pushable,
    Sensor,
    Ladder,
}

pub struct Piece {
    pub look: Look,
    pub bounds: Box3,
    pub level: i32,
    /// The way up of stairs or a ramp, the way over a ledge, or the closed face of a one-way.
    pub dir: Option<Dir>,
}

impl Piece {
    /// Its box, at the height of its level.
    pub fn on_its_level(&self, world: &World) -> Box3 {
        Box3::new(Vec3 { z: self.level * world.level_height(), ..self.bounds.min }, self.bounds.size)
    }
}

pub fn of_map(world: &World, map: Id) -> Outcome<Vec<Piece>> {
    let mut pieces = Vec::new();
    for body in world.map_bodies(map)? {
        let (kind, bounds) = (world.kind(body)?, world.bounds(body)?);
        let (look, dir) = match kind {
            Kind::Grid => {
                add_cells(world, body, &mut pieces)?;
                continue;
            }
            Kind::Stairs => (Look::Stairs, way_up_stairs(world, body, bounds)?),
            Kind::Pushable => (Look::Pushable, None),
            Kind::Sensor => look_of(world, Role::Sensor, world.get(body, setting::TAG)?),
            _ => {
                let role = world.get(body, setting::ONE_WAY)?.map_or(Role::Solid, Role::OneWay);
                look_of(world, role, world.get(body, setting::TAG)?)
            }
        };
        let (level, spanned) = match world.view() {
            View::Side => (0, 1),
            _ => (world.level(body)?, (bounds.size.z - 1) / world.level_height() + 1),
        };
        pieces.extend((level..level + spanned).map(|level| Piece { look, bounds, level, dir }));
    }
    pieces.sort_by_key(|piece| piece.look);
    Ok(pieces)
}

fn look_of(world: &World, role: Role, tag: u32) -> (Look, Option<Dir>) {
    match role {
        Role::Solid => world.ledge(tag).map_or((Look::Solid, None), |way| (Look::Ledge, Some(way))),
        Role::OneWay(Dir::PosZ) => (Look::Floor, None),
        Role::OneWay(face) => (Look::OneWay, Some(face)),
        _ if role == Role::Ladder || tag == tags::LADDER => (Look::Ladder, None),
        _ => (Look::Sensor, None),
    }
}

fn towards(step: Vec3) -> Option<Dir> {
    match (step.x.signum(), step.y.signum()) {
        (1, 0) => Some(Dir::PosX),
        (-1, 0) => Some(Dir::NegX),
        (0, 1) => Some(Dir::PosY),
        (0, -1) => Some(Dir::NegY),
        _ => None,
    }
}

/// Compares the height of the treads at three corners.
fn way_up_stairs(world: &World, stairs: Id, bounds: Box3) -> Outcome<Option<Dir>> {
    let mut places = Vec::new();
    let mut height_at = |x, y| -> Outcome<i32> {
        world.pick(x, y, Filter::new(Kinds::STAIRS, u32::MAX), &mut places)?;
        Ok(places.iter().find(|place| place.body == stairs).map_or(0, |place| place.point.z))
    };
    let (first, last) = (bounds.min, bounds.max() - Vec3::xy(1, 1));
    let start = height_at(first.x, first.y)?;
    Ok(towards(Vec3::xy(height_at(last.x, first.y)? - start, height_at(first.x, last.y)? - start)))
}

/// The way up of a shape whose boxes differ in height.
fn way_up_ramp(shape: &Shape) -> Option<Dir> {
    let (low, high) =
        (shape.boxes.iter().min_by_key(|it| it.max().z)?, shape.boxes.iter().max_by_key(|it| it.max().z)?);
    towards(high.min + high.max() - low.min - low.max()).filter(|_| low.max().z < high.max().z)
}

fn add_cells(world: &World, grid: Id, pieces: &mut Vec<Piece>) -> Outcome<()> {
    let (count, size, origin) = (world.cell_count(grid)?, world.cell_size(grid)?, world.position(grid)?);
    if (i64::from(count.x) * i64::from(count.y)).saturating_mul(count.z.into()) > MOST_CELLS {
        return Err(format!("a grid of {count} cells is too large to draw").into());
    }
    let lowest = if world.view() == View::Side { 0 } else { world.level(grid)? };
    let mut shapes = HashMap::new();
    for cell in (0..count.z)
        .flat_map(|z| (0..count.y).flat_map(move |y| (0..count.x).map(move |x| Vec3::new(x, y, z))))
    {
        let shape = match shapes.entry(world.cell(grid, cell)?) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let shape = world.shape(*new.key())?;
                new.insert(shape)
            }
        };
        let (corner, level) = (origin + Vec3::xy(cell.x * size.x, cell.y * size.y), lowest + cell.z);
        if let Some(up) = way_up_ramp(shape) {
            pieces.push(Piece { look: Look::Ramp, bounds: Box3::new(corner, size), level, dir: Some(up) });
            continue;
        }
        let (look, dir) = look_of(world, shape.role, shape.tag);
        pieces.extend(shape.boxes.iter().map(|part| {
            let extent = Vec3::xy(part.max().x.min(size.x), part.max().y.min(size.y)) - part.min;
            Piece { look, bounds: Box3::new(corner + part.min, extent), level, dir }
        }));
    }
    Ok(())
}
