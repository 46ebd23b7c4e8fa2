//! Plays a flat scene in every view, mirror, direction of down and form of ground.

use std::collections::BTreeMap;
use terrace::setting::{self, Setting, SettingType};
use terrace::{Axis, Box3, Dir, Event, Id, LineOptions, Move, Role, Shape, Vec3, View, World};

pub const ALL_LAYERS: u32 = u32::MAX;
pub const TICK: f32 = 1.0 / 60.0;
const TILE: i32 = 16;
/// How thick a scene is along the axis that it does not use. A layered world's levels leave this much room.
const THICKNESS: i32 = 15;

/// Left, top, width and height.
pub type Rect = (i32, i32, i32, i32);

/// What the ground is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Bodies,
    OneShape,
    Tiles,
}

/// One way to lay a scene in a world.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub view: View,
    /// The scene's +x and +y.
    pub right: Dir,
    pub down: Dir,
    /// Whether the scene is seen from above, so that nothing falls along its y.
    pub is_flat: bool,
    pub form: Form,
}

fn frames(view: View, downs: &[Dir], is_flat: bool) -> Vec<Frame> {
    let mut frames = Vec::new();
    for &down in downs {
        for &right in Dir::ALL[..4].iter().filter(|right| right.axis() != down.axis()) {
            let forms = [Form::Bodies, Form::OneShape, Form::Tiles];
            frames.extend(forms.map(|form| Frame { view, right, down, is_flat, form }));
        }
    }
    frames
}

const DOWNS: [Dir; 4] = [Dir::PosY, Dir::NegY, Dir::PosX, Dir::NegX];

/// For scenes with gravity: a side world with each down, and a top-down world.
pub fn upright() -> Vec<Frame> {
    [frames(View::Side, &DOWNS, false), frames(View::TopDown, &[Dir::NegZ], false)].concat()
}

/// For scenes that are seen from above.
pub fn flat() -> Vec<Frame> {
    [View::Side, View::TopDown, View::Layered].map(|view| frames(view, &DOWNS, true)).concat()
}

/// A few frames, for scenes that are played many times. Each view, form and down is in one.
pub fn some_flat() -> Vec<Frame> {
    flat().into_iter().step_by(11).collect()
}

pub fn some_upright() -> Vec<Frame> {
    upright().into_iter().step_by(7).collect()
}

/// Plays a scene in each frame. A failure prints the frame.
pub fn play(frames: Vec<Frame>, mut scene: impl FnMut(&mut Stage)) {
    frames.into_iter().for_each(|frame| scene(&mut Stage::new(frame)));
}

/// Plays a scene in each frame, and requires the same result of all. Returns it.
pub fn alike<T: PartialEq + std::fmt::Debug>(frames: Vec<Frame>, scene: impl Fn(&mut Stage) -> T) -> T {
    let first = scene(&mut Stage::new(frames[0]));
    play(frames, |s| assert_eq!(scene(s), first, "the first frame gave the result on the right"));
    first
}

/// The columns of a slope that fills `rect` and rises to the right.
pub fn ramp((x, y, width, height): Rect) -> Vec<Rect> {
    let column = |index: i32| {
        let tall = (height * (index + 1) + width - 1) / width;
        (x + index, y + height - tall, 1, tall)
    };
    let columns: Vec<_> = (0..width).map(column).collect();
    let treads = columns.chunk_by(|a, b| a.1 == b.1);
    treads.map(|tread| (tread[0].0, tread[0].1, tread.len() as i32, tread[0].3)).collect()
}

/// A slope that rises to the left.
pub fn ramp_down(rect: Rect) -> Vec<Rect> {
    let mirrored = |(x, y, width, height)| (2 * rect.0 + rect.2 - x - width, y, width, height);
    ramp(rect).into_iter().rev().map(mirrored).collect()
}

/// A ceiling that comes down to the right.
pub fn sloped_ceiling(rect: Rect) -> Vec<Rect> {
    ramp(rect).into_iter().map(|(x, _, width, height)| (x, rect.1, width, height)).collect()
}

