//! The slide of a body that has a down, and so tells floors, walls and ceilings apart.

use super::margin::{MARGIN, MARGIN_OF_FLOOR, turned_at_speed};
use super::mover::{Face, Mover};
use super::options::{OnLeave, SlideOptions};
use super::report::{Collision, Slide};
use super::vector::Vector;
use crate::geom::{Dir, limits};

struct Walk<'a, 'b> {
    mover: &'a mut Mover<'b>,
    options: &'a SlideOptions,
    down: Dir,
    up: Vector,
    velocity: Vector,
    was_on_floor: bool,
    is_rising: bool,
    /// The part of the whole motion that goes neither up nor down.
    sideways: Vector,
    slide: Slide,
}

pub(crate) fn slide_grounded(
    mover: &mut Mover,
    down: Dir,
    velocity: Vector,
    seconds: f32,
    was_on_floor: bool,
    options: &SlideOptions,
) -> Slide {
    let up = Vector::unit(down.opposite());
    let (is_rising, sideways) = (velocity.dot(up) > 0.0, (velocity * seconds).without(up));
    let slide = Slide::default();
    let mut walk = Walk { mover, options, down, up, velocity, was_on_floor, is_rising, sideways, slide };
    if let Some((face, depth)) = walk.mover.get_out() {
        walk.meet(&face, velocity * seconds, depth);
    }
    let (belt, lift) = if was_on_floor { walk.ride(seconds) } else { Default::default() };
    walk.go(velocity * seconds);
    walk.come_to_rest();
    walk.lose_blocked_speed();

    let platform = belt + lift;
    if walk.slide.floor.is_some() || walk.slide.wall.is_some() {
        walk.slide.platform_velocity = platform.0;
    } else if options.on_leave != OnLeave::DoNothing {
        let keeps_all = options.on_leave == OnLeave::AddVelocity || platform.dot(up) >= 0.0;
        walk.velocity = walk.velocity + if keeps_all { platform } else { platform.without(up) };
    }
    walk.mover.motion.age_lift_speed(walk.mover.slot, seconds);
    (walk.slide.velocity, walk.slide.real_velocity) = (walk.velocity.0, lift.0);
    walk.slide
}

/// Sinks by at most `most` pixels if that ends on a floor, and returns the floor's normal.
pub(crate) fn snap_to_floor(mover: &mut Mover, most: f32) -> Option<[f32; 2]> {
    mover.sink_to_floor(most).map(|face| face.normal.0)
}

impl Walk<'_, '_> {
    /// Reports a face as a floor, a ceiling or a wall.
    fn meet(&mut self, face: &Face, rest: Vector, depth: f32) {
        if self.mover.is_floor(face.normal) {
            self.slide.floor = Some(face.normal.0);
        } else if self.mover.faces(face.normal, self.down.opposite()) {
            self.slide.on_ceiling = true;
        } else {
            self.slide.wall = Some(face.normal.0);
        }
        self.slide.add(Collision { depth, ..self.mover.collision(face, rest) });
    }

    /// Goes along with the belt underfoot. Returns its velocity, and that of a platform, which has carried the body already.
    fn ride(&mut self, seconds: f32) -> (Vector, Vector) {
        let (store, slot) = (self.mover.store(), self.mover.slot);
        let counts = |other: u32| store.hot(other).layer & self.options.platform_layers != 0;
        let (cold, mut lift) = (store.cold(slot), Vector::ZERO);
        if cold.lift_speed != [0.0; 3]
            && let Some(carrier) = store.carrier(slot).filter(|&carrier| counts(carrier))
        {
            let (speed, age) = (Vector::flat(cold.lift_speed), store.rare(slot).lift_time - cold.lift_left);
            // A platform that rises pushes its rider, and so is not remembered as its carrier.
            let is_of_floor = store.last_carrier(slot) == Some(carrier) || speed.dot(self.up) > 0.0;
            // The lift speed outlasts the platform's last step. If another is overdue, the platform has stopped.
            if is_of_floor && age * speed[0].abs().max(speed[1].abs()) < 1.0 {
                lift = speed;
            }
        }
        let footing = if store.surfaces.is_empty() { None } else { store.footing(slot) };
        let belt = footing
            .filter(|touch| counts(touch.slot))
            .map(|touch| store.surface(store.found(touch).tag).belt);
        let belt = Vector::flat(belt.unwrap_or_default());
        if !belt.is_tiny()
            && let Some(floor) = self.mover.flush(self.down)
        {
            let along = (belt * seconds).without(floor.normal);
            let along = along.with_length(along.length().min(limits::MOVE as f32));
            if let Some((face, rest)) = self.mover.advance(along, Some(floor)) {
                self.meet(&face, rest, 0.0);
            }
        }
        (belt, lift)
    }

