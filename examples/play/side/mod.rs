//! The scenes that are seen from the side.

mod backdrop;
mod ground;
mod hands;
pub mod hunt;
mod hunter;
mod level;
mod picture;
pub mod platformer;
pub mod puzzle;
pub mod quarry;
pub mod runner;
mod start;

use crate::scene::{Result, TICK};
use terrace::{Axis, Id, World, setting};

/// The side of a tile in the built-in levels.
pub const TILE: i32 = 8;

/// The tags of the game's own bodies. The library's start at 1.
const COIN: u32 = 100;
const FLAG: u32 = 101;
const MACHINE: u32 = 102;
const PLATE: u32 = 103;
const BELT_LEFT: u32 = 104;
const BELT_RIGHT: u32 = 105;
const ICE: u32 = 106;

/// Makes `step` drop a pushable.
fn let_fall(world: &mut World, pushable: Id) -> Result<()> {
    world.set(pushable, setting::GRAVITY, 700.0)?;
    Ok(world.set(pushable, setting::MAX_FALL, 240.0)?)
}

/// Sets a solid's velocity so that `step` takes it towards `goal`, by at most `speed` pixels a tick. The world
/// does the pushing and carrying.
fn run_motor(world: &mut World, solid: Id, axis: Axis, goal: i32, speed: i32) -> Result<()> {
    let pixels = (goal - world.position(solid)?[axis]).clamp(-speed, speed);
    let velocity = if axis == Axis::X { setting::VELOCITY_X } else { setting::VELOCITY_Y };
    Ok(world.set(solid, velocity, pixels as f32 / TICK)?)
}
