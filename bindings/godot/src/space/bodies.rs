//! Creating, placing, reading and removing bodies.

use super::{TerraceSpace, calls};
use crate::convert::*;
use godot::prelude::*;
use terrace::{Kind, Vec3};

pub const KINDS: [Kind; 7] =
    [Kind::Actor, Kind::Solid, Kind::Pushable, Kind::Sensor, Kind::Grid, Kind::Stairs, Kind::Map];

calls! { |world|
    /// Adds a body that moves and is blocked, and returns its id. It goes where it is told, even into a wall.
    fn actor_new(min: Vector3i, size: Vector3i) -> i64 = world.add_actor(to_box(min, size))?;

    /// Adds a body that blocks, and that pushes and carries when it moves.
    fn solid_new(min: Vector3i, size: Vector3i) -> i64 = world.add_solid(to_box(min, size))?;

    /// Adds a box of weight 1 that is blocked, blocks, and can be pushed.
    fn pushable_new(min: Vector3i, size: Vector3i) -> i64 = world.add_pushable(to_box(min, size))?;

    /// Adds a body that blocks nothing, and reports what enters and leaves it.
    fn sensor_new(min: Vector3i, size: Vector3i) -> i64 = world.add_sensor(to_box(min, size))?;

    /// Removes a body with its attached sensors, or a map with all its bodies.
    fn remove(id: i64) -> bool = world.remove(id)?;

    /// Whether the id names something in this world.
    fn contains(id: i64) -> bool = world.contains(id);

    /// The KIND_* of what the id names, or -1 on failure.
    fn kind(id: i64) -> i64 = code_of(world.kind(id)?, &KINDS), else -1;

    /// Every body and map, in the order of creation.
    fn bodies() -> PackedInt64Array = list(|ids| { world.bodies(ids); Ok(()) })?;

    /// The box of a body, or the extent of a map, as `min` and `size`.
    fn bounds(id: i64) -> VarDictionary = world.bounds(id)?;

    /// The least corner of a body.
    fn position(id: i64) -> Vector3i = world.position(id)?;

    /// The least corner of each body, for drawing. Floats are exact up to 16,777,216 px.
    fn positions(ids: PackedInt64Array) -> PackedVector3Array = {
        let ids = to_ids(&ids);
        let mut corners = vec![Vec3::ZERO; ids.len()];
        world.positions(&ids, &mut corners)?;
        corners.into_iter().map(|corner| from_vec(corner).to_vector3()).collect::<PackedVector3Array>()
    };

    /// Puts a body's least corner at a position, whatever is there. It pushes and carries nothing.
    fn teleport(id: i64, position: Vector3i) -> bool = world.teleport(id, position)?;

    /// Gives a body a new box. For an actor or pushable it is NO_ROOM if the new pixels are taken.
    fn resize(id: i64, min: Vector3i, size: Vector3i) -> bool = world.resize(id, to_box(min, size))?;

    /// The same, whatever is there.
    fn force_resize(id: i64, min: Vector3i, size: Vector3i) -> bool = world.force_resize(id, to_box(min, size))?;

    /// Puts an actor or pushable in the nearest free place within a radius, or else is NO_ROOM.
    fn unstick(id: i64, radius: i64) -> bool = world.unstick(id, radius).map(drop)?;
}
