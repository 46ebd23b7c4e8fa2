//! What hides a body.

use super::depth::Depth;
use super::{Area, push_within_limit};
use crate::error::Result;
use crate::geom::Vec3;
use crate::probe::{Filter, Found};
use crate::store::Store;

impl Store {
    /// Lists the bodies and cells in `area` that are in front of the body in `slot`.
    pub fn occluders(&self, slot: u32, area: &Area, filter: &Filter, found: &mut Vec<Found>) -> Result<()> {
        let own = Depth::of(self.view, &self.hot(slot).aabb);
        self.parts_on_screen(area, filter, |_, part| {
            let other = Depth::of(self.view, &part.aabb);
            if !own.is_behind(&other) || !own.is_drawn_before(&other, false) {
                return Ok(());
            }
            let first = self.found(part.touch);
            (0..self.run_length(&part)).try_for_each(|along| {
                let cell = first.cell.map(|cell| cell + Vec3::xy(along, 0));
                push_within_limit(found, Found { cell, ..first }, "screen", "things there")
            })
        })?;
        found.sort_unstable_by_key(|item| self.precedence_of(item.body, item.cell));
        found.dedup();
        Ok(())
    }
}
