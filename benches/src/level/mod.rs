//! *level*: walkers that run and jump through a platformer, with its features turned on one by one.

mod model;
pub mod scene;

use crate::checksum::Checksum;
use crate::crowd::to_box;
use crate::library::{Dir, FULL, Id, Key, Library, Move, Role, View, World};
use crate::table::{Measure, Result, Row, time_each};
use scene::{CLIMB, COLUMNS, Level, NUDGE, ROWS, SNAP, Setup, TICKS, Tile, WALKERS};
use terrace::Vec3;

pub fn rows() -> Vec<Row> {
    let usual = Setup::USUAL;
    let setups = [
        ("level", usual),
        ("level-bare", Setup { features: "", ..usual }),
        ("level-aso", Setup { features: "aso", ..usual }),
        ("level-blocking", Setup { features: "asochb", ..usual }),
        ("level-8", Setup { tile: 8, ..usual }),
        ("level-32", Setup { tile: 32, ..usual }),
        ("level-64", Setup { tile: 64, ..usual }),
        ("level-large", Setup { walker: [24, 40], ..usual }),
        ("level-huge", Setup { tile: 32, walker: [48, 80], ..usual }),
    ];
    setups.into_iter().map(|(name, setup)| Row::new(name, moves(setup)).times(model_moves())).collect()
}

/// `terrace_move`, with the events taken once a tick.
pub fn moves(setup: Setup) -> Measure {
    let Setup { features, tile, walker: [width, height] } = setup;
    let features = if features.is_empty() { "bare" } else { features };
    let name = format!("level {features}, tiles {tile}, walkers {width} x {height}");
    Measure::of_library(name, "ns", move |library| {
        let level = Level::new(setup);
        Ok(move || play(library, &level))
    })
}

/// The floor for every workload of walkers: what the usual *level* costs with no library round it.
pub fn model_moves() -> Measure {
    Measure::of_library("bare model of level", "ns", |library| {
        let level = Level::new(Setup::USUAL);
        let (_, engine) = play(library, &level)?;
        Ok(move || match model::play(&level)? {
            (figure, sums) if sums == (engine.positions, engine.events) => Ok(figure),
            (_, sums) => Err(format!("its sums are {sums:?}, and the library's are {engine}").into()),
        })
    })
}

/// Builds the level and plays it. Returns the nanoseconds of a move.
pub fn play(library: &'static Library, level: &Level) -> Result<(f64, Checksum)> {
    let (mut world, ids) = build(library, level)?;
    let mut walkers: Vec<_> = ids.iter().zip(&level.walkers).map(|(&id, &(_, gait))| (id, gait)).collect();
    let (mut dice, mut checksum, mut result) = (level.dice.clone(), Checksum::default(), Move::default());
    let figure = time_each(WALKERS * TICKS, || {
        for _ in 0..TICKS {
            for (id, gait) in &mut walkers {
                let [dx, dy] = gait.fall();
                world.move_by(*id, [dx, dy, 0.0], &mut result)?;
                gait.react(result.blocked(), result.landed(), &mut dice);
            }
            checksum.add_events(&mut world)?;
        }
        Ok(())
    })?;
    Ok((figure, checksum.with_bodies(&world, ids)?))
}

/// The world, and its walkers.
fn build(library: &'static Library, level: &Level) -> Result<(World, Vec<Id>)> {
    let (setup, mut world) = (level.setup, World::new(library, View::Side)?);
    let grid = world.add_grid(Vec3::xy(setup.tile, setup.tile), Vec3::xy(COLUMNS, ROWS))?;
    // A shape is added when a tile first needs it, so that a bare level has a bare palette.
    let mut shapes = [None; 5];
    for (x, y, tile) in level.tiles() {
        let shape = match (shapes[tile as usize], tile) {
            (Some(shape), _) => shape,
            (None, Tile::RisesRight) => world.add_ramp_shape(setup.tile, Dir::PosX)?,
            (None, Tile::RisesLeft) => world.add_ramp_shape(setup.tile, Dir::NegX)?,
            (None, Tile::OneWay) => world.add_full_shape(Role::OneWay(Dir::NegY), 0)?,
            (None, _) => FULL,
        };
        shapes[tile as usize] = Some(shape);
        world.set_cell(grid, Vec3::xy(x, y), shape)?;
    }
    for &coin in &level.coins {
        world.add_sensor(to_box(coin))?;
    }
    let mut ids = Vec::new();
    for &(rect, _) in &level.walkers {
        let id = world.add_actor(to_box(rect))?;
        if setup.has('a') {
            world.set(id, &ASSISTS)?;
        }
        if setup.has('b') {
            world.set(id, &[(Key::Blocks, 1)])?;
        }
        if setup.has('h') {
            world.add_attached_sensor(to_box(rect), id)?;
        }
        ids.push(id);
    }
    world.take_events(|_| ())?;
    Ok((world, ids))
}

pub const ASSISTS: [(Key, i64); 3] =
    [(Key::Climb, CLIMB as i64), (Key::Snap, SNAP as i64), (Key::NudgeNegY, NUDGE as i64)];
