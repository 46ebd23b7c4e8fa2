//! Paths, and following them.

use super::TerraceSpace;
use crate::convert::*;
use crate::failure::Result;
use godot::prelude::*;
use terrace::{Follower, GoalOptions, PathOptions, Progress, World};

/// The points and the cost, if there is a path.
fn search(
    world: &mut World,
    grid: i64,
    body: i64,
    goal: Vector3i,
    options: PathOptions,
) -> Result<Option<(Array<Vector3i>, f64)>> {
    let mut points = Vec::new();
    let cost = world.find_path(to_id(grid), to_id(body), to_vec(goal), options, &mut points)?;
    Ok(cost.map(|cost| (points.into_iter().map(from_vec).collect(), cost)))
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// Positions for the body's least corner, from where it is to the goal, over the cells of a grid. It is empty if
    /// there is no path.
    #[func]
    fn path_find(&mut self, grid: i64, body: i64, goal: Vector3i) -> Array<Vector3i> {
        self.run(body, |world| {
            Ok(search(world, grid, body, goal, PathOptions::default())?.unwrap_or_default().0)
        })
    }

    /// The same with options, giving `points` and `cost`. The path may end `height_tolerance` pixels above or below
    /// the goal. The budget is the most nodes to look at, or 0 for the default.
    #[func]
    fn path_find_with(
        &mut self,
        grid: i64,
        body: i64,
        goal: Vector3i,
        #[opt(default = true)] diagonals: bool,
        #[opt(default = 0)] height_tolerance: i64,
        #[opt(default = 0)] budget: i64,
    ) -> VarDictionary {
        self.run(body, |world| {
            let mut options =
                PathOptions::default().with_height_tolerance(narrow("height_tolerance", height_tolerance)?);
            options.diagonals = diagonals;
            if budget != 0 {
                options.budget = narrow("budget", budget)?;
            }
            let found = search(world, grid, body, goal, options)?;
            Ok(found.map(|(points, cost)| vdict! { "points" => &points, "cost" => cost }).unwrap_or_default())
        })
    }

    /// The `point` and `height_tolerance` for a path to the cell that is seen at a pixel of the screen, as for a
    /// click. It is the middle of the cell unless the flags have GOAL_CORNER. GOAL_ON_LEVEL heeds `level`.
    #[func]
    fn path_goal(
        &mut self,
        grid: i64,
        body: i64,
        x: i64,
        y: i64,
        #[opt(default = 0)] flags: i64,
        #[opt(default = 0)] level: i64,
    ) -> VarDictionary {
        self.run(body, |world| {
            check_flags(flags, Self::GOAL_CORNER | Self::GOAL_ON_LEVEL, "GOAL_*")?;
            let mut options = GoalOptions::default();
            options.corner = flags & Self::GOAL_CORNER != 0;
            options.level = (flags & Self::GOAL_ON_LEVEL != 0).then_some(narrow("level", level)?);
            let goal = world.path_goal(to_id(grid), to_id(body), narrow("x", x)?, narrow("y", y)?, options)?;
            let goal = goal.map(|goal| vdict! { "point" => from_vec(goal.point), "height_tolerance" => goal.height_tolerance });
            Ok(goal.unwrap_or_default())
        })
    }

    /// Takes a body up to a distance further along a path. The result has `progress` (PROGRESS_*), and the `next` and
    /// `spare` to pass next time. Both start at 0.
    #[func]
    fn path_follow(
        &mut self,
        body: i64,
        points: Array<Vector3i>,
        next: i64,
        spare: f32,
        distance: f32,
    ) -> VarDictionary {
        self.run(body, |world| {
            let mut follower = Follower { next: narrow("next", next)?, spare };
            let progress = world.follow_path(to_id(body), &to_vecs(&points), &mut follower, distance)?;
            let progress = code_of(progress, &[Progress::Moving, Progress::Arrived, Progress::Blocked]);
            Ok(vdict! { "progress" => progress, "next" => follower.next, "spare" => follower.spare })
        })
    }
}
