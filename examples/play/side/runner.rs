//! A platformer's hero. The controller does the running, jumping and climbing; what is left is tuning and pictures.

use super::TILE;
use crate::art::{self, Pose, WHITE};
use crate::canvas::Canvas;
use crate::scene::{Input, Progress, Result, TICK};
use terrace::{Box3, Drive, DriveState, Id, Vec3, World, setting};

pub const SIZE: [i32; 2] = [8, 11];

/// In pixels a second, on the built-in levels.
pub const RUN_SPEED: f32 = 96.0;

const DUST_TICKS: i32 = 14;
/// A landing faster than this raises dust.
const HARD_LANDING: f32 = 120.0;

#[derive(Clone)]
pub struct Runner {
    pub id: Id,
    /// What the controller said of the last tick.
    pub last: Drive,
    pub facing_left: bool,
    /// Where the last jump or landing was, and how many ticks ago.
    dust: (Vec3, i32),
}

/// The box of a runner with the middle of its feet at `feet`.
pub fn standing_at(feet: Vec3) -> Box3 {
    Box3::rect(feet.x - SIZE[0] / 2, feet.y - SIZE[1], SIZE[0], SIZE[1])
}

impl Runner {
    /// A runner that jumps on to three tiles of the side `tile`, but not four.
    pub fn new(world: &mut World, feet: Vec3, tile: i32) -> Result<Self> {
        let id = world.add_actor(standing_at(feet))?;
        // Times and speeds that grow with the root of the size keep gravity the same.
        let scale = (tile as f32 / TILE as f32).sqrt();
        world.set(id, setting::JUMP_HEIGHT, 3.5 * tile as f32)?;
        world.set(id, setting::JUMP_TIME, 0.3 * scale)?;
        world.set(id, setting::RUN_SPEED, RUN_SPEED * scale)?;
        world.set(id, setting::FALL_SPEED, 240.0 * scale)?;
        world.set(id, setting::STEP_HEIGHT, (tile / 4) as u16)?;
        world.set(id, setting::CORNER_CORRECTION, 3)?;
        world.set(id, setting::PUSH_STRENGTH, 2)?;
        Ok(Self { id, last: Drive::default(), facing_left: false, dust: (feet, DUST_TICKS) })
    }

    /// Puts it back at `feet`, at rest.
    pub fn respawn(&mut self, world: &mut World, feet: Vec3) -> Result<()> {
        world.teleport(self.id, standing_at(feet).min)?;
        world.set(self.id, setting::VELOCITY_X, 0.0)?;
        world.set(self.id, setting::VELOCITY_Y, 0.0)?;
        self.last = Drive::default();
        Ok(world.set_drive_state(self.id, DriveState::default())?)
    }

    pub fn update(&mut self, world: &mut World, input: Input) -> Result<()> {
        let tick = world.drive(self.id, input.stick(), TICK)?;
        self.note(world, tick, input.x as f32)
    }

    /// Keeps what the pictures need of a tick in which the stick was at `x`.
    pub fn note(&mut self, world: &World, tick: Drive, x: f32) -> Result<()> {
        self.last = tick;
        if x != 0.0 {
            self.facing_left = x < 0.0;
        }
        self.dust.1 = (self.dust.1 + 1).min(DUST_TICKS);
        if tick.jumped {
            self.dust = (world.position(self.id)? - tick.moved, 0);
        } else if tick.landed.is_some_and(|speed| speed > HARD_LANDING) {
            self.dust = (world.position(self.id)?, 0);
        }
        Ok(())
    }

    pub fn progress(&self, world: &World) -> Result<Progress> {
        Ok(Progress { position: world.position(self.id)?, settled: self.last.on_ground })
    }

    pub fn draw(&self, world: &World, canvas: &mut Canvas, figure: &art::Figure) -> Result<()> {
        let (from, age) = self.dust;
        if age < DUST_TICKS {
            let size = 3 - age / 5;
            for x in [1 - age / 2, 4 + age / 2] {
                canvas.tint([from.x + x, from.y + SIZE[1] - size - age / 6, size, size], WHITE, 70);
            }
        }
        let at = world.position(self.id)?;
        let pose = match self.last {
            Drive { on_ladder: true, .. } => Pose::Walking(at.y),
            Drive { on_ground: false, .. } => Pose::InTheAir,
            Drive { velocity: [0.0, ..], .. } => Pose::Standing,
            _ => Pose::Walking(at.x),
        };
        art::figure(canvas, figure, [at.x, at.y], pose, self.facing_left);
        Ok(())
    }
}
