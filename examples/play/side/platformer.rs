//! A platformer: slopes, one-ways, spikes, coins and a ferry. The hunt, the quarry and the player's own maps are
//! the same game on other levels.

use super::ground::Material;
use super::hunter::Hunter;
use super::level::{Level, tagged};
use super::runner::{Runner, SIZE};
use super::{COIN, FLAG, MACHINE, TILE, backdrop, hands, let_fall, picture, run_motor, start};
use crate::art::{self, WHITE, flat};
use crate::camera::Camera;
use crate::canvas::{Canvas, WIDTH};
use crate::font;
use crate::scene::{Entry, Input, Progress, Result, Scene, TICK};
use crate::script::Until::{Settled, Ticks, X};
use crate::script::{Beat, JUMP, JUMP_LEFT, JUMP_RIGHT, LEFT, RIGHT, WAIT};
use terrace::{Axis, Box3, Event, Id, Kind, Vec3, World, tags};

const LEVEL: Level = Level(include_str!("platformer.txt"));

/// The left edge of the ferry at each end of its trip.
const FERRY_STOPS: [i32; 2] = [160, 224];
const FERRY_TICKS: i32 = 100;

pub fn entry() -> Entry {
    Entry::new(
        "platformer",
        "arrows: run  space: jump  down and space: drop  r: restart",
        SCRIPT,
        Platformer::built_in,
    )
}

pub struct Platformer {
    pub world: World,
    extent: Box3,
    start: Vec3,
    pub runner: Runner,
    ferry: Option<Id>,
    pub hunter: Option<Hunter>,
    /// Words, and where on the screen to write them.
    pub signs: &'static [([i32; 2], &'static str)],
    camera: Camera,
    tick: i32,
    pub coins: u32,
    pub deaths: u32,
    pub won: bool,
}

impl Platformer {
    pub fn built_in() -> Result<Self> {
        let mut game = Self::on_level(&LEVEL)?;
        game.ferry = Some(tagged(&mut game.world, World::add_solid, LEVEL.place(b'M', [24, 8])?, MACHINE)?);
        Ok(game)
    }

    pub(super) fn on_level(level: &Level) -> Result<Self> {
        Self::new(level.build()?, level.extent(), level.feet_at(b'P')?, TILE)
    }

    /// A game on a loaded map, which may have `marked` where to start.
    pub fn on_map(mut world: World, map: Id, marked: Option<Box3>) -> Result<Self> {
        let (extent, start) = (world.bounds(map)?, start::find(&mut world, map, marked)?);
        let bodies: Vec<_> = world.map_bodies(map)?.collect();
        for &body in &bodies {
            if world.kind(body)? == Kind::Pushable {
                let_fall(&mut world, body)?;
            }
        }
        // A map's first body is its main grid.
        let tile = world.cell_size(bodies[0])?.y.clamp(TILE, 64);
        Self::new(world, extent, start, tile)
    }

    /// A game on tiles of the side `tile`, with the hero's feet at `start`.
    pub fn new(mut world: World, extent: Box3, start: Vec3, tile: i32) -> Result<Self> {
        Ok(Self {
            runner: Runner::new(&mut world, start, tile)?,
            world,
            extent,
            start,
            ferry: None,
            hunter: None,
            signs: &[],
            camera: Camera::new(flat(extent), [start.x, start.y]),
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
            let stop = FERRY_STOPS[(self.tick / FERRY_TICKS % 2) as usize];
            run_motor(&mut self.world, ferry, Axis::X, stop, 1)?;
        }
        self.world.step(TICK)?;
        self.runner.update(&mut self.world, input)?;
        if input.act {
            hands::use_hands(&mut self.world, &self.runner)?;
        }

        let at = self.world.position(self.runner.id)?;
        let inside = at.x.min(self.extent.max().x - SIZE[0]).max(self.extent.min.x);
        self.world.move_exact(self.runner.id, Vec3::xy(inside - at.x, 0))?;

        let mut dead = at.y > self.extent.max().y + 32;
        if let Some(hunter) = self.hunter.as_mut().filter(|_| !self.won) {
            hunter.update(&mut self.world, &self.runner)?;
            dead |= hunter.has_caught(&self.world, self.runner.id)?;
        }
        while let Some(event) = self.world.take_event() {
            match event {
                Event::Enter { body, .. } | Event::Squish { body, .. } if body != self.runner.id => {}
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
            self.runner.respawn(&mut self.world, self.start)?;
            if let Some(hunter) = &mut self.hunter {
                hunter.go_home(&mut self.world)?;
            }
            self.deaths += 1;
        }
        self.camera.follow([at.x, at.y]);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        canvas.camera = self.camera.corner();
        backdrop::evening(canvas);
        picture::draw(canvas, &self.world, Material::Earth, self.extent, self.tick)?;
        for &(at, words) in self.signs {
            font::write(canvas, at, 1, WHITE, words);
        }
        if let Some(hunter) = &self.hunter {
            hunter.draw(&self.world, canvas)?;
        }
        self.runner.draw(&self.world, canvas, &art::HERO)?;
        // What is carried meets nothing and is found by nothing, so the picture of the world lacks it.
        if let Some(load) = self.world.carried(self.runner.id)? {
            art::wooden_box(canvas, flat(self.world.bounds(load)?));
        }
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
