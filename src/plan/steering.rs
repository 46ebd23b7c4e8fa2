//! Steering by feedback: running to a pixel, stopping, and climbing. These work from any state, unlike a script.

use super::place::{Place, Stance};
use super::trial::Trial;

/// Steering gives up when the body has come no nearer for this many seconds.
const PATIENCE: f32 = 3.0;
/// The longest that a body may fly or slide, in seconds.
pub(super) const LONGEST_FLIGHT: f32 = 60.0;
/// A body that is this far past the middle of a pixel is still on it.
pub(super) const LAST_OF_PIXEL: f32 = 0.49;

/// Tells when steering has stopped making headway.
struct Headway {
    nearest: f32,
    patience: u16,
    left: u16,
}

impl Headway {
    fn new(trial: &Trial) -> Self {
        let patience = trial.pilot.ticks_in(PATIENCE);
        Self { nearest: f32::MAX, patience, left: patience }
    }

    fn check(&mut self, distance: f32) -> Option<()> {
        if distance.abs() < self.nearest - 0.5 {
            (self.nearest, self.left) = (distance.abs(), self.patience);
        }
        self.left = self.left.checked_sub(1)?;
        Some(())
    }
}

impl Trial<'_, '_> {
    fn speed(&self) -> f32 {
        self.pilot.driver.velocity[self.pilot.frame.across()]
    }

    /// The speed of the floor across, and its friction.
    pub fn floor(&self) -> (f32, f32) {
        let surface = self.store().surface(self.pilot.driver.state.floor_tag);
        (surface.belt[self.pilot.frame.across()], surface.friction)
    }

    /// A tick that must end on the ground.
    fn walk(&mut self, across: f32, stance: Stance) -> Option<()> {
        let down = if stance == Stance::Crouched { 1.0 } else { 0.0 };
        self.tick(across, down, false)?.on_ground.then_some(())
    }

    /// The most pixels that the next tick goes with the stick to one side.
    fn next_stride(&self, side: f32) -> f32 {
        let (tuning, (belt, friction), ahead) =
            (&self.pilot.driver.tuning, self.floor(), self.speed() * side);
        let rate = if ahead < 0.0 { tuning.run_braking } else { tuning.run_acceleration };
        let top =
            if self.pilot.driver.state.crouched_by > 0 { tuning.crouch_speed } else { tuning.run_speed };
        ((ahead + rate * friction * self.pilot.seconds).min(top.max(ahead)) + belt * side)
            * self.pilot.seconds
    }

    /// Runs to a place, or one tick past it.
    pub fn run_over(&mut self, place: Place) -> Option<()> {
        self.run_to(place)?;
        let left = place.x - self.place().x;
        if left == 0 { Some(()) } else { self.walk(left.signum() as f32, place.stance) }
    }

    /// Runs towards a place, up to the last tick before it would pass it.
    pub fn run_to(&mut self, place: Place) -> Option<()> {
        let (side, mut headway) = (-self.offset_from(place)[0].signum(), Headway::new(self));
        loop {
            let left = -self.offset_from(place)[0] * side;
            if left < (self.next_stride(side) - LAST_OF_PIXEL).max(0.5) && !self.pilot.driver.state.jump_held
            {
                return Some(());
            }
            headway.check(left)?;
            self.walk(side, place.stance)?;
        }
    }

    /// Comes to rest at a place on the same floor. On a belt, it is enough to be there.
    pub fn stop_at(&mut self, place: Place) -> Option<()> {
        let (mut headway, tuning, seconds) =
            (Headway::new(self), self.pilot.driver.tuning, self.pilot.seconds);
        let top = if place.stance == Stance::Crouched { tuning.crouch_speed } else { tuning.run_speed };
        // It must slow down in time for ice that it is not yet on. On ice with no grip at all, nothing helps.
        let last_friction = Some(self.friction_at(place)).filter(|&it| it > 0.0).unwrap_or(f32::INFINITY);
        loop {
            let (left, speed, (belt, friction)) = (-self.offset_from(place)[0], self.speed(), self.floor());
            let (state, here) = (self.pilot.driver.state, self.place());
            if here == place && state.on_ground && !state.jump_held && (speed == 0.0 || belt != 0.0) {
                return Some(());
            }
            headway.check(left)?;
            // The fastest from which it can still stop in time, if it loses `slowing` in each tick.
            let slowing = tuning.run_braking * friction.min(last_friction) * seconds;
            let safe =
                2.0 * left.abs() / seconds / ((0.25 + 2.0 * left.abs() / seconds / slowing).sqrt() + 0.5);
            let wanted =
                if here.x == place.x { 0.0 } else { safe.min(left.abs() / seconds).copysign(left) } - belt;
            // Above the run speed, a stick that is let go brakes harder than one that is eased.
            let lets_go = top == 0.0 || (speed.abs() > top && wanted.abs() < speed.abs());
            self.walk(if lets_go { 0.0 } else { (wanted / top).clamp(-1.0, 1.0) }, place.stance)?;
        }
    }

    /// Lets go of everything until the body rests. Returns whether it kept its feet on the ground all the while.
    pub fn come_to_rest(&mut self) -> Option<bool> {
        let mut has_stood = true;
        for _ in 0..self.pilot.ticks_in(LONGEST_FLIGHT) {
            let report = self.tick(0.0, 0.0, false)?;
            has_stood &= report.on_ground;
            if report.on_ladder || (report.on_ground && self.speed() == 0.0) {
                return Some(has_stood);
            }
        }
        None
    }

    /// Takes hold of a ladder, and climbs across (`axis` 0) or down (1) until it is level with a place. It also stops
    /// when it is blocked or off the ladder.
    pub fn climb_to(&mut self, place: Place, axis: usize) -> Option<()> {
        let stride = self.pilot.driver.tuning.ladder_speed * self.pilot.seconds;
        let (mut headway, mut still) = (Headway::new(self), 0.0);
        loop {
            let (left, holds) = (-self.offset_from(place)[axis], self.pilot.driver.state.on_ladder);
            if (left.abs() < 0.01 && holds) || still > 2.0 {
                return Some(());
            }
            headway.check(left)?;
            let mut stick = [0.0; 2];
            stick[axis] = if holds { (left / stride).clamp(-1.0, 1.0) } else { left.signum() };
            let report = self.tick(stick[0], stick[1], false)?;
            if !report.on_ladder {
                return Some(());
            }
            still = if report.moved == [0; 3].into() { still + stride } else { 0.0 };
        }
    }
}
