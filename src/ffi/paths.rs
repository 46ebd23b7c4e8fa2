//! Finding and following paths.

use super::pointers::{borrow, optional};
use super::prelude::*;
use crate::{Follower, GoalOptions, PathGoal, PathOptions, PathResult, Progress, Shortfall};

/// A flag of the options of a path: no diagonal moves.
pub const TERRACE_PATH_FOUR_WAY: u32 = 1;
/// With no way to the goal, go as near to it as the body can.
pub const TERRACE_PATH_NEAREST: u32 = 2;
/// At any angle, and not bound to the lattice. It does not go with TERRACE_PATH_FOUR_WAY.
pub const TERRACE_PATH_STRAIGHT: u32 = 4;
/// Over every map and grid in the body's mask, with all of the body on them.
pub const TERRACE_PATH_JOINED: u32 = 8;

/// The body can get to the goal.
pub const TERRACE_SHORTFALL_NONE: u32 = 0;
/// A wall or another body is there.
pub const TERRACE_SHORTFALL_TAKEN: u32 = 1;
/// A thinner body would get there.
pub const TERRACE_SHORTFALL_TOO_WIDE: u32 = 2;
/// No way leads there, or there is no floor.
pub const TERRACE_SHORTFALL_CUT_OFF: u32 = 3;

/// A flag of terrace_path_goal: the body's least corner goes to the cell's, not the body to its middle.
pub const TERRACE_GOAL_CORNER: u32 = 1;
/// Only a floor on `level` counts, not the nearest one.
pub const TERRACE_GOAL_ON_LEVEL: u32 = 2;

/// The body is on its way along a path.
pub const TERRACE_PROGRESS_MOVING: u32 = 0;
/// It is at the last point.
pub const TERRACE_PROGRESS_ARRIVED: u32 = 1;
/// Something is in its way, or the path is empty.
pub const TERRACE_PROGRESS_BLOCKED: u32 = 2;
/// It is at the entrance of a link. Take it to the exit, which is the point that it is heading for, and go on.
pub const TERRACE_PROGRESS_AT_LINK: u32 = 3;
/// It has just hopped down a ledge, and may have further to go.
pub const TERRACE_PROGRESS_HOPPED: u32 = 4;

/// How to search for a path. All zeros gives the defaults.
#[repr(C)]
pub struct TerracePathOptions {
    /// TERRACE_PATH_*.
    pub flags: u32,
    /// The most nodes to search before TERRACE_OVER_BUDGET, or 0 for 2^21.
    pub budget: u32,
    /// The path may end this many pixels above or below the goal, as for a click on a ramp.
    pub height_tolerance: u32,
    /// Must be 0.
    pub reserved: [u32; 5],
}

/// All that a search or a field can be asked for. All zeros gives the defaults.
#[repr(C)]
pub struct TerraceSearchOptions {
    /// The options of any path.
    pub path: TerracePathOptions,
    /// A body to go up to in place of the goal, or 0. The path ends when the boxes touch, or are `within` apart.
    pub target: TerraceId,
    /// End as soon as the goal is at most this many pixels away along the ground.
    pub within: u32,
    /// Which table of costs counts.
    pub costs: u32,
    /// Must be 0.
    pub reserved: [u32; 4],
}

/// What came of a search. A path that has both points and a shortfall is partial.
#[repr(C)]
pub struct TerracePathResult {
    /// The cost of the path, or 0 if there is none.
    pub cost: f64,
    /// Why the body cannot get to the goal: TERRACE_SHORTFALL_*.
    pub shortfall: u32,
    pub reserved: [u32; 3],
}

impl ToC<TerracePathResult> for PathResult {
    fn to_c(self) -> TerracePathResult {
        let shortfall = match self.shortfall {
            None => TERRACE_SHORTFALL_NONE,
            Some(Shortfall::Taken) => TERRACE_SHORTFALL_TAKEN,
            Some(Shortfall::TooWide) => TERRACE_SHORTFALL_TOO_WIDE,
            Some(Shortfall::CutOff) => TERRACE_SHORTFALL_CUT_OFF,
        };
        TerracePathResult { cost: self.cost.unwrap_or(0.0), shortfall, reserved: [0; 3] }
    }
}

/// How far along a path a body is. All zeros is the start.
#[repr(C)]
pub struct TerraceFollower {
    /// The index of the point that it is going to.
    pub next: u32,
    /// Pixels of distance left over from the last call.
    pub spare: f32,
    pub flags: u32,
    pub reserved: u32,
}

/// What to give terrace_path_find_with for a click. All of it is 0 if there is no goal.
#[derive(Default)]
#[repr(C)]
pub struct TerracePathGoal {
    /// The goal, for the body's least corner.
    pub point: TerraceVec,
    /// For the options of the path.
    pub height_tolerance: u32,
    /// 1 if there is a goal.
    pub found: u32,
    pub reserved: [u32; 3],
}

impl ToC<TerracePathGoal> for PathGoal {
    fn to_c(self) -> TerracePathGoal {
        let Self { point, height_tolerance } = self;
        TerracePathGoal { point: point.to_c(), height_tolerance, found: 1, reserved: [0; 3] }
    }
}

fn options_from(options: &TerracePathOptions) -> Outcome<PathOptions> {
    let known = TERRACE_PATH_FOUR_WAY | TERRACE_PATH_NEAREST | TERRACE_PATH_STRAIGHT | TERRACE_PATH_JOINED;
    if options.flags & !known != 0 || options.reserved != [0; 5] {
        refuse!(TERRACE_INVALID_ARGUMENT, "options: it has unknown flags, or reserved fields that are not 0");
    }
    Ok(PathOptions {
        diagonals: options.flags & TERRACE_PATH_FOUR_WAY == 0,
        budget: if options.budget == 0 { PathOptions::default().budget } else { options.budget },
        height_tolerance: options.height_tolerance,
        nearest: options.flags & TERRACE_PATH_NEAREST != 0,
        straight: options.flags & TERRACE_PATH_STRAIGHT != 0,
        joined: options.flags & TERRACE_PATH_JOINED != 0,
        ..PathOptions::default()
    })
}

