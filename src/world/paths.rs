//! Finding and following paths.

use super::World;
use super::check::{BOXES, MOVABLES};
use crate::error::{Result, fail};
use crate::geom::{Box3, Vec3, each, limits};
use crate::nav::{self, Follower, PathOptions, PathResult, Progress, Request};
use crate::store::{GoalZone, Id, Kind};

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
        let request = self.path_request(grid, body, goal, options)?;
        Ok(self.paths.find(&mut self.motion, &request, points)?.cost)
    }

    /// As [`find_path`](Self::find_path), but it also says why the body cannot get to the goal, if it cannot. That
    /// may take a second search, with a body of one pixel.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::TopDown);
    /// let grid = world.add_grid(Vec3::ZERO, Vec3::new(16, 16, 16), Vec3::new(10, 5, 1))?;
    /// let hero = world.add_actor(Box3::rect(0, 32, 16, 16))?;
    /// world.add_solid(Box3::rect(96, 32, 16, 16))?;
    ///
    /// let (options, mut points) = (PathOptions::default().nearest(), Vec::new());
    /// let result = world.search_path(grid, hero, Vec3::xy(96, 32), options, &mut points)?;
    /// assert_eq!((points.last(), result.shortfall), (Some(&Vec3::xy(80, 32)), Some(Shortfall::Taken)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn search_path(
        &mut self,
        grid: Id,
        body: Id,
        goal: Vec3,
        options: PathOptions,
        points: &mut Vec<Vec3>,
    ) -> Result<PathResult> {
        let request = self.path_request(grid, body, goal, options)?;
        let outcome = self.paths.find(&mut self.motion, &request, points)?;
        let shortfall = (!outcome.arrives).then(|| self.paths.explain(&mut self.motion, &request));
        Ok(PathResult { cost: outcome.cost, shortfall })
    }

    /// Checks all that a search is given.
    pub(super) fn path_request(
        &self,
        grid: Id,
        body: Id,
        goal: Vec3,
        options: PathOptions,
    ) -> Result<Request> {
        let (cell, slot) = self.path_cell_and_walker(grid, body)?;
        if cell.x.max(cell.y) > limits::PATH_CELL {
            fail!(Limit, "grid: paths need cells of at most {} px a side, not {cell}", limits::PATH_CELL);
        }
        let PathOptions { budget, height_tolerance, within, .. } = options;
        if !(1..=limits::PATH_NODES).contains(&budget) {
            fail!(Limit, "budget: {budget} is not from 1 to {}", limits::PATH_NODES);
        }
        for (name, pixels) in [("height_tolerance", height_tolerance), ("within", within)] {
            if pixels > limits::MOVE as u32 {
                fail!(Limit, "{name}: {pixels} is more than {}", limits::MOVE);
            }
        }
        if options.straight && !options.diagonals {
            fail!(InvalidArgument, "straight: a path at any angle cannot also be four-way");
        }
        let own = self.store().hot(slot).aabb;
        let mut zone = match options.target {
            None => GoalZone::at(self.body_box("goal", Box3::new(goal, own.to_box().size))?.lo, 0),
            Some(target) if target == body => fail!(InvalidArgument, "target: it is the body that walks"),
            Some(target) => {
                // The boxes touch or overlap as seen from above, and share some height.
                let other = nav::meeting_box(self.store(), self.slot_of("target", target, BOXES)?);
                let least = each(|a| other.lo[a] - own.size(a) + i32::from(a == 2));
                GoalZone { least, most: each(|a| other.hi[a] - i32::from(a == 2)), within: 0 }
            }
        };
        zone.least[2] -= height_tolerance as i32;
        zone.most[2] += height_tolerance as i32;
        zone.within = within as i32;
        Ok(Request { grid, slot, zone, options })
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
        check_distance("distance", distance)?;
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

pub(super) fn check_distance(name: &str, distance: f32) -> Result<()> {
    if !(distance.is_finite() && distance >= 0.0) {
        fail!(InvalidArgument, "{name}: {distance} is not a finite number from 0 up");
    }
    if distance > limits::MOVE as f32 {
        fail!(Limit, "{name}: {distance} is longer than the limit of {} px", limits::MOVE);
    }
    Ok(())
}
