//! Moves, dry runs and time.

use super::convert::{Put, cell_and_flags, flag};
use super::pointers::{Outputs, optional, outputs};
use super::prelude::*;
use crate::{Axis, Hit, Move, MoveOptions, Vec3};
use std::mem::MaybeUninit;

/// The axis from left to right.
pub const TERRACE_AXIS_X: u32 = 0;
/// The axis from the top of the screen to the bottom.
pub const TERRACE_AXIS_Y: u32 = 1;
/// The axis from the ground to the sky.
pub const TERRACE_AXIS_Z: u32 = 2;

/// A flag of a move: it was blocked while it went right.
pub const TERRACE_BLOCKED_POS_X: u32 = 1;
/// The same while it went left.
pub const TERRACE_BLOCKED_NEG_X: u32 = 2;
/// The same while it went down the screen: a landing, in a side world.
pub const TERRACE_BLOCKED_POS_Y: u32 = 4;
/// The same while it went up the screen.
pub const TERRACE_BLOCKED_NEG_Y: u32 = 8;
/// The same while it rose along z.
pub const TERRACE_BLOCKED_POS_Z: u32 = 16;
/// The same while it fell along z: a landing, in a top-down world.
pub const TERRACE_BLOCKED_NEG_Z: u32 = 32;
/// Any of those six.
pub const TERRACE_BLOCKED: u32 = 63;

/// A flag of the options of a move: the amounts are whole pixels, and the remainders are left alone.
pub const TERRACE_MOVE_EXACT: u32 = 1;
/// A body that ends flush against what would stop its next pixel reports that as a hit, even if the amount was less
/// than a pixel. Not for grids or stairs.
pub const TERRACE_MOVE_PRESS: u32 = 2;
/// What the move pushes or carries gets `lift_speed`, in place of the mover's velocity.
pub const TERRACE_MOVE_LIFT: u32 = 4;
/// Only the x of the move is made. Nudges and snaps still see which way the whole of it goes, so a game that reacts
/// between the axes gets the result of one move.
pub const TERRACE_MOVE_ONLY_X: u32 = 8;
/// The same for y. A move has at most one of these three flags.
pub const TERRACE_MOVE_ONLY_Y: u32 = 16;
/// The same for z.
pub const TERRACE_MOVE_ONLY_Z: u32 = 32;

/// How terrace_move_with moves. All zeros gives terrace_move.
#[repr(C)]
pub struct TerraceMoveOptions {
    /// TERRACE_MOVE_*.
    pub flags: u32,
    /// In pixels a second. It must be 0 without TERRACE_MOVE_LIFT.
    pub lift_speed: TerraceFloatVec,
    /// Must be 0.
    pub reserved: [u32; 4],
}

/// What stopped a move on one axis. All of it is 0 if nothing did.
#[derive(Default)]
#[repr(C)]
pub struct TerraceHit {
    /// 0 for the edge of space.
    pub body: TerraceId,
    /// The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    pub cell: TerraceVec,
    /// The tag of the cell's shape, or else of the body.
    pub tag: u32,
    /// The TERRACE_DIR_* that the mover was going in. It is not 0 exactly when there was a hit.
    pub dir: u16,
    pub flags: u16,
    pub reserved: u32,
}

/// The result of a move.
#[derive(Default)]
#[repr(C)]
pub struct TerraceMove {
    /// The change of position, with any climb, nudge, snap, catch or change of level.
    pub moved: TerraceVec,
    /// TERRACE_BLOCKED_*.
    pub flags: u32,
    pub hit_x: TerraceHit,
    pub hit_y: TerraceHit,
    pub hit_z: TerraceHit,
}

/// A body that a move would push or carry.
#[repr(C)]
pub struct TerracePushed {
    pub body: TerraceId,
    pub moved: TerraceVec,
    pub flags: u32,
    pub reserved: u64,
}

impl ToC<TerraceHit> for Hit {
    #[inline(always)]
    fn to_c(self) -> TerraceHit {
        let ((cell, flags), dir): (_, u32) = (cell_and_flags(self.cell), self.dir.to_c());
        TerraceHit {
            body: self.body.to_c(),
            cell,
            tag: self.tag,
            dir: dir as u16,
            flags: flags as u16,
            reserved: 0,
        }
    }
}

/// Most axes of most moves hit nothing, so it is cheapest to clear the result in place and then add the hits.
impl Put<TerraceMove> for &Move {
    #[inline(always)]
    fn write_to(self, place: &mut MaybeUninit<TerraceMove>) {
        let result = place.write(TerraceMove { moved: self.moved.to_c(), ..TerraceMove::default() });
        for (hit, field) in self.hits.iter().zip([&mut result.hit_x, &mut result.hit_y, &mut result.hit_z]) {
            if let Some(hit) = hit {
                result.flags |= TERRACE_BLOCKED_POS_X << hit.dir as u32;
                *field = (*hit).to_c();
            }
        }
    }
}

