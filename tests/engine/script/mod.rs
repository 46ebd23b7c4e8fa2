//! Scripts of calls, and what a world answers to them.

mod happened;
mod player;
mod random;
mod room;
pub mod setting_table;

pub use happened::{Happened, events};
pub use player::Player;
pub use random::{random_level, random_row, random_script, with_options};
pub use room::Room;

use setting_table::Value;
use terrace::{Box3, Dir, ErrorKind, Kind, Kinds, LineOptions, MoveOptions, Shape, Surface, Vec3, View};

/// Names a body by its place in the order of creation, so that a script still reads when calls are cut out.
pub type Key = usize;
pub const GROUND: Key = 0;

#[derive(Clone, Debug)]
pub struct Script {
    pub view: View,
    pub level_height: i32,
    /// A call that names a body which is not there is skipped.
    pub calls: Vec<(Key, Call)>,
}

#[derive(Clone, Debug)]
pub enum Call {
    Add(Kind, Box3),
    /// Adds a body with its settings and its host in one call.
    Define(Kind, Box3, Vec<(u32, Value)>, Option<Key>),
    AddGrid {
        origin: Vec3,
        cell_size: Vec3,
        count: Vec3,
    },
    AddStairs {
        area: Box3,
        up: Dir,
        lower: i32,
        upper: i32,
    },
    Remove,
    Load(Room),
    /// Removes the map that was loaded with this key.
    Unload,
    SetInt(u32, i64),
    SetFloat(u32, f32),
    Fill(Box3, Shape),
    ResizeGrid(Box3),
    Attach(Option<Key>),
    Teleport(Vec3),
    Resize(Box3),
    ForceResize(Box3),
    Unstick(i32),
    SetLevel(i32),
    Drop,
    Move([f32; 3]),
    MoveExact(Vec3),
    MoveWith([f32; 3], MoveOptions),
    TryMove([f32; 3], u32),
    TryPush(Vec3, u32),
    Step(f32),
    IsAtRest(u32),
    /// Everything in a box but the body itself.
    Find(Box3, Kinds, u32),
    BlockerAt(Vec3, u32),
    Touching(Dir, u32),
    Wall(Dir, u32),
    Carrier,
    SensorContents,
    SensorsHolding,
    Line([f32; 3], LineOptions),
    SetSurface(u32, Surface),
    /// The other body, and its offset.
    Carry(Key, Vec3),
    /// At this offset from the holder.
    PutDown(Vec3),
    Grip(Key),
    Release,
    SetRemainder([f32; 3]),
    SetLiftSpeed([f32; 3]),
    /// Lets the body pass through another, or ends that.
    Except(Key, bool),
    Normal(Dir),
    Footing,
    Holder,
}

impl Call {
    /// Whether only actors and pushables take it.
    pub fn is_for_movables(&self) -> bool {
        use Call::*;
        matches!(
            self,
            Unstick(_)
                | Drop
                | Carrier
                | Carry(..)
                | PutDown(_)
                | Grip(_)
                | Release
                | SetLiftSpeed(_)
                | Footing
        )
    }

    pub fn set(key: u32, value: Value) -> Self {
        match value {
            Value::Int(value) => Self::SetInt(key, value),
            Value::Float(value) => Self::SetFloat(key, value),
        }
    }
}

/// A body, a cell of a grid, or the edge of space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    pub body: Option<Key>,
    pub cell: Option<Vec3>,
    pub tag: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Travel {
    pub moved: Vec3,
    pub hits: [Option<(Thing, Dir)>; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Done,
    Refused(ErrorKind),
    Travelled(Travel),
    WouldPush(Travel, Vec<(Key, Vec3)>),
    Things(Vec<Thing>),
    Body(Option<Key>),
    Truth(bool),
    Normal(Option<[f32; 3]>),
    Footing(Option<(Thing, [f32; 3])>),
}

/// All that a call can change in a body.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub key: Key,
    pub bounds: Box3,
    pub remainder: [f32; 3],
    pub velocity: [f32; 3],
    pub lift_speed: [f32; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub answer: Answer,
    pub events: Vec<Happened<Key>>,
    pub bodies: Vec<State>,
}

impl Outcome {
    /// Fails with just the parts that differ.
    pub fn must_equal(&self, expected: &Self) -> Result<(), String> {
        if self == expected {
            return Ok(());
        }
        let brief = |one: &Self, other: &Self| {
            let bodies = one.bodies.iter().filter(|body| !other.bodies.contains(body));
            format!(
                "{:?} {:?}{}",
                one.answer,
                one.events,
                bodies.map(|body| format!("\n    {body:?}")).collect::<String>()
            )
        };
        Err(format!("got      {}\nexpected {}", brief(self, expected), brief(expected, self)))
    }
}

/// Runs `check` on `count` crowded worlds, and on a quarter as many levels.
pub fn check_random_scripts(count: u64, mut check: impl FnMut(&Script) -> Result<(), String>) {
    check_scripts(random_script, count, &mut check);
    check_scripts(random_level, count / 4, check);
}

/// Runs `check` on scripts that also have straight moves, surfaces, holding and their settings.
pub fn check_scripts_with_options(count: u64, mut check: impl FnMut(&Script) -> Result<(), String>) {
    check_scripts(|seed| with_options(random_script(seed), seed), count, &mut check);
    check_scripts(|seed| with_options(random_level(seed), seed), count / 2, check);
}

/// Runs `check` on the scripts of `count` seeds, and fails with the shortest script that it can find.
///
/// `TERRACE_SEEDS=FROM..TO` runs other seeds.
pub fn check_scripts(
    write: fn(u64) -> Script,
    count: u64,
    mut check: impl FnMut(&Script) -> Result<(), String>,
) {
    let seeds = std::env::var("TERRACE_SEEDS").map_or(0..count, |range| {
        let (from, to) = range.split_once("..").expect("TERRACE_SEEDS is FROM..TO");
        from.parse().unwrap()..to.parse().unwrap()
    });
    for seed in seeds {
        let mut script = write(seed);
        let Err(mut fault) = check(&script) else { continue };
        for run in [64, 16, 4, 1, 1, 1] {
            for start in (0..script.calls.len()).step_by(run).rev() {
                let mut shorter = script.clone();
                shorter.calls.drain(start..(start + run).min(script.calls.len()));
                if let Err(same) = check(&shorter) {
                    (script, fault) = (shorter, same);
                }
            }
        }
        let calls: String = script.calls.iter().map(|(key, call)| format!("{key}: {call:?}\n")).collect();
        panic!("seed {seed}, {:?}, levels of {}\n{calls}{fault}", script.view, script.level_height);
    }
}
