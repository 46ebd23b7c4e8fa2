//! Takes a body from one contact to the next.
//!
//! The body's true place is its corner plus an `offset`, which is its remainder between moves. It touches a flat
//! surface when its box is flush against that and its offset reaches 0. A slope has no true place finer than its
//! pixels, so being flush is enough there, and a move along one follows the pixels.

use super::report::Collision;
use super::vector::Vector;
use super::vicinity::Vicinity;
use crate::geom::{Aabb, Dir, Vec3, View, limits};
use crate::motion::{Hit, Motion};
use crate::probe::Touch;
use crate::store::{Flags, Kind, Store};
use std::ops::ControlFlow::Continue;

const SIDES: [Dir; 4] = [Dir::PosY, Dir::NegY, Dir::PosX, Dir::NegX];
/// A motion is along a surface if less than this share of it goes in or out.
const PARALLEL: f32 = 1e-4;
/// Readings of one slope differ a little. Normals whose product is over this, about 10 degrees apart, are one surface.
const ALIKE: f32 = 0.985;
/// An offset this near to 0 touches.
const TOUCHING: f32 = 0.01;

/// Something that is flush against the body's side `hit.dir`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    hit: Hit,
    pub normal: Vector,
}

impl Face {
    fn is_flat(&self) -> bool {
        self.normal[0] == 0.0 || self.normal[1] == 0.0
    }

    pub fn slot(&self) -> u32 {
        self.hit.body.map_or(0, |body| body.slot())
    }
}

/// A face that stopped a motion, and what is left of that.
pub(crate) type Stop = (Face, Vector);

pub(crate) struct Mover<'a> {
    pub(super) motion: &'a mut Motion,
    pub(super) slot: u32,
    /// Only a side world gives it one.
    pub down: Option<Dir>,
    steepest_floor: f32,
    /// The body's own settings. They are lent only to single steps, or a move would get past a slope with no contact.
    climb: u16,
    nudge: [u16; 6],
    start: [i32; 3],
    start_offset: Vector,
    offset: Vector,
    /// The travel at the last collision.
    reported: Vector,
    /// The bodies that it passes through for this move only.
    passed: Vec<u32>,
    vicinity: Option<Vicinity>,
}

impl<'a> Mover<'a> {
    /// Readies a body for a move of about `motion`. [`Mover::finish`] must follow.
    pub fn new(world: &'a mut Motion, slot: u32, motion: Vector, steepest_floor: f32) -> Self {
        let store = &mut world.store;
        let (body, climb, nudge) = (*store.hot(slot), store.cold(slot).climb, store.cold(slot).nudge);
        let down = store.down(&body).filter(|_| store.view == View::Side);
        if climb > 0 || nudge != [0; 6] {
            store.tune(slot, |_, cold| (cold.climb, cold.nudge) = (0, [0; 6]));
        }
        let reach = motion.length() as i32 + 2;
        let vicinity = Vicinity::of(store, slot, reach);
        let passed = if vicinity.is_some() { Vec::new() } else { unheeded_in_reach(store, slot, reach) };
        passed.iter().for_each(|&other| store.set_exception(slot, other, true));
        let (start, offset) = (body.aabb.lo, Vector::flat(body.remainder));
        let (start_offset, reported) = (offset, Vector::ZERO);
        Self {
            motion: world,
            slot,
            down,
            steepest_floor,
            climb,
            nudge,
            start,
            start_offset,
            offset,
            reported,
            passed,
            vicinity,
        }
    }

    /// Leaves the body on the pixel nearest to its true place, and returns how far it went.
    pub fn finish(mut self) -> Vector {
        if self.offset.pixels() != [0; 3] {
            let moved = self.motion.move_exact(self.slot, self.offset.pixels()).moved;
            self.offset = self.offset - Vector::of_pixels(moved.into());
        }
        // Adding zero turns -0 into 0, so that equal worlds have equal checksums.
        self.offset = Vector(self.offset.0.map(|part| part.clamp(-0.5, 0.5) + 0.0));
        let (store, slot, climb, nudge) = (&mut self.motion.store, self.slot, self.climb, self.nudge);
        store.remainder_mut(slot)[..2].copy_from_slice(&self.offset.0);
        if climb > 0 || nudge != [0; 6] {
            store.tune(slot, |_, cold| (cold.climb, cold.nudge) = (climb, nudge));
        }
        self.passed.iter().for_each(|&other| store.set_exception(slot, other, false));
        self.travel()
    }

