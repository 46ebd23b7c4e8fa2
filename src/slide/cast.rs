//! Rays and boxes that have no body, and start and end anywhere within a pixel.

use crate::geom::{Aabb, Dir, Vec3, each};
use crate::probe::{Filter, Found, Part};
use crate::store::{Id, Store};
use std::ops::ControlFlow::Continue;

/// How much of a slanted cast is searched at once, in pixels across. A long one then never searches a large area.
const STRETCH: f64 = 64.0;
/// A ray that lies exactly on a boundary counts as being this far right and up. So it does not slip between two tiles,
/// or graze the floor that its owner stands on.
const ASIDE: [f64; 2] = [1.0 / 256.0, -1.0 / 256.0];

/// A box on its way along a straight line. With no size it is a ray. One-ways stop it from every side.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cast<'a> {
    /// The x and y of its least corner at the start.
    pub min: [f64; 2],
    /// Its width and height.
    pub size: [f64; 2],
    /// How far it goes.
    pub motion: [f64; 2],
    /// The height at which it goes.
    pub z: i32,
    /// Whether what it starts in stops it at once. Otherwise it passes through that.
    pub hits_from_inside: bool,
    /// The bodies that it leaves out.
    pub except: &'a [Id],
}

impl Cast<'_> {
    /// At z = 0, leaving out nothing but what it starts in.
    pub const fn new(min: [f64; 2], size: [f64; 2], motion: [f64; 2]) -> Self {
        Self { min, size, motion, z: 0, hits_from_inside: false, except: &[] }
    }

    /// The shares of the motion between which it overlaps a box, and the axis on which it enters.
    fn crossing(&self, aabb: &Aabb) -> Option<(f64, f64, usize)> {
        let (mut enter, mut leave, mut axis) = (f64::NEG_INFINITY, f64::INFINITY, 0);
        for (a, aside) in ASIDE.into_iter().enumerate() {
            let min = self.min[a] + if self.size[a] == 0.0 { aside } else { 0.0 };
            let (near, far) = (f64::from(aabb.lo[a]) - self.size[a] - min, f64::from(aabb.hi[a]) - min);
            if self.motion[a] == 0.0 {
                (near < 0.0 && far > 0.0).then_some(())?;
                continue;
            }
            let (one, other) = (near / self.motion[a], far / self.motion[a]);
            if one.min(other) > enter {
                (enter, axis) = (one.min(other), a);
            }
            leave = leave.min(one.max(other));
        }
        (enter < leave && enter < 1.0 && leave > 0.0).then_some((enter, leave, axis))
    }

    fn corner_at(&self, share: f64) -> [f64; 2] {
        [0, 1].map(|a| self.min[a] + self.motion[a] * share)
    }

    fn region(&self, from: f64, to: f64) -> Aabb {
        let (one, other) = (self.corner_at(from), self.corner_at(to));
        let lo = each(|a| if a < 2 { one[a].min(other[a]).floor() as i32 - 1 } else { self.z });
        let hi =
            each(
                |a| if a < 2 { (one[a].max(other[a]) + self.size[a]).ceil() as i32 + 1 } else { self.z + 1 },
            );
        Aabb { lo, hi }.clipped(&Aabb::SPACE)
    }

    /// Replaces the contents of `hits` with what it meets first, once for each body.
    pub(crate) fn run(&self, store: &Store, filter: &Filter, hits: &mut Vec<CastHit>, room: &mut CastRoom) {
        let CastRoom { met, inside } = room;
        hits.clear();
        inside.clear();
        let [narrow, long] =
            [f64::min, f64::max].map(|pick| pick(self.motion[0].abs(), self.motion[1].abs()));
        let (mut from, mut share) = (0.0, (STRETCH / long).min(1.0));
        while from < 1.0 && hits.is_empty() {
            let (to, mut is_open) = ((from + share).min(1.0), true);
            met.clear();
            let _ = store.filtered(&self.region(from, to), filter, |part| {
                is_open = false;
                if !self.except.contains(&store.id(part.touch.slot)) {
                    met.extend(
                        self.crossing(&part.aabb).filter(|cross| cross.0 <= to).map(|cross| (cross, part)),
                    );
                }
                Continue(())
            });
            met.sort_unstable_by(|(a, one), (b, other)| {
                let order = |part: &Part| store.precedence(&part.touch);
                a.0.max(0.0).total_cmp(&b.0.max(0.0)).then_with(|| order(one).cmp(&order(other)))
            });
            for &((enter, leave, axis), part) in &*met {
                if self.is_still_inside(inside, part.touch.slot, enter, leave) {
                    continue;
                }
                let is_as_near = hits.first().is_none_or(|first| enter.max(0.0) <= first.fraction + 1e-9);
                if is_as_near && hits.iter().all(|hit| hit.found.body.slot() != part.touch.slot) {
                    hits.push(self.hit(store, filter, &part, enter, axis));
                }
            }
            // Open space is crossed in ever longer stretches, until one holds something.
            (from, share) = (to, if is_open { share * 2.0 } else { (STRETCH / narrow).min(share) });
        }
    }

    /// Whether a part is more of something that the cast started in. `inside` has each such body's slot, and how far it
    /// is known to go on.
    fn is_still_inside(&self, inside: &mut Vec<(u32, f64)>, slot: u32, enter: f64, leave: f64) -> bool {
        if self.hits_from_inside {
            return false;
        }
        if let Some((_, end)) = inside.iter_mut().find(|(other, end)| *other == slot && enter <= *end + 1e-9)
        {
            *end = end.max(leave);
            return true;
        }
        inside.extend((enter < 0.0).then_some((slot, leave)));
        enter < 0.0
    }

    fn hit(&self, store: &Store, filter: &Filter, part: &Part, enter: f64, axis: usize) -> CastHit {
        let corner = self.corner_at(enter.max(0.0));
        let within = |a: usize, value: f64| value.clamp(part.aabb.lo[a].into(), part.aabb.hi[a].into());
        let mut point = [0, 1].map(|a| (within(a, corner[a]) + within(a, corner[a] + self.size[a])) / 2.0);
        let mut pixel = each(|a| if a < 2 { point[a].floor() as i32 } else { self.z });
        pixel = each(|a| pixel[a].clamp(part.aabb.lo[a], part.aabb.hi[a] - 1));
        let normal = if enter >= 0.0 {
            let face = Dir::along(axis, -self.motion[axis].signum() as i32);
            point[axis] = if face.is_positive() { part.aabb.hi[axis] } else { part.aabb.lo[axis] }.into();
            store.ray_normal(Vec3::from(pixel) + face.times(1).into(), face, filter)
        } else if self.size == [0.0; 2] {
            [0.0; 3]
        } else {
            // The way out that is shortest.
            let depth = |dir: &Dir| {
                let a = dir.index();
                let (lo, hi) = (f64::from(part.aabb.lo[a]), f64::from(part.aabb.hi[a]));
                if dir.is_positive() { hi - corner[a] } else { corner[a] + self.size[a] - lo }
            };
            let out = Dir::ALL[..4].iter().min_by(|a, b| depth(a).total_cmp(&depth(b)));
            out.map_or([0.0; 3], |dir| dir.times(1).map(|part| part as f32))
        };
        let found = store.found(store.touch_at(part, pixel[0]));
        CastHit { found, fraction: enter.max(0.0), point, normal: [normal[0], normal[1]] }
    }
}

/// A cast's working memory. A caller that keeps it casts with no allocation.
#[derive(Default)]
pub(crate) struct CastRoom {
    met: Vec<((f64, f64, usize), Part)>,
    inside: Vec<(u32, f64)>,
}

/// What a [`Cast`] met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CastHit {
    /// The body or cell.
    pub found: Found,
    /// The share of the motion that was free.
    pub fraction: f64,
    /// Where the two touch.
    pub point: [f64; 2],
    /// The direction away from the surface. It is zero for a ray that starts inside.
    pub normal: [f32; 2],
}
