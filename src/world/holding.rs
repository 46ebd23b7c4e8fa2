//! Carrying a body, and gripping a box.

use super::World;
use super::check::{MOVABLES, wide};
use crate::error::{Result, fail};
use crate::geom::{Vec3, View, each};
use crate::motion::are_side_by_side;
use crate::store::{Hold, Id, Kind};

impl World {
    /// Picks up an actor or pushable, and puts its least corner at the holder's plus `offset`. It loses its velocity.
    /// Until it is put down it follows the holder, and neither it nor its sensors meet anything or are found.
    ///
    /// ```
    /// # use terrace::*;
    /// let mut world = World::new(View::Side);
    /// let hero = world.add_actor(Box3::rect(0, 0, 8, 16))?;
    /// let pot = world.add_pushable(Box3::rect(8, 8, 8, 8))?;
    /// world.carry(hero, pot, Vec3::xy(0, -8))?;
    /// world.move_by(hero, 20.0, 0.0, 0.0)?;
    /// assert_eq!(world.position(pot)?, Vec3::xy(20, -8));
    /// world.put_down(hero, Vec3::xy(28, 8))?;
    /// # Ok::<(), Error>(())
    /// ```
    pub fn carry(&mut self, holder: Id, body: Id, offset: Vec3) -> Result<()> {
        let [holder, slot] = self.free_pair(holder, body, MOVABLES)?;
        let (from, to) = (self.store().hot(slot).aabb.lo, self.store().hot(holder).aabb.lo);
        let offset = wide(if self.view() == View::TopDown { offset } else { Vec3 { z: 0, ..offset } });
        let by =
            self.displacement("offset", slot, each(|a| i64::from(to[a]) + offset[a] - i64::from(from[a])))?;
        self.motion.alter(slot, |store| {
            store.translate(slot, by);
            store.forget_motion(slot);
            store.tune(slot, |_, cold| cold.velocity = [0.0; 3]);
            store.take_hold(holder, slot, Hold::Carry);
        });
        Ok(())
    }

    /// Puts what a body carries down with its least corner at `position`. It fails with
    /// [`ErrorKind::NoRoom`](crate::ErrorKind::NoRoom) if that place is taken. To throw it, then give it a velocity.
    pub fn put_down(&mut self, holder: Id, position: Vec3) -> Result<()> {
        let holder_slot = self.slot_of("holder", holder, MOVABLES)?;
        let Some(slot) = self.store().held(holder_slot, Hold::Carry) else {
            fail!(InvalidArgument, "holder: the id {holder} carries nothing");
        };
        let by = self.displacement("position", slot, self.way_to(slot, position))?;
        self.require_room("position", slot, &self.store().hot(slot).aabb.moved(by))?;
        self.motion.alter(slot, |store| {
            store.translate(slot, by);
            store.let_go(holder_slot);
        });
        Ok(())
    }

    /// Takes hold of a pushable beside the holder, at most a pixel away. The two then take their sideways steps together
    /// or not at all, each with its own climb and snap, so the holder can push and pull it over any ground that both
    /// can walk. That takes the strength to push it. The grip ends when the holder steps upwards, and at a sideways
    /// step at which either has no support, or they are no longer side by side.
    pub fn grip(&mut self, holder: Id, body: Id) -> Result<()> {
        let [holder, slot] = self.free_pair(holder, body, &[Kind::Pushable])?;
        let store = &mut self.motion.store;
        if !are_side_by_side(store, holder, slot) {
            fail!(InvalidArgument, "body: the id {body} is not beside the holder, at most 1 px away");
        }
        store.take_hold(holder, slot, Hold::Grip);
        Ok(())
    }

    /// Ends a body's grip, if it has one.
    pub fn release(&mut self, holder: Id) -> Result<()> {
        let slot = self.slot_of("holder", holder, MOVABLES)?;
        if self.store().held(slot, Hold::Grip).is_some() {
            self.motion.store.let_go(slot);
        }
        Ok(())
    }

    /// What a body carries.
    pub fn carried(&self, holder: Id) -> Result<Option<Id>> {
        self.held(holder, Hold::Carry)
    }

    /// What a body grips.
    pub fn gripped(&self, holder: Id) -> Result<Option<Id>> {
        self.held(holder, Hold::Grip)
    }

    /// The body that carries or grips this one.
    pub fn holder(&self, id: Id) -> Result<Option<Id>> {
        Ok(self.store().rare(self.slot("id", id)?).holder)
    }

    fn held(&self, holder: Id, hold: Hold) -> Result<Option<Id>> {
        Ok(self.store().held(self.slot("holder", holder)?, hold).map(|slot| self.store().id(slot)))
    }

    /// The slots of two bodies of which neither holds or is held.
    fn free_pair(&self, holder: Id, body: Id, kinds: &[Kind]) -> Result<[u32; 2]> {
        let slots = [self.slot_of("holder", holder, MOVABLES)?, self.slot_of("body", body, kinds)?];
        if holder == body {
            fail!(InvalidArgument, "body: the id {body} cannot hold itself");
        }
        for (name, id) in [("holder", holder), ("body", body)] {
            let rare = self.store().rare(id.slot());
            if let Some(other) = rare.held.or(rare.holder) {
                fail!(InvalidArgument, "{name}: the id {id} already holds, or is held by, the id {other}");
            }
        }
        Ok(slots)
    }
}