    pub fn store(&self) -> &Store {
        &self.motion.store
    }

    fn aabb(&self) -> Aabb {
        self.store().hot(self.slot).aabb
    }

    /// True only if nothing is in the body or within `pixels` of its side `dir`.
    fn is_clear(&self, dir: Dir, pixels: i32) -> bool {
        self.vicinity.as_ref().is_some_and(|vicinity| vicinity.is_clear(&self.aabb().swept(dir, pixels)))
    }

    fn travel(&self) -> Vector {
        Vector::of_pixels(self.aabb().relative_to(self.start).lo) + self.offset - self.start_offset
    }

    /// How far it has gone since the last collision.
    pub fn last_travel(&self) -> Vector {
        self.travel() - self.reported
    }

    /// Whether a surface is within the floor's steepness of facing away from `dir`.
    pub fn faces(&self, normal: Vector, dir: Dir) -> bool {
        let away = Vector::unit(dir.opposite());
        normal.dot(away) > 0.0 && normal.across(away) <= self.steepest_floor * normal.dot(away)
    }

    pub fn is_floor(&self, normal: Vector) -> bool {
        self.down.is_some_and(|down| self.faces(normal, down))
    }

    /// Describes a face that the body is against now.
    pub fn collision(&mut self, face: &Face, rest: Vector) -> Collision {
        let (aabb, other) = (self.aabb(), self.store().hot(face.slot()));
        let mut part = other.aabb;
        if let Some(cell) = face.hit.cell.map(<[i32; 3]>::from) {
            for (axis, size) in self.store().grid(other).cell_size.into_iter().enumerate() {
                part.lo[axis] += cell[axis] * size;
                part.hi[axis] = part.lo[axis] + size;
            }
        }
        // The corner or side that leads, and along a side the middle of what the two share.
        let point = [0, 1].map(|axis| {
            let within = |value: i32| value.clamp(aabb.lo[axis], aabb.hi[axis]) as f32;
            match face.normal[axis] {
                0.0 => (within(part.lo[axis]) + within(part.hi[axis])) / 2.0,
                away if away > 0.0 => aabb.lo[axis] as f32,
                _ => aabb.hi[axis] as f32,
            }
        });
        let travel = self.last_travel().0;
        self.reported = self.travel();
        Collision { hit: face.hit, normal: face.normal.0, point, travel, rest: rest.0, depth: 0.0 }
    }

    /// Puts a buried body in the nearest free place, and returns what it was in and how deep.
    pub fn get_out(&mut self) -> Option<(Face, f32)> {
        if self.is_clear(Dir::PosX, 0) {
            return None;
        }
        let touch = self.store().blocker_of(self.slot, &self.aabb(), u32::MAX)?;
        let by = self.store().way_out(self.slot, limits::ASSIST)?;
        self.motion.displace_in_trial(self.slot, by);
        let out = Vector::of_pixels(by);
        let axis = usize::from(out[1].abs() >= out[0].abs());
        self.offset[axis] = 0.0;
        let dir = Dir::along(axis, -by[axis]);
        (!out.is_tiny()).then(|| (self.face(touch, dir), out.length()))
    }

    /// [`Mover::advance`] for a body that may be buried, which first gets out.
    pub fn collide(&mut self, motion: Vector, reports_burial: bool) -> Option<Collision> {
        let burial = self.get_out().filter(|_| reports_burial);
        match self.advance(motion, None) {
            Some((face, rest)) => Some(self.collision(&face, rest)),
            None => burial.map(|(face, depth)| Collision { depth, ..self.collision(&face, Vector::ZERO) }),
        }
    }

