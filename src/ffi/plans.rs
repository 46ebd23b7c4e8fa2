//! Plans for the character controller.

use super::drive::{TerraceDrive, TerraceInput};
use super::pointers::{borrow, optional, twins};
use super::prelude::*;
use crate::{PlanOptions, PlanStep, World};

/// A flag of the options of a plan: with no way to the goal, go as near to it as the body can.
pub const TERRACE_PLAN_NEAREST: u32 = 1;

/// How to search for a plan. All zeros gives the defaults.
#[repr(C)]
pub struct TerracePlanOptions {
    /// TERRACE_PLAN_*.
    pub flags: u32,
    /// About how many ticks of dry runs one call may spend on exploring before TERRACE_OVER_BUDGET, or 0 for any
    /// number. The next call goes on from there.
    pub budget: u32,
    /// How many of `avoid` count.
    pub avoid_count: u32,
    /// The body enters no sensor or sensor cell that has one of these tags, and touches no blocker that has one.
    pub avoid: [u32; 8],
    /// Must be 0.
    pub reserved: [u32; 5],
}

/// One tick of a plan.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct TerracePlanStep {
    /// What to give the controller.
    pub input: TerraceInput,
    /// Where the body's least corner is after that.
    pub position: TerraceVec,
    pub reserved: u32,
}
twins!(TerracePlanStep = TerracePlanStep);

impl ToC<TerracePlanStep> for PlanStep {
    fn to_c(self) -> TerracePlanStep {
        TerracePlanStep { input: self.input.to_c(), position: self.position.to_c(), reserved: 0 }
    }
}

unsafe fn options_from(options: *const TerracePlanOptions) -> Outcome<PlanOptions> {
    let Some(options) = (unsafe { optional("options", options) })? else { return Ok(PlanOptions::default()) };
    if options.flags & !TERRACE_PLAN_NEAREST != 0 || options.reserved != [0; 5] {
        refuse!(TERRACE_INVALID_ARGUMENT, "options: it has unknown flags, or reserved fields that are not 0");
    }
    let Some(avoid) = options.avoid.get(..options.avoid_count as usize) else {
        refuse!(
            TERRACE_LIMIT,
            "options: its avoid_count is {}, and there is room for 8 tags",
            options.avoid_count
        );
    };
    let budget = (options.budget != 0).then_some(options.budget);
    Ok(PlanOptions { nearest: options.flags != 0, budget, avoid: avoid.to_vec() })
}

unsafe fn plan(
    world: &mut World,
    id: TerraceId,
    goal: *const TerraceBox,
    seconds: f32,
    options: *const TerracePlanOptions,
) -> Outcome<(Vec<PlanStep>, bool)> {
    let (goal, options, mut steps) = unsafe { (read("goal", goal)?, options_from(options)?, Vec::new()) };
    let arrives = world.plan(Id::from_bits(id), goal, seconds, &options, &mut steps)?;
    Ok((steps, arrives))
}

/// Lists an input for each tick of `seconds`, after the last of which the actor overlaps `goal`, and stands or holds a
/// ladder. While nothing else moves, giving them to terrace_drive always arrives. Count 0 means that there is no way; an
/// actor that is there already gets one idle input. It is for side worlds. Null `options` set no budget.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_plan(
    w: *mut TerraceWorld,
    id: TerraceId,
    goal: *const TerraceBox,
    seconds: f32,
    options: *const TerracePlanOptions,
    inputs: *mut TerraceInput,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let list = list("inputs", inputs, capacity, count)?;
            list.put(plan(&mut w.world, id, goal, seconds, options)?.0.into_iter().map(|step| step.input))
        })
    }
}

/// The same plan with the position after each input, to draw it and for terrace_plan_follow. `options` and `arrives`
/// may be null. The latter gets 1 if the plan ends in the goal, and 0 if it is empty or only leads to the nearest
/// place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_plan_steps(
    w: *mut TerraceWorld,
    id: TerraceId,
    goal: *const TerraceBox,
    seconds: f32,
    options: *const TerracePlanOptions,
    arrives: *mut u32,
    steps: *mut TerracePlanStep,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (arrives, list) =
                (optional_output("arrives", arrives)?, list("steps", steps, capacity, count)?);
            let (steps, is_in_goal) = plan(&mut w.world, id, goal, seconds, options)?;
            list.put(steps.into_iter())?;
            arrives.put(is_in_goal)
        })
    }
}

/// Drives an actor for one tick by the step `next` of a plan of `count` steps, and counts `next` up. Past the end, the
/// tick is idle. `drive` may be null. `out` gets one of TERRACE_PROGRESS_*, which is blocked if the actor is not where
/// the plan has it, or the plan is empty. `next` then goes to the end, and the game should plan again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_plan_follow(
    w: *mut TerraceWorld,
    id: TerraceId,
    steps: *const TerracePlanStep,
    count: size_t,
    next: *mut u32,
    seconds: f32,
    drive: *mut TerraceDrive,
    out: *mut u32,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (mut at, steps) = (*borrow("next", next)?, slice("steps", steps, count)?);
            let (drive, out) = (optional_output("drive", drive)?, output("out", out)?);
            let step = match steps.get(at as usize).or(steps.last()) {
                Some(step) => Some(PlanStep::new(step.input.to_rust("steps")?, step.position.to_rust())),
                None => None,
            };
            let (progress, report) = w.world.follow_step(Id::from_bits(id), step, count, &mut at, seconds)?;
            output("next", next)?.put(at)?;
            drive.put(report)?;
            out.put(progress)
        })
    }
}

/// Lists every place that an actor in a side world can get to and rest at, as the boxes that it covers there. Each is a
/// stretch of level floor or of a ladder. There is a plan to what overlaps one. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_reachable(
    w: *mut TerraceWorld,
    id: TerraceId,
    seconds: f32,
    options: *const TerracePlanOptions,
    places: *mut TerraceBox,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (list, mut found) = (list("places", places, capacity, count)?, Vec::new());
            w.world.reachable(Id::from_bits(id), seconds, &options_from(options)?, &mut found)?;
            list.put(found.into_iter())
        })
    }
}
