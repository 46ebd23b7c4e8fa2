//! A hero seen from above, who walks by keys, or along a path to the place that was clicked.

use super::{CELL, SCREEN, UNSEEN};
use crate::art::{self, GOLD, Pose, on_screen};
use crate::canvas::Canvas;
use crate::scene::{Input, Progress, Result, TICK};
use terrace::{
    Axis, Box3, ErrorKind, Filter, Follower, Id, Kind, Kinds, PathOptions, Rect, Vec3, View, World, setting,
};

pub const SIZE: Vec3 = Vec3::new(8, 6, 11);

pub const SEEN: Filter = Filter::new(Kinds::ALL, !UNSEEN);

/// In pixels a second.
pub const WALK_SPEED: f32 = 84.0;

pub struct Walker {
    pub id: Id,
    /// Paths run through the corners of a grid's cells. This empty grid is offset to make those the middles.
    pub lattice: Id,
    /// A click that waits for the hero to land.
    click: Option<[i32; 2]>,
    path: Vec<Vec3>,
    follower: Follower,
    facing_left: bool,
    /// Pixels walked since it last stood still.
    walked: i32,
}

impl Walker {
    /// A walker of a built-in scene, in the middle of the cell that holds `point`.
    pub fn new(world: &mut World, point: Vec3) -> Result<Self> {
        let walker = Self::on_cells(world, point, SCREEN, Vec3::new(CELL, CELL, CELL))?;
        world.teleport(walker.id, walker.centred(world, point)?)?;
        Ok(walker)
    }

    /// A walker with its corner at `start`, whose paths run over the cells of this size that fill `extent`.
    pub fn on_cells(world: &mut World, start: Vec3, extent: Box3, cell: Vec3) -> Result<Self> {
        let id = world.add_actor(Box3::new(start, SIZE))?;
        world.set(id, setting::RUN_SPEED, WALK_SPEED)?;
        // Enough for one level, but not two.
        world.set(id, setting::JUMP_HEIGHT, CELL as f32 + 4.0)?;
        world.set(id, setting::JUMP_TIME, 0.25)?;
        world.set(id, setting::PUSH_STRENGTH, 1)?;
        // The controller brings its own climb and snap, but a path needs the body's.
        world.set(id, setting::CLIMB, 2)?;
        world.set(id, setting::SNAP, 2)?;
        if world.view() == View::TopDown {
            world.set(id, setting::MAX_DROP, 2 * CELL as u32)?;
        }
        let cell = Vec3::new(cell.x.clamp(SIZE.x, 4 * CELL), cell.y.clamp(SIZE.x, 4 * CELL), CELL);
        let to_middle = Vec3::xy((cell.x - SIZE.x) / 2, (cell.y - SIZE.y) / 2);
        let count = [Axis::X, Axis::Y, Axis::Z].map(|axis| (extent.size[axis] + cell[axis] - 1) / cell[axis]);
        let lattice = world.add_grid(extent.min + to_middle, cell, count.into())?;
        let (path, follower) = Default::default();
        Ok(Self { id, lattice, click: None, path, follower, facing_left: false, walked: 0 })
    }

    /// Where the hero's corner is when it stands in the middle of the cell that holds `point`.
    fn centred(&self, world: &World, mut point: Vec3) -> Result<Vec3> {
        let (first, cell) = (world.position(self.lattice)?, world.cell_size(self.lattice)?);
        for axis in [Axis::X, Axis::Y] {
            let to_middle = (cell[axis] - SIZE[axis]) / 2;
            point[axis] += to_middle - (point[axis] - first[axis] + to_middle).rem_euclid(cell[axis]);
        }
        Ok(point)
    }

    pub fn update(&mut self, world: &mut World, input: Input) -> Result<()> {
        let before = world.position(self.id)?;
        self.click = input.click.or(self.click);
        if input.x != 0 || input.y != 0 || input.jump {
            self.click = None;
            self.path.clear();
        } else if self.is_grounded(world)?
            && let Some(point) = self.click.take()
        {
            self.head_for(world, point)?;
        }
        if self.path.is_empty() {
            if let Some(wall) = world.drive(self.id, input.stick(), TICK)?.wall {
                // This does nothing unless the wall is a ledge.
                world.hop(self.id, wall)?;
            }
        } else {
            // Or the controller would go on at its old speed when the path ends.
            world.set(self.id, setting::VELOCITY_X, 0.0)?;
            world.set(self.id, setting::VELOCITY_Y, 0.0)?;
            let progress = world.follow_path(self.id, &self.path, &mut self.follower, WALK_SPEED * TICK)?;
            if !matches!(progress, terrace::Progress::Moving | terrace::Progress::Hopped) {
                self.path.clear();
            }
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
        self.follower.restart();
        self.path.clear();
        for place in places.iter().filter(|place| place.standable) {
            // The middle of a ramp or of stairs is not as high as the pixel that was clicked.
            let tolerance = if world.kind(place.body)? == Kind::Stairs { CELL } else { CELL - 1 };
            let options = PathOptions::default().with_height_tolerance(tolerance as u32);
            let goal = self.centred(world, place.point)?;
            match world.find_path(self.lattice, self.id, goal, options, &mut self.path) {
                Ok(Some(pixels)) if pixels > 0.0 => break,
                // On a huge map, a search for a place that is cut off gives up.
                Err(error) if error.kind() != ErrorKind::OverBudget => return Err(error.into()),
                _ => self.path.clear(),
            }
        }
        Ok(())
    }

    fn is_grounded(&self, world: &World) -> Result<bool> {
        Ok(world.view() == View::Layered
            || (!world.drive_state(self.id)?.jumping && world.support(self.id, u32::MAX)?.is_some()))
    }

    pub fn progress(&self, world: &World) -> Result<Progress> {
        Ok(Progress {
            position: world.position(self.id)?,
            settled: self.path.is_empty() && self.click.is_none() && self.is_grounded(world)?,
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
        art::figure(canvas, &art::HERO, [x, y], self.pose(world)?, self.facing_left);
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
                art::dot(canvas, [x, y]);
            }
        }
        Ok(())
    }
}

/// The pixel of the screen at which the ground at `point` is drawn.
pub fn projected(world: &World, point: Vec3) -> Result<[i32; 2]> {
    let rect = world.screen_rect(Box3::new(point, Vec3::new(1, 1, 1)))?;
    Ok([rect.x, rect.y + rect.height - 1])
}
