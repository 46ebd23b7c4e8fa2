//! A platformer: slopes, one-ways, spikes, coins and a ferry.

use super::ground::Material;
use super::plan::{Plan, tagged};
use super::runner::{Runner, SIZE};
use super::{COIN, FLAG, MACHINE, TICKS_PER_SECOND, TILE, backdrop, drive, picture};
use crate::art::{self, WHITE};
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::font;
use crate::scene::{Entry, Input, Progress, Result, Scene};
use crate::script::Until::{Settled, Ticks, X};
use crate::script::{Beat, JUMP, JUMP_LEFT, JUMP_RIGHT, LEFT, RIGHT, WAIT};
use terrace::{Axis, Box3, Event, Id, Vec3, World, tags};

pub const CONTROLS: &str = "arrows: run  space: jump  r: restart";
const PLAN: Plan = Plan(include_str!("platformer.txt"));

/// The left edge of the ferry at each end of its trip.
const FERRY_STOPS: [i32; 2] = [160, 224];
const FERRY_TICKS: i32 = 100;

pub fn entry() -> Entry {
    Entry::new("platformer", CONTROLS, SCRIPT, Platformer::built_in)
}

pub struct Platformer {
    world: World,
    extent: Box3,
    start: Vec3,
    runner: Runner,
    ferry: Option<Id>,
    /// The point that the camera is centred on, where the map is big enough to scroll.
    focus: Vec3,
    tick: i32,
    pub coins: u32,
    pub deaths: u32,
    pub won: bool,
}

impl Platformer {
    pub fn built_in() -> Result<Self> {
        let mut world = PLAN.build()?;
        let ferry = tagged(&mut world, World::add_solid, PLAN.place(b'M', [24, 8])?, MACHINE)?;
        Ok(Self { ferry: Some(ferry), ..Self::new(world, PLAN.extent(), PLAN.start()?, TILE)? })
    }

    /// A game on tiles of the side `tile`, with the hero's feet at `start`.
    pub fn new(mut world: World, extent: Box3, start: Vec3, tile: i32) -> Result<Self> {
        let runner = Runner::new(&mut world, start, tile)?;
        Ok(Self {
            world,
            extent,
            start,
            runner,
            ferry: None,
            focus: start,
            tick: 0,
            coins: 0,
            deaths: 0,
            won: false,
        })
    }
}

impl Scene for Platformer {
    fn update(&mut self, input: Input) -> Result<()> {
        self.tick += 1;
        if let Some(ferry) = self.ferry {
            drive(&mut self.world, ferry, Axis::X, FERRY_STOPS[(self.tick / FERRY_TICKS % 2) as usize], 1)?;
        }
        self.world.step(1.0 / TICKS_PER_SECOND)?;
        self.runner.update(&mut self.world, input)?;

        let at = self.world.position(self.runner.id)?;
        let inside = at.x.min(self.extent.max().x - SIZE[0]).max(self.extent.min.x);
        self.world.move_exact(self.runner.id, Vec3::xy(inside - at.x, 0))?;

        let mut dead = at.y > self.extent.max().y + 32;
        while let Some(event) = self.world.take_event() {
            match event {
                Event::Enter { body, .. } if body != self.runner.id => {}
                Event::Enter { sensor, tag: COIN, .. } if self.world.contains(sensor) => {
                    self.world.remove(sensor)?;
                    self.coins += 1;
                }
                Event::Enter { tag: FLAG, .. } => self.won = true,
                Event::Enter { tag: tags::SPIKES, .. } | Event::Squish { .. } => dead = true,
                _ => {}
            }
        }
        if dead {
            self.world.remove(self.runner.id)?;
            self.runner = Runner::new(&mut self.world, self.start, self.runner.tile)?;
            self.deaths += 1;
        }
        for axis in [Axis::X, Axis::Y] {
            let gap = at[axis] - self.focus[axis];
            self.focus[axis] += (gap - gap.clamp(-16, 16)) / 6;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        canvas.camera = [(Axis::X, WIDTH), (Axis::Y, HEIGHT)].map(|(axis, screen)| {
            let (least, spare) = (self.extent.min[axis], self.extent.size[axis] - screen);
            if spare < 0 {
                least + spare / 2
            } else {
                (self.focus[axis] - screen / 2).clamp(least, least + spare)
            }
        });
        backdrop::evening(canvas);
        picture::draw(canvas, &self.world, Material::Earth, self.extent, self.tick)?;
        self.runner.draw(&self.world, canvas)?;
        if self.coins > 0 {
            art::coin(canvas, [canvas.camera[0] + WIDTH - 26, canvas.camera[1] + 6], 0);
            font::write(canvas, [WIDTH - 16, 7], 1, WHITE, &self.coins.to_string());
        }
        if self.won {
            font::banner(canvas, &format!("You made it! Coins: {}  Falls: {}", self.coins, self.deaths));
        }
        Ok(())
    }

    fn progress(&self) -> Result<Progress> {
        self.runner.progress(&self.world)
    }
}

#[rustfmt::skip]
pub const SCRIPT: &[Beat] = &[
    // Over the hill and the two pits.
    (WAIT, Ticks(15)), (RIGHT, X(138)), (JUMP_RIGHT, Settled), (RIGHT, X(202)), (JUMP_RIGHT, Settled),
    // Up through the one-ways.
    (RIGHT, X(332)), (JUMP, Settled), (WAIT, Ticks(2)), (JUMP, Settled), (WAIT, Ticks(2)), (JUMP, Settled),
    (LEFT, X(328)), (JUMP_LEFT, Ticks(6)), (LEFT, X(252)),
    // On to the ferry, and across.
    (WAIT, Ticks(10)), (LEFT, X(238)), (WAIT, Ticks(75)),
    (LEFT, X(130)), (JUMP_LEFT, Settled), (LEFT, X(74)), (JUMP_LEFT, Settled), (LEFT, X(26)), (WAIT, Ticks(90)),
];
