//! Platforms, rollback and resting boxes.

use crate::crowd::{self, to_box};
use crate::library::{Key, Move, View, World};
use crate::scene::{ACTOR, Scene, TICKS};
use crate::table::{Measure, Result, Row, time_each};
use terrace::{Box3, Vec3};

pub fn rows() -> Vec<Row> {
    vec![
        Row::new("platforms", platforms()).times(crowd::moves(10_000)),
        Row::new("rollback", save_and_restore()).times(one_tick()),
        Row::new("rest", boxes(false)).times(boxes(true)),
    ]
}

/// 1,000 platforms in pockets cut into the *crowd* map. Half go along x and half along y, 1 to 4 px a move.
fn platforms() -> Measure {
    const COUNT: i32 = 1000;
    const TRAVEL: i32 = 24;
    const SIZE: [i32; 2] = [24, 8];
    Measure::of_library("a platform with a rider", "ns", |library| {
        let place = |index: i32| [40 + index % 32 * 127, 40 + index / 32 * 127];
        let way = |index: i32| [index % 2, 1 - index % 2];
        let mut scene = Scene::crowd(0);
        for ([x, y], [dx, dy]) in (0..COUNT).map(|index| (place(index), way(index))) {
            scene.clear([x, y - ACTOR[1], SIZE[0] + dx * TRAVEL, SIZE[1] + ACTOR[1] + dy * TRAVEL]);
        }
        let mut start = crowd::map(library, &scene)?;
        let (mut platforms, mut riders) = (Vec::new(), Vec::new());
        for index in 0..COUNT {
            let ([x, y], speed) = (place(index), 1 + index / 2 % 4);
            let platform = start.add_solid(to_box([x, y, SIZE[0], SIZE[1]]))?;
            riders.push(start.add_actor(to_box([x + 8, y - ACTOR[1], ACTOR[0], ACTOR[1]]))?);
            platforms.push((platform, way(index).map(|part| (part * speed) as f32), TRAVEL / speed, 0));
        }
        Ok(move || {
            let (mut world, mut platforms) = (start.try_clone()?, platforms.clone());
            let mut result = Move::default();
            let figure = time_each(platforms.len() * TICKS, || {
                for _ in 0..TICKS {
                    for (id, velocity, moves_a_leg, moves) in &mut platforms {
                        world.move_by(*id, [velocity[0], velocity[1], 0.0], &mut result)?;
                        *moves += 1;
                        if moves == moves_a_leg {
                            (*velocity, *moves) = (velocity.map(|speed| -speed), 0);
                        }
                    }
                }
                Ok(())
            })?;
            for (&(platform, ..), &rider) in platforms.iter().zip(&riders) {
                if world.position(rider)? - world.position(platform)? != Vec3::xy(8, -ACTOR[1]) {
                    return Err("a rider was left behind".into());
                }
            }
            Ok(figure)
        })
    })
}

/// `terrace_world_copy` each way. The crowd moves before each copy, so that neither finds the worlds equal.
fn save_and_restore() -> Measure {
    Measure::of_library("save and restore, 1000 actors", "us", |library| {
        let (mut world, mut crowd) = crowd::populated(library, 1000)?;
        let mut saved = world.try_clone()?;
        Ok(move || {
            let mut nanoseconds = 0.0;
            for _ in 0..TICKS {
                crowd.run(&mut world, 1)?;
                nanoseconds += time_copy(&mut saved, &world)?;
                crowd.clone().run(&mut world, 1)?;
                nanoseconds += time_copy(&mut world, &saved)?;
            }
            Ok(nanoseconds / TICKS as f64 / 1000.0)
        })
    })
}

fn time_copy(to: &mut World, from: &World) -> Result<f64> {
    time_each(1, || to.copy_from(from))
}

fn one_tick() -> Measure {
    Measure::of_library("a tick of 1000 actors", "us", |library| {
        let (world, crowd) = crowd::populated(library, 1000)?;
        // A thousand moves of n nanoseconds take n microseconds.
        Ok(move || crowd.lap(&world))
    })
}

/// `step` on 10,000 boxes that fall 4 px a tick without touching, or that have landed in stacks of ten.
fn boxes(falling: bool) -> Measure {
    const STEPS: usize = 50;
    const TICK: f32 = 1.0 / 60.0;
    Measure::of_library(
        if falling { "step, 10000 falling" } else { "step, 10000 boxes at rest" },
        "us",
        move |library| {
            let mut start = World::new(library, View::Side)?;
            start.add_solid(Box3::rect(0, if falling { 10_000 } else { 130 }, 12_000, 8))?;
            for index in 0..10_000 {
                let id = start.add_pushable(Box3::rect(index / 10 * 12, index % 10 * 12, 8, 8))?;
                start.set_float(id, Key::Gravity, 900.0)?;
                start.set_float(id, Key::MaxFall, 240.0)?;
            }
            (0..60).try_for_each(|_| start.step(TICK))?;
            if start.is_at_rest()? == falling {
                return Err("the boxes are not in the state to be measured".into());
            }
            Ok(move || {
                let mut world = start.try_clone()?;
                Ok(time_each(STEPS, || (0..STEPS).try_for_each(|_| world.step(TICK)))? / 1000.0)
            })
        },
    )
}