/// The boxes that a map's polygon or polyline becomes.
pub fn traced(trace: fn(&[[f32; 2]]) -> terrace::Result<Vec<Box3>>, points: &[(i32, i32)]) -> Vec<Rect> {
    let points: Vec<_> = points.iter().map(|&(x, y)| [x as f32, y as f32]).collect();
    trace(&points).unwrap().iter().map(|part| (part.min.x, part.min.y, part.size.x, part.size.y)).collect()
}

/// The highest top of the boxes under a body's width.
pub fn surface(boxes: &[Rect], x: i32, width: i32) -> Option<i32> {
    boxes.iter().filter(|part| part.0 < x + width && x < part.0 + part.2).map(|part| part.1).min()
}

pub struct Stage {
    pub world: World,
    pub frame: Frame,
}

impl Drop for Stage {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("in {:?}", self.frame);
        }
    }
}

impl Stage {
    pub fn new(frame: Frame) -> Self {
        let mut world = World::new(frame.view);
        if let Some(ground) = world.ground().filter(|_| !frame.is_flat) {
            world.remove(ground).unwrap();
        }
        Self { world, frame }
    }

    /// The world's direction for a direction of the scene.
    pub fn dir(&self, dir: Dir) -> Dir {
        let along = if dir.axis() == Axis::X { self.frame.right } else { self.frame.down };
        if dir.sign() > 0 { along } else { along.opposite() }
    }

    pub fn amounts(&self, x: f32, y: f32) -> [f32; 3] {
        let mut amounts = [0.0; 3];
        for (dir, amount) in [(self.frame.right, x), (self.frame.down, y)] {
            amounts[dir.axis() as usize] = amount * dir.sign() as f32;
        }
        amounts
    }

    pub fn vector(&self, x: i32, y: i32) -> Vec3 {
        self.amounts(x as f32, y as f32).map(|amount| amount as i32).into()
    }

    pub fn flattened(&self, amounts: [f32; 3]) -> (f32, f32) {
        [self.frame.right, self.frame.down].map(|dir| amounts[dir.axis() as usize] * dir.sign() as f32).into()
    }

    pub fn offset(&self, vector: Vec3) -> (i32, i32) {
        [self.frame.right, self.frame.down].map(|dir| vector[dir.axis()] * dir.sign()).into()
    }

    pub fn bounds(&self, (x, y, width, height): Rect) -> Box3 {
        let mut bounds = Box3::new(Vec3::ZERO, Vec3::new(THICKNESS, THICKNESS, THICKNESS));
        for (dir, start, size) in [(self.frame.right, x, width), (self.frame.down, y, height)] {
            bounds.min[dir.axis()] = if dir.sign() > 0 { start } else { -start - size };
            bounds.size[dir.axis()] = size;
        }
        bounds
    }

    pub fn rect(&self, id: Id) -> Rect {
        let (bounds, Frame { right, down, .. }) = (self.world.bounds(id).unwrap(), self.frame);
        let start =
            |dir: Dir| if dir.sign() > 0 { bounds.min[dir.axis()] } else { -bounds.max()[dir.axis()] };
        (start(right), start(down), bounds.size[right.axis()], bounds.size[down.axis()])
    }

    /// The top left corner.
    pub fn at(&self, id: Id) -> (i32, i32) {
        let (x, y, ..) = self.rect(id);
        (x, y)
    }

    /// The world's position for a body whose top left corner is to be here.
    pub fn position(&self, id: Id, x: i32, y: i32) -> Vec3 {
        let (.., width, height) = self.rect(id);
        self.bounds((x, y, width, height)).min
    }

    pub fn set<T: SettingType>(&mut self, id: Id, setting: Setting<T>, value: T) {
        self.world.set(id, setting, value).unwrap();
    }

    fn with_down(&mut self, id: Id) -> Id {
        if self.frame.view == View::Side {
            self.set(id, setting::DOWN, (!self.frame.is_flat).then_some(self.frame.down));
        }
        id
    }

