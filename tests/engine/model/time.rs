//! Whole moves, and the passing of time.

use super::body::Body;
use super::{Model, Rule};
use crate::script::{Key, Thing, Travel};
use std::array::from_fn;
use terrace::{Dir, Kind, MoveOptions, Role, Vec3, View, limits, setting};

impl Model {
    pub(super) fn move_exact(&mut self, key: Key, pixels: [i32; 3]) -> Travel {
        let (start, mut travel) = (self.body(key).region.lo, Travel::default());
        for (axis, amount) in pixels.into_iter().enumerate() {
            let dir = Dir::ALL[2 * axis + usize::from(amount < 0)];
            let Err(thing) = (0..amount.abs()).try_for_each(|_| self.step(key, dir)) else { continue };
            travel.hits[axis] = Some((thing, dir));
            let rule = match thing.body.map(|other| self.body(other).kind) {
                None => Rule::HitEdge,
                Some(Kind::Grid) => Rule::HitCell,
                Some(Kind::Stairs) => Rule::HitStairs,
                Some(_) => Rule::HitBody,
            };
            self.reach(rule, true);
        }
        Travel { moved: Vec3::from(self.body(key).region.lo) - start.into(), ..travel }
    }

    pub(super) fn move_by(&mut self, key: Key, amounts: [f32; 3]) -> Travel {
        let (axes, mut pixels) = (self.axes(), [0; 3]);
        let body = self.body_mut(key);
        for axis in 0..axes {
            let total = body.remainder[axis] + amounts[axis];
            pixels[axis] = total.round_ties_even() as i32;
            body.remainder[axis] = total - pixels[axis] as f32;
        }
        self.heading =
            from_fn(
                |axis| if axis < axes && amounts[axis] != 0.0 { amounts[axis].signum() as i32 } else { 0 },
            );
        let travel = self.move_exact(key, pixels);
        self.heading = [0; 3];
        let body = self.body_mut(key);
        for axis in 0..axes {
            if travel.hits[axis].is_some() && body.is_on(setting::CLEAR_REMAINDER) {
                body.remainder[axis] = 0.0;
            }
        }
        travel
    }

    pub(super) fn move_with(&mut self, key: Key, amounts: [f32; 3], options: MoveOptions) -> Travel {
        self.given_lift_speed = options.lift_speed;
        let mut travel = if options.exact {
            self.move_exact(key, amounts.map(|amount| amount as i32))
        } else {
            self.move_by(key, amounts)
        };
        self.given_lift_speed = None;
        for axis in (0..self.axes()).filter(|&axis| options.press && amounts[axis] != 0.0) {
            let dir = Dir::ALL[2 * axis + usize::from(amounts[axis] < 0.0)];
            if travel.hits[axis].is_none() {
                travel.hits[axis] = self.flush_obstacle(key, dir).map(|thing| (thing, dir));
                self.reach(Rule::Press, travel.hits[axis].is_some());
            }
        }
        travel
    }

    /// What would stop a step of a body that touches something on that side.
    pub(super) fn flush_obstacle(&self, key: Key, side: Dir) -> Option<Thing> {
        self.clone().step(key, side).err().filter(|_| !self.touching(key, side).is_empty())
    }

    pub(super) fn axes(&self) -> usize {
        if self.view == View::TopDown { 3 } else { 2 }
    }

    fn has_gravity(&self, body: &Body) -> bool {
        self.view != View::Layered && body.float(setting::GRAVITY) > 0.0
    }

    fn is_held(&self, key: Key) -> bool {
        let down = self.view.down();
        self.is_supported(key) || self.clone().step(key, down).is_err()
    }

    pub(super) fn is_at_rest(&self, key: Key) -> bool {
        let body = self.body(key);
        body.velocity()[..self.axes()].iter().all(|&speed| speed == 0.0)
            && (!self.has_gravity(body) || self.is_held(key))
    }

    pub(super) fn pass_time(&mut self, seconds: f32) {
        for body in self.bodies.values_mut() {
            body.lift_time_left -= seconds;
            if body.lift_time_left <= 0.0 {
                body.lift_speed = [0.0; 3];
            }
        }
        for key in self.keys(|key, body| !body.is_movable() && !self.is_at_rest(key)) {
            self.coast(key, seconds);
        }
        let mut restless = self.keys(|key, body| body.is_movable() && !self.is_at_rest(key));
        self.lowest_first(&mut restless);
        for key in restless {
            let was_on_ladder = self.is_on_ladder(key);
            self.fall(key, seconds);
            self.coast(key, seconds);
            let (body, down) = (self.body(key), self.view.down());
            let sinks = body.velocity()[down.axis() as usize] * down.sign() as f32 > 0.0;
            if self.has_gravity(body) && sinks && !was_on_ladder && self.is_on_ladder(key) {
                self.body_mut(key).set_velocity(down.axis() as usize, 0.0);
            }
        }
    }

    fn is_on_ladder(&self, key: Key) -> bool {
        let is_ladder_in = |region| self.blockers_in(key, region).any(|(_, part)| part.role == Role::Ladder);
        let region = self.body(key).region;
        is_ladder_in(region) || is_ladder_in(region.ahead(self.view.down()))
    }

    fn fall(&mut self, key: Key, seconds: f32) {
        let (body, down) = (self.body(key), self.view.down());
        if self.view == View::Layered {
            return;
        }
        let on_ladder = self.is_on_ladder(key);
        let (axis, sign) = (down.axis() as usize, down.sign() as f32);
        let speed = body.velocity()[axis] * sign;
        let speed = match self.has_gravity(body) && !on_ladder {
            false => speed,
            true if speed >= 0.0 && self.is_held(key) => 0.0,
            true => speed + body.float(setting::GRAVITY) * seconds,
        };
        let speed = speed.min(body.float(setting::MAX_FALL));
        self.body_mut(key).set_velocity(axis, speed * sign);
        self.reach(
            if on_ladder { Rule::HeldByLadder } else { Rule::Fall },
            self.has_gravity(self.body(key)) && speed >= 0.0,
        );
    }

    fn coast(&mut self, key: Key, seconds: f32) {
        let most = limits::MOVE as f32;
        let travel =
            self.move_by(key, self.body(key).velocity().map(|speed| (speed * seconds).clamp(-most, most)));
        for axis in (0..3).filter(|&axis| travel.hits[axis].is_some()) {
            self.body_mut(key).set_velocity(axis, 0.0);
        }
    }
}
