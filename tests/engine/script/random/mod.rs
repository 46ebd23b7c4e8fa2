//! Makes a crowded world and a run of calls from a seed.
//!
//! It plays the script as it writes it, so that it can put bodies flush against others, where the rules are.

mod bodies;
mod courses;
mod field;
mod level;
mod options;
mod rows;
mod settings;

pub use options::with_options;

use super::{Answer, Call, GROUND, Key, Player, Room, Script};
use fastrand::Rng;
use terrace::{Axis, Box3, Dir, Id, Kind, Kinds, MoveOptions, Vec3, View, limits};

const CALLS_AFTER_BUILDING: usize = 80;

struct Writer {
    rng: Rng,
    script: Script,
    player: Player,
    /// The least corner of the place where things happen.
    corner: Vec3,
    /// Its size on x and y.
    span: i32,
    /// The usual size of a body.
    size: i32,
    /// How many in a hundred bodies get each unusual setting.
    oddness: u32,
    /// How many keys maps have taken beyond one each.
    extra_keys: usize,
}

/// An empty world, and whether it is to have hills.
fn begin(seed: u64) -> (Writer, bool) {
    let mut rng = Rng::with_seed(seed);
    let view = [View::Side, View::TopDown, View::Side, View::Layered][seed as usize % 4];
    let script = Script { view, level_height: [2, 5, 16][rng.usize(..3)], calls: Vec::new() };
    let size = [2, 4, 4, 6, 6, 11, 40][rng.usize(..7)];
    let span = size * rng.i32(3..if view == View::Side { 10 } else { 6 });
    let places =
        [0, -span / 2, 64 - span / 2, -4096 - span / 2, 100_000_007, limits::SPACE - span, -limits::SPACE];
    let mut corner = Vec3::from([(); 3].map(|()| places[rng.usize(..places.len())]));
    let keeps_ground = view != View::TopDown || rng.bool();
    corner.z *= i32::from(!keeps_ground);
    let is_hilly = view != View::Layered && rng.bool();
    let oddness = [2, 10, if is_hilly { 2 } else { 40 }][rng.usize(..3)];
    let mut writer =
        Writer { rng, player: Player::new(&script), script, corner, span, size, oddness, extra_keys: 0 };
    if !keeps_ground {
        writer.write(GROUND, Call::Remove);
    }
    (writer, is_hilly)
}

/// A short script about one row of boxes.
pub fn random_row(seed: u64) -> Script {
    let (mut writer, _) = begin(seed);
    writer.sweep_up_boxes();
    (0..3).for_each(|_| writer.act());
    writer.script
}

/// Walkers in a level.
pub fn random_level(seed: u64) -> Script {
    let (mut writer, _) = begin(seed);
    writer.play_a_level();
    writer.script
}

pub fn random_script(seed: u64) -> Script {
    let (mut writer, is_hilly) = begin(seed);
    let (view, corner, span, size) = (writer.script.view, writer.corner, writer.span, writer.size);
    if seed % 5 == 4 {
        writer.roam_a_field();
        return writer.script;
    }
    if view == View::Side && writer.chance(70) {
        let floor = Box3::rect(corner.x, corner.y + span - size, span, size);
        writer.write(writer.next_key(), Call::Add(Kind::Solid, floor));
    }
    for _ in 0..writer.rng.u32(if is_hilly { 0..6 } else { 4..18 }) {
        writer.add_body();
    }
    for index in 0..CALLS_AFTER_BUILDING {
        match index % 40 {
            0 if is_hilly => writer.add_hills(),
            1 | 9 | 17 if view == View::Layered => writer.take_stairs(),
            _ => writer.act(),
        }
    }
    if writer.chance(20) {
        writer.head_into_a_corner();
    }
    writer.script
}

impl Writer {
    fn write(&mut self, key: Key, call: Call) {
        self.write_and_answer(key, call);
    }

    fn write_and_answer(&mut self, key: Key, call: Call) -> Option<Answer> {
        let answer = self.player.answer(key, &call);
        self.script.calls.push((key, call));
        answer
    }

    fn next_key(&self) -> Key {
        self.script.calls.len() + self.extra_keys + 1
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.rng.u32(..100) < percent
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn axes(&self) -> &'static [Axis] {
        &Axis::ALL[..if self.script.view == View::TopDown { 3 } else { 2 }]
    }

    fn dir(&mut self) -> Dir {
        self.pick(&Dir::ALL[..2 * self.axes().len()])
    }

    fn mask(&mut self) -> u32 {
        if self.chance(self.oddness) { self.rng.u32(..4) } else { u32::MAX }
    }

    fn body(&mut self, admits: impl Fn(Kind) -> bool) -> Option<(Key, Id)> {
        let world = &self.player.world;
        let admitted = |&(key, id): &(Key, Id)| key != GROUND && admits(world.kind(id).unwrap());
        self.rng.choice(self.player.bodies().filter(admitted).collect::<Vec<_>>())
    }

