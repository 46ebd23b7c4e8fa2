//! Creating, placing, reading and removing bodies.

use super::TerraceSpace;
use crate::convert::*;
use godot::prelude::*;
use terrace::{Kind, Vec3};

pub const KINDS: [Kind; 7] =
    [Kind::Actor, Kind::Solid, Kind::Pushable, Kind::Sensor, Kind::Grid, Kind::Stairs, Kind::Map];

#[godot_api(secondary)]
impl TerraceSpace {
    /// Adds a body that moves and is blocked, and returns its id. It goes where it is told, even into a wall.
    #[func]
    fn actor_new(&mut self, min: Vector3i, size: Vector3i) -> i64 {
        self.run(0, |world| Ok(from_id(world.add_actor(to_box(min, size))?)))
    }

    /// Adds a body that blocks, and that pushes and carries when it moves.
    #[func]
    fn solid_new(&mut self, min: Vector3i, size: Vector3i) -> i64 {
        self.run(0, |world| Ok(from_id(world.add_solid(to_box(min, size))?)))
    }

    /// Adds a box of weight 1 that is blocked, blocks, and can be pushed.
    #[func]
    fn pushable_new(&mut self, min: Vector3i, size: Vector3i) -> i64 {
        self.run(0, |world| Ok(from_id(world.add_pushable(to_box(min, size))?)))
    }

    /// Adds a body that blocks nothing, and reports what enters and leaves it.
    #[func]
    fn sensor_new(&mut self, min: Vector3i, size: Vector3i) -> i64 {
        self.run(0, |world| Ok(from_id(world.add_sensor(to_box(min, size))?)))
    }

    /// Removes a body with its attached sensors, or a map with all its bodies.
    #[func]
    fn remove(&mut self, id: i64) -> bool {
        self.change(id, |world| Ok(world.remove(to_id(id))?))
    }

    /// Whether the id names something in this world.
    #[func]
    fn contains(&mut self, id: i64) -> bool {
        self.run(id, |world| Ok(world.contains(to_id(id))))
    }

    /// The KIND_* of what the id names, or -1 on failure.
    #[func]
    fn kind(&mut self, id: i64) -> i64 {
        self.try_run(id, |world| Ok(code_of(world.kind(to_id(id))?, &KINDS))).unwrap_or(-1)
    }

    /// Every body and map, in the order of creation.
    #[func]
    fn bodies(&mut self) -> PackedInt64Array {
        let mut ids = Vec::new();
        self.run(0, |world| {
            world.bodies(&mut ids);
            Ok(from_ids(ids))
        })
    }

    /// The box of a body, or the extent of a map, as `min` and `size`.
    #[func]
    fn bounds(&mut self, id: i64) -> VarDictionary {
        self.run(id, |world| Ok(from_box(world.bounds(to_id(id))?)))
    }

    /// The least corner of a body.
    #[func]
    fn position(&mut self, id: i64) -> Vector3i {
        self.run(id, |world| Ok(from_vec(world.position(to_id(id))?)))
    }

    /// The least corner of each body, for drawing. Floats are exact up to 16,777,216 px.
    #[func]
    fn positions(&mut self, ids: PackedInt64Array) -> PackedVector3Array {
        self.run(0, |world| {
            let mut corners = vec![Vec3::ZERO; ids.len()];
            world.positions(&to_ids(&ids), &mut corners)?;
            Ok(corners.into_iter().map(|corner| from_vec(corner).to_vector3()).collect::<Vec<_>>().into())
        })
    }

    /// Puts a body's least corner at a position, whatever is there. It pushes and carries nothing.
    #[func]
    fn teleport(&mut self, id: i64, position: Vector3i) -> bool {
        self.change(id, |world| Ok(world.teleport(to_id(id), to_vec(position))?))
    }

    /// Gives a body a new box. For an actor or pushable it is NO_ROOM if the new pixels are taken.
    #[func]
    pub(super) fn resize(&mut self, id: i64, min: Vector3i, size: Vector3i) -> bool {
        self.change(id, |world| Ok(world.resize(to_id(id), to_box(min, size))?))
    }

    /// The same, whatever is there.
    #[func]
    pub(super) fn force_resize(&mut self, id: i64, min: Vector3i, size: Vector3i) -> bool {
        self.change(id, |world| Ok(world.force_resize(to_id(id), to_box(min, size))?))
    }

    /// Puts an actor or pushable in the nearest free place within a radius, or else is NO_ROOM.
    #[func]
    fn unstick(&mut self, id: i64, radius: i64) -> bool {
        self.try_run(id, |world| Ok(world.unstick(to_id(id), narrow("radius", radius)?)?)).is_some()
    }
}
