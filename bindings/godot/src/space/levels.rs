//! Levels and stairs.

use super::TerraceSpace;
use crate::convert::*;
use godot::prelude::*;

#[godot_api(secondary)]
impl TerraceSpace {
    /// The height of a level in pixels: 16, unless it was set.
    #[func]
    fn level_height(&self) -> i32 {
        self.world.level_height()
    }

    /// Sets the height of a level. The world must hold nothing but its ground.
    #[func]
    fn set_level_height(&mut self, height: i64) -> bool {
        self.change(0, |world| Ok(world.set_level_height(narrow("height", height)?)?))
    }

    /// The level that a body is on. Stairs give their lower level.
    #[func]
    fn level(&mut self, id: i64) -> i32 {
        self.run(id, |world| Ok(world.level(to_id(id))?))
    }

    /// Puts a body of a layered world on another level. For an actor or pushable it may be NO_ROOM.
    #[func]
    fn set_level(&mut self, id: i64, level: i64) -> bool {
        self.change(id, |world| Ok(world.set_level(to_id(id), narrow("level", level)?)?))
    }

    /// Drops an actor or pushable of a layered world to the highest floor under it, or else is NO_ROOM.
    #[func(rename = drop)]
    fn drop_to_floor(&mut self, id: i64) -> bool {
        self.try_run(id, |world| Ok(world.drop(to_id(id))?)).is_some()
    }

    /// Adds stairs, or a ladder, between two levels of a layered world. `up` is the DIR_* of their upper end.
    #[func]
    fn stairs_new(&mut self, min: Vector3i, size: Vector3i, up: i64, lower: i64, upper: i64) -> i64 {
        self.run(0, |world| {
            let (lower, upper) = (narrow("lower", lower)?, narrow("upper", upper)?);
            Ok(from_id(world.add_stairs(to_box(min, size), to_dir("up", up)?, lower, upper)?))
        })
    }
}