impl ToC<TerracePushed> for (Id, Vec3) {
    fn to_c(self) -> TerracePushed {
        TerracePushed { body: self.0.to_c(), moved: self.1.to_c(), flags: 0, reserved: 0 }
    }
}

fn options_from(options: &TerraceMoveOptions) -> Outcome<MoveOptions> {
    let &TerraceMoveOptions { flags, lift_speed: TerraceFloatVec { x, y, z }, reserved } = options;
    let axis = match (flags & !(TERRACE_MOVE_EXACT | TERRACE_MOVE_PRESS | TERRACE_MOVE_LIFT), reserved) {
        (0, [0, 0, 0, 0]) => None,
        (TERRACE_MOVE_ONLY_X, [0, 0, 0, 0]) => Some(Axis::X),
        (TERRACE_MOVE_ONLY_Y, [0, 0, 0, 0]) => Some(Axis::Y),
        (TERRACE_MOVE_ONLY_Z, [0, 0, 0, 0]) => Some(Axis::Z),
        _ => refuse!(
            TERRACE_INVALID_ARGUMENT,
            "options: it has unknown flags, more than one TERRACE_MOVE_ONLY_*, or reserved fields that are not 0"
        ),
    };
    let lift_speed = (flags & TERRACE_MOVE_LIFT != 0).then_some([x, y, z]);
    if lift_speed.is_none() && [x, y, z] != [0.0; 3] {
        refuse!(TERRACE_INVALID_ARGUMENT, "options: it has a lift_speed, but not the flag TERRACE_MOVE_LIFT");
    }
    Ok(MoveOptions {
        axis,
        exact: flags & TERRACE_MOVE_EXACT != 0,
        press: flags & TERRACE_MOVE_PRESS != 0,
        lift_speed,
    })
}

/// Who moves, by how much, and where the results go.
type Batch<'a> = (&'a [Id], &'a [[f32; 3]], Outputs<TerraceMove>);

/// Checks the arrays of a batch of moves. With null `results` there is room for none.
pub(super) unsafe fn batch<'a>(
    ids: *const TerraceId,
    amounts: *const TerraceFloatVec,
    count: size_t,
    results: *mut TerraceMove,
) -> Outcome<Batch<'a>> {
    let (ids, amounts) = unsafe { (slice("ids", ids, count)?, slice("amounts", amounts, count)?) };
    let results = unsafe { outputs("results", results, if results.is_null() { 0 } else { count })? };
    results.require_apart("ids", ids)?;
    results.require_apart("amounts", amounts)?;
    Ok((ids, amounts, results))
}

/// Moves any body along x, then y, then z. On each axis it adds the amount to the body's remainder, rounds that
/// (halves to even), and takes so many steps of one pixel, up to the first that is blocked. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_move(
    w: *mut TerraceWorld,
    id: TerraceId,
    dx: f32,
    dy: f32,
    dz: f32,
    out: *mut TerraceMove,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (out, mut outcome) = (optional_output("out", out)?, Move::default());
            w.world.move_into(Id::from_bits(id), dx, dy, dz, &mut outcome)?;
            out.put(&outcome)
        })
    }
}

/// Moves along one of TERRACE_AXIS_*. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_move_axis(
    w: *mut TerraceWorld,
    id: TerraceId,
    axis: u32,
    amount: f32,
    out: *mut TerraceMove,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let axis = match axis {
                TERRACE_AXIS_X => Axis::X,
                TERRACE_AXIS_Y => Axis::Y,
                TERRACE_AXIS_Z => Axis::Z,
                _ => refuse!(TERRACE_INVALID_ARGUMENT, "axis: {axis} is not 0 (x), 1 (y) or 2 (z)"),
            };
            optional_output("out", out)?.put(&w.world.move_axis(Id::from_bits(id), axis, amount)?)
        })
    }
}

/// Moves by whole pixels, and leaves the remainders alone. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_move_exact(
    w: *mut TerraceWorld,
    id: TerraceId,
    dx: i32,
    dy: i32,
    dz: i32,
    out: *mut TerraceMove,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            optional_output("out", out)?.put(&w.world.move_exact(Id::from_bits(id), Vec3::new(dx, dy, dz))?)
        })
    }
}

