//! The character controller.

use super::pointers::borrow;
use super::prelude::*;
use crate::{Drive, DriveState, Input};

/// A button of an input: jump. Set it for as long as it is held.
pub const TERRACE_BUTTON_JUMP: u32 = 1;

/// A flag of a tick and of the controller's state: the body stands.
pub const TERRACE_DRIVE_ON_GROUND: u32 = 1;
/// Of both too: it holds a ladder.
pub const TERRACE_DRIVE_ON_LADDER: u32 = 2;
/// Of a tick: it crouches.
pub const TERRACE_DRIVE_CROUCHING: u32 = 4;
/// A wall slows its fall.
pub const TERRACE_DRIVE_WALL_SLIDING: u32 = 8;
/// It jumped: from the ground, a ladder, a wall or the air.
pub const TERRACE_DRIVE_JUMPED: u32 = 16;
/// It landed.
pub const TERRACE_DRIVE_LANDED: u32 = 32;
/// It stood before the tick, and no longer does.
pub const TERRACE_DRIVE_LEFT_GROUND: u32 = 64;
/// Something stopped it while it rose.
pub const TERRACE_DRIVE_HIT_HEAD: u32 = 128;
/// Of the state: the button was down in the last tick, so it must be let go before the next jump.
pub const TERRACE_DRIVE_JUMP_HELD: u32 = 256;
/// It is in the air by a jump, which the button can still cut short or lighten.
pub const TERRACE_DRIVE_JUMPING: u32 = 512;

/// A stick and buttons, for one tick of the controller.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct TerraceInput {
    /// From -1, left, to 1, right. What lies beyond counts as the end.
    pub x: f32,
    /// From -1, up the screen, to 1, down it.
    pub y: f32,
    /// TERRACE_BUTTON_*.
    pub buttons: u32,
    /// Must be 0.
    pub reserved: u32,
}

/// What happened in one tick of the controller, and how it left the body.
#[repr(C)]
pub struct TerraceDrive {
    /// The body or grid that it stands on, or 0.
    pub floor: TerraceId,
    /// TERRACE_DRIVE_*.
    pub flags: u32,
    /// The side on which it presses against a wall: TERRACE_DIR_*.
    pub wall: u32,
    /// How far it went. Crouching does not count.
    pub moved: TerraceVec,
    /// Its speed, in pixels a second, less that of any belt.
    pub velocity: TerraceFloatVec,
    /// The floor's normal, of length 1. It is zero if there is no floor.
    pub floor_normal: TerraceFloatVec,
    /// The tag of the floor under most of it, or 0.
    pub floor_tag: u32,
    /// How fast it fell, if it landed in this tick.
    pub landing_speed: f32,
    pub reserved: [u32; 5],
}

/// What the controller remembers between ticks. Its timers are in seconds. Its speed is the body's velocity.
#[repr(C)]
pub struct TerraceDriveState {
    /// TERRACE_DRIVE_ON_GROUND, TERRACE_DRIVE_ON_LADDER, TERRACE_DRIVE_JUMP_HELD and TERRACE_DRIVE_JUMPING.
    pub flags: u32,
    /// The side on which it presses against a wall: TERRACE_DIR_*.
    pub wall: u32,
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
    /// While this runs, gravity is off. In a jump, letting go of the button ends it.
    pub sustain_left: f32,
    /// While this runs, the stick does not steer and nothing brakes.
    pub steer_lock_left: f32,
    /// While this runs, it does not take hold of a ladder.
    pub ladder_lock_left: f32,
    /// Must be 0.
    pub reserved: [u32; 6],
}

const STATE_FLAGS: u32 =
    TERRACE_DRIVE_ON_GROUND | TERRACE_DRIVE_ON_LADDER | TERRACE_DRIVE_JUMP_HELD | TERRACE_DRIVE_JUMPING;

impl TerraceInput {
    pub(super) fn to_rust(self, name: &str) -> Outcome<Input> {
        if self.buttons & !TERRACE_BUTTON_JUMP != 0 || self.reserved != 0 {
            refuse!(
                TERRACE_INVALID_ARGUMENT,
                "{name}: it has unknown buttons, or a reserved field that is not 0"
            );
        }
        Ok(Input::new(self.x, self.y, self.buttons != 0))
    }
}

impl ToC<TerraceInput> for Input {
    fn to_c(self) -> TerraceInput {
        TerraceInput {
            x: self.x,
            y: self.y,
            buttons: flags_of([(self.jump, TERRACE_BUTTON_JUMP)]),
            reserved: 0,
        }
    }
}

