//! What the character controller keeps for a body: its tuning, and what it remembers from tick to tick.

use crate::error::{Result, fail};
use crate::geom::{Dir, limits};

/// In seconds, as for the settings that are times.
const LONGEST_TIMER: f32 = 1e9;

/// The controller's settings. Each is described by its row of the settings table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tuning {
    pub run_speed: f32,
    pub run_acceleration: f32,
    pub run_braking: f32,
    pub overspeed_braking: f32,
    pub air_control: f32,
    pub step_height: u16,
    pub can_jump: bool,
    pub jump_height: f32,
    pub jump_time: f32,
    pub jump_sustain: f32,
    pub jump_cut: f32,
    pub jump_boost: f32,
    pub apex_speed: f32,
    pub apex_gravity: f32,
    pub fall_speed: f32,
    pub coyote_time: f32,
    pub jump_buffer: f32,
    pub extra_jumps: u16,
    pub wall_slide_speed: f32,
    pub wall_jump_speed: f32,
    pub wall_jump_time: f32,
    pub crouch_height: u16,
    pub crouch_speed: f32,
    pub can_drop: bool,
    pub lift_boost: f32,
    pub corner_correction: u16,
    pub ladder_speed: f32,
    pub ladder_tag: u32,
}

/// What the controller remembers between ticks. Its speed is not here: that is the body's velocity.
///
/// The timers are in seconds, and count down to 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DriveState {
    /// It stood at the end of the last tick.
    pub on_ground: bool,
    /// It holds a ladder.
    pub on_ladder: bool,
    /// The button was down in the last tick, so it must be let go before the next jump.
    pub jump_held: bool,
    /// It is in the air by a jump, which the button can still cut short or lighten.
    pub jumping: bool,
    /// The side on which it presses against a wall. On a ladder of a top-down world, the side of the ladder's wall.
    pub wall: Option<Dir>,
    /// The tag of what it stood on, whose surface counts in the next tick.
    pub floor_tag: u32,
    /// How many of its extra jumps are gone.
    pub extra_jumps_used: u32,
    /// The pixels of height that it has given up to crouch.
    pub crouched_by: u32,
    /// While this runs, it can jump as if it stood.
    pub coyote_left: f32,
    /// While this runs, a press of the button waits for a chance to jump.
    pub buffer_left: f32,
    /// While this runs, gravity is off. Letting go of the button ends it, if the body is `jumping`.
    pub sustain_left: f32,
    /// While this runs, the stick does not steer and nothing brakes.
    pub steer_lock_left: f32,
    /// While this runs, it does not take hold of a ladder.
    pub ladder_lock_left: f32,
}

impl DriveState {
    /// The state as the store keeps it, if it makes sense.
    pub(crate) fn checked(mut self) -> Result<Self> {
        for (name, left) in self.timers_mut() {
            if !(0.0..=LONGEST_TIMER).contains(left) {
                fail!(InvalidArgument, "state: its {name} is {left}, which is not from 0 to {LONGEST_TIMER}");
            }
            // This turns -0 into 0, so that equal states have equal bits.
            *left += 0.0;
        }
        if self.wall.is_some_and(|wall| wall.index() == 2) {
            fail!(InvalidArgument, "state: its wall cannot be along z");
        }
        if self.crouched_by > 2 * limits::SPACE as u32 {
            fail!(Limit, "state: its crouched_by is {}, which is more than all of space", self.crouched_by);
        }
        Ok(self)
    }

    /// Each timer, with its name.
    pub(crate) fn timers_mut(&mut self) -> [(&'static str, &mut f32); 5] {
        [
            ("coyote_left", &mut self.coyote_left),
            ("buffer_left", &mut self.buffer_left),
            ("sustain_left", &mut self.sustain_left),
            ("steer_lock_left", &mut self.steer_lock_left),
            ("ladder_lock_left", &mut self.ladder_lock_left),
        ]
    }
}
