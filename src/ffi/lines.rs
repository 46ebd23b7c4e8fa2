//! Moves along a straight line.

use super::moves::{TerraceMove, batch};
use super::prelude::*;
use crate::LineOptions;

/// A flag of a move along a line: an actor or pushable goes on along what it meets, at the projected speed.
pub const TERRACE_LINE_SLIDE: u32 = 1;

fn options_from(flags: u32) -> Outcome<LineOptions> {
    if flags & !TERRACE_LINE_SLIDE != 0 {
        refuse!(TERRACE_INVALID_ARGUMENT, "flags: {flags:#x} has bits that are not TERRACE_LINE_*");
    }
    Ok(LineOptions { slide: flags & TERRACE_LINE_SLIDE != 0 })
}

/// Moves any body along the straight line, where terrace_move makes an L, so that it meets what is on its way. It
/// stops at the first blocked step, unless `flags` has TERRACE_LINE_SLIDE. Each axis reports its first hit. `out` may
/// be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_move_line(
    w: *mut TerraceWorld,
    id: TerraceId,
    dx: f32,
    dy: f32,
    dz: f32,
    flags: u32,
    out: *mut TerraceMove,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let options = options_from(flags)?;
            optional_output("out", out)?.put(&w.world.move_line(Id::from_bits(id), dx, dy, dz, options)?)
        })
    }
}

/// terrace_move_line for each of `count` bodies, in order. It checks them all before it moves any. `results` has
/// room for `count`, or may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_move_line_many(
    w: *mut TerraceWorld,
    ids: *const TerraceId,
    amounts: *const TerraceFloatVec,
    count: size_t,
    flags: u32,
    results: *mut TerraceMove,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let ((ids, amounts, results), options) =
                (batch(ids, amounts, count, results)?, options_from(flags)?);
            Ok(w.world.move_line_many(ids, amounts, options, |index, result| results.put(index, result))?)
        })
    }
}

/// A box cast: what terrace_move_line would report if the body heeded only the layers that are also in `mask`. It
/// changes nothing and raises no events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_try_move_line(
    w: *mut TerraceWorld,
    id: TerraceId,
    dx: f32,
    dy: f32,
    dz: f32,
    flags: u32,
    mask: u32,
    out: *mut TerraceMove,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let options = options_from(flags)?;
            output("out", out)?.put(&w.world.try_move_line(Id::from_bits(id), dx, dy, dz, options, mask)?)
        })
    }
}
