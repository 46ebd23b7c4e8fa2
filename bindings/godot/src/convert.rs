//! Godot's values as the engine's, and back.

use crate::failure::{Failure, Result};
use crate::space::TerraceSpace;
use godot::prelude::*;
use terrace::{Axis, Box3, Dir, Found, Hit, Id, Move, Vec3, View};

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

pub fn to_axis(code: i64) -> Result<Axis> {
    choose("axis", code, 0, &Axis::ALL, "AXIS_*")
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

pub fn to_optional_id(id: i64) -> Option<Id> {
    (id != 0).then(|| to_id(id))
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

pub fn to_pixels(dx: i64, dy: i64, dz: i64) -> Result<Vec3> {
    Ok(Vec3::new(narrow("dx", dx)?, narrow("dy", dy)?, narrow("dz", dz)?))
}

pub fn to_box(min: Vector3i, size: Vector3i) -> Box3 {
    Box3::new(to_vec(min), to_vec(size))
}

pub fn from_box(bounds: Box3) -> VarDictionary {
    vdict! { "min" => from_vec(bounds.min), "size" => from_vec(bounds.size) }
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

/// The fields that every result of a query starts with.
pub fn thing(body: Option<Id>, cell: Option<Vec3>, tag: u32) -> VarDictionary {
    let mut thing = vdict! { "body" => from_id(body), "tag" => tag };
    if let Some(cell) = cell {
        thing.set("cell", from_vec(cell));
    }
    thing
}

pub fn from_found(found: impl Into<Option<Found>>) -> VarDictionary {
    found.into().map(|found| thing(Some(found.body), found.cell, found.tag)).unwrap_or_default()
}

/// Runs a query that fills a list, and describes each item.
pub fn list<T>(
    query: impl FnOnce(&mut Vec<T>) -> terrace::Result<()>,
    describe: impl Fn(T) -> VarDictionary,
) -> Result<Array<VarDictionary>> {
    let mut items = Vec::new();
    query(&mut items)?;
    Ok(items.into_iter().map(describe).collect())
}

pub fn from_hit(hit: Option<Hit>) -> VarDictionary {
    let Some(hit) = hit else { return VarDictionary::new() };
    let mut result = thing(hit.body, hit.cell, hit.tag);
    result.set("dir", from_dir(hit.dir));
    result
}

/// The header's BLOCKED_* bits.
pub fn blocked_flags(outcome: &Move) -> i32 {
    outcome.hits.iter().flatten().fold(0, |flags, hit| flags | 1 << (from_dir(hit.dir) - 1))
}

pub fn from_move(outcome: Move) -> VarDictionary {
    let mut result = vdict! { "moved" => from_vec(outcome.moved), "flags" => blocked_flags(&outcome) };
    for (key, hit) in ["hit_x", "hit_y", "hit_z"].into_iter().zip(outcome.hits) {
        result.set(key, &from_hit(hit));
    }
    result
}
