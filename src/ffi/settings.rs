//! Settings, by key. A test holds these keys to the table in [`crate::setting`].

use super::prelude::*;

/// The total weight of pushables that an actor or pushable can push. 0 at first.
pub const TERRACE_KEY_PUSH_STRENGTH: u32 = 1;
/// What a pushable weighs. 1 at first.
pub const TERRACE_KEY_WEIGHT: u32 = 2;
/// The 32 layer bits that other bodies' masks are tested against. 1 at first.
pub const TERRACE_KEY_LAYER: u32 = 3;
/// The layers that block, push or carry this body, or that this sensor sees. 0xFFFFFFFF at first.
pub const TERRACE_KEY_MASK: u32 = 4;
/// 64 bits of the game's own. Snapshots keep them; the checksum leaves them out.
pub const TERRACE_KEY_USER_DATA: u32 = 5;
/// 32 bits of the game's own, reported with hits and events. A grid reports its cells' tags instead.
pub const TERRACE_KEY_TAG: u32 = 6;
/// 1 if an actor blocks others.
pub const TERRACE_KEY_BLOCKS: u32 = 7;
/// Makes a solid one-way, with this TERRACE_DIR_* face closed. In a layered world, +z makes it a floor.
pub const TERRACE_KEY_ONE_WAY: u32 = 8;
/// While 1, one-ways that face up neither block nor support an actor or pushable.
pub const TERRACE_KEY_DROP_THROUGH: u32 = 9;
/// 1 if a hit clears the remainder of its axis.
pub const TERRACE_KEY_CLEAR_REMAINDER: u32 = 10;
/// The most pixels that a supported actor or pushable rises to get past something, as on a slope.
pub const TERRACE_KEY_CLIMB: u32 = 11;
/// The most pixels that an actor or pushable sinks to keep its support, as down a slope.
pub const TERRACE_KEY_SNAP: u32 = 12;
/// 1 if an actor or pushable drops a pixel as soon as it loses its support. 1 at first for pushables.
pub const TERRACE_KEY_CATCH: u32 = 13;
/// The most pixels that an actor or pushable shifts across to get round a corner while it goes right.
pub const TERRACE_KEY_NUDGE_POS_X: u32 = 14;
/// The same while it goes left.
pub const TERRACE_KEY_NUDGE_NEG_X: u32 = 15;
/// The same while it goes down the screen.
pub const TERRACE_KEY_NUDGE_POS_Y: u32 = 16;
/// The same while it goes up the screen, as in a platformer's jump.
pub const TERRACE_KEY_NUDGE_NEG_Y: u32 = 17;
/// The same while it rises along z.
pub const TERRACE_KEY_NUDGE_POS_Z: u32 = 18;
/// The same while it falls along z.
pub const TERRACE_KEY_NUDGE_NEG_Z: u32 = 19;
/// 1 if an actor or pushable is carried at all. 1 at first.
pub const TERRACE_KEY_RIDES: u32 = 20;
/// The TERRACE_DIR_* side on which an actor or pushable clings. It rides a wall that it touches there.
pub const TERRACE_KEY_CLING: u32 = 21;
/// The TERRACE_SQUISH_* for when a solid pushes an actor or pushable against something immovable.
pub const TERRACE_KEY_SQUISH: u32 = 22;
/// A float: pixels a second along x, for terrace_step. It is also the lift speed of the body's riders.
pub const TERRACE_KEY_VELOCITY_X: u32 = 23;
/// A float: the same along y.
pub const TERRACE_KEY_VELOCITY_Y: u32 = 24;
/// A float: the same along z.
pub const TERRACE_KEY_VELOCITY_Z: u32 = 25;
/// A float: pixels a second squared, downwards, on an actor or pushable in terrace_step.
pub const TERRACE_KEY_GRAVITY: u32 = 26;
/// A float: the top speed of a fall in terrace_step, in pixels a second. 1e9 at first.
pub const TERRACE_KEY_MAX_FALL: u32 = 27;
/// A float: seconds of terrace_step for which an actor or pushable keeps a lift speed. 0.15 at first.
pub const TERRACE_KEY_LIFT_TIME: u32 = 28;
/// The most pixels that a path may have an actor or pushable fall.
pub const TERRACE_KEY_MAX_DROP: u32 = 29;
/// 1 if stairs have no rails.
pub const TERRACE_KEY_OPEN_SIDES: u32 = 30;
/// 1 if a sensor reports solids as well as actors and pushables.
pub const TERRACE_KEY_SEES_SOLIDS: u32 = 31;

/// The body stays, overlapped, and an event says so.
pub const TERRACE_SQUISH_REPORT: u32 = 0;
/// The solid stops.
pub const TERRACE_SQUISH_BLOCK: u32 = 1;

/// Changes the setting with one of TERRACE_KEY_*. A float setting takes an integer too. A setting is 0 at first
/// unless its key says otherwise.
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
