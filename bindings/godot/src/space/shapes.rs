//! The palette of shapes, and figures as boxes.

use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::{Failure, Result, attempt};
use godot::prelude::*;
use terrace::{Role, Shape};

fn to_role(role: i64, face: i64) -> Result<Role> {
    match role {
        TerraceSpace::ROLE_ONE_WAY => Ok(Role::OneWay(to_dir("face", face)?)),
        _ if face != 0 => Err(Failure::invalid(format!("face: only a one-way has one, but it is {face}"))),
        TerraceSpace::ROLE_SOLID => Ok(Role::Solid),
        TerraceSpace::ROLE_SENSOR => Ok(Role::Sensor),
        TerraceSpace::ROLE_LADDER => Ok(Role::Ladder),
        _ => Err(Failure::invalid(format!("role: {role} is not one of ROLE_*"))),
    }
}

/// The ROLE_* and the closed face.
pub fn from_role(role: Role) -> (i64, i64) {
    match role {
        Role::OneWay(face) => (TerraceSpace::ROLE_ONE_WAY, from_dir(face)),
        Role::Sensor => (TerraceSpace::ROLE_SENSOR, 0),
        Role::Ladder => (TerraceSpace::ROLE_LADDER, 0),
        _ => (TerraceSpace::ROLE_SOLID, 0),
    }
}

fn to_points(points: &PackedVector2Array) -> Vec<[f32; 2]> {
    points.as_slice().iter().map(Vector2::to_array).collect()
}

calls! { |world|
    /// Adds a shape of boxes that count from a cell's least corner, and gives its number. An equal shape gets the
    /// same number. The role is one of ROLE_*. The face is the closed DIR_* of a one-way, and otherwise 0.
    fn shape_new(boxes: PackedInt32Array, role: i64, face: i64, tag: i64) -> i64 =
        world.add_shape(&Shape::new(to_boxes(&boxes)?, to_role(role, face)?, tag))?;

    /// The same for a shape that fills a cell of any size.
    fn shape_new_full(role: i64, face: i64, tag: i64) -> i64 =
        world.add_shape(&Shape::full(to_role(role, face)?, tag))?;

    /// The same for a solid slope, which goes up towards a DIR_* from `low` to `high` pixels.
    fn shape_new_ramp(cell: Vector3i, rises: i64, low: i64, high: i64, tag: i64) -> i64 = {
        let mut shape = Shape::ramp(world.view(), cell, rises, low, high)?;
        shape.tag = tag;
        world.add_shape(&shape)?
    };

    /// The `role`, `face` and `tag` of a shape.
    fn shape_get(shape: i64) -> VarDictionary = {
        let shape = world.shape(shape)?;
        let (role, face) = from_role(shape.role);
        vdict! { "role" => role, "face" => face, "tag" => shape.tag }
    };

    /// The boxes of a shape.
    fn shape_boxes(shape: i64) -> PackedInt32Array = from_boxes(&world.shape(shape)?.boxes);
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// The boxes that `shape_new_ramp` would use, for a slope of another role.
    #[func]
    fn ramp_boxes(view: i64, cell: Vector3i, rises: i64, low: i64, high: i64) -> PackedInt32Array {
        attempt(|| {
            let (low, high) = (narrow("low", low)?, narrow("high", high)?);
            Ok(from_boxes(
                &Shape::ramp(to_view(view)?, to_vec(cell), to_dir("rises", rises)?, low, high)?.boxes,
            ))
        })
    }

    /// The pixels inside a polygon, as upright strips that do not overlap.
    #[func]
    fn polygon_boxes(points: PackedVector2Array) -> PackedInt32Array {
        attempt(|| Ok(from_boxes(&terrace::polygon_boxes(&to_points(&points))?)))
    }

    /// Cuts boxes at the edges of cells. Each piece has its `cell`, and `bounds` that count from that cell's corner.
    /// With the closed DIR_* of a one-way, only the pieces that hold that face are kept.
    #[func]
    fn cut_into_cells(
        boxes: PackedInt32Array,
        cell_size: Vector3i,
        #[opt(default = 0)] one_way: i64,
    ) -> Array<VarDictionary> {
        attempt(|| {
            let one_way = to_optional_dir("one_way", one_way)?;
            Ok(terrace::cut_into_cells(&to_boxes(&boxes)?, to_vec(cell_size), one_way)?.answer())
        })
    }

    /// The pixels along an open line, one pixel thick, as boxes.
    #[func]
    fn polyline_boxes(points: PackedVector2Array) -> PackedInt32Array {
        attempt(|| Ok(from_boxes(&terrace::polyline_boxes(&to_points(&points))?)))
    }

    /// The pixels inside the ellipse that fills a rectangle, as boxes.
    #[func]
    fn ellipse_boxes(x: f32, y: f32, width: f32, height: f32) -> PackedInt32Array {
        attempt(|| Ok(from_boxes(&terrace::ellipse_boxes(x, y, width, height)?)))
    }
}
