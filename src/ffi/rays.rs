//! Rays.

use super::convert::cell_and_flags;
use super::pointers::borrow;
use super::prelude::*;
use super::queries::TerraceFilter;
use crate::{Dir, RayHit};

/// What stopped a ray. All of it is 0 if nothing did.
#[derive(Default)]
#[repr(C)]
pub struct TerraceRayHit {
    pub body: TerraceId,
    /// The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    pub cell: TerraceVec,
    pub tag: u32,
    /// The first pixel of the ray that is inside it.
    pub point: TerraceVec,
    /// The pixel before that. It is `point` itself if the ray starts inside.
    pub last_free: TerraceVec,
    /// The TERRACE_DIR_* face that the ray went in by, or 0 if it starts inside.
    pub face: u32,
    /// How far along the segment that face is, from 0 to 1.
    pub fraction: f32,
    pub flags: u32,
    pub reserved: u32,
}

impl ToC<TerraceRayHit> for Option<RayHit> {
    fn to_c(self) -> TerraceRayHit {
        let Some(hit) = self else { return TerraceRayHit::default() };
        let (cell, flags) = cell_and_flags(hit.cell);
        TerraceRayHit {
            body: hit.body.to_c(),
            cell,
            tag: hit.tag,
            point: hit.point.to_c(),
            last_free: hit.last_free.to_c(),
            face: Dir::code(hit.face),
            fraction: hit.fraction,
            flags,
            reserved: 0,
        }
    }
}

/// The first thing on the way from the centre of one pixel to the centre of another. `kinds`, `mask` and `except`
/// are as for terrace_any_in. A one-way stops the ray only at its closed face.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_ray(
    w: *const TerraceWorld,
    from: *const TerraceVec,
    to: *const TerraceVec,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    out: *mut TerraceRayHit,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            output("out", out)?.put(w.world.ray(
                read("from", from)?,
                read("to", to)?,
                w.filter(kinds, mask, except)?,
            )?)
        })
    }
}

/// terrace_ray with a filter, which can ask for one tag. `normal` may be null, and gets the normal of the slope that
/// the pixels at the hit stand for, or zeros if the ray starts inside or hits nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_ray_with(
    w: *const TerraceWorld,
    from: *const TerraceVec,
    to: *const TerraceVec,
    filter: *const TerraceFilter,
    out: *mut TerraceRayHit,
    normal: *mut TerraceFloatVec,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (out, wants_normal, normal) =
                (output("out", out)?, !normal.is_null(), optional_output("normal", normal)?);
            let filter = w.filter_from(borrow("filter", filter)?)?;
            let hit = w.world.ray(read("from", from)?, read("to", to)?, filter)?;
            normal.put(
                hit.filter(|_| wants_normal)
                    .and_then(|hit| w.world.ray_normal(&hit, filter))
                    .unwrap_or_default(),
            )?;
            out.put(hit)
        })
    }
}

/// 1 if neither the ray from one pixel to the other nor the ray back hits anything, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_line_of_sight(
    w: *const TerraceWorld,
    from: *const TerraceVec,
    to: *const TerraceVec,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    out: *mut u32,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let filter = w.filter(kinds, mask, except)?;
            output("out", out)?.put(w.world.line_of_sight(read("from", from)?, read("to", to)?, filter)?)
        })
    }
}