    /// Moves up to the first surface that the motion goes into. `last` is the one that it was turned by, if any.
    pub fn advance(&mut self, motion: Vector, last: Option<Face>) -> Option<Stop> {
        let (face, rest) = self.reach_surface(motion, last)?;
        if self.round_corner(&face, rest) { self.reach_surface(rest, None) } else { Some((face, rest)) }
    }

    /// Nudges the body past the end of a flat face, if its settings allow that, and never back against the motion.
    fn round_corner(&mut self, face: &Face, rest: Vector) -> bool {
        let (slot, dir, nudge) = (self.slot, face.hit.dir, self.nudge);
        if nudge[dir as usize] == 0 || !face.is_flat() || rest.is_tiny() {
            return false;
        }
        let mut heading = [rest[0], rest[1], 0.0];
        heading[dir.index()] = dir.sign() as f32;
        let was_one_sided = self.store().hot(slot).has(Flags::NUDGES_ONE_SIDED);
        let lend = |store: &mut Store, nudge, is_one_sided| {
            store.tune(slot, |body, cold| {
                (cold.nudge, body.remainder[dir.index()]) = (nudge, 0.0);
                body.set_flag(Flags::NUDGES_ONE_SIDED, is_one_sided);
            });
        };
        lend(&mut self.motion.store, nudge, true);
        let has_passed = !self.motion.move_only(slot, dir.index(), heading).is_blocked();
        lend(&mut self.motion.store, [0; 6], was_one_sided);
        if has_passed {
            self.offset = self.offset - Vector::unit(dir);
        }
        has_passed
    }

    fn reach_surface(&mut self, motion: Vector, last: Option<Face>) -> Option<Stop> {
        if motion.is_tiny() {
            return None;
        }
        let slack = PARALLEL * motion.length();
        if let Some(face) = last.filter(|face| motion.dot(face.normal).abs() <= slack) {
            return self.glide(face, motion);
        }
        let down = self.down;
        for dir in down.into_iter().chain(SIDES.into_iter().filter(|&dir| Some(dir) != down)) {
            let Some(face) = self.flush(dir) else { continue };
            let approach = -motion.dot(face.normal);
            if approach.abs() <= slack {
                return self.glide(face, motion);
            }
            if approach > 0.0 && self.is_touching(&face) && self.way_over(&face).is_none() {
                self.touch(&face);
                return Some((face, motion));
            }
        }
        self.fly(motion)
    }

    /// What is flush against one side and would stop a step.
    pub fn flush(&mut self, dir: Dir) -> Option<Face> {
        self.obstacle(dir).map(|touch| self.face(touch, dir))
    }

    /// The surfaces that the body rests against.
    pub fn resting(&mut self) -> [Option<Face>; 4] {
        SIDES
            .map(|dir| self.flush(dir).filter(|face| self.is_touching(face) && self.way_over(face).is_none()))
    }

    /// Sinks by at most `most` pixels, if that ends on a floor.
    pub fn sink_to_floor(&mut self, most: f32) -> Option<Face> {
        let (down, slot) = (self.down?, self.slot);
        let above = -self.offset.dot(Vector::unit(down));
        let gap = self.gap(down, (most - above + 0.5).clamp(0.0, limits::ASSIST as f32) as i32)?;
        if gap > 0 {
            let normal = self.motion.trial(slot, |motion| {
                motion.move_exact(slot, down.times(gap));
                Vector::flat(motion.store.normal(slot, down))
            });
            self.is_floor(normal).then(|| self.motion.move_exact(slot, down.times(gap)))?;
        }
        let face = self.flush(down).filter(|face| self.is_floor(face.normal))?;
        self.offset[down.index()] = 0.0;
        Some(face)
    }

    /// How far it is to the next blocker, if that is at most `most`.
    fn gap(&self, dir: Dir, most: i32) -> Option<i32> {
        if self.is_clear(dir, most + 1) {
            return None;
        }
        let mask = self.store().hot(self.slot).mask;
        let (gap, stop) = self.store().sweep(self.slot, &self.aabb(), mask, dir, most + 1);
        stop.map(|_| gap)
    }

