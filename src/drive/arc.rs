//! The arc of a jump or a fall. It is integrated exactly, so that it is the same at any tick rate.

use crate::store::Tuning;

/// What the button does to gravity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flight {
    /// A fall, or a throw by the game.
    Free,
    /// A jump with the button held, whose top is lighter.
    Held,
    /// A jump with the button let go, whose rise is cut short.
    Cut,
}

/// The speed and gravity that give a jump its height and time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub speed: f32,
    pub sustain: f32,
    gravity: f32,
    apex_speed: f32,
    apex_gravity: f32,
    cut_gravity: f32,
}

impl Arc {
    /// A held jump keeps its speed `v` for the sustain `s`, slows at the gravity `g` down to the apex speed `b`, and
    /// then at `g / (1 + c)`. So the rest of its time is `(v + c b) / g`, and its height is `v s + (v² + c b²) / 2g`.
    /// Taking `g` out of the two leaves a quadratic in `v`.
    pub fn of(tuning: &Tuning) -> Self {
        let (height, share) = (f64::from(tuning.jump_height), f64::from(tuning.apex_gravity));
        let sustain = tuning.jump_sustain.min(0.9 * tuning.jump_time);
        let (s, rest) = (f64::from(sustain), f64::from(tuning.jump_time - sustain));
        // A jump that never gets faster than the apex speed is light all the way.
        let (b, c) = (f64::from(tuning.apex_speed).min(height / (s + rest / 2.0)), 1.0 / share - 1.0);
        let (square, linear) = (rest + 2.0 * s, height - s * c * b);
        let constant = c * b * (rest * b - 2.0 * height);
        let speed = (linear + (linear * linear - square * constant).sqrt()) / square;
        let gravity = ((speed + c * b) / rest) as f32;
        Self {
            speed: speed as f32,
            sustain,
            gravity,
            apex_speed: tuning.apex_speed,
            apex_gravity: gravity * tuning.apex_gravity,
            cut_gravity: gravity * tuning.jump_cut,
        }
    }

    /// Lets `seconds` of gravity act on a downward `speed`, which ends at `top`. Returns how far the body falls.
    pub fn fall(&self, speed: &mut f32, mut seconds: f32, flight: Flight, top: f32) -> f32 {
        // Each stage is a gravity, and the speed up to which it holds.
        let stages: &[(f32, f32)] = match flight {
            _ if *speed > top => &[(-self.gravity, top)],
            Flight::Free => &[(self.gravity, top)],
            Flight::Held => {
                &[(self.gravity, -self.apex_speed), (self.apex_gravity, self.apex_speed), (self.gravity, top)]
            }
            Flight::Cut => &[(self.cut_gravity, 0.0), (self.gravity, top)],
        };
        let mut distance = 0.0;
        for &(gravity, until) in stages {
            let until = until.min(top);
            let needed = (until - *speed) / gravity;
            if needed > 0.0 {
                let (spent, end) =
                    if needed <= seconds { (needed, until) } else { (seconds, *speed + gravity * seconds) };
                distance += (*speed + end) / 2.0 * spent;
                (*speed, seconds) = (end, seconds - spent);
            }
        }
        distance + *speed * seconds
    }
}
