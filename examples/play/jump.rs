//! The feel of a jump, in any view. Speeds are in pixels a tick, and positive is up.

const GRAVITY: f32 = 0.2;
const TOP_FALL_SPEED: f32 = 4.0;

/// For how long after leaving a ledge a jump still works.
pub const COYOTE_TICKS: u32 = 6;

/// For how long a press in the air is kept, to become a jump on landing.
pub const BUFFER_TICKS: u32 = 7;

#[derive(Clone, Default)]
pub struct Jump {
    pub speed: f32,
    coyote: u32,
    buffer: u32,
    was_held: bool,
}

impl Jump {
    /// Sets the speed for this tick, and returns whether a jump starts.
    pub fn update(&mut self, held: bool, grounded: bool, take_off_speed: f32) -> bool {
        let pressed = held && !self.was_held;
        self.was_held = held;
        self.buffer = if pressed { BUFFER_TICKS + 1 } else { self.buffer.saturating_sub(1) };
        self.coyote = if grounded { COYOTE_TICKS + 1 } else { self.coyote.saturating_sub(1) };
        if self.buffer > 0 && self.coyote > 0 {
            (self.speed, self.buffer, self.coyote) = (take_off_speed, 0, 0);
            return true;
        }
        let weight = match self.speed {
            // Letting go cuts the jump short.
            speed if speed > 0.0 && !held => 3.0,
            // Holding on hangs at the top, which gives time to aim.
            speed if speed.abs() < 0.6 && held => 0.55,
            speed if speed < 0.0 => 1.25,
            _ => 1.0,
        };
        self.speed = if grounded { 0.0 } else { (self.speed - GRAVITY * weight).max(-TOP_FALL_SPEED) };
        false
    }
}
