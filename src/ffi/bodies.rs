//! Creating, placing, reading and removing bodies.

use super::pointers::outputs;
use super::prelude::*;
use crate::{Kind, Vec3};

/// Moves and is blocked.
pub const TERRACE_KIND_ACTOR: u32 = 0;
/// Blocks. When it moves, it pushes and carries.
pub const TERRACE_KIND_SOLID: u32 = 1;
/// Is blocked like an actor, blocks like a solid, and can be pushed.
pub const TERRACE_KIND_PUSHABLE: u32 = 2;
/// Reports what enters and leaves.
pub const TERRACE_KIND_SENSOR: u32 = 3;
/// A block of cells that acts as a solid.
pub const TERRACE_KIND_GRID: u32 = 4;
/// Joins two levels of a layered world.
pub const TERRACE_KIND_STAIRS: u32 = 5;
/// A loaded file: a group of bodies.
pub const TERRACE_KIND_MAP: u32 = 6;

impl ToC<u32> for Kind {
    fn to_c(self) -> u32 {
        match self {
            Self::Actor => TERRACE_KIND_ACTOR,
            Self::Solid => TERRACE_KIND_SOLID,
            Self::Pushable => TERRACE_KIND_PUSHABLE,
            Self::Sensor => TERRACE_KIND_SENSOR,
            Self::Grid => TERRACE_KIND_GRID,
            Self::Stairs => TERRACE_KIND_STAIRS,
            Self::Map => TERRACE_KIND_MAP,
        }
    }
}

/// Adds a body that moves and is blocked. Like every body, it is placed where it is told, even inside a wall.
/// In a layered world it goes on the level that holds its z, and is one pixel less tall than a level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_actor_new(
    w: *mut TerraceWorld,
    r#box: *const TerraceBox,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe { changing(w, |w| output("out", out)?.put(w.world.add_actor(read("box", r#box)?)?)) }
}

/// Adds a body that blocks, and that pushes and carries when it moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_solid_new(
    w: *mut TerraceWorld,
    r#box: *const TerraceBox,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe { changing(w, |w| output("out", out)?.put(w.world.add_solid(read("box", r#box)?)?)) }
}

/// Adds a box of weight 1 that is blocked, blocks, and can be pushed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_pushable_new(
    w: *mut TerraceWorld,
    r#box: *const TerraceBox,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe { changing(w, |w| output("out", out)?.put(w.world.add_pushable(read("box", r#box)?)?)) }
}

/// Adds a body that blocks nothing, and reports the actors and pushables that enter and leave it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_sensor_new(
    w: *mut TerraceWorld,
    r#box: *const TerraceBox,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe { changing(w, |w| output("out", out)?.put(w.world.add_sensor(read("box", r#box)?)?)) }
}

/// Removes a body with its attached sensors, or a map with all its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_remove(w: *mut TerraceWorld, id: TerraceId) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.remove(Id::from_bits(id))?)) }
}

/// 1 if the id names something in this world, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_contains(
    w: *const TerraceWorld,
    id: TerraceId,
    out: *mut u32,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.contains(Id::from_bits(id)))) }
}

/// The TERRACE_KIND_* of what the id names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_kind(w: *const TerraceWorld, id: TerraceId, out: *mut u32) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.kind(Id::from_bits(id))?)) }
}

/// Lists every body and map, in the order of creation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_bodies(
    w: *const TerraceWorld,
    ids: *mut TerraceId,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (list, ids) = (list("ids", ids, capacity, count)?, &mut w.scratch.borrow_mut().ids);
            w.world.bodies(ids);
            list.put(ids.iter().copied())
        })
    }
}

/// The box of a body, or the extent of a map. In a side world its z is 0 and its height 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_bounds(
    w: *const TerraceWorld,
    id: TerraceId,
    out: *mut TerraceBox,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.bounds(Id::from_bits(id))?)) }
}

/// The least corner of a body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_position(
    w: *const TerraceWorld,
    id: TerraceId,
    out: *mut TerraceVec,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.position(Id::from_bits(id))?)) }
}

/// Writes the least corner of each of `count` bodies into `positions`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_positions(
    w: *const TerraceWorld,
    ids: *const TerraceId,
    count: size_t,
    positions: *mut TerraceVec,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (ids, positions) = (slice("ids", ids, count)?, outputs("positions", positions, count)?);
            let points = &mut w.scratch.borrow_mut().points;
            points.try_reserve(count.saturating_sub(points.len()))?;
            points.resize(count, Vec3::ZERO);
            w.world.positions(ids, points)?;
            positions.put_all(points.iter().copied());
            Ok(())
        })
    }
}

/// Puts a body's least corner at `position`, whatever is there or in between, and clears its remainders. It
/// pushes and carries nothing; attached sensors come along.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_teleport(
    w: *mut TerraceWorld,
    id: TerraceId,
    position: *const TerraceVec,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.teleport(Id::from_bits(id), read("position", position)?)?)) }
}

/// Gives a body a new box, as for crouching. For an actor or pushable it is TERRACE_NO_ROOM if the pixels that
/// it would newly cover are taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_resize(
    w: *mut TerraceWorld,
    id: TerraceId,
    r#box: *const TerraceBox,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.resize(Id::from_bits(id), read("box", r#box)?)?)) }
}

/// The same whatever is there, as an editor does. The body may end up inside a wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_force_resize(
    w: *mut TerraceWorld,
    id: TerraceId,
    r#box: *const TerraceBox,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.force_resize(Id::from_bits(id), read("box", r#box)?)?)) }
}

/// Puts an actor or pushable that overlaps a blocker in the nearest place within `radius` pixels where it overlaps
/// neither a blocker nor a body that it blocks, or else is TERRACE_NO_ROOM. `out` gets the offset, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_unstick(
    w: *mut TerraceWorld,
    id: TerraceId,
    radius: i32,
    out: *mut TerraceVec,
) -> TerraceStatus {
    unsafe { changing(w, |w| optional_output("out", out)?.put(w.world.unstick(Id::from_bits(id), radius)?)) }
}
