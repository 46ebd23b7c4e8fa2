//! Paths, and following them.

use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::Result;
use crate::fields::Fields;
use godot::prelude::*;
use std::num::NonZero;
use terrace::{Follower, GoalOptions, PathOptions, Progress, Shortfall};

fn to_goal_options(flags: i64, level: i32) -> Result<GoalOptions> {
    check_flags(flags, TerraceSpace::GOAL_CORNER | TerraceSpace::GOAL_ON_LEVEL, "GOAL_*")?;
    let mut options = GoalOptions::default();
    options.corner = flags & TerraceSpace::GOAL_CORNER != 0;
    options.level = (flags & TerraceSpace::GOAL_ON_LEVEL != 0).then_some(level);
    Ok(options)
}

pub fn from_progress(progress: Progress) -> i64 {
    use Progress::*;
    code_of(progress, &[Moving, Arrived, Blocked, AtLink, Hopped])
}

fn from_shortfall(shortfall: Option<Shortfall>) -> i64 {
    code_of(shortfall, &[None, Some(Shortfall::Taken), Some(Shortfall::TooWide), Some(Shortfall::CutOff)])
}

pub fn to_search_options(entries: &VarDictionary) -> Result<PathOptions> {
    const FLAGS: [i64; 4] = [
        TerraceSpace::PATH_FOUR_WAY,
        TerraceSpace::PATH_NEAREST,
        TerraceSpace::PATH_STRAIGHT,
        TerraceSpace::PATH_JOINED,
    ];
    Fields::read("options", entries, |fields| {
        let (flags, mut options): (i64, _) = (fields.take("flags")?, PathOptions::default());
        check_flags(flags, FLAGS.iter().sum(), "PATH_*")?;
        let [four_way, nearest, straight, joined] = FLAGS.map(|flag| flags & flag != 0);
        (options.diagonals, options.nearest, options.straight, options.joined) =
            (!four_way, nearest, straight, joined);
        options.target = to_optional_id(fields.take("target")?);
        let mut count = |name| narrow::<u32>(name, fields.take(name)?);
        options.budget = NonZero::new(count("budget")?).map_or(options.budget, NonZero::get);
        options.height_tolerance = count("height_tolerance")?;
        options.within = count("within")?;
        options.costs = count("costs")?;
        Ok(options)
    })
}

calls! { |world|
    /// Positions for the body's least corner, from where it is to the goal, over the cells of a grid. It is empty if
    /// there is no path.
    fn path_find(grid: i64, body: i64, goal: Vector3i) -> Array<Vector3i> =
        list(|points| world.find_path(grid, body, goal, PathOptions::default(), points).map(drop))?;

    /// The same with options, giving `points` and `cost`. The path may end `height_tolerance` pixels above or below
    /// the goal. The budget is the most nodes to look at, or 0 for the default.
    fn path_find_with(
        grid: i64, body: i64, goal: Vector3i, diagonals: bool = true, height_tolerance: i64 = 0, budget: i64 = 0
    ) -> VarDictionary = {
        let mut options = PathOptions::default().with_height_tolerance(height_tolerance);
        options.diagonals = diagonals;
        options.budget = NonZero::new(budget).map_or(options.budget, NonZero::get);
        let mut points = Vec::new();
        let cost = world.find_path(grid, body, goal, options, &mut points)?;
        cost.map(|cost| vdict! { "points" => &points.answer(), "cost" => cost })
    };

    /// The same with all the options: `flags` (PATH_*), `budget`, `height_tolerance`, a `target` body to go up to,
    /// `within` so many pixels, and the table of `costs`. It gives `points`, `cost` and `shortfall` (SHORTFALL_*), which
    /// says why the body cannot get to the goal.
    fn path_search(grid: i64, body: i64, goal: Vector3i, options: VarDictionary) -> VarDictionary = {
        let mut points = Vec::new();
        let result = world.search_path(grid, body, goal, to_search_options(&options)?, &mut points)?;
        vdict! {
            "points" => &points.answer(),
            "cost" => result.cost.unwrap_or(0.0),
            "shortfall" => from_shortfall(result.shortfall),
        }
    };

    /// The `point` and `height_tolerance` for a path to the cell that is seen at a pixel of the screen, as for a
    /// click. It is the middle of the cell unless the flags have GOAL_CORNER. GOAL_ON_LEVEL heeds `level`.
    fn path_goal(grid: i64, body: i64, x: i64, y: i64, flags: i64 = 0, level: i64 = 0) -> VarDictionary =
        world.path_goal(grid, body, x, y, to_goal_options(flags, level)?)?;

    /// Takes a body up to a distance further along a path. The result has `progress` (PROGRESS_*), and the `next` and
    /// `spare` to pass next time. Both start at 0.
    fn path_follow(body: i64, points: Array<Vector3i>, next: i64, spare: f32, distance: f32) -> VarDictionary = {
        let mut follower = Follower { next, spare };
        let progress = world.follow_path(body, &to_vecs(&points), &mut follower, distance)?;
        vdict! { "progress" => from_progress(progress), "next" => follower.next, "spare" => follower.spare }
    };
}
