//! Plays a scene that is written as a side view in every view, direction, place and material.

pub use crate::script::{Happened, events};
use terrace::setting::{self, Setting, SettingType};
use terrace::{Axis, Box3, Dir, Hit, Id, Move, Role, Shape, Vec3, View, World, limits};

pub const ALL_LAYERS: u32 = u32::MAX;

/// Left, top, width and height, as seen from the side.
pub type Rect = (i32, i32, i32, i32);

/// What walls and platforms are made of.
#[derive(Clone, Copy, Debug)]
enum Material {
    Body,
    FullCells,
    ShapedCell,
}

pub struct Stage {
    pub world: World,
    /// The scene's right.
    pub forward: Dir,
    origin: i32,
    material: Material,
}

pub fn everywhere(scene: impl Fn(&mut Stage)) {
    let side = [Dir::PosX, Dir::NegX].map(|dir| (View::Side, dir));
    let top_down = [Dir::PosX, Dir::NegX, Dir::PosY, Dir::NegY].map(|dir| (View::TopDown, dir));
    for (view, forward) in side.into_iter().chain(top_down) {
        for origin in [0, -77, limits::SPACE - 200_003] {
            for material in [Material::Body, Material::FullCells, Material::ShapedCell] {
                println!("{view:?}, towards {forward:?}, from {origin}, of {material:?}");
                let mut world = World::new(view);
                if let Some(ground) = world.ground() {
                    world.remove(ground).unwrap();
                }
                scene(&mut Stage { world, forward, origin, material });
            }
        }
    }
}

impl Stage {
    pub fn down(&self) -> Dir {
        self.world.view().down()
    }

    pub fn vector(&self, x: i32, y: i32) -> Vec3 {
        let mut vector = Vec3::ZERO;
        vector[self.forward.axis()] = x * self.forward.sign();
        vector[self.down().axis()] = y * self.down().sign();
        vector
    }

    pub fn bounds(&self, (x, y, width, height): Rect) -> Box3 {
        let mut bounds = Box3::new(Vec3::ZERO, Vec3::new(5, 5, 5));
        for (dir, start, size) in [(self.forward, x, width), (self.down(), y, height)] {
            let start = start + self.origin;
            bounds.min[dir.axis()] = if dir.sign() > 0 { start } else { -start - size };
            bounds.size[dir.axis()] = size;
        }
        bounds
    }

    /// The top left corner.
    pub fn at(&self, id: Id) -> (i32, i32) {
        let bounds = self.world.bounds(id).unwrap();
        let start =
            |dir: Dir| if dir.sign() > 0 { bounds.min[dir.axis()] } else { -bounds.max()[dir.axis()] };
        (start(self.forward) - self.origin, start(self.down()) - self.origin)
    }

    pub fn xs<const N: usize>(&self, ids: [Id; N]) -> [i32; N] {
        ids.map(|id| self.at(id).0)
    }

    pub fn ys<const N: usize>(&self, ids: [Id; N]) -> [i32; N] {
        ids.map(|id| self.at(id).1)
    }

    pub fn actor(&mut self, rect: Rect) -> Id {
        self.world.add_actor(self.bounds(rect)).unwrap()
    }

    pub fn pusher(&mut self, rect: Rect, strength: u32) -> Id {
        let actor = self.actor(rect);
        self.set(actor, setting::PUSH_STRENGTH, strength);
        actor
    }

    pub fn pushable(&mut self, rect: Rect) -> Id {
        self.world.add_pushable(self.bounds(rect)).unwrap()
    }

    pub fn solid(&mut self, rect: Rect) -> Id {
        self.piece(rect, Role::Solid, 0)
    }

    /// A one-way that can be stood on.
    pub fn ledge(&mut self, rect: Rect) -> Id {
        self.piece(rect, Role::OneWay(self.down().opposite()), 0)
    }

