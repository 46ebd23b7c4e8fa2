//! A hero seen from above, who walks by keys, or along a path to the place that was clicked.

use super::{CELL, UNSEEN};
use crate::art::{self, GOLD, INK, Pose, WHITE, on_screen};
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::jump::Jump;
use crate::scene::{Input, Progress, Result};
use terrace::{Axis, Box3, Filter, Follower, Id, Kind, Kinds, PathOptions, Rect, Vec3, View, World, setting};

const SIZE: Vec3 = Vec3::new(8, 6, 11);

/// Where the hero's corner is within a cell, when it stands in the middle.
const CENTRED: Vec3 = Vec3::xy((CELL - SIZE.x) / 2, (CELL - SIZE.y) / 2);

const SEEN: Filter = Filter::new(Kinds::ALL, !UNSEEN);

// In pixels a tick.
const WALK_SPEED: f32 = 1.4;
/// Enough for one level, but not two.
const JUMP_SPEED: f32 = 2.8;

pub struct Walker {
    pub id: Id,
    /// Paths run through the corners of a grid's cells. This empty grid is offset to make those the middles.
    lattice: Id,
    path: Vec<Vec3>,
    follower: Follower,
    jump: Jump,
    facing_left: bool,
    /// Pixels walked since it last stood still.
    walked: i32,
}

impl Walker {
    /// A walker in the middle of the cell that holds `point`.
    pub fn new(world: &mut World, point: Vec3) -> Result<Self> {
        let id = world.add_actor(Box3::new(centred(point), SIZE))?;
        world.set(id, setting::CLIMB, 2)?;
        world.set(id, setting::SNAP, 2)?;
        world.set(id, setting::PUSH_STRENGTH, 1)?;
        if world.view() == View::TopDown {
            world.set(id, setting::MAX_DROP, 2 * CELL as u32)?;
        }
        for nudge in [setting::NUDGE_POS_X, setting::NUDGE_NEG_X, setting::NUDGE_POS_Y, setting::NUDGE_NEG_Y]
        {
            world.set(id, nudge, 3)?;
        }
        let lattice = world.add_grid(
            CENTRED,
            Vec3::new(CELL, CELL, CELL),
            Vec3::new(WIDTH / CELL, HEIGHT / CELL, 4),
        )?;
        let (follower, jump) = Default::default();
        Ok(Self { id, lattice, path: Vec::new(), follower, jump, facing_left: false, walked: 0 })
    }

    pub fn update(&mut self, world: &mut World, input: Input) -> Result<()> {
        let before = world.position(self.id)?;
        if input.x != 0 || input.y != 0 || input.jump {
            self.path.clear();
        } else if let Some(point) = input.click {
            self.head_for(world, point)?;
        }
        if self.path.is_empty() {
            self.obey_keys(world, input)?;
        } else if world.follow_path(self.id, &self.path, &mut self.follower, WALK_SPEED)?
            != terrace::Progress::Moving
        {
            self.path.clear();
        }
        let moved = world.position(self.id)? - before;
        self.walked = if moved == Vec3::ZERO { 0 } else { self.walked + moved.x.abs().max(moved.y.abs()) };
        if moved.x != 0 {
            self.facing_left = moved.x < 0;
        }
        // Nothing here listens for changes of level.
        world.take_events().for_each(drop);
        Ok(())
    }

    /// One point of the screen can be several places. This takes the nearest that can be reached and is not
    /// where the hero is, so a second click on a bridge leads under it.
    fn head_for(&mut self, world: &mut World, [x, y]: [i32; 2]) -> Result<()> {
        let mut places = Vec::new();
        world.pick(x, y, SEEN, &mut places)?;
        (self.follower, self.jump) = Default::default();
        self.path.clear();
        for place in places.iter().filter(|place| place.standable) {
            // The middle of a ramp or of stairs is not as high as the pixel that was clicked.
            let tolerance = if world.kind(place.body)? == Kind::Stairs { CELL } else { CELL - 1 };
            let options = PathOptions::default().with_height_tolerance(tolerance as u32);
            let cost =
                world.find_path(self.lattice, self.id, centred(place.point), options, &mut self.path)?;
            if cost.is_some_and(|pixels| pixels > 0.0) {
                break;
            }
        }
        Ok(())
    }