impl ToC<TerraceDrive> for Drive {
    fn to_c(self) -> TerraceDrive {
        TerraceDrive {
            floor: self.floor.to_c(),
            flags: flags_of([
                (self.on_ground, TERRACE_DRIVE_ON_GROUND),
                (self.on_ladder, TERRACE_DRIVE_ON_LADDER),
                (self.crouching, TERRACE_DRIVE_CROUCHING),
                (self.wall_sliding, TERRACE_DRIVE_WALL_SLIDING),
                (self.jumped, TERRACE_DRIVE_JUMPED),
                (self.landed.is_some(), TERRACE_DRIVE_LANDED),
                (self.left_ground, TERRACE_DRIVE_LEFT_GROUND),
                (self.hit_head, TERRACE_DRIVE_HIT_HEAD),
            ]),
            wall: self.wall.map_or(TERRACE_DIR_NONE, ToC::to_c),
            moved: self.moved.to_c(),
            velocity: self.velocity.to_c(),
            floor_normal: self.floor_normal.to_c(),
            floor_tag: self.floor_tag,
            landing_speed: self.landed.unwrap_or(0.0),
            reserved: [0; 5],
        }
    }
}

impl ToC<TerraceDriveState> for DriveState {
    fn to_c(self) -> TerraceDriveState {
        TerraceDriveState {
            flags: flags_of([
                (self.on_ground, TERRACE_DRIVE_ON_GROUND),
                (self.on_ladder, TERRACE_DRIVE_ON_LADDER),
                (self.jump_held, TERRACE_DRIVE_JUMP_HELD),
                (self.jumping, TERRACE_DRIVE_JUMPING),
            ]),
            wall: self.wall.map_or(TERRACE_DIR_NONE, ToC::to_c),
            floor_tag: self.floor_tag,
            extra_jumps_used: self.extra_jumps_used,
            crouched_by: self.crouched_by,
            coyote_left: self.coyote_left,
            buffer_left: self.buffer_left,
            sustain_left: self.sustain_left,
            steer_lock_left: self.steer_lock_left,
            ladder_lock_left: self.ladder_lock_left,
            reserved: [0; 6],
        }
    }
}

fn state_from(state: &TerraceDriveState) -> Outcome<DriveState> {
    if state.flags & !STATE_FLAGS != 0 || state.reserved != [0; 6] {
        refuse!(TERRACE_INVALID_ARGUMENT, "state: it has unknown flags, or reserved fields that are not 0");
    }
    Ok(DriveState {
        on_ground: state.flags & TERRACE_DRIVE_ON_GROUND != 0,
        on_ladder: state.flags & TERRACE_DRIVE_ON_LADDER != 0,
        jump_held: state.flags & TERRACE_DRIVE_JUMP_HELD != 0,
        jumping: state.flags & TERRACE_DRIVE_JUMPING != 0,
        wall: optional_direction("state", state.wall)?,
        floor_tag: state.floor_tag,
        extra_jumps_used: state.extra_jumps_used,
        crouched_by: state.crouched_by,
        coyote_left: state.coyote_left,
        buffer_left: state.buffer_left,
        sustain_left: state.sustain_left,
        steer_lock_left: state.steer_lock_left,
        ladder_lock_left: state.ladder_lock_left,
    })
}

/// One tick of the character controller. It works on any actor with no set-up, slopes included, and needs no
/// terrace_step, which from now on leaves the actor alone. Its tuning is the keys from TERRACE_KEY_RUN_SPEED on, and
/// its speed is the actor's velocity. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_drive(
    w: *mut TerraceWorld,
    id: TerraceId,
    input: *const TerraceInput,
    seconds: f32,
    out: *mut TerraceDrive,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let input = borrow("input", input)?.to_rust("input")?;
            optional_output("out", out)?.put(w.world.drive(Id::from_bits(id), input, seconds)?)
        })
    }
}

/// What the controller remembers of an actor between ticks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_drive_state(
    w: *const TerraceWorld,
    id: TerraceId,
    out: *mut TerraceDriveState,
) -> TerraceStatus {
    unsafe { reading(w, |w| output("out", out)?.put(w.world.drive_state(Id::from_bits(id))?)) }
}

/// Replaces that, as for a dash or a spring. The actor neither moves nor changes size until its next tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_set_drive_state(
    w: *mut TerraceWorld,
    id: TerraceId,
    state: *const TerraceDriveState,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            Ok(w.world.set_drive_state(Id::from_bits(id), state_from(borrow("state", state)?)?)?)
        })
    }
}
