//! The nearest free place for a buried body.
//!
//! Offsets are searched a row along x at a time, outwards along y and then along z. The boxes that close a row
//! also close the rows beyond it, for as far as they reach, so those rows are skipped: in solid rock the search
//! looks at about one row for each row of cells, and not one for each pixel.

use super::Part;
use crate::geom::{Aabb, Dir, View};
use crate::store::{Kind, Store};
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{Break, Continue};

/// The solid boxes that a body must not be put beyond.
#[derive(Clone, Copy)]
enum Walls<'a> {
    None,
    /// All but those of the blockers in these slots.
    AllBut(&'a [u32]),
}

impl Store {
    /// Zero if a body overlaps no blocker. Otherwise the shortest offset, at most `radius` long, at which it
    /// overlaps neither a blocker nor a body that it blocks. Of equals, it takes the highest, and then the least
    /// y and x. In a layered world the body keeps its level.
    ///
    /// It prefers a place that is beyond no solid box; then one that is only beyond boxes of the blockers that
    /// the body is in, since a crusher may be made of many cells; then any.
    pub fn way_out(&self, slot: u32, radius: i32) -> Option<[i32; 3]> {
        let mut buried_in = Vec::new();
        let _ = self.solid_parts(slot, &self.hot(slot).aabb, u32::MAX, |part| {
            buried_in.push(part.touch.slot);
            Continue(())
        });
        if buried_in.is_empty() {
            return Some([0; 3]);
        }
        buried_in.sort_unstable();
        let nearest = self.nearest_free(slot, radius, Walls::None)?;
        let on_own_side = |walls| {
            if self.is_beyond(slot, nearest, walls) {
                self.nearest_free(slot, radius, walls)
            } else {
                Some(nearest)
            }
        };
        on_own_side(Walls::AllBut(&[])).or_else(|| on_own_side(Walls::AllBut(&buried_in))).or(Some(nearest))
    }

    fn nearest_free(&self, slot: u32, radius: i32, walls: Walls) -> Option<[i32; 3]> {
        let aabb = self.hot(slot).aabb;
        let mut escape = Escape {
            store: self,
            slot,
            aabb,
            walls,
            envelope: self.extent(slot).moved(aabb.lo),
            longest_squared: radius * radius,
            best: None,
            obstacles: Vec::new(),
        };
        if self.view == View::TopDown {
            escape.search_planes(Dir::PosZ, 0);
            escape.search_planes(Dir::NegZ, 1);
        } else {
            escape.search_plane(0, Dir::PosZ);
        }
        escape.best.map(|(_, depth, y, x)| [x, y, -depth])
    }

    /// Whether a wall lies wholly between the body and its place at `offset` on some axis, and overlaps the least
    /// box that holds both. If so, that is also true of every offset that is further out on each axis.
    fn is_beyond(&self, slot: u32, offset: [i32; 3], walls: Walls) -> bool {
        let Walls::AllBut(excused) = walls else { return false };
        let aabb = self.hot(slot).aabb;
        (0..3).filter(|&axis| offset[axis].abs() > aabb.size(axis)).any(|axis| {
            let mut between = aabb.reach(offset);
            between.lo[axis] += aabb.size(axis);
            between.hi[axis] -= aabb.size(axis);
            let visit = |part: Part| {
                let is_wall = excused.binary_search(&part.touch.slot).is_err();
                if is_wall && self.has_box_within(&part, axis, &between) { Break(()) } else { Continue(()) }
            };
            self.solid_parts(slot, &between, u32::MAX, visit).is_break()
        })
    }

    /// Whether `region` holds a part on one axis. A part may be a run of full cells, of which one is enough.
    fn has_box_within(&self, part: &Part, axis: usize, region: &Aabb) -> bool {
        let (body, length) = (self.hot(part.touch.slot), part.aabb.size(axis));
        let thickness =
            if body.kind == Kind::Grid { self.grid(body).cell_size[axis].min(length) } else { length };
        let cells_before = ((region.lo[axis] - part.aabb.lo[axis]).max(0) as u32).div_ceil(thickness as u32);
        let end = i64::from(part.aabb.lo[axis]) + (i64::from(cells_before) + 1) * i64::from(thickness);
        end <= region.hi[axis].min(part.aabb.hi[axis]).into()
    }
}

