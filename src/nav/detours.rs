//! Detours. A sidestep gets round one row of bodies, but a crowd at rest can bar a stair or a lane while there is room
//! on its far side. So a body that is held up now and then searches the space between the others, best first, for a
//! place that is nearer to the goal.

use super::crowd::{Member, sides};
use super::lattice::{Point, across};
use super::unblocked::unobserved;
use crate::geom::{Dir, each};
use crate::store::Searches;

/// For how many ticks a goal must have kept still. One that moves stirs the crowd by itself.
const STILL_TICKS: u32 = 40;
/// How many searches a body makes without getting nearer, so that a crowd comes to rest and then costs little.
const TRIES: u8 = 5;
/// The mean of the ticks before its first search. It doubles for the next ones, up to the longest.
const FIRST_WAIT: u32 = 8;
const LONGEST_WAIT: u32 = 64;
/// A body is content if it is within so many times the radius that those ahead of it would fill if packed.
const LOOSENESS: f32 = 1.5;
/// Near a wall it asks for more, as it may be standing in a door.
const LOOSENESS_BY_WALL: f32 = 1.33;
/// How many places one search goes on from.
const PLACES: usize = 64;

/// A place that a search has found.
#[derive(Clone, Copy)]
struct Place {
    point: Point,
    /// The index of the place before it.
    parent: usize,
    /// What the field says is left from here.
    distance: f32,
    is_open: bool,
}

impl Member<'_, '_> {
    /// Goes up to `pixels` further along the body's detour, and returns whether it has one that it can keep to.
    pub fn follow_detour(&mut self, mut pixels: i32) -> bool {
        let id = self.walker.store().id(self.walker.slot);
        let Some(mut corners) = self.crowd.horde.detours.remove(&id) else { return false };
        while let Some(&corner) = corners.last().filter(|_| pixels > 0) {
            let here = self.walker.position();
            let left = across(here, corner);
            let axis = usize::from(left[0] == 0);
            if left[1 - axis] != 0 || left[axis] == 0 {
                return false;
            }
            let (wanted, floor) = (pixels.min(left[axis].abs()), here[2].min(corner[2]));
            let moved = self.walk(Dir::along(axis, left[axis]), wanted, Some(floor)).0;
            if moved == 0 {
                return false;
            }
            pixels -= wanted;
            if moved == left[axis].abs() {
                corners.pop();
            }
        }
        if !corners.is_empty() {
            self.crowd.horde.detours.insert(id, corners);
        }
        true
    }

    /// Gives a body that is held up a detour for its next turns, if it is its time to search and there is one.
    pub fn consider_detour(&mut self, distance: f32) {
        let (here, horde) = (self.walker.position(), &self.crowd.horde);
        // Neighbours must not all set out for one place at once, so each has its own dice: a hash of when and where.
        let mix = |hash: u32, v: u32| (hash.rotate_left(13) ^ v).wrapping_mul(0x9E37_79B9);
        let dice = [here[0] as u32, here[1] as u32, horde.ticks, 0].into_iter().fold(0, mix) >> 16;
        if horde.ticks < STILL_TICKS || !dice.is_multiple_of(FIRST_WAIT) {
            return;
        }
        let aabb = self.walker.body().aabb;
        let area = self.turn as f32 * aabb.size(0) as f32 * aabb.size(1) as f32;
        let radius = (area / std::f32::consts::PI).sqrt();
        if distance < LOOSENESS_BY_WALL * radius {
            return;
        }
        let margin = 2 * self.width();
        let round = aabb.reach([margin, margin, 0]).reach([-margin, -margin, 0]);
        if distance < LOOSENESS * radius && !self.is_walled(&round) {
            return;
        }
        let (id, fresh) = (self.walker.store().id(self.walker.slot), Searches { best: distance, tries: 0 });
        let record = self.crowd.horde.searches.get(&id).copied();
        let record = record.filter(|record| self.is_no_nearer(distance, record.best)).unwrap_or(fresh);
        if record.tries >= TRIES || !dice.is_multiple_of(LONGEST_WAIT.min(FIRST_WAIT << record.tries)) {
            return;
        }
        self.crowd.horde.searches.insert(id, Searches { tries: record.tries + 1, ..record });
        let corners = self.search_for_detour(distance);
        self.put_at(here);
        if let Some(corners) = corners {
            self.crowd.horde.detours.insert(id, corners);
        }
    }

    /// The corners of a way to a nearer place, the last first. It leaves the body anywhere.
    fn search_for_detour(&mut self, distance: f32) -> Option<Vec<Point>> {
        let (start, size) = (self.walker.position(), [0, 1].map(|a| self.aabb().size(a)));
        // For less than this, a crowd in the open would only shuffle.
        let near_enough = distance - (size[0] + size[1]) as f32 * 0.75;
        let mut places = vec![Place { point: start, parent: 0, distance, is_open: true }];
        for _ in 0..PLACES {
            let open = places.iter_mut().enumerate().filter(|(_, place)| place.is_open);
            let (parent, from) = open.min_by(|a, b| a.1.distance.total_cmp(&b.1.distance))?;
            from.is_open = false;
            let from = from.point;
            self.put_at(from);
            self.look_round(self.width());
            for dir in Dir::ALL.into_iter().take(4) {
                // Strides end on a mesh of the body's size, so that different ways meet at the same places.
                let axis = dir.index();
                let to_mesh = (dir.sign() * (start[axis] - from[axis]) - 1).rem_euclid(size[axis]) + 1;
                let Some(point) = self.try_stride(dir, to_mesh) else { continue };
                if places.iter().any(|place| place.point == point) {
                    continue;
                }
                self.put_at(point);
                let aim = self.walker.aim(self.field);
                self.put_at(from);
                let Some(aim) = aim else { continue };
                places.push(Place { point, parent, distance: aim.distance, is_open: true });
                if aim.distance <= near_enough {
                    let way = std::iter::successors(places.last(), |place| Some(&places[place.parent]));
                    return Some(way.map(|place| place.point).take_while(|&point| point != start).collect());
                }
            }
        }
        None
    }

    /// Where a stride of up to `most` ends: at what is in its way, or as soon as it has passed a body at its side.
    fn try_stride(&mut self, dir: Dir, most: i32) -> Option<Point> {
        let (aabb, from) = (self.aabb(), self.walker.position());
        let beside = sides(dir).into_iter().flat_map(|side| self.ahead(aabb, side, 1));
        let pixels =
            beside.map(|other| aabb.clearance(dir, &other.aabb)).fold(self.room(dir, most), i32::min);
        if pixels == 0 {
            return None;
        }
        let end = self.walker.dry_run(from, |walker| {
            walker.shift(dir.index(), dir.sign() * pixels);
            walker.stands_at(walker.position())
        });
        end.filter(|&end| self.walker.may_cross(from, end))
    }

    /// Puts the body somewhere for the length of a search. No log hears of it.
    fn put_at(&mut self, point: Point) {
        let (slot, now) = (self.walker.slot, self.walker.position());
        unobserved(&mut self.walker.motion.store, |store| store.translate(slot, each(|a| point[a] - now[a])));
    }
}
