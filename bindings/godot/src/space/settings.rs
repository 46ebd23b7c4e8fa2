//! Settings by key.

use super::{TerraceSpace, calls};
use crate::convert::*;
use godot::prelude::*;

calls! { |world|
    /// Changes a float setting.
    fn set_float(id: i64, key: i64, value: f32) -> bool = world.set_float(id, key, value)?;

    /// Reads an integer setting.
    fn get_int(id: i64, key: i64) -> i64 = world.get_int(id, key)?;

    /// Reads a float setting.
    fn get_float(id: i64, key: i64) -> f32 = world.get_float(id, key)?;
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// Changes the setting with one of KEY_*. A float setting takes an integer too.
    #[func]
    fn set_int(&mut self, id: i64, key: i64, value: i64) -> bool {
        self.watches.note_setting(key);
        self.try_run(id, |world| Ok(world.set_int(to_id(id), key.read("key", &mut 0)?, value)?)).is_some()
    }
}
