//! The *crowd* scene, as plain numbers that any engine or language can reproduce.
//!
//! With one [`Random`] seeded with 1, in this order:
//! 1. Each of the 512 x 512 tiles, row by row, draws `below(100)`. It is solid if that is under 15 or the
//!    tile is on the border.
//! 2. Each of the 1,000 boxes draws its width and height as `8 + below(57)`, then x and y as
//!    `below(4096 - its size)`.
//! 3. Each actor draws x and y as `below(4096 - its size)` until it overlaps no tile and no box, then its
//!    velocity in x and y as `(below(2049) - 1024) / 256`.
//!
//! So a smaller crowd is the start of a larger one. An actor that hits something reverses on that axis.

pub const TILES: i32 = 512;
pub const TILE: i32 = 8;
pub const EXTENT: i32 = TILES * TILE;
pub const ACTOR: [i32; 2] = [8, 11];
pub const TICKS: usize = 200;

/// x, y, width and height in pixels.
pub type Rect = [i32; 4];

/// The Park-Miller generator, which needs only signed 64-bit integers.
#[derive(Clone)]
pub struct Random(pub i64);

impl Random {
    pub fn below(&mut self, bound: i32) -> i32 {
        self.0 = self.0 * 48_271 % 2_147_483_647;
        self.0 as i32 % bound
    }

    /// A rectangle of this size somewhere on the map.
    pub fn place(&mut self, [width, height]: [i32; 2]) -> Rect {
        [self.below(EXTENT - width), self.below(EXTENT - height), width, height]
    }

    /// Pixels a tick, from -4 to 4.
    pub fn velocity(&mut self) -> [f32; 2] {
        [(); 2].map(|()| (self.below(2049) - 1024) as f32 / 256.0)
    }
}

pub struct Scene {
    solid: Vec<bool>,
    pub boxes: Vec<Rect>,
    pub actors: Vec<(Rect, [f32; 2])>,
}

impl Scene {
    pub fn crowd(actors: usize) -> Self {
        let mut random = Random(1);
        let on_border = |at: i32| at == 0 || at == TILES - 1;
        let solid = cells().map(|(x, y)| random.below(100) < 15 || on_border(x) || on_border(y)).collect();
        let boxes = (0..1000)
            .map(|_| {
                let size = [8 + random.below(57), 8 + random.below(57)];
                random.place(size)
            })
            .collect();
        let mut scene = Self { solid, boxes, actors: Vec::new() };
        while scene.actors.len() < actors {
            let rect = random.place(ACTOR);
            if scene.is_free(rect) {
                scene.actors.push((rect, random.velocity()));
            }
        }
        scene
    }

    pub fn solid_tiles(&self) -> impl Iterator<Item = (i32, i32)> {
        cells().filter(|&cell| self.solid[index(cell)])
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        !cells_under(rect).any(|cell| self.solid[index(cell)])
            && !self.boxes.iter().any(|&other| overlap(rect, other))
    }

    /// Takes away the tiles and boxes that overlap `rect`.
    pub fn clear(&mut self, rect: Rect) {
        cells_under(rect).for_each(|cell| self.solid[index(cell)] = false);
        self.boxes.retain(|&other| !overlap(rect, other));
    }

    /// The boxes, and the tiles merged greedily into rectangles.
    #[cfg(feature = "peers")]
    pub fn merged_walls(&self) -> Vec<Rect> {
        let mut left = self.solid.clone();
        let mut walls = self.boxes.clone();
        for (x, y) in self.solid_tiles() {
            let width = (x..TILES).take_while(|&x| left[index((x, y))]).count() as i32;
            if width > 0 {
                let height = (y..TILES).take_while(|&y| (x..x + width).all(|x| left[index((x, y))])).count();
                let wall = [x, y, width, height as i32].map(|tiles| tiles * TILE);
                cells_under(wall).for_each(|cell| left[index(cell)] = false);
                walls.push(wall);
            }
        }
        walls
    }
}

/// Every tile of the map, row by row.
pub fn cells() -> impl Iterator<Item = (i32, i32)> {
    cells_under([0, 0, EXTENT, EXTENT])
}

pub fn overlap(a: Rect, b: Rect) -> bool {
    (0..2).all(|axis| a[axis] < b[axis] + b[axis + 2] && b[axis] < a[axis] + a[axis + 2])
}

fn cells_under([x, y, width, height]: Rect) -> impl Iterator<Item = (i32, i32)> {
    let span = |start: i32, size: i32| start / TILE..=(start + size - 1) / TILE;
    span(y, height).flat_map(move |row| span(x, width).map(move |column| (column, row)))
}

fn index((x, y): (i32, i32)) -> usize {
    (y * TILES + x) as usize
}
