//! Sliding: the hero and a ball go on along slanted and round walls, and the hero skids on ice.

use super::scenery::{grass, road, shade};
use super::walker::{SIZE, Walker};
use super::{CELL, SCREEN, fence};
use crate::art::{self, ICE, RED, STONE, WHITE, bricks, darker, flat, lighter};
use crate::canvas::{Canvas, mix, noise};
use crate::scene::{Entry, Input, Progress, Result, Scene, TICK};
use crate::script::Until::{Ticks, X};
use crate::script::{ACT, Beat, DOWN, LEFT, RIGHT, WAIT};
use terrace::{BodyDef, Box3, Id, LineOptions, Surface, Vec3, View, World, setting};

/// Each corner of the garden is cut off by a wall of another slope: 1 in 1, 1 in 2, 2 in 1 and 1 in 4.
const WALLS: [[[f32; 2]; 3]; 4] = [
    [[0.0, 0.0], [96.0, 0.0], [0.0, 96.0]],
    [[384.0, 0.0], [384.0, 80.0], [224.0, 0.0]],
    [[384.0, 216.0], [336.0, 216.0], [384.0, 120.0]],
    [[0.0, 216.0], [0.0, 176.0], [160.0, 216.0]],
];
pub const WATER: Box3 = Box3::rect(96, 64, 96, 72);
pub const RINK: Box3 = Box3::rect(208, 128, 112, 64);
const RINK_TAG: u32 = 20;

const BALL: Vec3 = Vec3::new(4, 4, 4);
/// In pixels a second.
pub const BALL_SPEED: f32 = 180.0;

pub fn entry() -> Entry {
    Entry::new("pond", "arrows: walk into the walls  x: roll a ball", SCRIPT, Pond::new)
}

pub struct Pond {
    pub world: World,
    pub walker: Walker,
    walls: Vec<Box3>,
    water: Vec<Box3>,
    /// The way that the hero last walked, of length 1.
    heading: [f32; 2],
    /// With the way that it was rolled.
    pub ball: Option<(Id, [f32; 2])>,
    tick: i32,
}

impl Pond {
    pub fn new() -> Result<Self> {
        let mut world = World::new(View::Layered);
        let mut walls = Vec::new();
        for corners in WALLS {
            walls.extend(terrace::polygon_boxes(&corners)?);
        }
        let [x, y, width, height] = flat(WATER).map(|pixels| pixels as f32);
        let water = terrace::ellipse_boxes(x, y, width, height)?;
        let one_level = |part: Box3| Box3::new(part.min, Vec3 { z: CELL, ..part.size });
        for &part in walls.iter().chain(&water) {
            world.add_solid(one_level(part))?;
        }
        fence(&mut world, SCREEN)?;
        world.add_body(&BodyDef::sensor(one_level(RINK)).with(setting::TAG, RINK_TAG))?;
        world.set_surface(RINK_TAG, Surface::default().with_friction(0.06))?;
        let walker = Walker::new(&mut world, Vec3::xy(40, 80))?;
        Ok(Self { world, walker, walls, water, heading: [1.0, 0.0], ball: None, tick: 0 })
    }
}

impl Scene for Pond {
    fn update(&mut self, input: Input) -> Result<()> {
        self.tick += 1;
        self.walker.update(&mut self.world, input)?;
        if input.x != 0 || input.y != 0 {
            let length = ((input.x.abs() + input.y.abs()) as f32).sqrt();
            self.heading = [input.x as f32 / length, input.y as f32 / length];
        }
        if input.act {
            if let Some((old, _)) = self.ball {
                self.world.remove(old)?;
            }
            let feet = self.world.position(self.walker.id)? + Vec3::xy(SIZE.x - BALL.x, SIZE.y - BALL.y);
            self.ball = Some((self.world.add_actor(Box3::new(feet, BALL))?, self.heading));
        }
        // The controller slides the hero. Anything else slides by one call.
        if let Some((ball, heading)) = self.ball {
            let [dx, dy] = heading.map(|part| part * BALL_SPEED * TICK);
            self.world.move_line(ball, dx, dy, 0.0, LineOptions::SLIDE)?;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        canvas.paint(canvas.view(), |x, y, _| grass(x, y, 0));
        canvas.paint(
            flat(RINK),
            |x, y, _| if (x + y) % 23 < 2 && noise(x >> 3, y >> 3) < 50 { WHITE } else { ICE },
        );
        canvas.outline(flat(RINK), WHITE);
        for &part in &self.water {
            let [x, y, width, height] = flat(part);
            canvas.paint([x - 2, y - 2, width + 4, height + 4], |x, y, _| road(x, y));
        }
        for &part in &self.water {
            canvas.paint(flat(part), |x, y, _| {
                let is_ripple = y % 5 == 0 && noise((x + self.tick / 12) >> 2, y) < 14;
                mix(0x3f8fe0, WHITE, if is_ripple { 45 } else { 0 })
            });
        }
        for [x, y, width, height] in self.walls.iter().copied().map(flat) {
            canvas.fill([x - 1, y - 1, width + 2, height + 2], darker(darker(STONE)));
        }
        for &part in &self.walls {
            canvas.paint(flat(part), |x, y, _| bricks(x, y, [8, 8], lighter(STONE)));
        }
        if let Some((ball, _)) = self.ball {
            let [x, y, width, height] = flat(self.world.bounds(ball)?);
            canvas.paint([x + 1, y + height, width, 1], |_, _, under| shade(under));
            art::bevel(canvas, [x, y, width, height], RED);
        }
        self.walker.draw(&self.world, canvas)?;
        self.walker.draw_overlay(&self.world, canvas)
    }

    fn progress(&self) -> Result<Progress> {
        self.walker.progress(&self.world)
    }
}

#[rustfmt::skip]
pub const SCRIPT: &[Beat] = &[
    // With one key held, round the pond and along the far wall. The ball goes first.
    (WAIT, Ticks(15)), (ACT, Ticks(40)), (RIGHT, X(374)),
    // Down the steep wall, and back over the ice, where letting go does little.
    (DOWN, Ticks(65)), (LEFT, X(290)), (WAIT, Ticks(70)), (ACT, Ticks(20)), (LEFT, X(40)), (WAIT, Ticks(40)),
];
