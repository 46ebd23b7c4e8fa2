//! Pushing: gathering the chain of bodies ahead of a mover, and squishing.

use super::{climb, settle};
use crate::geom::Dir;
use crate::grid::Role;
use crate::motion::Motion;
use crate::motion::group::Mark;
use crate::motion::lone::Lone;
use crate::motion::stepper::{Stance, Stepper};
use crate::probe::{Boxes, Sort, Touch};
use crate::store::{Event, Flags, Hot, Kind, Store};
use std::ops::ControlFlow::Continue;

/// How hard a chain is pushed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Force {
    /// All or none, up to this total weight.
    Strength(u64),
    /// Whatever it weighs. A body that meets something immovable is squished.
    Crushing,
}

/// The chain cannot move, because of the member in this slot.
struct Jammed(u32);

/// Whether a member of a chain pushes a body that is in its way.
#[inline(always)]
fn yields_to(body: &Hot, pusher: &Hot) -> bool {
    body.is_movable() && body.heeds(pusher)
}

/// The same for the mover itself. An actor pushes an actor that blocks it only by a shove.
#[inline(always)]
fn yields_to_mover(body: &Hot, mover: &Hot) -> bool {
    yields_to(body, mover) && (mover.has(Flags::SHOVES) || !needs_shove(body, mover))
}

#[inline(always)]
fn needs_shove(body: &Hot, pusher: &Hot) -> bool {
    pusher.kind == Kind::Actor && body.kind == Kind::Actor && body.blocks(pusher)
}

/// Whether a member of a chain pushes a body that it runs into, wherever in the chain it is.
pub(in crate::motion) fn is_sure_to_push(member: &Hot, body: &Hot) -> bool {
    let is_firm = member.is_movable() || (member.kind == Kind::Solid && member.role() == Role::Solid);
    is_firm && body.kind == Kind::Pushable && yields_to(body, member)
}

/// The most that a mover's chain may weigh.
pub(in crate::motion) fn strength(store: &Store, mover: u32) -> u64 {
    if store.hot(mover).is_movable() { store.cold(mover).strength.into() } else { u64::MAX }
}

/// A step needs a group unless something in its way is sure to stay.
#[inline(always)]
pub(in crate::motion) fn look_for_chain<const AXES: usize, const TURNED: bool>(
    lone: &mut Lone<AXES, TURNED>,
    in_way: Boxes,
) {
    if in_way & !lone.nearby.of(Sort::Movable) == 0 && !lone.gentle && may_push_all(lone, in_way) {
        lone.trouble |= in_way;
    }
}

#[inline(never)]
fn may_push_all<const AXES: usize, const TURNED: bool>(lone: &Lone<AXES, TURNED>, boxes: Boxes) -> bool {
    lone.nearby.listed(boxes).all(|(_, slot)| {
        yields_to_mover(lone.store.hot(slot), lone.body) && lone.store.cold(slot).weight <= lone.cold.strength
    })
}

impl Motion {
    /// Gathers what an actor or pushable must push to take a step, and returns whether it can.
    pub(in crate::motion) fn plan_chain(&mut self, mover: u32, dir: Dir) -> bool {
        let before = self.savepoint();
        self.chain.start(mover);
        let pushed = self
            .gather(
                0,
                dir,
                Force::Strength(self.spare_strength.map_or(strength(&self.store, mover), u64::from)),
            )
            .is_ok();
        if !pushed {
            self.roll_back(before);
        }
        pushed
    }

    /// Gathers what a solid or grid pushes in a step. Sensors and stairs come here too, and push nothing.
    pub(in crate::motion) fn plan_solid(&mut self, mover: u32, dir: Dir) -> Result<(), Touch> {
        if self.store.envelope(mover).room(dir) == 0 {
            return Err(Touch::EDGE);
        }
        let before = self.savepoint();
        self.chain.start(mover);
        if let Err(Jammed(body)) = self.gather(0, dir, Force::Crushing) {
            self.roll_back(before);
            return Err(Touch::body(body));
        }
        self.push_with_one_ways(mover, dir);
        Ok(())
    }

    pub(in crate::motion) fn report_squishes(&mut self, mover: u32, dir: Dir) {
        if self.dry_run.is_on() {
            return;
        }
        let store = &mut self.store;
        self.squished.sort_unstable_by_key(|&(body, _)| store.serial(body));
        for &(body, met) in &self.squished {
            let blocker = (met.slot != 0).then(|| store.id(met.slot));
            store.events.push(Event::Squish { body: store.id(body), pusher: store.id(mover), blocker, dir });
        }
    }

    /// A one-way pushes each body on its closed face, and passes through one that cannot move.
    fn push_with_one_ways(&mut self, mover: u32, dir: Dir) {
        let mut touching = std::mem::take(&mut self.chain.pending);
        in_front_of_solid(&self.store, mover, dir, Role::OneWay(dir), &mut touching);
        for &body in &touching {
            let (before, start) = (self.savepoint(), self.chain.members.len());
            if self.chain.add(body) && self.gather(start, dir, Force::Strength(u64::MAX)).is_err() {
                self.roll_back(before);
                self.chain.truncate(start);
            }
        }
        self.chain.pending = touching;
    }

