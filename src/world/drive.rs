//! The character controller.

use super::World;
use crate::drive::{Drive, Driver, Input};
use crate::error::{Result, fail};
use crate::geom::limits;
use crate::store::{DriveState, Id, Kind};

pub(super) fn check_tick(seconds: f32) -> Result<()> {
    if !(seconds.is_finite() && seconds > 0.0) {
        fail!(InvalidArgument, "seconds: {seconds} is not a finite number over 0");
    }
    if seconds > limits::TICK as f32 {
        fail!(Limit, "seconds: {seconds} is longer than the limit of {} for a tick", limits::TICK);
    }
    Ok(())
}

impl World {
    /// Runs one tick of the character controller for an actor. It needs no set-up and no [`step`](Self::step), which
    /// from now on leaves the actor alone. Its tuning is the settings from [`RUN_SPEED`](crate::setting::RUN_SPEED)
    /// on, and its speed is the actor's velocity.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// world.add_solid(Box3::rect(0, 16, 320, 16))?;
    /// let player = world.add_actor(Box3::rect(0, 0, 12, 16))?;
    /// let tick = world.drive(player, Input::new(1.0, 0.0, true), 1.0 / 60.0)?;
    /// assert!(tick.jumped && tick.moved.y < 0);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn drive(&mut self, id: Id, input: Input, seconds: f32) -> Result<Drive> {
        let slot = self.slot_of("id", id, &[Kind::Actor])?;
        check_tick(seconds)?;
        if let Some((name, value)) =
            [("x", input.x), ("y", input.y)].into_iter().find(|(_, v)| !v.is_finite())
        {
            fail!(InvalidArgument, "input: its {name} is {value}, which is not a finite number");
        }
        let mut driver = Driver::load(self.store(), slot);
        let report = driver.tick(&mut self.motion, input, seconds);
        driver.save(&mut self.motion.store);
        Ok(report)
    }

    /// What the controller remembers of an actor between ticks.
    pub fn drive_state(&self, id: Id) -> Result<DriveState> {
        Ok(self.store().rare(self.slot_of("id", id, &[Kind::Actor])?).drive)
    }

    /// Replaces that, as for a dash or a spring. The actor neither moves nor changes size until its next tick.
    pub fn set_drive_state(&mut self, id: Id, state: DriveState) -> Result<()> {
        let (slot, state) = (self.slot_of("id", id, &[Kind::Actor])?, state.checked()?);
        self.motion.store.tune_rare(slot, |rare| rare.drive = state);
        Ok(())
    }
}
