//! Finds stairs that end in a wall, which is easy to paint and hard to see.

use crate::error::{Result, fail};
use crate::{Axis, Box3, Dir, Filter, Found, Id, Kinds, World, limits};

/// The most boxes to look at for all the stairs of one map.
const MOST_BOXES: usize = 1 << 24;

pub(super) struct StairsCheck<'a> {
    /// It holds only the map, since other bodies are not the map's fault.
    world: &'a World,
    boxes_seen: usize,
}

impl<'a> StairsCheck<'a> {
    pub fn new(world: &'a World) -> Self {
        Self { world, boxes_seen: 0 }
    }

    pub fn ends_of(&mut self, stairs: Id, up: Dir) -> Result<()> {
        let (bounds, along) = (self.world.bounds(stairs)?, up.axis());
        for (name, way_out, z) in [("lower", up.opposite(), bounds.min.z), ("upper", up, bounds.max().z - 1)]
        {
            // A body that leaves must pass the last row of pixels on the stairs and the first beyond them.
            let end = if way_out.sign() > 0 { bounds.max()[along] } else { bounds.min[along] };
            let mut rows = bounds;
            rows.min[along] = (end - 1).max(-limits::SPACE);
            rows.size[along] = (end + 1).min(limits::SPACE) - rows.min[along];
            (rows.min.z, rows.size.z) = (z, 1);
            if self.is_walled(rows, if along == Axis::X { Axis::Y } else { Axis::X })? {
                let level = z.div_euclid(self.world.level_height());
                fail!(BadMap, "the {name} end of these stairs is in a wall on level {level}");
            }
        }
        Ok(())
    }

    /// Whether the walls within `region` leave no gap along `across`.
    fn is_walled(&mut self, region: Box3, across: Axis) -> Result<bool> {
        let (mut found, mut spans) = (Vec::new(), Vec::new());
        self.world.all_in(region, Filter::new(Kinds::SOLIDS, u32::MAX), &mut found)?;
        for wall in found {
            let boxes = self.boxes_of(wall)?;
            self.boxes_seen += boxes.len();
            if self.boxes_seen > MOST_BOXES {
                fail!(Limit, "more than {MOST_BOXES} walls meet the ends of the map's stairs");
            }
            let within = boxes.into_iter().filter_map(|piece| flat_overlap(piece, region));
            spans.extend(within.map(|piece| [piece.min[across], piece.max()[across]]));
        }
        spans.sort_unstable();
        let reach = |end: i32, span: &[i32; 2]| if span[0] <= end { end.max(span[1]) } else { end };
        Ok(spans.iter().fold(region.min[across], reach) >= region.max()[across])
    }

    /// The pixels of a body or a cell, seen from above.
    fn boxes_of(&self, wall: Found) -> Result<Vec<Box3>> {
        let bounds = self.world.bounds(wall.body)?;
        let Some(cell) = wall.cell else { return Ok(vec![bounds]) };
        let size = self.world.cell_size(wall.body)?;
        let within =
            Box3::rect(bounds.min.x + cell.x * size.x, bounds.min.y + cell.y * size.y, size.x, size.y);
        let shape = self.world.shape(self.world.cell(wall.body, cell)?)?;
        let placed = shape.boxes.into_iter().map(|piece| Box3::new(piece.min + within.min, piece.size));
        Ok(placed.filter_map(|piece| flat_overlap(piece, within)).collect())
    }
}

fn flat_overlap(one: Box3, other: Box3) -> Option<Box3> {
    let (left, top) = (one.min.x.max(other.min.x), one.min.y.max(other.min.y));
    let (right, bottom) = (one.max().x.min(other.max().x), one.max().y.min(other.max().y));
    (left < right && top < bottom).then(|| Box3::rect(left, top, right - left, bottom - top))
}
