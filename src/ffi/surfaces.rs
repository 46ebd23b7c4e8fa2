//! Normals, surfaces by tag, and what a body stands on.

use super::convert::cell_and_flags;
use super::pointers::borrow;
use super::prelude::*;
use crate::{Footing, Surface};

/// What all cells and bodies with one tag are like to stand on.
#[derive(Default)]
#[repr(C)]
pub struct TerraceSurface {
    /// The velocity, in pixels a second, at which it takes a body along. The part along the body's down is ignored.
    pub belt: TerraceFloatVec,
    /// What it multiplies a body's braking and the controller's grip by: 1 for ordinary ground, and near 0 for ice.
    pub friction: f32,
    /// Must be 0.
    pub reserved: [u32; 4],
}

/// What a body stands on. All of it is 0 if it has no footing.
#[derive(Default)]
#[repr(C)]
pub struct TerraceFooting {
    pub body: TerraceId,
    /// The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    pub cell: TerraceVec,
    /// The tag that is under most of the body.
    pub tag: u32,
    /// The floor's normal, of length 1.
    pub normal: TerraceFloatVec,
    pub flags: u32,
    /// The surface of the tag.
    pub surface: TerraceSurface,
    pub reserved: u64,
}

impl ToC<TerraceSurface> for Surface {
    fn to_c(self) -> TerraceSurface {
        TerraceSurface { belt: self.belt.to_c(), friction: self.friction, reserved: [0; 4] }
    }
}

impl ToC<TerraceFooting> for Option<Footing> {
    fn to_c(self) -> TerraceFooting {
        let Some(Footing { body, cell, tag, normal, surface }) = self else {
            return TerraceFooting::default();
        };
        let (cell, flags) = cell_and_flags(cell);
        let (body, normal, surface) = (body.to_c(), normal.to_c(), surface.to_c());
        TerraceFooting { body, cell, tag, normal, flags, surface, reserved: 0 }
    }
}

/// Gives all cells and bodies with a tag a belt speed and a friction. terrace_step and terrace_drive apply them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_set_surface(
    w: *mut TerraceWorld,
    tag: u32,
    surface: *const TerraceSurface,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let &TerraceSurface { belt: TerraceFloatVec { x, y, z }, friction, reserved } =
                borrow("surface", surface)?;
            if reserved != [0; 4] {
                refuse!(TERRACE_INVALID_ARGUMENT, "surface: its reserved fields are not 0");
            }
            Ok(w.world.set_surface(tag, Surface { belt: [x, y, z], friction })?)
        })
    }
}

/// The surface of a tag. It is ordinary ground unless it was set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_surface(
    w: *const TerraceWorld,
    tag: u32,
    out: *mut TerraceSurface,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.surface(tag))) }
}

/// What an actor or pushable stands on, by the tag under most of it. It has no footing in the air, or on a floor that
/// is too steep. Seen from above, sensors under at least half of the body count too, if their tag has a surface.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_footing(
    w: *const TerraceWorld,
    id: TerraceId,
    out: *mut TerraceFooting,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.footing(Id::from_bits(id))?)) }
}

/// The normal, of length 1, of what is flush against one TERRACE_DIR_* side of a body, else zeros. A staircase of
/// pixels gives the normal of the slope that it stands for. For a hit, ask with its `dir` before the body moves on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_normal(
    w: *const TerraceWorld,
    id: TerraceId,
    side: u32,
    out: *mut TerraceFloatVec,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            output("out", out)?
                .put(w.world.normal(Id::from_bits(id), direction("side", side)?)?.unwrap_or_default())
        })
    }
}
