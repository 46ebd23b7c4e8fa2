//! The usual *level* with no library: what the work itself costs. It takes every pixel as a step, and ends with
//! the engine's positions and number of events. It has no ids, masks, pushing or hit records, and knows only
//! tiles of 16 px and walkers of one size, so it is a floor to measure against and not a design.

use super::scene::{CLIMB, COLUMNS, Level, NUDGE, ROWS, SNAP, Setup, TICKS, Tile, WALKERS};
use crate::checksum::Checksum;
use crate::table::{Result, time_each};
use terrace::Vec3;

const WIDTH: i32 = Setup::USUAL.walker[0];
const HEIGHT: i32 = Setup::USUAL.walker[1];
/// The top storey is open to the sky, so the model's y is this much more than the scene's, and never negative.
const SKY: i32 = 64;
/// How far a move can take a walker along x and along y. It runs 3 px and is nudged 3; it jumps 6 px, and
/// climbs or snaps a pixel of a slope for each that it runs.
const REACH: [i32; 2] = [3 + NUDGE, 6 + 3];

/// For each kind of tile, 16 lines of 16 pixels.
type Bitmaps = [[u16; 16]; 8];

struct Terrain {
    /// Row by row, with a margin above, below and to the right.
    tiles: Vec<Tile>,
    solid_rows: Bitmaps,
    solid_columns: Bitmaps,
    /// The solid pixels, and the top row of a one-way.
    floor_rows: Bitmaps,
    one_way_columns: Bitmaps,
}

impl Terrain {
    const STRIDE: usize = COLUMNS as usize + 1;

    fn new(level: &Level) -> Self {
        let mut tiles = vec![Tile::Empty; Self::STRIDE * (ROWS + SKY / 16 + 2) as usize];
        level.tiles().for_each(|(x, y, tile)| tiles[Self::index(x * 16, y * 16 + SKY)] = tile);
        let is_solid = |tile, x, y| match tile {
            Tile::Full => true,
            Tile::RisesRight => y >= 15 - x,
            Tile::RisesLeft => y >= x,
            Tile::Empty | Tile::OneWay => false,
        };
        let draw = |is_set: &dyn Fn(Tile, usize, usize) -> bool| {
            let mut bitmaps = Bitmaps::default();
            for tile in [Tile::Full, Tile::RisesRight, Tile::RisesLeft, Tile::OneWay] {
                let line = |line| (0..16).filter(|&bit| is_set(tile, line, bit)).map(|bit| 1 << bit).sum();
                bitmaps[tile as usize] = std::array::from_fn(line);
            }
            bitmaps
        };
        Self {
            tiles,
            solid_rows: draw(&|tile, y, x| is_solid(tile, x, y)),
            solid_columns: draw(&is_solid),
            floor_rows: draw(&|tile, y, x| is_solid(tile, x, y) || (tile == Tile::OneWay && y == 0)),
            one_way_columns: draw(&|tile, _, _| tile == Tile::OneWay),
        }
    }

    fn index(x: i32, y: i32) -> usize {
        (y >> 4) as usize * Self::STRIDE + (x >> 4) as usize
    }

    /// Whether any of `length` pixels is set, from `start` in the line `line` of two tiles laid end to end.
    #[inline(always)]
    fn any(bitmaps: &Bitmaps, pair: [Tile; 2], line: i32, start: i32, length: i32) -> bool {
        let [first, second] = pair.map(|tile| u32::from(bitmaps[tile as usize][(line & 15) as usize]));
        ((first | second << 16) >> (start & 15)) & ((1 << length) - 1) != 0
    }

    /// A walker's width of the row `y`, from `x`.
    #[inline(always)]
    fn row(&self, bitmaps: &Bitmaps, x: i32, y: i32) -> bool {
        let at = Self::index(x, y);
        Self::any(bitmaps, [self.tiles[at], self.tiles[at + 1]], y, x, WIDTH)
    }

    /// A walker's height of the column `x`, from `y`.
    #[inline(always)]
    fn column(&self, bitmaps: &Bitmaps, x: i32, y: i32) -> bool {
        let at = Self::index(x, y);
        Self::any(bitmaps, [self.tiles[at], self.tiles[at + Self::STRIDE]], x, y, HEIGHT)
    }

    #[inline(always)]
    fn supports(&self, x: i32, y: i32) -> bool {
        self.row(&self.floor_rows, x, y + HEIGHT)
    }

