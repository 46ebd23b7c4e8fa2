//! Making and following plans for the character controller.

use super::World;
use super::drive::check_tick;
use crate::drive::{Drive, Input};
use crate::error::{Result, fail};
use crate::geom::{Box3, View, limits};
use crate::nav::Progress;
use crate::plan::{PlanOptions, PlanStep, Traveller};
use crate::store::{Flags, Id, Kind};

impl World {
    /// Replaces the contents of `steps` with a plan: an input for each tick of `seconds`, after the last of which the
    /// actor overlaps `goal`, and stands or holds a ladder. While nothing else moves, [driving](Self::drive) it by
    /// them always arrives. An actor that is there already gets one idle input.
    ///
    /// It returns false if there is no way. `steps` is then empty, or leads to the nearest place if the options ask
    /// for that. Nothing changes but a cache, which never affects a result.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// world.add_solid(Box3::rect(0, 16, 64, 16))?;
    /// world.add_solid(Box3::rect(112, -16, 64, 16))?;
    /// let enemy = world.add_actor(Box3::rect(0, 0, 12, 16))?;
    ///
    /// let mut steps = Vec::new();
    /// assert!(world.plan(enemy, Box3::rect(160, -32, 16, 16), 1.0 / 60.0, &PlanOptions::default(), &mut steps)?);
    /// for step in &steps {
    ///     world.drive(enemy, step.input, 1.0 / 60.0)?;
    /// }
    /// assert_eq!(world.position(enemy)?.y, -32);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn plan(
        &mut self,
        id: Id,
        goal: Box3,
        seconds: f32,
        options: &PlanOptions,
        steps: &mut Vec<PlanStep>,
    ) -> Result<bool> {
        let (traveller, goal) = (self.traveller(id, seconds, options)?, self.body_box("goal", goal)?);
        let arrives;
        (*steps, arrives) = self.planner.plan(&mut self.motion, traveller, goal, options)?;
        Ok(arrives)
    }

    /// Replaces the contents of `places` with every place that an actor can get to and rest at, as the boxes that it
    /// covers there. Each is a stretch of level floor or of a ladder. There is a [plan](Self::plan) to what overlaps one.
    pub fn reachable(
        &mut self,
        id: Id,
        seconds: f32,
        options: &PlanOptions,
        places: &mut Vec<Box3>,
    ) -> Result<()> {
        let traveller = self.traveller(id, seconds, options)?;
        *places = self.planner.reachable(&mut self.motion, traveller, options)?;
        Ok(())
    }

    /// Drives an actor for one tick by the step `next` of a plan, and counts `next` up. Past the end, the tick is idle.
    ///
    /// It returns [`Progress::Blocked`] if the actor is not where the plan has it, or the plan is empty. `next` then
    /// goes to the end, and the game should plan again.
    pub fn follow_plan(
        &mut self,
        id: Id,
        steps: &[PlanStep],
        next: &mut u32,
        seconds: f32,
    ) -> Result<(Progress, Drive)> {
        let step = steps.get(*next as usize).or(steps.last()).copied();
        self.follow_step(id, step, steps.len(), next, seconds)
    }

    /// The same, given only the step `next` of `count`, or the last one if that is past the end.
    pub(crate) fn follow_step(
        &mut self,
        id: Id,
        step: Option<PlanStep>,
        count: usize,
        next: &mut u32,
        seconds: f32,
    ) -> Result<(Progress, Drive)> {
        let Some(count) = u32::try_from(count).ok().filter(|count| *next <= *count) else {
            fail!(InvalidArgument, "next: it is at step {next} of a plan of {count}");
        };
        let input = step.filter(|_| *next < count).map_or(Input::IDLE, |step| step.input);
        let report = self.drive(id, input, seconds)?;
        let position = self.position(id)?;
        let is_on_plan = step.is_some_and(|step| step.position == position);
        *next = if is_on_plan { count.min(next.saturating_add(1)) } else { count };
        let progress = match is_on_plan {
            true if *next < count => Progress::Moving,
            true => Progress::Arrived,
            false => Progress::Blocked,
        };
        Ok((progress, report))
    }

    fn traveller(&self, id: Id, seconds: f32, options: &PlanOptions) -> Result<Traveller> {
        let slot = self.slot_of("id", id, &[Kind::Actor])?;
        let body = self.store().hot(slot);
        if self.view() != View::Side {
            fail!(
                WrongKind,
                "plans are for side worlds, and this one's view is {:?}; find a path instead",
                self.view()
            );
        }
        let Some(down) = self.store().down(body) else {
            fail!(
                WrongKind,
                "id: the actor {id} has no down, so it neither jumps nor falls; find a path instead"
            );
        };
        if body.has(Flags::CARRIED) {
            fail!(WrongKind, "id: the actor {id} is being carried");
        }
        check_tick(seconds)?;
        if seconds < 1.0 / limits::PLAN_RATE as f32 {
            fail!(
                Limit,
                "seconds: {seconds} makes more than the limit of {} ticks a second",
                limits::PLAN_RATE
            );
        }
        if options.avoid.len() > limits::PLAN_TAGS {
            fail!(
                Limit,
                "avoid: {} tags is more than the limit of {}",
                options.avoid.len(),
                limits::PLAN_TAGS
            );
        }
        if options.budget == Some(0) {
            fail!(InvalidArgument, "budget: it must be at least 1");
        }
        Ok(Traveller { slot, down, seconds })
    }
}
