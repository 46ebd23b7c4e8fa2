//! *town*: people who wander through a town seen from above, in each view that has height.
//!
//! It is 16 x 16 lots of 16 x 16 tiles, with streets between them and a wall round them. A lot holds a house, a
//! pond, a terrace that is one level up, or a yard of boxes. Every wall has a tag. The 2,000 people block each
//! other, push boxes, slip round corners, and each have a sensor for what is within arm's reach.

use crate::checksum::Checksum;
use crate::crowd::bounce;
use crate::level;
use crate::library::{Dir, Id, Key, Library, Move, Role, View, World};
use crate::scene::{Random, Rect};
use crate::table::{Measure, Result, Row, time_each};
use terrace::{Box3, Vec3, tags};

/// The side of a tile in pixels, and the height of a level.
const TILE: i32 = 16;
/// The side of a lot, in tiles.
const LOT: i32 = 16;
const SIDE: i32 = 16 * LOT;
const PEOPLE: usize = 2000;
const TICKS: usize = 300;

pub fn rows() -> Vec<Row> {
    let row = |name, view| Row::new(name, moves(view)).times(level::model_moves());
    vec![row("town-top-down", View::TopDown), row("town-layered", View::Layered)]
}

pub fn moves(view: View) -> Measure {
    Measure::of_library(format!("town, {view:?}"), "ns", move |library| {
        Ok(move || Town::new(library, view)?.play())
    })
}

struct Town {
    view: View,
    world: World,
    grid: Id,
    random: Random,
    people: Vec<Id>,
    boxes: Vec<Id>,
}

impl Town {
    fn new(library: &'static Library, view: View) -> Result<Self> {
        let mut world = World::new(library, view)?;
        let grid = world.add_grid(Vec3::new(TILE, TILE, TILE), Vec3::new(SIDE, SIDE, 3))?;
        let mut town = Self { view, world, grid, random: Random(1), people: Vec::new(), boxes: Vec::new() };
        town.wall([0, 0, SIDE, SIDE], 0, 10)?;
        for lot in 0..(SIDE / LOT).pow(2) {
            let [x, y] = [lot % (SIDE / LOT), lot / (SIDE / LOT)].map(|at| at * LOT + 3);
            let [width, depth] = [(); 2].map(|()| 7 + town.random.below(4));
            let build = [Self::house, Self::pond, Self::terrace, Self::yard][town.random.below(4) as usize];
            build(&mut town, [x, y, width, depth])?;
        }
        while town.people.len() < PEOPLE {
            town.try_to_add_person()?;
        }
        town.world.take_events(|_| ())?;
        Ok(town)
    }

    fn fill(&mut self, [x, y, width, depth]: Rect, level: i32, shape: u16) -> Result<()> {
        self.world.fill_cells(self.grid, Box3::new(Vec3::new(x, y, level), Vec3::new(width, depth, 1)), shape)
    }

    /// The outermost tiles of an area.
    fn wall(&mut self, [x, y, width, depth]: Rect, level: i32, tag: u32) -> Result<()> {
        let shape = self.world.add_full_shape(Role::Solid, tag)?;
        let sides =
            [[x, y, width, 1], [x, y + depth - 1, width, 1], [x, y, 1, depth], [x + width - 1, y, 1, depth]];
        sides.into_iter().try_for_each(|side| self.fill(side, level, shape))
    }

    /// Walls two levels high, with a door to the south and one to the west.
    fn house(&mut self, area @ [x, y, width, depth]: Rect) -> Result<()> {
        let material = 11 + self.random.below(3) as u32;
        (0..2).try_for_each(|level| self.wall(area, level, material))?;
        self.fill([x + width / 2, y + depth - 1, 2, 1], 0, 0)?;
        self.fill([x, y + depth / 2, 1, 1], 0, 0)
    }

    fn pond(&mut self, [x, y, width, depth]: Rect) -> Result<()> {
        let water = self.world.add_full_shape(Role::Sensor, tags::WATER)?;
        self.fill([x + 1, y, width - 2, depth], 0, water)?;
        self.fill([x, y + 1, width, depth - 2], 0, water)
    }

