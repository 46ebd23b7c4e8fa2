//! Rays: a walk from one pixel's centre to another's, in whole numbers.

use super::{Filter, Part, Touch};
use crate::geom::{Aabb, Dir, Vec3, each};
use crate::grid::Role;
use crate::store::{Hot, Id, Kind, Store};
use std::ops::ControlFlow::{self, Break, Continue};

/// The length of the first stretch of a ray that is searched, and of the shortest, in pixels.
const LEAST_STRETCH: i32 = 16;
/// How many boxes near a stretch the ray may miss before the stretch is halved.
const MOST_MISSES: u32 = 48;

/// What stopped a ray.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The body or grid.
    pub body: Id,
    /// The cell, if the body is a grid.
    pub cell: Option<Vec3>,
    /// The tag of the cell's shape, or else of the body.
    pub tag: u32,
    /// The first pixel of the ray that is inside it.
    pub point: Vec3,
    /// The pixel before that. It is `point` itself if the ray starts inside.
    pub last_free: Vec3,
    /// The face that the ray went in by, or `None` if it starts inside.
    pub face: Option<Dir>,
    /// How far along the segment that face is, from 0 to 1.
    pub fraction: f32,
}

/// The walk's step over a boundary between pixels: the `count`th on `axis`, from 1.
#[derive(Clone, Copy, Debug)]
struct Crossing {
    axis: usize,
    count: i32,
}

/// Where the walk first is inside a box.
#[derive(Clone, Copy, Debug)]
enum Entry {
    Start,
    At(Crossing),
}

/// Both ends lie within space, so a length is below 2^29 and every product fits an `i64`.
struct Walk {
    from: [i32; 3],
    dirs: [Dir; 3],
    lengths: [i32; 3],
}

impl Walk {
    fn new(from: [i32; 3], to: [i32; 3]) -> Self {
        let by = each(|a| to[a] - from[a]);
        Self { from, dirs: each(|a| Dir::along(a, by[a])), lengths: by.map(i32::abs) }
    }

    /// A crossing comes at the fraction (2 count - 1) / (2 length). This is its numerator times the length of
    /// another axis, which puts the two axes on one scale.
    fn scaled(&self, crossing: Crossing, other_axis: usize) -> i64 {
        i64::from(2 * crossing.count - 1) * i64::from(self.lengths[other_axis])
    }

    fn is_before(&self, a: Crossing, b: Crossing) -> bool {
        (self.scaled(a, b.axis), a.axis) < (self.scaled(b, a.axis), b.axis)
    }

    /// The steps taken on each axis once a crossing is made.
    fn steps_after(&self, crossing: Crossing) -> [i32; 3] {
        let length = i64::from(self.lengths[crossing.axis]);
        // A later axis loses a tie, so its step at the same moment is still to come.
        each(|a| ((self.scaled(crossing, a) + length - i64::from(a > crossing.axis)) / (2 * length)) as i32)
    }

    fn pixel(&self, steps: [i32; 3]) -> Aabb {
        let lo = each(|a| self.from[a] + self.dirs[a].sign() * steps[a]);
        Aabb { lo, hi: lo.map(|v| v + 1) }
    }

    fn entry(&self, aabb: &Aabb) -> Option<Entry> {
        let start = self.pixel([0; 3]);
        let (mut last_in, mut first_out) = (None, None);
        for (axis, dir) in self.dirs.into_iter().enumerate() {
            let inward = Crossing { axis, count: start.gap(dir, aabb) + 1 };
            let outward = Crossing { axis, count: start.clearance(dir, aabb) };
            if outward.count <= 0 || inward.count > self.lengths[axis] {
                return None;
            }
            if inward.count > 0 && last_in.is_none_or(|last| self.is_before(last, inward)) {
                last_in = Some(inward);
            }
            let leaves = outward.count <= self.lengths[axis];
            if leaves && first_out.is_none_or(|first| self.is_before(outward, first)) {
                first_out = Some(outward);
            }
        }
        match last_in {
            None => Some(Entry::Start),
            Some(last) => first_out.is_none_or(|out| self.is_before(last, out)).then_some(Entry::At(last)),
        }
    }

    fn steps_to(&self, entry: Entry) -> [i32; 3] {
        match entry {
            Entry::Start => [0; 3],
            Entry::At(crossing) => self.steps_after(crossing),
        }
    }

    fn face(&self, entry: Entry) -> Option<Dir> {
        match entry {
            Entry::Start => None,
            Entry::At(crossing) => Some(self.dirs[crossing.axis].opposite()),
        }
    }
}