    /// Adds all that the members from `start` on push, breadth first. Nothing has stepped yet, but members
    /// that climb have risen.
    fn gather(&mut self, start: usize, dir: Dir, force: Force) -> Result<(), Jammed> {
        let (mut weight, mut next, mut risen) = (0u64, start, false);
        let mover = self.chain.members[0];
        let mut shove_left =
            self.store.hot(mover).has(Flags::SHOVES).then(|| self.store.rare(mover).shove_strength);
        while let Some(&body) = self.chain.members.get(next) {
            let shifts = self.journal.len();
            if !self.chain.has(body, Mark::STAYS) && self.examine(body, dir, force)? {
                for &other in &self.ahead {
                    if self.chain.add(other) {
                        weight += u64::from(self.store.cold(other).weight);
                        if let Some(left) = &mut shove_left
                            && needs_shove(self.store.hot(other), self.store.hot(body))
                        {
                            *left =
                                left.checked_sub(self.store.rare(other).shove_weight).ok_or(Jammed(other))?;
                        }
                    }
                    let meets_stayer = next >= start && self.chain.has(other, Mark::STAYS);
                    if matches!(force, Force::Strength(most) if weight > most || meets_stayer) {
                        return Err(Jammed(other));
                    }
                }
            }
            if self.journal.len() != shifts {
                self.chain.mark(body, Mark::CLIMBED);
                risen = true;
            }
            next += 1;
            // A climb lifts others, which changes what lies ahead of members that were seen before.
            if next == self.chain.members.len() && std::mem::take(&mut risen) {
                next = 0;
            }
        }
        Ok(())
    }

    /// Lets a pushed member climb if it must, and returns whether it moves. If so, `ahead` has what it pushes.
    fn examine(&mut self, body: u32, dir: Dir, force: Force) -> Result<bool, Jammed> {
        let is_mover = body == self.chain.members[0];
        if !is_mover && !self.chain.has(body, Mark::EXAMINED) {
            self.chain.mark(body, Mark::EXAMINED);
            if settle::stance(self, body, dir) == Stance::Planted {
                self.chain.mark(body, Mark::SETTLES);
            }
        }
        let frees = |motion: &mut Self, body, dir| motion.look_ahead(body, dir).is_none();
        let may_climb = !is_mover && !self.chain.has(body, Mark::CLIMBED);
        if if may_climb { climb::pass_or_climb(self, body, dir, frees) } else { frees(self, body, dir) } {
            return Ok(true);
        }
        if force != Force::Crushing || self.store.hot(body).has(Flags::STOPS_SQUISH) {
            return Err(Jammed(body));
        }
        let met = self.look_ahead(body, dir).unwrap_or(Touch::EDGE);
        self.squished.push((body, met));
        self.chain.mark(body, Mark::STAYS);
        Ok(false)
    }

    /// Puts what a member would push into `ahead`, and returns the first immovable thing in its way.
    fn look_ahead(&mut self, slot: u32, dir: Dir) -> Option<Touch> {
        let (store, ahead, mover) = (&self.store, &mut self.ahead, self.chain.members[0]);
        let body = store.hot(slot);
        if !body.is_movable() {
            in_front_of_solid(store, slot, dir, Role::Solid, ahead);
            return None;
        }
        ahead.clear();
        let (mut immovable, gentle) = (None, self.dry_run.gentle);
        store.in_way(slot, dir, |touch, fixed| {
            let other = store.hot(touch.slot);
            let overlapped = !fixed && body.aabb.overlaps(&other.aabb);
            // The mover goes along with its chain, and a pushed body goes on through one that it overlaps.
            if slot != mover && (touch.slot == mover || overlapped) {
                return;
            }
            let gives_way = if slot == mover { yields_to_mover(other, body) } else { yields_to(other, body) };
            if fixed || overlapped || gentle || !gives_way {
                store.keep_first(&mut immovable, touch);
            } else {
                ahead.push(touch.slot);
            }
        });
        store.sort_by_creation(ahead);
        immovable
    }
}

/// Lists the bodies that the parts of a solid or grid with this role would newly run into, by creation.
fn in_front_of_solid(store: &Store, slot: u32, dir: Dir, role: Role, found: &mut Vec<u32>) {
    found.clear();
    let (solid, back) = (store.hot(slot), dir.opposite());
    let region = match solid.kind {
        Kind::Grid if role == Role::Solid || store.palette.has_one_ways => solid.aabb.swept(dir, 1),
        Kind::Solid if solid.role() == role => solid.aabb.ahead(dir, 1),
        _ => return,
    };
    let _ = store.near(store.movable_shelves(), &region, |other_slot, other| {
        if solid.blocks(other) && !store.excepts(slot, other_slot) {
            let mut meets = false;
            let _ = store.parts_of(slot, &other.aabb.ahead(back, 1), Some(0), |part| {
                meets |= part.role == role
                    && store.stops(other_slot, &other.aabb, back, role, other.aabb.gap(back, &part.aabb));
                Continue(())
            });
            if meets && !(role == Role::Solid && store.fills(slot, &other.aabb)) {
                found.push(other_slot);
            }
        }
        Continue(())
    });
    store.sort_by_creation(found);
}
