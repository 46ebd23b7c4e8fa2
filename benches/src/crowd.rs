//! *crowd*: actors that bounce round a tile map. See [`crate::scene`].

use crate::checksum::Checksum;
use crate::library::{FULL, Id, Library, Move, View, World};
use crate::memory::bytes_kept;
use crate::scene::{ACTOR, EXTENT, Rect, Scene, TICKS, TILE, TILES};
use crate::table::{Measure, Result, Row, time_each};
use terrace::{Axis, Box3, Vec3};

pub fn rows() -> Vec<Row> {
    let far = |name, axis| Row::new(name, corridor(axis, 1000)).times(corridor(axis, 4));
    vec![
        Row::new("crowd", moves(10_000)),
        Row::new("crowd-rust", rust_moves(10_000)),
        Row::new("scaling", moves(100_000)).times(moves(1000)),
        far("far-x", Axis::X),
        far("far-y", Axis::Y),
        Row::new("actor-bytes", actor_bytes()),
    ]
}

pub fn to_box([x, y, width, height]: Rect) -> Box3 {
    Box3::rect(x, y, width, height)
}

/// Actors and their velocities in pixels a tick.
#[derive(Clone)]
pub struct Crowd(pub Vec<(Id, [f32; 3])>);

impl Crowd {
    pub fn run(&mut self, world: &mut World, ticks: usize) -> Result<()> {
        let mut result = Move::default();
        for _ in 0..ticks {
            for (id, velocity) in &mut self.0 {
                world.move_by(*id, *velocity, &mut result)?;
                bounce(velocity, result.blocked());
            }
        }
        Ok(())
    }

    /// Nanoseconds a move, over a whole workload on copies of the crowd and its world.
    pub fn lap(&self, world: &World) -> Result<(f64, Checksum)> {
        let (mut crowd, mut world) = (self.clone(), world.try_clone()?);
        let figure = time_each(self.0.len() * TICKS, || crowd.run(&mut world, TICKS))?;
        Ok((figure, Checksum::default().with_bodies(&world, self.0.iter().map(|&(id, _)| id))?))
    }
}

#[inline]
pub fn bounce(velocity: &mut [f32], hit: [bool; 2]) {
    for (speed, hit) in velocity.iter_mut().zip(hit) {
        *speed = if hit { -*speed } else { *speed };
    }
}

/// A world of the scene's tiles and boxes.
pub fn map(library: &'static Library, scene: &Scene) -> Result<World> {
    let mut world = World::new(library, View::Side)?;
    let grid = world.add_grid(Vec3::xy(TILE, TILE), Vec3::xy(TILES, TILES))?;
    scene.solid_tiles().try_for_each(|(x, y)| world.set_cell(grid, Vec3::xy(x, y), FULL))?;
    scene.boxes.iter().try_for_each(|&rect| world.add_solid(to_box(rect)).map(drop))?;
    Ok(world)
}

pub fn populated(library: &'static Library, actors: usize) -> Result<(World, Crowd)> {
    let scene = Scene::crowd(actors);
    let mut world = map(library, &scene)?;
    let actors =
        scene.actors.iter().map(|&(rect, [dx, dy])| Ok((world.add_actor(to_box(rect))?, [dx, dy, 0.0])));
    let crowd = Crowd(actors.collect::<Result<_>>()?);
    Ok((world, crowd))
}

/// `terrace_move` through the shared library.
pub fn moves(actors: usize) -> Measure {
    Measure::of_library(format!("terrace_move, {actors} actors"), "ns", move |library| {
        let (world, crowd) = populated(library, actors)?;
        Ok(move || crowd.lap(&world))
    })
}

/// The same through the Rust API.
fn rust_moves(actors: usize) -> Measure {
    Measure::new(format!("move_by, {actors} actors"), "ns", move || {
        let scene = Scene::crowd(actors);
        Ok(move || play_in_rust(&mut rust_map(&scene)?, &scene))
    })
}

fn rust_map(scene: &Scene) -> Result<terrace::World> {
    let mut world = terrace::World::new(terrace::View::Side);
    let grid = world.add_grid(Vec3::ZERO, Vec3::xy(TILE, TILE), Vec3::xy(TILES, TILES))?;
    scene.solid_tiles().try_for_each(|(x, y)| world.set_cell(grid, Vec3::xy(x, y), FULL))?;
    scene.boxes.iter().try_for_each(|&rect| world.add_solid(to_box(rect)).map(drop))?;
    Ok(world)
}

/// Adds the scene's actors and moves them. Returns the nanoseconds of a move.
fn play_in_rust(world: &mut terrace::World, scene: &Scene) -> Result<(f64, Checksum)> {
    let actors = scene.actors.iter().map(|&(rect, velocity)| Ok((world.add_actor(to_box(rect))?, velocity)));
    let mut actors = actors.collect::<Result<Vec<_>>>()?;
    let figure = time_each(actors.len() * TICKS, || {
        for _ in 0..TICKS {
            for (id, velocity) in &mut actors {
                let hits = world.move_by(*id, velocity[0], velocity[1], 0.0)?.hits;
                bounce(velocity, [hits[0].is_some(), hits[1].is_some()]);
            }
        }
        Ok(())
    })?;
    let ends = actors.iter().map(|&(id, _)| world.position(id)).collect::<terrace::Result<Vec<_>>>()?;
    Ok((figure, Checksum::default().with_positions(ends)))
}

/// Moves of `pixels` to and fro, in a corridor two tiles wide that is cut through the map.
fn corridor(axis: Axis, pixels: i32) -> Measure {
    const ACTORS: i32 = 1000;
    Measure::of_library(format!("{pixels} px along {axis:?}"), "ns", move |library| {
        let turn = move |[x, y, width, height]: Rect| {
            if axis == Axis::X { [x, y, width, height] } else { [y, x, height, width] }
        };
        let mut scene = Scene::crowd(0);
        scene.clear(turn([TILE, EXTENT / 2, EXTENT - 2 * TILE, 2 * TILE]));
        let mut world = map(library, &scene)?;
        let (mut actors, mut result) = (Vec::new(), Move::default());
        for index in 0..ACTORS {
            let [x, y, ..] = turn([TILE + 3 * index, EXTENT / 2 + index % 5, 0, 0]);
            actors.push(world.add_actor(Box3::rect(x, y, ACTOR[0], ACTOR[1]))?);
        }
        Ok(move || {
            time_each(actors.len() * TICKS, || {
                for amount in [pixels, -pixels].into_iter().cycle().take(TICKS) {
                    let [dx, dy, ..] = turn([amount, 0, 0, 0]).map(|pixels| pixels as f32);
                    for &actor in &actors {
                        world.move_by(actor, [dx, dy, 0.0], &mut result)?;
                        if result.moved[axis] != amount {
                            return Err("the corridor is not open".into());
                        }
                    }
                }
                Ok(())
            })
        })
    })
}

/// All that the world allocates for an actor, with spare capacity and the index, once the crowd has moved.
fn actor_bytes() -> Measure {
    Measure::new("an actor, worse of 10000 and 100000", "bytes", || {
        let mut worst = 0.0_f64;
        for actors in [10_000, 100_000] {
            let scene = Scene::crowd(actors);
            let mut world = rust_map(&scene)?;
            let (_, bytes) = bytes_kept(|| play_in_rust(&mut world, &scene))?;
            worst = worst.max(bytes / actors as f64);
        }
        Ok(move || Ok(worst))
    })
}
