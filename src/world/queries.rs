//! Questions about overlap and contact. None of them changes anything.

use super::World;
use super::check::{BOXES, MOVABLES, wide};
use crate::error::{Result, fail};
use crate::geom::{Aabb, Box3, Dir, Vec3, View, each, limits};
use crate::motion::Hit;
use crate::probe::{Filter, Found, Touch};
use crate::store::Id;
use std::ops::ControlFlow::{Break, Continue};

impl World {
    /// Whether anything that the filter admits fills part of a box, or a point.
    ///
    /// In a layered world, a box with no height stands for the whole of its level.
    pub fn any_in(&self, region: impl Into<Box3>, filter: Filter) -> Result<bool> {
        Ok(self.store().filtered(&self.query_box("box", region.into())?, &filter, |_| Break(())).is_break())
    }

    /// The first such thing: of the body created first, the lowest cell by z, y and x.
    pub fn first_in(&self, region: impl Into<Box3>, filter: Filter) -> Result<Option<Found>> {
        let (store, mut first) = (self.store(), None);
        let _ = store.filtered(&self.query_box("box", region.into())?, &filter, |part| {
            store.keep_first(&mut first, part.touch);
            Continue(())
        });
        Ok(first.map(|touch| store.found(touch)))
    }

    /// Replaces the contents of `found` with every such body and cell, in that order.
    pub fn all_in(&self, region: impl Into<Box3>, filter: Filter, found: &mut Vec<Found>) -> Result<()> {
        let (store, region) = (self.store(), self.query_box("box", region.into())?);
        let mut room = Ok(());
        found.clear();
        let _ = store.filtered(&region, &filter, |part| {
            let (length, Touch { cell: [x, y, z], .. }) = (store.run_length(&part), part.touch);
            if found.len() + length as usize > limits::FOUND {
                let message = format!("box: it holds more than the limit of {} things", limits::FOUND);
                room = Err(crate::Error::new(crate::ErrorKind::Limit, message));
            } else {
                room = found.try_reserve(length as usize).map_err(Into::into);
            }
            if room.is_err() {
                return Break(());
            }
            let cells = (x..x + length).map(|x| store.found(Touch { cell: [x, y, z], ..part.touch }));
            // The boxes of one shape come one after another.
            let last = found.last().copied();
            found.extend(cells.filter(|&cell| Some(cell) != last));
            Continue(())
        });
        room.inspect_err(|_| found.clear())?;
        found.sort_unstable_by_key(|item| store.precedence_of(item.body, item.cell));
        found.dedup();
        Ok(())
    }

    /// The first blocker in `mask`, and in the body's own, that a body would overlap if it were `offset` from
    /// where it is. One-ways do not count.
    pub fn blocker_at(&self, id: Id, offset: Vec3, mask: u32) -> Result<Option<Found>> {
        let slot = self.slot_of("id", id, BOXES)?;
        let place = self.displaced("offset", slot, wide(self.flattened(offset)))?;
        Ok(self.store().blocker_of(slot, &place, mask).map(|touch| self.store().found(touch)))
    }

    /// The index of the first offset at which a body would be within space and overlap no blocker that is in
    /// both `mask` and its own.
    pub fn first_free(&self, id: Id, offsets: &[Vec3], mask: u32) -> Result<Option<usize>> {
        let slot = self.slot_of("id", id, BOXES)?;
        let aabb: &Aabb = &self.store().hot(slot).aabb;
        Ok(offsets.iter().position(|&offset| {
            // Any offset this long leaves space, so clamping it changes no answer and cannot overflow.
            let by = <[i32; 3]>::from(self.flattened(offset));
            let place = aabb.moved(each(|a| by[a].clamp(-2 * limits::SPACE, 2 * limits::SPACE)));
            Aabb::SPACE.contains(&place) && self.store().blocker_of(slot, &place, mask).is_none()
        }))
    }

    /// The first blocker in `mask`, and in the body's own, that it stands on, or the first ladder that holds it. A floor
    /// that is too steep for it is no support.
    pub fn support(&self, id: Id, mask: u32) -> Result<Option<Found>> {
        let (store, slot) = (self.store(), self.slot_of("id", id, BOXES)?);
        let down =
            store.down(store.hot(slot)).filter(|_| store.too_steep(slot, &store.hot(slot).aabb).is_none());
        down.map_or(Ok(None), |down| self.touching(id, down, mask))
    }

    /// The first blocker in `mask`, and in the body's own, that is flush against one of its sides.
    pub fn touching(&self, id: Id, side: Dir, mask: u32) -> Result<Option<Found>> {
        let (slot, side) = (self.slot_of("id", id, BOXES)?, self.direction("side", side)?);
        Ok(self.store().touching(slot, side, mask).map(|touch| self.store().found(touch)))
    }

    /// The first blocker in `mask`, and in the body's own, that is flush against its top.
    pub fn ceiling(&self, id: Id, mask: u32) -> Result<Option<Found>> {
        let down = self.store().down(self.store().hot(self.slot_of("id", id, BOXES)?));
        down.map_or(Ok(None), |down| self.touching(id, down.opposite(), mask))
    }

    /// The wall on one `side` of a body, or with `None`, on the first of +x, -x, +y and -y that has one.
    ///
    /// A wall is flush against the body and would stop a step towards it. So unlike
    /// [`touching`](Self::touching), this passes over a slope that the body climbs and a box that it can push.
    /// The step is a dry run, as in [`try_move`](Self::try_move), hence the `&mut`.
    pub fn wall(&mut self, id: Id, side: Option<Dir>, mask: u32) -> Result<Option<Hit>> {
        let slot = self.slot_of("id", id, BOXES)?;
        let upright = self.store().down(self.store().hot(slot)).map_or(2, Dir::index);
        let is_sideways = |side: &Dir| side.index() != upright && side.index() != 2;
        if let Some(side) = side.filter(|side| !is_sideways(side)) {
            fail!(InvalidArgument, "side: {side:?} is not sideways in this view");
        }
        let sides = if side.is_some() { side.as_slice() } else { &Dir::ALL };
        Ok(sides.iter().copied().filter(is_sideways).find_map(|side| self.flush_obstacle(slot, side, mask)))
    }

    /// What is flush against one side of a body and would stop a step that way.
    pub(super) fn flush_obstacle(&mut self, slot: u32, side: Dir, mask: u32) -> Option<Hit> {
        // Most bodies touch nothing, and asking that is far cheaper than a dry run.
        self.store().touching(slot, side, mask)?;
        self.dry_run(slot, mask, |motion| motion.move_exact(slot, side.times(1))).hit(side.axis())
    }

    /// The one body that would carry this one if it moved.
    pub fn carrier(&self, id: Id) -> Result<Option<Id>> {
        Ok(self.store().carrier(self.slot_of("id", id, MOVABLES)?).map(|slot| self.store().id(slot)))
    }

    /// `v` without its z, in a side world.
    pub(crate) fn flattened(&self, v: Vec3) -> Vec3 {
        Vec3 { z: if self.view() == View::Side { 0 } else { v.z }, ..v }
    }
}
