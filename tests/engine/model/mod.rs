//! The rules of docs/rules.md, one pixel at a time, with no index and no code of the engine's.

mod body;
mod calls;
mod carriers;
mod flight;
mod holding;
mod ledges;
mod lines;
mod region;
mod slopes;
mod steps;
mod surfaces;
mod time;
mod ways;

use crate::script::Happened;
use crate::script::{GROUND, Key, Script};
use body::Body;
use region::Region;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use terrace::{Dir, Kind, Surface, View, limits, setting};

macro_rules! rules {
    ($($rule:ident),*) => {
        /// What the random scripts must make happen.
        #[derive(Clone, Copy, Debug)]
        pub enum Rule { $($rule),* }
        pub const RULES: &[Rule] = &[$(Rule::$rule),*];
    };
}

rules! {
    HitBody, HitCell, HitEdge, HitStairs, Push, PushChain, TooHeavy, GridPush, OneWayPush, OneWayPassesThrough,
    SquishReported, SquishBlocks, Carry, CarryStack, Cling, RiderLeftBehind, Climb, ClimbOnOneWay, PushedClimb,
    ShiftLifts, Nudge, Snap, Catch, Enter, EnterCells, Exit, SensorFollows, CrossStairs, Fall, HeldByLadder, NoRoom,
    Load, Unload, UnstickAvoidsActor, UnstickKeepsSide, Press,
    NudgeKeepsHeading, JumpLetsGo, CarrierStays, SeesAcrossStairs,
    // These need the options.
    LineStops, SlidesOnFlat, SlidesOnSlope, EvensOut, SlipsDown, KeepsSpeed, NudgeOneSided, Belt, Brake, ExactFall,
    HitReported, Bounce, BounceOffSlope, Hurtbox, HurtboxInCells, PickUp, PutDown, GripPushes, GripPulls, GripEnds,
    Shove, TurnedCarry, TurnedClimb
}

#[derive(Clone)]
pub struct Model {
    view: View,
    level_height: i32,
    bodies: BTreeMap<Key, Body>,
    /// The keys of each map's bodies, by the first.
    maps: BTreeMap<Key, Range<Key>>,
    /// Each sensor, body and tag that has had an enter and no exit.
    contacts: BTreeSet<(Key, Key, u32)>,
    events: Vec<Happened<Key>>,
    /// In place of the mover's velocity, during a move that is given one.
    given_lift_speed: Option<[f32; 3]>,
    /// The signs of the amounts of the whole move, if it has a heading.
    heading: [i32; 3],
    /// How far its mover has been nudged.
    nudged: u32,
    /// It is a straight move that slides.
    is_sliding: bool,
    /// In place of the mover's strength, during a step with a grip.
    spare_strength: Option<u32>,
    surfaces: BTreeMap<u32, Surface>,
    /// A bit for each [`Rule`] that the last call used.
    reached: u128,
}

fn signs(amounts: [f32; 3]) -> [i32; 3] {
    amounts.map(|amount| i32::from(amount > 0.0) - i32::from(amount < 0.0))
}

impl Model {
    pub fn new(script: &Script) -> Self {
        let mut bodies = BTreeMap::new();
        if script.view != View::Side {
            let below_zero = Region { lo: [-limits::SPACE; 3], hi: [limits::SPACE, limits::SPACE, 0] };
            bodies.insert(GROUND, Body::new(Kind::Solid, below_zero));
        }
        let (view, level_height) = (script.view, script.level_height);
        Self {
            view,
            level_height,
            bodies,
            maps: BTreeMap::new(),
            contacts: BTreeSet::new(),
            events: Vec::new(),
            given_lift_speed: None,
            heading: [0; 3],
            nudged: 0,
            is_sliding: false,
            spare_strength: None,
            surfaces: BTreeMap::new(),
            reached: 0,
        }
    }

    pub fn has_reached(&self, rule: Rule) -> bool {
        self.reached >> rule as u32 & 1 == 1
    }

    fn reach(&mut self, rule: Rule, happened: bool) {
        self.reached |= u128::from(happened) << rule as u32;
    }

    /// Begins or ends a move.
    fn set_heading(&mut self, amounts: [f32; 3]) {
        (self.heading, self.nudged, self.is_sliding) = (signs(amounts), 0, false);
    }

    fn down(&self, key: Key) -> Option<Dir> {
        let has_own = self.view == View::Side && self.body(key).is_movable();
        if has_own { self.body(key).direction(setting::DOWN) } else { Some(self.view.down()) }
    }

    /// The down of a body that can fall, stand and climb.
    fn floor_side(&self, key: Key) -> Option<Dir> {
        self.down(key).filter(|_| self.view != View::Layered && self.body(key).is_movable())
    }

    fn directions(&self) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().take(2 * self.axes())
    }

    /// A copy in which one body is a step further on, whatever is there.
    fn after_step(&self, key: Key, dir: Dir) -> Self {
        let mut after = self.clone();
        after.body_mut(key).region = self.body(key).region.stepped(dir);
        after
    }

    fn is_heading(&self, dir: Dir) -> bool {
        self.heading[dir.axis() as usize] == dir.sign()
    }

    fn body(&self, key: Key) -> &Body {
        &self.bodies[&key]
    }

    fn body_mut(&mut self, key: Key) -> &mut Body {
        self.bodies.get_mut(&key).unwrap()
    }

    fn all(&self) -> impl Iterator<Item = (Key, &Body)> {
        self.bodies.iter().map(|(&key, body)| (key, body))
    }

    fn keys(&self, admits: impl Fn(Key, &Body) -> bool) -> Vec<Key> {
        self.all().filter(|&(key, body)| admits(key, body)).map(|(key, _)| key).collect()
    }

    /// Keeps what `act` did only if it succeeds.
    fn attempt<T>(&mut self, act: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut trial = self.clone();
        let result = act(&mut trial)?;
        *self = trial;
        Some(result)
    }
}
