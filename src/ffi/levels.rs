//! Levels and stairs.

use super::prelude::*;

/// The height of a level in pixels: 16, unless it was set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_level_height(w: *const TerraceWorld, out: *mut i32) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.level_height())) }
}

/// Sets the height of a level, from 2 pixels up. The world must hold nothing but its ground.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_set_level_height(w: *mut TerraceWorld, height: i32) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.set_level_height(height)?)) }
}

/// The level that a body is on: its z over the level height, rounded down. Stairs give their lower level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_level(
    w: *const TerraceWorld,
    id: TerraceId,
    out: *mut i32,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.level(Id::from_bits(id))?)) }
}

/// Puts a body of a layered world on another level, as for a jump down or a glide. For an actor or pushable it
/// is TERRACE_NO_ROOM if the place is taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_set_level(w: *mut TerraceWorld, id: TerraceId, level: i32) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.set_level(Id::from_bits(id), level)?)) }
}

/// Drops an actor or pushable of a layered world to the highest floor under it. It is TERRACE_NO_ROOM if there
/// is none or the place is taken. `out` gets the level, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_drop(w: *mut TerraceWorld, id: TerraceId, out: *mut i32) -> TerraceStatus {
    unsafe { changing(w, |w| optional_output("out", out)?.put(w.world.drop(Id::from_bits(id))?)) }
}

/// Adds stairs, or a ladder, between two levels of a layered world. `area` is where they are on the screen, and
/// its z is ignored. `up` is the TERRACE_DIR_* from their lower end to their upper end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_stairs_new(
    w: *mut TerraceWorld,
    area: *const TerraceBox,
    up: u32,
    lower: i32,
    upper: i32,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            output("out", out)?.put(w.world.add_stairs(
                read("area", area)?,
                direction("up", up)?,
                lower,
                upper,
            )?)
        })
    }
}