    pub fn piece(&mut self, rect: Rect, role: Role, tag: u32) -> Id {
        let bounds = self.bounds(rect);
        if matches!(self.material, Material::Body) && role != Role::Ladder {
            let add = if role == Role::Sensor { World::add_sensor } else { World::add_solid };
            let id = add(&mut self.world, bounds).unwrap();
            if let Role::OneWay(face) = role {
                self.set(id, setting::ONE_WAY, Some(face));
            }
            self.set(id, setting::TAG, tag);
            return id;
        }
        let (mut count, mut cell, mut shape) = (Vec3::new(1, 1, 1), bounds.size, Shape::full(role, tag));
        let along = self.forward.axis();
        if matches!(self.material, Material::ShapedCell) {
            shape.boxes.push(Box3::new(Vec3::ZERO, Vec3::new(1, 1, 1)));
            if matches!(role, Role::OneWay(_)) {
                shape.boxes = vec![Box3::new(Vec3::ZERO, cell)];
            }
        } else if !matches!(role, Role::OneWay(face) if face.axis() == along) {
            (count[along], cell[along]) = (cell[along], 1);
        }
        let shape = self.world.add_shape(&shape).unwrap();
        let grid = self.world.add_grid(bounds.min, cell, count).unwrap();
        self.world.fill_cells(grid, Box3::new(Vec3::ZERO, count), shape).unwrap();
        grid
    }

    /// A slope that rises to the right, from the bottom of `rect` to its top.
    pub fn ramp(&mut self, rect: Rect) {
        let bounds = self.bounds(rect);
        let shape = Shape::ramp(self.world.view(), bounds.size, self.forward, 0, rect.3).unwrap();
        let shape = self.world.add_shape(&shape).unwrap();
        let grid = self.world.add_grid(bounds.min, bounds.size, Vec3::new(1, 1, 1)).unwrap();
        self.world.set_cell(grid, Vec3::ZERO, shape).unwrap();
    }

    pub fn set<T: SettingType>(&mut self, id: Id, setting: Setting<T>, value: T) {
        self.world.set(id, setting, value).unwrap();
    }

    pub fn set_velocity(&mut self, id: Id, x: f32, y: f32) {
        for (dir, speed) in [(self.forward, x), (self.down(), y)] {
            self.set(id, velocity(dir.axis()), speed * dir.sign() as f32);
        }
    }

    pub fn velocity(&self, id: Id) -> (f32, f32) {
        self.flattened(Axis::ALL.map(|axis| self.world.get(id, velocity(axis)).unwrap()))
    }

    pub fn flattened(&self, amounts: [f32; 3]) -> (f32, f32) {
        [self.forward, self.down()].map(|dir| amounts[dir.axis() as usize] * dir.sign() as f32).into()
    }

    pub fn go(&mut self, id: Id, x: i32, y: i32) -> Move {
        self.world.move_exact(id, self.vector(x, y)).unwrap()
    }

    /// Moves right by a fraction.
    pub fn creep(&mut self, id: Id, amount: f32) -> Move {
        self.world.move_axis(id, self.forward.axis(), amount * self.forward.sign() as f32).unwrap()
    }

    pub fn is_supported(&self, id: Id) -> bool {
        self.world.support(id, ALL_LAYERS).unwrap().is_some()
    }

    pub fn events(&mut self) -> Vec<Happened> {
        events(&mut self.world)
    }
}

pub fn velocity(axis: Axis) -> Setting<f32> {
    [setting::VELOCITY_X, setting::VELOCITY_Y, setting::VELOCITY_Z][axis as usize]
}

pub fn nudge(dir: Dir) -> Setting<u16> {
    use setting::{NUDGE_NEG_X, NUDGE_NEG_Y, NUDGE_NEG_Z, NUDGE_POS_X, NUDGE_POS_Y, NUDGE_POS_Z};
    [NUDGE_POS_X, NUDGE_NEG_X, NUDGE_POS_Y, NUDGE_NEG_Y, NUDGE_POS_Z, NUDGE_NEG_Z][dir as usize]
}

pub fn first_hit(result: Move) -> Option<Hit> {
    result.hits.into_iter().flatten().next()
}

/// The body that stopped a move.
pub fn blocker(result: Move) -> Option<Id> {
    first_hit(result).and_then(|hit| hit.body)
}

pub fn block(x: i32, y: i32, z: i32, width: i32, depth: i32, height: i32) -> Box3 {
    Box3::new(Vec3::new(x, y, z), Vec3::new(width, depth, height))
}