/// terrace_move with `options`, which may be null. A platform that is moved by hand gives its riders their lift
/// speed this way. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_move_with(
    w: *mut TerraceWorld,
    id: TerraceId,
    dx: f32,
    dy: f32,
    dz: f32,
    options: *const TerraceMoveOptions,
    out: *mut TerraceMove,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let options = optional("options", options)?.map(options_from).transpose()?.unwrap_or_default();
            optional_output("out", out)?.put(&w.world.move_with(Id::from_bits(id), [dx, dy, dz], options)?)
        })
    }
}

/// Moves each of `count` bodies by its amounts, in order. It checks them all before it moves any. `results` has
/// room for `count`, or may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_move_many(
    w: *mut TerraceWorld,
    ids: *const TerraceId,
    amounts: *const TerraceFloatVec,
    count: size_t,
    results: *mut TerraceMove,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (ids, amounts, results) = batch(ids, amounts, count, results)?;
            Ok(w.world.move_many(ids, amounts, |index, result| results.put(index, result))?)
        })
    }
}

/// What terrace_move would report if the body heeded only the layers that are also in `mask`. It changes nothing
/// and raises no events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_try_move(
    w: *mut TerraceWorld,
    id: TerraceId,
    dx: f32,
    dy: f32,
    dz: f32,
    mask: u32,
    out: *mut TerraceMove,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| output("out", out)?.put(&w.world.try_move(Id::from_bits(id), dx, dy, dz, mask)?))
    }
}

/// The same dry run of terrace_move_exact. It also lists each body that would be pushed or carried, in the order
/// of creation. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_try_push(
    w: *mut TerraceWorld,
    id: TerraceId,
    dx: i32,
    dy: i32,
    dz: i32,
    mask: u32,
    out: *mut TerraceMove,
    pushed: *mut TerracePushed,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (out, list) = (optional_output("out", out)?, list("pushed", pushed, capacity, count)?);
            let pushed = &mut w.scratch.get_mut().pushed;
            let result = w.world.try_push(Id::from_bits(id), Vec3::new(dx, dy, dz), mask, pushed)?;
            list.put(pushed.iter().copied())?;
            out.put(&result)
        })
    }
}

/// Turns on (1) or off (0) the log that terrace_take_moved reads. It is off in a new world or clone, and turning
/// it off empties it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_watch_moves(w: *mut TerraceWorld, on: u32) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            w.world.watch_moves(flag("on", on)?);
            Ok(())
        })
    }
}

/// Lists the bodies whose position has changed since the list was last taken, in the order of creation. Every call
/// counts, a resize, a restore and a copy among them. Asking for the count, or giving too little room, takes none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_take_moved(
    w: *mut TerraceWorld,
    ids: *mut TerraceId,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (list, ids) = (list("ids", ids, capacity, count)?, &mut w.scratch.get_mut().ids);
            w.world.peek_moved(ids);
            if list.room().is_some_and(|room| room >= ids.len()) {
                w.world.forget_moved();
            }
            list.put(ids.iter().copied())
        })
    }
}

/// The fractions of a pixel, from -0.5 to 0.5, that moves have left over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_remainder(
    w: *const TerraceWorld,
    id: TerraceId,
    out: *mut TerraceFloatVec,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.remainder(Id::from_bits(id))?)) }
}

/// Sets those fractions. Only a top-down world has one on z.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_set_remainder(
    w: *mut TerraceWorld,
    id: TerraceId,
    remainder: *const TerraceFloatVec,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.set_remainder(Id::from_bits(id), read("remainder", remainder)?)?)) }
}

/// Lets `seconds` pass for the bodies that have a velocity or gravity: solids first, then the lowest body first.
/// A body that is blocked on an axis loses its velocity there. Lift speeds expire here.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_step(w: *mut TerraceWorld, seconds: f32) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.step(seconds)?)) }
}

/// 1 if every body on a layer in `mask` has no velocity and is not about to fall, else 0. It changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_is_at_rest(w: *mut TerraceWorld, mask: u32, out: *mut u32) -> TerraceStatus {
    unsafe { changing(w, |w| output("out", out)?.put(w.world.is_at_rest(mask))) }
}

/// The velocity, in pixels a second, of the body whose move last pushed or carried this one, or the lift speed that
/// that move was given. Add it to a jump.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_lift_speed(
    w: *const TerraceWorld,
    id: TerraceId,
    out: *mut TerraceFloatVec,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.lift_speed(Id::from_bits(id))?)) }
}

/// Gives an actor or pushable a lift speed for its whole lift time, as a spring might.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_set_lift_speed(
    w: *mut TerraceWorld,
    id: TerraceId,
    speed: *const TerraceFloatVec,
) -> TerraceStatus {
    unsafe { changing(w, |w| Ok(w.world.set_lift_speed(Id::from_bits(id), read("speed", speed)?)?)) }
}
