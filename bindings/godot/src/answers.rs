//! The engine's results as Godot's values.

use crate::convert::*;
use godot::prelude::*;
use terrace::*;

/// A result that Godot can be given.
pub trait Answer {
    type Godot;
    fn answer(self) -> Self::Godot;
}

macro_rules! answers {
    ($($engine:ty => $godot:ty: $convert:expr,)*) => {$(
        impl Answer for $engine {
            type Godot = $godot;
            #[inline]
            fn answer(self) -> $godot {
                $convert(self)
            }
        }
    )*};
}

answers! {
    () => bool: |()| true,
    bool => bool: From::from,
    u16 => i64: From::from,
    u32 => i64: From::from,
    i32 => i32: From::from,
    i64 => i64: From::from,
    f32 => f32: From::from,
    u64 => i64: u64::cast_signed,
    &str => GString: From::from,
    String => GString: |text: Self| GString::from(&text),
    Variant => Self: From::from,
    Vec<usize> => PackedInt64Array: |indices: Self| indices.into_iter().map(|index| index as i64).collect(),
    Id => i64: from_id,
    Option<Id> => i64: from_id,
    Dir => i64: from_dir,
    Option<Dir> => i64: |dir: Self| dir.map_or(0, from_dir),
    Vec3 => Vector3i: from_vec,
    [f32; 3] => Vector3: Vector3::from_array,
    Rect => Rect2i: |rect: Rect| Rect2i::from_components(rect.x, rect.y, rect.width, rect.height),
    Move => VarDictionary: from_move,
    Vec<Id> => PackedInt64Array: from_ids,
    Vec<Vec3> => Array<Vector3i>: |points: Self| points.into_iter().map(from_vec).collect(),
    Vec<u8> => PackedByteArray: From::from,
    PackedInt32Array => Self: From::from,
    PackedVector3Array => Self: From::from,
    Option<Gd<crate::space::TerraceSpace>> => Self: From::from,
}

/// A struct, which Godot gets as a Dictionary.
pub trait Record {
    fn record(self) -> VarDictionary;
}

impl Record for VarDictionary {
    fn record(self) -> Self {
        self
    }
}

impl<T: Record> Answer for T {
    type Godot = VarDictionary;
    fn answer(self) -> VarDictionary {
        self.record()
    }
}

impl<T: Record> Record for Option<T> {
    fn record(self) -> VarDictionary {
        self.map(T::record).unwrap_or_default()
    }
}

impl<T: Record> Answer for Vec<T> {
    type Godot = Array<VarDictionary>;
    fn answer(self) -> Self::Godot {
        self.into_iter().map(T::record).collect()
    }
}

/// Each field becomes an entry of the same name. Those after `maybe` are left out where they are `None`.
macro_rules! records {
    ($($type:ty { $($field:ident),* $(; maybe $($optional:ident),+)? })*) => {$(
        impl Record for $type {
            fn record(self) -> VarDictionary {
                let mut record = VarDictionary::new();
                $(record.set(stringify!($field), &self.$field.answer().to_variant());)*
                $($(if let Some(value) = self.$optional {
                    record.set(stringify!($optional), &value.answer().to_variant());
                })+)?
                record
            }
        }
    )*};
}
pub(crate) use records;

records! {
    Box3 { min, size }
    Found { body, tag; maybe cell }
    Hit { body, tag, dir; maybe cell }
    RayHit { body, tag, point, last_free, face, fraction; maybe cell }
    Place { body, tag, point, level, face, visible, standable; maybe cell }
    Floor { body, tag, top, level, distance; maybe cell }
    Shadow { body, bounds, screen, distance }
    Surface { belt, friction }
    Footing { body, tag, normal, surface; maybe cell }
    CellBox { cell, bounds }
    FieldStep { point, distance }
    PathGoal { point, height_tolerance }
}
