//! A platformer's hero. The world does slopes, corners, one-ways and pushing; what is left is speed and timing.

use super::{TICKS_PER_SECOND, TILE};
use crate::art::{self, Pose, WHITE};
use crate::canvas::Canvas;
use crate::jump::Jump;
use crate::scene::{Input, Progress, Result};
use terrace::{Axis, Box3, Id, Vec3, World, setting, tags};

pub const SIZE: [i32; 2] = [8, 11];

// In pixels a tick.
const RUN_SPEED: f32 = 1.6;
/// Enough for three tiles of 8 px, but not four.
const JUMP_SPEED: f32 = 3.35;
const LADDER_SPEED: f32 = 1.2;
const GRIP_ON_THE_GROUND: f32 = 0.3;
const GRIP_IN_THE_AIR: f32 = 0.2;

const DUST_TICKS: i32 = 14;

#[derive(Clone)]
pub struct Runner {
    pub id: Id,
    /// The side of the map's tiles. A jump clears three of them.
    pub tile: i32,
    speed: f32,
    jump: Jump,
    on_ladder: bool,
    facing_left: bool,
    /// Where the last jump or landing was, and how many ticks ago.
    dust: (Vec3, i32),
}

impl Runner {
    /// A runner with the middle of its feet at `feet`.
    pub fn new(world: &mut World, feet: Vec3, tile: i32) -> Result<Self> {
        let id = world.add_actor(Box3::rect(feet.x - SIZE[0] / 2, feet.y - SIZE[1], SIZE[0], SIZE[1]))?;
        world.set(id, setting::CLIMB, 2)?;
        world.set(id, setting::SNAP, 2)?;
        // Corner correction: a head slips past a ceiling's edge, and feet get on to a ledge that they just miss.
        world.set(id, setting::NUDGE_NEG_Y, 3)?;
        world.set(id, setting::NUDGE_POS_X, 2)?;
        world.set(id, setting::NUDGE_NEG_X, 2)?;
        world.set(id, setting::PUSH_STRENGTH, 2)?;
        let dust = (feet, DUST_TICKS);
        Ok(Self { id, tile, speed: 0.0, jump: Jump::default(), on_ladder: false, facing_left: false, dust })
    }

    pub fn update(&mut self, world: &mut World, input: Input) -> Result<()> {
        world.set(self.id, setting::DROP_THROUGH, input.y > 0)?;
        let grounded = self.is_grounded(world)?;
        self.on_ladder =
            (self.on_ladder || (input.y != 0 && !input.jump)) && self.is_in(world, tags::LADDER)?;

        let grip = if grounded { GRIP_ON_THE_GROUND } else { GRIP_IN_THE_AIR };
        self.speed += (input.x as f32 * RUN_SPEED - self.speed).clamp(-grip, grip);
        if input.x != 0 {
            self.facing_left = input.x < 0;
        }

        let take_off_speed = JUMP_SPEED * (self.tile as f32 / TILE as f32).sqrt();
        if self.jump.update(input.jump, grounded || self.on_ladder, take_off_speed) {
            let [lift_x, lift_y, _] = world.lift_speed(self.id)?.map(|speed| speed / TICKS_PER_SECOND);
            self.speed += lift_x;
            self.jump.speed -= lift_y.min(0.0);
            self.on_ladder = false;
            self.dust = (world.position(self.id)?, 0);
        }

        let dy = if self.on_ladder { input.y as f32 * LADDER_SPEED } else { -self.jump.speed };
        let result = world.move_by(self.id, self.speed, dy, 0.0)?;
        if result.hit(Axis::X).is_some() {
            self.speed = 0.0;
        }
        if result.hit(Axis::Y).is_some() {
            self.jump.speed = 0.0;
        }
        self.dust.1 = (self.dust.1 + 1).min(DUST_TICKS);
        if dy > 2.0 && self.is_grounded(world)? {
            self.dust = (world.position(self.id)?, 0);
        }
        Ok(())
    }

    /// A runner that rises through a one-way is not standing on it, even as its feet pass the top.
    fn is_grounded(&self, world: &World) -> Result<bool> {
        Ok(self.jump.speed <= 0.0 && world.support(self.id, u32::MAX)?.is_some())
    }

    fn is_in(&self, world: &World, tag: u32) -> Result<bool> {
        let mut sensors = Vec::new();
        world.sensors_holding(self.id, &mut sensors)?;
        Ok(sensors.iter().any(|sensor| sensor.tag == tag))
    }

    pub fn progress(&self, world: &World) -> Result<Progress> {
        Ok(Progress { position: world.position(self.id)?, settled: self.is_grounded(world)? })
    }

    pub fn draw(&self, world: &World, canvas: &mut Canvas) -> Result<()> {
        let (from, age) = self.dust;
        if age < DUST_TICKS {
            let size = 3 - age / 5;
            for x in [1 - age / 2, 4 + age / 2] {
                canvas.tint([from.x + x, from.y + SIZE[1] - size - age / 6, size, size], WHITE, 70);
            }
        }
        let at = world.position(self.id)?;
        let pose = match self.is_grounded(world)? {
            _ if self.on_ladder => Pose::Walking(at.y),
            false => Pose::InTheAir,
            true if self.speed == 0.0 => Pose::Standing,
            true => Pose::Walking(at.x),
        };
        art::hero(canvas, [at.x, at.y], pose, self.facing_left);
        Ok(())
    }
}
