//! Who meets whom: blockers, supports, stairs and sensors.

use super::body::{Body, Part};
use super::region::Region;
use super::{Model, Rule};
use crate::script::Happened;
use crate::script::{Key, Thing};
use std::collections::BTreeSet;
use terrace::{Dir, Kind, Role, View, limits, setting};

pub const EDGE: Thing = Thing { body: None, cell: None, tag: 0 };

impl Model {
    pub(super) fn level(&self, body: &Body) -> i32 {
        (body.region.lo[2] + i32::from(self.is_floor(body))).div_euclid(self.level_height)
    }

    pub(super) fn is_floor(&self, body: &Body) -> bool {
        self.view == View::Layered && body.direction(setting::ONE_WAY) == Some(Dir::PosZ)
    }

    /// The boxes in `region` of the blockers that a body heeds.
    pub(super) fn blockers_in(&self, key: Key, region: Region) -> impl Iterator<Item = (Key, Part)> {
        let body = self.body(key);
        let heeded = self.all().filter(move |&(other_key, other)| {
            other_key != key && other.is_blocker() && body.heeds(other) && !body.passes(other)
        });
        heeded.flat_map(move |(other_key, other)| {
            other.parts_in(region).into_iter().map(move |part| (other_key, part))
        })
    }

    pub(super) fn is_closed_to(&self, key: Key, part: Part, face: Dir) -> bool {
        let drops = Some(face.opposite()) == self.down(key) && self.body(key).is_on(setting::DROP_THROUGH);
        part.role == Role::OneWay(face) && !drops
    }

    /// The boxes that are flush against a side and would block a step that way. Below, also ladders.
    pub(super) fn touching(&self, key: Key, side: Dir) -> Vec<Thing> {
        self.holders(key, side).into_iter().map(|(other, part)| part.of(other)).collect()
    }

    pub(super) fn holders(&self, key: Key, side: Dir) -> Vec<(Key, Part)> {
        let body = self.body(key);
        let touches = |&(_, part): &(Key, Part)| {
            let is_wall = part.role == Role::Solid || self.one_way_stops(key, part, side);
            is_wall && body.region.is_flush(side, part.region)
                || part.role == Role::Ladder && Some(side) == self.down(key)
        };
        let mut reach = body.region;
        let axis = side.axis() as usize;
        *if side.sign() > 0 { &mut reach.hi[axis] } else { &mut reach.lo[axis] } += side.sign();
        self.blockers_in(key, reach).filter(touches).collect()
    }

    pub(super) fn is_supported(&self, key: Key) -> bool {
        self.down(key).is_some_and(|down| !self.holders(key, down).is_empty())
    }

    /// What keeps a body from being put in `region`: its blockers, and the bodies that it blocks.
    pub(super) fn occupants(&self, key: Key, region: Region) -> Vec<Thing> {
        let body = self.body(key);
        let mut things = Vec::new();
        for (other_key, other) in self.all().filter(|&(other_key, _)| other_key != key) {
            if other.blocks(body) || body.blocks(other) {
                let solid = other.parts_in(region).into_iter().filter(|part| part.role == Role::Solid);
                things.extend(solid.map(|part| part.of(other_key)));
            }
        }
        things
    }

    pub(super) fn meets_edge(&self, key: Key, dir: Dir) -> bool {
        self.followers(key).into_iter().any(|other| self.body(other).region.front(dir) >= limits::SPACE)
    }

    /// What is in the way of a step of a movable body, the winner first.
    pub(super) fn in_way(&self, key: Key, dir: Dir) -> Vec<Thing> {
        let body = self.body(key);
        let (here, ahead) = (body.region, body.region.ahead(dir));
        let mut things = Vec::new();
        if let Some(rise) = self.crossing(key, dir) {
            let risen = Body { region: here.moved([0, 0, rise]), ..body.clone() };
            things = self.occupants(key, risen.region.stepped(dir));
            let stairs = self.keys(|_, other| {
                other.kind == Kind::Stairs
                    && body.heeds(other)
                    && !self.crosses(body, other, dir)
                    && self.stairs_stop(&risen, other, dir)
            });
            things.extend(stairs.into_iter().map(|other| self.body(other).whole().of(other)));
            things.sort_by_key(|thing| thing.body);
        } else {
            for (other_key, other) in self.all().filter(|&(other_key, _)| other_key != key) {
                let stops = |part: &Part| match other.kind {
                    Kind::Stairs => body.heeds(other) && self.stairs_stop(body, other, dir),
                    _ if other.blocks(body) => {
                        let is_closed =
                            self.one_way_stops(key, *part, dir) && here.is_flush(dir, part.region);
                        part.role == Role::Solid || is_closed
                    }
                    _ => body.blocks(other) && !here.overlaps(other.region),
                };
                let parts =
                    if other.kind == Kind::Stairs { vec![other.whole()] } else { other.parts_in(ahead) };
                things.extend(parts.into_iter().find(stops).map(|part| part.of(other_key)));
            }
        }
        things.extend(self.meets_edge(key, dir).then_some(EDGE));
        things
    }

    fn may_use(&self, body: &Body, region: Region, stairs: &Body) -> bool {
        let up = stairs.stairs_up.unwrap();
        let length = |region: Region| region.front(up) - region.back(up);
        let on_either_level = region.lo[2] == stairs.region.lo[2] || region.hi[2] == stairs.region.hi[2];
        body.kind == Kind::Actor && on_either_level && length(region) <= length(stairs.region)
    }