    pub fn actor(&mut self, rect: Rect) -> Id {
        let id = self.world.add_actor(self.bounds(rect)).unwrap();
        self.with_down(id)
    }

    pub fn pushable(&mut self, rect: Rect) -> Id {
        let id = self.world.add_pushable(self.bounds(rect)).unwrap();
        self.with_down(id)
    }

    /// Gives a body gravity, and this much climb and snap.
    pub fn walker(&mut self, id: Id, assist: u16) -> Id {
        self.set(id, setting::GRAVITY, 900.0);
        self.set(id, setting::CLIMB, assist);
        self.set(id, setting::SNAP, assist);
        id
    }

    pub fn hero(&mut self, x: i32, y: i32) -> Id {
        let id = self.actor((x, y, 8, 16));
        self.walker(id, 1)
    }

    pub fn nudge(&mut self, id: Id, dir: Dir, pixels: u16) {
        use setting::{NUDGE_NEG_X, NUDGE_NEG_Y, NUDGE_NEG_Z, NUDGE_POS_X, NUDGE_POS_Y, NUDGE_POS_Z};
        let nudges = [NUDGE_POS_X, NUDGE_NEG_X, NUDGE_POS_Y, NUDGE_NEG_Y, NUDGE_POS_Z, NUDGE_NEG_Z];
        self.set(id, nudges[self.dir(dir) as usize], pixels);
    }

    /// The role of a one-way that can be stood on.
    pub fn one_way(&self) -> Role {
        Role::OneWay(self.frame.down.opposite())
    }

    pub fn solid(&mut self, rects: &[Rect]) -> Id {
        self.ground(rects, Role::Solid, 0)
    }

    pub fn ledge(&mut self, rects: &[Rect]) -> Id {
        self.ground(rects, self.one_way(), 0)
    }

    /// Lays boxes in the frame's form, and returns the last body that it made.
    pub fn ground(&mut self, rects: &[Rect], role: Role, tag: u32) -> Id {
        if self.frame.form == Form::Bodies {
            return rects.iter().map(|&rect| self.body(rect, role, tag)).collect::<Vec<_>>().pop().unwrap();
        }
        self.cells(&rects.iter().map(|&rect| (rect, tag)).collect::<Vec<_>>(), role)
    }

    pub fn body(&mut self, rect: Rect, role: Role, tag: u32) -> Id {
        let (add, bounds) =
            (if role == Role::Sensor { World::add_sensor } else { World::add_solid }, self.bounds(rect));
        let id = add(&mut self.world, bounds).unwrap();
        if let Role::OneWay(face) = role {
            self.set(id, setting::ONE_WAY, Some(face));
        }
        self.set(id, setting::TAG, tag);
        id
    }

    /// One grid of boxes with tags. The boxes of one cell take the tag of the first.
    pub fn cells(&mut self, rects: &[(Rect, u32)], role: Role) -> Id {
        let edges = |edge: fn(&Rect) -> i32| rects.iter().map(move |(rect, _)| edge(rect));
        let [left, top] =
            [edges(|r| r.0), edges(|r| r.1)].map(|all| all.min().unwrap().div_euclid(TILE) * TILE);
        let [right, bottom] = [edges(|r| r.0 + r.2), edges(|r| r.1 + r.3)]
            .map(|all| (all.max().unwrap() + TILE - 1).div_euclid(TILE) * TILE);
        let whole = (left, top, right - left, bottom - top);
        let (width, height) =
            if self.frame.form == Form::OneShape { (whole.2, whole.3) } else { (TILE, TILE) };
        let mut cells = BTreeMap::new();
        for &((x, y, wide, tall), tag) in rects {
            // As in a tile set, only the tiles along the top of a one-way are painted.
            let last = if role == self.one_way() { y } else { y + tall - 1 };
            for row in (y - top) / height..=(last - top) / height {
                for column in (x - left) / width..=(x + wide - 1 - left) / width {
                    let cell = (left + column * width, top + row * height, width, height);
                    let (from_x, from_y) = (x.max(cell.0), y.max(cell.1));
                    let (to_x, to_y) = ((x + wide).min(cell.0 + width), (y + tall).min(cell.1 + height));
                    let part = self.bounds((from_x, from_y, to_x - from_x, to_y - from_y));
                    let shape = cells.entry(cell).or_insert(Shape::new([], role, tag));
                    shape.boxes.push(Box3::new(part.min - self.bounds(cell).min, part.size));
                }
            }
        }
        let (whole, size) = (self.bounds(whole), self.bounds((0, 0, width, height)).size);
        let in_cells = |pixels: Vec3| Vec3::from(Axis::ALL.map(|axis| pixels[axis] / size[axis]));
        let grid = self.world.add_grid(whole.min, size, in_cells(whole.size)).unwrap();
        for (cell, shape) in cells {
            let shape = if shape.boxes[0].size == size { Shape::full(role, shape.tag) } else { shape };
            let (shape, cell) =
                (self.world.add_shape(&shape).unwrap(), in_cells(self.bounds(cell).min - whole.min));
            self.world.set_cell(grid, cell, shape).unwrap();
        }
        grid
    }

