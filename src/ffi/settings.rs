//! Settings, by key.

use super::prelude::*;

mod keys;

/// Changes the setting with one of TERRACE_KEY_*. A float setting takes an integer too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_set_int(
    w: *mut TerraceWorld,
    id: TerraceId,
    key: u32,
    value: i64,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.set_int(Id::from_bits(id), key, value)?)) }
}

/// Changes a float setting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_set_float(
    w: *mut TerraceWorld,
    id: TerraceId,
    key: u32,
    value: f32,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.set_float(Id::from_bits(id), key, value)?)) }
}

/// Reads an integer setting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_get_int(
    w: *const TerraceWorld,
    id: TerraceId,
    key: u32,
    out: *mut i64,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.get_int(Id::from_bits(id), key)?)) }
}

/// Reads a float setting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_get_float(
    w: *const TerraceWorld,
    id: TerraceId,
    key: u32,
    out: *mut f32,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.get_float(Id::from_bits(id), key)?)) }
}
