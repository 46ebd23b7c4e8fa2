//! The *level* scene, as plain numbers: a platformer of 1,024 x 192 tiles in 16 storeys, and 2,000 walkers.

use crate::scene::Rect;

pub const COLUMNS: i32 = 1024;
pub const ROWS: i32 = STOREYS * STOREY;
/// The rows of tiles in a storey. The ground of one is the ceiling of the next.
pub const STOREY: i32 = 12;
const STOREYS: i32 = 16;
pub const WALKERS: usize = 2000;
pub const TICKS: usize = 300;

pub const CLIMB: i32 = 2;
pub const SNAP: i32 = 2;
/// For a head that meets a corner.
pub const NUDGE: i32 = 3;

/// One way to set the scene up.
#[derive(Clone, Copy, PartialEq)]
pub struct Setup {
    /// A letter for each feature that is on: `a` climb, snap and nudge, `s` slopes, `o` one-ways, `c` coins,
    /// `h` a hurtbox on each walker, `b` walkers that block.
    pub features: &'static str,
    /// The side of a tile, in pixels.
    pub tile: i32,
    pub walker: [i32; 2],
}

impl Setup {
    /// As games set a level up.
    pub const USUAL: Self = Self { features: "asoch", tile: 16, walker: [10, 14] };

    pub fn has(&self, feature: char) -> bool {
        self.features.contains(feature)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Empty,
    Full,
    RisesRight,
    RisesLeft,
    OneWay,
}

/// The C standard's sample `rand`, with 16 bits to a draw.
#[derive(Clone)]
pub struct Dice(u32);

impl Dice {
    pub fn new() -> Self {
        Self(7)
    }

    fn below(&mut self, bound: i32) -> i32 {
        self.0 = self.0.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        (self.0 >> 16) as i32 % bound
    }
}

/// A walker's velocity in pixels a tick, and the game's rules for it.
#[derive(Clone, Copy)]
pub struct Gait(pub [f32; 2]);

impl Gait {
    /// Adds gravity, and gives this tick's move.
    #[inline]
    pub fn fall(&mut self) -> [f32; 2] {
        self.0[1] = (self.0[1] + 0.25).min(5.0);
        self.0
    }

    /// A walker turns at a wall, and jumps after one landing in 60.
    #[inline]
    pub fn react(&mut self, blocked: [bool; 2], landed: bool, dice: &mut Dice) {
        if blocked[0] {
            self.0[0] = -self.0[0];
        }
        if blocked[1] {
            self.0[1] = if landed && dice.below(60) == 0 { -6.0 } else { 0.75 };
        }
    }
}

pub struct Level {
    pub setup: Setup,
    /// Row by row.
    tiles: Vec<Tile>,
    pub coins: Vec<Rect>,
    pub walkers: Vec<(Rect, Gait)>,
    /// As they are when play starts.
    pub dice: Dice,
}

impl Level {
    pub fn new(setup: Setup) -> Self {
        let tiles = vec![Tile::Empty; (COLUMNS * ROWS) as usize];
        let mut level = Self { setup, tiles, coins: Vec::new(), walkers: Vec::new(), dice: Dice::new() };
        (1..=STOREYS).for_each(|storey| level.lay_storey(storey * STOREY));
        (0..WALKERS).for_each(|_| level.add_walker());
        level
    }

    /// The tiles that are not empty, each with its column and row.
    pub fn tiles(&self) -> impl Iterator<Item = (i32, i32, Tile)> {
        let numbered = (0..).zip(&self.tiles).map(|(index, &tile)| (index % COLUMNS, index / COLUMNS, tile));
        numbered.filter(|&(.., tile)| tile != Tile::Empty)
    }

    /// Ground that wanders between one and four tiles deep, above the row `bottom`, with a wall at each end.
    fn lay_storey(&mut self, bottom: i32) {
        let (setup, mut depth) = (self.setup, 1);
        for x in 0..COLUMNS {
            // Every feature draws whether it is on or not, so that all setups have the same walkers.
            let [slope, one_way, coin] = [8, 6, 4].map(|bound| self.dice.below(bound));
            let slope = match slope {
                0 if setup.has('s') && depth < 4 => Tile::RisesRight,
                1 if setup.has('s') && depth > 1 => Tile::RisesLeft,
                _ => Tile::Empty,
            };
            let mut put = |above: i32, tile| self.tiles[((bottom - above) * COLUMNS + x) as usize] = tile;
            if x == 0 || x == COLUMNS - 1 {
                (1..=STOREY).for_each(|above| put(above, Tile::Full));
                continue;
            }
            depth -= i32::from(slope == Tile::RisesLeft);
            (1..=depth).for_each(|above| put(above, Tile::Full));
            put(depth + 1, slope);
            depth += i32::from(slope == Tile::RisesRight);
            if one_way == 0 && setup.has('o') {
                put(7, Tile::OneWay);
            }
            if coin == 0 && setup.has('c') {
                self.coins.push([
                    x * setup.tile + (setup.tile - 8) / 2,
                    (bottom - depth) * setup.tile - 16,
                    8,
                    8,
                ]);
            }
        }
    }

    /// It starts in the air, clear of the walls and the highest ground, and low enough to land soon.
    fn add_walker(&mut self) {
        let Setup { tile, walker: [width, height], .. } = self.setup;
        let x = 2 * tile + self.dice.below((COLUMNS - 4) * tile - (width - tile).max(0));
        let highest_ground = (self.dice.below(STOREYS) * STOREY + STOREY - 5) * tile;
        let y = highest_ground - (tile * 13 / 2).min(104);
        let way = if self.dice.below(2) == 0 { -1.0 } else { 1.0 };
        let speed = 1.0 + self.dice.below(200) as f32 / 100.0;
        self.walkers.push(([x, y, width, height], Gait([way * speed, 0.0])));
    }
}
