//! Every scenario of four published maps, against the `pathfinding` crate's A*.

use crate::movingai::{Map, NAMES, Scenario};
use crate::table::{Measure, Result, Row, time_each};
use std::path::Path;
use terrace::{Box3, Id, PathOptions, Vec3, View, World};

pub const CELL: i32 = 16;
/// A lap runs its scenarios as many times as it takes to make this many searches, so that none is too short to time.
const SEARCHES: usize = 900;
const ROWS: [[&str; 2]; 4] = [
    ["path-arena", "prepare-arena"],
    ["path-lak", "prepare-lak"],
    ["path-berlin", "prepare-berlin"],
    ["path-rooms", "prepare-rooms"],
];

pub fn rows(corpus: &Path) -> Vec<Row> {
    let mut rows = Vec::new();
    for (name, [path, prepare]) in NAMES.into_iter().zip(ROWS) {
        let reader = || {
            let corpus = corpus.to_owned();
            move || Map::read(&corpus, name)
        };
        let (for_ours, for_peer, for_first) = (reader(), reader(), reader());
        let ours = Measure::new(format!("a path on {name}"), "us", move || {
            let map = for_ours()?;
            let mut walker = Walker::new(&map)?;
            lap(&map, 1, |scenario| walker.length(scenario))?;
            Ok(move || lap(&map, SEARCHES, |scenario| walker.length(scenario)))
        });
        let peer = Measure::new(format!("pathfinding's A* on {name}"), "us", move || {
            let map = for_peer()?;
            Ok(move || lap(&map, SEARCHES, |scenario| Ok(peer_length(&map, scenario, |length, _, _| length))))
        });
        // The graph is built as searches need it, so its cost is what the first pass takes over the second.
        let first = Measure::new(format!("preparing {name} for all its scenarios"), "ms", move || {
            let map = for_first()?;
            Ok(move || {
                let mut walker = Walker::new(&map)?;
                let mut pass = || lap(&map, 1, |scenario| walker.length(scenario));
                Ok((pass()? - pass()?) * map.scenarios.len() as f64 / 1e3)
            })
        });
        rows.extend([Row::new(path, ours).against_peer(peer), Row::new(prepare, first)]);
    }
    rows
}

/// Microseconds for a search, over at least `searches` of them. `length` must find the published length.
fn lap(map: &Map, searches: usize, mut length: impl FnMut(&Scenario) -> Result<Option<f64>>) -> Result<f64> {
    let count = searches.next_multiple_of(map.scenarios.len());
    let nanoseconds = time_each(count, || {
        map.scenarios.iter().cycle().take(count).try_for_each(|scenario| match length(scenario)? {
            Some(cells) if scenario.is_optimal(cells) => Ok(()),
            other => Err(format!("{scenario:?} came out as {other:?}").into()),
        })
    });
    Ok(nanoseconds? / 1e3)
}

pub struct Walker {
    pub world: World,
    grid: Id,
    body: Id,
    points: Vec<Vec3>,
}

impl Walker {
    pub fn new(map: &Map) -> Result<Self> {
        let mut world = World::new(View::TopDown);
        let (grid, body) = (map.add_to(&mut world, CELL)?, world.add_actor(Box3::rect(0, 0, CELL, CELL))?);
        Ok(Self { world, grid, body, points: Vec::new() })
    }

    pub fn length(&mut self, scenario: &Scenario) -> Result<Option<f64>> {
        let [start, goal] = [scenario.start, scenario.goal].map(|[x, y]| Vec3::xy(x * CELL, y * CELL));
        self.world.teleport(self.body, start)?;
        let cost =
            self.world.find_path(self.grid, self.body, goal, PathOptions::default(), &mut self.points)?;
        Ok(cost.map(|pixels| pixels / f64::from(CELL)))
    }
}

/// The crate at its best: whole-number costs, the octile estimate, and neighbours that allocate nothing.
/// `price` gives the cost of a step from its length and its two cells.
pub fn peer_length(
    map: &Map,
    scenario: &Scenario,
    price: impl Fn(u64, (i32, i32), (i32, i32)) -> u64 + Copy,
) -> Option<f64> {
    const SIDE: u64 = 1 << 24;
    const DIAGONAL: u64 = (SIDE as f64 * std::f64::consts::SQRT_2) as u64;
    const STEPS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
    let is_open = |x: i32, y: i32| {
        (0..map.width).contains(&x) && map.open.get((y * map.width + x) as usize) == Some(&true)
    };
    let neighbours = |&(x, y): &(i32, i32)| {
        let is_free = move |&(dx, dy): &(i32, i32)| {
            is_open(x + dx, y + dy) && (dx == 0 || dy == 0 || (is_open(x + dx, y) && is_open(x, y + dy)))
        };
        let priced = move |(dx, dy)| {
            let (to, length) = ((x + dx, y + dy), if dx == 0 || dy == 0 { SIDE } else { DIAGONAL });
            (to, price(length, (x, y), to))
        };
        STEPS.into_iter().filter(is_free).map(priced)
    };
    let goal: (i32, i32) = scenario.goal.into();
    let estimate = |&(x, y): &(i32, i32)| {
        let (dx, dy) = (u64::from(x.abs_diff(goal.0)), u64::from(y.abs_diff(goal.1)));
        dx.min(dy) * DIAGONAL + dx.abs_diff(dy) * SIDE
    };
    let found = pathfinding::directed::astar::astar(&scenario.start.into(), neighbours, estimate, |&cell| {
        cell == goal
    });
    found.map(|(_, cost)| cost as f64 / SIDE as f64)
}
