//! The bodies that block for a solid node which is more than a box. This is no part of the API.

use super::TerraceSpace;
use crate::convert::*;
use crate::failure::Result;
use godot::prelude::*;
use terrace::{BodyDef, Box3, Dir, Id, Role, Shape, Vec3, World, cut_into_cells, setting};

/// Large enough that most figures are one cell, and small enough that a cell's boxes stay within a shape's limit.
const LONGEST_CELL: i32 = 256;

/// A solid for one box, and otherwise a grid. It is on no layer yet. The boxes count from `corner`.
fn add_part(
    world: &mut World,
    boxes: &[Box3],
    corner: Vec3,
    height: i32,
    face: Option<Dir>,
    tag: u32,
) -> Result<Id> {
    let least = |a: Vec3, b: Vec3| Vec3::xy(a.x.min(b.x), a.y.min(b.y));
    let most = |a: Vec3, b: Vec3| Vec3::xy(a.x.max(b.x), a.y.max(b.y));
    let low = boxes.iter().map(|part| part.min).reduce(least).unwrap_or_default();
    let size = boxes.iter().map(|part| part.max()).reduce(most).unwrap_or_default() - low;
    if boxes.len() <= 1 {
        let solid = BodyDef::solid(Box3::new(corner + low, Vec3::new(size.x, size.y, height)));
        return Ok(world.add_body(
            &solid.with(setting::LAYER, 0).with(setting::ONE_WAY, face).with(setting::TAG, tag),
        )?);
    }
    let cell = Vec3::new(size.x.min(LONGEST_CELL), size.y.min(LONGEST_CELL), height);
    let count = Vec3::new((size.x - 1) / cell.x + 1, (size.y - 1) / cell.y + 1, 1);
    let boxes: Vec<Box3> = boxes.iter().map(|part| Box3::new(part.min - low, part.size)).collect();
    let mut cells = Vec::new();
    for pieces in cut_into_cells(&boxes, cell, face)?.chunk_by(|a, b| a.cell == b.cell) {
        let bounds: Vec<Box3> = pieces.iter().map(|piece| piece.bounds).collect();
        cells.push((
            pieces[0].cell,
            world.add_shape(&Shape::new(bounds, face.map_or(Role::Solid, Role::OneWay), tag))?,
        ));
    }
    let grid = world.add_body(&BodyDef::grid(corner + low, cell, count).with(setting::LAYER, 0))?;
    cells.into_iter().try_for_each(|(cell, shape)| world.set_cell(grid, cell, shape))?;
    Ok(grid)
}

#[godot_api(secondary)]
impl TerraceSpace {
    #[func(rename = _new_part)]
    fn new_part(
        &mut self,
        node_id: i64,
        boxes: PackedInt32Array,
        corner: Vector3i,
        height: i32,
        face: i64,
        tag: u32,
    ) -> i64 {
        from_id(self.try_run(node_id, |world| {
            add_part(
                world,
                &to_boxes(&boxes)?,
                to_vec(corner),
                height,
                to_optional_dir("one_way", face)?,
                tag,
            )
        }))
    }
}
