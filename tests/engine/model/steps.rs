//! One step: plan, advance, settle.

use super::body::Body;
use super::region::unit;
use super::ways::EDGE;
use super::{Model, Rule};
use crate::script::Happened;
use crate::script::{Key, Thing};
use crate::stage::nudge;
use std::collections::{BTreeMap, BTreeSet};
use terrace::{Dir, Kind, Role, View, setting};

/// Who takes a step.
#[derive(Clone)]
struct Chain {
    mover: Key,
    dir: Dir,
    members: Vec<Key>,
    /// Each with what it met.
    squished: BTreeMap<Key, Thing>,
    climbed: BTreeSet<Key>,
    seen: BTreeSet<Key>,
    /// When they were first seen.
    were_supported: BTreeSet<Key>,
    /// The actors that were pushed by an actor that they block.
    shoved: Vec<Key>,
}

impl Chain {
    fn join(&mut self, key: Key) {
        if !self.members.contains(&key) {
            self.members.push(key);
        }
    }
}

fn needs_shove(body: &Body, pusher: &Body) -> bool {
    body.kind == Kind::Actor && pusher.kind == Kind::Actor && body.blocks(pusher)
}

impl Model {
    /// Takes one step with no regard to a grip, or says what blocks it.
    pub(super) fn step_alone(&mut self, key: Key, dir: Dir) -> Result<(), Thing> {
        let chain = Chain {
            mover: key,
            dir,
            members: vec![key],
            seen: BTreeSet::new(),
            squished: BTreeMap::new(),
            climbed: BTreeSet::new(),
            were_supported: BTreeSet::new(),
            shoved: Vec::new(),
        };
        let chain = if self.body(key).is_movable() {
            self.plan_for_movable(chain).ok_or_else(|| self.in_way(key, dir)[0])?
        } else {
            self.plan_for_solid(chain)?
        };
        for (&body, met) in &chain.squished {
            self.events.push(Happened::Squish(body, key, met.body, dir));
            self.reach(Rule::SquishReported, true);
        }
        let mut moving: Vec<Key> =
            chain.members.iter().copied().filter(|member| !chain.squished.contains_key(member)).collect();
        self.reach(
            if self.body(key).kind == Kind::Grid { Rule::GridPush } else { Rule::Push },
            moving.len() > 1,
        );
        self.reach(Rule::PushChain, moving.len() > 2);
        let speed = self.given_lift_speed.unwrap_or(self.body(key).velocity());
        for other in self.advance(&moving, &chain.members, dir).into_iter().filter(|&other| other != key) {
            self.body_mut(other).set_lift_speed(speed);
        }
        moving.retain(|&member| chain.were_supported.contains(&member) && self.is_sideways(member, dir));
        if self.down(key).is_some_and(|down| self.is_heading(down.opposite())) {
            self.reach(Rule::JumpLetsGo, moving.contains(&key) && !self.is_supported(key));
            moving.retain(|&member| member != key);
        }
        self.lowest_first(&mut moving);
        moving.into_iter().for_each(|member| self.settle(member));
        Ok(())
    }

    pub(super) fn lowest_first(&self, keys: &mut [Key]) {
        keys.sort_by_key(|&key| {
            (-self.body(key).region.front(self.down(key).unwrap_or(self.view.down())), key)
        });
    }

    fn is_sideways(&self, key: Key, dir: Dir) -> bool {
        self.floor_side(key).is_some_and(|down| down.axis() != dir.axis())
    }

    fn pass_or_climb<T>(&mut self, key: Key, dir: Dir, frees: impl Fn(&mut Self) -> Option<T>) -> Option<T> {
        let may_climb =
            self.body(key).is_on(setting::CLIMB) && self.is_sideways(key, dir) && self.is_supported(key);
        let Some(down) = self.down(key).filter(|_| may_climb) else { return frees(self) };
        let frees_above =
            |model: &mut Self| if model.leads_on_to_steep(key, dir) { None } else { frees(model) };
        let would_stand = |model: &Self| model.after_step(key, dir).is_supported(key);
        let ((rise, is_in_one), feet) = (self.low_ledges(key, dir, down), self.body(key).region.front(down));
        for (applies, least) in [(rise > 0 && !is_in_one, rise), (rise > 0 && !would_stand(self), 1)] {
            let gets_on = |model: &mut Self| {
                let is_on_top = model.body(key).region.front(down) <= feet - least && would_stand(model);
                if is_on_top { frees_above(model) } else { None }
            };
            if let Some(passed) = applies.then(|| self.climb(key, down, gets_on)).flatten() {
                self.reach(Rule::ClimbOnOneWay, true);
                return Some(passed);
            }
        }
        let climbs =
            |model: &mut Self| model.climb(key, down, &frees).filter(|_| !model.leads_on_to_steep(key, dir));
        frees(self).or_else(|| self.attempt(climbs))
    }