    fn obstacle(&mut self, dir: Dir) -> Option<Touch> {
        let (store, slot) = (self.store(), self.slot);
        if self.is_clear(dir, 1) {
            debug_assert!(store.first_in_way(slot, dir).slot == Touch::EDGE.slot);
            return None;
        }
        let (mut first, mut is_fixed) = (None, false);
        store.in_way(slot, dir, |touch, fixed| {
            store.keep_first(&mut first, touch);
            is_fixed |= fixed;
        });
        first.filter(|_| {
            is_fixed || self.motion.trial(slot, |motion| motion.move_exact(slot, dir.times(1))).is_blocked()
        })
    }

    fn face(&self, touch: Touch, dir: Dir) -> Face {
        self.face_of(Hit::new(self.store(), touch, dir))
    }

    fn face_of(&self, hit: Hit) -> Face {
        let normal = Vector::flat(self.store().normal(self.slot, hit.dir));
        Face { hit, normal: normal.with_length(1.0) }
    }

    fn is_touching(&self, face: &Face) -> bool {
        !face.is_flat() || self.offset.dot(face.normal) < TOUCHING
    }

    /// If a flat face is only a step in a surface that the body is also against, the side on which that surface is.
    /// The steps of a very shallow slope are too far apart to be read as one.
    fn way_over(&mut self, face: &Face) -> Option<Dir> {
        let dir = face.hit.dir;
        let mut sides = SIDES.into_iter().filter(|side| face.is_flat() && side.index() != dir.index());
        sides.find(|&side| self.obstacle(side).is_some() && self.try_climb(dir, side, 1).is_some())
    }

    /// The most that a step backs away from a surface on the side `toward`, whose own steps are up to `riser` high.
    fn reach(&self, toward: Dir, riser: u16) -> u16 {
        if Some(toward) == self.down { riser.max(self.climb) } else { 1 }
    }

    /// The normal on the side `toward` after a [`climb`], if that would get anywhere.
    fn try_climb(&mut self, dir: Dir, toward: Dir, riser: u16) -> Option<Vector> {
        let (slot, reach) = (self.slot, self.reach(toward, riser));
        self.motion.trial(slot, |motion| {
            climb(motion, slot, dir, toward, reach).then(|| Vector::flat(motion.store.normal(slot, toward)))
        })
    }

    /// Moves along a straight line through open space.
    fn fly(&mut self, motion: Vector) -> Option<Stop> {
        let target = self.offset + motion;
        let (corner, mut left) = (self.aabb().lo, target.pixels());
        let mut met = None;
        while left != [0; 3] {
            *self.motion.store.remainder_mut(self.slot) =
                [0.0, 0.0, self.store().hot(self.slot).remainder[2]];
            let outcome = self.motion.move_line(self.slot, left.map(|pixels| pixels as f32), false);
            let Some(hit) = outcome.hits.into_iter().flatten().next() else { break };
            left = (Vec3::from(left) - outcome.moved).into();
            let (face, other) = (self.face_of(hit), 1 - hit.dir.index());
            let moved = if motion.dot(face.normal) >= -PARALLEL * motion.length() {
                // The line only clips a pixel of a slope that it runs beside, so the other axis goes first.
                let outward = Dir::along(other, left[other]);
                let is_outward = left[other] as f32 * face.normal[other] > 0.0;
                (is_outward && !self.motion.move_exact(self.slot, outward.times(1)).is_blocked())
                    .then_some(outward)
            } else if let Some(side) = self.way_over(&face) {
                let reach = self.reach(side, 1);
                climb(self.motion, self.slot, hit.dir, side, reach).then_some(hit.dir)
            } else {
                met = Some(face);
                None
            };
            let Some(dir) = moved else {
                self.offset = target - Vector::of_pixels(self.aabb().relative_to(corner).lo);
                return met.map(|face| self.back_to_contact(face, motion));
            };
            left[dir.index()] -= dir.sign();
        }
        self.offset = target - Vector::of_pixels(target.pixels());
        // The fraction of a pixel that is left may still reach something that the box is flush against.
        for axis in [1, 0] {
            let dir = Dir::along(axis, motion[axis].signum() as i32);
            if motion[axis] != 0.0
                && self.offset[axis] * motion[axis].signum() > -TOUCHING
                && let Some(face) = self.flush(dir)
                && motion.dot(face.normal) < -PARALLEL * motion.length()
                && self.way_over(&face).is_none()
            {
                return Some(self.back_to_contact(face, motion));
            }
        }
        None
    }

