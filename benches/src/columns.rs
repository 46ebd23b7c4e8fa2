//! Top-down terrain of 512 x 512 columns, up to 16 high, with ramps and hollows.

use crate::crowd::{self, Crowd};
use crate::library::{Key, Move, View, World};
use crate::memory::bytes_kept;
use crate::scene::{ACTOR, EXTENT, Random, TILE, TILES, cells};
use crate::table::{Measure, Result, Row};
use terrace::{Box3, Dir, Space, Vec3};

const TALLEST: i32 = 16;
const CELL: Vec3 = Vec3::new(TILE, TILE, TILE);
const CELLS: Vec3 = Vec3::new(TILES, TILES, TALLEST);

pub fn rows() -> Vec<Row> {
    let row = |name, measure| Row::new(name, measure).times(crowd::moves(10_000));
    vec![
        Row::new("column-bytes", bytes()),
        row("column-move", moves("x and y on columns", 0.0, 0)),
        row("column-fall", moves("x, y and z on columns", -2.0, 0)),
        row("column-slope", moves("the same with climb and snap", -2.0, 1)),
    ]
}

/// Hills of terraces six cells wide. Half of each terrace's edge is ramps, a tenth of the columns have a
/// roof over a hollow, and a twentieth are pillars.
fn terrain(mut set_column: impl FnMut(i32, i32, &[Space]) -> Result<()>) -> Result<()> {
    let wave = |at: i32, top: i32| (at / 6 % (2 * top) - top).abs();
    let height = |x: i32, y: i32| 1 + wave(x, 6) + wave(y, 5);
    let mut random = Random(1);
    for (x, y) in cells() {
        let mut spaces = vec![Space::Solid; height(x, y) as usize];
        let neighbours = [(Dir::PosX, 1, 0), (Dir::NegX, -1, 0), (Dir::PosY, 0, 1), (Dir::NegY, 0, -1)];
        let uphill = neighbours.into_iter().find(|&(_, dx, dy)| height(x + dx, y + dy) > height(x, y));
        match (random.below(100), uphill) {
            _ if x % (TILES - 1) == 0 || y % (TILES - 1) == 0 => {
                spaces.resize(TALLEST as usize, Space::Solid)
            }
            (_, Some((dir, ..))) if (x / 6 + y / 6) % 2 == 0 => spaces.push(Space::Ramp(dir)),
            (..10, _) => spaces.extend([Space::None, Space::None, Space::Solid]),
            (10..15, _) => spaces.extend([Space::Solid; 2]),
            _ => {}
        }
        set_column(x, y, &spaces)?;
    }
    Ok(())
}

/// A space of the terrain as `TERRACE_SPACE_*`.
fn space_code(space: &Space) -> u32 {
    match space {
        Space::Solid => 1,
        Space::Ramp(Dir::PosX) => 256 + 1,
        Space::Ramp(Dir::NegX) => 256 + 2,
        Space::Ramp(Dir::PosY) => 256 + 3,
        Space::Ramp(Dir::NegY) => 256 + 4,
        _ => 0,
    }
}

fn bytes() -> Measure {
    Measure::new("a column", "bytes", || {
        let (_world, bytes) = bytes_kept(|| {
            let mut world = terrace::World::new(terrace::View::TopDown);
            let grid = world.add_grid(Vec3::ZERO, CELL, CELLS)?;
            terrain(|x, y, spaces| Ok(world.set_column(grid, x, y, spaces)?))?;
            Ok(world)
        })?;
        Ok(move || Ok(bytes / f64::from(TILES * TILES)))
    })
}

/// 10,000 actors that bounce as in *crowd*. With `dz` they also press down in every move, and so fall off
/// ledges. With `assist` as their `climb` and `snap` they walk the ramps, which otherwise stop them.
fn moves(name: &str, dz: f32, assist: i64) -> Measure {
    Measure::of_library(name, "ns", move |library| {
        let (mut world, mut crowd, mut random) =
            (World::new(library, View::TopDown)?, Crowd(Vec::new()), Random(2));
        world.set_level_height(TILE)?;
        let grid = world.add_grid(CELL, CELLS)?;
        terrain(|x, y, spaces| world.set_column(grid, x, y, &Vec::from_iter(spaces.iter().map(space_code))))?;
        for _ in 0..10_000 {
            let [x, y] = ACTOR.map(|size| TILE + random.below(EXTENT - 2 * TILE - size));
            let id = world
                .add_actor(Box3::new(Vec3::new(x, y, TALLEST * TILE), Vec3::new(ACTOR[0], ACTOR[1], 12)))?;
            world.move_by(id, [0.0, 0.0, (-TALLEST * TILE) as f32], &mut Move::default())?;
            world.set(id, &[(Key::Climb, assist), (Key::Snap, assist)])?;
            let [dx, dy] = random.velocity();
            crowd.0.push((id, [dx, dy, dz]));
        }
        Ok(move || crowd.lap(&world))
    })
}
