//! Reading a staircase of pixels as the slope that it stands for.
//!
//! A box is flush against something on its side `dir`. Its *profile* says, for each shift of up to 12 px across, how
//! far it could then go along `dir`. On a slope that is a staircase. Each step has a tread, the shifts with one depth,
//! and a riser, the change of depth to the next. The slope is the sum of the risers over the sum of the treads, for the
//! box's own step and its neighbours on both sides, as far as they are like it: within 1 px in both.
//!
//! ```text
//! shift  -3 -2 -1  0  1  2  3  4     Treads of 2 and risers of 1: a slope of 1 in 2,
//! depth  -2 -1 -1  0  0  1  1  2     which goes down towards the positive side.
//! ```
//!
//! There is no slope where the box's own tread is over 8 px, where the way opens on both sides or neither, or at a
//! corner: a step of over 4 px in both tread and riser. Only pixels count, so tiles, shapes and bodies read alike.

use super::{Filter, Part};
use crate::geom::{Aabb, Dir, Vec3, View, each};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Store};
use std::ops::ControlFlow::{Break, Continue};

/// How far the profile goes to each side, and how deep.
const SPAN: i32 = 12;
const LONGEST_TREAD: i32 = 8;
/// A step that is larger than this both ways is a corner.
pub(super) const CORNER: i32 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slope {
    /// The side on which the way opens, and how far the box must shift for its next step to be free.
    pub downhill: Dir,
    pub to_edge: u16,
    /// It goes `along` pixels deeper in `across` pixels.
    pub along: i32,
    pub across: i32,
    /// It is one small step with nothing like it near, such as a bump in a wall. A box slides past that, but it is not
    /// a slanted surface.
    pub is_bump: bool,
}

impl Slope {
    /// Rise over run, if the box stands on it.
    pub fn steepness(&self) -> f32 {
        if self.is_bump { 0.0 } else { self.along as f32 / self.across as f32 }
    }
}

/// By shift, from `-SPAN`. A depth of `SPAN + 1` stands for any that is greater, and `wall` for any that is less.
struct Profile {
    depths: [i8; 32],
    wall: i32,
}

impl Profile {
    fn depth(&self, shift: i32) -> i32 {
        self.depths[(shift + SPAN) as usize % 32].into()
    }

    /// The first shift from `from` on, towards `side`, that has another depth.
    fn tread_end(&self, from: i32, side: i32) -> Option<i32> {
        (1..=SPAN - from * side)
            .map(|more| from + more * side)
            .find(|&shift| self.depth(shift) != self.depth(from))
    }

    /// How much deeper it is at `shift` than just before, unless that is out of sight.
    fn riser(&self, shift: i32, side: i32) -> Option<i32> {
        let depth = self.depth(shift);
        (self.wall < depth && depth <= SPAN).then(|| depth - self.depth(shift - side))
    }

    fn slope(&self, axis: usize) -> Option<Slope> {
        let ends = [self.tread_end(0, 1)?, self.tread_end(0, -1)?];
        let (edge, back) = match ends.map(|end| self.depth(end) > 0) {
            [true, false] => (ends[0], ends[1]),
            [false, true] => (ends[1], ends[0]),
            _ => return None,
        };
        let (side, tread) = (edge.signum(), (edge - back).abs() - 1);
        // At the end of a slope the way ahead is out of sight, and the step behind tells.
        let riser = self.riser(edge, side).or_else(|| self.riser(back, -side).map(|riser| -riser));
        if self.depth(0) != 0 || tread > LONGEST_TREAD || (tread > CORNER && self.depth(edge) > CORNER) {
            return None;
        }
        let own_riser = riser.unwrap_or(SPAN + 1);
        let (mut along, mut across) = (own_riser, tread);
        for (mut start, way) in [(edge, side), (back, -side)].into_iter().filter(|_| riser.is_some()) {
            // Going uphill, each step is the riser that leads up to a tread. Downhill, it is the one that leaves it.
            while let Some(end) = self.tread_end(start, way)
                && self.riser(start, way).is_some()
                && let Some(next) = if way == side {
                    self.riser(end, way)
                } else {
                    self.riser(start, way).map(|riser| -riser)
                }
                && next > 0
                && (next - own_riser).abs() <= 1
                && ((end - start).abs() - tread).abs() <= 1
            {
                (along, across, start) = (along + next, across + (end - start).abs(), end);
            }
        }
        let (downhill, to_edge) = (Dir::along(axis, side), edge.unsigned_abs() as u16);
        Some(Slope { downhill, to_edge, along, across, is_bump: riser.is_none() })
    }
}