    fn stairs_stop(&self, body: &Body, stairs: &Body, dir: Dir) -> bool {
        let (here, flight, up) = (body.region, stairs.region, stairs.stairs_up.unwrap());
        let (open, along) = (stairs.is_on(setting::OPEN_SIDES), dir.axis() == up.axis());
        let to_other_level = if here.hi[2] == flight.hi[2] { up.opposite() } else { up };
        if here.overlaps(flight) {
            return here.front(dir) == flight.front(dir) && if along { dir == to_other_level } else { !open };
        }
        let across = 1 - up.axis() as usize;
        let between_rails = flight.lo[across] <= here.lo[across] && here.hi[across] <= flight.hi[across];
        let gets_on = match along {
            true => dir == to_other_level && (open || between_rails),
            false => open && is_in_own_half(here, stairs),
        };
        here.ahead(dir).overlaps(flight) && !(gets_on && self.may_use(body, here, stairs))
    }

    fn crosses(&self, body: &Body, stairs: &Body, dir: Dir) -> bool {
        let (here, there) = (body.region, body.region.stepped(dir));
        stairs.kind == Kind::Stairs
            && body.heeds(stairs)
            && !body.is_carried
            && self.may_use(body, here, stairs)
            && (here.overlaps(stairs.region)
                || there.overlaps(stairs.region) && !self.stairs_stop(body, stairs, dir))
            && is_in_own_half(here, stairs)
            && !is_in_own_half(there, stairs)
    }

    /// The change of z, if this step crosses the midline of stairs.
    pub(super) fn crossing(&self, key: Key, dir: Dir) -> Option<i32> {
        let (body, here) = (self.body(key), self.body(key).region);
        let (_, stairs) = self.all().find(|(_, stairs)| self.crosses(body, stairs, dir))?;
        Some(stairs.region.hi[2] - here.hi[2] + stairs.region.lo[2] - here.lo[2])
    }

    /// Whether a body, or a sensor and its host, is on these stairs.
    fn is_on_stairs(&self, key: Key, stairs: &Body) -> bool {
        let (body, owner) = (self.body(key), self.body(self.body(key).host.unwrap_or(key)));
        owner.is_movable()
            && owner.heeds(stairs)
            && [body, owner].iter().all(|part| part.region.overlaps(stairs.region))
    }

    /// The tags by which a sensor or grid sees a body.
    fn tags_seen(&self, sensor_key: Key, key: Key) -> Vec<u32> {
        let (sensor, body) = (self.body(sensor_key), self.body(key));
        let is_visible = match body.kind {
            Kind::Solid => sensor.is_on(setting::SEES_SOLIDS),
            Kind::Sensor | Kind::Grid => sensor.is_on(setting::SEES_SENSORS),
            _ => body.is_movable(),
        };
        let is_own = sensor.host.unwrap_or(sensor_key) == body.host.unwrap_or(key);
        if !is_visible || is_own || !sensor.heeds(body) || self.is_carried(sensor_key) || self.is_carried(key)
        {
            return Vec::new();
        }
        let share_stairs = || {
            self.all().any(|(_, stairs)| {
                stairs.kind == Kind::Stairs
                    && [sensor_key, key].iter().all(|&one| self.is_on_stairs(one, stairs))
            })
        };
        let parts = match body.kind {
            Kind::Grid => body.parts_in(sensor.region),
            _ if sensor.host.is_some() && share_stairs() => {
                sensor.parts_in(body.region.with_z(sensor.region.lo[2], 1))
            }
            _ => sensor.parts_in(body.region),
        };
        parts
            .into_iter()
            .filter(|part| matches!(part.role, Role::Sensor | Role::Ladder))
            .map(|part| part.tag)
            .collect()
    }

    /// Raises the exits, then the enters, of whatever has changed.
    pub(super) fn sense(&mut self) {
        let mut contacts = BTreeSet::new();
        for (sensor, area) in self.all().filter(|(_, body)| matches!(body.kind, Kind::Sensor | Kind::Grid)) {
            let from_above = area.region.with_z(-limits::SPACE - 1, 2 * limits::SPACE + 1);
            for (key, _) in self.all().filter(|(_, body)| body.region.overlaps(from_above)) {
                contacts.extend(self.tags_seen(sensor, key).into_iter().map(|tag| (sensor, key, tag)));
            }
        }
        let old = std::mem::replace(&mut self.contacts, contacts.clone());
        for &(sensor, body, tag) in old.difference(&contacts) {
            self.events.push(Happened::Exit(sensor, body, tag));
            self.reach(Rule::Exit, true);
        }
        for &(sensor, body, tag) in contacts.difference(&old) {
            self.events.push(Happened::Enter(sensor, body, tag));
            let rule = match [sensor, body].map(|key| self.body(key).kind) {
                [Kind::Grid, _] => Rule::EnterCells,
                [_, Kind::Grid] => Rule::HurtboxInCells,
                _ if !self.body(sensor).region.overlaps(self.body(body).region) => Rule::SeesAcrossStairs,
                [_, Kind::Sensor] => Rule::Hurtbox,
                _ => Rule::Enter,
            };
            self.reach(rule, true);
        }
    }
}

fn is_in_own_half(region: Region, stairs: &Body) -> bool {
    let up = stairs.stairs_up.unwrap();
    let twice_centre = |region: Region| region.front(up) + region.back(up);
    (twice_centre(region) <= twice_centre(stairs.region)) == (region.lo[2] == stairs.region.lo[2])
}
