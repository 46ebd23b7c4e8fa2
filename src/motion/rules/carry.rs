//! Carrying riders, and the lift speed that they get.

use crate::geom::{Aabb, Dir, View};
use crate::motion::Motion;
use crate::motion::group::{Group, Mark};
use crate::motion::lone::Lone;
use crate::probe::{Boxes, Reach, Sort};
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::Continue;

/// Adds the riders of a group that is about to step, and theirs in turn, and drops whatever stays behind.
pub(in crate::motion) fn add_riders(store: &Store, group: &mut Group, dir: Dir) {
    group.riders.clear();
    group.keepers.clear();
    let mut next = 0;
    while let Some(&member) = group.members.get(next) {
        if group.moves(member) && store.hot(member).has(Flags::BLOCKER) {
            add_riders_of(store, group, member, dir);
        }
        next += 1;
    }
    if !group.riders.is_empty() {
        hold_back_blocked_riders(store, group, dir);
    }
    group.drop_stayers();
}

fn add_riders_of(store: &Store, group: &mut Group, member: u32, dir: Dir) {
    let body = store.hot(member);
    let _ = store.near(store.movable_shelves(), &body.aabb.grown(1).swept(dir, 1), |slot, other| {
        if !body.blocks(other) || group.has(slot, Mark::MEMBER) {
            return Continue(());
        }
        // Only a grid has faces that are not those of its box.
        let may_hold = |aabb: &Aabb| {
            body.kind == Kind::Grid
                || other.cling.is_some()
                || store.down(other).is_some_and(|down| aabb.gap(down, &body.aabb) == 0)
        };
        let (after, mover) = (other.aabb.moved(dir.times(-1)), group.members[0]);
        let holds = |aabb: &Aabb, side: Option<Dir>| {
            may_hold(aabb) && side.is_some_and(|side| store.holds(member, slot, aabb, side))
        };
        let (down, is_remembered) = (store.down(other), store.last_carrier(slot) == Some(member));
        let slips_in = !body.is_movable() && down != Some(dir.opposite());
        let carrier = if is_remembered
            && other.cling.is_none()
            && other.has(Flags::RIDES)
            && holds(&other.aabb, down)
        {
            Some(member)
        } else if holds(&other.aabb, other.cling)
            || holds(&other.aabb, down)
            || (slips_in && holds(&after, down))
        {
            // The choice is remembered from the first step that calls for one, or that brings a platform in under the
            // body. So a platform that passes does not take the body from what it already stands on.
            let carrier = store.carrier_in_step(slot, mover);
            group.keepers.extend(carrier.map(|carrier| (slot, carrier)));
            carrier
        } else {
            None
        };
        if let Some(carrier) = carrier.filter(|&carrier| group.moves(carrier)) {
            group.add(slot);
            group.mark(slot, Mark::RIDES);
            group.riders.push((slot, carrier));
        }
        Continue(())
    });
}

/// A rider stays if its carrier does, or if anything in its way does. Riders that move go together, which is
/// what moving the front one first would give.
fn hold_back_blocked_riders(store: &Store, group: &mut Group, dir: Dir) {
    group.needs.clear();
    group.pending.clear();
    for index in 0..group.riders.len() {
        let (rider, carrier) = group.riders[index];
        group.needs.push((carrier, rider));
        store.in_way(rider, dir, |touch, _| {
            if group.moves(touch.slot) {
                group.needs.push((touch.slot, rider));
            } else {
                group.pending.push(rider);
            }
        });
    }
    if group.pending.is_empty() {
        return;
    }
    group.needs.sort_unstable();
    while let Some(stayer) = group.pending.pop() {
        if group.moves(stayer) {
            group.mark(stayer, Mark::STAYS);
            let first = group.needs.partition_point(|&(cause, _)| cause < stayer);
            let held = group.needs[first..].iter().take_while(|&&(cause, _)| cause == stayer);
            group.pending.extend(held.map(|&(_, rider)| rider));
        }
    }
}

/// A step needs a group if a body might ride on the mover.
#[inline(always)]
pub(in crate::motion) fn look_for_riders<const AXES: usize, const TURNED: bool>(
    lone: &mut Lone<AXES, TURNED>,
) {
    lone.trouble |= possible_riders(lone);
}

/// What is flush on top of a blocker, or clings close by. At the very edge of the reach, something that was not
/// gathered could be.
#[inline(always)]
pub(in crate::motion) fn possible_riders<const AXES: usize, const TURNED: bool>(
    lone: &Lone<AXES, TURNED>,
) -> Boxes {
    if !lone.body.has(Flags::BLOCKER) {
        return 0;
    }
    let (nearby, up) = (lone.nearby, super::down::<AXES>().opposite());
    let on_top =
        if AXES == 2 && lone.store.view == View::Layered { 0 } else { nearby.entered(&lone.spot, up) };
    nearby.beyond(&lone.spot) | nearby.of(Sort::Clinging) | nearby.of(Sort::Riding) & on_top
}

/// A blocker must see all that touches it.
#[inline(always)]
pub(super) fn widen<const AXES: usize>(reach: &mut Reach, body: &Hot) {
    for dir in &Dir::ALL[..2 * AXES] {
        reach.add(*dir, body.has(Flags::BLOCKER).into());
    }
}

impl Motion {
    /// Runs `act`, in whose moves what is pushed or carried gets `speed` as its lift speed, whatever the mover's
    /// own velocity is.
    pub fn with_lift_speed<T>(&mut self, speed: [f32; 3], act: impl FnOnce(&mut Self) -> T) -> T {
        self.given_lift_speed = Some(speed);
        let result = act(self);
        self.given_lift_speed = None;
        result
    }

    /// Gives the mover's velocity to everything that it has just pushed or carried.
    pub(in crate::motion) fn pass_on_lift_speed(&mut self, mover: u32) {
        if self.dry_run.is_on() || self.is_trial {
            return;
        }
        for &member in &self.chain.members[1..] {
            self.store
                .set_lift_speed(member, self.given_lift_speed.unwrap_or(self.store.cold(mover).velocity));
        }
    }
}
