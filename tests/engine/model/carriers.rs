//! Which holder carries a body.

use super::Model;
use super::body::Part;
use crate::script::Key;
use std::cmp::Reverse;
use terrace::{Dir, Role, setting};

impl Model {
    /// Whether a step of `holder` makes a body choose its carrier: it holds the body, or is a solid or grid that will.
    pub(super) fn calls_for_carrier(&self, key: Key, holder: Key, dir: Dir) -> bool {
        let (body, down) = (self.body(key), self.down(key));
        let holds = |model: &Self, side| model.holders(key, side).iter().any(|&(other, _)| other == holder);
        let will_hold =
            |down: Dir| dir != down.opposite() && holds(&self.after_step(key, dir.opposite()), down);
        self.body(holder).blocks(body)
            && (body.direction(setting::CLING).into_iter().chain(down).any(|side| holds(self, side))
                || !self.body(holder).is_movable() && down.is_some_and(will_hold))
    }

    pub(super) fn carrier(&self, key: Key, mover: Option<Key>) -> Option<Key> {
        let body = self.body(key);
        let cling = body.direction(setting::CLING).filter(|&side| !self.holders(key, side).is_empty());
        let side = cling.or(self.down(key))?;
        let mut holders = self.holders(key, side);
        if !body.is_on(setting::RIDES) {
            return None;
        }
        if holders.iter().any(|&(other, _)| Some(other) == body.last_carrier) {
            return body.last_carrier;
        }
        let area = |part: &Part| {
            if part.role == Role::Ladder { 0 } else { body.region.shared_area(part.region, side) }
        };
        if cling.is_none() {
            if body.velocity()[side.axis() as usize] * (side.sign() as f32) < 0.0 {
                return None;
            }
            let mut ground = holders.clone();
            ground.retain(|&(other, _)| Some(other) != mover && !self.body(other).is_movable());
            if ground.iter().map(|(_, part)| area(part)).sum::<i64>()
                >= body.region.shared_area(body.region, side)
            {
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