    /// Takes the offset back from the end of a motion to where that met a face.
    fn back_to_contact(&mut self, face: Face, motion: Vector) -> Stop {
        let axis = face.hit.dir.index();
        let beyond = if motion[axis] == 0.0 { 0.0 } else { self.offset[axis] / motion[axis] };
        let rest = motion * beyond.clamp(0.0, 1.0);
        self.offset = self.offset - rest;
        self.touch(&face);
        (face, rest)
    }

    /// Puts the true place against a flat face. On a slope, the offset is the body's progress along it.
    fn touch(&mut self, face: &Face) {
        if face.is_flat() {
            self.offset[face.hit.dir.index()] = 0.0;
        }
    }

    /// Moves along a surface. The travel that is reported is that along the slope, and not along its staircase.
    fn glide(&mut self, surface: Face, motion: Vector) -> Option<Stop> {
        let before = self.travel();
        let stop = self.follow_pixels(surface, motion);
        let missing = motion - stop.map_or(Vector::ZERO, |(_, rest)| rest) - (self.travel() - before);
        if !surface.is_flat() && missing.length() <= 1.0 {
            self.start_offset = self.start_offset - missing;
        }
        stop
    }

    /// Goes a pixel at a time, and keeps flush against the surface.
    fn follow_pixels(&mut self, surface: Face, motion: Vector) -> Option<Stop> {
        let normal = surface.normal;
        let steeper = usize::from(normal[1].abs() >= normal[0].abs());
        let against = Dir::along(steeper, -normal[steeper].signum() as i32);
        let toward = self.down.filter(|_| self.is_floor(normal)).unwrap_or(against);
        let (axis, outward) = (1 - toward.index(), -normal.dot(Vector::unit(toward)));
        // A staircase of 45 degrees that was drawn by hand may have a step of 2.
        let steepness = normal[axis].abs() / outward;
        let riser = (steepness + 1.05).min(limits::ASSIST as f32) as u16;
        let dir = Dir::along(axis, motion[axis].signum() as i32);
        let goes_down = motion.dot(Vector::unit(toward)) > 0.0 && !surface.is_flat();
        if !surface.is_flat() {
            if !self.close_up(toward, riser) {
                return self.fly(motion);
            }
            self.offset[toward.index()] = 0.0;
        }
        // What is left of the motion when the true place is at the body's corner.
        let rest_at = |beyond: f32| motion * (beyond / motion[axis]).clamp(0.0, 1.0);
        let mut beyond = self.offset[axis] + motion[axis];
        let steps = (beyond * dir.sign() as f32 - 0.5).ceil() as i32;
        let is_plain = |vicinity: &Vicinity| vicinity.is_plain_run(&self.aabb(), dir, steps, toward);
        if steps > 0 && self.vicinity.as_ref().is_some_and(is_plain) {
            beyond -=
                <[i32; 3]>::from(self.motion.move_exact(self.slot, dir.times(steps)).moved)[axis] as f32;
        }
        while beyond * dir.sign() as f32 > -TOUCHING {
            let is_whole = beyond.abs() > 0.5;
            let met = self.step_along(&surface, dir, toward, riser, is_whole);
            if let Some(face) = met {
                let rest = rest_at(beyond);
                self.offset[axis] = if face.is_flat() { 0.0 } else { beyond - rest[axis] };
                return Some((face, rest));
            }
            if !is_whole {
                break;
            }
            beyond -= dir.sign() as f32;
            if !self.close_up(toward, if goes_down { riser } else { 0 }) {
                let rest = rest_at(beyond);
                self.offset[axis] = beyond - rest[axis];
                return self.fly(rest);
            }
        }
        self.offset[axis] = beyond;
        None
    }

