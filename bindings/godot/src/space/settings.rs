//! Settings by key.

use super::TerraceSpace;
use crate::convert::{narrow, to_id};
use godot::prelude::*;

#[godot_api(secondary)]
impl TerraceSpace {
    /// Changes the setting with one of KEY_*. A float setting takes an integer too.
    #[func]
    fn set_int(&mut self, id: i64, key: i64, value: i64) -> bool {
        self.change(id, |world| Ok(world.set_int(to_id(id), narrow("key", key)?, value)?))
    }

    /// Changes a float setting.
    #[func]
    fn set_float(&mut self, id: i64, key: i64, value: f32) -> bool {
        self.change(id, |world| Ok(world.set_float(to_id(id), narrow("key", key)?, value)?))
    }

    /// Reads an integer setting.
    #[func]
    fn get_int(&mut self, id: i64, key: i64) -> i64 {
        self.run(id, |world| Ok(world.get_int(to_id(id), narrow("key", key)?)?))
    }

    /// Reads a float setting.
    #[func]
    fn get_float(&mut self, id: i64, key: i64) -> f32 {
        self.run(id, |world| Ok(world.get_float(to_id(id), narrow("key", key)?)?))
    }
}