struct Escape<'a> {
    store: &'a Store,
    slot: u32,
    aabb: Aabb,
    walls: Walls<'a>,
    /// The body with its attached sensors, all of which must stay in space.
    envelope: Aabb,
    /// No longer offset can win: the radius at first, and then the best so far.
    longest_squared: i32,
    /// The square of its length, then -z, y and x, so that the least wins.
    best: Option<(i32, i32, i32, i32)>,
    /// The boxes in the row that is being searched.
    obstacles: Vec<Aabb>,
}

impl Escape<'_> {
    /// The greatest distance along `dir` that is worth trying, when the other axes add up to `squared`. It is
    /// negative if there is none.
    fn limit(&self, dir: Dir, squared: i32) -> i32 {
        let spare = self.longest_squared - squared;
        if spare < 0 { -1 } else { spare.isqrt().min(self.envelope.room(dir)) }
    }

    fn search_planes(&mut self, along_z: Dir, mut distance: i32) {
        while distance <= self.limit(along_z, 0) {
            distance = distance.saturating_add(self.search_plane(distance * along_z.sign(), along_z));
        }
    }

    /// Returns how much further along `along_z` the next plane that could hold a better offset is.
    fn search_plane(&mut self, z: i32, along_z: Dir) -> i32 {
        let mut next_plane = i32::MAX;
        for (along_y, mut distance) in [(Dir::NegY, 0), (Dir::PosY, 1)] {
            while distance <= self.limit(along_y, z * z) {
                let [rows, planes] = self.search_row(distance * along_y.sign(), z, [along_y, along_z]);
                next_plane = next_plane.min(planes);
                distance = distance.saturating_add(rows);
            }
        }
        next_plane
    }

    /// Finds the nearest free offset on each side of a row. Returns how far the row must move along each of
    /// `outwards` to leave behind one of the boxes that closed it. Until then it is closed at least as far, and
    /// its offsets only get longer.
    fn search_row(&mut self, y: i32, z: i32, outwards: [Dir; 2]) -> [i32; 2] {
        let (place, squared, mut skips) = (self.aabb.moved([0, y, z]), y * y + z * z, [i32::MAX; 2]);
        for dir in [Dir::NegX, Dir::PosX] {
            let limit = self.limit(dir, squared);
            debug_assert!(limit >= 0, "a row is searched only if its middle could win");
            self.list_obstacles(&place.joined(&place.moved(dir.times(limit))));
            self.obstacles.sort_unstable_by_key(|obstacle| place.gap(dir, obstacle));

            // A sweep along the row. Of the boxes that cover a distance, it leaps the one that reaches furthest
            // outwards, since that allows the longest skip.
            let (mut distance, mut ahead, mut met) = (0, self.obstacles.iter().peekable(), BinaryHeap::new());
            while distance <= limit {
                while let Some(obstacle) = ahead.next_if(|obstacle| place.gap(dir, obstacle) < distance) {
                    let [rows, planes] = outwards.map(|outward| place.clearance(outward, obstacle));
                    met.push((rows + planes, place.clearance(dir, obstacle), [rows, planes]));
                }
                let Some((_, end, reach)) =
                    std::iter::from_fn(|| met.pop()).find(|&(_, end, _)| end > distance)
                else {
                    let found = (squared + distance * distance, -z, y, distance * dir.sign());
                    // If this place is beyond a wall, so is the rest of the row, and of the rows that are skipped.
                    if !self.store.is_beyond(self.slot, [found.3, y, z], self.walls) {
                        self.best = Some(self.best.map_or(found, |best| best.min(found)));
                        self.longest_squared = found.0;
                    }
                    break;
                };
                debug_assert!(reach[0] > 0 && reach[1] > 0, "the box overlaps the row");
                (distance, skips) = (end, [0, 1].map(|axis| skips[axis].min(reach[axis])));
            }
        }
        skips
    }

    /// Lists the boxes in `region` that block the body, and the bodies that it blocks.
    fn list_obstacles(&mut self, region: &Aabb) {
        let (store, slot, obstacles) = (self.store, self.slot, &mut self.obstacles);
        obstacles.clear();
        let _ = store.solid_parts(slot, region, u32::MAX, |part| {
            obstacles.push(part.aabb);
            Continue(())
        });
        let _ = store.near(store.movable_shelves(), region, |other_slot, other| {
            if other_slot != slot && store.hot(slot).blocks(other) && !store.excepts(slot, other_slot) {
                obstacles.push(other.aabb);
            }
            Continue(())
        });
    }
}
