//! From a click to the goal of a path.

use super::World;
use crate::error::Result;
use crate::geom::{Axis, Vec3, View, limits};
use crate::probe::{Filter, Kinds};
use crate::store::{Id, Kind};

/// How [`World::path_goal`] reads a click.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoalOptions {
    /// The body's least corner goes to the cell's. Otherwise the body goes to the middle of the cell, and in a
    /// side world stands on its bottom.
    pub corner: bool,
    /// Only a floor on this level counts. Otherwise the nearest floor does. A side world ignores it.
    pub level: Option<i32>,
}

impl GoalOptions {
    /// The same options with [`corner`](Self::corner).
    #[must_use]
    pub const fn at_corner(self) -> Self {
        Self { corner: true, ..self }
    }

    /// The same options with a [level](Self::level).
    #[must_use]
    pub const fn on_level(self, level: i32) -> Self {
        Self { level: Some(level), ..self }
    }
}

/// What to give [`World::find_path`] for a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathGoal {
    /// The goal, for the body's least corner.
    pub point: Vec3,
    /// For [`PathOptions::height_tolerance`](crate::PathOptions::height_tolerance). On a ramp or stairs, the body
    /// will not stand as high as the pixel that was clicked.
    pub height_tolerance: u32,
}

impl World {
    /// The goal that takes an actor or pushable to the cell of `grid` where a floor is drawn at a pixel of the
    /// screen. It is `None` if nothing there would support the body, or the place is off the grid. In a side
    /// world it is the cell under the pixel, whatever that holds.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::TopDown);
    /// let grid = world.add_grid(Vec3::ZERO, Vec3::new(16, 16, 16), Vec3::new(4, 4, 1))?;
    /// let walker = world.add_actor(Box3::rect(0, 0, 8, 8))?;
    /// let mut points = Vec::new();
    /// if let Some(goal) = world.path_goal(grid, walker, 35, 20, GoalOptions::default())? {
    ///     let options = PathOptions::default().with_height_tolerance(goal.height_tolerance);
    ///     world.find_path(grid, walker, goal.point, options, &mut points)?;
    /// }
    /// assert_eq!(points.last(), Some(&Vec3::xy(36, 20)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn path_goal(
        &self,
        grid: Id,
        body: Id,
        x: i32,
        y: i32,
        options: GoalOptions,
    ) -> Result<Option<PathGoal>> {
        let (cell, slot) = self.path_cell_and_walker(grid, body)?;
        let (cells, walker) = (self.bounds(grid)?, self.store().hot(slot));
        let Some(mut goal) = self.clicked_floor(body, walker.mask, x, y, options.level)? else {
            return Ok(None);
        };
        for axis in [Axis::X, Axis::Y] {
            if !(cells.min[axis]..cells.max()[axis]).contains(&goal.point[axis]) {
                return Ok(None);
            }
            goal.point[axis] -= (goal.point[axis] - cells.min[axis]) % cell[axis];
            if !options.corner {
                let spare = cell[axis] - walker.aabb.size(axis as usize);
                goal.point[axis] += if axis == self.view().down().axis() { spare } else { spare.max(0) / 2 };
            }
        }
        Ok(Some(goal))
    }

    /// The very pixel that a body would stand in at a point of the screen.
    fn clicked_floor(
        &self,
        body: Id,
        mask: u32,
        x: i32,
        y: i32,
        level: Option<i32>,
    ) -> Result<Option<PathGoal>> {
        if self.view() == View::Side {
            return Ok(Some(PathGoal { point: Vec3::xy(x, y), height_tolerance: 0 }));
        }
        let floors = Filter::new(Kinds::BLOCKERS | Kinds::ONE_WAYS | Kinds::STAIRS, mask).except(body);
        let mut places = Vec::new();
        self.pick(x, y, floors, &mut places)?;
        let Some(place) =
            places.iter().find(|place| place.standable && level.is_none_or(|level| level == place.level))
        else {
            return Ok(None);
        };
        let height_tolerance = if self.view() == View::TopDown {
            // With a whole level, a click on a bridge could end on the ground under it.
            self.level_height() - 1
        } else if self.kind(place.body)? == Kind::Stairs {
            // From their lower level to their upper one: their box also holds all of the upper level but a pixel.
            self.bounds(place.body)?.size.z + 1 - self.level_height()
        } else {
            0
        };
        Ok(Some(PathGoal { point: place.point, height_tolerance: height_tolerance.min(limits::MOVE) as u32 }))
    }
}
