//! Hollow terrain: a top-down world of columns, drawn in the order that `sort_sprites` gives.

use super::scenery::{self, cliff, grass, road, shade};
use super::walker::{Walker, projected};
use super::{CELL, SCREEN, fence, let_fall};
use crate::art::{self, WOOD, darker, lighter, on_screen};
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::scene::{Entry, Input, Progress, Result, Scene, TICK};
use crate::script::Until::{Settled, Ticks};
use crate::script::{Beat, DOWN, JUMP, WAIT, walk_to};
use terrace::{Box3, Dir, DrawOrder, Id, Rect, Shape, Space, Sprite, Vec3, View, World};

const CUBE: Vec3 = Vec3::new(CELL, CELL, CELL);
const CELLS: Vec3 = Vec3::new(WIDTH / CELL, HEIGHT / CELL, 3);
const FLAG: Vec3 = Vec3::new(40, 88, 2 * CELL);

/// What a character of the plan stands for, from the bottom up. `P` is the start, `B` a box and `T` a tree.
fn column(mark: u8) -> &'static [Space] {
    use Space::{None, Ramp, Solid};
    match mark {
        b'1' | b'B' => &[Solid],
        b'2' => &[Solid, Solid],
        b'3' => &[Solid, Solid, Solid],
        b'r' => &[None, Solid],
        b'h' => &[Solid, None, Solid],
        b'>' => &[Ramp(Dir::PosX)],
        b'^' => &[Ramp(Dir::NegY)],
        b'N' => &[Solid, Ramp(Dir::NegY)],
        _ => &[],
    }
}

pub fn entry() -> Entry {
    Entry::new("hollows", "click: walk  arrows: walk  space: jump", SCRIPT, Hollows::new)
}

pub struct Hollows {
    pub world: World,
    pub walker: Walker,
    pub pushable: Id,
    grid: Id,
    trees: Vec<Box3>,
    tick: i32,
}

enum Picture {
    Block,
    /// One of the thin boxes of a ramp. Each is a sprite, so that the hero is sorted rightly against the slope.
    Step,
    Tree,
    Flag,
    Pushable,
    Shadow(terrace::Shadow),
    Hero,
}

impl Hollows {
    pub fn new() -> Result<Self> {
        let mut world = World::new(View::TopDown);
        let grid = world.add_grid(Vec3::ZERO, CUBE, CELLS)?;
        let (mut start, mut pushable, mut trees) = (Vec3::ZERO, None, Vec::new());
        for (row, y) in include_str!("hollows.txt").lines().zip(0..) {
            for (mark, x) in row.bytes().zip(0..) {
                world.set_column(grid, x, y, column(mark))?;
                let top = Vec3::new(x * CELL, y * CELL, column(mark).len() as i32 * CELL);
                match mark {
                    b'P' => start = top,
                    b'B' => pushable = Some(world.add_pushable(Box3::new(top, CUBE))?),
                    b'T' => trees.push(Box3::new(top + Vec3::xy(4, 6), Vec3::new(8, 6, 30))),
                    _ => {}
                }
            }
        }
        let pushable = pushable.ok_or("the plan has no box")?;
        let_fall(&mut world, pushable)?;
        trees.iter().try_for_each(|&trunk| world.add_solid(trunk).map(drop))?;
        fence(&mut world, SCREEN)?;
        Ok(Self { walker: Walker::new(&mut world, start)?, world, pushable, grid, trees, tick: 0 })
    }

    /// The shape in the cell that is `dx`, `dy` and `dz` cells from a point. Outside the grid it is empty.
    fn shape(&self, point: Vec3, [dx, dy, dz]: [i32; 3]) -> u16 {
        let cell = Vec3::new(point.x / CELL + dx, point.y / CELL + dy, point.z / CELL + dz);
        self.world.cell(self.grid, cell).unwrap_or(Shape::EMPTY)
    }

    /// Every picture, and the order to draw them in.
    fn sorted(&self) -> Result<(Vec<(Sprite, Picture)>, DrawOrder)> {
        let sprite = |bounds| self.world.screen_rect(bounds).map(|screen| Sprite::new(bounds, screen));
        let mut pictures = Vec::new();
        for corner in (0..CELLS.z).flat_map(corners) {
            match self.shape(corner, [0, 0, 0]) {
                Shape::EMPTY => {}
                Shape::FULL => pictures.push((sprite(Box3::new(corner, CUBE))?, Picture::Block)),
                ramp => {
                    for step in self.world.shape(ramp)?.boxes {
                        pictures.push((sprite(Box3::new(corner + step.min, step.size))?, Picture::Step));
                    }
                }
            }
        }
        for &trunk in &self.trees {
            let [x, y, width, height] = scenery::tree_rect(foot(trunk));
            pictures.push((Sprite::new(trunk, Rect::new(x, y, width, height)), Picture::Tree));
        }
        pictures.push((sprite(Box3::new(FLAG, Vec3::new(10, 1, 18)))?, Picture::Flag));
        pictures.push((sprite(self.world.bounds(self.pushable)?)?, Picture::Pushable));
        pictures.push((
            Sprite::new(self.world.bounds(self.walker.id)?, self.walker.picture(&self.world)?),
            Picture::Hero,
        ));
        let mut shadow = Vec::new();
        self.world.shadow(self.walker.id, u32::MAX, &mut shadow)?;
        pictures.extend(
            shadow.into_iter().map(|piece| (Sprite::new(piece.bounds, piece.screen), Picture::Shadow(piece))),
        );

        let mut order = DrawOrder::new();
        self.world
            .sort_sprites(&pictures.iter().map(|&(sprite, _)| sprite).collect::<Vec<_>>(), &mut order)?;
        Ok((pictures, order))
    }