    fn place(&mut self) -> Box3 {
        let mut bounds = Box3::new(self.corner, Vec3::new(1, 1, 1));
        for &axis in self.axes() {
            let span = if axis == Axis::Z { self.span / 2 } else { self.span };
            let stretch = if self.chance(8) { 5 } else { 1 };
            bounds.size[axis] =
                if self.chance(40) { self.size } else { self.rng.i32(1..=self.size * stretch) };
            bounds.min[axis] += self.rng.i32(0..=(span - bounds.size[axis]).max(0));
        }
        if self.script.view == View::Layered {
            bounds.min.z = self.pick(&[0, 0, 0, 1, 1, 2]) * self.script.level_height;
        }
        if let Some((_, other)) = self.body(|_| true).filter(|_| self.chance(65)) {
            let other = self.player.world.bounds(other).unwrap();
            let on_top = self.script.view != View::Layered && self.chance(45);
            let side = if on_top { self.script.view.up() } else { self.dir() };
            let span = self.span;
            for &axis in self.axes().iter().filter(|&&axis| other.size[axis] <= span) {
                let (low, high) = (other.min[axis] - bounds.size[axis], other.max()[axis]);
                let within = self.rng.i32(low + 1..high);
                bounds.min[axis] = match axis == side.axis() {
                    true if side.sign() > 0 => high,
                    true => low,
                    false => self.pick(&[within, other.min[axis], high - bounds.size[axis]]),
                };
            }
        }
        bounds
    }

    /// An offset that mostly leads towards another body.
    fn pixels(&mut self, id: Id) -> Vec3 {
        let most =
            self.pick(&[1, 3, self.size, self.size, self.span, self.span, self.size, 2 * self.size, 150]);
        let end = |id| self.player.world.bounds(id).unwrap().max();
        let here = end(id);
        let target =
            self.body(|_| true).map_or(here, |(_, other)| self.player.world.bounds(other).unwrap().max());
        let (first, mut pixels) = (self.dir().axis(), Vec3::ZERO);
        for &axis in self.axes() {
            if axis == first || self.chance(25) {
                let towards = if target[axis] < here[axis] { -1 } else { 1 };
                pixels[axis] = self.rng.i32(1..=most) * if self.chance(80) { towards } else { -towards };
            }
        }
        pixels
    }

    fn act(&mut self) {
        let Some((key, id)) = self.body(|_| true) else { return self.add_body() };
        let (kind, layered) = (self.player.world.kind(id).unwrap(), self.script.view == View::Layered);
        let (movable, is_box) =
            (matches!(kind, Kind::Actor | Kind::Pushable), !matches!(kind, Kind::Grid | Kind::Stairs));
        let (pixels, mask, bounds) = (self.pixels(id), self.mask(), self.player.world.bounds(id).unwrap());
        let amounts = <[i32; 3]>::from(pixels).map(|whole| whole as f32 * self.pick(&[0.25, 0.5, 0.9]));
        let call = match self.rng.u32(..100) {
            0 => Call::Remove,
            1..=2 => return self.add_body(),
            3..=6 => return self.adjust(key, kind, 25),
            7..=11 if kind == Kind::Grid => return self.fill(key),
            12..=13 if kind == Kind::Grid => {
                let (count, by) = (self.player.world.cell_count(id).unwrap(), self.rng.i32(-3..3));
                Call::ResizeGrid(Box3::new(Vec3::xy(by, -by), count + Vec3::xy(self.rng.i32(0..2), 0)))
            }
            7..=14 if kind != Kind::Grid => Call::Teleport(self.place().min),
            15 => Call::Teleport(bounds.min + pixels),
            16..=17 if kind != Kind::Grid => {
                let resize = if self.chance(25) { Call::ForceResize } else { Call::Resize };
                resize(Box3::new(bounds.min - Vec3::xy(1, 1), self.place().size))
            }
            18..=19 if movable => Call::Unstick(self.pick(&[0, 1, 2, 3, 4, 9])),
            20..=22 if layered => Call::SetLevel(self.rng.i32(0..3)),
            23..=24 if layered && movable => Call::Drop,
            25..=27 => Call::TryMove(amounts, mask),
            28..=30 => Call::TryPush(pixels, mask),
            31..=36 => Call::Step(self.pick(&[0.0, 0.1, 0.25, 1.0])),
            37..=38 => Call::IsAtRest(self.pick(&[1, 2, u32::MAX])),
            39..=42 => {
                use Kinds as K;
                let kinds =
                    [K::ALL, K::ALL, K::BLOCKERS, K::SOLIDS | K::ACTORS, K::ONE_WAYS, K::SENSORS | K::STAIRS];
                let mut region = self.place();
                region.size.z *= if layered { self.pick(&[0, 1, 20]) } else { 1 };
                Call::Find(region, self.pick(&kinds), mask)
            }
            43..=44 if is_box => Call::BlockerAt(pixels, mask),
            45..=47 if is_box => Call::Touching(self.dir(), mask),
            48..=49 if is_box => Call::Touching(self.script.view.down(), mask),
            50..=51 if movable => Call::Carrier,
            50..=51 if matches!(kind, Kind::Sensor | Kind::Grid) => Call::SensorContents,
            52 => Call::SensorsHolding,
            53..=62 => Call::Move(amounts),
            63 => return self.load_or_unload(),
            64..=68 => {
                let mut options = MoveOptions::default();
                (options.exact, options.press) = (self.chance(30), is_box && self.rng.bool());
                options.lift_speed = self.chance(70).then(|| amounts.map(|amount| 3.0 * amount + 1.0));
                // Pressing matters most to a move of less than a pixel.
                let scale = if options.press { self.pick(&[1.0, 0.01]) } else { 1.0 };
                let amounts = amounts.map(|amount| amount * scale);
                Call::MoveWith(if options.exact { amounts.map(f32::round) } else { amounts }, options)
            }
            69..=70 if is_box => {
                Call::Wall(self.pick(&Dir::ALL[..2 * self.script.view.down().axis() as usize]), mask)
            }
            71..=73 if movable => return self.bury(key),
            _ => Call::MoveExact(pixels),
        };
        self.write(key, call);
    }
}
