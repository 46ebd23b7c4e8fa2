//! The skip of a group: how many steps repeat the last one, in which it went straight ahead.
//!
//! Every rule depends only on which boxes overlap or touch, so the steps repeat until that changes between the
//! group and the rest. One change does not end them: a lone pushable that the group runs into just joins it, as
//! otherwise collecting n boxes would take n steps of the whole group. A run that is too short costs time but
//! changes no result.

use super::next_contact::{in_line, reach, steps_before_next_contact};
use super::repeats_steps;
use crate::geom::Dir;
use crate::index::Shelf;
use crate::motion::Motion;
use crate::motion::group::{Group, Mark};
use crate::motion::rules::push;
use crate::store::{Flags, Hot, Kind, Store};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{Break, Continue};

/// How far a movable member looks at first, in the hope of finding a box that looks further for it.
const FIRST_LOOK: i32 = 16;

/// The pushables that a skip runs into. Each has a delay: the steps that pass before it moves.
#[derive(Debug, Default)]
pub(in crate::motion) struct Joiners {
    /// Delays and slots, the soonest first. A slot may be here more than once.
    waiting: BinaryHeap<Reverse<(i32, u32)>>,
    /// The delays of those that have been added to the chain, in its order.
    delays: Vec<i32>,
}

impl Motion {
    /// Takes the steps, up to `span`, that repeat the last one of the chain, and returns how many there were.
    pub(in crate::motion) fn repeat(&mut self, dir: Dir, span: i32) -> i32 {
        let (store, Joiners { waiting, delays }) = (&self.store, &mut self.joiners);
        waiting.clear();
        delays.clear();
        let mut lookout = Lookout { store, chain: &mut self.chain, waiting, dir, run: span };
        lookout.scan_chain(!self.dry_run.gentle);
        let first = lookout.chain.members.len();
        if !lookout.waiting.is_empty() {
            lookout.scan_joiners(delays);
        }
        let run = lookout.run;
        self.chain.truncate(first + delays.partition_point(|&delay| delay < run));
        if run == 0 {
            return 0;
        }
        let (members, joiners) = self.chain.members.split_at(first);
        members.iter().for_each(|&member| self.store.translate(member, dir.times(run)));
        for (&joiner, delay) in joiners.iter().zip(delays) {
            self.dry_run.remember(&self.store, joiner);
            self.store.translate(joiner, dir.times(run - *delay));
        }
        if !joiners.is_empty() {
            self.pass_on_lift_speed(members[0]);
        }
        run
    }
}

/// A body that moves in the skip.
#[derive(Clone, Copy)]
struct Member {
    slot: u32,
    pushes: bool,
    /// Its delay, if it took no part in the last step. No step has then shown what its contacts lead to.
    delay: Option<i32>,
}

struct Lookout<'a> {
    store: &'a Store,
    chain: &'a mut Group,
    waiting: &'a mut BinaryHeap<Reverse<(i32, u32)>>,
    dir: Dir,
    /// The steps that are still thought to be uneventful.
    run: i32,
}

