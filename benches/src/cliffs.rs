//! Single calls whose cost could grow out of all proportion, each beside an easy case of the same call.

use crate::library::{FULL, Key, Move, Role, View, World};
use crate::table::{Measure, Result, Row, time_each};
use std::hint::black_box;
use terrace::{Box3, Vec3, tags};

pub fn rows() -> Vec<Row> {
    vec![
        Row::new("cliff-checksum", checksum(7)).times(checksum(0)),
        Row::new("cliff-resize", resize(0)),
        Row::new("cliff-resize-shift", resize(3)),
        Row::new("cliff-load", load(100_000)).times(load(100)),
        Row::new("cliff-unstick", unstick(256)).times(unstick(32)),
        Row::new("cliff-water", wade(true)).times(wade(false)),
        Row::new("cliff-remove", remove(100_000)).times(remove(10_000)),
        Row::new("cliff-pile", pile(1000)).times(pile(100)),
    ]
}

fn microseconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    Ok(time_each(1, work)? / 1000.0)
}

fn checksum(tag: u32) -> Measure {
    Measure::of_library(format!("checksum of 1024 x 1024 full cells with tag {tag}"), "us", move |library| {
        Ok(move || {
            let mut world = World::new(library, View::Side)?;
            let grid = world.add_grid(Vec3::xy(8, 8), Vec3::xy(1024, 1024))?;
            let shape = world.add_full_shape(Role::Solid, tag)?;
            world.fill_cells(grid, Box3::rect(0, 0, 1024, 1024), shape)?;
            microseconds(|| world.checksum().map(|checksum| _ = black_box(checksum)))
        })
    })
}

/// To the same size, with its corner `shift` cells further along x and y.
fn resize(shift: i32) -> Measure {
    Measure::of_library(
        format!("grid_resize of 8400 x 2400 cells, shifted by {shift}"),
        "us",
        move |library| {
            Ok(move || {
                let mut world = World::new(library, View::Side)?;
                let grid = world.add_grid(Vec3::xy(8, 8), Vec3::xy(8400, 2400))?;
                world.fill_cells(grid, Box3::rect(0, 0, 8400, 2400), FULL)?;
                microseconds(|| world.resize_grid(grid, Box3::rect(shift, shift, 8400, 2400)))
            })
        },
    )
}

/// A place in rows of 300 actors, none of which touch.
fn place(index: i32) -> Box3 {
    Box3::rect(100 + index % 300 * 20, index / 300 * 20, 8, 8)
}

fn load(actors: i32) -> Measure {
    const ROOM: &str = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
        <layer name="Walls"><data encoding="csv">1,0,1,1,1,1</data></layer></map>"#;
    Measure::of_library(format!("loading 3 x 2 cells among {actors} actors"), "us", move |library| {
        let mut world = World::new(library, View::Side)?;
        (0..actors).try_for_each(|index| world.add_actor(place(index)).map(drop))?;
        let path = std::env::current_exe()?.with_file_name("room.tmx");
        std::fs::write(&path, ROOM)?;
        Ok(move || microseconds(|| world.load_map(&path, "{}").and_then(|map| world.remove(map))))
    })
}

fn unstick(radius: i32) -> Measure {
    Measure::of_library(format!("unstick at radius {radius}, deep in rock"), "us", move |library| {
        let (mut world, cells) = (World::new(library, View::TopDown)?, Vec3::new(80, 80, 80));
        let grid = world.add_grid(Vec3::new(8, 8, 8), cells)?;
        world.fill_cells(grid, Box3::new(Vec3::ZERO, cells), FULL)?;
        let actor = world.add_actor(Box3::new(Vec3::new(315, 315, 315), Vec3::new(10, 10, 14)))?;
        Ok(move || {
            microseconds(|| match world.unstick(actor, radius)? {
                None => Ok(()),
                Some(offset) => Err(format!("the actor got out by {offset}").into()),
            })
        })
    })
}

fn wade(is_wet: bool) -> Measure {
    let name = format!("a 512 px body, 1000 px {}", if is_wet { "through water" } else { "on dry land" });
    Measure::of_library(name, "us", move |library| {
        let mut world = World::new(library, View::Side)?;
        let grid = world.add_grid(Vec3::xy(8, 8), Vec3::xy(256, 128))?;
        if is_wet {
            let water = world.add_full_shape(Role::Sensor, tags::WATER)?;
            world.fill_cells(grid, Box3::rect(0, 0, 256, 128), water)?;
        }
        let actor = world.add_actor(Box3::rect(100, 100, 512, 512))?;
        Ok(move || {
            world.teleport(actor, Vec3::xy(100, 100))?;
            microseconds(|| world.move_by(actor, [1000.0, 0.0, 0.0], &mut Move::default()))
        })
    })
}

fn remove(actors: i32) -> Measure {
    Measure::of_library(
        format!("removing {actors} actors with sensors, oldest first"),
        "us",
        move |library| {
            Ok(move || {
                let (mut world, mut ids) = (World::new(library, View::Side)?, Vec::new());
                for bounds in (0..actors).map(place) {
                    let id = world.add_actor(bounds)?;
                    world.add_attached_sensor(bounds, id)?;
                    world.take_events(|_| ())?;
                    ids.push(id);
                }
                microseconds(|| ids.into_iter().try_for_each(|id| world.remove(id)))
            })
        },
    )
}

fn pile(boxes: i32) -> Measure {
    const STEPS: usize = 5;
    Measure::of_library(format!("a step of {boxes} falling boxes on one spot"), "us", move |library| {
        Ok(move || {
            let mut world = World::new(library, View::Side)?;
            for _ in 0..boxes {
                let id = world.add_pushable(Box3::rect(0, 0, 8, 8))?;
                world.set_float(id, Key::Gravity, 3600.0)?;
            }
            Ok(microseconds(|| (0..STEPS).try_for_each(|_| world.step(1.0 / 60.0)))? / STEPS as f64)
        })
    })
}
