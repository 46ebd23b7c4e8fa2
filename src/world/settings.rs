//! Setting and reading a body's settings.

use super::World;
use super::body_def::Given;
use crate::error::{Result, fail};
use crate::geom::{Dir, View};
use crate::store::setting::{self, Row, Setting, SettingType, Stored, Value};
use crate::store::{Hot, Id, Kind, Store};

impl World {
    /// Changes one of the [settings](crate::setting) of a body.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// let actor = world.add_actor(Box3::rect(0, 0, 8, 8))?;
    /// world.set(actor, setting::CLIMB, 2)?;
    /// assert_eq!(world.get(actor, setting::CLIMB)?, 2);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set<T: SettingType>(&mut self, id: Id, setting: Setting<T>, value: T) -> Result<()> {
        self.set_value(id, setting.key(), value.store())
    }

    /// Reads one of the [settings](crate::setting) of a body.
    pub fn get<T: SettingType>(&self, id: Id, setting: Setting<T>) -> Result<T> {
        Ok(T::load(self.value(id, setting.key())?))
    }

    /// Changes a setting by its [key](Setting::key). A float setting takes an integer too.
    pub fn set_int(&mut self, id: Id, key: u32, value: i64) -> Result<()> {
        self.set_value(id, key, from_integer(self.row(id, key)?.1, value))
    }

    /// Changes a float setting by its [key](Setting::key).
    pub fn set_float(&mut self, id: Id, key: u32, value: f32) -> Result<()> {
        self.set_value(id, key, value.store())
    }

    /// Reads a setting that is not a float by its [key](Setting::key).
    pub fn get_int(&self, id: Id, key: u32) -> Result<i64> {
        match self.value(id, key)? {
            Value::Int(value) => Ok(value),
            Value::Float(_) => fail!(InvalidArgument, "key: {} is a float", self.row(id, key)?.1.name),
        }
    }

    /// Reads a float setting by its [key](Setting::key).
    pub fn get_float(&self, id: Id, key: u32) -> Result<f32> {
        match self.value(id, key)? {
            Value::Float(value) => Ok(value),
            Value::Int(_) => fail!(InvalidArgument, "key: {} is an integer", self.row(id, key)?.1.name),
        }
    }

    fn row(&self, id: Id, key: u32) -> Result<(u32, &'static Row)> {
        let (slot, row) = (self.slot("id", id)?, find_row(key)?);
        let kind = self.store().hot(slot).kind;
        if !row.applies_to(kind) {
            fail!(WrongKind, "key: {} does not apply to the id {id}, which is of kind {kind}", row.name);
        }
        Ok((slot, row))
    }

    /// Checks a setting of a body that does not exist yet.
    pub(super) fn initial_value(&self, kind: Kind, key: u32, given: Given) -> Result<(&'static Row, Value)> {
        let row = find_row(key)?;
        if !row.applies_to(kind) {
            fail!(WrongKind, "key: {} does not apply to a body of kind {kind}", row.name);
        }
        let value = match given {
            Given::Exactly(value) => value,
            Given::Integer(value) => from_integer(row, value),
        };
        row.check(self.view(), value)?;
        Ok((row, value))
    }

    fn value(&self, id: Id, key: u32) -> Result<Value> {
        let (slot, row) = self.row(id, key)?;
        Ok(self.store().value(slot, row))
    }

    fn set_value(&mut self, id: Id, key: u32, value: Value) -> Result<()> {
        let (slot, row) = self.row(id, key)?;
        row.check(self.view(), value)?;
        let mut body = *self.store().hot(slot);
        if self.store().value(slot, row) == value {
            return Ok(());
        }
        if key == setting::ONE_WAY.key() && self.view() == View::Layered {
            // A floor is the one pixel under its level and a wall fills the level, so this setting moves the box.
            let was_floor = self.is_floor(&body);
            body.face = Stored::load(value);
            if self.is_floor(&body) != was_floor {
                body.aabb = self.layered_box(&body, self.store().level(&body))?;
            }
        }
        if row.structural {
            let change = |store: &mut Store| {
                store.put(slot, row, value);
                store.tune(slot, |hot, _| hot.aabb = body.aabb);
            };
            self.motion.alter(slot, |store| store.refiling(slot, change));
        } else {
            self.motion.store.put(slot, row, value);
        }
        Ok(())
    }

    /// Whether a body is a floor of a layered world: the one pixel under its level.
    pub(super) fn is_floor(&self, body: &Hot) -> bool {
        self.view() == View::Layered && body.kind == Kind::Solid && body.face == Some(Dir::PosZ)
    }
}

fn find_row(key: u32) -> Result<&'static Row> {
    let Some(row) = Row::find(key) else { fail!(InvalidArgument, "key: there is no setting {key}") };
    Ok(row)
}

/// A float setting takes an integer too.
fn from_integer(row: &Row, value: i64) -> Value {
    if matches!(row.least, Value::Float(_)) { Value::Float(value as f32) } else { Value::Int(value) }
}