pub(super) fn search_options_from(options: Option<&TerraceSearchOptions>) -> Outcome<PathOptions> {
    let Some(&TerraceSearchOptions { ref path, target, within, costs, reserved }) = options else {
        return Ok(PathOptions::default());
    };
    if reserved != [0; 4] {
        refuse!(TERRACE_INVALID_ARGUMENT, "options: it has reserved fields that are not 0");
    }
    Ok(PathOptions { target: optional_id(target), within, costs, ..options_from(path)? })
}

impl ToC<TerraceFollower> for Follower {
    fn to_c(self) -> TerraceFollower {
        TerraceFollower { next: self.next, spare: self.spare, flags: 0, reserved: 0 }
    }
}

impl ToC<u32> for Progress {
    fn to_c(self) -> u32 {
        match self {
            Self::Moving => TERRACE_PROGRESS_MOVING,
            Self::Arrived => TERRACE_PROGRESS_ARRIVED,
            Self::Blocked => TERRACE_PROGRESS_BLOCKED,
            Self::AtLink => TERRACE_PROGRESS_AT_LINK,
            Self::Hopped => TERRACE_PROGRESS_HOPPED,
        }
    }
}

/// Lists positions for the body's least corner, from where it is to `goal`, over the cells of `grid`. The path is
/// the cheapest, and moves 8 ways without cutting corners. Count 0 means that there is no path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_path_find(
    w: *mut TerraceWorld,
    grid: TerraceId,
    body: TerraceId,
    goal: *const TerraceVec,
    points: *mut TerraceVec,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        terrace_path_find_with(
            w,
            grid,
            body,
            goal,
            std::ptr::null(),
            std::ptr::null_mut(),
            points,
            capacity,
            count,
        )
    }
}

/// The same with `options`, which may be null. `cost` may be null too. It gets the pixels along the ground plus the
/// height climbed, or 0 if there is no path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_path_find_with(
    w: *mut TerraceWorld,
    grid: TerraceId,
    body: TerraceId,
    goal: *const TerraceVec,
    options: *const TerracePathOptions,
    cost: *mut f64,
    points: *mut TerraceVec,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let options = optional("options", options)?.map(options_from).transpose()?.unwrap_or_default();
            let (cost, list) = (optional_output("cost", cost)?, list("points", points, capacity, count)?);
            let points = &mut w.scratch.get_mut().points;
            let found = w.world.find_path(
                Id::from_bits(grid),
                Id::from_bits(body),
                read("goal", goal)?,
                options,
                points,
            )?;
            list.put(points.iter().copied())?;
            cost.put(found.unwrap_or(0.0))
        })
    }
}

/// The same with all the options, and the reason why the body cannot get to the goal if it cannot. `options` may be
/// null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_path_search(
    w: *mut TerraceWorld,
    grid: TerraceId,
    body: TerraceId,
    goal: *const TerraceVec,
    options: *const TerraceSearchOptions,
    out: *mut TerracePathResult,
    points: *mut TerraceVec,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (goal, options) = (read("goal", goal)?, search_options_from(optional("options", options)?)?);
            let (out, list) = (output("out", out)?, list("points", points, capacity, count)?);
            let points = &mut w.scratch.get_mut().points;
            let result =
                w.world.search_path(Id::from_bits(grid), Id::from_bits(body), goal, options, points)?;
            list.put(points.iter().copied())?;
            out.put(result)
        })
    }
}

/// The goal that takes a body to the cell of `grid` where a floor is drawn at a pixel of the screen, as for a click.
/// There is none if nothing there would support the body, or the place is off the grid. In a side world it is the
/// bottom of the cell under the pixel. `flags` is TERRACE_GOAL_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_path_goal(
    w: *const TerraceWorld,
    grid: TerraceId,
    body: TerraceId,
    x: i32,
    y: i32,
    flags: u32,
    level: i32,
    out: *mut TerracePathGoal,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            if flags & !(TERRACE_GOAL_CORNER | TERRACE_GOAL_ON_LEVEL) != 0 {
                refuse!(TERRACE_INVALID_ARGUMENT, "flags: {flags} has bits that are not TERRACE_GOAL_*");
            }
            let level = (flags & TERRACE_GOAL_ON_LEVEL != 0).then_some(level);
            let options = GoalOptions { corner: flags & TERRACE_GOAL_CORNER != 0, level };
            let goal = w.world.path_goal(Id::from_bits(grid), Id::from_bits(body), x, y, options)?;
            output("out", out)?.put(goal.map_or_else(TerracePathGoal::default, ToC::to_c))
        })
    }
}

/// Takes a body up to `distance` pixels further along a path of `count` points, with real moves, and updates
/// `follower`. `out` gets one of TERRACE_PROGRESS_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_path_follow(
    w: *mut TerraceWorld,
    body: TerraceId,
    points: *const TerraceVec,
    count: size_t,
    follower: *mut TerraceFollower,
    distance: f32,
    out: *mut u32,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let &TerraceFollower { next, spare, .. } = borrow("follower", follower)?;
            let (mut state, out) = (Follower { next, spare }, output("out", out)?);
            out.put(w.world.follow_path(
                Id::from_bits(body),
                slice("points", points, count)?,
                &mut state,
                distance,
            )?)?;
            output("follower", follower)?.put(state)
        })
    }
}
