//! Saving, restoring and comparing worlds.

use super::guard::replacing;
use super::prelude::*;
use crate::World;

/// Writes the world as a list of bytes that every later release can restore, on any platform. Waiting events are
/// left out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_snapshot_save(
    w: *const TerraceWorld,
    bytes: *mut u8,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| list("bytes", bytes, capacity, count)?.put(w.world.try_save_snapshot()?.into_iter()))
    }
}

/// Makes `w` the world that a snapshot of the same view was taken of, and empties its event queue. Ids made since
/// the save end, and will be handed out again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_snapshot_restore(
    w: *mut TerraceWorld,
    bytes: *const u8,
    count: size_t,
) -> TerraceStatus {
    unsafe { replacing(w, |world| Ok(world.restore_snapshot(slice("bytes", bytes, count)?)?)) }
}

/// Makes a new world from a snapshot of any view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_world_from_snapshot(
    bytes: *const u8,
    count: size_t,
    out: *mut *mut TerraceWorld,
) -> TerraceStatus {
    unsafe {
        guarded(|| {
            output("out", out)?
                .put_new(TerraceWorld::new(World::from_snapshot(slice("bytes", bytes, count)?)?))
        })
    }
}

/// A hash of all that a snapshot holds, less user data. Within one release it is the same on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_checksum(w: *const TerraceWorld, out: *mut u64) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.checksum())) }
}
