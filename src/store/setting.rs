//! The settings of a body, for [`World::set`](crate::World::set) and [`World::get`](crate::World::get).
//!
//! One table gives each setting's key, kinds of body, range and default. Checking and snapshots both read it.

use super::{Cold, Flags, Hot, Kind};
use crate::error::{Result, fail};
use crate::geom::{Dir, View, limits};
use std::marker::PhantomData;
use std::sync::LazyLock;

mod value;
pub(crate) use value::{Stored, Value};

/// A setting whose values have the type `T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting<T>(u32, PhantomData<T>);

impl<T> Setting<T> {
    /// Its number, for [`World::set_int`](crate::World::set_int) and the C ABI.
    pub const fn key(&self) -> u32 {
        self.0
    }
}

/// The types that settings have. A `bool` is stored as 0 or 1, and a direction as 0 for none or 1 to 6.
pub trait SettingType: Stored {}
impl<T: Stored> SettingType for T {}

/// What happens when a solid pushes this body against something immovable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Squish {
    /// The body stays, overlapped, and an event says so. Stored as 0.
    #[default]
    Report,
    /// The solid stops. Stored as 1.
    Block,
}

pub(crate) struct Row {
    pub key: u32,
    pub name: &'static str,
    /// A bit for each [`Kind`].
    kinds: u8,
    pub least: Value,
    pub most: Value,
    default: fn(Kind) -> Value,
    /// Whether it changes who blocks or sees whom.
    pub structural: bool,
    pub get: fn(&Hot, &Cold) -> Value,
    pub set: fn(&mut Hot, &mut Cold, Value),
}

impl Row {
    pub fn find(key: u32) -> Option<&'static Self> {
        ROWS.get(key.checked_sub(1)? as usize)
    }

    pub fn applies_to(&self, kind: Kind) -> bool {
        self.kinds >> kind as u8 & 1 == 1
    }

    pub fn default_for(&self, kind: Kind) -> Value {
        (self.default)(kind)
    }

    /// Refuses NaN, a value of the other type, and one that is out of range or has no meaning in the view.
    pub fn check(&self, view: View, value: Value) -> Result<()> {
        let (name, least, most) = (self.name, self.least, self.most);
        let in_range = match (least, value, most) {
            (Value::Int(least), Value::Int(value), Value::Int(most)) => (least..=most).contains(&value),
            (Value::Float(_), Value::Float(value), _) if !value.is_finite() => {
                fail!(InvalidArgument, "value: {name} must be a finite number, not {value}")
            }
            (Value::Float(least), Value::Float(value), Value::Float(most)) => (least..=most).contains(&value),
            (Value::Int(_), ..) => fail!(InvalidArgument, "value: {name} is an integer, not a float"),
            _ => fail!(InvalidArgument, "value: {name} is a float, not an integer"),
        };
        if !in_range {
            fail!(Limit, "value: {name} must be from {least} to {most}, not {value}");
        }
        let is_direction = self.key == ONE_WAY.key() || self.key == CLING.key();
        if is_direction && view == View::Side && matches!(Stored::load(value), Some(Dir::PosZ | Dir::NegZ)) {
            fail!(InvalidArgument, "value: {name} cannot be along z in a side world");
        }
        Ok(())
    }
}

/// A new body of this kind.
pub(crate) fn defaults(kind: Kind) -> (Hot, Cold) {
    static BY_KIND: LazyLock<[(Hot, Cold); Kind::ALL.len()]> = LazyLock::new(|| {
        Kind::ALL.map(|kind| {
            let (mut hot, mut cold) = (Hot { kind, ..Hot::default() }, Cold::default());
            for row in ROWS.iter().filter(|row| row.applies_to(kind)) {
                (row.set)(&mut hot, &mut cold, row.default_for(kind));
            }
            (hot, cold)
        })
    });
    BY_KIND[kind as usize]
}

