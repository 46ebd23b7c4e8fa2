//! The slopes and normals of what a body or a ray meets. `profile` says how they are read.

use super::profile::{CORNER, Profile, Profiler, SPAN, Slope};
use super::{Filter, Part, Touch};
use crate::geom::{Aabb, Dir, Vec3, View, each};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::{Break, Continue};

/// What to make of the last pixels of a flat face before a slope.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Brinks {
    Flat,
    Slope,
}

impl Store {
    /// The slope along `axis` of what is flush against the side `dir` of a box. `counts` says which boxes count.
    fn slope_among(
        &self,
        shelves: &[Shelf],
        aabb: &Aabb,
        (dir, axis, brinks): (Dir, usize, Brinks),
        counts: &dyn Fn(&Hot, &Part) -> bool,
    ) -> Option<Slope> {
        let profile = self.profile(shelves, aabb, dir, axis, counts);
        let from_middle = |shift: i32| {
            let middle = aabb.moved(each(|a| if a == axis { shift } else { 0 }));
            let slope = self.profile(shelves, &middle, dir, axis, counts).slope(axis)?;
            Some(Slope {
                to_edge: (i32::from(slope.to_edge) + shift * slope.downhill.sign()) as u16,
                ..slope
            })
        };
        let slope = profile.shift_to_middle().map_or_else(|| profile.slope(axis), from_middle);
        slope.or_else(|| (brinks == Brinks::Slope).then(|| profile.brink(axis))?)
    }

    fn profile(
        &self,
        shelves: &[Shelf],
        aabb: &Aabb,
        dir: Dir,
        axis: usize,
        counts: &dyn Fn(&Hot, &Part) -> bool,
    ) -> Profile {
        // What is further behind than the box is long would pass it by.
        let behind = aabb.size(dir.index()).min(SPAN + 1);
        let mut region = aabb.ahead(dir, SPAN + 1).swept(dir.opposite(), behind);
        (region.lo[axis], region.hi[axis]) = (region.lo[axis] - SPAN, region.hi[axis] + SPAN);
        let mut profile = Profile::open(behind);
        let _ = self.near(shelves, &region, |slot, body| {
            let counts = |role, tag| {
                counts(body, &Part { aabb: body.aabb, role, touch: Touch { tag, ..Touch::body(slot) } })
            };
            let origin = if body.kind == Kind::Grid { body.aabb.lo } else { [0; 3] };
            let (aabb, region) = (aabb.relative_to(origin), region.relative_to(origin));
            let mut profiler = Profiler { profile: &mut profile, aabb, region, dir, axis, counts: &counts };
            match body.kind {
                Kind::Grid => self.grid(body).blocks(&self.palette, &region, &mut profiler),
                _ => profiler.body(&body.aabb, body.role()),
            }
            Continue(())
        });
        profile.add_passed();
        profile
    }

    /// The slope along `axis` of what blocks a body on its side `dir`, if it were `aabb`.
    pub fn slope(&self, slot: u32, aabb: &Aabb, dir: Dir, axis: usize) -> Option<Slope> {
        self.slope_of_blockers(slot, aabb, (dir, axis, Brinks::Flat))
    }

    /// The slope along which such a body slides.
    pub fn slope_to_slide_on(&self, slot: u32, aabb: &Aabb, dir: Dir) -> Option<Slope> {
        self.axes_across(dir).find_map(|axis| self.slope_of_blockers(slot, aabb, (dir, axis, Brinks::Slope)))
    }

    #[inline(never)]
    fn slope_of_blockers(
        &self,
        slot: u32,
        aabb: &Aabb,
        way @ (dir, ..): (Dir, usize, Brinks),
    ) -> Option<Slope> {
        let (body, one_ways) = (self.hot(slot), self.heeds_one_ways(self.hot(slot), dir));
        let blocks = |other: &Hot, part: &Part| {
            part.touch.slot != slot
                && body.heeds(other)
                && !self.excepts(slot, part.touch.slot)
                && part.role.stops(dir, 0, one_ways)
        };
        self.slope_among(&[Shelf::Blockers], aabb, way, &blocks)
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
        normal_of(
            dir,
            axes.filter_map(|axis| {
                self.slope_among(filter.shelves(), &aabb, (dir, axis, Brinks::Flat), &counts)
            }),
        )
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
            // A ledge of one pixel on a wall is a stair of a cliff whose risers are too long to see.
            let slope = Slope { is_bump: slope.is_bump && slope.tread > 1, ..slope };
            square += slope.least_steepness() * slope.least_steepness();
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
