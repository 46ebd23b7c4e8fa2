//! A body's footing and the normal of its floor, in one look where the floor is plain.
//!
//! The controller asks for both in every tick, and in full they cost twice as much as its move.

use super::Touch;
use super::profile::LONGEST_TREAD;
use crate::geom::{Aabb, Dir, View};
use crate::store::{Flags, Store};
use std::ops::ControlFlow::Continue;

impl Store {
    /// [`Store::footing`], but for which of equal cells it names, and true if the floor is sure to be no slope.
    #[inline]
    pub fn plain_floor(&self, slot: u32, down: Dir) -> Option<(Touch, bool)> {
        let body = self.hot(slot);
        let (mut held, mut is_mixed) = (None::<(Touch, Aabb)>, false);
        let _ = self.holders(slot, &body.aabb, down, 0, |part| {
            let (first, all) = held.get_or_insert((part.touch, part.aabb));
            is_mixed |= (first.slot, first.tag) != (part.touch.slot, part.touch.tag);
            is_mixed |= body.aabb.gap(down, &part.aabb) != 0;
            *all = all.joined(&part.aabb);
            Continue(())
        });
        let (first, all) = held?;
        // The body could shift a whole tread to each side and still be held.
        let goes_on = |a: usize| {
            all.lo[a] < body.aabb.hi[a] - LONGEST_TREAD && all.hi[a] > body.aabb.lo[a] + LONGEST_TREAD
        };
        let is_level = !is_mixed && self.axes_across(down).all(goes_on);
        let is_plain = !is_mixed && self.view == View::Side && (is_level || !body.has(Flags::SLIPS));
        Some((if is_plain { first } else { self.footing(slot)? }, is_level))
    }
}
