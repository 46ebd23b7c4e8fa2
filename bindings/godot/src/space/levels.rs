//! Levels and stairs.

use super::{TerraceSpace, calls};
use crate::convert::*;
use godot::prelude::*;

calls! { |world|
    /// Sets the height of a level. The world must hold nothing but its ground.
    fn set_level_height(height: i64) -> bool = world.set_level_height(height)?;

    /// The level that a body is on. Stairs give their lower level.
    fn level(id: i64) -> i32 = world.level(id)?;

    /// Puts a body of a layered world on another level. For an actor or pushable it may be NO_ROOM.
    fn set_level(id: i64, level: i64) -> bool = world.set_level(id, level)?;

    /// Drops an actor or pushable of a layered world to the highest floor under it, or else is NO_ROOM.
    fn drop_to_floor as drop(id: i64) -> bool = world.drop(id).map(|_level| ())?;

    /// Adds stairs, or a ladder, between two levels of a layered world. `up` is the DIR_* of their upper end.
    fn stairs_new(min: Vector3i, size: Vector3i, up: i64, lower: i64, upper: i64) -> i64 =
        world.add_stairs(to_box(min, size), up, lower, upper)?;
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// The height of a level in pixels: 16, unless it was set.
    #[func]
    fn level_height(&self) -> i32 {
        self.world.level_height()
    }
}
