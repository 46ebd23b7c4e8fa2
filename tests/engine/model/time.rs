//! Whole moves, and the passing of time.

use super::{Model, Rule};
use crate::script::{Key, Thing, Travel};
use terrace::{Dir, Kind, MoveOptions, Vec3, View, setting};

impl Model {
    fn walk(&mut self, key: Key, axis: usize, pixels: i32) -> Travel {
        let (start, mut travel) = (self.body(key).region.lo, Travel::default());
        let dir = Dir::ALL[2 * axis + usize::from(pixels < 0)];
        if let Err(thing) = (0..pixels.abs()).try_for_each(|_| self.step(key, dir)) {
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

    /// One axis of a move, with its remainder.
    pub(super) fn move_axis(&mut self, key: Key, axis: usize, amount: f32) -> Travel {
        let total = self.body(key).remainder[axis] + amount;
        let travel = self.walk(key, axis, total.round_ties_even() as i32);
        let is_cleared = travel.hits[axis].is_some() && self.body(key).is_on(setting::CLEAR_REMAINDER);
        self.body_mut(key).remainder[axis] = if is_cleared { 0.0 } else { total - total.round_ties_even() };
        travel
    }

    /// Makes a move with this heading, an axis at a time.
    fn by_axes(&mut self, heading: [f32; 3], along: impl Fn(&mut Self, usize) -> Travel) -> Travel {
        let mut whole = Travel::default();
        self.set_heading(heading);
        for axis in 0..self.axes() {
            let part = along(self, axis);
            (whole.moved, whole.hits[axis]) = (whole.moved + part.moved, part.hits[axis]);
        }
        self.set_heading([0.0; 3]);
        whole
    }

    pub(super) fn move_exact(&mut self, key: Key, pixels: [i32; 3]) -> Travel {
        self.by_axes([0.0; 3], |model, axis| model.walk(key, axis, pixels[axis]))
    }

    pub(super) fn move_by(&mut self, key: Key, amounts: [f32; 3]) -> Travel {
        self.by_axes(amounts, |model, axis| model.move_axis(key, axis, amounts[axis]))
    }

    pub(super) fn move_with(&mut self, key: Key, amounts: [f32; 3], options: MoveOptions) -> Travel {
        let is_made = |axis: usize| options.axis.is_none_or(|only| only as usize == axis);
        self.given_lift_speed = options.lift_speed;
        let mut travel =
            self.by_axes(if options.exact { [0.0; 3] } else { amounts }, |model, axis| match is_made(axis) {
                true if options.exact => model.walk(key, axis, amounts[axis] as i32),
                true => model.move_axis(key, axis, amounts[axis]),
                false => Travel::default(),
            });
        self.given_lift_speed = None;
        for axis in (0..self.axes()).filter(|&axis| options.press && is_made(axis) && amounts[axis] != 0.0) {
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

    pub(super) fn has_gravity(&self, key: Key) -> bool {
        self.floor_side(key).is_some() && self.body(key).float(setting::GRAVITY) > 0.0
    }

    pub(super) fn is_held(&self, key: Key) -> bool {
        self.is_supported(key) && self.too_steep(key).is_none()
            || self.down(key).is_some_and(|down| self.clone().step(key, down).is_err())
    }

    pub(super) fn is_at_rest(&self, key: Key) -> bool {
        let body = self.body(key);
        let is_still = body.velocity()[..self.axes()].iter().all(|&speed| speed == 0.0);
        body.is_on(setting::DRIVEN)
            || self.is_carried(key)
            || is_still && (!self.has_gravity(key) || self.is_held(key))
    }

    pub(super) fn pass_time(&mut self, seconds: f32) {
        for body in self.bodies.values_mut().filter(|body| !body.is_on(setting::DRIVEN)) {
            body.lift_time_left -= seconds;
            if body.lift_time_left <= 0.0 {
                body.lift_speed = [0.0; 3];
            }
        }
        for key in self.keys(|key, body| !body.is_movable() && !self.is_at_rest(key)) {
            self.take_turn(key, seconds);
        }
        self.run_belts(seconds);
        let mut restless = self.keys(|key, body| body.is_movable() && !self.is_at_rest(key));
        self.lowest_first(&mut restless);
        restless.into_iter().for_each(|key| self.take_turn(key, seconds));
    }
}
