//! The palette of shapes, and turning outlines into boxes.

use super::prelude::*;
use super::world::view_from;
use crate::{
    CellBox, Role, Shape, View, cut_into_cells, ellipse_boxes, limits, polygon_boxes, polyline_boxes,
};

/// The number of the shape that holds nothing.
pub const TERRACE_SHAPE_EMPTY: u16 = 0;
/// The number of the solid shape that fills its cell, with tag 0. Grids scan it 64 cells at a time.
pub const TERRACE_SHAPE_FULL: u16 = 1;

/// A shape that blocks from every side.
pub const TERRACE_ROLE_SOLID: u32 = 0;
/// Blocks only a step through one face of each box, from outside.
pub const TERRACE_ROLE_ONE_WAY: u32 = 1;
/// Blocks nothing, and reports what enters and leaves.
pub const TERRACE_ROLE_SENSOR: u32 = 2;
/// A sensor that also supports a body that overlaps it or stands on top of it.
pub const TERRACE_ROLE_LADDER: u32 = 3;

/// All of a shape but its boxes.
#[repr(C)]
pub struct TerraceShape {
    /// One of TERRACE_ROLE_*.
    pub role: u32,
    /// The closed TERRACE_DIR_* face of a one-way, else 0.
    pub face: u32,
    pub tag: u32,
    pub flags: u32,
    pub reserved: u64,
}

/// The part of a box that lies in one cell.
#[repr(C)]
pub struct TerraceCellBox {
    /// Cell (0, 0) starts at the pixel (0, 0). Its z is 0.
    pub cell: TerraceVec,
    /// It counts from the cell's least corner and is as tall as the cell, ready for terrace_shape_new.
    pub bounds: TerraceBox,
    pub reserved: u32,
}

impl ToC<TerraceCellBox> for CellBox {
    fn to_c(self) -> TerraceCellBox {
        TerraceCellBox { cell: self.cell.to_c(), bounds: self.bounds.to_c(), reserved: 0 }
    }
}

impl ToC<TerraceShape> for Shape {
    fn to_c(self) -> TerraceShape {
        let (role, face) = role_and_face(self.role);
        TerraceShape { role, face, tag: self.tag, flags: 0, reserved: 0 }
    }
}

pub(super) fn role_and_face(role: Role) -> (u32, u32) {
    match role {
        Role::Solid => (TERRACE_ROLE_SOLID, TERRACE_DIR_NONE),
        Role::OneWay(face) => (TERRACE_ROLE_ONE_WAY, face.to_c()),
        Role::Sensor => (TERRACE_ROLE_SENSOR, TERRACE_DIR_NONE),
        Role::Ladder => (TERRACE_ROLE_LADDER, TERRACE_DIR_NONE),
    }
}

fn role_from(view: View, role: u32, face: u32) -> Outcome<Role> {
    Ok(match (role, face) {
        (TERRACE_ROLE_SOLID, TERRACE_DIR_NONE) => Role::Solid,
        (TERRACE_ROLE_ONE_WAY, TERRACE_DIR_NONE) => Role::OneWay(view.up()),
        (TERRACE_ROLE_ONE_WAY, _) => Role::OneWay(direction("face", face)?),
        (TERRACE_ROLE_SENSOR, TERRACE_DIR_NONE) => Role::Sensor,
        (TERRACE_ROLE_LADDER, TERRACE_DIR_NONE) => Role::Ladder,
        (..=TERRACE_ROLE_LADDER, _) => refuse!(TERRACE_INVALID_ARGUMENT, "face: only a one-way has one"),
        _ => refuse!(TERRACE_INVALID_ARGUMENT, "role: {role} is not one of TERRACE_ROLE_*"),
    })
}

/// Adds a shape of `count` boxes, which count from a cell's least corner, and gives its number. An equal shape
/// gets the same number. `face` is 0, except for a one-way whose closed TERRACE_DIR_* face is not its top.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_shape_new(
    w: *mut TerraceWorld,
    boxes: *const TerraceBox,
    count: size_t,
    role: u32,
    face: u32,
    tag: u32,
    out: *mut u16,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            // One box past the limit is enough to be refused, and bounds the copy.
            let boxes = &slice("boxes", boxes, count)?[..count.min(limits::SHAPE_BOXES + 1)];
            let mut copy = Vec::new();
            copy.try_reserve_exact(boxes.len())?;
            copy.extend_from_slice(boxes);
            let shape = Shape::new(copy, role_from(w.world.view(), role, face)?, tag);
            output("out", out)?.put(w.world.add_shape(&shape)?)
        })
    }
}

