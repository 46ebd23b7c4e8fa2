//! Making, copying and freeing worlds.

use super::guard::{replacing, require_sound};
use super::pointers::{borrow, free};
use super::prelude::*;
use crate::{View, World};

/// For platformers. Down is +y, and every z is ignored.
pub const TERRACE_VIEW_SIDE: u32 = 0;
/// Real height. Down is -z, and a point is drawn at y - z.
pub const TERRACE_VIEW_TOP_DOWN: u32 = 1;
/// Maps painted level by level. Down is -z, and a point is drawn at y.
pub const TERRACE_VIEW_LAYERED: u32 = 2;

impl ToC<u32> for View {
    fn to_c(self) -> u32 {
        match self {
            Self::Side => TERRACE_VIEW_SIDE,
            Self::TopDown => TERRACE_VIEW_TOP_DOWN,
            Self::Layered => TERRACE_VIEW_LAYERED,
        }
    }
}

pub(super) fn view_from(code: u32) -> Outcome<View> {
    Ok(match code {
        TERRACE_VIEW_SIDE => View::Side,
        TERRACE_VIEW_TOP_DOWN => View::TopDown,
        TERRACE_VIEW_LAYERED => View::Layered,
        _ => refuse!(TERRACE_INVALID_ARGUMENT, "view: {code} is not 0 (side), 1 (top-down) or 2 (layered)"),
    })
}

/// Makes an empty world with one of TERRACE_VIEW_*. A top-down or layered one starts with its ground.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_world_new(view: u32, out: *mut *mut TerraceWorld) -> TerraceStatus {
    unsafe { guarded(|| output("out", out)?.put_new(TerraceWorld::new(World::new(view_from(view)?)))) }
}

/// Frees a world and all that is in it. `w` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_world_free(w: *mut TerraceWorld) {
    unsafe { free(w) }
}

/// Makes a new world that is a copy of `w`, with the same ids and waiting events. The two share their grids
/// until either edits them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_world_clone(
    w: *const TerraceWorld,
    out: *mut *mut TerraceWorld,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (out, mut copy) = (output("out", out)?, World::new(w.world.view()));
            copy.copy_from(&w.world)?;
            out.put_new(TerraceWorld::new(copy))
        })
    }
}

/// Makes `w` a copy of `source`, a world of the same view, and reuses its memory. This is the fast way to save
/// and restore for rollback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_world_copy(
    w: *mut TerraceWorld,
    source: *const TerraceWorld,
) -> TerraceStatus {
    if std::ptr::eq(w, source) {
        return unsafe { reading(source, |_| Ok(())) };
    }
    unsafe {
        replacing(w, |world| {
            let source = borrow("source", source)?;
            require_sound("source", source)?;
            Ok(world.copy_from(&source.world)?)
        })
    }
}

/// The TERRACE_VIEW_* that the world was made with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_view(w: *const TerraceWorld, out: *mut u32) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.view())) }
}

/// The solid that fills everything below z = 0. It is 0 in a side world, or once it is removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_ground(w: *const TerraceWorld, out: *mut TerraceId) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.ground())) }
}
