//! Paths over ground that has costs, against the `pathfinding` crate's A* with the same costs.

use crate::movingai::{Map, Scenario};
use crate::paths::{CELL, Walker, peer_length};
use crate::scene::Random;
use crate::table::{Measure, Result, Row, time_each};
use std::path::Path;
use terrace::{Box3, Role, Shape, Vec3};

const MAP: &str = "Berlin_0_256";
/// Ordinary ground, then grass, mud and water. Each is also its own tag.
const COSTS: [u8; 4] = [1, 2, 4, 8];
/// Every so many scenarios are run.
const STRIDE: usize = 4;

pub fn rows(corpus: &Path) -> Vec<Row> {
    let row = |name, what: &str, paint: fn(&Map) -> Vec<u8>| {
        let (for_ours, for_peer) = (corpus.to_owned(), corpus.to_owned());
        let ours = Measure::new(format!("a path on {MAP} with {what}"), "us", move || {
            let map = Map::read(&for_ours, MAP)?;
            let costs = paint(&map);
            let mut walker = painted(&map, &costs)?;
            for scenario in map.scenarios.iter().step_by(STRIDE) {
                let (ours, theirs) = (walker.length(scenario)?, peer(&map, &costs, scenario));
                if ours.zip(theirs).is_none_or(|(ours, theirs)| (ours - theirs).abs() > 1e-3) {
                    return Err(format!("{scenario:?} came out as {ours:?}, not {theirs:?}").into());
                }
            }
            Ok(move || lap(&map, |scenario| walker.length(scenario)))
        });
        let theirs = Measure::new(format!("pathfinding's A* with {what}"), "us", move || {
            let map = Map::read(&for_peer, MAP)?;
            let costs = paint(&map);
            Ok(move || lap(&map, |scenario| Ok(peer(&map, &costs, scenario))))
        });
        Row::new(name, ours).against_peer(theirs)
    };
    vec![row("costs-patches", "patches of costs", patches), row("costs-noise", "a cost for each cell", noise)]
}

/// Rectangles of 3 to 18 cells a side, which cover about half of the map.
fn patches(map: &Map) -> Vec<u8> {
    let (mut costs, mut random) = (vec![1; map.open.len()], Random(1));
    for _ in 0..map.open.len() / 160 {
        let [width, depth] = [(); 2].map(|()| 3 + random.below(16));
        let (x, y) = (random.below(map.width - width), random.below(map.depth() - depth));
        let cost = COSTS[1 + random.below(3) as usize];
        (y..y + depth).for_each(|y| costs[(y * map.width + x) as usize..][..width as usize].fill(cost));
    }
    costs
}

/// The worst case, in which no ray is longer than a step or two.
fn noise(map: &Map) -> Vec<u8> {
    let mut random = Random(1);
    map.open.iter().map(|_| COSTS[random.below(4) as usize]).collect()
}

fn painted(map: &Map, costs: &[u8]) -> Result<Walker> {
    let mut walker = Walker::new(map)?;
    let count = Vec3::new(map.width, map.depth(), 1);
    let ground = walker.world.add_grid(Vec3::ZERO, Vec3::new(CELL, CELL, CELL), count)?;
    let mut shapes = [Shape::EMPTY; 9];
    for &cost in &COSTS[1..] {
        shapes[usize::from(cost)] = walker.world.add_shape(&Shape::full(Role::Sensor, cost.into()))?;
        walker.world.set_path_cost(0, cost.into(), cost.into())?;
    }
    let cells: Vec<u16> = costs.iter().map(|&cost| shapes[usize::from(cost)]).collect();
    walker.world.set_cells(ground, Box3::new(Vec3::ZERO, count), &cells)?;
    Ok(walker)
}

/// A step costs its length times the mean of the costs at its ends.
fn peer(map: &Map, costs: &[u8], scenario: &Scenario) -> Option<f64> {
    let cost = |(x, y): (i32, i32)| u64::from(costs[(y * map.width + x) as usize]);
    peer_length(map, scenario, |length, from, to| length * (cost(from) + cost(to)) / 2)
}

fn lap(map: &Map, mut length: impl FnMut(&Scenario) -> Result<Option<f64>>) -> Result<f64> {
    let mut scenarios = map.scenarios.iter().step_by(STRIDE);
    let nanoseconds = time_each(scenarios.len(), || {
        scenarios.try_for_each(|scenario| length(scenario)?.map(drop).ok_or("there is no path".into()))
    });
    Ok(nanoseconds? / 1e3)
}
