//! Jams and crowds. The head of a jam makes those behind give way, by priority inheritance with backtracking (Okumura
//! and others, 2019). In the crowd round the goal nobody does, and a body that gains nothing by sidesteps stops taking
//! them, so the crowd comes to rest.

use super::crowd::{Member, Neighbour, Status, Stop, sides};
use super::walker::Walker;
use crate::geom::{Aabb, Dir, View};
use crate::store::Sidesteps;

/// The longest chain of bodies that give way to one another.
const CHAIN: u32 = 64;
/// How many sidesteps a body begins without getting nearer to its goal.
const TRIES: u8 = 3;
/// A body that is this many of its own widths further off than it once was has been moved, and starts afresh.
const SETBACK: i32 = 12;

impl Member<'_, '_> {
    fn status(&self, other: &Neighbour) -> Status {
        self.crowd.seats[other.turn as usize].status
    }

    /// The longer of its sides, seen from above.
    pub fn width(&self) -> i32 {
        self.aabb().size(0).max(self.aabb().size(1))
    }

    /// Whether what the body tried at the distance `best` still counts against it.
    pub fn is_no_nearer(&self, distance: f32, best: f32) -> bool {
        (-1.0..SETBACK as f32 * self.width() as f32).contains(&(distance - best))
    }

    pub fn set_status(&mut self, status: Status) {
        self.crowd.seats[self.turn as usize].status = status;
    }

    /// Whether a body that is not of the horde stands on its goal, as a hero does.
    fn is_on_goal(&self, other: &Neighbour) -> bool {
        other.turn == 0
            && other.aabb.overlaps(&self.walker.box_at(self.field.zone.entry(self.walker.position())))
    }

    /// Whether one of the crowd round the goal is less than `pixels` away.
    pub fn is_by_crowd_at_goal(&self, pixels: i32) -> bool {
        let round = self.aabb().grown(pixels);
        let mut beside = self.crowd.neighbours.iter().filter(|other| other.aabb.overlaps(&round));
        beside.any(|other| self.status(other) == Status::Settled || self.is_on_goal(other))
    }

    /// Whether every body that bars the way along `dir` could be asked for room.
    fn may_ask(&self, dir: Dir) -> bool {
        self.ahead(self.aabb(), dir, 1)
            .all(|other| matches!(self.status(other), Status::Waiting | Status::Stuck))
    }

    /// A body that waits for an earlier one will get its turn. But one that only later ones hold up is the head of
    /// a jam, as when two wedge each other in a door.
    pub fn is_head_of_jam(&mut self, mut ways: impl Iterator<Item = Dir>) -> bool {
        if !ways.all(|dir| self.may_ask(dir)) || self.is_by_crowd_at_goal(1) {
            return false;
        }
        // In the crowd, those that hold it up may be all that it touches, and they have yet to settle.
        let (reach, further) = (self.crowd.reach, 2 * self.width());
        self.look_round(reach.max(further));
        self.crowd.reach = reach;
        let is_in_crowd = self.is_by_crowd_at_goal(further);
        if is_in_crowd {
            self.set_status(Status::Settled);
        }
        !is_in_crowd
    }

    /// Has the bodies that bar the way along `dir` give way now, and returns whether there were any and all did.
    pub fn make_room(&mut self, dir: Dir, chain: u32) -> bool {
        if chain >= CHAIN || !self.is_body_ahead(dir) || !self.may_ask(dir) {
            return false;
        }
        let (mut to_ask, reach) = (std::mem::take(&mut self.crowd.to_ask), self.crowd.reach);
        let (first, asker) = (to_ask.len(), self.aabb());
        to_ask.extend(self.ahead(self.aabb(), dir, 1).map(|other| other.turn));
        // The index lists them in no order, and perhaps twice.
        to_ask[first..].sort_unstable();
        let asked = first..to_ask.len();
        self.crowd.to_ask = to_ask;
        let have_all = asked.into_iter().all(|index| {
            let turn = self.crowd.to_ask[index];
            let (seat, crowd, field) = (self.crowd.seats[turn as usize], &mut *self.crowd, self.field);
            if !matches!(seat.status, Status::Waiting | Status::Stuck) {
                return seat.status == Status::GaveWay;
            }
            Walker::with(self.walker.motion, seat.slot, &field.pricing, |walker| {
                let mut other = Member { walker, crowd, turn, field };
                let pixels = (seat.distance.ceil() as i32).min(field.cell[dir.index()]);
                other.set_status(Status::GaveWay);
                // It would walk straight back along its detour.
                other.crowd.horde.detours.remove(&other.walker.store().id(seat.slot));
                other.look_round(pixels);
                let gave_way = other.give_way(dir, pixels, chain + 1, Some(asker));
                if !gave_way {
                    other.set_status(Status::BoxedIn);
                }
                gave_way
            })
        });
        self.crowd.to_ask.truncate(first);
        self.look_round(reach);
        have_all
    }

