//! Shifts: the steps that push nothing, of which a climb, nudge, snap or catch is made.

use crate::geom::{Dir, View};
use crate::motion::Motion;
use crate::motion::group::Who;
use crate::motion::lone::Lone;
use crate::motion::stepper::Stepper;
use crate::probe::{Boxes, Sort};

/// Shifts by the least distance, from 1 to `most`, after which `done` holds, and returns that distance. If there is
/// none, nothing changes.
#[inline(always)]
pub(super) fn shift_until<S: Stepper>(
    stepper: &mut S,
    slot: u32,
    dir: Dir,
    most: u16,
    done: impl Fn(&mut S) -> bool,
) -> Option<u16> {
    let (before, mut distance) = (stepper.savepoint(), 0);
    while distance < most && stepper.shift(slot, dir) {
        distance += 1;
        if done(stepper) {
            return Some(distance);
        }
    }
    stepper.roll_back(before);
    None
}

impl Motion {
    /// A shift up lifts what rests on the body, so that a stack can go up a slope.
    pub(in crate::motion) fn shift_with_loads(&mut self, slot: u32, dir: Dir) -> bool {
        let (store, group) = (&self.store, &mut self.aside);
        let lifts = store.down(store.hot(slot)) == Some(dir.opposite());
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
}

/// A shift that might lift all that is in its way needs a group.
#[inline(always)]
pub(in crate::motion) fn look_for_loads<const AXES: usize, const TURNED: bool>(
    lone: &mut Lone<AXES, TURNED>,
    in_way: Boxes,
    dir: Dir,
) {
    if dir == lone.down(lone.slot).opposite()
        && in_way & !lone.nearby.of(Sort::Blocked) == 0
        && lone.store.view != View::Layered
    {
        lone.trouble |= in_way;
    }
}
