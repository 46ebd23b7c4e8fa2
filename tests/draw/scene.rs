//! Random worlds, each with a plain list of its boxes that was not read back from the engine.

use fastrand::Rng;
use std::ops::Range;
use terrace::{Box3, Dir, Filter, Id, Kind, Kinds, Rect, Role, Shape, Vec3, View, World, limits, setting};

pub const VIEWS: [View; 3] = [View::Side, View::TopDown, View::Layered];
pub const LEVEL_HEIGHT: i32 = 4;
/// Things start within this many pixels of the origin along x and y.
pub const EXTENT: i32 = 24;

pub fn block(x: Range<i32>, y: Range<i32>, z: Range<i32>) -> Box3 {
    Box3::new(
        Vec3::new(x.start, y.start, z.start),
        Vec3::new(x.end - x.start, y.end - y.start, z.end - z.start),
    )
}

pub fn holds(bounds: Box3, point: Vec3) -> bool {
    terrace::Axis::ALL.iter().all(|&axis| (bounds.min[axis]..bounds.max()[axis]).contains(&point[axis]))
}

pub fn pixels(rect: Rect) -> impl Iterator<Item = (i32, i32)> {
    (rect.y..rect.y + rect.height).flat_map(move |y| (rect.x..rect.x + rect.width).map(move |x| (x, y)))
}

pub fn step(dir: Dir) -> Vec3 {
    let mut offset = Vec3::ZERO;
    offset[dir.axis()] = dir.sign();
    offset
}

/// The pixels of the world that the eye passes behind one of the screen, nearest first, down to z = -1.
pub fn sight_line(view: View, x: i32, row: i32) -> Vec<Vec3> {
    let heights = (-1..56).rev();
    match view {
        View::TopDown => {
            heights.flat_map(|z| [Vec3::new(x, row + z + 1, z), Vec3::new(x, row + z, z)]).collect()
        }
        _ => heights.map(|z| Vec3::new(x, row, z)).collect(),
    }
}

/// A body, or one box of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub body: Id,
    pub cell: Option<Vec3>,
    pub tag: u32,
    pub bounds: Box3,
    pub kind: Kind,
    pub role: Role,
    pub layer: u32,
}

impl Piece {
    fn kinds(&self) -> Kinds {
        match (self.kind, self.role) {
            (Kind::Actor, _) => Kinds::ACTORS,
            (Kind::Pushable, _) => Kinds::PUSHABLES,
            (_, Role::Solid) => Kinds::SOLIDS,
            (_, Role::OneWay(_)) => Kinds::ONE_WAYS,
            _ => Kinds::SENSORS,
        }
    }

    pub fn is_opaque(&self) -> bool {
        self.kinds() != Kinds::SENSORS
    }

    /// Whether a falling body would land on it.
    pub fn is_floor(&self, view: View) -> bool {
        let stops = self.kind != Kind::Actor && [Role::Solid, Role::OneWay(view.up())].contains(&self.role);
        stops && (view != View::Layered || self.bounds.max().z % LEVEL_HEIGHT == 0)
    }
}

pub struct Scene {
    pub world: World,
    /// In the order that breaks ties.
    pub pieces: Vec<Piece>,
    pub rng: Rng,
}

impl Scene {
    pub fn empty(view: View, seed: u64) -> Self {
        let mut world = World::new(view);
        world.set_level_height(LEVEL_HEIGHT).unwrap();
        let all = -limits::SPACE..limits::SPACE;
        let bounds = block(all.clone(), all, -limits::SPACE..0);
        let ground =
            |body| Piece { body, cell: None, tag: 0, bounds, kind: Kind::Solid, role: Role::Solid, layer: 1 };
        Self { pieces: world.ground().map(ground).into_iter().collect(), world, rng: Rng::with_seed(seed) }
    }

    pub fn random(view: View, seed: u64) -> Self {
        let mut scene = Self::empty(view, seed);
        for _ in 0..2 {
            for _ in 0..scene.rng.u32(0..10) {
                scene.add_body();
            }
            let (shapes, density) = (scene.random_shapes(), scene.rng.f32().powi(2) * 0.7);
            scene.add_grid(&shapes, density);
        }
        scene
    }

    /// Each view's scenes, with a name for messages.
    pub fn many(count: u64) -> impl Iterator<Item = (String, Self)> {
        let named = |view, seed| (format!("{view:?}, seed {seed}"), Self::random(view, seed));
        VIEWS.into_iter().flat_map(move |view| (0..count).map(move |seed| named(view, seed)))
    }

    pub fn point(&mut self) -> Vec3 {
        let z = if self.world.view() == View::Side { 0 } else { self.rng.i32(0..16) };
        Vec3::new(self.rng.i32(-EXTENT..EXTENT), self.rng.i32(-EXTENT..EXTENT), z)
    }

    pub fn filter(&mut self) -> Filter {
        let thin = Kinds::ONE_WAYS | Kinds::ACTORS;
        let kinds =
            self.rng.choice([Kinds::ALL, Kinds::BLOCKERS, Kinds::SOLIDS | Kinds::SENSORS, thin]).unwrap();
        let filter = Filter::new(kinds, self.rng.choice([1, 2, 3, u32::MAX]).unwrap());
        let other = self.rng.choice(&self.pieces).filter(|_| self.rng.u32(0..4) == 0);
        other.map_or(filter, |piece| filter.except(piece.body))
    }