    fn go(&mut self, whole: Vector) {
        let (mut motion, mut last) = self.follow_floor_down(whole);
        // Meeting the floor that it stands on is no slide.
        for _ in 0..=self.options.most_slides {
            let Some((face, rest)) = self.mover.advance(motion, last) else { break };
            self.meet(&face, rest, 0.0);
            (motion, last) = (self.turn(&face, rest), Some(face));
        }
    }

    /// Turns a motion that would leave a downhill floor by no more than the snap into one along that floor.
    fn follow_floor_down(&mut self, motion: Vector) -> (Vector, Option<Face>) {
        if self.was_on_floor
            && !self.is_rising
            && !self.sideways.is_tiny()
            && let Some(floor) = self.mover.flush(self.down).filter(|face| self.mover.is_floor(face.normal))
        {
            let gap = motion.dot(floor.normal) / self.up.dot(floor.normal);
            if (0.0..=self.options.snap + MARGIN).contains(&gap) {
                let along = motion - self.up * gap;
                let drift = MARGIN * floor.normal.across(self.up) / self.up.dot(floor.normal);
                let length =
                    if self.options.constant_speed { self.sideways.length() } else { along.length() + drift };
                return (along.with_length(length), Some(floor));
            }
        }
        (motion, None)
    }

    /// What becomes of the rest of the motion at a face.
    fn turn(&mut self, face: &Face, rest: Vector) -> Vector {
        let (normal, up, options) = (face.normal, self.up, self.options);
        let along = rest.without(normal);
        let onward = if along.dot(self.velocity) > 0.0 { along } else { Vector::ZERO };
        if self.mover.is_floor(normal) {
            if options.stop_on_slope && self.velocity.across(up) < -0.01 * self.velocity.dot(up) {
                self.velocity = Vector::ZERO;
                return Vector::ZERO;
            }
            let keeps_speed = options.constant_speed && self.was_on_floor && !onward.is_tiny();
            return if keeps_speed {
                turned_at_speed(rest, normal, rest.without(up).length(), MARGIN_OF_FLOOR)
            } else {
                onward
            };
        }
        if self.mover.faces(normal, self.down.opposite()) {
            if self.is_rising && !options.slide_on_ceiling {
                self.velocity = self.velocity.without(up);
                return rest.without(up);
            }
            if options.slide_on_ceiling {
                self.velocity =
                    if self.is_rising { self.velocity.without(normal) } else { self.velocity.along(up) };
            }
            return onward;
        }
        if !options.block_on_wall || self.sideways.dot(normal) > 0.0 {
            return onward;
        }
        if self.was_on_floor && !self.is_rising && self.mover.sink_to_floor(options.snap).is_some() {
            // A body that presses on the floor keeps its speed for the move in which it arrives, and scripts that turn
            // round by negating their velocity count on that.
            let arrives =
                self.slide.floor.is_some() && rest.without(up).length() < 0.75 * self.sideways.length();
            if !arrives {
                self.velocity = Vector::ZERO;
            }
            return Vector::ZERO;
        }
        rest.along(up).without(normal)
    }

    /// Snaps, and reports what the body is left touching though it did not run into it.
    fn come_to_rest(&mut self) {
        if self.slide.floor.is_some() {
            return;
        }
        let floor =
            (self.was_on_floor && !self.is_rising).then(|| self.mover.sink_to_floor(self.options.snap));
        let has_met_nothing = self.slide.collisions().next().is_none();
        if let Some(floor) = floor.flatten() {
            // The last collision stays the thing that the body ran into.
            self.slide.floor = Some(floor.normal.0);
            if has_met_nothing {
                self.meet(&floor, Vector::ZERO, 0.0);
            }
        } else if has_met_nothing {
            for face in self.mover.resting().into_iter().flatten() {
                if self.velocity.dot(face.normal) <= 0.0 {
                    self.meet(&face, Vector::ZERO, 0.0);
                }
            }
        }
    }

    fn lose_blocked_speed(&mut self) {
        let Slide { floor, wall, on_ceiling, .. } = self.slide;
        if let (None, Some(wall), false) = (floor, wall.map(Vector), on_ceiling)
            && self.sideways.dot(wall) < 0.0
        {
            // It keeps what it needs to go on up or down a leaning wall.
            let kept = self.velocity.without(wall).without(self.up);
            let is_turned_back = self.sideways.dot(kept) < 0.0;
            self.velocity = self.velocity.along(self.up) + if is_turned_back { Vector::ZERO } else { kept };
        }
        if floor.is_some() && !self.is_rising {
            self.velocity = self.velocity.without(self.up);
        }
    }
}
