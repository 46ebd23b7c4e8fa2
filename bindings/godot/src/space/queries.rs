//! Questions about overlap and contact.

use super::{TerraceSpace, calls};
use crate::convert::*;
use godot::prelude::*;
use terrace::{Filter, Kinds};

calls! { |world|
    /// Whether anything of the FIND_* kinds, on a layer in the mask, fills part of a box. `except` is left out.
    /// With a `tag` other than -1, only what has that tag counts.
    fn any_in(min: Vector3i, size: Vector3i; filter = FIND_BLOCKERS) -> bool =
        world.any_in(to_box(min, size), filter)?;

    /// The first such thing, with `body`, `tag` and, for a grid, `cell`.
    fn first_in(min: Vector3i, size: Vector3i; filter = FIND_BLOCKERS) -> VarDictionary =
        world.first_in(to_box(min, size), filter)?;

    /// Every such body and cell, in the order of creation.
    fn all_in(min: Vector3i, size: Vector3i; filter = FIND_BLOCKERS) -> Array<VarDictionary> =
        list(|found| world.all_in(to_box(min, size), filter, found))?;

    /// `any_in` for one pixel.
    fn any_at(point: Vector3i; filter = FIND_BLOCKERS) -> bool = world.any_in(to_vec(point), filter)?;

    /// `first_in` for one pixel.
    fn first_at(point: Vector3i; filter = FIND_BLOCKERS) -> VarDictionary = world.first_in(to_vec(point), filter)?;

    /// `all_in` for one pixel.
    fn all_at(point: Vector3i; filter = FIND_BLOCKERS) -> Array<VarDictionary> =
        list(|found| world.all_in(to_vec(point), filter, found))?;

    /// The first solid, pushable or grid that fills part of a box, else 0. One-ways do not count.
    fn blocker_in(min: Vector3i, size: Vector3i, mask: i64 = ALL_LAYERS) -> i64 =
        world.first_in(to_box(min, size), Filter::new(Kinds::BLOCKERS, to_mask(mask)))?.map(|found| found.body);

    /// The first blocker that a body would overlap at an offset from where it is. One-ways do not count.
    fn blocker_at(id: i64, offset: Vector3i, mask: i64 = ALL_LAYERS) -> VarDictionary =
        world.blocker_at(id, offset, to_mask(mask))?;

    /// The index of the first offset at which a body would overlap no blocker, else -1.
    fn first_free(id: i64, offsets: Array<Vector3i>, mask: i64 = ALL_LAYERS) -> i64 =
        world.first_free(id, &to_vecs(&offsets), to_mask(mask))?.map_or(-1, |index| index as i64), else -1;

    /// The first blocker that a body stands on, or the first ladder that holds it.
    fn support(id: i64, mask: i64 = ALL_LAYERS) -> VarDictionary = world.support(id, to_mask(mask))?;

    /// The first blocker that is flush against one DIR_* side of a body.
    fn touching(id: i64, side: i64, mask: i64 = ALL_LAYERS) -> VarDictionary =
        world.touching(id, side, to_mask(mask))?;

    /// The hit that a step towards a DIR_* would give at once, or with 0 a step to any side. A slope that the body
    /// can climb and a box that it can push are no walls.
    fn wall(id: i64, side: i64 = 0, mask: i64 = ALL_LAYERS) -> VarDictionary = world.wall(id, side, to_mask(mask))?;

    /// The first blocker that is flush against the top of a body.
    fn ceiling(id: i64, mask: i64 = ALL_LAYERS) -> VarDictionary = world.ceiling(id, to_mask(mask))?;

    /// The one body that would carry this one if it moved, else 0.
    fn carrier(id: i64) -> i64 = world.carrier(id)?;
}