    pub fn admitted(&self, filter: Filter) -> Vec<Piece> {
        let admits = |piece: &Piece| {
            filter.kinds | piece.kinds() == filter.kinds
                && filter.mask & piece.layer != 0
                && filter.except != Some(piece.body)
        };
        self.pieces.iter().copied().filter(admits).collect()
    }

    /// A box with the z that the view gives it.
    fn fitted(&self, mut bounds: Box3, role: Role) -> Box3 {
        let base = bounds.min.z / LEVEL_HEIGHT * LEVEL_HEIGHT;
        (bounds.min.z, bounds.size.z) = match self.world.view() {
            View::Side => (0, 1),
            View::Layered if role == Role::OneWay(Dir::PosZ) => (base - 1, 1),
            View::Layered => (base, LEVEL_HEIGHT - 1),
            _ => (bounds.min.z, bounds.size.z),
        };
        bounds
    }

    fn one_way(&mut self) -> Role {
        let view = self.world.view();
        let faces = if view == View::TopDown { 6 } else { 4 };
        Role::OneWay(if self.rng.bool() { view.up() } else { Dir::ALL[self.rng.usize(..faces)] })
    }

    pub fn add_body(&mut self) -> Piece {
        let size = Vec3::new(self.rng.i32(1..14), self.rng.i32(1..14), self.rng.i32(1..8));
        let (given, one_way) = (Box3::new(self.point(), size), self.one_way());
        let (kind, role, body) = match self.rng.u32(0..5) {
            0 => (Kind::Actor, Role::Solid, self.world.add_actor(given)),
            1 => (Kind::Pushable, Role::Solid, self.world.add_pushable(given)),
            2 => (Kind::Sensor, Role::Sensor, self.world.add_sensor(given)),
            3 => (Kind::Solid, one_way, self.world.add_solid(given)),
            _ => (Kind::Solid, Role::Solid, self.world.add_solid(given)),
        };
        let (body, layer, tag) = (body.unwrap(), self.rng.u32(1..4), self.rng.u32(0..3));
        if let Role::OneWay(face) = role {
            self.world.set(body, setting::ONE_WAY, Some(face)).unwrap();
        }
        self.world.set(body, setting::LAYER, layer).unwrap();
        self.world.set(body, setting::TAG, tag).unwrap();
        self.pieces.push(Piece {
            body,
            cell: None,
            tag,
            bounds: self.fitted(given, role),
            kind,
            role,
            layer,
        });
        self.pieces[self.pieces.len() - 1]
    }

    /// Shapes for cells of 4 px.
    fn random_shapes(&mut self) -> Vec<Shape> {
        let whole = [block(0..4, 0..4, 0..4)];
        let mut shapes = vec![Shape::new(whole, self.one_way(), 1), Shape::new(whole, Role::Ladder, 2)];
        for role in [Role::Solid, Role::Sensor, self.one_way()] {
            let (cut, y, z) = (self.rng.i32(1..4), self.rng.i32(0..4), self.rng.i32(1..4));
            shapes.push(Shape::new([block(0..cut, y..4, 0..z), block(cut..4, 0..3, 1..4)], role, 3));
        }
        shapes
    }

    /// Adds full cells and `shapes`, around a corner where four chunks meet.
    pub fn add_grid(&mut self, shapes: &[Shape], density: f32) {
        let levels = if self.world.view() == View::Side { 1 } else { 3 };
        let origin = Vec3::xy(self.rng.i32(-260..-252), self.rng.i32(-260..-252));
        let body = self.world.add_grid(origin, Vec3::new(4, 4, 4), Vec3::new(80, 80, levels)).unwrap();
        let (layer, full) = (self.rng.u32(1..4), Shape::new([block(0..4, 0..4, 0..4)], Role::Solid, 0));
        self.world.set(body, setting::LAYER, layer).unwrap();
        for (z, (x, y)) in (0..levels).flat_map(|z| pixels(Rect::new(58, 58, 12, 12)).map(move |at| (z, at)))
        {
            if self.rng.f32() >= density {
                continue;
            }
            let (cell, other) = (Vec3::new(x, y, z), self.rng.choice(shapes).filter(|_| self.rng.bool()));
            let number = other.map_or(Shape::FULL, |shape| self.world.add_shape(shape).unwrap());
            self.world.set_cell(body, cell, number).unwrap();
            let Shape { boxes, role, tag, .. } = other.unwrap_or(&full).clone();
            for part in boxes {
                let placed = Box3::new(origin + Vec3::new(4 * x, 4 * y, 4 * z) + part.min, part.size);
                let bounds = self.fitted(placed, role);
                self.pieces.push(Piece {
                    body,
                    cell: Some(cell),
                    tag,
                    bounds,
                    kind: Kind::Grid,
                    role,
                    layer,
                });
            }
        }
    }
}
