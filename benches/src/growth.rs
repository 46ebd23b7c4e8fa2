//! Ten times the bodies, cells and distance. Time grows a little more than ten times as the work outgrows the
//! processor's caches, and far more if its order of growth is worse than linear.

use crate::memory::bytes_kept;
use crate::scene::Random;
use crate::table::{Measure, Result, Row, time_each};
use terrace::{Box3, Filter, Shape, Vec3, View, World, setting};

/// Does an amount of work, and returns the world that it made.
type Work = fn(i32) -> Result<World>;

pub fn rows() -> Vec<Row> {
    let row = |name, measure: fn(&str, Work, i32) -> Measure, (what, work, usual): (&str, Work, i32)| {
        Row::new(name, measure(what, work, 10 * usual)).times(measure(what, work, usual))
    };
    let (bodies, cells) = (("bodies", bodies as Work, 10_000), ("rows of cells", cells as Work, 512));
    let (distance, chain) = (("px", distance as Work, 10_000), ("boxes in a chain", chain as Work, 1000));
    vec![
        row("bodies-time", time, bodies),
        row("bodies-memory", memory, bodies),
        row("cells-time", time, cells),
        row("cells-memory", memory, cells),
        row("distance-time", time, distance),
        row("distance-memory", memory, distance),
        row("chain-time", time, chain),
        row("collect-time", time, ("boxes collected", collect as Work, 1000)),
    ]
}

fn time(what: &str, work: Work, amount: i32) -> Measure {
    Measure::new(format!("time for {amount} {what}"), "ms", move || {
        Ok(move || Ok(time_each(1, || work(amount).map(drop))? / 1e6))
    })
}

fn memory(what: &str, work: Work, amount: i32) -> Measure {
    Measure::new(format!("memory for {amount} {what}"), "kB", move || {
        let (_world, bytes) = bytes_kept(|| work(amount))?;
        Ok(move || Ok(bytes / 1000.0))
    })
}

/// Creates bodies of four kinds at a fixed density, moves and queries each, and goes through a snapshot.
fn bodies(count: i32) -> Result<World> {
    let (mut world, mut random, side) = (World::new(View::Side), Random(1), count.isqrt() * 40);
    let kinds = [World::add_actor, World::add_solid, World::add_pushable, World::add_sensor];
    let mut ids = Vec::new();
    for add in kinds.iter().cycle().take(count as usize) {
        ids.push(add(&mut world, Box3::rect(random.below(side), random.below(side), 12, 12))?);
    }
    for id in ids {
        let [dx, dy] = random.velocity();
        world.move_by(id, dx, dy, 0.0)?;
        world.first_in(world.bounds(id)?, Filter::ALL)?;
        world.take_events().for_each(drop);
    }
    Ok(World::from_snapshot(&world.save_snapshot())?)
}

/// Fills 15% of a grid that is 512 cells wide, cell by cell, and goes through a snapshot.
fn cells(rows: i32) -> Result<World> {
    let (mut world, mut random) = (World::new(View::Side), Random(1));
    let grid = world.add_grid(Vec3::ZERO, Vec3::xy(8, 8), Vec3::xy(512, rows))?;
    for cell in (0..512 * rows).filter(|_| random.below(100) < 15) {
        world.set_cell(grid, Vec3::xy(cell % 512, cell / 512), Shape::FULL)?;
    }
    Ok(World::from_snapshot(&world.save_snapshot())?)
}

/// In one move, an actor with `climb` and `snap` pushes a box along a tiled floor with a sensor every 100 px.
fn distance(pixels: i32) -> Result<World> {
    let mut world = World::new(View::Side);
    add_tiled_floor(&mut world, pixels / 8 + 8)?;
    for x in (100..pixels).step_by(100) {
        world.add_sensor(Box3::rect(x, 0, 8, 8))?;
    }
    world.add_pushable(Box3::rect(8, 0, 8, 8))?;
    push(world, 1, pixels)
}

/// An actor pushes a flush row of boxes along a floor.
fn chain(boxes: i32) -> Result<World> {
    let mut world = World::new(View::Side);
    world.add_solid(Box3::rect(0, 8, boxes * 8 + 100, 8))?;
    for index in 1..=boxes {
        world.add_pushable(Box3::rect(index * 8, 0, 8, 8))?;
    }
    push(world, boxes as u32, 20)
}

/// In one move, an actor closes up a row of boxes that stand 2 px apart on a tiled floor.
fn collect(boxes: i32) -> Result<World> {
    let mut world = World::new(View::Side);
    add_tiled_floor(&mut world, 2 * boxes)?;
    for index in 1..=boxes {
        world.add_pushable(Box3::rect(index * 10, 0, 8, 8))?;
    }
    push(world, boxes as u32, 2 * boxes + 20)
}

fn add_tiled_floor(world: &mut World, tiles: i32) -> Result<()> {
    let grid = world.add_grid(Vec3::xy(0, 8), Vec3::xy(8, 8), Vec3::xy(tiles, 1))?;
    Ok(world.fill_cells(grid, Box3::rect(0, 0, tiles, 1), Shape::FULL)?)
}

fn push(mut world: World, strength: u32, pixels: i32) -> Result<World> {
    let actor = world.add_actor(Box3::rect(0, 0, 8, 8))?;
    world.set(actor, setting::PUSH_STRENGTH, strength)?;
    world.set(actor, setting::CLIMB, 1)?;
    world.set(actor, setting::SNAP, 1)?;
    if world.move_exact(actor, Vec3::xy(pixels, 0))?.is_blocked() {
        return Err("the push was blocked".into());
    }
    Ok(world)
}