    #[inline(always)]
    fn roofs(&self, x: i32, y: i32) -> bool {
        self.row(&self.solid_rows, x, y - 1)
    }

    /// The least rise that clears `bitmaps` from the column `edge`, for a walker at (`x`, `y`).
    fn climb(&self, bitmaps: &Bitmaps, edge: i32, x: i32, y: i32) -> Option<i32> {
        let mut rises = (1..CLIMB + 1).take_while(|rise| !self.roofs(x, y - rise + 1));
        rises.find(|rise| !self.column(bitmaps, edge, y - rise))
    }

    /// The least shift along x that frees a walker's head.
    fn nudge(&self, x: i32, y: i32) -> Option<i32> {
        let is_open = |shift: i32| {
            let edge = if shift > 0 { x + WIDTH - 1 + shift } else { x + shift };
            !self.roofs(x + shift, y) && !self.column(&self.solid_columns, edge, y)
        };
        (1..=NUDGE).flat_map(|amount| [amount, -amount]).find(|&shift| is_open(shift))
    }
}

/// A walker with its hurtbox, or a coin.
#[derive(Clone, Copy, Default)]
struct Thing {
    at: [i32; 2],
    size: [i16; 2],
    /// Two walkers enter each other's hurtboxes together, so they raise two events to a coin's one.
    events: u16,
    next_in_bucket: u16,
}

impl Thing {
    /// Whether it overlaps the box at (`x`, `y`) of this size.
    #[inline(always)]
    fn overlaps(&self, x: i32, y: i32, width: i32, height: i32) -> bool {
        let along = |axis: usize, start: i32, length: i32| {
            ((self.at[axis] + i32::from(self.size[axis]) - 1 - start) as u32)
                < (length + i32::from(self.size[axis]) - 1) as u32
        };
        along(0, x, width) & along(1, y, height)
    }
}

/// A uniform grid of 32 px, with each thing in the linked list of the bucket that holds its least corner.
struct Buckets {
    first: Vec<u16>,
    things: Vec<Thing>,
}

impl Buckets {
    const END: u16 = u16::MAX;
    const STRIDE: i32 = COLUMNS / 2 + 1;

    fn new(level: &Level) -> Self {
        let walkers = level.walkers.iter().map(|&(rect, _)| (rect, 2));
        let things =
            walkers.chain(level.coins.iter().map(|&rect| (rect, 1))).map(|([x, y, w, h], events)| Thing {
                at: [x, y + SKY],
                size: [w as i16, h as i16],
                events,
                next_in_bucket: Self::END,
            });
        let first = vec![Self::END; (Self::STRIDE * (ROWS / 2 + SKY / 32 + 1)) as usize];
        let mut buckets = Self { first, things: things.collect() };
        (0..buckets.things.len()).for_each(|index| buckets.link(index));
        buckets
    }

    fn bucket([x, y]: [i32; 2]) -> usize {
        ((y >> 5) * Self::STRIDE + (x >> 5)) as usize
    }

    fn link(&mut self, index: usize) {
        let thing = &mut self.things[index];
        thing.next_in_bucket = std::mem::replace(&mut self.first[Self::bucket(thing.at)], index as u16);
    }

    fn put(&mut self, index: usize, at: [i32; 2]) {
        let old = Self::bucket(std::mem::replace(&mut self.things[index].at, at));
        if old != Self::bucket(at) {
            let (after, mut link) = (self.things[index].next_in_bucket, &mut self.first[old]);
            while usize::from(*link) != index {
                let next = usize::from(*link);
                link = &mut self.things[next].next_in_bucket;
            }
            *link = after;
            self.link(index);
        }
    }

    /// Lists the others that a walker could touch in one move.
    fn gather(&self, walker: usize, near: &mut Vec<Thing>) {
        let [x, y] = [0, 1].map(|axis| self.things[walker].at[axis] - REACH[axis]);
        let (width, height) = (WIDTH + 2 * REACH[0], HEIGHT + 2 * REACH[1]);
        near.clear();
        for row in (y - HEIGHT + 1) >> 5..((y + height - 1) >> 5) + 1 {
            for column in (x - WIDTH + 1) >> 5..((x + width - 1) >> 5) + 1 {
                let mut index = usize::from(self.first[(row * Self::STRIDE + column) as usize]);
                while let Some(thing) = self.things.get(index) {
                    if index != walker && thing.overlaps(x, y, width, height) {
                        near.push(*thing);
                    }
                    index = thing.next_in_bucket.into();
                }
            }
        }
    }
}

