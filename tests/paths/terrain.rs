//! Seeded random worlds, bodies and edits.

use crate::scene::Scene;
use fastrand::Rng;
use terrace::{Box3, Dir, Id, Shape, Space, Vec3, View, World, setting};

const SIDEWAYS: [Dir; 4] = [Dir::PosX, Dir::NegX, Dir::PosY, Dir::NegY];
const LEVELS: i32 = 3;

pub struct Terrain {
    pub scene: Scene,
    pub random: Rng,
    pub origin: Vec3,
    pub cell: Vec3,
    pub count: Vec3,
    /// Everything but the grid and the body.
    pub extras: Vec<Id>,
}

impl Terrain {
    /// The view goes by the seed, with twice as many top-down worlds as of each other view.
    pub fn new(seed: u64, widest: i32) -> Self {
        let mut random = Rng::with_seed(seed);
        let view = [View::TopDown, View::Layered, View::TopDown, View::Side][seed as usize % 4];
        let mut world = World::new(view);
        let cell = [Vec3::new(8, 8, 8), Vec3::new(6, 4, 4), Vec3::new(4, 4, 4)][random.usize(..3)];
        world.set_level_height(cell.z).unwrap();
        let count = Vec3::new(random.i32(widest / 2..=widest), random.i32(widest / 2..=widest), LEVELS + 1);
        let origin = Vec3::xy(random.i32(-99..99), random.i32(-99..99));
        let grid = world.add_grid(origin, cell, count).unwrap();
        let body = world.add_actor(Box3::rect(0, 0, 1, 1)).unwrap();
        let mut terrain =
            Self { scene: Scene { world, grid, body }, random, origin, cell, count, extras: Vec::new() };
        for _ in 0..terrain.random.i32(2..count.x * count.y / 3) {
            terrain.edit();
        }
        terrain.scene.world.remove(body).unwrap();
        terrain.scene.body = terrain.new_body();
        terrain
    }

    /// An actor of random size and settings, on the lattice.
    pub fn new_body(&mut self) -> Id {
        let (cell, corner, random) = (self.cell, self.corner(), &mut self.random);
        let size = match random.u8(..4) {
            0 => cell,
            1 => {
                Vec3::new(random.i32(1..=2 * cell.x), random.i32(1..=2 * cell.y), random.i32(1..=2 * cell.z))
            }
            _ => Vec3::new(random.i32(1..=cell.x), random.i32(1..=cell.y), random.i32(1..=cell.z)),
        };
        let world = &mut self.scene.world;
        let body = world.add_actor(Box3::new(corner, size)).unwrap();
        if world.view() != View::Side {
            let mut assist = || [0, 1, 2, 2, cell.z as u16][random.usize(..5)];
            world.set(body, setting::CLIMB, assist()).unwrap();
            world.set(body, setting::SNAP, assist()).unwrap();
            world.set(body, setting::CATCH, random.u8(..5) == 0).unwrap();
            world
                .set(body, setting::MAX_DROP, [0, cell.z - 1, cell.z, 99][random.usize(..4)] as u32)
                .unwrap();
        }
        body
    }

    fn any_cell(&mut self) -> Vec3 {
        let z = if self.scene.world.view() == View::Side { 0 } else { (self.random.i32(-2..LEVELS)).max(0) };
        Vec3::new(self.random.i32(0..self.count.x), self.random.i32(0..self.count.y), z)
    }

    /// The corner of a random cell, most often on the ground.
    pub fn corner(&mut self) -> Vec3 {
        let cell = self.any_cell();
        self.origin + Vec3::new(cell.x * self.cell.x, cell.y * self.cell.y, cell.z * self.cell.z)
    }

    /// A random point, on the lattice or off it.
    pub fn point(&mut self) -> Vec3 {
        let offset = Vec3::xy(self.random.i32(0..self.cell.x), self.random.i32(0..self.cell.y));
        self.corner() + if self.random.bool() { offset } else { Vec3::ZERO }
    }

    pub fn edit(&mut self) {
        let way = SIDEWAYS[self.random.usize(..4)];
        match (self.random.u8(..12), self.scene.world.view()) {
            (0, _) => self.add_box(way),
            (1..=4, View::Layered) => self.add_stairs(way),
            (_, View::TopDown) => self.edit_columns(way),
            _ => self.edit_cells(),
        }
    }

    fn add_box(&mut self, way: Dir) {
        let size = [self.cell.x * 2, self.cell.y * 2, self.cell.z].map(|most| self.random.i32(1..most));
        let (bounds, world) = (Box3::new(self.point(), size.into()), &mut self.scene.world);
        let sort = self.random.u8(..5);
        let id = if sort == 0 { world.add_pushable(bounds) } else { world.add_solid(bounds) }.unwrap();
        if sort > 2 {
            world.set(id, setting::ONE_WAY, Some(if sort == 3 { way } else { world.view().up() })).unwrap();
        }
        self.extras.push(id);
    }

    fn add_stairs(&mut self, up: Dir) {
        let size = Vec3::xy(self.cell.x * self.random.i32(1..=2), self.cell.y * self.random.i32(1..=2));
        let corner = if self.random.u8(..4) == 0 { self.point() } else { self.corner() };
        let (lower, world) = (corner.z / self.cell.z, &mut self.scene.world);
        let stairs = world.add_stairs(Box3::new(corner, size), up, lower, lower + 1).unwrap();
        world.set(stairs, setting::OPEN_SIDES, self.random.bool()).unwrap();
        self.extras.push(stairs);
    }

    /// Up to `most` cells a side.
    fn patch(&mut self, most: i32) -> Box3 {
        let first = self.any_cell();
        let (room, mut side) = (self.count - first, || self.random.i32(1..=most));
        Box3::new(first, Vec3::new(side().min(room.x), side().min(room.y), 1))
    }

    fn edit_cells(&mut self) {
        let sort = self.random.u8(..6);
        let (shape, most) = match sort {
            0 => (Shape::EMPTY, 2),
            1..=3 if self.scene.world.view() == View::Layered => (self.scene.floor(), 7),
            _ => (Shape::FULL, 2),
        };
        let patch = self.patch(most);
        self.scene.world.fill_cells(self.scene.grid, patch, shape).unwrap();
    }

    fn edit_columns(&mut self, way: Dir) {
        let base = vec![Space::Solid; self.random.usize(..2)];
        let (top, most): (&[Space], _) = match self.random.u8(..8) {
            0 | 1 => (&[Space::Ramp(way)], 2),
            2 => (&[Space::Ladder; 2], 1),
            3 => (&[Space::None, Space::Solid], 3),
            4 => (&[Space::Solid], 2),
            _ => (&[], 4),
        };
        let (patch, spaces) = (self.patch(most), [&base, top].concat());
        for y in patch.min.y..patch.max().y {
            for x in patch.min.x..patch.max().x {
                self.scene.world.set_column(self.scene.grid, x, y, &spaces).unwrap();
            }
        }
    }
}
