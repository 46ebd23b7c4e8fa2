//! Reading the maps and scenarios of Sturtevant's grid benchmarks. The tests of paths use this file too.

use std::error::Error;
use std::path::Path;
use terrace::{Box3, Id, Shape, Vec3, World};

/// The maps in the corpus's movingai folder.
pub const NAMES: [&str; 4] = ["arena", "lak303d", "Berlin_0_256", "32room_000"];

#[derive(Debug)]
pub struct Scenario {
    pub start: [i32; 2],
    pub goal: [i32; 2],
    /// The published length of a shortest path, in cells.
    length: f64,
}

impl Scenario {
    /// Some files give their lengths to six figures only.
    pub fn is_optimal(&self, cells: f64) -> bool {
        (cells - self.length).abs() <= self.length * 1e-5
    }
}

pub struct Map {
    pub width: i32,
    /// Row by row.
    pub open: Vec<bool>,
    pub scenarios: Vec<Scenario>,
}

impl Map {
    pub fn read(corpus: &Path, name: &str) -> Result<Self, Box<dyn Error>> {
        let read = |ending| std::fs::read_to_string(corpus.join(format!("movingai/{name}.{ending}")));
        let text = read("map")?;
        let rows: Vec<&str> = text.lines().skip_while(|&line| line != "map").skip(1).collect();
        let mut scenarios = Vec::new();
        for line in read("map.scen")?.lines().skip(1) {
            let [_, _, _, _, x, y, goal_x, goal_y, length] = line.split('\t').collect::<Vec<_>>()[..] else {
                return Err(format!("{name}: \"{line}\" is not a scenario").into());
            };
            let (start, goal) = ([x.parse()?, y.parse()?], [goal_x.parse()?, goal_y.parse()?]);
            scenarios.push(Scenario { start, goal, length: length.parse()? });
        }
        let open = rows.iter().flat_map(|row| row.chars()).map(|mark| ".GS".contains(mark)).collect();
        Ok(Self { width: rows.first().ok_or("the map has no rows")?.len() as i32, open, scenarios })
    }

    pub fn depth(&self) -> i32 {
        self.open.len() as i32 / self.width
    }

    /// Adds the map as a grid whose cells are `cell` pixels a side.
    pub fn add_to(&self, world: &mut World, cell: i32) -> terrace::Result<Id> {
        let count = Vec3::new(self.width, self.depth(), 1);
        let grid = world.add_grid(Vec3::ZERO, Vec3::new(cell, cell, cell), count)?;
        let shapes: Vec<u16> =
            self.open.iter().map(|&open| if open { Shape::EMPTY } else { Shape::FULL }).collect();
        world.set_cells(grid, Box3::new(Vec3::ZERO, count), &shapes)?;
        Ok(grid)
    }
}