/// One walker during its move.
struct Mover<'a> {
    terrain: &'a Terrain,
    near: &'a [Thing],
    x: i32,
    y: i32,
    events: u64,
}

impl Mover<'_> {
    /// Goes `pixels` times by (`dx`, `dy`), and counts what it enters and leaves.
    #[inline(always)]
    fn shift(&mut self, dx: i32, dy: i32, pixels: i32) {
        for _ in 0..pixels {
            for thing in self.near {
                let was_in = thing.overlaps(self.x, self.y, WIDTH, HEIGHT);
                if was_in != thing.overlaps(self.x + dx, self.y + dy, WIDTH, HEIGHT) {
                    self.events += u64::from(thing.events);
                }
            }
            (self.x, self.y) = (self.x + dx, self.y + dy);
        }
    }

    /// Each step returns whether it was taken.
    #[inline(always)]
    fn step_sideways(&mut self, way: i32, is_jumping: bool) -> bool {
        let Self { terrain, x, y, .. } = *self;
        let (edge, was_supported) = (if way > 0 { x + WIDTH } else { x - 1 }, terrain.supports(x, y));
        if terrain.column(&terrain.solid_columns, edge, y) {
            match was_supported.then(|| terrain.climb(&terrain.solid_columns, edge, x, y)).flatten() {
                Some(rise) => self.shift(0, -1, rise),
                None => return false,
            }
        } else if was_supported && terrain.column(&terrain.one_way_columns, edge, y) {
            self.shift(0, -1, terrain.climb(&terrain.one_way_columns, edge, x, y).unwrap_or(0));
        }
        self.shift(way, 0, 1);
        if was_supported && !is_jumping && !terrain.supports(self.x, self.y) {
            let sink = (1..SNAP + 1).find(|sink| terrain.supports(self.x, self.y + sink));
            self.shift(0, 1, sink.unwrap_or(0));
        }
        true
    }

    #[inline(always)]
    fn step_upright(&mut self, way: i32) -> bool {
        if way > 0 && self.terrain.supports(self.x, self.y) {
            return false;
        }
        if way < 0 && self.terrain.roofs(self.x, self.y) {
            let Some(shift) = self.terrain.nudge(self.x, self.y) else { return false };
            self.shift(shift.signum(), 0, shift.abs());
        }
        self.shift(0, way, 1);
        true
    }
}

/// Adds an amount to a remainder, and takes out the whole pixels.
#[inline(always)]
fn whole_pixels(remainder: &mut f32, amount: f32) -> i32 {
    // Past 2^23 a float holds only whole numbers, so this rounds halves to even with no call to libm.
    const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
    let total = *remainder + amount;
    let pixels = (total + ROUNDER) - ROUNDER;
    *remainder = total - pixels;
    pixels as i32
}

/// Returns the nanoseconds of a move, with the sum of the final positions and the number of events.
pub fn play(level: &Level) -> Result<(f64, (i64, u64))> {
    let (terrain, mut buckets) = (Terrain::new(level), Buckets::new(level));
    let mut walkers: Vec<_> = level.walkers.iter().map(|&(_, gait)| (gait, [0.0; 2])).collect();
    let (mut dice, mut near, mut events) = (level.dice.clone(), Vec::new(), 0);
    let figure = time_each(WALKERS * TICKS, || {
        for _ in 0..TICKS {
            for (index, (gait, remainder)) in walkers.iter_mut().enumerate() {
                let amounts = gait.fall();
                let [dx, dy] = [0, 1].map(|axis| whole_pixels(&mut remainder[axis], amounts[axis]));
                buckets.gather(index, &mut near);
                let [x, y] = buckets.things[index].at;
                let mut mover = Mover { terrain: &terrain, near: &near, x, y, events: 0 };
                let hit_x = !(0..dx.abs()).all(|_| mover.step_sideways(dx.signum(), amounts[1] < 0.0));
                let hit_y = !(0..dy.abs()).all(|_| mover.step_upright(dy.signum()));
                buckets.put(index, [mover.x, mover.y]);
                events += mover.events;
                gait.react([hit_x, hit_y], dy > 0, &mut dice);
            }
        }
        Ok(())
    })?;
    let ends = buckets.things[..WALKERS].iter().map(|walker| Vec3::xy(walker.at[0], walker.at[1] - SKY));
    Ok((figure, (Checksum::default().with_positions(ends).positions, events)))
}
