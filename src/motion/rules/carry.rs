//! Carrying riders, and the lift speed that they get.

use crate::geom::{Dir, View};
use crate::motion::Motion;
use crate::motion::group::{Group, Mark};
use crate::motion::lone::Lone;
use crate::motion::stepper::Stepper;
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
            body.kind == Kind::Grid || other.face.is_some() || other.aabb.gap(down, &body.aabb) == 0;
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

/// A step needs a group if a body might ride on the mover: one that is flush on top of it, or clings close by.
#[inline(always)]
pub(in crate::motion) fn look_for_riders(lone: &mut Lone) {
    if lone.body.has(Flags::BLOCKER) {
        // At the very edge of the reach, something that was not gathered could touch the mover.
        lone.trouble |= lone.nearby.beyond(&lone.spot, lone.store.view == View::TopDown);
        let (sorts, up) = (&lone.nearby.sorts, lone.down().opposite());
        if sorts.blocked != 0 {
            lone.trouble |= sorts.clinging | sorts.blocked & lone.nearby.entered(&lone.spot, up);
        }
    }
}

/// How far round a move the reach must go, to hold all that could ride. In a layered world there is the pixel of a
/// floor between the bodies of two levels, so they never touch.
#[inline(always)]
pub(super) fn margin(view: View, body: &Hot) -> [i32; 3] {
    let touch = i32::from(body.has(Flags::BLOCKER));
    [touch, touch, if view == View::TopDown { touch } else { 0 }]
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
            self.store.tune(member, |_, cold| {
                (cold.lift_speed, cold.lift_left) =
                    (speed, if speed == [0.0; 3] { 0.0 } else { cold.lift_time });
            });
        }
    }
}
