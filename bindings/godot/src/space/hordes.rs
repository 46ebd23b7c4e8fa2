//! Fields, and steering hordes along them.

use super::paths::{from_progress, to_search_options};
use super::{TerraceSpace, calls};
use crate::convert::*;
use godot::prelude::*;

calls! { |world|
    /// Finds the cheapest way to a goal from every place within `range` pixels of it, or from all if that is 0, and
    /// keeps it under the number `field`. It serves every actor that is like `body`. The options are those of
    /// `path_search`. It gives whether any place leads to the goal.
    fn field_find(field: i64, grid: i64, body: i64, goal: Vector3i, range: i64, options: VarDictionary) -> bool =
        world.find_field(field, grid, body, goal, range, to_search_options(&options)?)?;

    /// Removes a field, and gives whether there was one with this number.
    fn field_remove(field: i64) -> bool = world.remove_field(field);

    /// The `point` to which a field would take an actor next, and the `distance` that it has to go.
    fn field_step(field: i64, body: i64) -> VarDictionary = world.field_step(field, body)?;

    /// Takes actors further along a field, and keeps them apart. There is one distance for all, or one each. It gives
    /// one of PROGRESS_* for each.
    fn steer(field: i64, bodies: PackedInt64Array, distances: PackedFloat32Array) -> PackedInt32Array = {
        let distances: PackedFloat32Array = distances;
        let progress = list(|progress| world.steer(field, &to_ids(&bodies), distances.as_slice(), progress))?;
        progress.into_iter().map(|each| from_progress(each) as i32).collect::<PackedInt32Array>()
    };
}