const ACTOR: u8 = 1 << Kind::Actor as u8;
const SOLID: u8 = 1 << Kind::Solid as u8;
const PUSHABLE: u8 = 1 << Kind::Pushable as u8;
const SENSOR: u8 = 1 << Kind::Sensor as u8;
const STAIRS: u8 = 1 << Kind::Stairs as u8;
const MOVABLE: u8 = ACTOR | PUSHABLE;
const BODY: u8 = MOVABLE | SOLID | SENSOR | STAIRS | 1 << Kind::Grid as u8;
const ANY: u8 = BODY | 1 << Kind::Map as u8;

/// The greatest velocity, gravity or time that a setting takes.
pub(crate) const GREATEST: f32 = 1e9;
const WORD: i64 = u32::MAX as i64;
const HALF_WORD: i64 = i32::MAX as i64;
const ASSIST: i64 = limits::ASSIST as i64;

macro_rules! access {
    (flag $flag:ident) => {
        (|hot, _| hot.has(Flags::$flag).store(), |hot, _, value| hot.set_flag(Flags::$flag, bool::load(value)))
    };
    (hot $field:ident) => {
        (|hot, _| hot.$field.store(), |hot, _, value| hot.$field = Stored::load(value))
    };
    (cold $($field:tt)+) => {
        (|_, cold| cold.$($field)+.store(), |_, cold, value| cold.$($field)+ = Stored::load(value))
    };
}

