//! Placing, reading and removing bodies.

use super::World;
use super::check::{BODIES, MOVABLES, wide, within_space};
use crate::error::{Result, fail};
use crate::geom::{Aabb, Box3, Dir, Vec3, View, each, limits};
use crate::store::{Hot, Id, Kind};

impl World {
    /// Removes a body with its attached sensors, or a map with all its bodies.
    pub fn remove(&mut self, id: Id) -> Result<()> {
        let slot = self.slot("id", id)?;
        if self.store().maps.contains_key(&slot) {
            self.remove_map(slot);
            return Ok(());
        }
        self.motion.remove(slot);
        Ok(())
    }

    /// Whether the id names something in this world.
    pub fn contains(&self, id: Id) -> bool {
        self.store().ids.contains(id)
    }

    /// What the id names.
    pub fn kind(&self, id: Id) -> Result<Kind> {
        Ok(self.store().hot(self.slot("id", id)?).kind)
    }

    /// Replaces the contents of `ids` with every body and map, in the order of creation.
    pub fn bodies(&self, ids: &mut Vec<Id>) {
        ids.clear();
        ids.extend(self.store().ids.iter());
        ids.sort_unstable_by_key(|id| self.store().serial(id.slot()));
    }

    /// The box of a body, or the extent of a map. In a side world its z is 0 and its height 1.
    #[inline]
    pub fn bounds(&self, id: Id) -> Result<Box3> {
        Ok(self.outline(self.store().hot(self.slot("id", id)?)).to_box())
    }

    /// A body's box as users see it: a layered grid keeps a pixel for the floors under its lowest level.
    #[inline]
    pub(super) fn outline(&self, body: &Hot) -> Aabb {
        let mut aabb = body.aabb;
        aabb.lo[2] += i32::from(body.kind == Kind::Grid && self.view() == View::Layered);
        aabb
    }

    /// The least corner of a body.
    #[inline]
    pub fn position(&self, id: Id) -> Result<Vec3> {
        Ok(self.bounds(id)?.min)
    }

    /// Writes the least corner of each body into `positions`, which is as long as `ids`.
    pub fn positions(&self, ids: &[Id], positions: &mut [Vec3]) -> Result<()> {
        if ids.len() != positions.len() {
            fail!(
                InvalidArgument,
                "positions: there is room for {}, but there are {} ids",
                positions.len(),
                ids.len()
            );
        }
        if let Some(index) = ids.iter().position(|&id| !self.contains(id)) {
            self.slot(&format!("ids[{index}]"), ids[index])?;
        }
        for (id, position) in ids.iter().zip(positions) {
            *position = self.outline(self.store().hot(id.slot())).lo.into();
        }
        Ok(())
    }

    /// Puts a body's least corner at `position`, whatever is there or in between, and clears its remainders
    /// and lift speed. It
    /// pushes and carries nothing; attached sensors come along.
    pub fn teleport(&mut self, id: Id, position: Vec3) -> Result<()> {
        let slot = self.slot_of("id", id, BODIES)?;
        self.displace("position", slot, self.way_to(slot, position))?;
        self.motion.store.forget_motion(slot);
        Ok(())
    }

    /// The displacement that takes a body's least corner to `position`, as the view takes that.
    pub(super) fn way_to(&self, slot: u32, position: Vec3) -> [i64; 3] {
        let (store, body) = (self.store(), self.store().hot(slot));
        let mut by = each(|a| wide(position)[a] - i64::from(body.aabb.lo[a]));
        match self.view() {
            View::Side => by[2] = 0,
            View::Layered => {
                // A floor reports its z as one under its level, and that z must put it back where it was.
                let z = i64::from(position.z) + i64::from(self.is_floor(body));
                let height = i64::from(store.level_height);
                by[2] = if position.z == body.aabb.lo[2] && body.kind != Kind::Grid {
                    0
                } else {
                    (z.div_euclid(height) - i64::from(store.level(body))) * height
                };
            }
            View::TopDown => {}
        }
        by
    }

    /// A displacement, if it keeps a body and all that follows it within space.
    pub(super) fn displacement(&self, name: &str, slot: u32, by: [i64; 3]) -> Result<[i32; 3]> {
        moved_within_space(name, &self.store().envelope(slot), by).map(|_| by.map(|v| v as i32))
    }

