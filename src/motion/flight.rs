//! One body's turn in `step`: gravity, braking, the move, and what its hits do to the velocity.

use super::{Hit, Motion};
use crate::geom::{Dir, View, each, limits};
use crate::store::setting::GREATEST;
use crate::store::{Event, Flags};

impl Motion {
    pub(super) fn take_turn(&mut self, slot: u32, seconds: f32) {
        let body = self.store.hot(slot);
        let (is_movable, is_exact) = (body.is_movable(), body.has(Flags::FALLS_EXACTLY));
        let down = self.store.down(body).filter(|_| is_movable && self.store.view != View::Layered);
        let pulled = self.falls(slot) && self.store.ladder(slot).is_none();
        let mut velocity = self.store.cold(slot).velocity;
        if is_movable && self.store.rare(slot).braking > 0.0 {
            self.brake(slot, seconds, &mut velocity);
        }
        let mut mean = velocity;
        if let Some(down) = down {
            let [before, after] = self.fall_speeds(slot, down, seconds, pulled);
            // Adding zero turns -0 into 0, so that equal velocities have equal bits.
            velocity[down.index()] = after * down.sign() as f32 + 0.0;
            mean[down.index()] = if is_exact { (before + after) / 2.0 } else { after } * down.sign() as f32;
        }
        self.store.tune_speeds(slot, |cold| cold.velocity = velocity);

        let (most, axes) = (limits::MOVE as f32, self.free_axes());
        let amounts = each(|a| if a < axes { (mean[a] * seconds).clamp(-most, most) } else { 0.0 });
        for hit in self.move_by(slot, amounts).hits.into_iter().flatten() {
            let (axis, sign) = (hit.dir.index(), hit.dir.sign() as f32);
            velocity[axis] = -self.strike(slot, hit, (velocity[axis] * sign).max(0.0), seconds) * sign + 0.0;
        }
        if let Some(down) = down.filter(|down| pulled && velocity[down.index()] * down.sign() as f32 > 0.0)
            && self.store.ladder(slot).is_some()
        {
            velocity[down.index()] = 0.0;
        }
        self.store.tune_speeds(slot, |cold| cold.velocity = velocity);
    }

    /// A body's speed downwards at the start and the end of its turn, after its top fall speed and, if it is `pulled`,
    /// gravity.
    fn fall_speeds(&mut self, slot: u32, down: Dir, seconds: f32, pulled: bool) -> [f32; 2] {
        let cold = self.store.cold(slot);
        let (mut fall, max_fall) = (cold.velocity[down.index()] * down.sign() as f32, cold.max_fall);
        let mut gain = if pulled { cold.gravity * seconds } else { 0.0 };
        if pulled && fall >= 0.0 && self.is_held(slot, down) {
            // A fall that ended flush with the floor met nothing in its move, so it lands now.
            let landing = (fall > 0.0 && self.minds_hits(slot)).then(|| self.obstacle(slot, down));
            fall = landing.map_or(0.0, |hit| -self.strike(slot, hit, fall, seconds));
            gain = if fall < 0.0 { gain } else { 0.0 };
        }
        [fall, fall + gain].map(|speed| speed.clamp(-GREATEST, max_fall))
    }

    fn minds_hits(&self, slot: u32) -> bool {
        self.store.hot(slot).has(Flags::REPORTS_HITS) || self.store.rare(slot).bounce > 0.0
    }

    fn obstacle(&self, slot: u32, dir: Dir) -> Hit {
        Hit::new(&self.store, self.store.first_in_way(slot, dir), dir)
    }

    /// Reports a hit at some speed, and returns the speed at which the body comes away.
    fn strike(&mut self, slot: u32, hit: Hit, speed: f32, seconds: f32) -> f32 {
        let body = self.store.hot(slot);
        let lands = self.falls(slot) && self.store.down(body) == Some(hit.dir);
        if body.has(Flags::REPORTS_HITS) {
            let (body, Hit { body: other, tag, dir, .. }) = (self.store.id(slot), hit);
            self.store.events.push(Event::Hit { body, other, tag, dir, speed });
        }
        // Bounces must end. One that would rise less than a pixel, or last less than two ticks, is none.
        let (rebound, gravity) = (speed * self.store.rare(slot).bounce, self.store.cold(slot).gravity);
        if lands && (rebound * rebound < 2.0 * gravity || rebound < 2.0 * gravity * seconds) {
            0.0
        } else {
            rebound
        }
    }

    /// Slows the sideways speed of a body that is on the ground. With no floor to leave, it always is.
    fn brake(&self, slot: u32, seconds: f32, velocity: &mut [f32; 3]) {
        let (store, body) = (&self.store, self.store.hot(slot));
        let friction = match store.footing(slot) {
            Some(touch) => store.surface(store.found(touch).tag).friction,
            None if store.has_floor(body) => return,
            None => 1.0,
        };
        let upright = store.down(body).map_or(2, Dir::index);
        let sideways = || (0..2).filter(|&a| a != upright);
        let speed = sideways().map(|a| velocity[a] * velocity[a]).sum::<f32>().sqrt();
        let loss = store.rare(slot).braking * friction * seconds;
        let kept = if loss < speed { (speed - loss) / speed } else { 0.0 };
        sideways().for_each(|a| velocity[a] = velocity[a] * kept + 0.0);
    }
}
