//! One body's turn in `step`: gravity, braking, the move, and what its hits do to the velocity.

use super::intent::Intent;
use super::{Hit, Motion};
use crate::geom::{Dir, View, each, limits};
use crate::store::setting::GREATEST;
use crate::store::{Event, Flags};

/// A body's speeds downwards at the start and the end of its turn.
#[derive(Clone, Copy)]
struct Fall {
    down: Dir,
    before: f32,
    after: f32,
    /// What gravity would add if there were no top speed.
    gain: f32,
}

impl Fall {
    /// It speeds up for the share `gained / gain` of the turn, and goes at its top speed for the rest.
    fn mean_speed(self) -> f32 {
        let gained = self.after - self.before;
        self.after - gained / 2.0 * (gained / self.gain)
    }
}

impl Motion {
    pub(super) fn take_turn(&mut self, slot: u32, seconds: f32) {
        let body = self.store.hot(slot);
        let is_movable = body.is_movable();
        let down = self.store.down(body).filter(|_| is_movable && self.store.view != View::Layered);
        let pulled = self.falls(slot) && self.store.ladder(slot).is_none();
        let mut velocity = self.store.cold(slot).velocity;
        if is_movable && self.store.rare(slot).braking > 0.0 {
            self.brake(slot, seconds, &mut velocity);
        }
        let fall = down.map(|down| self.fall(slot, down, seconds, pulled, &mut velocity));
        self.store.tune_speeds(slot, |cold| cold.velocity = velocity);

        let (most, axes, mut mean) = (limits::MOVE as f32, self.free_axes(), velocity);
        let arc = fall.filter(|fall| fall.gain > 0.0 && self.store.hot(slot).has(Flags::FALLS_EXACTLY));
        if let Some(arc) = arc {
            mean[arc.down.index()] = arc.mean_speed() * arc.down.sign() as f32;
        }
        let amounts = each(|a| if a < axes { (mean[a] * seconds).clamp(-most, most) } else { 0.0 });
        // Sideways comes first, whichever way down is, so that a turned scene plays as the upright one does.
        let falls_along_x = down.is_some_and(|down| down.index() == 0);
        if falls_along_x || self.minds_hits(slot) {
            self.intent = Intent::of(amounts);
            for &axis in &if falls_along_x { [1, 0, 2] } else { [0, 1, 2] }[..axes] {
                self.fly_along(slot, axis, arc, seconds, &mut velocity);
            }
        } else {
            for hit in self.move_by(slot, amounts).hits.into_iter().flatten() {
                velocity[hit.dir.index()] = 0.0;
            }
        }
        if let Some(down) = down.filter(|down| pulled && velocity[down.index()] * down.sign() as f32 > 0.0)
            && self.store.ladder(slot).is_some()
        {
            velocity[down.index()] = 0.0;
        }
        self.store.tune_speeds(slot, |cold| cold.velocity = velocity);
    }

    /// Gives a body its top fall speed and, if it is `pulled`, gravity.
    fn fall(&mut self, slot: u32, down: Dir, seconds: f32, pulled: bool, velocity: &mut [f32; 3]) -> Fall {
        let (cold, axis, sign) = (self.store.cold(slot), down.index(), down.sign() as f32);
        let (mut gain, max_fall) = (if pulled { cold.gravity * seconds } else { 0.0 }, cold.max_fall);
        if pulled && velocity[axis] * sign >= 0.0 && self.is_held(slot, down) {
            // A fall that ended flush with the floor met nothing in its move, so it lands now.
            if velocity[axis] != 0.0 && self.minds_hits(slot) {
                let hit = Hit::new(&self.store, self.store.first_in_way(slot, down), down);
                self.strike(slot, hit, seconds, velocity);
            }
            if velocity[axis] * sign >= 0.0 {
                (velocity[axis], gain) = (0.0, 0.0);
            }
        }
        let speed = velocity[axis] * sign;
        let [before, after] = [speed, speed + gain].map(|speed| speed.clamp(-GREATEST, max_fall));
        // Adding zero turns -0 into 0, so that equal velocities have equal bits.
        velocity[axis] = after * sign + 0.0;
        Fall { down, before, after, gain }
    }

    fn minds_hits(&self, slot: u32) -> bool {
        self.store.hot(slot).has(Flags::REPORTS_HITS) || self.store.rare(slot).bounce > 0.0
    }

    /// Makes one axis of a turn's move, as the normal of a hit must be read before the body goes on.
    fn fly_along(
        &mut self,
        slot: u32,
        axis: usize,
        arc: Option<Fall>,
        seconds: f32,
        velocity: &mut [f32; 3],
    ) {
        let remainder = self.store.hot(slot).remainder[axis];
        let outcome = self.go_on_along(slot, axis);
        let Some(hit) = outcome.hits[axis] else { return };
        let arc = arc.filter(|arc| arc.down.index() == axis && self.minds_hits(slot));
        if let Some(Fall { down, before, after, .. }) = arc {
            // The speed is that of the arc at the height of the hit. With the speed at the end of the turn, each bounce
            // would gain some height.
            let fallen = (outcome.moved[down.axis()] as f32 - remainder) * down.sign() as f32;
            let speed = (before * before + 2.0 * self.store.cold(slot).gravity * fallen).max(0.0).sqrt();
            velocity[axis] = speed.min(before.abs().max(after.abs())) * hit.dir.sign() as f32 + 0.0;
            self.store.remainder_mut(slot)[axis] = 0.0;
        }
        self.strike(slot, hit, seconds, velocity);
    }

    /// Reports a hit, and turns the velocity back from it.
    fn strike(&mut self, slot: u32, hit: Hit, seconds: f32, velocity: &mut [f32; 3]) {
        let (store, bounce) = (&self.store, self.store.rare(slot).bounce);
        let normal = if bounce > 0.0 {
            store.normal(slot, hit.dir)
        } else {
            hit.dir.times(-1).map(|part| part as f32)
        };
        let speed = -(0..3).map(|a| velocity[a] * normal[a]).sum::<f32>();
        if bounce > 0.0 && speed <= 0.0 {
            // It is leaving the slope, and has only clipped one of its pixels.
            return;
        }
        // Bounces must end. One that would rise less than a pixel, or last less than two ticks, is none.
        let (rebound, gravity) = (speed * bounce, store.cold(slot).gravity);
        let lands = self.falls(slot) && store.down(store.hot(slot)) == Some(hit.dir);
        if bounce == 0.0
            || (lands && (rebound * rebound < 2.0 * gravity || rebound < 2.0 * gravity * seconds))
        {
            velocity[hit.dir.index()] = 0.0;
        } else {
            let turned = |a: usize| velocity[a] + speed * normal[a] + rebound * normal[a];
            *velocity = each(|a| turned(a).clamp(-GREATEST, GREATEST) + 0.0);
        }
        if store.hot(slot).has(Flags::REPORTS_HITS) {
            let (body, Hit { body: other, tag, dir, .. }) = (store.id(slot), hit);
            self.store.events.push(Event::Hit {
                body,
                other,
                tag,
                dir,
                speed: speed.clamp(0.0, GREATEST) + 0.0,
            });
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