    pub fn set_velocity(&mut self, id: Id, x: f32, y: f32) {
        for (setting, speed) in VELOCITY.into_iter().zip(self.amounts(x, y)) {
            self.set(id, setting, speed);
        }
    }

    pub fn velocity(&self, id: Id) -> (f32, f32) {
        self.flattened(VELOCITY.map(|setting| self.world.get(id, setting).unwrap()))
    }

    pub fn lift_speed(&self, id: Id) -> (f32, f32) {
        self.flattened(self.world.lift_speed(id).unwrap())
    }

    /// `move_by`. Returns how far the body went.
    pub fn go(&mut self, id: Id, x: f32, y: f32) -> (i32, i32) {
        let [dx, dy, dz] = self.amounts(x, y);
        let result = self.world.move_by(id, dx, dy, dz).unwrap();
        self.offset(result.moved)
    }

    pub fn line(&mut self, id: Id, x: f32, y: f32, options: LineOptions) -> Move {
        let [dx, dy, dz] = self.amounts(x, y);
        self.world.move_line(id, dx, dy, dz, options).unwrap()
    }

    pub fn slide(&mut self, id: Id, x: f32, y: f32) -> (i32, i32) {
        let result = self.line(id, x, y, LineOptions::SLIDE);
        self.offset(result.moved)
    }

    pub fn ticks(&mut self, count: i32) {
        (0..count).for_each(|_| self.world.step(TICK).unwrap());
    }

    /// On each tick, a move sideways and a `step`.
    pub fn walk(&mut self, id: Id, speed: f32, ticks: i32) {
        for _ in 0..ticks {
            self.go(id, speed, 0.0);
            self.ticks(1);
        }
    }

    pub fn is_supported(&self, id: Id) -> bool {
        self.world.support(id, ALL_LAYERS).unwrap().is_some()
    }

    pub fn events(&mut self) -> Vec<Event> {
        self.world.take_events().collect()
    }

    /// Takes the events, and gives each enter (`true`) and exit with its sensor, body and tag.
    pub fn contacts(&mut self) -> Vec<(bool, Id, Id, u32)> {
        let contact = |event| match event {
            Event::Enter { sensor, body, tag, .. } => (true, sensor, body, tag),
            Event::Exit { sensor, body, tag, .. } => (false, sensor, body, tag),
            other => panic!("{other:?} is no contact"),
        };
        self.world.take_events().map(contact).collect()
    }

    /// Goes on in a world that is made from a snapshot of this one.
    pub fn reload(&mut self) {
        let copy = World::from_snapshot(&self.world.save_snapshot()).unwrap();
        assert_eq!(copy.checksum(), self.world.checksum());
        self.world = copy;
    }
}

const VELOCITY: [Setting<f32>; 3] = [setting::VELOCITY_X, setting::VELOCITY_Y, setting::VELOCITY_Z];

#[track_caller]
pub fn assert_near(got: f32, expected: f32, within: f32) {
    assert!((got - expected).abs() <= within, "{got} is not within {within} of {expected}");
}
