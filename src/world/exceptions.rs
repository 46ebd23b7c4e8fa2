//! Collision exceptions.

use super::World;
use crate::error::{Result, fail};
use crate::store::{Id, Kind};

const PASSABLE: &[Kind] = &[Kind::Actor, Kind::Solid, Kind::Pushable, Kind::Grid];

impl World {
    /// Lets two bodies pass through each other whatever their layers, or ends that. Neither then blocks, pushes or
    /// carries the other. Sensors still see both.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// let ghost = world.add_actor(Box3::rect(0, 0, 8, 8))?;
    /// let door = world.add_solid(Box3::rect(8, 0, 8, 8))?;
    /// world.set_exception(ghost, door, true)?;
    /// assert_eq!(world.move_by(ghost, 20.0, 0.0, 0.0)?.moved.x, 20);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set_exception(&mut self, id: Id, other: Id, is_on: bool) -> Result<()> {
        let (slot, other_slot) = (self.slot_of("id", id, PASSABLE)?, self.slot_of("other", other, PASSABLE)?);
        if id == other {
            fail!(InvalidArgument, "other: the id {other} is the body itself");
        }
        self.motion.store.set_exception(slot, other_slot, is_on);
        Ok(())
    }

    /// Replaces the contents of `others` with the bodies that one passes through, in the order of creation.
    pub fn exceptions(&self, id: Id, others: &mut Vec<Id>) -> Result<()> {
        let (store, slot) = (self.store(), self.slot_of("id", id, PASSABLE)?);
        others.clear();
        others.extend(store.excepted(slot).map(|other| store.id(other)));
        others.sort_unstable_by_key(|other| store.serial(other.slot()));
        Ok(())
    }
}
