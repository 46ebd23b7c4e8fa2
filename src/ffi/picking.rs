//! Picking, floors and shadows.

use super::convert::cell_and_flags;
use super::prelude::*;
use crate::{Floor, Place, Shadow};

/// A flag of a place: nothing nearer hides it.
pub const TERRACE_PLACE_VISIBLE: u32 = 2;
/// A flag of a place: it would support a body. That body may still not fit there.
pub const TERRACE_PLACE_STANDABLE: u32 = 4;

/// A face of a body or cell that is drawn at a point of the screen.
#[repr(C)]
pub struct TerracePlace {
    pub body: TerraceId,
    /// The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    pub cell: TerraceVec,
    pub tag: u32,
    /// The pixel that touches the face from outside, so on a top it has the z of a body that stands there.
    pub point: TerraceVec,
    /// TERRACE_DIR_POS_Y for a front in a top-down world, else TERRACE_DIR_POS_Z.
    pub face: u32,
    /// The level of `point`.
    pub level: i32,
    /// TERRACE_HAS_CELL and TERRACE_PLACE_*.
    pub flags: u32,
    pub reserved: u64,
}

/// The highest floor under a body. All of it is 0 if there is none.
#[derive(Default)]
#[repr(C)]
pub struct TerraceFloor {
    pub body: TerraceId,
    /// The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    pub cell: TerraceVec,
    pub tag: u32,
    /// Where its top is: a z, or a y in a side world.
    pub top: i32,
    /// The level of a body that stands on it.
    pub level: i32,
    /// Pixels below the body, which stands on it if this is 0.
    pub distance: i32,
    pub flags: u32,
    pub reserved: u64,
}

/// The piece of a body's shadow that lies on one floor.
#[repr(C)]
pub struct TerraceShadow {
    /// What it lies on.
    pub body: TerraceId,
    /// Where it lies. The box is flat: its size along down is 0.
    pub bounds: TerraceBox,
    /// Where to draw it. In a side world the height is 0.
    pub screen: TerraceRect,
    /// Pixels below the body that casts it.
    pub distance: i32,
    pub flags: u32,
    pub reserved: u64,
}

impl ToC<TerracePlace> for &Place {
    fn to_c(self) -> TerracePlace {
        let (cell, has_cell) = cell_and_flags(self.cell);
        let visible = if self.visible { TERRACE_PLACE_VISIBLE } else { 0 };
        let standable = if self.standable { TERRACE_PLACE_STANDABLE } else { 0 };
        TerracePlace {
            body: self.body.to_c(),
            cell,
            tag: self.tag,
            point: self.point.to_c(),
            face: self.face.to_c(),
            level: self.level,
            flags: has_cell | visible | standable,
            reserved: 0,
        }
    }
}

impl ToC<TerraceFloor> for Option<Floor> {
    fn to_c(self) -> TerraceFloor {
        let Some(Floor { body, cell, tag, top, level, distance }) = self else {
            return TerraceFloor::default();
        };
        let (cell, flags) = cell_and_flags(cell);
        TerraceFloor { body: body.to_c(), cell, tag, top, level, distance, flags, reserved: 0 }
    }
}

impl ToC<TerraceShadow> for &Shadow {
    fn to_c(self) -> TerraceShadow {
        TerraceShadow {
            body: self.body.to_c(),
            bounds: self.bounds.to_c(),
            screen: self.screen.to_c(),
            distance: self.distance,
            flags: 0,
            reserved: 0,
        }
    }
}

/// Lists every face that is drawn at a pixel of the screen, nearest first, less those that lie against a solid or
/// pushable. `kinds`, `mask` and `except` are as for terrace_any_in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_pick(
    w: *const TerraceWorld,
    x: i32,
    y: i32,
    kinds: u32,
    mask: u32,
    except: TerraceId,
    places: *mut TerracePlace,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (list, places) =
                (list("places", places, capacity, count)?, &mut w.scratch.borrow_mut().places);
            w.world.pick(x, y, w.filter(kinds, mask, except)?, places)?;
            list.put(places.iter())
        })
    }
}

/// The highest floor under any part of a body: the top of a blocker that is in both `mask` and the body's own, or
/// the stairs that it is on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_floor_below(
    w: *const TerraceWorld,
    id: TerraceId,
    mask: u32,
    out: *mut TerraceFloor,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.floor_below(Id::from_bits(id), mask)?)) }
}

/// Lists the pieces of a body's shadow, highest first. Each pixel of its underside falls on the highest floor
/// under that pixel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_shadow(
    w: *const TerraceWorld,
    id: TerraceId,
    mask: u32,
    pieces: *mut TerraceShadow,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (list, pieces) =
                (list("pieces", pieces, capacity, count)?, &mut w.scratch.borrow_mut().shadows);
            w.world.shadow(Id::from_bits(id), mask, pieces)?;
            list.put(pieces.iter())
        })
    }
}