    fn plan_for_movable(&mut self, mut start: Chain) -> Option<Chain> {
        let (key, dir) = (start.mover, start.dir);
        start.seen.insert(key);
        start.were_supported.extend(self.is_supported(key).then_some(key));
        let push = |model: &mut Self| model.attempt(|model| model.push_within_strength(start.clone()));
        if let Some(chain) = self.pass_or_climb(key, dir, push) {
            return Some(chain);
        }
        let mut strong = self.clone();
        strong.body_mut(key).set(setting::PUSH_STRENGTH.key(), 1e9);
        self.reach(Rule::TooHeavy, push(&mut strong).is_some());
        if let Some(chain) = self.nudge(key, dir, push) {
            return Some(chain);
        }
        let (slope, rule) = self.deflection(key, dir)?;
        let rises = Some(slope.downhill.opposite()) == self.down(key);
        let frees =
            |model: &mut Self| if rises && model.leads_on_to_steep(key, dir) { None } else { push(model) };
        let chain = self.shift_until(key, slope.downhill, slope.to_edge as u32, frees);
        self.reach(rule, chain.is_some());
        chain
    }

    fn nudge(&mut self, key: Key, dir: Dir, push: impl Fn(&mut Self) -> Option<Chain>) -> Option<Chain> {
        let body = self.body(key).clone();
        if body.held.is_some_and(|held| !self.body(held).is_carried) || self.holder(key).is_some() {
            return None;
        }
        if self.is_sliding
            && body.is_on(nudge(dir))
            && self.slope_to_slide_on(key, dir).is_some_and(|slope| !slope.is_bump)
        {
            return None;
        }
        let is_one_sided = body.is_on(setting::NUDGE_ONE_SIDED);
        for amount in 1..=body.number(nudge(dir)).saturating_sub(if is_one_sided { self.nudged } else { 0 }) {
            for side in Dir::ALL[..4].iter().copied().filter(|side| side.axis() != dir.axis()) {
                let would_be_undone =
                    side.axis() as usize > dir.axis() as usize && body.is_on(nudge(side.opposite()));
                if self.is_heading(side.opposite()) && (is_one_sided || would_be_undone) {
                    self.reach(
                        if is_one_sided { Rule::NudgeOneSided } else { Rule::NudgeKeepsHeading },
                        true,
                    );
                    continue;
                }
                let chain =
                    self.attempt(|model| (0..amount).all(|_| model.shift(key, side)).then(|| push(model))?);
                if chain.is_some() {
                    self.nudged += amount;
                    self.reach(Rule::Nudge, true);
                    return chain;
                }
            }
        }
        None
    }

