//! What ground costs. Each place has a weight, by the tags of what the body stands on and is in there, and a leg
//! costs its length times the mean of the weights at its ends.

use super::lattice::{Cost, Point, across, climbed, cost_of, length};
use super::walker::Walker;
use crate::geom::{Aabb, Dir, View};
use crate::index::Shelf;
use crate::store::{Doorway, Hot, Kind, PathRules};
use std::ops::ControlFlow::Continue;

/// The weight of ground that costs 1.
pub(super) const ORDINARY: u16 = 128;
/// Ground that a path never enters. A body that is on it already may leave, at this great price.
pub(super) const FORBIDDEN: u16 = u16::MAX - 1;
/// Part of the body is off the joined maps.
const VOID: u16 = u16::MAX;

fn weight_of(cost: f32) -> u16 {
    if cost.is_finite() { (cost * f32::from(ORDINARY) + 0.5) as u16 } else { FORBIDDEN }
}

/// The cost of a leg along the ground whose ends have these weights.
#[inline]
pub(super) fn weighted(ground: Cost, from: u16, to: u16) -> Cost {
    let product = u128::from(ground) * (u128::from(from) + u128::from(to)) / (2 * u128::from(ORDINARY));
    product.try_into().unwrap_or(Cost::MAX)
}

/// Whether the `maps` leave none of `span` bare, as seen from above.
fn cover(maps: &[Aabb], span: &Aabb) -> bool {
    let meets = |map: &Aabb| map.overlaps_on(0, span) && map.overlaps_on(1, span);
    let Some(index) = maps.iter().position(meets) else { return false };
    // What sticks out of this map on each side must be covered by later ones.
    let (map, mut rest) = (&maps[index], *span);
    (0..2).all(|a| {
        let (mut before, mut after) = (rest, rest);
        (before.hi[a], after.lo[a]) = (map.lo[a], map.hi[a]);
        (rest.lo[a], rest.hi[a]) = (rest.lo[a].max(map.lo[a]), rest.hi[a].min(map.hi[a]));
        [before, after].iter().all(|part| part.is_empty() || cover(&maps[index + 1..], part))
    })
}

impl Walker<'_> {
    pub fn rules(&self) -> &PathRules {
        &self.store().navigation.rules
    }

    /// The links that the body may enter within `reach` of a point.
    pub fn doorways(&self, point: Point, reach: [i32; 3]) -> impl Iterator<Item = Doorway> {
        self.rules().doorways(self.body().layer, point, [reach[0], reach[1]])
    }

    pub fn doorway(&self, from: Point, to: Point) -> Option<Doorway> {
        self.rules().doorway(self.body().layer, from, to)
    }

    #[inline]
    pub fn is_priced(&self) -> bool {
        self.pricing.table.is_some() || !self.pricing.maps.is_empty()
    }

    /// No ground weighs less.
    pub fn least_weight(&self) -> u16 {
        let counts = |table: u32| self.pricing.table.is_some_and(|own| table == own || table == 0);
        let costs = self.rules().costs.iter().filter(|&(&(table, _), _)| counts(table));
        costs.map(|(_, &cost)| weight_of(cost)).fold(ORDINARY, u16::min)
    }

    /// The greatest weight of anything that the body could stand on or be in within `span`, if any has one.
    pub fn weight_in(&self, span: &Aabb) -> Option<u16> {
        if !self.pricing.maps.is_empty() && !cover(&self.pricing.maps, span) {
            return Some(VOID);
        }
        let (table, store, body) = (self.pricing.table?, self.store(), self.body());
        let has_floors = store.view != View::Side;
        let feet = span.lo[2]..=span.hi[2] - body.aabb.size(2);
        // What moves by itself is not ground, and neither is a sensor that it wears.
        let is_ground = |slot: u32, other: &Hot| {
            let wearer = if other.kind == Kind::Sensor { store.hot(store.host(slot)) } else { other };
            !wearer.is_movable()
        };
        let mut greatest = None;
        let region = span.swept(Dir::NegZ, i32::from(has_floors));
        let _ = store.parts(&[Shelf::Blockers, Shelf::Zones], &region, is_ground, |part| {
            let other = store.hot(part.touch.slot);
            let counts = if part.role.senses() {
                other.sees(body) && part.aabb.overlaps(span)
            } else if other.kind == Kind::Stairs {
                body.heeds(other) && part.aabb.overlaps(span)
            } else {
                has_floors && body.heeds(other) && feet.contains(&part.aabb.hi[2])
            };
            if counts {
                greatest = greatest.max(self.rules().cost(table, store.found(part.touch).tag).map(weight_of));
            }
            Continue(())
        });
        greatest
    }

    #[inline]
    pub fn weight_at(&self, point: Point) -> u16 {
        if self.is_priced() { self.weight_in(&self.box_at(point)).unwrap_or(ORDINARY) } else { ORDINARY }
    }

    /// Whether a leg of about a cell keeps off forbidden ground, or starts on it and ends on a map.
    #[inline]
    pub fn may_cross(&self, from: Point, to: Point) -> bool {
        !self.is_priced()
            || self.weight_in(&self.span(from, to)) < Some(FORBIDDEN)
            || (self.weight_at(from) >= FORBIDDEN && self.weight_at(to) != VOID)
    }

    /// The cost of a leg.
    pub fn price(&self, from: Point, to: Point) -> Cost {
        let mut ground = cost_of(length(across(from, to)));
        if self.is_priced() {
            let [first, second] = self.weights_of_leg(from, to);
            ground = weighted(ground, first, second);
        }
        ground.saturating_add(climbed(from[2], to[2]))
    }

    /// A part of a step costs its share of the whole step, so a leg has the weights at the lattice's lines round it.
    /// By its own ends, the rest of a step into mud would cost more than going back and taking all of it, and a
    /// chase would do just that for ever.
    fn weights_of_leg(&self, from: Point, to: Point) -> [u16; 2] {
        let own = [from, to].map(|end| self.weight_at(end));
        let Some(lattice) = self.lattice.filter(|_| own[0] < FORBIDDEN) else { return own };
        let [behind, ahead] = [(from, to), (to, from)].map(|(end, other)| {
            let (offset, mut line) = (lattice.offset(end), end);
            for a in (0..2).filter(|&a| offset[a] != 0 && end[a] != other[a]) {
                line[a] += if end[a] < other[a] { 0 } else { lattice.cell[a] } - offset[a];
            }
            Some(self.weight_at(line)).filter(|&weight| weight < FORBIDDEN)
        });
        let whole = [behind.or(ahead).unwrap_or(own[0]), ahead.or(behind).unwrap_or(own[1])];
        // On a slope those lines are not at the heights of the leg's ends, and may miss the floor.
        let sum = |weights: [u16; 2]| u32::from(weights[0]) + u32::from(weights[1]);
        if from[2] != to[2] && sum(own) < sum(whole) { own } else { whole }
    }
}
