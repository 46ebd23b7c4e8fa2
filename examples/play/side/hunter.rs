//! An enemy that plans its way to the hero, and plays the plan through the same controller.

use super::TILE;
use super::runner::{Runner, SIZE};
use crate::art::{self, RED};
use crate::canvas::Canvas;
use crate::scene::{Result, TICK};
use terrace::{Box3, ErrorKind, Id, PlanOptions, PlanStep, Progress, Vec3, World, setting, tags};

/// Slower than the hero, so that it can be outrun.
const RUN_SPEED: f32 = 60.0;

/// For how many ticks it keeps to a plan while the hero moves on.
const PATIENCE: u32 = 15;

/// The ticks of dry runs that one frame can spare.
const BUDGET: u32 = 4000;

pub struct Hunter {
    pub runner: Runner,
    home: Vec3,
    plan: Vec<PlanStep>,
    next: u32,
    /// What the plan leads to. There is none once the hunter has left its plan.
    goal: Option<Box3>,
}

impl Hunter {
    pub fn new(world: &mut World, home: Vec3) -> Result<Self> {
        let runner = Runner::new(world, home, TILE)?;
        world.set(runner.id, setting::RUN_SPEED, RUN_SPEED)?;
        Ok(Self { runner, home, plan: Vec::new(), next: 0, goal: None })
    }

    pub fn go_home(&mut self, world: &mut World) -> Result<()> {
        (self.plan, self.next, self.goal) = (Vec::new(), 0, None);
        self.runner.respawn(world, self.home)
    }

    /// The steps that it has yet to play.
    pub fn ahead(&self) -> &[PlanStep] {
        &self.plan[self.next as usize..]
    }

    pub fn update(&mut self, world: &mut World, prey: &Runner) -> Result<()> {
        // A plan ends on a floor or a ladder, so a hero in mid-jump is sought where it last was on one.
        let is_in_reach = prey.last.on_ground || prey.last.on_ladder;
        let goal = if is_in_reach { Some(world.bounds(prey.id)?) } else { self.goal };
        let is_due = self.goal.is_none() || self.next >= PATIENCE || self.ahead().is_empty();
        if let Some(goal) = goal.filter(|_| is_due && goal != self.goal) {
            self.plan_for(world, goal)?;
        }
        let stick = self.ahead().first().map_or(0.0, |step| step.input.x);
        let (progress, tick) = world.follow_plan(self.runner.id, &self.plan, &mut self.next, TICK)?;
        if progress == Progress::Blocked {
            self.goal = None;
        }
        self.runner.note(world, tick, stick)
    }

    fn plan_for(&mut self, world: &mut World, goal: Box3) -> Result<()> {
        let options = PlanOptions::default().nearest().avoiding(tags::SPIKES).with_budget(BUDGET);
        match world.plan(self.runner.id, goal, TICK, &options, &mut self.plan) {
            Ok(_) => (self.next, self.goal) = (0, Some(goal)),
            // The search goes on in the next tick. Until it ends, the old plan serves.
            Err(error) if error.kind() == ErrorKind::OverBudget => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    pub fn has_caught(&self, world: &World, prey: Id) -> Result<bool> {
        let gap = world.position(prey)? - world.position(self.runner.id)?;
        Ok(gap.x.abs() < SIZE[0] && gap.y.abs() < SIZE[1])
    }

    pub fn draw(&self, world: &World, canvas: &mut Canvas) -> Result<()> {
        // Dots are counted from the end, so that they stay put while the hunter eats them up.
        for (index, step) in self.ahead().iter().rev().enumerate().step_by(4) {
            let Vec3 { x, y, .. } = step.position + Vec3::xy(SIZE[0] / 2, SIZE[1] / 2);
            if index == 0 {
                art::bevel(canvas, [x - 2, y - 2, 5, 5], RED);
            } else {
                art::dot(canvas, [x, y]);
            }
        }
        self.runner.draw(world, canvas, &art::IMP)
    }
}