    /// Gets flush against what is at most `most` pixels away on one side, and returns whether it is.
    fn close_up(&mut self, toward: Dir, most: u16) -> bool {
        self.obstacle(toward).is_some()
            || (self.gap(toward, most.into()).is_some_and(|gap| {
                gap > 0 && !self.motion.move_exact(self.slot, toward.times(gap)).is_blocked()
            }))
    }

    /// Returns the other surface that one step along a surface meets. Otherwise it takes the step, if it `is_due`.
    fn step_along(
        &mut self,
        surface: &Face,
        dir: Dir,
        toward: Dir,
        riser: u16,
        is_due: bool,
    ) -> Option<Face> {
        let (slot, reach, obstacle) = (self.slot, self.reach(toward, riser), self.obstacle(dir));
        let mounts_one_way = || {
            Some(toward) == self.down
                && !self.is_clear(dir, 1)
                && self.store().rise_to_ledge(slot, dir, toward, reach) > 0
        };
        if obstacle.is_none() && !mounts_one_way() {
            let hit = is_due.then(|| self.motion.move_exact(slot, dir.times(1)).hit(dir.axis())).flatten();
            return hit.map(|hit| self.face_of(hit));
        }
        let flat = Vector::unit(dir.opposite());
        let Some(next) = self.try_climb(dir, toward, riser) else {
            // If the body cannot get past it, it is a wall, whatever slope its pixels seem to make.
            let face = self.face(obstacle.unwrap_or(Touch::body(surface.slot())), dir);
            return Some(if self.is_floor(face.normal) { Face { normal: flat, ..face } } else { face });
        };
        let is_like =
            next.dot(surface.normal) > ALIKE && self.is_floor(next) == self.is_floor(surface.normal);
        let rises_more = next.dot(flat) > surface.normal.dot(flat).max(0.0);
        if rises_more && !is_like {
            let hit = obstacle.map_or(surface.hit, |touch| Hit::new(self.store(), touch, dir));
            return Some(Face { hit, normal: next.with_length(1.0) });
        }
        if is_due {
            climb(self.motion, slot, dir, toward, reach);
        }
        None
    }
}

/// Takes one step along `dir`, and first backs away from the side `toward` by up to `reach` if it has to.
fn climb(motion: &mut Motion, slot: u32, dir: Dir, toward: Dir, reach: u16) -> bool {
    let store = &mut motion.store;
    if store.view != View::Side || store.down(store.hot(slot)) != Some(toward) {
        return [toward.opposite(), dir]
            .iter()
            .all(|way| !motion.move_exact(slot, way.times(1)).is_blocked());
    }
    store.tune(slot, |_, cold| cold.climb = reach);
    let is_blocked = motion.move_exact(slot, dir.times(1)).is_blocked();
    motion.store.tune(slot, |_, cold| cold.climb = 0);
    !is_blocked
}

/// The actors near a body that it blocks but does not heed. It would push them, or be stopped where they are wedged, so
/// it passes through them instead, and they get out at their own next move. Those that stand on it still ride.
fn unheeded_in_reach(store: &Store, slot: u32, reach: i32) -> Vec<u32> {
    let (body, mut found) = (store.hot(slot), Vec::new());
    if body.has(Flags::BLOCKER) {
        let reach = body.aabb.grown(reach);
        let _ = store.near(store.movable_shelves(), &reach, |other_slot, other| {
            let rides = || store.down(other).is_some_and(|down| other.aabb.gap(down, &body.aabb) == 0);
            let is_unheeded = other.kind == Kind::Actor && body.blocks(other) && !other.blocks(body);
            if is_unheeded && other_slot != slot && !rides() && !store.excepts(slot, other_slot) {
                found.push(other_slot);
            }
            Continue(())
        });
    }
    found
}