    /// Shifts a body by the least amount after which `frees` succeeds.
    fn shift_until<T>(
        &mut self,
        key: Key,
        dir: Dir,
        most: u32,
        frees: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<T> {
        self.attempt(|model| {
            (0..most).map_while(|_| model.shift(key, dir).then(|| frees(model))).flatten().next()
        })
    }

    fn climb<T>(&mut self, key: Key, down: Dir, frees: impl Fn(&mut Self) -> Option<T>) -> Option<T> {
        let passed = self.shift_until(key, down.opposite(), self.body(key).number(setting::CLIMB), frees);
        self.reach(if down == self.view.down() { Rule::Climb } else { Rule::TurnedClimb }, passed.is_some());
        passed
    }

    fn push_within_strength(&mut self, mut chain: Chain) -> Option<Chain> {
        self.grow(&mut chain, 0, false).ok()?;
        let total =
            |keys: &[Key], setting| keys.iter().map(|&key| self.body(key).number(setting)).sum::<u32>();
        let mover = self.body(chain.mover);
        let (strength, shove) = (mover.number(setting::PUSH_STRENGTH), mover.number(setting::SHOVE_STRENGTH));
        let can = total(&chain.members[1..], setting::WEIGHT) <= self.spare_strength.unwrap_or(strength)
            && (shove == 0 || total(&chain.shoved, setting::SHOVE_WEIGHT) <= shove);
        self.reach(Rule::Shove, shove > 0 && !chain.shoved.is_empty());
        can.then_some(chain)
    }

    /// The bodies that a member pushes, and the first immovable thing in its way.
    fn meets(&self, chain: &Chain, key: Key) -> (Vec<Key>, Option<Thing>) {
        let (body, is_mover) = (self.body(key), key == chain.mover);
        if !body.is_movable() {
            let is_in = |region| body.has_part_in(region, Role::Solid);
            let is_pushed = |_, other: &Body| {
                body.blocks(other)
                    && is_in(other.region.stepped(chain.dir.opposite()))
                    && !is_in(other.region)
            };
            return (self.keys(is_pushed), None);
        }
        let (mut pushed, mut immovable) = (Vec::new(), None);
        let crosses = self.crossing(key, chain.dir).is_some();
        for thing in self.in_way(key, chain.dir) {
            let other =
                thing.body.map(|other| (other, self.body(other))).filter(|(_, other)| other.is_movable());
            let overlapped = other.is_some_and(|(_, other)| other.region.overlaps(body.region));
            if !is_mover && (overlapped || thing.body == Some(chain.mover)) {
                continue;
            }
            let gives_way = other.filter(|(_, other)| {
                let bumps = is_mover && needs_shove(other, body) && !body.is_on(setting::SHOVE_STRENGTH);
                other.heeds(body) && !(overlapped || crosses || bumps)
            });
            match gives_way {
                Some((other, _)) => pushed.push(other),
                None => immovable = immovable.or(Some(thing)),
            }
        }
        (pushed, immovable)
    }

    /// Adds what the members from `first` on push. It fails with the member that cannot go.
    fn grow(&mut self, chain: &mut Chain, first: usize, squishes: bool) -> Result<(), Key> {
        let (mut index, climbs, dir) = (first, chain.climbed.len(), chain.dir);
        while let Some(&key) = chain.members.get(index) {
            index += 1;
            if chain.squished.contains_key(&key) {
                continue;
            }
            if self.body(key).is_movable() && chain.seen.insert(key) && self.is_supported(key) {
                chain.were_supported.insert(key);
            }
            if key != chain.mover && !chain.climbed.contains(&key) {
                let (before, frees) = (self.body(key).region, |model: &mut Self| {
                    model.meets(chain, key).1.is_none().then_some(())
                });
                if self.pass_or_climb(key, dir, frees).is_some() && self.body(key).region != before {
                    chain.climbed.insert(key);
                    self.reach(Rule::PushedClimb, true);
                }
            }
            match self.meets(chain, key) {
                (pushed, None) => {
                    for other in pushed {
                        if !squishes && chain.squished.contains_key(&other) {
                            return Err(other);
                        }
                        if !chain.members.contains(&other) && needs_shove(self.body(other), self.body(key)) {
                            chain.shoved.push(other);
                        }
                        chain.join(other);
                    }
                }
                (_, Some(met)) if squishes && !self.body(key).is_on(setting::SQUISH) => {
                    _ = chain.squished.insert(key, met)
                }
                _ => return Err(key),
            }
        }
        if chain.climbed.len() > climbs { self.grow(chain, 0, squishes) } else { Ok(()) }
    }

    fn plan_for_solid(&mut self, mut chain: Chain) -> Result<Chain, Thing> {
        let (key, dir, before) = (chain.mover, chain.dir, self.clone());
        if self.meets_edge(key, dir) {
            return Err(EDGE);
        }
        if let Err(member) = self.grow(&mut chain, 0, true) {
            *self = before;
            self.reach(Rule::SquishBlocks, true);
            return Err(self.body(member).whole().of(member));
        }
        let solid = before.body(key);
        let is_flush = |other_key, other: &Body| {
            let behind = solid.parts_in(other.region.ahead(dir.opposite()));
            let leads = |&part| {
                self.one_way_stops(other_key, part, dir.opposite())
                    && other.region.is_flush(dir.opposite(), part.region)
            };
            solid.blocks(other) && behind.iter().any(leads)
        };
        for other in self.keys(is_flush) {
            let (mut longer, first) = (chain.clone(), chain.members.len());
            longer.join(other);
            let moves = self.attempt(|model| model.grow(&mut longer, first, false).ok()).is_some();
            self.reach(if moves { Rule::OneWayPush } else { Rule::OneWayPassesThrough }, true);
            if moves {
                chain = longer;
            }
        }
        Ok(chain)
    }

    /// A step that pushes nothing.
    fn shift(&mut self, key: Key, dir: Dir) -> bool {
        let (mut members, mut index) = (vec![key], 0);
        while let Some(&member) = members.get(index) {
            index += 1;
            for thing in self.in_way(member, dir) {
                let body = self.body(member);
                let is_lifted = |&other: &Key| {
                    body.blocks(self.body(other)) && !body.region.overlaps(self.body(other).region)
                };
                let Some(other) =
                    thing.body.filter(is_lifted).filter(|_| Some(dir.opposite()) == self.down(key))
                else {
                    return false;
                };
                if !members.contains(&other) {
                    members.push(other);
                }
            }
        }
        self.reach(Rule::ShiftLifts, members.len() > 1);
        self.advance(&members, &members, dir);
        true
    }

    /// Each rider with its carrier.
    fn riders(&mut self, moving: &[Key], chain: &[Key], dir: Dir) -> BTreeMap<Key, Key> {
        if !moving.iter().any(|&key| self.body(key).is_blocker()) {
            return BTreeMap::new();
        }
        let (mut riders, mut chosen) = (BTreeMap::new(), BTreeMap::new());
        let moves =
            |riders: &BTreeMap<Key, Key>, key: Key| moving.contains(&key) || riders.contains_key(&key);
        let mut holders = moving.to_vec();
        while let Some(holder) = holders.pop() {
            for key in self
                .keys(|key, body| body.is_movable() && !chain.contains(&key) && !chosen.contains_key(&key))
            {
                let Some(carrier) = self
                    .calls_for_carrier(key, holder, dir)
                    .then(|| self.carrier(key, Some(chain[0])))
                    .flatten()
                else {
                    continue;
                };
                chosen.insert(key, carrier);
            }
            for (&key, &carrier) in &chosen {
                if !moves(&riders, key) && moves(&riders, carrier) {
                    riders.insert(key, carrier);
                    holders.push(key);
                }
            }
        }
        for (key, carrier) in chosen {
            self.body_mut(key).last_carrier = Some(carrier);
            self.reach(Rule::CarrierStays, !riders.contains_key(&key));
        }
        while let Some((&key, _)) = riders.iter().find(|&(&key, &carrier)| {
            let stays = |thing: &Thing| !thing.body.is_some_and(|other| moves(&riders, other));
            !moves(&riders, carrier) || self.in_way(key, dir).iter().any(stays)
        }) {
            riders.remove(&key);
            self.reach(Rule::RiderLeftBehind, true);
        }
        riders
    }

    /// Moves `moving`, which is the part of `chain` that is not squished, and their riders. Returns them all.
    fn advance(&mut self, moving: &[Key], chain: &[Key], dir: Dir) -> BTreeSet<Key> {
        let riders = self.riders(moving, chain, dir);
        for (&key, &carrier) in &riders {
            self.reach(if riders.contains_key(&carrier) { Rule::CarryStack } else { Rule::Carry }, true);
            self.reach(Rule::Cling, !self.is_supported(key));
            self.reach(Rule::TurnedCarry, self.down(key) != Some(self.view.down()));
        }
        let all: BTreeSet<Key> = moving.iter().chain(riders.keys()).copied().collect();
        let rises: Vec<_> = all.iter().map(|&key| (key, self.crossing(key, dir))).collect();
        for (key, rise) in rises {
            self.reach(Rule::CrossStairs, rise.is_some());
            let [x, y, z] = unit(dir);
            self.displace(key, [x, y, z + rise.unwrap_or(0)]);
        }
        self.sense();
        all
    }

    /// Moves a body and all that follows it, whatever is there.
    pub(super) fn displace(&mut self, key: Key, by: [i32; 3]) {
        let from = self.level(self.body(key));
        for other in self.followers(key) {
            self.body_mut(other).region = self.body(other).region.moved(by);
            self.reach(Rule::SensorFollows, other != key);
        }
        let to = self.level(self.body(key));
        if self.view == View::Layered && from != to {
            self.events.push(Happened::Level(key, from, to));
        }
    }

    fn settle(&mut self, key: Key) {
        if self.is_supported(key) {
            return;
        }
        let (most, down) = (self.body(key).number(setting::SNAP), self.down(key).unwrap());
        let lands = |model: &mut Self| {
            (0..most)
                .map_while(|_| {
                    model.shift(key, down).then(|| model.is_supported(key) && model.too_steep(key).is_none())
                })
                .find(|&landed| landed)
        };
        if self.attempt(lands).is_some() {
            self.reach(Rule::Snap, true);
        } else if self.body(key).is_on(setting::CATCH) {
            let caught = self.shift(key, down);
            self.reach(Rule::Catch, caught);
        }
    }
}
