//! Belts, a steep slope and ice, which act on a crate as on the hero, who then carries it.

use super::level::Level;
use super::platformer::Platformer;
use super::{BELT_LEFT, BELT_RIGHT, ICE, let_fall};
use crate::scene::{Entry, Result};
use crate::script::Until::{Settled, Ticks, X};
use crate::script::{ACT, Beat, JUMP_RIGHT, LEFT, RIGHT, WAIT};
use terrace::{Surface, setting};

const LEVEL: Level = Level(include_str!("quarry.txt"));

const CRATE: [i32; 2] = [12, 12];

/// In pixels a second.
const BELT_SPEED: f32 = 40.0;

pub fn entry() -> Entry {
    Entry::new("quarry", "arrows: run  space: jump  x: pick up, put down", SCRIPT, open)
}

pub fn open() -> Result<Platformer> {
    let mut game = Platformer::on_level(&LEVEL)?;
    let world = &mut game.world;
    world.set_surface(BELT_RIGHT, Surface::default().with_belt([BELT_SPEED, 0.0, 0.0]))?;
    world.set_surface(BELT_LEFT, Surface::default().with_belt([-BELT_SPEED, 0.0, 0.0]))?;
    world.set_surface(ICE, Surface::default().with_friction(0.08))?;

    let load = world.add_pushable(LEVEL.place(b'B', CRATE)?)?;
    let_fall(world, load)?;
    world.set(load, setting::BRAKING, 900.0)?;
    // Both stand on 45 degrees, and slide down what is steeper.
    for body in [load, game.runner.id] {
        world.set(body, setting::STEEPEST_FLOOR, 1.0)?;
    }
    game.signs = &[([56, 88], "belt"), ([128, 128], "too steep"), ([194, 160], "ice"), ([288, 160], "belt")];
    Ok(game)
}

#[rustfmt::skip]
pub const SCRIPT: &[Beat] = &[
    // The belt takes the crate over the edge, and then the hero.
    (WAIT, Ticks(30)), (RIGHT, X(40)), (WAIT, Ticks(130)),
    // Off the crate, and up with it. There is no way back up the slope.
    (RIGHT, X(148)), (WAIT, Ticks(25)), (LEFT, X(151)), (ACT, Ticks(15)), (LEFT, Ticks(35)),
    // A skid on the ice, then over the kerb and against the second belt.
    (RIGHT, X(176)), (WAIT, Ticks(60)), (RIGHT, X(228)), (JUMP_RIGHT, Settled), (RIGHT, X(318)),
    // The crate is a step up to the flag.
    (WAIT, Ticks(5)), (ACT, Ticks(10)), (JUMP_RIGHT, Settled), (WAIT, Ticks(5)), (JUMP_RIGHT, Settled),
    (RIGHT, X(362)), (WAIT, Ticks(70)),
];