/// A thing that stops the walk after `steps` steps in all.
#[derive(Clone, Copy)]
struct Stop {
    steps: i32,
    entry: Entry,
    touch: Touch,
}

impl Store {
    /// The first thing that a filter admits on the walk between two pixels of space.
    ///
    /// It searches the box around one stretch of the walk at a time. Stretches double while their boxes hold
    /// little, so empty space costs the logarithm of its length.
    pub fn ray(&self, from: [i32; 3], to: [i32; 3], filter: &Filter) -> Option<RayHit> {
        let walk = Walk::new(from, to);
        let axis = (0..3).max_by_key(|&a| walk.lengths[a]).unwrap_or(0);
        let (mut done, mut stretch) = ([0; 3], LEAST_STRETCH);
        loop {
            let count = done[axis] + stretch;
            let end = if count < walk.lengths[axis] {
                walk.steps_after(Crossing { axis, count })
            } else {
                walk.lengths
            };
            let mut misses_left = if stretch > LEAST_STRETCH { MOST_MISSES } else { u32::MAX };
            let region = walk.pixel(done).joined(&walk.pixel(end));
            match self.first_stop(&walk, &region, filter, &mut misses_left) {
                _ if misses_left == 0 => stretch /= 2,
                Some(stop) => return Some(self.ray_hit(&walk, stop)),
                None if end == walk.lengths => return None,
                None => (done, stretch) = (end, stretch << u32::from(misses_left > MOST_MISSES * 3 / 4)),
            }
        }
    }

    /// The first stop among the parts in `region`. It gives up when it has no misses left.
    fn first_stop(&self, walk: &Walk, region: &Aabb, filter: &Filter, misses_left: &mut u32) -> Option<Stop> {
        let mut first: Option<Stop> = None;
        let rank = |stop: &Stop| (stop.steps, self.precedence(&stop.touch));
        let _ = self.filtered_bodies(region, filter, |slot, body| {
            self.parts_of(slot, region, filter.admits(body, Role::Solid).then_some(0), |part| {
                let Some(entry) = walk.entry(&part.aabb) else {
                    *misses_left -= 1;
                    return if *misses_left == 0 { Break(()) } else { Continue(()) };
                };
                if !filter.lets_through(part.role, walk.face(entry)) && self.admits(filter, body, &part) {
                    let steps = walk.steps_to(entry);
                    let touch = self.touch_at(&part, walk.pixel(steps).lo[0]);
                    let stop = Stop { steps: steps.iter().sum(), entry, touch };
                    // A box that the walk enters beyond this stretch may lose to one that is not in the region.
                    if region.contains(&walk.pixel(steps)) && first.is_none_or(|old| rank(&stop) < rank(&old))
                    {
                        first = Some(stop);
                    }
                }
                Continue(())
            })
        });
        first
    }

    fn ray_hit(&self, walk: &Walk, stop: Stop) -> RayHit {
        let (found, face) = (self.found(stop.touch), walk.face(stop.entry));
        let point = Vec3::from(walk.pixel(walk.steps_to(stop.entry)).lo);
        let fraction = match stop.entry {
            Entry::Start => 0.0,
            Entry::At(Crossing { axis, count }) => (f64::from(count) - 0.5) / f64::from(walk.lengths[axis]),
        };
        RayHit {
            body: found.body,
            cell: found.cell,
            tag: found.tag,
            point,
            last_free: face.map_or(point, |face| point + face.times(1).into()),
            face,
            fraction: fraction as f32,
        }
    }

    /// Visits the bodies within `region` that a filter's mask lets through, perhaps more than once.
    #[inline]
    pub fn filtered_bodies(
        &self,
        region: &Aabb,
        filter: &Filter,
        mut visit: impl FnMut(u32, &Hot) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.near(filter.shelves(), region, |slot, body| {
            let counts = body.layer & filter.mask != 0 && filter.except != Some(self.id(slot));
            if counts { visit(slot, body) } else { Continue(()) }
        })
    }

    /// The body or cell that a part stands for at `x`, given that a run of cells lies along x.
    pub fn touch_at(&self, part: &Part, x: i32) -> Touch {
        let (body, mut touch) = (self.hot(part.touch.slot), part.touch);
        if body.kind == Kind::Grid {
            touch.cell[0] = (x - body.aabb.lo[0]) / self.grid(body).cell_size[0];
        }
        touch
    }
}
