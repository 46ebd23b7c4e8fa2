//! Levels and stairs.

use super::World;
use super::check::{BODIES, MOVABLES, within_space};
use crate::error::{Result, fail};
use crate::geom::{Aabb, View, each, limits};
use crate::store::{Hot, Id};

impl World {
    /// The height of a level in pixels: 16, unless it was set.
    pub fn level_height(&self) -> i32 {
        self.store().level_height
    }

    /// Sets the height of a level, from 2 to 65,536. The world must hold nothing but its ground.
    pub fn set_level_height(&mut self, height: i32) -> Result<()> {
        if !(2..=limits::LEVEL_HEIGHT).contains(&height) {
            fail!(Limit, "height: {height} is not from 2 to {}", limits::LEVEL_HEIGHT);
        }
        if self.store().ids.len() > usize::from(self.ground().is_some()) {
            fail!(InvalidArgument, "height: it can be set only while the world is empty");
        }
        self.motion.store.level_height = height;
        Ok(())
    }

    /// The level that a body is on: its z over the level height, rounded down. Stairs give their lower level.
    pub fn level(&self, id: Id) -> Result<i32> {
        Ok(self.store().level(self.store().hot(self.slot_of("id", id, BODIES)?)))
    }

    /// Puts a body of a layered world on another level, as for a jump down or a glide. For an actor or
    /// pushable, it fails with [`ErrorKind::NoRoom`](crate::ErrorKind::NoRoom) if the place is taken.
    pub fn set_level(&mut self, id: Id, level: i32) -> Result<()> {
        self.require_layered("set_level")?;
        let slot = self.slot_of("id", id, BODIES)?;
        let rise = (i64::from(level) - i64::from(self.level(id)?)) * i64::from(self.level_height());
        let place = self.displaced("level", slot, [0, 0, rise])?;
        if rise != 0 && self.store().hot(slot).is_movable() {
            self.require_room("level", slot, &place)?;
        }
        self.displace("level", slot, [0, 0, rise])
    }

    /// Drops an actor or pushable of a layered world to the highest floor under any part of it, and returns
    /// its level. One that stands on a floor or is on stairs stays. It fails with
    /// [`ErrorKind::NoRoom`](crate::ErrorKind::NoRoom) if there is no floor or the place is taken.
    pub fn drop(&mut self, id: Id) -> Result<i32> {
        self.require_layered("drop")?;
        let slot = self.slot_of("id", id, MOVABLES)?;
        let store = self.store();
        let Some(level) = store.landing(slot, &store.hot(slot).aabb).map(|top| top / store.level_height)
        else {
            fail!(NoRoom, "id: there is no floor under the id {id}");
        };
        self.set_level(id, level)?;
        Ok(level)
    }

    /// The box of a solid as a floor or a wall of `level`, whichever it is.
    pub(super) fn layered_box(&self, body: &Hot, level: i32) -> Result<Aabb> {
        let (mut min, mut size) = (body.aabb.lo.map(i64::from), each(|a| i64::from(body.aabb.size(a))));
        let height = i64::from(self.level_height());
        let base = i64::from(level) * height;
        (min[2], size[2]) = if self.is_floor(body) { (base - 1, 1) } else { (base, height - 1) };
        within_space("id", min, size)
    }

    pub(super) fn require_layered(&self, what: &str) -> Result<()> {
        if self.view() != View::Layered {
            fail!(WrongKind, "world: {what} is for layered worlds, and this one's view is {:?}", self.view());
        }
        Ok(())
    }
}