    /// The box of a body after a displacement, if that is within space.
    pub(super) fn displaced(&self, name: &str, slot: u32, by: [i64; 3]) -> Result<Aabb> {
        moved_within_space(name, &self.store().hot(slot).aabb, by)
    }

    /// Displaces a body and its attached sensors, if that keeps them within space.
    pub(super) fn displace(&mut self, name: &str, slot: u32, by: [i64; 3]) -> Result<()> {
        self.motion.displace(slot, self.displacement(name, slot, by)?);
        Ok(())
    }

    /// Gives a body a new box, as for crouching. The caller chooses the corner, and so which side stays put.
    ///
    /// For an actor or pushable, it fails with [`ErrorKind::NoRoom`](crate::ErrorKind::NoRoom) if the pixels
    /// that it would newly cover are taken. Attached sensors stay where they are. In a layered world
    /// the body keeps its level.
    pub fn resize(&mut self, id: Id, bounds: Box3) -> Result<()> {
        let (slot, new) = self.resized(id, bounds)?;
        let old = self.store().hot(slot).aabb;
        if self.store().hot(slot).is_movable() {
            // Only the slab that each side gains is tested, so a body that is in a wall can still shrink.
            for dir in Dir::ALL {
                let growth = new.front(dir) - old.front(dir);
                if growth > 0 {
                    let beyond = new.moved(dir.times(-growth)).ahead(dir, growth);
                    self.require_room("box", slot, &beyond.clipped(&new))?;
                }
            }
        }
        self.motion.rebuild(slot, |body, _| body.aabb = new);
        Ok(())
    }

    /// [Resizes](Self::resize) a body whatever is there, as an editor does. It may end up inside a wall.
    pub fn force_resize(&mut self, id: Id, bounds: Box3) -> Result<()> {
        let (slot, new) = self.resized(id, bounds)?;
        self.motion.rebuild(slot, |body, _| body.aabb = new);
        Ok(())
    }

    /// The slot of a body that can be resized, and the box that it gets for `bounds`.
    fn resized(&self, id: Id, bounds: Box3) -> Result<(u32, Aabb)> {
        let slot =
            self.slot_of("id", id, &[Kind::Actor, Kind::Pushable, Kind::Solid, Kind::Sensor, Kind::Stairs])?;
        let (old, mut new) = (self.store().hot(slot).aabb, self.body_box("box", bounds)?);
        if self.view() == View::Layered {
            (new.lo[2], new.hi[2]) = (old.lo[2], old.hi[2]);
        }
        Ok((slot, new))
    }

    pub(super) fn require_room(&self, name: &str, slot: u32, region: &Aabb) -> Result<()> {
        let (store, mut first) = (self.store(), None);
        store.occupants(slot, region, |touch| store.keep_first(&mut first, touch));
        if let Some(touch) = first {
            fail!(
                NoRoom,
                "{name}: there is no room, as the {} {} is there",
                store.hot(touch.slot).kind,
                store.id(touch.slot)
            );
        }
        Ok(())
    }

    /// Frees an actor or pushable that overlaps a blocker, and returns the offset, which is zero if it was free.
    ///
    /// It takes the nearest place within `radius` where the body overlaps neither a blocker nor a body that it
    /// blocks. Of equally near places it takes the highest, then the least y and x. It fails with
    /// [`ErrorKind::NoRoom`](crate::ErrorKind::NoRoom) if there is none.
    pub fn unstick(&mut self, id: Id, radius: i32) -> Result<Vec3> {
        let slot = self.slot_of("id", id, MOVABLES)?;
        if !(0..=limits::ASSIST).contains(&radius) {
            fail!(Limit, "radius: {radius} is not from 0 to {}", limits::ASSIST);
        }
        let Some(offset) = self.store().way_out(slot, radius) else {
            fail!(NoRoom, "radius: there is no free place within {radius} px");
        };
        self.displace("radius", slot, offset.map(i64::from))?;
        Ok(offset.into())
    }
}

fn moved_within_space(name: &str, aabb: &Aabb, by: [i64; 3]) -> Result<Aabb> {
    within_space(name, each(|a| i64::from(aabb.lo[a]) + by[a]), each(|a| aabb.size(a).into()))
}
