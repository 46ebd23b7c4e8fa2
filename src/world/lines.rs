//! Moves along a straight line.

use super::World;
use super::check::BODIES;
use crate::error::Result;
use crate::motion::Move;
use crate::store::Id;

/// How [`World::move_line`] moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineOptions {
    /// An actor or pushable goes on along what it meets, at the projected speed, instead of stopping.
    pub slide: bool,
}

impl LineOptions {
    /// The options that [slide](Self::slide).
    pub const SLIDE: Self = Self { slide: true };
}

impl World {
    /// Moves any body along the straight line, where [`move_by`](Self::move_by) makes an L, so that it meets what is
    /// on its way. It stops at the first blocked step, unless it slides. Each axis reports its first hit.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// let bullet = world.add_actor(Box3::rect(0, 0, 2, 2))?;
    /// world.add_solid(Box3::rect(20, 0, 4, 100))?;
    /// assert_eq!(world.try_move_line(bullet, 40.0, 20.0, 0.0, LineOptions::default(), u32::MAX)?.moved, Vec3::xy(18, 9));
    /// assert_eq!(world.move_line(bullet, 40.0, 20.0, 0.0, LineOptions::SLIDE)?.moved, Vec3::xy(18, 20));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn move_line(&mut self, id: Id, dx: f32, dy: f32, dz: f32, options: LineOptions) -> Result<Move> {
        let (slot, amounts) = (self.slot_of("id", id, BODIES)?, self.amounts([dx, dy, dz])?);
        Ok(self.motion.move_line(slot, amounts, options.slide))
    }

    /// A box cast: the dry run of [`move_line`](Self::move_line), as [`try_move`](Self::try_move) is of a move.
    pub fn try_move_line(
        &mut self,
        id: Id,
        dx: f32,
        dy: f32,
        dz: f32,
        options: LineOptions,
        mask: u32,
    ) -> Result<Move> {
        let (slot, amounts) = (self.slot_of("id", id, BODIES)?, self.amounts([dx, dy, dz])?);
        Ok(self.dry_run(slot, mask, |motion| motion.move_line(slot, amounts, options.slide)))
    }

    /// [`move_line`](Self::move_line) for each body in order, as [`move_many`](Self::move_many) is for a move.
    pub fn move_line_many(
        &mut self,
        ids: &[Id],
        amounts: &[[f32; 3]],
        options: LineOptions,
        mut report: impl FnMut(usize, &Move),
    ) -> Result<()> {
        self.check_batch(ids, amounts)?;
        for (index, (&id, &[dx, dy, dz])) in ids.iter().zip(amounts).enumerate() {
            report(index, &self.move_line(id, dx, dy, dz, options)?);
        }
        Ok(())
    }
}
