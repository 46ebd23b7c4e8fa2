//! Settings as the integers and floats that the C ABI and snapshots carry.

use crate::geom::Dir;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Int(i64),
    Float(f32),
}

impl Value {
    pub fn int(self) -> i64 {
        match self {
            Self::Int(value) => value,
            Self::Float(value) => value as i64,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
        }
    }
}

/// No path outside the crate names this trait, which seals `SettingType`.
pub trait Stored: Copy {
    fn store(self) -> Value;
    /// The value is one that the setting admits.
    fn load(value: Value) -> Self;
}

macro_rules! stored_as_int {
    ($($type:ty: $store:expr, $load:expr;)*) => {$(
        impl Stored for $type {
            fn store(self) -> Value {
                Value::Int($store(self))
            }

            fn load(value: Value) -> Self {
                $load(value.int())
            }
        }
    )*};
}

stored_as_int! {
    bool: i64::from, |int| int != 0;
    u16: i64::from, |int| int as u16;
    u32: i64::from, |int| int as u32;
    u64: u64::cast_signed, i64::cast_unsigned;
    Option<Dir>: |dir| Dir::code(dir).into(), |int| Dir::from_code(int as u32);
}

impl Stored for f32 {
    /// Adding zero turns -0 into 0, so that equal settings have equal bits.
    fn store(self) -> Value {
        Value::Float(self + 0.0)
    }

    fn load(value: Value) -> Self {
        match value {
            Value::Int(value) => value as f32,
            Value::Float(value) => value,
        }
    }
}
