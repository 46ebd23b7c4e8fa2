//! The nearest free place for a buried body.

use crate::geom::{Aabb, Dir, View};
use crate::store::Store;
use std::ops::ControlFlow::Continue;

impl Store {
    /// The shortest offset, at most `radius` long, at which a body overlaps no blocker. Of equals, it takes
    /// the highest, and then the least y and x. In a layered world the body keeps its level.
    pub fn way_out(&self, slot: u32, radius: i32) -> Option<[i32; 3]> {
        let aabb = self.hot(slot).aabb;
        let depth = if self.view == View::TopDown { radius } else { 0 };
        // The square of the length, then the tie-breakers. This start loses to every offset within the radius.
        let mut best = (radius * radius, i32::MAX, 0, 0);
        for z in outwards(depth) {
            for y in outwards(radius) {
                let spare = best.0 - z * z - y * y;
                if spare < 0 {
                    break;
                }
                for dir in [Dir::NegX, Dir::PosX] {
                    if let Some(distance) = self.first_gap(slot, &aabb.moved([0, y, z]), dir, spare.isqrt()) {
                        best = best.min((distance * distance + y * y + z * z, -z, y, distance * dir.sign()));
                    }
                }
            }
        }
        (best.1 != i32::MAX).then(|| [best.3, best.2, -best.1])
    }

    /// The least distance along `dir`, up to `limit`, at which `aabb` is free.
    fn first_gap(&self, slot: u32, aabb: &Aabb, dir: Dir, limit: i32) -> Option<i32> {
        let (mut distance, extent) = (0, self.extent(slot));
        while distance <= limit {
            let (place, mut further) = (aabb.moved(dir.times(distance)), 0);
            if !Aabb::SPACE.contains(&extent.moved(place.lo)) {
                return None;
            }
            let _ = self.solid_parts(slot, &place, u32::MAX, |part| {
                further = further.max(place.clearance(dir, &part.aabb));
                Continue(())
            });
            if further == 0 {
                return Some(distance);
            }
            distance += further;
        }
        None
    }
}

/// 0, -1, 1, -2, 2 and so on.
fn outwards(most: i32) -> impl Iterator<Item = i32> {
    (0..=most).flat_map(|offset| [-offset, offset]).skip(1)
}
