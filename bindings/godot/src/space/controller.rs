//! The character controller, and plans that play it to a goal.

use super::paths::from_progress;
use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::{Failure, Result};
use crate::fields::Fields;
use godot::prelude::*;
use terrace::{Drive, DriveState, Input, PlanOptions, PlanStep, Vec3};

type Space = TerraceSpace;

fn bits<const N: usize>(flags: [(bool, i64); N]) -> i64 {
    flags.into_iter().filter(|(is_set, _)| *is_set).map(|(_, bit)| bit).sum()
}

impl Record for Drive {
    fn record(self) -> VarDictionary {
        vdict! {
            "flags" => bits([
                (self.on_ground, Space::DRIVE_ON_GROUND),
                (self.on_ladder, Space::DRIVE_ON_LADDER),
                (self.crouching, Space::DRIVE_CROUCHING),
                (self.wall_sliding, Space::DRIVE_WALL_SLIDING),
                (self.jumped, Space::DRIVE_JUMPED),
                (self.landed.is_some(), Space::DRIVE_LANDED),
                (self.left_ground, Space::DRIVE_LEFT_GROUND),
                (self.hit_head, Space::DRIVE_HIT_HEAD),
            ]),
            "moved" => self.moved.answer(),
            "velocity" => self.velocity.answer(),
            "landing_speed" => self.landed.unwrap_or_default(),
            "wall" => self.wall.answer(),
            "floor" => self.floor.answer(),
            "floor_tag" => self.floor_tag,
            "floor_normal" => self.floor_normal.answer(),
        }
    }
}

/// Makes both conversions of a state from one list of its flags and plain fields.
macro_rules! drive_state {
    ($($flag:ident: $bit:ident),*; $($field:ident),*) => {
        impl Record for DriveState {
            fn record(self) -> VarDictionary {
                let flags = bits([$((self.$flag, Space::$bit)),*]);
                let mut record = vdict! { "flags" => flags, "wall" => self.wall.answer() };
                $(record.set(stringify!($field), self.$field);)*
                record
            }
        }

        fn to_state(fields: &mut Fields) -> Result<DriveState> {
            let (mut state, flags) = (DriveState::default(), fields.take("flags")?);
            check_flags(flags, $(Space::$bit)|*, "the DRIVE_* of a state")?;
            state.wall = to_optional_dir("wall", fields.take("wall")?)?;
            $(state.$flag = flags & Space::$bit != 0;)*
            $(state.$field = fields.take(stringify!($field))?;)*
            Ok(state)
        }
    };
}

drive_state! {
    on_ground: DRIVE_ON_GROUND, on_ladder: DRIVE_ON_LADDER, jump_held: DRIVE_JUMP_HELD, jumping: DRIVE_JUMPING;
    floor_tag, extra_jumps_used, crouched_by, coyote_left, buffer_left, sustain_left, steer_lock_left, ladder_lock_left
}

fn to_plan_options(options: &VarDictionary) -> Result<PlanOptions> {
    Fields::read("options", options, |fields| {
        let (mut options, flags) = (PlanOptions::default(), fields.take("flags")?);
        check_flags(flags, Space::PLAN_NEAREST, "PLAN_*")?;
        options.nearest = flags != 0;
        options.budget = Some(fields.take("budget")?).filter(|&budget| budget != 0);
        let avoid: PackedInt64Array = fields.take("avoid")?;
        options.avoid = avoid.as_slice().iter().map(|&tag| narrow("avoid", tag)).collect::<Result<_>>()?;
        Ok(options)
    })
}

fn inputs_of(steps: &[PlanStep]) -> PackedVector3Array {
    steps.iter().map(|step| Vector3::new(step.input.x, step.input.y, step.input.jump.into())).collect()
}

fn to_steps(inputs: &[Vector3], positions: &[Vector3]) -> Result<Vec<PlanStep>> {
    if inputs.len() != positions.len() {
        return Err(Failure::invalid("positions: there must be one for each input".into()));
    }
    let to_step = |(input, at): (&Vector3, &Vector3)| {
        let mut step = PlanStep::default();
        step.input = Input::new(input.x, input.y, input.z != 0.0);
        step.position = Vec3::new(at.x as i32, at.y as i32, at.z as i32);
        step
    };
    Ok(inputs.iter().zip(positions).map(to_step).collect())
}

calls! { |world|
    /// One tick of the controller, which the actor's settings tune. The stick's y is down the screen, and `buttons` is
    /// 0 or BUTTON_JUMP. The result has `flags` (DRIVE_*), `moved`, `velocity`, `landing_speed`, `wall`, `floor`,
    /// `floor_tag` and `floor_normal`.
    fn drive(id: i64, stick: Vector2, buttons: i64, seconds: f32) -> VarDictionary = {
        let stick: Vector2 = stick;
        check_flags(buttons, Self::BUTTON_JUMP, "BUTTON_*")?;
        world.drive(id, Input::new(stick.x, stick.y, buttons != 0), seconds)?
    };

    /// What the controller remembers between ticks, such as `coyote_left` and `extra_jumps_used`.
    fn drive_state(id: i64) -> VarDictionary = world.drive_state(id)?;

    /// Replaces that. An entry that is left out is zero.
    fn set_drive_state(id: i64, state: VarDictionary) -> bool =
        world.set_drive_state(id, Fields::read("state", &state, to_state)?)?;

    /// The input for each tick that takes an actor into a box, in a side world: the stick's x and y, and the buttons
    /// as z. The options may have `flags` (PLAN_*), `avoid` (tags) and `budget`. After OVER_BUDGET, call again.
    fn plan(id: i64, min: Vector3i, size: Vector3i, seconds: f32, options: VarDictionary) -> PackedVector3Array = {
        let options = to_plan_options(&options)?;
        inputs_of(&list(|steps| world.plan(id, to_box(min, size), seconds, &options, steps).map(drop))?)
    };

    /// The same as `inputs`, with the `positions` after each tick, and whether it `arrives` or only comes near.
    fn plan_steps(id: i64, min: Vector3i, size: Vector3i, seconds: f32, options: VarDictionary) -> VarDictionary = {
        let mut steps = Vec::new();
        let arrives = world.plan(id, to_box(min, size), seconds, &to_plan_options(&options)?, &mut steps)?;
        let positions: PackedVector3Array = steps.iter().map(|step| from_vec(step.position).to_vector3()).collect();
        vdict! { "arrives" => arrives, "inputs" => &inputs_of(&steps), "positions" => &positions }
    };

    /// Drives one tick of such a plan, or an idle one past its end. The result has `progress` (PROGRESS_*), `drive`,
    /// and the `next` to pass next time, which starts at 0. PROGRESS_BLOCKED means that the body has left its plan.
    fn plan_follow(
        id: i64, inputs: PackedVector3Array, positions: PackedVector3Array, next: i64, seconds: f32
    ) -> VarDictionary = {
        let (inputs, positions, mut next): (PackedVector3Array, PackedVector3Array, u32) = (inputs, positions, next);
        let steps = to_steps(inputs.as_slice(), positions.as_slice())?;
        let (progress, drive) = world.follow_plan(id, &steps, &mut next, seconds)?;
        vdict! { "progress" => from_progress(progress), "next" => next, "drive" => &drive.answer() }
    };

    /// Boxes, each with `min` and `size`, that cover every place where an actor can come to stand or hold a ladder.
    fn reachable(id: i64, seconds: f32, options: VarDictionary) -> Array<VarDictionary> = {
        let options = to_plan_options(&options)?;
        list(|places| world.reachable(id, seconds, &options, places))?
    };
}
