//! As near as it can get. The places round a goal are tried from the nearest outwards, so a click on a chest or into
//! a locked room costs what its surroundings do.

use super::lattice::{CellRect, Cost, Point, length};
use super::trip::Trip;
use super::walker::{Walker, along};
use crate::error::{Result, fail};
use crate::geom::Vec3;
use crate::store::GoalZone;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// A place to try. They sort by their distance from the goal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// Squared. Until there is an `end`, it is only the least that it can be.
    distance: u64,
    /// How far the body gets from `point` towards the goal.
    end: Option<Point>,
    point: Point,
}

fn squared_distance(zone: &GoalZone, point: Point) -> u64 {
    zone.offset(point).iter().map(|&v| u64::from(v.unsigned_abs()).pow(2)).sum()
}

/// The square of what is left of a distance after `pixels`, rounded down.
fn less(squared: u64, pixels: u64) -> u64 {
    squared.isqrt().saturating_sub(pixels).pow(2)
}

impl Walker<'_> {
    /// The place nearest to a zone that the body gets to from `from` by walking up to a cell along x and along y.
    fn edge_towards(&mut self, from: Point, zone: &GoalZone, cell: [i32; 3]) -> Point {
        let ends = [[0, 1], [1, 0]].map(|axes| {
            axes.into_iter().fold(from, |from, axis| {
                let wanted = zone.offset(from)[axis].clamp(-cell[axis], cell[axis]);
                // The longest walk that can be made, by halves: `most` pixels can, and `failed` cannot.
                let (mut end, mut most, mut failed, mut pixels) = (from, 0, wanted.abs() + 1, wanted.abs());
                while most + 1 < failed {
                    let walked = self.try_walk(from, along(axis, wanted.signum() * pixels));
                    match walked.filter(|&to| self.may_cross(from, to)) {
                        Some(to) => (end, most) = (to, pixels),
                        None => failed = pixels,
                    }
                    pixels = most.midpoint(failed);
                }
                end
            })
        });
        [from, ends[0], ends[1]].into_iter().min_by_key(|&end| squared_distance(zone, end)).unwrap_or(from)
    }
}

impl Trip<'_, '_> {
    /// Adds the cheapest path to a place that is as near to the goal as any that the body can reach.
    pub fn path_to_nearest(&mut self, points: &mut Vec<Vec3>) -> Result<Option<Cost>> {
        let (lattice, zone, before) = (self.corners, self.request.zone, points.len());
        let diagonal = length([lattice.cell[0], lattice.cell[1]]) as u64 + 1;
        let slack = 2 * diagonal + lattice.cell[2] as u64;
        let nearest_cell =
            |point: Point| [0, 1].map(|a| lattice.cell_at(a, point[a]).clamp(0, lattice.count[a] - 1));
        let middle = CellRect { first: nearest_cell(zone.least), last: nearest_cell(zone.most) };
        // No place in the ring of cells that is so far out from the middle gets nearer than this.
        let outside = (0..2).map(|a| {
            let bounds = lattice.bounds();
            (bounds.lo[a] - zone.most[a]).max(zone.least[a] - bounds.hi[a]).max(0) as u64
        });
        let outside: u64 = outside.map(|pixels| pixels * pixels).sum();
        let side = lattice.cell[0].min(lattice.cell[1]) as u64;
        let least_in = |ring: i32| less(outside + (ring.max(1) as u64 - 1).pow(2) * side * side, diagonal);
        let last_ring = lattice.count[0].max(lattice.count[1]);

        // Staying put is always possible, and nothing that is further off is worth a search.
        let mut best = (squared_distance(&zone, self.start), 0, Vec::new());
        // The places to try do not depend on where the body is, or a chase could waver between two of them.
        let mut waiting = BinaryHeap::<Reverse<Candidate>>::new();
        let (mut ring, mut budget) = (0, self.request.options.budget as usize);
        let (mut tried, mut walled_in, mut nodes) = (HashSet::new(), HashSet::new(), Vec::new());
        loop {
            let next = waiting.peek().map_or(u64::MAX, |candidate| candidate.0.distance);
            if ring <= last_ring && least_in(ring) <= next.min(best.0) {
                let mut builder = self.builder(lattice);
                for cell in middle.ring(ring, &lattice) {
                    let Some(rest) = budget.checked_sub(1) else {
                        fail!(
                            OverBudget,
                            "budget: no place that the body can reach is in so many cells round the goal"
                        )
                    };
                    budget = rest;
                    nodes.clear();
                    builder.floors(cell, &mut nodes)?;
                    waiting.extend(nodes.iter().map(|&node| builder.graph.point(node)).map(|point| {
                        Reverse(Candidate {
                            distance: less(squared_distance(&zone, point), slack),
                            end: None,
                            point,
                        })
                    }));
                }
                ring += 1;
                continue;
            }
            let Some(Reverse(Candidate { distance, end, point })) = waiting.pop().filter(|_| next <= best.0)
            else {
                break;
            };
            if walled_in.contains(&point) {
                continue;
            }
            let Some(end) = end else {
                let end = self.walker.edge_towards(point, &zone, lattice.cell);
                waiting.push(Reverse(Candidate {
                    distance: squared_distance(&zone, end),
                    end: Some(end),
                    point,
                }));
                continue;
            };
            if !tried.insert(end) {
                continue;
            }
            if let Some(cost) = self.path_to(GoalZone::at(end, 0), points)? {
                let path = points.split_off(before);
                if (distance, cost) < (best.0, best.1) {
                    best = (distance, cost, path);
                }
            } else if !self.buffers.pocket.members.is_empty() {
                let members = std::mem::take(&mut self.buffers.pocket.members);
                let graph = self.builder(lattice).graph;
                walled_in.extend(members.into_iter().map(|node| graph.point(node)));
            }
        }
        points.extend(best.2);
        Ok(Some(best.1))
    }
}
