//! Carrying riders, and the lift speed that they get.

use crate::geom::{Dir, View};
use crate::motion::Motion;
use crate::motion::group::{Group, Mark};
use crate::motion::lone::Lone;
use crate::motion::stepper::Stepper;
use crate::probe::{Boxes, Reach, Sort};
use crate::store::{Flags, Hot, Kind, Store};
use std::ops::ControlFlow::Continue;

/// Adds the riders of a group that is about to step, and theirs in turn, and drops whatever stays behind.
pub(in crate::motion) fn add_riders(store: &Store, group: &mut Group, dir: Dir) {
    group.riders.clear();
    let mut next = 0;
    while let Some(&member) = group.members.get(next) {
        if group.moves(member) && store.hot(member).has(Flags::BLOCKER) {
            add_riders_of(store, group, member);
        }
        next += 1;
    }
    if !group.riders.is_empty() {
        hold_back_blocked_riders(store, group, dir);
    }
    group.drop_stayers();
}

fn add_riders_of(store: &Store, group: &mut Group, member: u32) {
    let (body, down) = (store.hot(member), store.view.down());
    let _ = store.near(store.movable_shelves(), &body.aabb.grown(1), |slot, other| {
        let may_ride =
            body.kind == Kind::Grid || other.cling.is_some() || other.aabb.gap(down, &body.aabb) == 0;
        if may_ride
            && body.blocks(other)
            && !group.has(slot, Mark::MEMBER)
            && let Some(carrier) = store.carrier(slot).filter(|&carrier| group.moves(carrier))
        {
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
pub(in crate::motion) fn look_for_riders<const AXES: usize>(lone: &mut Lone<AXES>) {
    lone.trouble |= possible_riders(lone);
}

/// What is flush on top of a blocker, or clings close by. At the very edge of the reach, something that was not
/// gathered could be.
#[inline(always)]
pub(in crate::motion) fn possible_riders<const AXES: usize>(lone: &Lone<AXES>) -> Boxes {
    if !lone.body.has(Flags::BLOCKER) {
        return 0;
    }
    let (nearby, up) = (lone.nearby, lone.down().opposite());
    let on_top =
        if AXES == 2 && lone.store.view == View::Layered { 0 } else { nearby.entered(&lone.spot, up) };
    nearby.beyond(&lone.spot) | nearby.of(Sort::Clinging) | nearby.of(Sort::Blocked) & on_top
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
        if self.dry_run.is_on() {
            return;
        }
        for &member in &self.chain.members[1..] {
            let speed = self.given_lift_speed.unwrap_or(self.store.cold(mover).velocity);
            let lift_time = self.store.rare(member).lift_time;
            self.store.tune(member, |_, cold| {
                (cold.lift_speed, cold.lift_left) = (speed, if speed == [0.0; 3] { 0.0 } else { lift_time });
            });
        }
    }
}
