//! Levels drawn as text, and a body to drive through them.

use terrace::setting::{Setting, SettingType};
use terrace::*;

pub const TICK: f32 = 1.0 / 60.0;
pub const IDLE: Input = Input::IDLE;
pub const RIGHT: Input = Input::new(1.0, 0.0, false);
pub const LEFT: Input = Input::new(-1.0, 0.0, false);
pub const UP: Input = Input::new(0.0, -1.0, false);
pub const DOWN: Input = Input::new(0.0, 1.0, false);
pub const JUMP: Input = Input::new(0.0, 0.0, true);
pub const LEAP: Input = Input::new(1.0, 0.0, true);
/// The tags of `i` and `>`.
pub const ICE: u32 = 10;
pub const BELT: u32 = 11;

#[derive(Clone)]
pub struct Game {
    pub world: World,
    pub body: Id,
    pub grid: Id,
    /// The cell marked `G`.
    pub goal: Box3,
    pub seconds: f32,
}

impl Game {
    /// Cells of 16 px: `#` solid, `-` one-way, `/` and `\` slopes, `H` a ladder as maps make them, `L` a ladder cell,
    /// `^` spikes, `i` ice and `>` a belt. The body is 12 by 16, and starts in the cell `P`.
    pub fn new(picture: &str) -> Self {
        Self::sized(picture, 16, [12, 16])
    }

    /// The same with other cells and another body, which stands in the middle of `P`. `_` is a thin one-way, `=` the
    /// lower half of a cell, and `a` and `b` are the halves of a gentle slope.
    pub fn sized(picture: &str, tile: i32, [width, height]: [i32; 2]) -> Self {
        let rows: Vec<&str> = picture.split_whitespace().collect();
        let (mut world, cell) = (World::new(View::Side), Vec3::new(tile, tile, 1));
        let grid =
            world.add_grid(Vec3::ZERO, cell, Vec3::new(rows[0].len() as i32, rows.len() as i32, 1)).unwrap();
        world.set_surface(ICE, Surface::default().with_friction(0.2)).unwrap();
        world.set_surface(BELT, Surface::default().with_belt([30.0, 0.0, 0.0])).unwrap();
        let (mut start, mut goal) = (Vec3::ZERO, Box3::rect(0, 0, 1, 1));
        for (y, row) in (0..).zip(rows) {
            for (x, mark) in (0..).zip(row.chars()) {
                match mark {
                    'P' => start = Vec3::xy(tile * x + (tile - width) / 2, tile * (y + 1) - height),
                    'G' => goal = Box3::rect(tile * x, tile * y, tile, tile),
                    _ => {}
                }
                if let Some(shape) = shape_of(mark, tile) {
                    let shape = world.add_shape(&shape).unwrap();
                    world.set_cell(grid, Vec3::xy(x, y), shape).unwrap();
                }
            }
        }
        let body = world.add_actor(Box3::rect(start.x, start.y, width, height)).unwrap();
        Self { world, body, grid, goal, seconds: TICK }
    }

    pub fn of(world: World, body: Id) -> Self {
        Self { world, body, grid: body, goal: Box3::rect(0, 0, 1, 1), seconds: TICK }
    }

    /// On a floor that goes a long way to each side, with its feet at y = 16.
    pub fn flat() -> Self {
        let mut game = Self::new("P");
        game.world.add_solid(Box3::rect(-2000, 16, 4000, 16)).unwrap();
        game
    }

    pub fn with<T: SettingType>(mut self, setting: Setting<T>, value: T) -> Self {
        self.world.set(self.body, setting, value).unwrap();
        self
    }

    pub fn at_rate(self, rate: f32) -> Self {
        Self { seconds: 1.0 / rate, ..self }
    }

    pub fn at(&self) -> Vec3 {
        self.world.position(self.body).unwrap()
    }

    pub fn bounds(&self) -> Box3 {
        self.world.bounds(self.body).unwrap()
    }

    pub fn tick(&mut self, input: Input) -> Drive {
        self.world.drive(self.body, input, self.seconds).unwrap()
    }

    /// Returns the last tick.
    pub fn hold(&mut self, input: Input, ticks: usize) -> Drive {
        (0..ticks).map(|_| self.tick(input)).reduce(|_, last| last).unwrap()
    }

    pub fn until(&mut self, input: Input, done: impl Fn(&Drive) -> bool) -> Drive {
        (0..2000).map(|_| self.tick(input)).find(done).expect("it never happened")
    }

