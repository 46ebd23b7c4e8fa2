//! Sliding moves, against plain ones in the same scene.
//!
//! *cave* is the worst case. Its rock is in triangles, so most walls are slanted, and its 2,000 walkers hold a course for
//! 100 ticks whatever they meet. A plain walker then stands still at a wall, while a sliding one goes on along it.

use crate::checksum::Checksum;
use crate::level::{self, scene::Setup};
use crate::library::{Dir, FULL, Library, Move, View, World};
use crate::scene::Random;
use crate::table::{Measure, Result, Row, time_each};
use crate::{crowd, town};
use terrace::{Box3, Vec3};

const TILE: i32 = 16;
/// In tiles: the side of the square that holds one triangle, and of the cave.
const LOT: i32 = 8;
const SIDE: i32 = 32 * LOT;
const WALKERS: usize = 2000;
const TICKS: usize = 300;

pub fn rows() -> Vec<Row> {
    let row = |name, plain: Measure| Row::new(name, plain.clone().sliding()).times(plain);
    vec![
        row("slide-level", level::moves(Setup::USUAL)),
        row("slide-town", town::moves(View::Layered)),
        row("slide-crowd", crowd::moves(10_000)),
        row("slide-cave", Measure::of_library("cave", "ns", |library| Ok(move || play(library)))),
    ]
}

fn cave(library: &'static Library) -> Result<World> {
    let mut world = World::new(library, View::Side)?;
    let grid = world.add_grid(Vec3::xy(TILE, TILE), Vec3::xy(SIDE, SIDE))?;
    let faces = [world.add_ramp_shape(TILE, Dir::PosX)?, world.add_ramp_shape(TILE, Dir::NegX)?];
    for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
        let (from_middle, row) = ((2 * (x % LOT) + 1 - LOT).abs() / 2, y % LOT);
        if row < 3 && from_middle <= row {
            let shape = if from_middle < row { FULL } else { faces[usize::from(x % LOT >= LOT / 2)] };
            world.set_cell(grid, Vec3::xy(x, y), shape)?;
        }
    }
    Ok(world)
}

fn play(library: &'static Library) -> Result<(f64, Checksum)> {
    let (mut world, mut random, mut walkers) = (cave(library)?, Random(1), Vec::new());
    while walkers.len() < WALKERS {
        let [x, y] = [(); 2].map(|()| random.below(SIDE * TILE));
        if world.is_free(Box3::rect(x, y, 10, 10))? {
            walkers.push((world.add_actor(Box3::rect(x, y, 10, 10))?, [0.0; 2]));
        }
    }
    let mut result = Move::default();
    let figure = time_each(WALKERS * TICKS, || {
        for tick in 0..TICKS {
            for (id, course) in &mut walkers {
                if tick % 100 == 0 {
                    *course = random.velocity().map(|speed| speed / 2.0);
                }
                world.move_by(*id, [course[0], course[1], 0.0], &mut result)?;
            }
        }
        Ok(())
    })?;
    Ok((figure, Checksum::default().with_bodies(&world, walkers.iter().map(|&(id, _)| id))?))
}
