//! Questions about overlap and contact.

use super::TerraceSpace;
use super::filters::filtered_queries;
use crate::convert::*;
use godot::prelude::*;
use terrace::{Filter, Kinds};

filtered_queries! {
    /// Whether anything of the FIND_* kinds, on a layer in the mask, fills part of a box. `except` is left out.
    fn any_in(min: Vector3i, size: Vector3i; FIND_BLOCKERS) -> bool =
        |world, filter| Ok(world.any_in(to_box(min, size), filter)?);

    /// The first such thing, with `body`, `tag` and, for a grid, `cell`.
    fn first_in(min: Vector3i, size: Vector3i; FIND_BLOCKERS) -> VarDictionary =
        |world, filter| Ok(from_found(world.first_in(to_box(min, size), filter)?));

    /// Every such body and cell, in the order of creation.
    fn all_in(min: Vector3i, size: Vector3i; FIND_BLOCKERS) -> Array<VarDictionary> =
        |world, filter| list(|found| world.all_in(to_box(min, size), filter, found), from_found);

    /// `any_in` for one pixel.
    fn any_at(point: Vector3i; FIND_BLOCKERS) -> bool = |world, filter| Ok(world.any_in(to_vec(point), filter)?);

    /// `first_in` for one pixel.
    fn first_at(point: Vector3i; FIND_BLOCKERS) -> VarDictionary =
        |world, filter| Ok(from_found(world.first_in(to_vec(point), filter)?));

    /// `all_in` for one pixel.
    fn all_at(point: Vector3i; FIND_BLOCKERS) -> Array<VarDictionary> =
        |world, filter| list(|found| world.all_in(to_vec(point), filter, found), from_found);
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// The first solid, pushable or grid that fills part of a box, else 0. One-ways do not count.
    #[func]
    fn blocker_in(&mut self, min: Vector3i, size: Vector3i, #[opt(default = ALL_LAYERS)] mask: i64) -> i64 {
        self.run(0, |world| {
            let found = world.first_in(to_box(min, size), Filter::new(Kinds::BLOCKERS, to_mask(mask)))?;
            Ok(from_id(found.map(|found| found.body)))
        })
    }

    /// The first blocker that a body would overlap at an offset from where it is. One-ways do not count.
    #[func]
    fn blocker_at(
        &mut self,
        id: i64,
        offset: Vector3i,
        #[opt(default = ALL_LAYERS)] mask: i64,
    ) -> VarDictionary {
        self.run(id, |world| Ok(from_found(world.blocker_at(to_id(id), to_vec(offset), to_mask(mask))?)))
    }

    /// The index of the first offset at which a body would overlap no blocker, else -1.
    #[func]
    fn first_free(
        &mut self,
        id: i64,
        offsets: Array<Vector3i>,
        #[opt(default = ALL_LAYERS)] mask: i64,
    ) -> i64 {
        self.run(id, |world| Ok(world.first_free(to_id(id), &to_vecs(&offsets), to_mask(mask))?))
            .map_or(-1, |index| index as i64)
    }

    /// The first blocker that a body stands on, or the first ladder that holds it.
    #[func]
    fn support(&mut self, id: i64, #[opt(default = ALL_LAYERS)] mask: i64) -> VarDictionary {
        self.run(id, |world| Ok(from_found(world.support(to_id(id), to_mask(mask))?)))
    }

    /// The first blocker that is flush against one DIR_* side of a body.
    #[func]
    fn touching(&mut self, id: i64, side: i64, #[opt(default = ALL_LAYERS)] mask: i64) -> VarDictionary {
        self.run(id, |world| {
            Ok(from_found(world.touching(to_id(id), to_dir("side", side)?, to_mask(mask))?))
        })
    }

    /// The hit that a step towards a DIR_* would give at once, or with 0 a step to any side. A slope that the body
    /// can climb and a box that it can push are no walls.
    #[func]
    fn wall(
        &mut self,
        id: i64,
        #[opt(default = 0)] side: i64,
        #[opt(default = ALL_LAYERS)] mask: i64,
    ) -> VarDictionary {
        self.run(id, |world| {
            Ok(from_hit(world.wall(to_id(id), to_optional_dir("side", side)?, to_mask(mask))?))
        })
    }

    /// The first blocker that is flush against the top of a body.
    #[func]
    fn ceiling(&mut self, id: i64, #[opt(default = ALL_LAYERS)] mask: i64) -> VarDictionary {
        self.run(id, |world| Ok(from_found(world.ceiling(to_id(id), to_mask(mask))?)))
    }

    /// The one body that would carry this one if it moved, else 0.
    #[func]
    fn carrier(&mut self, id: i64) -> i64 {
        self.run(id, |world| Ok(from_id(world.carrier(to_id(id))?)))
    }
}
