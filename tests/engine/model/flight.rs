//! One body's turn in `step`.

use super::ways::EDGE;
use super::{Model, Rule};
use crate::script::{Happened, Key, Thing};
use std::array::from_fn;
use terrace::{Axis, Dir, Role, limits, setting};

impl Model {
    pub(super) fn take_turn(&mut self, key: Key, seconds: f32) {
        let is_pulled = self.has_gravity(key) && !self.is_on_ladder(key);
        self.brake(key, seconds);
        let arc = self.floor_side(key).and_then(|down| self.fall(key, down, is_pulled, seconds));
        // What the body pushes gets the velocity with which it set off.
        let (mut velocity, mut mean) = (self.body(key).velocity(), self.body(key).velocity());
        if let Some((down, [before, after, gain])) = arc {
            let share = (after - before) / gain;
            mean[down.axis() as usize] = (after - (after - before) / 2.0 * share) * down.sign() as f32;
            self.reach(Rule::ExactFall, true);
        }
        let (most, axes) = (limits::MOVE as f32, self.axes());
        let amounts =
            from_fn(|axis| if axis < axes { (mean[axis] * seconds).clamp(-most, most) } else { 0.0 });
        self.set_heading(amounts);
        let falls_along_x = self.floor_side(key).is_some_and(|down| down.axis() == Axis::X);
        for &axis in &if falls_along_x { [1, 0, 2] } else { [0, 1, 2] }[..axes] {
            let (remainder, body) = (self.body(key).remainder[axis], self.body(key));
            let minds_hits = body.is_on(setting::REPORT_HITS) || body.is_on_float(setting::BOUNCE);
            let travel = self.move_axis(key, axis, amounts[axis]);
            let Some((thing, dir)) = travel.hits[axis] else { continue };
            if let Some((down, [before, after, _])) =
                arc.filter(|(down, _)| minds_hits && down.axis() == dir.axis())
            {
                let fallen = (travel.moved[dir.axis()] as f32 - remainder) * down.sign() as f32;
                let square = before * before + 2.0 * self.body(key).float(setting::GRAVITY) * fallen;
                velocity[axis] =
                    square.max(0.0).sqrt().min(before.abs().max(after.abs())) * dir.sign() as f32;
                self.body_mut(key).remainder[axis] = 0.0;
            }
            velocity = self.strike(key, thing, dir, velocity, seconds);
        }
        self.set_heading([0.0; 3]);
        if let Some(down) = self.down(key).filter(|_| is_pulled && self.is_on_ladder(key)) {
            let speed = &mut velocity[down.axis() as usize];
            *speed = (*speed * down.sign() as f32).min(0.0) * down.sign() as f32;
        }
        (0..3).for_each(|axis| self.body_mut(key).set_velocity(axis, velocity[axis]));
    }

    fn is_on_ladder(&self, key: Key) -> bool {
        let is_ladder_in = |region| self.blockers_in(key, region).any(|(_, part)| part.role == Role::Ladder);
        let region = self.body(key).region;
        self.down(key).is_some_and(|down| is_ladder_in(region.joined(region.ahead(down))))
    }

    fn brake(&mut self, key: Key, seconds: f32) {
        let body = self.body(key);
        if !body.is_on_float(setting::BRAKING) {
            return;
        }
        let friction = self.footing(key).map(|thing| self.surface(thing).friction);
        let Some(friction) = friction.or(self.floor_side(key).is_none().then_some(1.0)) else { return };
        let sideways: Vec<_> =
            (0..2).filter(|&axis| self.down(key).is_none_or(|down| down.axis() as usize != axis)).collect();
        let (velocity, loss) = (body.velocity(), body.float(setting::BRAKING) * friction * seconds);
        let speed = sideways.iter().map(|&axis| velocity[axis] * velocity[axis]).sum::<f32>().sqrt();
        let kept = if speed > loss { (speed - loss) / speed } else { 0.0 };
        sideways.into_iter().for_each(|axis| self.body_mut(key).set_velocity(axis, velocity[axis] * kept));
        self.reach(Rule::Brake, speed > 0.0 && loss > 0.0);
    }

    /// Applies gravity. For an exact fall it returns the speeds downwards before and after, and what gravity offered.
    fn fall(&mut self, key: Key, down: Dir, is_pulled: bool, seconds: f32) -> Option<(Dir, [f32; 3])> {
        let (axis, sign) = (down.axis() as usize, down.sign() as f32);
        let speed = |model: &Self| model.body(key).velocity()[axis] * sign;
        let mut gain = if is_pulled { self.body(key).float(setting::GRAVITY) * seconds } else { 0.0 };
        if is_pulled && speed(self) >= 0.0 && self.is_held(key) {
            if speed(self) > 0.0 {
                let floor = self.in_way(key, down).first().copied().unwrap_or(EDGE);
                let velocity = self.strike(key, floor, down, self.body(key).velocity(), seconds);
                (0..3).for_each(|axis| self.body_mut(key).set_velocity(axis, velocity[axis]));
            }
            if speed(self) >= 0.0 {
                self.body_mut(key).set_velocity(axis, 0.0);
                gain = 0.0;
            }
        }
        let [before, after] =
            [0.0, gain].map(|more| (speed(self) + more).min(self.body(key).float(setting::MAX_FALL)));
        self.body_mut(key).set_velocity(axis, after * sign);
        self.reach(
            if is_pulled { Rule::Fall } else { Rule::HeldByLadder },
            self.has_gravity(key) && after >= 0.0,
        );
        (gain > 0.0 && self.body(key).is_on(setting::EXACT_FALL)).then_some((down, [before, after, gain]))
    }

    /// Reports a hit, and returns the velocity after it.
    fn strike(&mut self, key: Key, thing: Thing, dir: Dir, mut velocity: [f32; 3], seconds: f32) -> [f32; 3] {
        let (body, axis) = (self.body(key).clone(), dir.axis() as usize);
        let (bounce, gravity) = (body.float(setting::BOUNCE), body.float(setting::GRAVITY));
        let (mut speed, mut bounced) = ((velocity[axis] * dir.sign() as f32).max(0.0), None);
        if bounce > 0.0 {
            let normal = self.normal(key, dir);
            speed = -(velocity[0] * normal[0] + velocity[1] * normal[1] + velocity[2] * normal[2]);
            if speed <= 0.0 {
                return velocity;
            }
            let (rebound, lands) = (speed * bounce, self.has_gravity(key) && Some(dir) == self.down(key));
            if !lands || rebound * rebound >= 2.0 * gravity && rebound >= 2.0 * gravity * seconds {
                bounced =
                    Some(from_fn(|axis| velocity[axis] + speed * normal[axis] + rebound * normal[axis]));
                self.reach(if normal[axis].abs() == 1.0 { Rule::Bounce } else { Rule::BounceOffSlope }, true);
            }
        }
        if body.is_on(setting::REPORT_HITS) {
            self.events.push(Happened::Hit(key, thing.body, thing.tag, dir, (speed + 0.0).to_bits()));
            self.reach(Rule::HitReported, true);
        }
        velocity[axis] = 0.0;
        bounced.unwrap_or(velocity)
    }
}