    /// The side on which the body is soonest out of the way of an `asker` that goes along `dir`, if all of that is free.
    fn lay_by(&mut self, dir: Dir, asker: &Aabb) -> Option<Dir> {
        let (aabb, reach) = (self.aabb(), self.crowd.reach);
        let ways = sides(dir).map(|side| (aabb.clearance(side, asker).max(1), side));
        self.look_round(reach.max(ways[0].0).max(ways[1].0));
        self.crowd.reach = reach;
        let is_free = |&(pixels, side): &(i32, Dir)| {
            self.room(side, pixels) == pixels && !self.is_walled(&aabb.ahead(side, pixels))
        };
        ways.into_iter().filter(is_free).min_by_key(|&(pixels, _)| pixels).map(|(_, side)| side)
    }

    /// Gets out of the way of a body that wants to go along `dir`. It goes on to its goal if that leads aside, or else
    /// ahead of the body, or else to one side. If none of those is free, it asks others for room in its turn. Returns
    /// whether it moved, or others did for it.
    pub fn give_way(&mut self, dir: Dir, pixels: i32, chain: u32, asker: Option<Aabb>) -> bool {
        let (onward, mut across) = (self.crowd.seats[self.turn as usize].onward, sides(dir));
        let gain = |way: Dir| way.sign() * onward[way.index()];
        across.sort_by_key(|&side| asker.map_or(gain(side), |asker| self.aabb().clearance(side, &asker)));
        // It may go down a slope, but off no edge.
        let (store, slot) = (self.walker.store(), self.walker.slot);
        let slope = if store.view == View::TopDown { i32::from(store.cold(slot).snap).min(2) } else { 0 };
        let floor = self.walker.position()[2] - slope * pixels;
        let step = |member: &mut Self, way: Dir| {
            let outcome = member.walk(way, pixels, Some(floor));
            member.settle(floor);
            outcome
        };
        if pixels <= 0 {
            return false;
        }
        let id = self.walker.store().id(slot);
        // To get clear takes several ticks. A body that chose its side afresh in each could waver for ever.
        let kept = self.crowd.last_yields.get(&id).copied().filter(|side| across.contains(side));
        let mut ways = [dir, across[0], across[1]];
        let mut taken = None;
        if let Some(side) = kept {
            ways = [side, dir, side.opposite()];
            taken = (step(self, dir).0 > 0).then_some(dir);
        } else if let Some(asker) = asker {
            // One that comes at the asker has nothing to gain by going on.
            let aside = across.into_iter().find(|&side| gain(side) >= pixels && gain(dir) >= 0);
            taken = (aside.into_iter().chain([dir]).find(|&way| step(self, way).0 > 0))
                .or_else(|| self.lay_by(dir, &asker).filter(|&side| step(self, side).0 > 0));
        }
        let taken = taken.or_else(|| {
            ways.into_iter().find(|&way| match step(self, way) {
                (0, Stop::Body)
                    if !self.is_walled(&self.aabb().ahead(way, 1)) && self.make_room(way, chain) =>
                {
                    step(self, way);
                    true
                }
                (moved, _) => moved > 0,
            })
        });
        if let Some(side) = taken.filter(|&way| way != dir).or(kept).filter(|_| asker.is_some()) {
            self.crowd.horde.yields.insert(id, side);
        }
        taken.is_some()
    }

    /// The way out of an earlier body that it overlaps, which it must take before it thinks of its goal.
    pub fn way_out(&self) -> Option<Dir> {
        let aabb = self.aabb();
        let overlapped =
            self.crowd.neighbours.iter().filter(|other| other.turn < self.turn && other.aabb.overlaps(&aabb));
        let first = overlapped.min_by_key(|other| (other.turn, other.aabb.lo, other.aabb.hi))?;
        // Bodies on one spot leave it in all four ways.
        let ways = (0..4).map(|index| Dir::ALL[(index + self.turn as usize) % 4]);
        ways.min_by_key(|&dir| aabb.clearance(dir, &first.aabb))
    }

    /// Goes up to `pixels` towards an opening in the bodies that bar the way along `dir`, and returns whether it moved.
    ///
    /// It never tires of going round strangers. They may be waiting for it, whereas the first of a horde waits for
    /// none of the others.
    pub fn step_round(&mut self, dir: Dir, leaning: i32, pixels: i32, distance: f32) -> bool {
        let (aabb, here, store) = (self.aabb(), self.walker.position(), self.walker.store());
        if pixels == 0 || sides(dir).iter().all(|&side| self.is_body_ahead(side)) {
            return false;
        }
        let is_queueing = self.ahead(aabb, dir, 1).all(|other| other.turn != 0 || self.is_on_goal(other));
        let id = store.id(self.walker.slot);
        let still_counts = |record: &Sidesteps| is_queueing && self.is_no_nearer(distance, record.best);
        let record = self.crowd.horde.sidesteps.get(&id).copied().filter(still_counts);
        let under_way = record.filter(|record| record.end == here).map(|record| record.way);
        let tries = record.map_or(0, |record| record.tries);
        if tries >= TRIES && under_way.is_none() {
            return false;
        }
        let Some(way) = self.way_round(dir, under_way.map_or(leaning, Dir::sign)) else { return false };
        let tries = tries.saturating_add((under_way != Some(way)).into());
        if tries > TRIES || self.walk(way, pixels, Some(here[2])).0 == 0 {
            return false;
        }
        if is_queueing {
            let (best, end) = (record.map_or(distance, |record| record.best), self.walker.position());
            self.crowd.horde.sidesteps.insert(id, Sidesteps { best, tries, way, end });
        }
        true
    }
}
