//! Fields, and steering hordes along them.

use super::paths::{TerraceSearchOptions, search_options_from};
use super::pointers::{optional, outputs};
use super::prelude::*;
use crate::FieldStep;

/// What a field says to a body. All of it is 0 if the field has no way from there.
#[derive(Default)]
#[repr(C)]
pub struct TerraceFieldStep {
    /// Where its least corner should go next. At the entrance of a link, that is the exit.
    pub point: TerraceVec,
    /// The cost of the rest of its way, in pixels.
    pub distance: f32,
    /// 1 if there is a way.
    pub found: u32,
    pub reserved: [u32; 3],
}

impl ToC<TerraceFieldStep> for FieldStep {
    fn to_c(self) -> TerraceFieldStep {
        TerraceFieldStep { point: self.point.to_c(), distance: self.distance, found: 1, reserved: [0; 3] }
    }
}

/// Finds the cheapest way to a goal from every place within `range` pixels of it, or from all if that is 0, and keeps
/// it in the world under the number `field`. It serves every actor that is like `body`. `options` may be null, and
/// TERRACE_PATH_STRAIGHT is refused. `found` gets 1 if any place leads to the goal, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_field_find(
    w: *mut TerraceWorld,
    field: u32,
    grid: TerraceId,
    body: TerraceId,
    goal: *const TerraceVec,
    range: u32,
    options: *const TerraceSearchOptions,
    found: *mut u32,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (goal, options) = (read("goal", goal)?, search_options_from(optional("options", options)?)?);
            let (grid, body, found) =
                (Id::from_bits(grid), Id::from_bits(body), optional_output("found", found)?);
            found.put(w.world.find_field(field, grid, body, goal, range, options)?)
        })
    }
}

/// Removes the field that has this number, if there is one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_field_remove(w: *mut TerraceWorld, field: u32) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            w.world.remove_field(field);
            Ok(())
        })
    }
}

/// Where a field would take an actor next, and how far it has to go. Nothing changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_field_step(
    w: *mut TerraceWorld,
    field: u32,
    body: TerraceId,
    out: *mut TerraceFieldStep,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let out = output("out", out)?;
            out.put(
                w.world
                    .field_step(field, Id::from_bits(body))?
                    .map_or_else(TerraceFieldStep::default, ToC::to_c),
            )
        })
    }
}

/// Takes each of `count` actors up to its distance further along a field, keeps them apart, and steps them round one
/// another. `progress` gets one of TERRACE_PROGRESS_* for each, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_steer(
    w: *mut TerraceWorld,
    field: u32,
    bodies: *const TerraceId,
    distances: *const f32,
    count: size_t,
    progress: *mut u32,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (bodies, distances) =
                (slice("bodies", bodies, count)?, slice("distances", distances, count)?);
            let out = outputs("progress", progress, if progress.is_null() { 0 } else { count })?;
            out.require_apart("bodies", bodies)?;
            out.require_apart("distances", distances)?;
            let progress = &mut w.scratch.get_mut().progress;
            w.world.steer(field, bodies, distances, progress)?;
            out.put_all(progress.iter().copied());
            Ok(())
        })
    }
}
