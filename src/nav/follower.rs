//! Turning a path into real moves.

use super::footing::depth_of_floor;
use super::lattice::{Point, length};
use super::walker::{UNPRICED, Walker, heading};
use crate::geom::{Dir, Vec3, View, limits};
use crate::motion::Motion;

/// How far a body has come along a path. Start each path with the default, which is all zeros.
///
/// It is not part of the world: a game that rolls back saves it, and the points, with its own state.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Follower {
    /// The index of the point that the body is heading for.
    pub next: u32,
    /// The part of a pixel, from 0 to 1, that earlier calls were given and did not use.
    pub spare: f32,
}

impl Follower {
    /// Makes it ready for a new path. It keeps its fraction of a pixel, so a body that finds a new path in each
    /// frame loses no speed.
    pub fn restart(&mut self) {
        self.next = 0;
    }
}

/// What came of following a path for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Progress {
    /// The body has further to go.
    Moving,
    /// The body is at the last point.
    Arrived,
    /// Something is in the way, or there is no path. Try again later, or find a new path.
    Blocked,
    /// The body is at the entrance of a [link](crate::Link). Take it to the exit, which is the point that it is
    /// heading for, in any way and time that you like, and then go on.
    AtLink,
    /// The body has just hopped down a ledge, and may have further to go.
    Hopped,
}

/// Takes the body in `slot` up to `distance` further along `points`. The caller has checked the numbers.
pub(crate) fn follow(
    motion: &mut Motion,
    slot: u32,
    points: &[Vec3],
    follower: &mut Follower,
    distance: f32,
) -> Progress {
    let mut allowance = f64::from(std::mem::take(&mut follower.spare)) + f64::from(distance);
    let point = |index: u32| points.get(index as usize).map(|&point| within_space(point));
    let walk = |walker: &mut Walker| {
        while let Some(to) = point(follower.next) {
            let from = point(follower.next.saturating_sub(1)).unwrap_or(to);
            if from != to && walker.position() != to && walker.doorway(from, to).is_some() {
                return Progress::AtLink;
            }
            match walker.approach(from, to, &mut allowance) {
                Progress::Arrived if follower.next < u32::MAX => follower.next += 1,
                Progress::Moving => {
                    follower.spare = allowance as f32;
                    return Progress::Moving;
                }
                Progress::Hopped => {
                    follower.spare = allowance.fract() as f32;
                    return Progress::Hopped;
                }
                other => return other,
            }
        }
        if points.is_empty() { Progress::Blocked } else { Progress::Arrived }
    };
    motion.gently(|motion| Walker::with(motion, slot, &UNPRICED, walk))
}

/// A point beyond the edge of space is as far out of reach as one just past it, and overflows nothing there.
fn within_space(point: Vec3) -> Point {
    Point::from(point).map(|v| v.clamp(-limits::SPACE - 1, limits::SPACE))
}

impl Walker<'_> {
    /// Walks along the line from `from` to `to`, then falls or climbs to it, and pays out of `allowance`.
    fn approach(&mut self, from: Point, to: Point, allowance: &mut f64) -> Progress {
        let whole = [to[0] - from[0], to[1] - from[1]];
        let is_diagonal = !whole.contains(&0);
        // The pixels of a diagonal go along x and y in turn, and share its length between them.
        let ground_price =
            if is_diagonal { length(whole) / f64::from(whole[0].abs() + whole[1].abs()) } else { 1.0 };
        loop {
            let here = self.position();
            if here == to {
                return Progress::Arrived;
            }
            let left = [to[0] - here[0], to[1] - here[1]];
            if left == [0, 0] && self.store().view != View::TopDown {
                return self.drop_to(to[2]);
            }
            let (axis, price) = if left == [0, 0] { (2, 1.0) } else { (heading(left, whole), ground_price) };
            let most = if is_diagonal && axis < 2 { 1 } else { limits::MOVE };
            let affordable = ((*allowance / price) as i32).min(most);
            if affordable == 0 {
                return Progress::Moving;
            }
            let pixels = (to[axis] - here[axis]).clamp(-affordable, affordable);
            if !(if axis == 2 && pixels > 0 { self.climb_ladder(pixels) } else { self.shift(axis, pixels) }) {
                let left = (to[axis] - self.position()[axis]).abs();
                let hops = axis < 2 && !is_diagonal && self.hop(Dir::along(axis, pixels), left);
                return if hops { Progress::Hopped } else { Progress::Blocked };
            }
            *allowance = (*allowance - f64::from(pixels.abs()) * price).max(0.0);
        }
    }

    /// A drop in a layered world takes no time. A side world ignores z.
    pub fn drop_to(&mut self, z: i32) -> Progress {
        if self.store().view == View::Side {
            return Progress::Arrived;
        }
        let depth = self.position()[2] - z;
        let falls = depth > 0 && !self.stands_at(self.position());
        if !falls || depth_of_floor(self.store(), self.slot, depth) != Some(depth) {
            return Progress::Blocked;
        }
        self.motion.displace(self.slot, [0, 0, -depth]);
        Progress::Arrived
    }
}