impl Store {
    /// The slope along `axis` of what is flush against the side `dir` of a box. `counts` says which boxes
    /// count.
    fn slope_among(
        &self,
        shelves: &[Shelf],
        aabb: &Aabb,
        dir: Dir,
        axis: usize,
        counts: &dyn Fn(&Hot, &Part) -> bool,
    ) -> Option<Slope> {
        // What is further behind than the box is long would pass it by.
        let behind = aabb.size(dir.index()).min(SPAN + 1);
        let mut region = aabb.ahead(dir, SPAN + 1).swept(dir.opposite(), behind);
        (region.lo[axis], region.hi[axis]) = (region.lo[axis] - SPAN, region.hi[axis] + SPAN);
        let mut profile = Profile { depths: [SPAN as i8 + 1; 32], wall: -behind };
        let _ = self.near(shelves, &region, |slot, body| {
            self.merged_parts_of(slot, &region, |part| {
                let gap = aabb.gap(dir, &part.aabb);
                // A one-way that the box has passed is not in its way, but those beside it may be the slope's next treads.
                let is_level = aabb.overlaps_on(axis, &part.aabb);
                let is_open = matches!(part.role, Role::OneWay(face) if face != dir.opposite() || (gap < 0 && is_level));
                if !is_open && counts(body, &part) {
                    let first = (part.aabb.lo[axis] - aabb.hi[axis] + 1 + SPAN).clamp(0, 32) as i8;
                    let past = (part.aabb.hi[axis] - aabb.lo[axis] + SPAN).clamp(0, 32) as i8;
                    let gap = gap.clamp(-behind, SPAN + 1) as i8;
                    for (shift, depth) in (0..32).zip(&mut profile.depths) {
                        *depth = (*depth).min(if (first <= shift) & (shift < past) { gap } else { i8::MAX });
                    }
                }
                Continue(())
            })
        });
        profile.slope(axis)
    }

    /// The slope along `axis` of what blocks a body on its side `dir`, if it were `aabb`.
    #[inline(never)]
    pub fn slope(&self, slot: u32, aabb: &Aabb, dir: Dir, axis: usize) -> Option<Slope> {
        let (body, one_ways) = (self.hot(slot), self.heeds_one_ways(self.hot(slot), dir));
        let blocks = |other: &Hot, part: &Part| {
            part.touch.slot != slot && body.heeds(other) && part.role.stops(dir, 0, one_ways)
        };
        self.slope_among(&[Shelf::Blockers], aabb, dir, axis, &blocks)
    }

    /// The axes across `dir` along which things can slant in this view.
    pub fn axes_across(&self, dir: Dir) -> impl Iterator<Item = usize> + use<> {
        (0..if self.view == View::TopDown { 3 } else { 2 }).filter(move |&axis| axis != dir.index())
    }

    /// The unit normal of what a body touches on its side `dir`.
    pub fn normal(&self, slot: u32, dir: Dir) -> [f32; 3] {
        normal_of(
            dir,
            self.axes_across(dir).filter_map(|axis| self.slope(slot, &self.hot(slot).aabb, dir, axis)),
        )
    }

    /// The same for the face by which a ray went on from the pixel `last_free`.
    pub fn ray_normal(&self, last_free: Vec3, face: Dir, filter: &Filter) -> [f32; 3] {
        let counts = |body: &Hot, part: &Part| {
            body.layer & filter.mask != 0
                && filter.except != Some(self.id(part.touch.slot))
                && self.admits(filter, body, part)
        };
        // A single pixel sees no step behind it, so it is drawn out backwards if there is room.
        let pixel = Aabb::of(last_free.into()).clipped(&Aabb::SPACE);
        let long = pixel.swept(face, CORNER);
        let is_solid =
            |part: Part| if matches!(part.role, Role::OneWay(_)) { Continue(()) } else { Break(()) };
        let aabb =
            if pixel.is_empty() || self.filtered(&long, filter, is_solid).is_break() { pixel } else { long };
        let (dir, axes) = (face.opposite(), self.axes_across(face).filter(|_| !pixel.is_empty()));
        normal_of(dir, axes.filter_map(|axis| self.slope_among(filter.shelves(), &aabb, dir, axis, &counts)))
    }

    /// If a body that is `aabb` is on a floor that is too steep for it, the way in which that is steepest.
    #[inline(always)]
    pub fn too_steep(&self, slot: u32, aabb: &Aabb) -> Option<Slope> {
        if self.hot(slot).has(Flags::SLIPS) { self.steeper_than_allowed(slot, aabb) } else { None }
    }

    #[inline(never)]
    fn steeper_than_allowed(&self, slot: u32, aabb: &Aabb) -> Option<Slope> {
        let (down, most) = (self.down(self.hot(slot))?, self.rare(slot).steepest_floor);
        let (mut steepest, mut square) = (None::<Slope>, 0.0);
        for slope in self.axes_across(down).filter_map(|axis| self.slope(slot, aabb, down, axis)) {
            square += slope.steepness() * slope.steepness();
            steepest = steepest.filter(|other| other.steepness() >= slope.steepness()).or(Some(slope));
        }
        steepest.filter(|_| square > most * most)
    }
}

fn normal_of(dir: Dir, slopes: impl Iterator<Item = Slope>) -> [f32; 3] {
    let mut normal = dir.times(-1).map(|part| part as f32);
    for slope in slopes {
        normal[slope.downhill.index()] = slope.downhill.sign() as f32 * slope.steepness();
    }
    let length = normal.iter().map(|part| part * part).sum::<f32>().sqrt();
    // Adding zero turns -0 into 0.
    each(|a| normal[a] / length + 0.0)
}
