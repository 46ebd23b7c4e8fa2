//! Straight paths against plain ones, goals in pockets, and the memory of the cache.

use crate::horde::Town;
use crate::memory::bytes_kept;
use crate::table::{Measure, Result, Row, time_each};
use terrace::{Box3, Follower, Id, PathOptions, Progress, Shape, Vec3, View, World};

const CELL: i32 = 16;
const TRIPS: usize = 100;

pub fn rows() -> Vec<Row> {
    let straight = |name: &'static str, what: &str, reach: i32| {
        let ours = Measure::new(format!("a straight path {what}"), "us", move || {
            let mut trips = Trips::new(reach)?;
            Ok(move || trips.search(PathOptions::default().straight()))
        });
        let allowed = Measure::new(format!("five plain searches and three walks, {what}"), "us", move || {
            let mut trips = Trips::new(reach)?;
            Ok(move || Ok(5.0 * trips.search(PathOptions::default())? + 3.0 * trips.walk()?))
        });
        Row::new(name, ours).times(allowed)
    };
    let pocket = |side: i32, searches: usize| {
        let what = if searches == 1 { "the first time" } else { "again" };
        Measure::new(format!("a goal in a pocket on {side} x {side} cells, {what}"), "us", move || {
            Ok(move || into_pocket(side, searches))
        })
    };
    vec![
        straight("straight-near", "within a screen", 20 * CELL),
        straight("straight-far", "across a town", i32::MAX),
        Row::new("pocket-first", pocket(2048, 1)).times(pocket(64, 1)),
        Row::new("pocket-again", pocket(2048, 1000)).times(pocket(64, 1000)),
        Row::new("path-memory", Measure::new("the cache after 12 floods of a town", "MB", || Ok(memory))),
    ]
}

/// Starts and goals in the horde's town, with a straight path for each.
struct Trips {
    town: Town,
    body: Id,
    paths: Vec<Vec<Vec3>>,
}

impl Trips {
    fn new(reach: i32) -> Result<Self> {
        let (mut town, mut paths) = (Town::new()?, Vec::new());
        let body = town.world.add_actor(Box3::rect(0, 0, 12, 12))?;
        while paths.len() < TRIPS {
            let (start, goal) = (town.free_place()?, town.free_place()?);
            if (start.x - goal.x).abs().max((start.y - goal.y).abs()) > reach {
                continue;
            }
            town.world.teleport(body, start)?;
            let (options, mut points) = (PathOptions::default(), Vec::new());
            let Some(plain) = town.world.find_path(town.grid, body, goal, options, &mut points)? else {
                continue;
            };
            let straight = town.world.find_path(town.grid, body, goal, options.straight(), &mut points)?;
            if straight.is_none_or(|straight| straight > plain + 1e-3) {
                return Err(format!("from {start} to {goal}, {straight:?} is longer than {plain}").into());
            }
            paths.push(points);
        }
        Ok(Self { town, body, paths })
    }

    fn search(&mut self, options: PathOptions) -> Result<f64> {
        let (Town { world, grid, .. }, mut points) = (&mut self.town, Vec::new());
        let nanoseconds = time_each(TRIPS, || {
            self.paths.iter().try_for_each(|path| {
                world.teleport(self.body, path[0])?;
                Ok(world.find_path(*grid, self.body, path[path.len() - 1], options, &mut points).map(drop)?)
            })
        });
        Ok(nanoseconds? / 1e3)
    }

    /// Each in one call, which is the quickest way.
    fn walk(&mut self) -> Result<f64> {
        let world = &mut self.town.world;
        let nanoseconds = time_each(TRIPS, || {
            self.paths.iter().try_for_each(|path| {
                world.teleport(self.body, path[0])?;
                match world.follow_path(self.body, path, &mut Follower::default(), 1e6)? {
                    Progress::Arrived => Ok(()),
                    other => Err(format!("{path:?} ended as {other:?}").into()),
                }
            })
        });
        Ok(nanoseconds? / 1e3)
    }
}

/// An empty map with a walled-in room of 16 x 16 cells in its middle.
fn with_pocket(side: i32) -> Result<(World, Id)> {
    let mut world = World::new(View::Layered);
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(CELL, CELL, CELL), Vec3::new(side, side, 1))?;
    world.fill_cells(grid, Box3::rect(side / 2 - 1, side / 2 - 1, 18, 18), Shape::FULL)?;
    world.fill_cells(grid, Box3::rect(side / 2, side / 2, 16, 16), Shape::EMPTY)?;
    Ok((world, grid))
}

/// Microseconds for a search of the room from just outside it. Of many, the first is not timed.
fn into_pocket(side: i32, searches: usize) -> Result<f64> {
    let ((mut world, grid), middle) = (with_pocket(side)?, side / 2 * CELL);
    let body = world.add_actor(Box3::rect(middle - 3 * CELL, middle, CELL, CELL))?;
    let mut search = || {
        let cost =
            world.find_path(grid, body, Vec3::xy(middle, middle), PathOptions::default(), &mut Vec::new());
        cost?.map_or(Ok(()), |_| Err("there is a path into the pocket".into()))
    };
    if searches > 1 {
        search()?;
    }
    Ok(time_each(searches, || (0..searches).try_for_each(|_| search()))? / 1e3)
}

/// Each size of body has its own graph, and each graph gets half a million nodes.
fn memory() -> Result<f64> {
    let (mut world, grid) = with_pocket(1024)?;
    world.fill_cells(grid, Box3::rect(500, 0, 1, 1024), Shape::FULL)?;
    let ((), bytes) = bytes_kept(|| {
        (1..=12).try_for_each(|size| {
            let (body, goal) = (world.add_actor(Box3::rect(0, 0, size, size))?, Vec3::xy(1000 * CELL, 0));
            Ok(world.find_path(grid, body, goal, PathOptions::default(), &mut Vec::new()).map(drop)?)
        })
    })?;
    Ok(bytes / f64::from(1 << 20))
}