    /// The turf of the cell whose floor has its least corner at `at`, with the shadows of the terrain on it.
    fn draw_turf(&self, canvas: &mut Canvas, at: Vec3) {
        let covers = |dx| (0..CELLS.z).any(|dz| self.shape(at, [dx, 0, dz]) == Shape::FULL);
        let shaded_width = if covers(0) { CELL } else { 6 * i32::from(covers(-1)) };
        let falls = |dx, dy| at.z > 0 && self.shape(at, [dx, dy, -1]) == Shape::EMPTY;
        let [west, east, north] = [falls(-1, 0), falls(1, 0), falls(0, -1)];
        canvas.paint([at.x, at.y - at.z, CELL, CELL], |x, y, _| {
            let (across, down) = (x - at.x, y + at.z - at.y);
            let on_edge = (west && across == 0) || (east && across == CELL - 1) || (north && down == 0);
            let turf = grass(x, y, at.z / CELL);
            let turf = if on_edge { darker(turf) } else { turf };
            if across < shaded_width { shade(turf) } else { turf }
        });
    }

    fn draw_picture(&self, canvas: &mut Canvas, sprite: &Sprite, picture: &Picture) -> Result<()> {
        let (Box3 { min, size }, [x, y, width, _]) = (sprite.bounds, on_screen(sprite.screen));
        let (top, front) = ([x, y, width, size.y], [x, y + size.y, width, size.z]);
        match picture {
            Picture::Block => {
                self.draw_turf(canvas, min + Vec3::new(0, 0, CELL));
                let buried =
                    (1..CELLS.z).take_while(|&dz| self.shape(min, [0, 0, dz]) != Shape::EMPTY).count() as i32;
                let roofed = (1..CELLS.z).any(|dz| self.shape(min, [0, 1, dz]) == Shape::FULL);
                canvas.paint(front, |x, y, _| {
                    let rock = cliff(x, y - front[1] + buried * CELL);
                    if roofed { darker(shade(rock)) } else { rock }
                });
            }
            Picture::Step => {
                let stripe = sprite.bounds.max().z % 4 == 0;
                let earth = |x, y| if stripe { darker(road(x, y)) } else { road(x, y) };
                canvas.paint(top, |x, y, _| earth(x, y));
                canvas.paint(
                    front,
                    |x, y, _| if size.y == 1 { road(x, y) } else { cliff(x, y - front[1] + 4) },
                );
            }
            Picture::Tree => scenery::tree(canvas, foot(sprite.bounds)),
            Picture::Flag => {
                let [x, y] = projected(&self.world, FLAG)?;
                art::flag(canvas, [x, y - 16], self.tick);
            }
            Picture::Pushable => {
                art::bevel(canvas, top, lighter(WOOD));
                art::wooden_box(canvas, front);
            }
            Picture::Shadow(piece) => self.walker.draw_shadow(&self.world, canvas, piece)?,
            Picture::Hero => self.walker.draw(&self.world, canvas)?,
        }
        Ok(())
    }
}

/// The least corner of each cell of a level.
fn corners(level: i32) -> impl Iterator<Item = Vec3> {
    (0..CELLS.x * CELLS.y)
        .map(move |index| Vec3::new(index % CELLS.x * CELL, index / CELLS.x * CELL, level * CELL))
}

fn foot(trunk: Box3) -> [i32; 2] {
    [trunk.min.x + trunk.size.x / 2, trunk.max().y - trunk.min.z]
}

impl Scene for Hollows {
    fn update(&mut self, input: Input) -> Result<()> {
        self.tick += 1;
        self.world.step(TICK)?;
        self.walker.update(&mut self.world, input)
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        corners(0).for_each(|corner| self.draw_turf(canvas, corner));
        self.trees.iter().for_each(|&trunk| scenery::tree_shadow(canvas, foot(trunk)));
        let (pictures, order) = self.sorted()?;
        for &index in order.order() {
            let (sprite, picture) = &pictures[index as usize];
            self.draw_picture(canvas, sprite, picture)?;
        }
        self.walker.draw_overlay(&self.world, canvas)
    }

    fn progress(&self) -> Result<Progress> {
        self.walker.progress(&self.world)
    }
}

#[rustfmt::skip]
pub const SCRIPT: &[Beat] = &[
    // Under the arch and back, then up a ramp and into the gallery.
    (WAIT, Ticks(20)), walk_to(136, 40), (WAIT, Ticks(30)), walk_to(264, 136), (WAIT, Ticks(30)),
    // The box goes over the edge, and is a step to the other side.
    walk_to(328, 120), (DOWN, Ticks(17)), (WAIT, Ticks(30)), walk_to(312, 184), (JUMP, Settled),
    // Up the second ramp and over the arch to the flag, then off the cliff.
    walk_to(56, 56), (WAIT, Ticks(30)), walk_to(88, 168), (WAIT, Ticks(50)),
];
