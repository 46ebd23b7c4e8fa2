//! Finding and following paths.

use super::World;
use super::check::MOVABLES;
use crate::error::{Result, fail};
use crate::geom::{Box3, Vec3, limits};
use crate::nav::{self, Follower, PathOptions, Progress};
use crate::store::{Id, Kind};

impl World {
    /// Replaces the contents of `points` with the cheapest path for an actor or pushable over the cells of
    /// `grid`, and returns its cost: the pixels along the ground plus those climbed. If there is no path,
    /// `points` is empty and the cost is `None`.
    ///
    /// The points are positions for the body's min corner: where it is, one for each cell on the way, and `goal`.
    /// Every blocker counts, not only the grid. Nothing changes but a cache, which never affects a result.
    ///
    /// It fails with [`ErrorKind::OverBudget`](crate::ErrorKind::OverBudget) if the search would look at more
    /// nodes than the options allow.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::TopDown);
    /// let grid = world.add_grid(Vec3::ZERO, Vec3::new(16, 16, 16), Vec3::new(3, 2, 1))?;
    /// world.set_cell(grid, Vec3::xy(1, 0), Shape::FULL)?;
    /// let actor = world.add_actor(Box3::rect(0, 0, 16, 16))?;
    ///
    /// let mut points = Vec::new();
    /// let cost = world.find_path(grid, actor, Vec3::xy(32, 0), PathOptions::default(), &mut points)?;
    /// assert_eq!((cost, points.len()), (Some(64.0), 5));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn find_path(
        &mut self,
        grid: Id,
        body: Id,
        goal: Vec3,
        options: PathOptions,
        points: &mut Vec<Vec3>,
    ) -> Result<Option<f64>> {
        let (cell, slot) = self.path_cell_and_walker(grid, body)?;
        if cell.x.max(cell.y) > limits::PATH_CELL {
            fail!(Limit, "grid: paths need cells of at most {} px a side, not {cell}", limits::PATH_CELL);
        }
        let PathOptions { budget, height_tolerance, .. } = options;
        if !(1..=limits::PATH_NODES).contains(&budget) {
            fail!(Limit, "budget: {budget} is not from 1 to {}", limits::PATH_NODES);
        }
        if height_tolerance > limits::MOVE as u32 {
            fail!(Limit, "height_tolerance: {height_tolerance} is more than {}", limits::MOVE);
        }
        let goal = self.body_box("goal", Box3::new(goal, self.store().hot(slot).aabb.to_box().size))?.lo;
        points.clear();
        self.paths.find(&mut self.motion, (grid.slot(), slot), goal, options, points)
    }

    /// The size of the cells that a path runs over, and the slot of the body that walks it.
    pub(super) fn path_cell_and_walker(&self, grid: Id, body: Id) -> Result<(Vec3, u32)> {
        if self.kind(grid) == Ok(Kind::Map) {
            fail!(WrongKind, "grid: this is a map; give the first of its bodies, which is its main grid");
        }
        Ok((self.cell_size(grid)?, self.slot_of("body", body, MOVABLES)?))
    }

    /// Takes an actor or pushable up to `distance` pixels further along a path, by real moves that raise the
    /// usual events. Call it each frame with the speed times the frame's time, and the same `follower`.
    ///
    /// It never overshoots a point, and keeps fractions of a pixel for the next call. While the world does not
    /// change, a body that follows a path from [`find_path`](Self::find_path) arrives, at any speed.
    pub fn follow_path(
        &mut self,
        body: Id,
        points: &[Vec3],
        follower: &mut Follower,
        distance: f32,
    ) -> Result<Progress> {
        let slot = self.slot_of("body", body, MOVABLES)?;
        if !(distance.is_finite() && distance >= 0.0) {
            fail!(InvalidArgument, "distance: {distance} is not a finite number from 0 up");
        }
        if distance > limits::MOVE as f32 {
            fail!(Limit, "distance: {distance} is longer than the limit of {} px", limits::MOVE);
        }
        if !(0.0..=1.0).contains(&follower.spare) {
            fail!(InvalidArgument, "follower: its spare distance {} is not from 0 to 1", follower.spare);
        }
        if follower.next as usize > points.len() {
            fail!(
                InvalidArgument,
                "follower: it is at point {} of a path of {}",
                follower.next,
                points.len()
            );
        }
        Ok(nav::follow(&mut self.motion, slot, points, follower, distance))
    }
}
