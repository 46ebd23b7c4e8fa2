//! Reading a field: where a body that is anywhere between its places should head for.

use super::ends::Legs;
use super::lattice::{COMPASS, CellRect, Point, STEPS, across};
use super::pricing::ORDINARY;
use super::unblocked::{is_blocking_actor, set_blocking};
use super::walker::Walker;
use crate::geom::Vec3;
use crate::index::Shelf;
use crate::motion::Motion;
use crate::probe::Part;
use crate::store::{Field, FieldPlace, Hot, Kind, Onward};
use std::ops::ControlFlow::{Break, Continue};

/// What a field says to a body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FieldStep {
    /// Where its min corner should go next. At the entrance of a link, that is the exit.
    pub point: Vec3,
    /// The cost of the rest of its way, in pixels.
    pub distance: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub point: Point,
    /// The cost of the rest of the way.
    pub distance: f32,
    /// The way that the field runs here, which the body may be a little to one side of.
    pub flow: [i32; 2],
    pub by: Onward,
    /// Whether the field ends at the point, or has a link there, so that no way leads past it.
    pub is_terminus: bool,
}

/// The aim of a body whose settings are its own. Few aims need dry runs, and only those turn any off.
#[inline]
pub(super) fn aim_of(motion: &mut Motion, slot: u32, field: &Field) -> Option<Aim> {
    Walker { motion, slot, pricing: &field.pricing, lattice: None }.aim(field)
}

pub(crate) fn field_step(motion: &mut Motion, slot: u32, field: &Field) -> Option<FieldStep> {
    let aim = aim_of(motion, slot, field)?;
    Some(FieldStep { point: aim.point.into(), distance: aim.distance })
}

#[inline]
fn aim_at(here: Point, point: Point, rest: f32, ends: [&FieldPlace; 2], flow: [i32; 2], by: Onward) -> Aim {
    let [x, y] = across(here, point).map(|v| v as f32);
    let ground = (x * x + y * y).sqrt() * (f32::from(ends[0].weight) + f32::from(ends[1].weight))
        / f32::from(2 * ORDINARY);
    let is_terminus = by == Onward::Goal || ends[1].onward == Onward::Link;
    Aim { point, distance: rest + ground + (point[2] - here[2]).max(0) as f32, flow, by, is_terminus }
}

/// The aim at a place itself.
#[inline]
fn aim_to(field: &Field, here: Point, place: &FieldPlace) -> Aim {
    let flow = if place.onward == Onward::Walk {
        across(place.point, field.places[place.next as usize].point)
    } else {
        across(here, place.point)
    };
    aim_at(here, place.point, place.distance, [place; 2], flow, Onward::Walk)
}

/// The aim by way of a place: at what comes after it if that is near enough, and else at the place.
#[inline]
fn aim_past(field: &Field, here: Point, place: &FieldPlace) -> Aim {
    let (next, by) = (&field.places[place.next as usize], place.onward);
    let is_past = match by {
        Onward::Goal => {
            let [x, y, _] = field.zone.entry(here);
            let z = place.point[2] + field.zone.offset(place.point)[2];
            return aim_at(here, [x, y, z], 0.0, [place; 2], across(here, [x, y, z]), by);
        }
        Onward::Link | Onward::End if here == place.point => {
            return Aim { point: next.point, distance: place.distance, flow: [0, 0], by, is_terminus: true };
        }
        Onward::Link | Onward::End => false,
        Onward::Walk => (0..2).all(|a| (next.point[a] - here[a]).abs() <= field.cell[a]),
        Onward::Ladder => across(here, place.point) == [0, 0],
        Onward::Hop => true,
    };
    if is_past {
        aim_at(here, next.point, next.distance, [place, next], across(place.point, next.point), by)
    } else {
        aim_to(field, here, place)
    }
}

