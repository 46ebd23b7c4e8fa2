//! Straight paths, by string pulling: a run of legs gives way to one line that costs no more, if a dry run can walk it.

use super::lattice::{Cost, PIXEL, Point, across, climbed, cost_of, length};
use super::pricing::{FORBIDDEN, ORDINARY};
use super::walker::{Walker, walked};
use crate::geom::Vec3;

/// How many pixels of a line are tried at once at first. It doubles over open ground, and halves near anything else.
const FIRST_STRETCH: i32 = 64;
/// A stretch this short is walked pixel by pixel.
const LEAST_STRETCH: i32 = 4;
/// Lengths are rounded down one by one, so a line may seem a little dearer than the legs that lie along it.
const ROUNDING: Cost = PIXEL >> 10;

/// A point of a path, and the cost of the path up to it.
type Stop = (Point, Cost);

impl Walker<'_> {
    /// Straightens the path from `points[first]` on, and returns its new cost.
    pub fn straighten(&mut self, points: &mut Vec<Vec3>, first: usize) -> Cost {
        let mut stops: Vec<Stop> = vec![(points[first].into(), 0)];
        for to in points[first + 1..].iter().map(|&point| Point::from(point)) {
            let (from, cost) = stops[stops.len() - 1];
            let leg =
                self.doorway(from, to).map_or_else(|| self.price(from, to), |way| cost_of(way.cost.into()));
            stops.push((to, cost.saturating_add(leg)));
        }
        // The first pass may turn where the next turn makes that needless, which the second one mends.
        for _ in 0..2 {
            stops = self.pull(&stops);
        }
        points.truncate(first);
        points.extend(stops.iter().map(|&(point, _)| Vec3::from(point)));
        stops[stops.len() - 1].1
    }

    fn pull(&mut self, stops: &[Stop]) -> Vec<Stop> {
        let (mut pulled, mut at, mut total) = (vec![stops[0]], 0, 0);
        while at + 1 < stops.len() {
            let (end, cost) = self.furthest(stops, at);
            total = cost.saturating_add(total);
            pulled.push((stops[end].0, total));
            at = end;
        }
        pulled
    }

    /// A stop far ahead that one leg reaches, and the cost of that leg. It tries the last stop, then ever longer
    /// legs until one fails, and then halves the difference.
    fn furthest(&mut self, stops: &[Stop], at: usize) -> (usize, Cost) {
        let old_cost = |end: usize| stops[end].1 - stops[at].1;
        let (mut best, mut failed) = ((at + 1, old_cost(at + 1)), stops.len());
        let mut end = if at == 0 { stops.len() - 1 } else { at + 2 };
        while best.0 + 1 < failed {
            let line = self.try_line(stops[at].0, stops[end].0);
            match line.filter(|&cost| cost <= old_cost(end).saturating_add(ROUNDING)) {
                Some(cost) => best = (end, cost.min(old_cost(end))),
                None => failed = end,
            }
            end = (at + 4 * (best.0 - at)).min(best.0.midpoint(failed));
        }
        best
    }

    /// The cost of walking the line between two points, if the body has a floor at every pixel and ends at `to`.
    fn try_line(&mut self, from: Point, to: Point) -> Option<Cost> {
        let whole = across(from, to);
        let pixels = whole[0].abs() + whole[1].abs();
        // A line that has the ends of a link would be taken for it.
        if pixels == 0 || self.doorway(from, to).is_some() {
            return None;
        }
        let (mut weights, mut climb) = (0_u64, 0);
        let end = self.dry_run(from, |walker| {
            let (mut done, mut stretch) = (0, FIRST_STRETCH);
            while done < pixels {
                stretch = stretch.min(pixels - done);
                let (here, [x, y]) = (walker.position(), walked(whole, done + stretch));
                let by = [from[0] + x - here[0], from[1] + y - here[1], 0];
                let span = walker.body().aabb.reach(by);
                let weight = walker.weight_in(&span);
                // Ground that has a cost may end anywhere, so it is measured in short stretches.
                let is_even = weight.is_none() || (stretch <= 2 * LEAST_STRETCH && weight < Some(FORBIDDEN));
                if is_even && walker.is_empty(&span) && walker.is_floored(&span) {
                    walker.motion.store.translate(walker.slot, by);
                    weights += u64::from(weight.unwrap_or(ORDINARY)) * stretch as u64;
                    (done, stretch) = (done + stretch, stretch.saturating_mul(2));
                } else if stretch > LEAST_STRETCH {
                    stretch /= 2;
                } else {
                    for step in done + 1..=done + stretch {
                        let (before, [x, y]) = (walker.position(), walked(whole, step));
                        let by = across(before, [from[0] + x, from[1] + y, 0]);
                        let is_free = walker.shift(usize::from(by[0] == 0), by[0] + by[1]);
                        let (after, weight) = (walker.position(), walker.weight_at(walker.position()));
                        if !(is_free && walker.stands_at(after) && weight < FORBIDDEN) {
                            return false;
                        }
                        weights += u64::from(weight);
                        climb += climbed(before[2], after[2]);
                    }
                    (done, stretch) = (done + stretch, LEAST_STRETCH);
                }
            }
            true
        });
        let ground = if weights == u64::from(ORDINARY) * pixels as u64 {
            cost_of(length(whole))
        } else {
            cost_of(length(whole) * weights as f64 / (f64::from(ORDINARY) * f64::from(pixels)))
        };
        (end == Some(to)).then(|| ground.saturating_add(climb))
    }
}
