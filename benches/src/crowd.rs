//! *crowd*: actors that bounce round a tile map. See [`crate::scene`].

use crate::library;
use crate::memory::bytes_kept;
use crate::scene::{ACTOR, EXTENT, Rect, Scene, TICKS, TILE, TILES};
use crate::table::{Measure, Result, Row, Target, time_each};
use std::hint::black_box;
use terrace::{Axis, Box3, Id, Shape, Vec3, View, World};

pub fn rows() -> Vec<Row> {
    let far = |name, axis| Row::new(name, corridor(axis, 1000), Target::AtMostTimes(10.0, corridor(axis, 4)));
    vec![
        Row::new("crowd", moves(10_000), Target::None),
        Row::new("crowd-rust", rust_moves(10_000), Target::None),
        Row::new("scaling", moves(100_000), Target::AtMostTimes(2.0, moves(1000))),
        far("far-x", Axis::X),
        far("far-y", Axis::Y),
        Row::new("actor-bytes", actor_bytes(), Target::AtMost(256.0)),
    ]
}

pub fn to_box([x, y, width, height]: Rect) -> Box3 {
    Box3::rect(x, y, width, height)
}

/// Actors and their velocities in pixels a tick.
#[derive(Clone)]
pub struct Crowd(pub Vec<(Id, [f32; 3])>);

impl Crowd {
    pub fn add(world: &mut World, scene: &Scene) -> Result<Self> {
        let actors =
            scene.actors.iter().map(|&(rect, [dx, dy])| Ok((world.add_actor(to_box(rect))?, [dx, dy, 0.0])));
        Ok(Self(actors.collect::<Result<_>>()?))
    }

    pub fn run(&mut self, world: &mut World, ticks: usize) -> Result<()> {
        for _ in 0..ticks {
            for (id, velocity) in &mut self.0 {
                let hits = world.move_by(*id, velocity[0], velocity[1], velocity[2])?.hits;
                bounce(velocity, [hits[0].is_some(), hits[1].is_some()]);
            }
        }
        Ok(())
    }

    /// Nanoseconds a move, over a whole workload on copies of the crowd and its world.
    pub fn lap(&self, world: &World) -> Result<f64> {
        let (mut crowd, mut world) = (self.clone(), world.clone());
        time_each(self.0.len() * TICKS, || crowd.run(&mut world, TICKS))
    }
}

#[inline]
pub fn bounce(velocity: &mut [f32], hit: [bool; 2]) {
    for (speed, hit) in velocity.iter_mut().zip(hit) {
        *speed = if hit { -*speed } else { *speed };
    }
}

/// A world of the scene's tiles and boxes.
pub fn map(scene: &Scene) -> Result<World> {
    let mut world = World::new(View::Side);
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(TILE, TILE, 1), Vec3::new(TILES, TILES, 1))?;
    for (x, y) in scene.solid_tiles() {
        world.set_cell(grid, Vec3::xy(x, y), Shape::FULL)?;
    }
    for &rect in &scene.boxes {
        world.add_solid(to_box(rect))?;
    }
    Ok(world)
}

pub fn populated(actors: usize) -> Result<(World, Crowd)> {
    let scene = Scene::crowd(actors);
    let mut world = map(&scene)?;
    let crowd = Crowd::add(&mut world, &scene)?;
    Ok((world, crowd))
}

/// `terrace_move` through the shared library.
pub fn moves(actors: usize) -> Measure {
    Measure::new(format!("terrace_move, {actors} actors"), "ns", move || {
        let (library, scene) = (library::load()?, Scene::crowd(actors));
        // The two APIs must end alike, or the hits are being misread.
        let mut world = map(&scene)?;
        let mut crowd = Crowd::add(&mut world, &scene)?;
        crowd.run(&mut world, TICKS)?;
        let expected =
            crowd.0.iter().map(|&(id, _)| world.position(id)).collect::<terrace::Result<Vec<_>>>()?;
        Ok(move || match library::lap(&library, &scene)? {
            (figure, ends) if ends == expected => Ok(figure),
            _ => Err("the crowd ended elsewhere than it does through the Rust API".into()),
        })
    })
}

/// The same through the Rust API. Rows that use that API compare with this, the faster of the two.
pub fn rust_moves(actors: usize) -> Measure {
    Measure::new(format!("move_by, {actors} actors"), "ns", move || {
        let (world, crowd) = populated(actors)?;
        Ok(move || crowd.lap(&world))
    })
}

/// Moves of `pixels` to and fro, in a corridor two tiles wide that is cut through the map.
fn corridor(axis: Axis, pixels: i32) -> Measure {
    const ACTORS: i32 = 1000;
    Measure::new(format!("{pixels} px along {axis:?}"), "ns", move || {
        let turn = move |[x, y, width, height]: Rect| {
            if axis == Axis::X { [x, y, width, height] } else { [y, x, height, width] }
        };
        let mut scene = Scene::crowd(0);
        scene.clear(turn([TILE, EXTENT / 2, EXTENT - 2 * TILE, 2 * TILE]));
        let mut world = map(&scene)?;
        let mut actors = Vec::new();
        for index in 0..ACTORS {
            let [x, y, ..] = turn([TILE + 3 * index, EXTENT / 2 + index % 5, 0, 0]);
            actors.push(world.add_actor(Box3::rect(x, y, ACTOR[0], ACTOR[1]))?);
        }
        Ok(move || {
            time_each(actors.len() * TICKS, || {
                for amount in [pixels, -pixels].into_iter().cycle().take(TICKS) {
                    let [dx, dy, ..] = turn([amount, 0, 0, 0]).map(|pixels| black_box(pixels as f32));
                    for &actor in &actors {
                        if world.move_by(actor, dx, dy, 0.0)?.moved[axis] != amount {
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
            let mut world = map(&scene)?;
            let ((), bytes) = bytes_kept(|| Crowd::add(&mut world, &scene)?.run(&mut world, TICKS))?;
            worst = worst.max(bytes / actors as f64);
        }
        Ok(move || Ok(worst))
    })
}
