//! What a body stands on, and belts.

use super::body::Part;
use super::{Model, Rule};
use crate::script::{GROUND, Key, Thing};
use std::cmp::Reverse;
use terrace::{Dir, Role, Surface, Vec3, View, limits, setting};

/// The first thing of the tag with the greatest area, and that area. The things come in the order of their ties.
fn largest(areas: &[(Thing, i64)]) -> Option<(Thing, i64)> {
    let total =
        |tag: u32| areas.iter().filter(|(thing, _)| thing.tag == tag).map(|&(_, area)| area).sum::<i64>();
    areas
        .iter()
        .map(|&(thing, _)| (thing, total(thing.tag)))
        .min_by_key(|&(thing, area)| (-area, thing.tag == 0))
}

impl Model {
    pub(super) fn surface(&self, thing: Thing) -> Surface {
        self.surfaces.get(&thing.tag).copied().unwrap_or_default()
    }

    pub(super) fn footing(&self, key: Key) -> Option<Thing> {
        let Some(down) = self.down(key) else { return self.paint_under(key) };
        let (here, holders) = (self.body(key).region, self.holders(key, down));
        let mut areas: Vec<_> = (holders.iter().filter(|(_, part)| part.role != Role::Ladder))
            .map(|&(other, part)| (part.of(other), here.shared_area(part.region, down)))
            .collect();
        if areas.first().is_some_and(|(thing, _)| thing.body == Some(GROUND)) {
            areas[0].1 = (areas[0].1 - areas[1..].iter().map(|&(_, area)| area).sum::<i64>()).max(0);
        }
        let ladder = holders.first().map(|&(other, part)| part.of(other));
        let floor =
            largest(&areas).map(|(thing, _)| thing).or(ladder).filter(|_| self.too_steep(key).is_none())?;
        Some(self.paint_under(key).filter(|_| self.view != View::Side).unwrap_or(floor))
    }

    fn paint_under(&self, key: Key) -> Option<Thing> {
        let (body, mut areas) = (self.body(key), Vec::new());
        let sole = body.region.with_z(body.region.lo[2], 1);
        let counts = |part: &Part| {
            matches!(part.role, Role::Sensor | Role::Ladder)
                && (self.surfaces.contains_key(&part.tag) || self.view == View::Side && part.tag != 0)
        };
        for (other_key, other) in self.all().filter(|(_, other)| other.host.is_none() && other.heeds(body)) {
            let parts = other.parts_in(sole).into_iter().filter(counts);
            areas.extend(parts.map(|part| (part.of(other_key), sole.shared_area(part.region, Dir::NegZ))));
        }
        let (thing, area) = largest(&areas)?;
        (2 * area >= sole.shared_area(sole, Dir::NegZ)).then_some(thing)
    }

    /// Each body that a belt moves, with the velocity, the front one first.
    pub(super) fn on_belts(&self) -> Vec<(Key, [f32; 3])> {
        let is_free = |key| {
            self.body(key).is_movable()
                && !self.body(key).is_on(setting::DRIVEN)
                && self.holder(key).is_none()
        };
        let mut riders = Vec::new();
        for key in self.keys(|key, _| !self.surfaces.is_empty() && is_free(key)) {
            let mut belt = self.footing(key).map_or([0.0; 3], |thing| self.surface(thing).belt);
            belt[2] = 0.0;
            self.down(key).into_iter().for_each(|down| belt[down.axis() as usize] = 0.0);
            riders.extend((belt != [0.0; 3]).then_some((key, belt)));
        }
        riders.sort_by_key(|&(key, belt)| {
            let ([x, y, _], [way_x, way_y, _]) = (self.body(key).region.lo, super::signs(belt));
            Reverse(x * way_x + y * way_y)
        });
        riders
    }

    pub(super) fn run_belts(&mut self, seconds: f32) {
        let most = limits::MOVE as f32;
        for (key, belt) in self.on_belts() {
            let travel = self.move_by(key, belt.map(|speed| (speed * seconds).clamp(-most, most)));
            self.reach(Rule::Belt, travel.moved != Vec3::ZERO);
        }
    }

    pub(super) fn has_belt_at_work(&self, mask: u32) -> bool {
        self.on_belts().into_iter().any(|(key, belt)| {
            self.body(key).is_in(mask) && self.clone().move_exact(key, super::signs(belt)).moved != Vec3::ZERO
        })
    }
}