impl Lookout<'_> {
    fn scan_chain(&mut self, pushes: bool) {
        for index in 0..self.chain.members.len() {
            let slot = self.chain.members[index];
            self.run = self.run.min(self.store.envelope(slot).room(self.dir));
            self.scan(Member { slot, pushes: pushes && !self.chain.has(slot, Mark::RIDES), delay: None });
            self.store.attached(slot).for_each(|slot| self.scan(Member { slot, pushes: false, delay: None }));
            if self.run == 0 {
                return;
            }
        }
    }

    /// Adds them to the chain in the order in which they start to move.
    fn scan_joiners(&mut self, delays: &mut Vec<i32>) {
        let (store, mover) = (self.store, self.chain.members[0]);
        let weight_of = |slot: u32| u64::from(store.cold(slot).weight);
        let strength = push::strength(store, mover);
        let pushed = self.chain.members[1..].iter().filter(|&&slot| !self.chain.has(slot, Mark::RIDES));
        let mut weight: u64 = pushed.map(|&slot| weight_of(slot)).sum();
        while let Some(Reverse((delay, slot))) = self.waiting.pop().filter(|next| next.0.0 < self.run) {
            if self.chain.add(slot) {
                delays.push(delay);
                weight += weight_of(slot);
                let body = store.hot(slot);
                let room = if weight > strength || body.has(Flags::HOSTS | Flags::CARRIES) {
                    0
                } else {
                    body.aabb.room(self.dir)
                };
                self.run = self.run.min(delay + room);
                self.scan(Member { slot, pushes: true, delay: Some(delay) });
            }
        }
    }

    /// Ends the run before a member lines up with anything outside the group, and notes what it will push.
    fn scan(&mut self, member: Member) {
        let (store, dir, delay) = (self.store, self.dir, member.delay.unwrap_or(0));
        let body = store.hot(member.slot);
        if !repeats_steps(body) {
            self.run = self.run.min(delay);
        }
        let shelves: &[Shelf] = match body.kind {
            Kind::Actor if !body.has(Flags::BLOCKER) => &[Shelf::Blockers, Shelf::Zones],
            Kind::Solid if store.census.movable_blockers == 0 => &[Shelf::Actors, Shelf::Zones],
            _ => &[Shelf::Blockers, Shelf::Zones, Shelf::Actors],
        };
        let has_one_ways =
            if body.kind == Kind::Grid { store.palette.has_one_ways } else { body.face.is_some() };
        let (mut looked, mut needed) = (0, self.run - delay);
        // In a row of n boxes, each looking all the way ahead would cost n². So a member looks a little way first,
        // and stops at a box that shields it: that one's own scan covers all that lies beyond.
        while looked < needed {
            looked = if body.is_movable() { needed.min((4 * looked).max(FIRST_LOOK)) } else { needed };
            let _ = store.near(shelves, &reach(&body.aabb, dir, looked), |other_slot, other| {
                // Whether a body in one one-way stands on another depends on how the two lie, which no scan watches.
                if has_one_ways && body.blocks(other) && store.is_in_ledge(other_slot) {
                    self.run = delay;
                }
                // Nor does one watch the other level of stairs.
                if other.kind == Kind::Stairs && store.may_sense_across(other_slot, member.slot) {
                    self.run = delay;
                }
                let goes_along =
                    other_slot == member.slot || (member.delay.is_none() && self.has_started(other_slot));
                let makes_way =
                    goes_along || (interact(body, other) && self.allow_for(member, other_slot, looked));
                if makes_way && looked < needed && shields(other, body, dir) {
                    needed = needed.min(other.aabb.front(dir) - body.aabb.front(dir));
                }
                if self.run == delay { Break(()) } else { Continue(()) }
            });
            needed = needed.min(self.run - delay);
        }
    }

    #[inline(always)]
    fn has_started(&self, slot: u32) -> bool {
        let is_sensor = self.store.hot(slot).kind == Kind::Sensor;
        self.chain.moves(slot) || (is_sensor && self.chain.moves(self.store.host(slot)))
    }

    /// Takes account of one body near a member, as far as `distance` ahead. Returns whether that body is sure to be
    /// on the move by the time that the member gets to it.
    #[inline(never)]
    fn allow_for(&mut self, member: Member, slot: u32, distance: i32) -> bool {
        let (store, dir, delay) = (self.store, self.dir, member.delay.unwrap_or(0));
        let (body, other) = (store.hot(member.slot), store.hot(slot));
        let joins = member.delay.is_some();
        let has_started = joins && self.has_started(slot);
        if has_started || other.is_movable() {
            let is_in_file = in_line(&body.aabb, dir, &other.aabb) && !body.aabb.overlaps(&other.aabb);
            let gap = body.aabb.gap(dir, &other.aabb);
            let is_pushed = is_in_file && gap >= 0 && member.pushes && push::is_sure_to_push(body, other);
            if is_pushed && !has_started {
                self.waiting.push(Reverse((delay + gap, slot)));
                return true;
            }
            if joins && !(has_started && is_in_file) && body.aabb.grown(1).overlaps(&other.aabb) {
                self.run = delay;
            }
            // A body that started sooner has allowed for this one, which never gains on it.
            if has_started {
                return true;
            }
        }
        // As a moving grid sees it, the other body comes the opposite way.
        let (aabb, dir, target) = match body.kind {
            Kind::Grid => (&other.aabb, dir.opposite(), member.slot),
            _ => (&body.aabb, dir, slot),
        };
        let mut steps = self.run - delay;
        let _ = store.merged_parts_of(target, &reach(aabb, dir, steps.min(distance)), |part| {
            let is_stuck = joins && !part.role.senses() && part.aabb.overlaps(aabb);
            steps = if is_stuck { 0 } else { steps_before_next_contact(store, aabb, dir, &part, steps) };
            if steps == 0 { Break(()) } else { Continue(()) }
        });
        self.run = delay + steps;
        false
    }
}

/// Whether any rule looks at these two bodies together.
#[inline]
fn interact(a: &Hot, b: &Hot) -> bool {
    let acts_on = |a: &Hot, b: &Hot| a.blocks(b) || a.sees(b) || (a.kind == Kind::Stairs && b.is_movable());
    acts_on(a, b) || acts_on(b, a)
}

/// Whether `leader` is a box ahead of `body`, at least as broad and on all its layers, so that it would come to
/// everything beyond it first.
#[inline]
fn shields(leader: &Hot, body: &Hot, dir: Dir) -> bool {
    leader.kind == Kind::Pushable
        && body.is_movable()
        && body.aabb.gap(dir, &leader.aabb) >= 0
        && (body.layer & !leader.layer) | (body.mask & !leader.mask) == 0
        && (0..3).all(|a| a == dir.index() || leader.aabb.contains_on(a, &body.aabb))
}
