//! The platformer on a map of the player's own.

use super::platformer::{CONTROLS, Platformer};
use super::runner::SIZE;
use super::{TILE, let_fall};
use crate::scene::{Entry, Result};
use crate::script::Until::Ticks;
use crate::script::{Beat, JUMP_LEFT, JUMP_RIGHT, LEFT, RIGHT, WAIT};
use std::path::{Path, PathBuf};
use terrace::{Box3, Filter, Id, Kind, Vec3, View, World};

pub fn entry(path: PathBuf, rules: Option<String>) -> Entry {
    Entry::new("map", CONTROLS, SCRIPT, move || open(&path, rules.as_deref()))
}

pub fn open(path: &Path, rules: Option<&str>) -> Result<Platformer> {
    let mut world = World::new(View::Side);
    let map = world.load_map(path, rules)?;
    let (extent, start) = (world.bounds(map)?, find_start(&mut world, map)?);
    let bodies: Vec<_> = world.map_bodies(map)?.collect();
    for &body in &bodies {
        if world.kind(body)? == Kind::Pushable {
            let_fall(&mut world, body)?;
        }
    }
    // A map's first body is its main grid.
    let tile = world.cell_size(bodies[0])?.y.clamp(TILE, 64);
    Platformer::new(world, extent, start, tile)
}

/// Where the hero's feet go: at an object with a likely name or class, or else on the first ground with room
/// above it, looking from the left and from the bottom.
fn find_start(world: &mut World, map: Id) -> Result<Vec3> {
    let objects = world.map_objects(map)?;
    let marked = ["player", "hero", "start", "spawn"].iter().find_map(|word| {
        objects
            .iter()
            .find(|object| format!("{} {}", object.name, object.class).to_lowercase().contains(word))
    });
    let marked = marked.map(|object| (object.bounds.min.x + object.bounds.size.x / 2, object.bounds.max().y));
    let probe = world.add_actor(Box3::rect(0, 0, SIZE[0], SIZE[1]))?;
    let feet = Vec3::xy(SIZE[0] / 2, SIZE[1]);
    let mut found = false;
    if let Some((x, y)) = marked {
        world.teleport(probe, Vec3::xy(x, y) - feet)?;
        found = world.unstick(probe, 32).is_ok();
    }
    let extent = world.bounds(map)?;
    // A huge map is sampled more thinly.
    let stride = |size: i32| (size / 512).max(8) as usize;
    let columns = (extent.min.x + 8..extent.max().x - SIZE[0]).step_by(stride(extent.size.x));
    let rows = (extent.min.y..extent.max().y).rev().step_by(stride(extent.size.y));
    let mut places = columns.flat_map(|x| rows.clone().map(move |y| Vec3::xy(x, y - SIZE[1])));
    while !found {
        let place = places.next().ok_or("the map has no place to stand: add an object named \"player\"")?;
        if !world
            .any_in(Box3::rect(place.x, place.y - 8, SIZE[0] + 8, SIZE[1] + 8), Filter::ALL.except(probe))?
        {
            world.teleport(probe, place)?;
            found = world.move_exact(probe, Vec3::xy(0, 2 * stride(extent.size.y) as i32))?.is_blocked();
        }
    }
    let start = world.position(probe)? + feet;
    world.remove(probe)?;
    Ok(start)
}

#[rustfmt::skip]
pub const SCRIPT: &[Beat] = &[
    (WAIT, Ticks(30)), (RIGHT, Ticks(40)), (JUMP_RIGHT, Ticks(40)), (RIGHT, Ticks(30)), (JUMP_RIGHT, Ticks(40)),
    (RIGHT, Ticks(30)), (JUMP_RIGHT, Ticks(40)), (LEFT, Ticks(40)), (JUMP_LEFT, Ticks(40)), (WAIT, Ticks(40)),
];
