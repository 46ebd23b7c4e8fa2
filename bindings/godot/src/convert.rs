//! Godot's values as the engine's, and back.

pub(crate) use crate::answers::records;
pub use crate::answers::{Answer, Record};
use crate::failure::{Failure, Result};
use crate::space::TerraceSpace;
use godot::prelude::*;
use terrace::{Axis, Box3, Dir, Filter, Id, Kinds, Move, Rect, Vec3, View};

pub const ALL_LAYERS: i64 = TerraceSpace::ALL_LAYERS;
pub const VIEWS: [View; 3] = [View::Side, View::TopDown, View::Layered];

/// Every GDScript integer has 64 bits.
pub fn narrow<T: TryFrom<i64>>(name: &str, value: i64) -> Result<T> {
    T::try_from(value).map_err(|_| Failure::invalid(format!("{name}: {value} is out of range")))
}

/// The choice that has the number `code`, where the first has the number `first`.
pub fn choose<T: Copy>(name: &str, code: i64, first: i64, choices: &[T], prefix: &str) -> Result<T> {
    let index = code.checked_sub(first).and_then(|index| usize::try_from(index).ok());
    index
        .and_then(|index| choices.get(index).copied())
        .ok_or_else(|| Failure::invalid(format!("{name}: {code} is not one of the {prefix} that it takes")))
}

/// The inverse of `choose`, counted from 0.
pub fn code_of<T: PartialEq>(choice: T, choices: &[T]) -> i64 {
    choices.iter().position(|other| *other == choice).map_or(-1, |index| index as i64)
}

pub fn to_view(code: i64) -> Result<View> {
    choose("view", code, 0, &VIEWS, "VIEW_*")
}

pub fn to_dir(name: &str, code: i64) -> Result<Dir> {
    choose(name, code, 1, &Dir::ALL, "DIR_*")
}

pub fn to_optional_dir(name: &str, code: i64) -> Result<Option<Dir>> {
    (code != 0).then(|| to_dir(name, code)).transpose()
}

pub fn from_dir(dir: Dir) -> i64 {
    code_of(dir, &Dir::ALL) + 1
}

pub fn to_id(id: i64) -> Id {
    Id::from_bits(id.cast_unsigned())
}

pub fn from_id(id: impl Into<Option<Id>>) -> i64 {
    id.into().map_or(0, |id| id.to_bits().cast_signed())
}

pub fn to_ids(ids: &PackedInt64Array) -> Vec<Id> {
    ids.as_slice().iter().map(|&id| to_id(id)).collect()
}

pub fn from_ids(ids: impl IntoIterator<Item = Id>) -> PackedInt64Array {
    ids.into_iter().map(from_id).collect()
}

/// The low 32 bits, so that `~bit` works as a mask.
pub fn to_mask(mask: i64) -> u32 {
    mask as u32
}

pub fn to_vec(v: Vector3i) -> Vec3 {
    Vec3::new(v.x, v.y, v.z)
}

pub fn from_vec(v: Vec3) -> Vector3i {
    Vector3i::new(v.x, v.y, v.z)
}

pub fn to_vecs(vectors: &Array<Vector3i>) -> Vec<Vec3> {
    vectors.iter_shared().map(to_vec).collect()
}

pub fn to_box(min: Vector3i, size: Vector3i) -> Box3 {
    Box3::new(to_vec(min), to_vec(size))
}

/// Refuses a bit that is not among the known ones.
pub fn check_flags(flags: i64, known: i64, prefix: &str) -> Result<()> {
    if flags & !known != 0 {
        return Err(Failure::invalid(format!("flags: {flags} is not a set of {prefix}")));
    }
    Ok(())
}

/// Splits a flat list into records of `N` numbers.
pub fn records<'a, const N: usize>(name: &str, numbers: &'a PackedInt32Array) -> Result<&'a [[i32; N]]> {
    match numbers.as_slice().as_chunks() {
        (records, []) => Ok(records),
        _ => Err(Failure::invalid(format!("{name}: {} numbers is not a multiple of {N}", numbers.len()))),
    }
}