/// Whether a place is at an aim, or has a step towards it.
#[inline]
fn leads_across(place: &FieldPlace, aim: &Aim) -> bool {
    let step = across(place.point, aim.point).map(i32::signum);
    STEPS[..COMPASS].iter().position(|&way| way == step).is_none_or(|way| place.ways >> way & 1 == 1)
}

impl Aim {
    /// From `here` to the point, on each axis along which the field also runs that way, and otherwise 0. By a terminus
    /// it is 0 on both, since to go on there is to get in the way.
    pub fn onward(&self, here: Point) -> [i32; 2] {
        let left = across(here, self.point);
        [0, 1]
            .map(|a| if !self.is_terminus && left[a].signum() == self.flow[a].signum() { left[a] } else { 0 })
    }
}

impl Walker<'_> {
    pub fn aim(&mut self, field: &Field) -> Option<Aim> {
        let here = self.position();
        if field.zone.has(here) {
            return Some(Aim {
                point: here,
                distance: 0.0,
                flow: [0, 0],
                by: Onward::Goal,
                is_terminus: true,
            });
        }
        let from_origin = [0, 1].map(|a| here[a] - field.origin[a]);
        let [x, y] = [0, 1].map(|a| from_origin[a].div_euclid(field.cell[a]));
        let (is_past_x, is_past_y) =
            (from_origin[0] != x * field.cell[0], from_origin[1] != y * field.cell[1]);
        // The corners of the square that it is in, clockwise from the least. On a side, only that side's count.
        let corners: [&[FieldPlace]; 4] = [
            field.places_in([x, y]),
            if is_past_x { field.places_in([x + 1, y]) } else { &[] },
            if is_past_x && is_past_y { field.places_in([x + 1, y + 1]) } else { &[] },
            if is_past_y { field.places_in([x, y + 1]) } else { &[] },
        ];
        let (mut best, mut present, mut ways) = (None::<Aim>, [false; 4], [u8::MAX; 4]);
        for (corner, places) in corners.iter().enumerate() {
            for place in places.iter().filter(|place| place.point[2] == here[2]) {
                let mut aim = aim_past(field, here, place);
                // From the side of a square, a turn is cut short through the next square. That is known to be open
                // only if the side's other end has a diagonal across it.
                let side = usize::from(is_past_y);
                let turns = aim.point[side] == place.point[side] && aim.point[1 - side] != here[1 - side];
                if is_past_x != is_past_y && aim.by == Onward::Walk && turns {
                    let other = corners[if corner == 0 { 1 + 2 * side } else { 0 }];
                    if !other.iter().any(|other| other.point[2] == here[2] && leads_across(other, &aim)) {
                        aim = aim_to(field, here, place);
                    }
                }
                // At the entrance of a link, the place before it leads to where the body already is.
                if aim.point != here || aim.by != Onward::Walk {
                    best = best.filter(|best| best.distance <= aim.distance).or(Some(aim));
                }
                present[corner] = true;
                ways[corner] &= place.ways;
            }
        }
        // Among whole cells a body can always get to its least corner, and so to any that steps join to that.
        // The step to the next corner clockwise is way 0, 2, 4 or 6, and the step back is the opposite one.
        let is_joined = (0..4).all(|corner| {
            let next = (corner + 1) % 4;
            let (there, back) = (ways[corner] >> (2 * corner), ways[next] >> ((2 * corner + 4) % 8));
            !(present[corner] && present[next]) || there & back & 1 == 1
        });
        if present[0] && is_joined && (present[1] || present[3] || !present[2]) {
            best
        } else {
            Walker::with(self.motion, self.slot, self.pricing, |walker| {
                walker.aim_with_care(field, [x, y], corners)
            })
        }
    }

    /// On slopes, on stairs and among thin walls, dry runs tell which places the body can get to. The crowd round
    /// it is left out of those, as it was of the field.
    #[inline(never)]
    fn aim_with_care(&mut self, field: &Field, square: [i32; 2], corners: [&[FieldPlace]; 4]) -> Option<Aim> {
        let here = self.position();
        let places = corners.into_iter().flatten();
        let mut aims: Vec<Aim> =
            places.flat_map(|place| [aim_past(field, here, place), aim_to(field, here, place)]).collect();
        aims.retain(|aim| aim.point != here || aim.by != Onward::Walk);
        aims.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        self.first_that_is_walked(field, &aims).or_else(|| {
            // A body may have been placed or jostled between two props, with no way to any corner of its square.
            let round = CellRect { first: square.map(|v| v - 1), last: square.map(|v| v + 2) };
            let places =
                round.iter().flat_map(|cell| field.places_in(cell)).filter(|place| place.point != here);
            aims.clear();
            aims.extend(places.map(|place| aim_to(field, here, place)));
            aims.sort_by(|a, b| a.distance.total_cmp(&b.distance));
            self.first_that_is_walked(field, &aims)
        })
    }

    fn first_that_is_walked(&mut self, field: &Field, aims: &[Aim]) -> Option<Aim> {
        let here = self.position();
        if aims.first()?.by == Onward::Walk && self.is_plainly_walked(here, aims[0].point) {
            return Some(aims[0]);
        }

        let (store, mut crowd) = (self.store(), Vec::new());
        if store.census.movable_blockers > 0 {
            let mut round = self.body().aabb.grown(2 * field.cell[0].max(field.cell[1]));
            (round.lo[2], round.hi[2]) = (round.lo[2] - store.level_height, round.hi[2] + store.level_height);
            let _ = store.near(&[Shelf::Blockers], &round, |slot, _| {
                crowd.extend(is_blocking_actor(store, slot).then_some(slot));
                Continue(())
            });
        }
        set_blocking(self.motion, &crowd, false);
        let found = aims.iter().find_map(|&aim| self.first_leg(field, aim));
        set_blocking(self.motion, &crowd, true);
        found
    }

    /// Whether there is level floor, and nothing but the crowd, in all of the box round a walk. That needs no dry run.
    fn is_plainly_walked(&self, from: Point, to: Point) -> bool {
        let (store, body, span) = (self.store(), self.body(), self.span(from, to));
        let is_met = |_, other: &Hot| other.kind != Kind::Actor && other.is_terrain() && body.heeds(other);
        let stop = |part: Part| if part.role.senses() { Continue(()) } else { Break(()) };
        from[2] == to[2]
            && store.parts(&[Shelf::Blockers, Shelf::Zones], &span, is_met, stop).is_continue()
            && self.is_floored(&span)
            && self.may_cross(from, to)
    }

    /// The aim at the end of the first leg of a walk that gets to an aim, if one does.
    fn first_leg(&mut self, field: &Field, aim: Aim) -> Option<Aim> {
        let here = self.position();
        if across(here, aim.point) == [0, 0] {
            let rise = aim.point[2] - here[2];
            let arrives = matches!(aim.by, Onward::Link | Onward::End)
                || (rise.abs() <= field.cell[2] && self.try_ladder(here, rise) == Some(aim.point))
                || self.try_fall(here, -rise) == Some(aim.point);
            return arrives.then_some(aim);
        }
        if aim.by == Onward::Link {
            return Some(aim);
        }
        if aim.by == Onward::Hop {
            let axis = usize::from(aim.flow[0] == 0);
            let dir = crate::geom::Dir::along(axis, aim.flow[axis]);
            return self.try_hop(here, dir, 2 * field.cell[axis]).0.map(|_| aim);
        }
        let arrives = |end: Point| end == aim.point || (aim.by == Onward::Goal && field.zone.has(end));
        let legs = Legs::first(self, here, aim.point, arrives)?;
        let point = legs.ends().next()?.into();
        Some(if point == legs.end() { aim } else { Aim { point, flow: across(here, point), ..aim } })
    }
}