    /// Holds an input until the body lands, and returns how far it rose.
    pub fn rise(&mut self, input: Input) -> i32 {
        let (start, mut top) = (self.at().y, self.at().y);
        for _ in 0..2000 {
            let has_landed = self.tick(input).on_ground;
            top = top.min(self.at().y);
            if has_landed {
                return start - top;
            }
        }
        panic!("it never landed");
    }

    pub fn plan(&mut self, goal: Box3, options: &PlanOptions) -> (Vec<PlanStep>, bool) {
        let mut steps = Vec::new();
        let arrives = self.world.plan(self.body, goal, self.seconds, options, &mut steps).unwrap();
        (steps, arrives)
    }

    pub fn reachable(&mut self) -> Vec<Box3> {
        let mut places = Vec::new();
        self.world.reachable(self.body, self.seconds, &PlanOptions::default(), &mut places).unwrap();
        places
    }

    /// Plays a plan, and checks that it keeps its promise.
    pub fn play(&mut self, steps: &[PlanStep], goal: Box3) -> Vec<Drive> {
        let mut ticks = Vec::new();
        for step in steps {
            ticks.push(self.tick(step.input));
            assert_eq!(self.at(), step.position, "at tick {}", ticks.len());
        }
        let last = ticks.last().expect("there is no plan");
        assert!(
            overlap(self.bounds(), goal) && (last.on_ground || last.on_ladder),
            "{:?} {goal:?}",
            self.bounds()
        );
        ticks
    }

    /// Plans to `G`, and plays that if there is a way.
    pub fn solves(&mut self) -> bool {
        let (steps, arrives) = self.plan(self.goal, &PlanOptions::default());
        assert_eq!(steps.is_empty(), !arrives);
        if arrives {
            self.play(&steps, self.goal);
        }
        arrives
    }

    /// The settings that docs/controller.md gives for Celeste's jump.
    pub fn like_celeste(self) -> Self {
        use setting::*;
        let values = [
            (RUN_SPEED, 90.0),
            (RUN_ACCELERATION, 1000.0),
            (RUN_BRAKING, 1000.0),
            (AIR_CONTROL, 0.65),
            (JUMP_HEIGHT, 27.0),
            (JUMP_TIME, 0.351),
            (JUMP_SUSTAIN, 0.19),
            (JUMP_CUT, 1.0),
            (JUMP_BOOST, 40.0),
            (FALL_SPEED, 160.0),
        ];
        values.into_iter().fold(self, |game, (setting, value)| game.with(setting, value))
    }
}

fn shape_of(mark: char, tile: i32) -> Option<Shape> {
    let ramp =
        |rises, low, high| Shape::ramp(View::Side, Vec3::new(tile, tile, 1), rises, low, high).unwrap();
    Some(match mark {
        '#' => Shape::full(Role::Solid, 0),
        '-' => Shape::full(Role::OneWay(Dir::NegY), 0),
        '/' => ramp(Dir::PosX, 0, tile),
        'a' => ramp(Dir::PosX, 0, tile / 2),
        'b' => ramp(Dir::PosX, tile / 2, tile),
        '_' => Shape::new([Box3::rect(0, 0, tile, 2)], Role::OneWay(Dir::NegY), 0),
        '=' => Shape::new([Box3::rect(0, tile / 2, tile, tile / 2)], Role::Solid, 0),
        '\\' => ramp(Dir::NegX, 0, tile),
        'H' => Shape::full(Role::Sensor, tags::LADDER),
        'L' => Shape::full(Role::Ladder, 0),
        '^' => Shape::full(Role::Sensor, tags::SPIKES),
        'i' => Shape::full(Role::Solid, ICE),
        '>' => Shape::full(Role::Solid, BELT),
        _ => return None,
    })
}

pub fn overlap(a: Box3, b: Box3) -> bool {
    a.min.x < b.max().x && b.min.x < a.max().x && a.min.y < b.max().y && b.min.y < a.max().y
}

/// A player who holds each choice for a while, and mostly runs.
pub struct Masher {
    pub random: fastrand::Rng,
    input: Input,
}

impl Masher {
    pub fn new(seed: u64) -> Self {
        Self { random: fastrand::Rng::with_seed(seed), input: IDLE }
    }

    pub fn input(&mut self) -> Input {
        let (random, input) = (&mut self.random, &mut self.input);
        if random.u32(..20) == 0 {
            input.x = [-1.0, -1.0, 0.0, 1.0, 1.0, 0.4][random.usize(..6)];
        }
        if random.u32(..30) == 0 {
            input.y = [-1.0, 0.0, 0.0, 1.0][random.usize(..4)];
        }
        input.jump ^= random.u32(..18) == 0;
        *input
    }
}
