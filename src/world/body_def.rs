//! What a body is to be, before a world has checked it.

use crate::geom::{Box3, Dir, Vec3};
use crate::store::setting::{Setting, SettingType, Stored, Value};
use crate::store::{Id, Kind};

/// A body with its settings and its host, for [`World::add_body`](crate::World::add_body).
///
/// One definition can make any number of bodies, in any world. Nothing is checked until it is added.
#[derive(Clone, Debug)]
#[must_use]
pub struct BodyDef {
    pub(super) geometry: Geometry,
    /// By key. A later value of a key replaces an earlier one.
    pub(super) settings: Vec<(u32, Given)>,
    pub(super) host: Option<Id>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Geometry {
    Box(Kind, Box3),
    Stairs { area: Box3, up: Dir, lower: i32, upper: i32 },
    Grid { origin: Vec3, cell_size: Vec3, cell_count: Vec3 },
}

/// The value of a setting as the caller gave it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Given {
    Exactly(Value),
    /// It also serves for a float.
    Integer(i64),
}

impl BodyDef {
    fn of(geometry: Geometry) -> Self {
        Self { geometry, settings: Vec::new(), host: None }
    }

    /// What [`add_actor`](crate::World::add_actor) makes.
    pub fn actor(bounds: Box3) -> Self {
        Self::of(Geometry::Box(Kind::Actor, bounds))
    }

    /// What [`add_solid`](crate::World::add_solid) makes.
    pub fn solid(bounds: Box3) -> Self {
        Self::of(Geometry::Box(Kind::Solid, bounds))
    }

    /// What [`add_pushable`](crate::World::add_pushable) makes.
    pub fn pushable(bounds: Box3) -> Self {
        Self::of(Geometry::Box(Kind::Pushable, bounds))
    }

    /// What [`add_sensor`](crate::World::add_sensor) makes.
    pub fn sensor(bounds: Box3) -> Self {
        Self::of(Geometry::Box(Kind::Sensor, bounds))
    }

    /// What [`add_stairs`](crate::World::add_stairs) makes.
    pub fn stairs(area: Box3, up: Dir, lower: i32, upper: i32) -> Self {
        Self::of(Geometry::Stairs { area, up, lower, upper })
    }

    /// What [`add_grid`](crate::World::add_grid) makes.
    pub fn grid(origin: Vec3, cell_size: Vec3, cell_count: Vec3) -> Self {
        Self::of(Geometry::Grid { origin, cell_size, cell_count })
    }

    /// The same body with one of its [settings](crate::setting) changed.
    pub fn with<T: SettingType>(self, setting: Setting<T>, value: T) -> Self {
        self.with_given(setting.key(), Given::Exactly(value.store()))
    }

    /// The same by [key](Setting::key). A float setting takes an integer too.
    pub fn with_int(self, key: u32, value: i64) -> Self {
        self.with_given(key, Given::Integer(value))
    }

    /// The same for a float setting.
    pub fn with_float(self, key: u32, value: f32) -> Self {
        self.with_given(key, Given::Exactly(value.store()))
    }

    fn with_given(mut self, key: u32, value: Given) -> Self {
        self.settings.push((key, value));
        self
    }

    /// The same sensor, [attached](crate::World::attach) to `host`.
    pub fn attached_to(self, host: Id) -> Self {
        Self { host: Some(host), ..self }
    }
}
