//! The ordinary steps of which a climb, nudge, snap or catch is made.

use super::Motion;
use super::advance::Who;
use crate::geom::Dir;

impl Motion {
    /// Takes one step that pushes nothing, and returns whether it was free. A step up lifts what rests on the
    /// body, so that a stack can go up a slope.
    pub(super) fn shift(&mut self, slot: u32, dir: Dir) -> bool {
        let (store, group) = (&self.store, &mut self.aside);
        let lifts = dir == store.view.up();
        group.start(slot);
        let (mut next, mut free) = (0, true);
        while let Some(&member) = group.members.get(next) {
            let body = store.hot(member);
            store.in_way(member, dir, |touch, fixed| {
                let other = store.hot(touch.slot);
                if lifts && !fixed && body.blocks(other) && !body.aabb.overlaps(&other.aabb) {
                    group.add(touch.slot);
                } else {
                    free = false;
                }
            });
            if !free {
                return false;
            }
            next += 1;
        }
        self.advance(Who::Aside, dir);
        true
    }

    /// Shifts by the least distance, from 1 to `most`, after which `done` holds, and returns that distance. If
    /// there is none, nothing changes.
    pub(super) fn shift_until(
        &mut self,
        slot: u32,
        dir: Dir,
        most: u16,
        done: impl Fn(&mut Self) -> bool,
    ) -> Option<u16> {
        let before = self.savepoint();
        for distance in 1..=most {
            if !self.shift(slot, dir) {
                break;
            }
            if done(self) {
                return Some(distance);
            }
        }
        self.roll_back(before);
        None
    }
}
