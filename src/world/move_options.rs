//! A move with options: whole pixels, pressing, and a lift speed.

use super::World;
use super::check::{BODIES, BOXES, checked_speed};
use crate::error::{Result, fail};
use crate::geom::{Axis, Dir};
use crate::motion::{Motion, Move};
use crate::store::Id;

/// How [`World::move_with`] moves. With the defaults it is [`World::move_by`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MoveOptions {
    /// The amounts are whole pixels, and the remainders are left alone, as by [`World::move_exact`].
    pub exact: bool,
    /// A body that ends flush against what would stop its next pixel reports that as a hit, even if the amount
    /// was less than a pixel. So a body that rests on a floor hits it in every frame. Not for grids or stairs.
    pub press: bool,
    /// The [lift speed](World::lift_speed) of what the move pushes or carries, in place of the mover's velocity.
    /// For a platform that is moved by hand, it is the amounts over the frame's time. It is clamped to ±10^9.
    pub lift_speed: Option<[f32; 3]>,
    /// Only this axis of the move is made. Nudges and snaps still see which way the whole of it goes, so a game that
    /// reacts between the axes gets the result of one move.
    pub axis: Option<Axis>,
}

impl MoveOptions {
    /// The same options, [exact](Self::exact).
    #[must_use]
    pub const fn exact(self) -> Self {
        Self { exact: true, ..self }
    }

    /// The same options for one [axis](Self::axis) only.
    #[must_use]
    pub const fn only(self, axis: Axis) -> Self {
        Self { axis: Some(axis), ..self }
    }

    /// The same options with [`press`](Self::press).
    #[must_use]
    pub const fn pressing(self) -> Self {
        Self { press: true, ..self }
    }

    /// The same options with a [lift speed](Self::lift_speed).
    #[must_use]
    pub const fn with_lift_speed(self, speed: [f32; 3]) -> Self {
        Self { lift_speed: Some(speed), ..self }
    }
}

impl World {
    /// [`move_by`](Self::move_by) with options.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// let platform = world.add_solid(Box3::rect(0, 8, 32, 8))?;
    /// let rider = world.add_actor(Box3::rect(0, 0, 8, 8))?;
    /// let options = MoveOptions::default().with_lift_speed([120.0, 0.0, 0.0]);
    /// world.move_with(platform, [2.0, 0.0, 0.0], options)?;
    /// assert_eq!(world.lift_speed(rider)?, [120.0, 0.0, 0.0]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn move_with(&mut self, id: Id, amounts: [f32; 3], options: MoveOptions) -> Result<Move> {
        let slot = self.slot_of("id", id, if options.press { BOXES } else { BODIES })?;
        let whole = self.amounts(amounts)?;
        let amounts = Axis::ALL.map(|axis| {
            if options.axis.is_none_or(|only| only == axis) { whole[axis as usize] } else { 0.0 }
        });
        if options.exact && amounts.iter().any(|amount| amount.fract() != 0.0) {
            fail!(InvalidArgument, "dx, dy and dz: an exact move takes whole pixels, not {amounts:?}");
        }
        let act = |motion: &mut Motion| {
            if options.exact {
                motion.move_exact(slot, amounts.map(|amount| amount as i32))
            } else if let Some(axis) = options.axis {
                motion.move_only(slot, axis as usize, whole)
            } else {
                motion.move_by(slot, amounts)
            }
        };
        let mut outcome = match options.lift_speed {
            Some(speed) => self.motion.with_lift_speed(checked_speed(speed)?, act),
            None => act(&mut self.motion),
        };
        if options.press {
            for (axis, (hit, amount)) in outcome.hits.iter_mut().zip(amounts).enumerate() {
                if hit.is_none() && amount != 0.0 {
                    *hit = self.flush_obstacle(slot, Dir::along(axis, amount.signum() as i32), u32::MAX);
                }
            }
        }
        Ok(outcome)
    }
}
