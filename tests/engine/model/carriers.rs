//! Which holder carries a body.

use super::Model;
use super::body::Part;
use crate::script::Key;
use std::cmp::Reverse;
use terrace::{Dir, Role, setting};

impl Model {
    /// Whether a step of `holder` makes a body choose its carrier: it holds the body, or is a solid or grid that will.
    pub(super) fn calls_for_carrier(&self, key: Key, holder: Key, dir: Dir) -> bool {
        let (body, down) = (self.body(key), self.view.down());
        let holds = |model: &Self, side| model.holders(key, side).iter().any(|&(other, _)| other == holder);
        let will_hold = || {
            let mut after = self.clone();
            after.body_mut(key).region = body.region.stepped(dir.opposite());
            holds(&after, down)
        };
        self.body(holder).blocks(body)
            && (body.direction(setting::CLING).into_iter().chain([down]).any(|side| holds(self, side))
                || !self.body(holder).is_movable() && dir != self.view.up() && will_hold())
    }

    pub(super) fn carrier(&self, key: Key, mover: Option<Key>) -> Option<Key> {
        let (body, down) = (self.body(key), self.view.down());
        let cling = body.direction(setting::CLING).filter(|&side| !self.holders(key, side).is_empty());
        let side = cling.unwrap_or(down);
        let mut holders = self.holders(key, side);
        if !body.is_on(setting::RIDES) {
            return None;
        }
        if holders.iter().any(|&(other, _)| Some(other) == body.last_carrier) {
            return body.last_carrier;
        }
        let face = body.region.ahead(side);
        let area = |part: &Part| -> i64 {
            let across = (0..3).filter(|&axis| axis != side.axis() as usize);
            let shared = |axis: usize| {
                face.hi[axis].min(part.region.hi[axis]) - face.lo[axis].max(part.region.lo[axis])
            };
            across.map(|axis| i64::from(shared(axis))).product()
        };
        if cling.is_none() {
            if body.velocity()[down.axis() as usize] * (down.sign() as f32) < 0.0 {
                return None;
            }
            let mut ground = holders.clone();
            ground.retain(|&(other, _)| Some(other) != mover && !self.body(other).is_movable());
            let whole = Part { region: face, role: Role::Solid, cell: None, tag: 0 };
            if ground.iter().map(|(_, part)| area(part)).sum::<i64>() >= area(&whole) {
                holders = ground;
            }
        }
        let share = |holder| {
            holders.iter().filter(|&&(other, _)| other == holder).map(|(_, part)| area(part)).sum::<i64>()
        };
        holders
            .iter()
            .map(|&(holder, _)| holder)
            .max_by_key(|&holder| (share(holder), Some(holder) == mover, Reverse(holder)))
    }
}
