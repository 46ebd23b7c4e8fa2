//! Carrying a body, and gripping a box.

use super::{Model, Rule};
use crate::script::{Key, Thing};
use std::array::from_fn;
use terrace::{Dir, ErrorKind, Kind, Vec3, setting};

type Result<T> = std::result::Result<T, ErrorKind>;

impl Model {
    pub(super) fn holder(&self, key: Key) -> Option<Key> {
        self.all().find(|(_, other)| other.held == Some(key)).map(|(holder, _)| holder)
    }

    /// Whether a body, or the host of a sensor, is being carried.
    pub(super) fn is_carried(&self, key: Key) -> bool {
        self.body(self.body(key).host.unwrap_or(key)).is_carried
    }

    pub(super) fn load_of(&self, key: Key) -> Option<Key> {
        self.body(key).held.filter(|&held| self.body(held).is_carried)
    }

    /// A body, what it carries, and the sensors of both.
    pub(super) fn followers(&self, key: Key) -> Vec<Key> {
        let owners = [Some(key), self.load_of(key)];
        self.keys(|other, body| other == key || owners.contains(&body.host.or(Some(other))))
    }

    pub(super) fn let_go(&mut self, key: Key) {
        if let Some(held) = self.body_mut(key).held.take() {
            self.body_mut(held).is_carried = false;
        }
    }

    fn require_free(&self, [key, other]: [Key; 2]) -> Result<()> {
        let is_busy = |key| self.body(key).held.or(self.holder(key)).is_some();
        if self.body(other).is_carried {
            Err(ErrorKind::WrongKind)
        } else if key == other || is_busy(key) || is_busy(other) {
            Err(ErrorKind::InvalidArgument)
        } else {
            Ok(())
        }
    }

    /// The way from where `other` is to an offset from `key`.
    fn way_to(&self, other: Key, key: Key, offset: Vec3) -> [i32; 3] {
        from_fn(|axis| {
            self.body(key).region.lo[axis] + <[i32; 3]>::from(offset)[axis] - self.body(other).region.lo[axis]
        })
    }

    pub(super) fn carry(&mut self, key: Key, other: Key, offset: Vec3) -> Result<()> {
        self.require_free([key, other])?;
        self.put(other, self.way_to(other, key, offset))?;
        self.body_mut(key).held = Some(other);
        let load = self.body_mut(other);
        load.forget_motion();
        (0..3).for_each(|axis| load.set_velocity(axis, 0.0));
        load.is_carried = true;
        self.reach(Rule::PickUp, true);
        Ok(())
    }

    pub(super) fn put_down(&mut self, key: Key, offset: Vec3) -> Result<()> {
        let (load, mut after) = (self.load_of(key).ok_or(ErrorKind::InvalidArgument)?, self.clone());
        after.put(load, self.way_to(load, key, offset))?;
        after.let_go(key);
        after.require_room(load, after.body(load).region)?;
        *self = after;
        self.reach(Rule::PutDown, true);
        Ok(())
    }

    pub(super) fn grip(&mut self, key: Key, other: Key) -> Result<()> {
        if self.body(other).kind != Kind::Pushable {
            return Err(ErrorKind::WrongKind);
        }
        self.require_free([key, other])?;
        self.body_mut(key).held =
            Some(self.is_beside(key, other).then_some(other).ok_or(ErrorKind::InvalidArgument)?);
        Ok(())
    }

    fn is_beside(&self, key: Key, other: Key) -> bool {
        let (one, two) = (self.body(key), self.body(other));
        let gap = |dir: Dir| two.region.back(dir) - one.region.front(dir);
        let upright = self.down(key).unwrap_or(Dir::NegZ);
        let side = Dir::ALL
            .into_iter()
            .filter(|dir| dir.axis() != upright.axis())
            .max_by_key(|&dir| gap(dir))
            .unwrap();
        let assists = [one, two]
            .into_iter()
            .flat_map(|body| [setting::CLIMB, setting::SNAP].map(|assist| body.number(assist)));
        let length: i32 =
            [one, two].iter().map(|body| body.region.front(side) - body.region.back(side)).sum();
        let leeway = if self.floor_side(key).is_some() { assists.max().unwrap() as i32 * length } else { 0 };
        (0..=1).contains(&gap(side)) && gap(upright).max(gap(upright.opposite())) < leeway
    }

    fn can_keep_grip(&self, key: Key, held: Key) -> bool {
        let stands = |key| self.floor_side(key).is_none() || self.is_supported(key);
        self.is_beside(key, held) && stands(key) && stands(held)
    }

    /// Takes one step, with the box that the body grips, or says what blocks it.
    pub(super) fn step(&mut self, key: Key, dir: Dir) -> std::result::Result<(), Thing> {
        let grip =
            self.body(key).held.filter(|&held| !self.body(held).is_carried && Some(dir) != self.down(key));
        let Some(held) = grip else { return self.step_alone(key, dir) };
        if Some(dir.opposite()) == self.down(key) || !self.can_keep_grip(key, held) {
            self.let_go(key);
            self.reach(Rule::GripEnds, true);
            return self.step_alone(key, dir);
        }
        let (the_box, mut after) = (self.body(held).whole().of(held), self.clone());
        let spare = self
            .body(key)
            .number(setting::PUSH_STRENGTH)
            .checked_sub(self.body(held).number(setting::WEIGHT));
        after.spare_strength = Some(spare.ok_or(the_box)?);
        let is_pushed = self.body(key).region.front(dir) <= self.body(held).region.back(dir);
        if is_pushed {
            after.step_alone(held, dir).map_err(|_| the_box)?;
        }
        after.step_alone(key, dir)?;
        if !is_pushed {
            after.step_alone(held, dir)?;
        }
        if !after.can_keep_grip(key, held) {
            after.let_go(key);
        }
        *self = Self { spare_strength: None, ..after };
        self.reach(if is_pushed { Rule::GripPushes } else { Rule::GripPulls }, true);
        Ok(())
    }
}