pub fn to_boxes(numbers: &PackedInt32Array) -> Result<Vec<Box3>> {
    let to_box = |&[x, y, z, w, d, h]: &[i32; 6]| Box3::new(Vec3::new(x, y, z), Vec3::new(w, d, h));
    Ok(records("boxes", numbers)?.iter().map(to_box).collect())
}

pub fn from_boxes(boxes: &[Box3]) -> PackedInt32Array {
    boxes.iter().flat_map(|part| [part.min, part.size]).flat_map(<[i32; 3]>::from).collect()
}

/// The header's BLOCKED_* bits.
pub fn blocked_flags(outcome: &Move) -> i32 {
    outcome.hits.iter().flatten().fold(0, |flags, hit| flags | 1 << (from_dir(hit.dir) - 1))
}

pub fn from_move(outcome: Move) -> VarDictionary {
    let mut result = vdict! { "moved" => from_vec(outcome.moved), "flags" => blocked_flags(&outcome) };
    for (key, hit) in ["hit_x", "hit_y", "hit_z"].into_iter().zip(outcome.hits) {
        result.set(key, &hit.answer());
    }
    result
}

pub fn to_optional_id(id: i64) -> Option<Id> {
    (id != 0).then(|| to_id(id))
}

pub fn to_filter(kinds: i64, mask: i64, except: i64, tag: i64) -> Result<Filter> {
    /// In the order of their FIND_* bits.
    const SORTS: [Kinds; 6] =
        [Kinds::SOLIDS, Kinds::PUSHABLES, Kinds::ACTORS, Kinds::ONE_WAYS, Kinds::SENSORS, Kinds::STAIRS];
    let chosen = SORTS.into_iter().enumerate().filter(|(bit, _)| kinds >> bit & 1 == 1).map(|(_, sort)| sort);
    let Some(chosen) = chosen.reduce(|a, b| a | b).filter(|_| kinds & !TerraceSpace::FIND_ALL == 0) else {
        return Err(Failure::invalid(format!("kinds: {kinds} is not a set of FIND_*")));
    };
    let mut filter = Filter::new(chosen, to_mask(mask));
    filter.except = to_optional_id(except);
    filter.tag = (tag != -1).then(|| narrow("tag", tag)).transpose()?;
    Ok(filter)
}

pub fn to_rect(rect: Rect2i) -> Rect {
    Rect::new(rect.position.x, rect.position.y, rect.size.x, rect.size.y)
}

/// Runs a query that fills a list.
pub fn list<T>(query: impl FnOnce(&mut Vec<T>) -> terrace::Result<()>) -> Result<Vec<T>> {
    let mut items = Vec::new();
    query(&mut items)?;
    Ok(items)
}

/// A value from Godot that can be checked and read as a `T`.
pub trait Argument<T> {
    /// A failure gives the argument's name. An id also becomes the subject, whose node the call's failure names.
    fn read(self, name: &str, subject: &mut i64) -> Result<T>;
}

impl<T> Argument<T> for T {
    fn read(self, _: &str, _: &mut i64) -> Result<T> {
        Ok(self)
    }
}

impl Argument<Id> for i64 {
    fn read(self, _: &str, subject: &mut i64) -> Result<Id> {
        *subject = self;
        Ok(to_id(self))
    }
}

macro_rules! arguments {
    ($($godot:ty => $($engine:ty),+: $convert:expr,)*) => {$($(
        impl Argument<$engine> for $godot {
            fn read(self, name: &str, _: &mut i64) -> Result<$engine> {
                $convert(name, self)
            }
        }
    )+)*};
}

arguments! {
    i64 => u16, u32, i32, usize: narrow,
    i64 => Dir: to_dir,
    i64 => Option<Dir>: to_optional_dir,
    i64 => Axis: |name, code| choose(name, code, 0, &Axis::ALL, "AXIS_*"),
    i64 => Option<Id>: |_, id| Ok(to_optional_id(id)),
    GString => String: |_, text: GString| Ok(text.to_string()),
    Vector3 => [f32; 3]: |_, vector: Vector3| Ok(vector.to_array()),
    Vector3i => Vec3: |_, vector| Ok(to_vec(vector)),
}
