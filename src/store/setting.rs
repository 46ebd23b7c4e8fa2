//! The settings of a body, for [`World::set`](crate::World::set) and [`World::get`](crate::World::get).
//!
//! The manual's page of settings lists them with their ranges.

// Each setting is a row of setting/table.toml, from which `tools/generate` writes the module `table`.

use super::{Cold, Hot, Kind, Rare};
use crate::error::{Result, fail};
use crate::geom::{Dir, View};
use std::marker::PhantomData;
use std::sync::LazyLock;

mod table;
mod value;
pub use table::*;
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

pub(crate) struct Row {
    pub key: u32,
    pub name: &'static str,
    kinds: &'static [Kind],
    pub least: Value,
    pub most: Value,
    default: fn(Kind) -> Value,
    is_direction: bool,
    /// Whether a path depends on it.
    pub affects_paths: bool,
    /// The views in which a body on a path has it at 0.
    pub off_on_paths: &'static [View],
    /// Whether it changes who blocks or sees whom.
    pub structural: bool,
    pub get: fn(&Hot, &Cold, &Rare) -> Value,
    pub set: fn(&mut Hot, &mut Cold, &mut Rare, Value),
}

impl Row {
    pub fn find(key: u32) -> Option<&'static Self> {
        ROWS.get(key.checked_sub(1)? as usize)
    }

    pub fn applies_to(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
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
        if self.is_direction
            && view == View::Side
            && matches!(Stored::load(value), Some(Dir::PosZ | Dir::NegZ))
        {
            fail!(InvalidArgument, "value: {name} cannot be along z in a side world");
        }
        if self.key == DOWN.key() && view != View::Side && value != self.default_for(Kind::Actor) {
            fail!(
                InvalidArgument,
                "value: {name} is for side worlds, and in this one down is always along z"
            );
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
                (row.set)(&mut hot, &mut cold, &mut Rare::default(), row.default_for(kind));
            }
            (hot, cold)
        })
    });
    BY_KIND[kind as usize]
}

/// The greatest velocity, gravity or time that a body holds.
pub(crate) const GREATEST: f32 = 1e9;