/// The same for a shape that fills a cell of any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_shape_new_full(
    w: *mut TerraceWorld,
    role: u32,
    face: u32,
    tag: u32,
    out: *mut u16,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let shape = Shape::full(role_from(w.world.view(), role, face)?, tag);
            output("out", out)?.put(w.world.add_shape(&shape)?)
        })
    }
}

/// The same for a solid slope in a cell of size `cell`. Towards the TERRACE_DIR_* `rises` it goes up from `low`
/// to `high` pixels above the cell's bottom.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_shape_new_ramp(
    w: *mut TerraceWorld,
    cell: *const TerraceVec,
    rises: u32,
    low: i32,
    high: i32,
    tag: u32,
    out: *mut u16,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let ramp =
                Shape::ramp(w.world.view(), read("cell", cell)?, direction("rises", rises)?, low, high)?;
            output("out", out)?.put(w.world.add_shape(&Shape { tag, ..ramp })?)
        })
    }
}

/// The role, face and tag of the shape with this number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_shape_get(
    w: *const TerraceWorld,
    shape: u16,
    out: *mut TerraceShape,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.shape(shape)?)) }
}

/// Lists the boxes of the shape with this number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_shape_boxes(
    w: *const TerraceWorld,
    shape: u16,
    boxes: *mut TerraceBox,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| list("boxes", boxes, capacity, count)?.put(w.world.shape(shape)?.boxes.into_iter()))
    }
}

/// Lists the boxes that terrace_shape_new_ramp would use in a TERRACE_VIEW_*, for a slope of another role.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_ramp_boxes(
    view: u32,
    cell: *const TerraceVec,
    rises: u32,
    low: i32,
    high: i32,
    boxes: *mut TerraceBox,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        guarded(|| {
            let ramp =
                Shape::ramp(view_from(view)?, read("cell", cell)?, direction("rises", rises)?, low, high)?;
            list("boxes", boxes, capacity, count)?.put(ramp.boxes.into_iter())
        })
    }
}

/// Lists the pixels inside a polygon of three or more points, as upright strips that do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_polygon_boxes(
    points: *const TerracePoint,
    point_count: size_t,
    boxes: *mut TerraceBox,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        guarded(|| {
            list("boxes", boxes, capacity, count)?
                .put(polygon_boxes(slice("points", points, point_count)?)?.into_iter())
        })
    }
}

/// Lists the pixels along an open line of two or more points, one pixel thick, as boxes that do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_polyline_boxes(
    points: *const TerracePoint,
    point_count: size_t,
    boxes: *mut TerraceBox,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        guarded(|| {
            list("boxes", boxes, capacity, count)?
                .put(polyline_boxes(slice("points", points, point_count)?)?.into_iter())
        })
    }
}

/// Lists the pixels inside the ellipse that fills a rectangle, as boxes that do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_ellipse_boxes(
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    boxes: *mut TerraceBox,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        guarded(|| {
            list("boxes", boxes, capacity, count)?.put(ellipse_boxes(x, y, width, height)?.into_iter())
        })
    }
}

/// Cuts flat boxes, such as those of an outline, along the lines between cells. The pieces are sorted by the y and
/// then the x of their cells. `one_way` is 0, or the closed TERRACE_DIR_* face of a one-way: only the pieces that
/// hold that face are then kept, as each of the others would be a false ledge inside it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_cut_into_cells(
    boxes: *const TerraceBox,
    box_count: size_t,
    cell_size: *const TerraceVec,
    one_way: u32,
    pieces: *mut TerraceCellBox,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        guarded(|| {
            let (boxes, cell_size) = (slice("boxes", boxes, box_count)?, read("cell_size", cell_size)?);
            let cut = cut_into_cells(boxes, cell_size, optional_direction("one_way", one_way)?)?;
            list("pieces", pieces, capacity, count)?.put(cut.into_iter())
        })
    }
}
