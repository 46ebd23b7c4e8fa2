//! Running and walking: from the stick to a speed along the ground.

use super::tick::Tick;

impl Tick<'_> {
    /// The speed that the stick at its end asks for.
    fn top_speed(&self) -> f32 {
        let crawls = self.state.crouched_by > 0 && self.state.on_ground;
        if crawls { self.tuning.crouch_speed } else { self.tuning.run_speed }
    }

    /// By how much a speed can change in this tick. `ahead` is its part in the direction of the stick.
    fn most_change(&self, ahead: f32, wanted: f32) -> f32 {
        let rate = if wanted > 0.0 && (0.0..=wanted).contains(&ahead) {
            self.tuning.run_acceleration
        } else if wanted > 0.0 && ahead > self.tuning.run_speed {
            self.tuning.overspeed_braking
        } else {
            self.tuning.run_braking
        };
        let grip = if self.state.on_ground {
            self.store().surface(self.state.floor_tag).friction
        } else {
            self.tuning.air_control
        };
        if self.state.steer_lock_left > 0.0 { 0.0 } else { rate * grip * self.seconds }
    }

    /// In a side world, along the axis `across`.
    pub(super) fn run(&mut self, across: usize) {
        let (wanted, speed) =
            ([self.input.x, self.input.y][across] * self.top_speed(), self.velocity[across]);
        let most = self.most_change(speed * wanted.signum(), wanted.abs());
        self.velocity[across] =
            if (wanted - speed).abs() <= most { wanted } else { speed + most.copysign(wanted - speed) };
    }

    /// In a height view, where a stick in its corner is no faster than one at its side.
    pub(super) fn walk(&mut self) {
        let length = |[x, y]: [f32; 2]| (x * x + y * y).sqrt();
        let (stick, [x, y, _]) = ([self.input.x, self.input.y], *self.velocity);
        let wanted = stick.map(|part| part / length(stick).max(1.0) * self.top_speed());
        let ahead = (x * wanted[0] + y * wanted[1]) / length(wanted).max(f32::MIN_POSITIVE);
        let (change, most) = ([wanted[0] - x, wanted[1] - y], self.most_change(ahead, length(wanted)));
        for axis in 0..2 {
            self.velocity[axis] = if length(change) <= most {
                wanted[axis]
            } else {
                self.velocity[axis] + change[axis] / length(change) * most
            };
        }
    }
}
