//! Finds stairs that end in a wall, which is easy to paint and hard to see.

use crate::error::{Result, fail};
use crate::geom::Aabb;
use crate::{Filter, Id, Kinds, World};
use std::ops::ControlFlow::Continue;

/// The most boxes to look at for all the stairs of one map.
const MOST_BOXES: usize = 1 << 24;

pub(super) struct StairsCheck<'a> {
    world: &'a World,
    /// Bodies older than this are not the map's, and not its fault.
    first_serial: u64,
    boxes_seen: usize,
}

impl<'a> StairsCheck<'a> {
    pub fn new(world: &'a World, first_body: Id) -> Self {
        Self { world, first_serial: world.store().serial(first_body.slot()), boxes_seen: 0 }
    }

    pub fn ends_of(&mut self, stairs: Id) -> Result<()> {
        let (body, height) = (self.world.store().hot(stairs.slot()), self.world.level_height());
        let Some(up) = body.face else { return Ok(()) };
        for (name, way_out, z) in
            [("lower", up.opposite(), body.aabb.lo[2]), ("upper", up, body.aabb.hi[2] - 1)]
        {
            // A body that leaves must pass the last row of pixels on the stairs and the first beyond them.
            let along = way_out.index();
            let mut rows = body.aabb;
            let end = if way_out.is_positive() { rows.hi[along] } else { rows.lo[along] };
            (rows.lo[along], rows.hi[along], rows.lo[2], rows.hi[2]) = (end - 1, end + 1, z, z + 1);
            if self.is_walled(&rows, 1 - along)? {
                fail!(
                    BadMap,
                    "the {name} end of these stairs is in a wall on level {}",
                    z.div_euclid(height)
                );
            }
        }
        Ok(())
    }

    /// Whether the map's walls within `region` leave no gap along `across`.
    fn is_walled(&mut self, region: &Aabb, across: usize) -> Result<bool> {
        let (store, mut spans) = (self.world.store(), Vec::new());
        let _ = store.filtered(region, &Filter::new(Kinds::SOLIDS, u32::MAX), |part| {
            self.boxes_seen += 1;
            if store.serial(part.touch.slot) >= self.first_serial {
                spans.push([part.aabb.lo[across], part.aabb.hi[across]]);
            }
            Continue(())
        });
        if self.boxes_seen > MOST_BOXES {
            fail!(Limit, "more than {MOST_BOXES} walls meet the ends of the map's stairs");
        }
        spans.sort_unstable();
        let reach = |end: i32, span: &[i32; 2]| if span[0] <= end { end.max(span[1]) } else { end };
        Ok(spans.iter().fold(region.lo[across], reach) >= region.hi[across])
    }
}