    /// A block with a parapet, and a wide way up from the south and from the east.
    fn terrace(&mut self, area @ [x, y, width, depth]: Rect) -> Result<()> {
        let stone = self.world.add_full_shape(Role::Solid, 14)?;
        // A top-down body stands on the block itself, and a layered one on a floor that is painted over it.
        let top = match self.view {
            View::Layered => self.world.add_full_shape(Role::OneWay(Dir::PosZ), 0)?,
            _ => 0,
        };
        self.fill(area, 0, stone)?;
        self.fill(area, 1, top)?;
        self.wall(area, 1, 15)?;
        let south = ([x + 1, y + depth, width - 2, 1], [0, -1], Dir::NegY);
        let east = ([x + width, y + 1, 1, depth - 2], [-1, 0], Dir::NegX);
        for (way @ [x, y, width, depth], [dx, dy], up) in [south, east] {
            self.fill([x + dx, y + dy, width, depth], 1, top)?;
            if self.view == View::Layered {
                let [x, y, width, depth] = [x, y, width - dx, depth - dy].map(|tiles| tiles * TILE);
                self.world.add_stairs(Box3::rect(x, y, width, depth), up, 0, 1)?;
            } else {
                let ramp = self.world.add_ramp_shape(TILE, up)?;
                self.fill(way, 0, ramp)?;
            }
        }
        Ok(())
    }

    fn yard(&mut self, [x, y, width, depth]: Rect) -> Result<()> {
        for _ in 0..10 {
            let at = Vec3::xy((x + self.random.below(width)) * TILE, (y + self.random.below(depth)) * TILE);
            let bounds = Box3::new(at, Vec3::new(14, 14, 14));
            if self.world.is_free(bounds)? {
                self.boxes.push(self.world.add_pushable(bounds)?);
            }
        }
        Ok(())
    }

    /// Adds one at a random place on the ground, unless that is taken.
    fn try_to_add_person(&mut self) -> Result<()> {
        let [x, y] = [(); 2].map(|()| self.random.below((SIDE - 1) * TILE));
        let bounds = Box3::new(Vec3::xy(x, y), Vec3::new(10, 10, 14));
        if self.world.is_free(bounds)? {
            let id = self.world.add_actor(bounds)?;
            self.world
                .set(id, &[(Key::Blocks, 1), (Key::PushStrength, 2), (Key::Climb, 2), (Key::Snap, 2)])?;
            self.world.set(
                id,
                &[Key::NudgePosX, Key::NudgeNegX, Key::NudgePosY, Key::NudgeNegY].map(|key| (key, 3)),
            )?;
            self.world.add_attached_sensor(Box3::new(Vec3::xy(x - 4, y - 4), Vec3::new(18, 18, 14)), id)?;
            self.people.push(id);
        }
        Ok(())
    }

    /// Each person walks at up to 2 px a tick on each axis, turns back from what it hits, and takes a new
    /// course every 100 ticks. In a top-down world it also presses down.
    fn play(mut self) -> Result<(f64, Checksum)> {
        let dz = if self.view == View::TopDown { -2.0 } else { 0.0 };
        let mut course = || self.random.velocity().map(|speed| speed / 2.0);
        let mut people: Vec<_> = self.people.iter().map(|&id| (id, course())).collect();
        let (mut checksum, mut result) = (Checksum::default(), Move::default());
        let figure = time_each(PEOPLE * TICKS, || {
            for tick in 0..TICKS {
                people.iter_mut().skip(tick % 100).step_by(100).for_each(|person| person.1 = course());
                for (id, velocity) in &mut people {
                    self.world.move_by(*id, [velocity[0], velocity[1], dz], &mut result)?;
                    bounce(velocity, result.blocked());
                }
                checksum.add_events(&mut self.world)?;
            }
            Ok(())
        })?;
        let is_upstairs = |&&id: &&Id| self.world.position(id).is_ok_and(|at| at.z == TILE);
        if self.people.iter().filter(is_upstairs).count() < PEOPLE / 100 {
            return Err("hardly anyone went up to a terrace".into());
        }
        Ok((figure, checksum.with_bodies(&self.world, self.people.into_iter().chain(self.boxes))?))
    }
}
