//! A horde of 5,000 that chases a hero through a layered town of 256 x 256 tiles.
//!
//! The town has houses with one door, props that keep to no cell, and two canals that only bridges cross. The hero
//! walks round an open square in its middle. By the end most of the horde is packed round him or queues at a bridge.

use crate::library;
use crate::scene::Random;
use crate::table::{Measure, Result, Row, time_each};
use crate::town;
use terrace::{Box3, Dir, Filter, Id, Kinds, PathOptions, Role, Shape, Vec3, View, World, setting};

const TILE: i32 = 16;
/// The side of the town and of a lot, in tiles.
const SIDE: i32 = 256;
const LOT: i32 = 16;
const SIZE: Vec3 = Vec3::new(12, 12, 1);
const MONSTERS: usize = 5000;
const TICKS: usize = 900;
const TICKS_A_FIELD: usize = 30;

pub fn rows() -> Vec<Row> {
    let chasers = Measure::new("a chaser of a horde of 5,000", "ns", || Ok(|| chase(Town::new()?)));
    let field = Measure::new("a field of 256 x 256 cells", "ms", || {
        let mut town = Town::new()?;
        let body = town.add_actor()?;
        Ok(move || {
            let goal = Vec3::xy(SIDE * TILE / 2, SIDE * TILE / 2);
            let find = || {
                Ok(town.world.find_field(0, town.grid, body, goal, 0, PathOptions::default()).map(drop)?)
            };
            Ok(time_each(1, find)? / 1e6)
        })
    });
    vec![
        Row::new("horde", chasers).times(town::moves(library::View::Layered)),
        Row::new("horde-field", field),
    ]
}

pub struct Town {
    pub world: World,
    pub grid: Id,
    random: Random,
}

impl Town {
    pub fn new() -> Result<Self> {
        let mut world = World::new(View::Layered);
        let grid = world.add_grid(Vec3::ZERO, Vec3::new(TILE, TILE, TILE), Vec3::new(SIDE, SIDE, 2))?;
        let mut town = Self { world, grid, random: Random(1) };
        for lot in 0..(SIDE / LOT).pow(2) {
            let [x, y] = [lot % (SIDE / LOT), lot / (SIDE / LOT)];
            let is_square = [x, y].iter().all(|at| (6..10).contains(at));
            if x == 3 || x == 12 {
                town.canal(x * LOT + 7, y * LOT)?;
            } else if !is_square {
                town.house(x * LOT + 3, y * LOT + 3)?;
            }
        }
        Ok(town)
    }

    fn fill(&mut self, [x, y, width, depth]: [i32; 4], level: i32, shape: u16) -> Result<()> {
        let cells = Box3::new(Vec3::new(x, y, level), Vec3::new(width, depth, 1));
        Ok(self.world.fill_cells(self.grid, cells, shape)?)
    }

    fn house(&mut self, x: i32, y: i32) -> Result<()> {
        let [width, depth] = [(); 2].map(|()| 6 + self.random.below(5));
        self.fill([x, y, width, depth], 0, Shape::FULL)?;
        self.fill([x + 1, y + 1, width - 2, depth - 2], 0, Shape::EMPTY)?;
        self.fill([x + width / 2, y + depth - 1, 1, 1], 0, Shape::EMPTY)?;
        for _ in 0..3 {
            let [along, out, side] = [width * TILE, 24, 20].map(|bound| self.random.below(bound));
            self.world.add_solid(Box3::rect(x * TILE + along, (y - 3) * TILE + out, 6 + side, 10))?;
        }
        Ok(())
    }

    /// One lot of it, with a bridge three tiles wide.
    fn canal(&mut self, x: i32, y: i32) -> Result<()> {
        let deck = self.world.add_shape(&Shape::full(Role::OneWay(Dir::PosZ), 0))?;
        self.fill([x, y, 2, LOT], 0, Shape::FULL)?;
        self.fill([x - 1, y + 6, 4, 3], 1, deck)?;
        for (x, up) in [(x - 3, Dir::PosX), (x + 3, Dir::NegX)] {
            self.world.add_stairs(Box3::rect(x * TILE, (y + 6) * TILE, 2 * TILE, 3 * TILE), up, 0, 1)?;
        }
        Ok(())
    }

    /// Any place on the ground at which an actor would touch nothing.
    pub fn free_place(&mut self) -> Result<Vec3> {
        loop {
            let [x, y] = [(); 2].map(|()| self.random.below((SIDE - 1) * TILE));
            if !self.world.any_in(Box3::new(Vec3::xy(x, y), SIZE), Filter::ALL)? {
                return Ok(Vec3::xy(x, y));
            }
        }
    }

    pub fn add_actor(&mut self) -> Result<Id> {
        let place = self.free_place()?;
        let actor = self.world.add_actor(Box3::new(place, SIZE))?;
        self.world.set(actor, setting::BLOCKS, true)?;
        Ok(actor)
    }
}

fn chase(mut town: Town) -> Result<f64> {
    let hero = town.add_actor()?;
    town.world.teleport(hero, Vec3::xy(SIDE * TILE / 2, SIDE * TILE / 2))?;
    let horde: Vec<Id> = (0..MONSTERS).map(|_| town.add_actor()).collect::<Result<_>>()?;
    let (Town { world, grid, .. }, mut progress) = (&mut town, Vec::new());
    let options = PathOptions::default().up_to(hero);
    // The first field also fills the cache of the graph.
    world.find_field(0, *grid, horde[0], Vec3::ZERO, 0, options)?;
    let figure = time_each(MONSTERS * TICKS, || {
        for tick in 0..TICKS {
            let [x, y] = [[2.0, 0.0], [0.0, 2.0], [-2.0, 0.0], [0.0, -2.0]][tick / 60 % 4];
            world.move_by(hero, x, y, 0.0)?;
            if tick % TICKS_A_FIELD == 0 {
                world.find_field(0, *grid, horde[0], Vec3::ZERO, 0, options)?;
            }
            world.steer(0, &horde, &[2.0], &mut progress)?;
            world.take_events().for_each(drop);
        }
        Ok(())
    })?;
    let (centre, mut near) = (world.position(hero)?, Vec::new());
    let square = Box3::rect(centre.x - 32 * TILE, centre.y - 32 * TILE, 64 * TILE, 64 * TILE);
    world.all_in(square, Filter::new(Kinds::ACTORS, u32::MAX), &mut near)?;
    if near.len() < MONSTERS / 3 {
        return Err(format!("only {} monsters got to the square", near.len()).into());
    }
    Ok(figure)
}