    fn obey_keys(&mut self, world: &mut World, input: Input) -> Result<()> {
        if world.view() == View::TopDown {
            self.jump.update(input.jump, self.is_grounded(world)?, JUMP_SPEED);
        }
        let speed = if input.x != 0 && input.y != 0 { WALK_SPEED * 0.75 } else { WALK_SPEED };
        let result =
            world.move_by(self.id, input.x as f32 * speed, input.y as f32 * speed, self.jump.speed)?;
        if result.hit(Axis::Z).is_some() {
            self.jump.speed = 0.0;
        }
        Ok(())
    }

    fn is_grounded(&self, world: &World) -> Result<bool> {
        Ok(world.view() == View::Layered
            || (self.jump.speed <= 0.0 && world.support(self.id, u32::MAX)?.is_some()))
    }

    pub fn progress(&self, world: &World) -> Result<Progress> {
        Ok(Progress {
            position: world.position(self.id)?,
            settled: self.path.is_empty() && self.is_grounded(world)?,
        })
    }

    /// Where the hero's picture goes. Its feet are near the front of its box.
    pub fn picture(&self, world: &World) -> Result<Rect> {
        let [x, y] = projected(world, world.position(self.id)?)?;
        Ok(Rect::new(x, y + SIZE.y - 2 - SIZE.z, SIZE.x, SIZE.z))
    }

    /// Whether anything is drawn over the hero.
    pub fn is_hidden(&self, world: &World) -> Result<bool> {
        let mut occluders = Vec::new();
        world.occluders(self.id, Some(self.picture(world)?), SEEN, &mut occluders)?;
        Ok(!occluders.is_empty())
    }

    fn pose(&self, world: &World) -> Result<Pose> {
        Ok(match self.walked {
            _ if !self.is_grounded(world)? => Pose::InTheAir,
            0 => Pose::Standing,
            distance => Pose::Walking(distance),
        })
    }

    pub fn draw(&self, world: &World, canvas: &mut Canvas) -> Result<()> {
        let Rect { x, y, .. } = self.picture(world)?;
        art::hero(canvas, [x, y], self.pose(world)?, self.facing_left);
        Ok(())
    }

    /// Draws one piece of the hero's shadow, with the corners of the whole rounded off.
    pub fn draw_shadow(&self, world: &World, canvas: &mut Canvas, piece: &terrace::Shadow) -> Result<()> {
        let corner = piece.bounds.min - world.position(self.id)?;
        canvas.paint(on_screen(piece.screen), |x, y, under| {
            let (x, y) = (x - piece.screen.x + corner.x, y - piece.screen.y + corner.y);
            if x % (SIZE.x - 1) == 0 && y % (SIZE.y - 1) == 0 { under } else { super::scenery::shade(under) }
        });
        Ok(())
    }

    /// Draws, over the whole scene, the rest of the path and any part of the hero that is hidden.
    pub fn draw_overlay(&self, world: &World, canvas: &mut Canvas) -> Result<()> {
        if self.is_hidden(world)? {
            let Rect { x, y, .. } = self.picture(world)?;
            art::silhouette(canvas, [x, y], self.pose(world)?, self.facing_left);
        }
        for (index, &point) in self.path.iter().enumerate().skip(self.follower.next as usize) {
            let [x, y] = projected(world, point + Vec3::xy(SIZE.x / 2, SIZE.y / 2))?;
            if index + 1 == self.path.len() {
                art::bevel(canvas, [x - 2, y - 2, 5, 5], GOLD);
            } else {
                canvas.tint([x - 1, y, 3, 2], INK, 45);
                canvas.fill([x - 1, y - 1, 2, 2], WHITE);
            }
        }
        Ok(())
    }
}

fn centred(point: Vec3) -> Vec3 {
    Vec3::new(point.x.div_euclid(CELL) * CELL, point.y.div_euclid(CELL) * CELL, point.z) + CENTRED
}

/// The pixel of the screen at which the ground at `point` is drawn.
pub fn projected(world: &World, point: Vec3) -> Result<[i32; 2]> {
    let rect = world.screen_rect(Box3::new(point, Vec3::new(1, 1, 1)))?;
    Ok([rect.x, rect.y + rect.height - 1])
}