macro_rules! table {
    ($(
        $(#[$doc:meta])*
        $key:literal $name:ident: $type:ty, $kinds:expr, $form:ident($least:expr, $most:expr), $default:expr,
        $structural:literal, [$($place:tt)+];
    )*) => {
        $($(#[$doc])* pub const $name: Setting<$type> = Setting($key, PhantomData);)*

        /// By key, from 1.
        pub(crate) static ROWS: &[Row] = &[$(Row {
            key: $key,
            name: stringify!($name),
            kinds: $kinds,
            least: Value::$form($least),
            most: Value::$form($most),
            default: |kind| <$type>::store(($default as fn(Kind) -> $type)(kind)),
            structural: $structural,
            get: Access::new(access!($($place)+)).get,
            set: Access::new(access!($($place)+)).set,
        }),*];
    };
}

type Getter = fn(&Hot, &Cold) -> Value;
type Setter = fn(&mut Hot, &mut Cold, Value);

struct Access {
    get: Getter,
    set: Setter,
}

impl Access {
    const fn new((get, set): (Getter, Setter)) -> Self {
        Self { get, set }
    }
}

table! {
    /// The total weight of pushables that an actor or pushable can push. 0 at first.
    1 PUSH_STRENGTH: u32, MOVABLE, Int(0, HALF_WORD), |_| 0, false, [cold strength];
    /// What a pushable weighs. 1 at first.
    2 WEIGHT: u32, PUSHABLE, Int(0, HALF_WORD), |_| 1, false, [cold weight];
    /// The layer bits that other bodies' masks are tested against. 1 at first.
    3 LAYER: u32, BODY, Int(0, WORD), |_| 1, true, [hot layer];
    /// The layers that block, push or carry this body, or that this sensor sees. All at first.
    4 MASK: u32, BODY, Int(0, WORD), |_| u32::MAX, true, [hot mask];
    /// 64 bits of the game's own. Snapshots keep them; the checksum leaves them out.
    5 USER_DATA: u64, ANY, Int(i64::MIN, i64::MAX), |_| 0, false, [cold user_data];
    /// The game's own number, reported with hits and events. A grid reports its cells' tags instead.
    6 TAG: u32, BODY, Int(0, WORD), |_| 0, true, [cold tag];
    /// Whether an actor blocks others.
    7 BLOCKS: bool, ACTOR, Int(0, 1), |_| false, true, [flag BLOCKS];
    /// Makes a solid one-way, with this face closed. In a layered world, [`Dir::PosZ`] makes it a floor.
    8 ONE_WAY: Option<Dir>, SOLID, Int(0, 6), |_| None, true, [hot face];
    /// While on, one-ways that face up neither block nor support the body.
    9 DROP_THROUGH: bool, MOVABLE, Int(0, 1), |_| false, false, [flag DROPS_THROUGH];
    /// Whether a hit clears the remainder of its axis.
    10 CLEAR_REMAINDER: bool, BODY, Int(0, 1), |_| false, false, [flag CLEARS_REMAINDER];
    /// The most pixels that a supported body rises to get past something, as on a slope.
    11 CLIMB: u16, MOVABLE, Int(0, ASSIST), |_| 0, false, [cold climb];
    /// The most pixels that a body sinks to keep its support, as down a slope.
    12 SNAP: u16, MOVABLE, Int(0, ASSIST), |_| 0, false, [cold snap];
    /// Whether a body drops a pixel as soon as it loses its support. On at first for pushables.
    13 CATCH: bool, MOVABLE, Int(0, 1), |kind| kind == Kind::Pushable, false, [flag CATCHES];
    /// The most pixels that a body shifts across to get round a corner while it goes right.
    14 NUDGE_POS_X: u16, MOVABLE, Int(0, ASSIST), |_| 0, false, [cold nudge[0]];
    /// The same while it goes left.
    15 NUDGE_NEG_X: u16, MOVABLE, Int(0, ASSIST), |_| 0, false, [cold nudge[1]];
    /// The same while it goes down the screen.
    16 NUDGE_POS_Y: u16, MOVABLE, Int(0, ASSIST), |_| 0, false, [cold nudge[2]];
    /// The same while it goes up the screen, as in a platformer's jump.
    17 NUDGE_NEG_Y: u16, MOVABLE, Int(0, ASSIST), |_| 0, false, [cold nudge[3]];
    /// The same while it rises along z.
    18 NUDGE_POS_Z: u16, MOVABLE, Int(0, ASSIST), |_| 0, false, [cold nudge[4]];
    /// The same while it falls along z.
    19 NUDGE_NEG_Z: u16, MOVABLE, Int(0, ASSIST), |_| 0, false, [cold nudge[5]];
    /// Whether the body is carried at all. On at first.
    20 RIDES: bool, MOVABLE, Int(0, 1), |_| true, false, [flag RIDES];
    /// The side on which the body clings. It rides a wall that it touches there, ahead of its support.
    21 CLING: Option<Dir>, MOVABLE, Int(0, 6), |_| None, false, [hot face];
    /// What happens when a solid pushes the body against something immovable.
    22 SQUISH: Squish, MOVABLE, Int(0, 1), |_| Squish::Report, false, [flag STOPS_SQUISH];
    /// Pixels a second along x, for `step`. It is also the lift speed that the body gives its riders.
    23 VELOCITY_X: f32, BODY, Float(-GREATEST, GREATEST), |_| 0.0, false, [cold velocity[0]];
    /// The same along y.
    24 VELOCITY_Y: f32, BODY, Float(-GREATEST, GREATEST), |_| 0.0, false, [cold velocity[1]];
    /// The same along z.
    25 VELOCITY_Z: f32, BODY, Float(-GREATEST, GREATEST), |_| 0.0, false, [cold velocity[2]];
    /// Pixels a second squared, downwards, for `step`.
    26 GRAVITY: f32, MOVABLE, Float(0.0, GREATEST), |_| 0.0, false, [cold gravity];
    /// The top speed of a fall in `step`, in pixels a second. 10^9 at first.
    27 MAX_FALL: f32, MOVABLE, Float(0.0, GREATEST), |_| GREATEST, false, [cold max_fall];
    /// Seconds of `step` for which the body keeps a lift speed. 0.15 at first.
    28 LIFT_TIME: f32, MOVABLE, Float(0.0, GREATEST), |_| 0.15, false, [cold lift_time];
    /// The most pixels that a path may have the body fall. 0 at first.
    29 MAX_DROP: u32, MOVABLE, Int(0, limits::MOVE as i64), |_| 0, false, [cold max_drop];
    /// Whether stairs have no rails.
    30 OPEN_SIDES: bool, STAIRS, Int(0, 1), |_| false, true, [flag OPEN_SIDES];
    /// Whether a sensor reports solids as well as actors and pushables.
    31 SEES_SOLIDS: bool, SENSOR, Int(0, 1), |_| false, true, [flag SEES_SOLIDS];
}
