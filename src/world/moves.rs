//! Moves, dry runs and time.

use super::World;
use super::check::{BODIES, MOVABLES, checked_speed};
use crate::error::{Error, Result, fail};
use crate::geom::{Axis, Vec3, View, each};
use crate::motion::{Motion, Move};
use crate::store::Id;

impl World {
    /// Moves any body along x, then y, then z. On each axis it adds the amount to the body's remainder, rounds
    /// that (halves to even), and takes so many steps of one pixel, up to the first that is blocked.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// let actor = world.add_actor(Box3::rect(0, 0, 8, 8))?;
    /// let wall = world.add_solid(Box3::rect(11, 0, 8, 8))?;
    /// let result = world.move_by(actor, 4.0, 0.0, 0.0)?;
    /// assert_eq!(result.moved.x, 3);
    /// assert_eq!(result.hit(Axis::X).and_then(|hit| hit.body), Some(wall));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn move_by(&mut self, id: Id, dx: f32, dy: f32, dz: f32) -> Result<Move> {
        let mut outcome = Move::default();
        self.move_into(id, dx, dy, dz, &mut outcome).map(|()| outcome)
    }

    /// [`move_by`](Self::move_by), into an `outcome` that starts with no hits.
    #[inline(never)]
    pub(crate) fn move_into(&mut self, id: Id, dx: f32, dy: f32, dz: f32, outcome: &mut Move) -> Result<()> {
        let (slot, dz) = (self.slot_of("id", id, BODIES)?, self.checked_dz(dx, dy, dz)?);
        self.motion.move_into(slot, [dx, dy, dz], outcome);
        Ok(())
    }

    /// Moves along one axis.
    pub fn move_axis(&mut self, id: Id, axis: Axis, amount: f32) -> Result<Move> {
        let [dx, dy, dz] = Axis::ALL.map(|other| if other == axis { amount } else { 0.0 });
        self.move_by(id, dx, dy, dz)
    }

    /// Moves by whole pixels, and leaves the remainders alone.
    pub fn move_exact(&mut self, id: Id, pixels: Vec3) -> Result<Move> {
        let (slot, pixels) = (self.slot_of("id", id, BODIES)?, self.offset(pixels)?);
        Ok(self.motion.move_exact(slot, pixels))
    }

    /// Moves each body by its amounts, in order, and hands `report` each index and result. It checks every
    /// argument before it moves anything.
    #[inline]
    pub fn move_many(
        &mut self,
        ids: &[Id],
        amounts: &[[f32; 3]],
        mut report: impl FnMut(usize, &Move),
    ) -> Result<()> {
        self.check_batch(ids, amounts)?;
        for (index, (&id, &[dx, dy, dz])) in ids.iter().zip(amounts).enumerate() {
            let mut outcome = Move::default();
            self.move_into(id, dx, dy, dz, &mut outcome)?;
            report(index, &outcome);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn check_batch(&self, ids: &[Id], amounts: &[[f32; 3]]) -> Result<()> {
        if ids.len() != amounts.len() {
            fail!(InvalidArgument, "amounts: there are {}, but there are {} ids", amounts.len(), ids.len());
        }
        for (index, (&id, &amounts)) in ids.iter().zip(amounts).enumerate() {
            let checked = self.slot_of("id", id, BODIES).and_then(|_| self.amounts(amounts));
            checked
                .map_err(|error| Error::new(error.kind(), format!("move {index} of the batch: {error}")))?;
        }
        Ok(())
    }

    /// Sets the [remainders](Self::remainder), each from -0.5 to 0.5. Only a top-down world has one on z.
    pub fn set_remainder(&mut self, id: Id, remainder: [f32; 3]) -> Result<()> {
        let slot = self.slot_of("id", id, BODIES)?;
        if !remainder.iter().all(|part| part.abs() <= 0.5) {
            fail!(InvalidArgument, "remainder: {remainder:?} is not from -0.5 to 0.5 on each axis");
        }
        let axes = if self.view() == View::TopDown { 3 } else { 2 };
        // Adding zero turns -0 into 0, so that equal worlds have equal checksums.
        *self.motion.store.remainder_mut(slot) = each(|a| if a < axes { remainder[a] + 0.0 } else { 0.0 });
        Ok(())
    }

    /// The fractions of a pixel, from -0.5 to 0.5, that moves have left over on x, y and z.
    pub fn remainder(&self, id: Id) -> Result<[f32; 3]> {
        Ok(self.store().hot(self.slot_of("id", id, BODIES)?).remainder)
    }

    /// What [`move_by`](Self::move_by) would return if the body heeded only the layers that are also in `mask`.
    /// It changes nothing and raises no events. The move is made and taken back, hence the `&mut`.
    pub fn try_move(&mut self, id: Id, dx: f32, dy: f32, dz: f32, mask: u32) -> Result<Move> {
        let (slot, amounts) = (self.slot_of("id", id, BODIES)?, self.amounts([dx, dy, dz])?);
        Ok(self.dry_run(slot, mask, |motion| motion.move_by(slot, amounts)))
    }

    /// A dry run of [`move_exact`](Self::move_exact), like [`try_move`](Self::try_move). It also replaces the
    /// contents of `others` with each body that would be pushed or carried and how far, in order of creation.
    pub fn try_push(
        &mut self,
        id: Id,
        pixels: Vec3,
        mask: u32,
        others: &mut Vec<(Id, Vec3)>,
    ) -> Result<Move> {
        let (slot, pixels) = (self.slot_of("id", id, BODIES)?, self.offset(pixels)?);
        others.clear();
        let outcome = self.dry_run(slot, mask, |motion| {
            let outcome = motion.move_exact(slot, pixels);
            others.extend(motion.displaced().map(|(other, by)| (motion.store.id(other), by.into())));
            outcome
        });
        others.sort_unstable_by_key(|(other, _)| self.store().serial(other.slot()));
        Ok(outcome)
    }

    pub(super) fn dry_run(&mut self, slot: u32, mask: u32, act: impl FnOnce(&mut Motion) -> Move) -> Move {
        // A mask is not filed in the index, and a dry run raises no events, so it can be narrowed in place.
        let own_mask = self.store().hot(slot).mask;
        self.motion.store.tune(slot, |body, _| body.mask &= mask);
        let outcome = self.motion.dry_run(slot, false, act);
        self.motion.store.tune(slot, |body, _| body.mask = own_mask);
        outcome
    }

    /// Lets `seconds` pass for the bodies that have a velocity or gravity: solids first, then what is on belts, then the lowest body
    /// first. A body that is blocked on an axis loses its velocity there. Lift speeds expire here.
    pub fn step(&mut self, seconds: f32) -> Result<()> {
        if !(seconds.is_finite() && seconds >= 0.0) {
            fail!(InvalidArgument, "seconds: {seconds} is not a finite number from 0 up");
        }
        self.motion.pass_time(seconds);
        Ok(())
    }

    /// Whether every body on a layer in `mask` has no velocity and is not about to fall. It changes nothing.
    pub fn is_at_rest(&mut self, mask: u32) -> bool {
        self.motion.is_at_rest(mask)
    }

    /// The velocity of the body whose move last pushed or carried this one, or the lift speed that
    /// [that move](Self::move_with) was given, until it expires. Add it to a jump.
    pub fn lift_speed(&self, id: Id) -> Result<[f32; 3]> {
        Ok(self.store().cold(self.slot_of("id", id, BODIES)?).lift_speed)
    }

    /// Gives an actor or pushable a [lift speed](Self::lift_speed) for its whole lift time, as a spring might. It is
    /// clamped to ±10^9.
    pub fn set_lift_speed(&mut self, id: Id, speed: [f32; 3]) -> Result<()> {
        let slot = self.slot_of("id", id, MOVABLES)?;
        self.motion.store.set_lift_speed(slot, checked_speed(speed)?);
        Ok(())
    }
}
