//! Carrying a body, and gripping a box.

use super::prelude::*;

/// Picks up an actor or pushable, and puts its least corner at the holder's plus `offset`. It loses its velocity. Until
/// it is put down it follows the holder, and neither it nor its sensors meet anything or are found.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_carry(
    w: *mut TerraceWorld,
    holder: TerraceId,
    body: TerraceId,
    offset: *const TerraceVec,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            Ok(w.world.carry(Id::from_bits(holder), Id::from_bits(body), read("offset", offset)?)?)
        })
    }
}

/// Puts what a body carries down with its least corner at `position`, or gives TERRACE_NO_ROOM if that place is taken.
/// To throw it, then give it a velocity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_put_down(
    w: *mut TerraceWorld,
    holder: TerraceId,
    position: *const TerraceVec,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.put_down(Id::from_bits(holder), read("position", position)?)?)) }
}

/// What a body carries, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_carried(
    w: *const TerraceWorld,
    holder: TerraceId,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.carried(Id::from_bits(holder))?)) }
}

/// Takes hold of a pushable beside the holder, at most a pixel away, to push and pull it over any ground that both can
/// walk. That takes the strength to push it. The grip ends when either has no support, or they part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_grip(
    w: *mut TerraceWorld,
    holder: TerraceId,
    body: TerraceId,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.grip(Id::from_bits(holder), Id::from_bits(body))?)) }
}

/// Ends a body's grip, if it has one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_release(w: *mut TerraceWorld, holder: TerraceId) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.release(Id::from_bits(holder))?)) }
}

/// What a body grips, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_gripped(
    w: *const TerraceWorld,
    holder: TerraceId,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.gripped(Id::from_bits(holder))?)) }
}

/// The body that carries or grips this one, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_holder(
    w: *const TerraceWorld,
    id: TerraceId,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.holder(Id::from_bits(id))?)) }
}
