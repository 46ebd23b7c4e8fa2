//! As near as it can get. The places round a goal are tried from the nearest outwards, so a click on a chest or into
//! a locked room costs what its surroundings do.

use super::ends::Goal;
use super::lattice::{CellRect, Cost, Point, length};
use super::pricing::FORBIDDEN;
use super::regions::Region;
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
    /// The node at `point`.
    node: u32,
}

/// What the searches that have failed so far have proved. It saves searches, and changes no result.
#[derive(Default)]
struct OutOfReach {
    pockets: Region,
    /// It holds all that the body can reach.
    region: Option<Region>,
}

impl OutOfReach {
    fn has(&self, node: u32) -> bool {
        self.pockets.has(node) || self.region.as_ref().is_some_and(|region| !region.has(node))
    }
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

        // A body that is wedged in a crowd can get to no node at all.
        let (start, mut first_legs) = (self.start, Vec::new());
        self.builder(lattice).first_legs(start, &mut first_legs);
        if first_legs.is_empty() {
            return Ok(Some(0));
        }

        // Staying put is always possible, and nothing that is further off is worth a search.
        let mut best = (squared_distance(&zone, self.start), 0, Vec::new());
        // The places to try do not depend on where the body is, or a chase could waver between two of them.
        let mut waiting = BinaryHeap::<Reverse<Candidate>>::new();
        let (mut ring, mut budget) = (0, self.request.options.budget as usize);
        let (mut reached, mut out_of_reach, mut nodes) = (HashSet::new(), OutOfReach::default(), Vec::new());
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
                    for &node in nodes.iter().filter(|&&node| !out_of_reach.has(node)) {
                        if !builder.walker.is_priced() || builder.node(node)?.weight < FORBIDDEN {
                            let point = builder.graph.point(node);
                            let distance = less(squared_distance(&zone, point), slack);
                            waiting.push(Reverse(Candidate { distance, end: None, point, node }));
                        }
                    }
                }
                ring += 1;
                continue;
            }
            let Some(Reverse(candidate)) = waiting.pop().filter(|_| next <= best.0) else { break };
            if out_of_reach.has(candidate.node) {
                continue;
            }
            let Some(end) = candidate.end else {
                let end = self.walker.edge_towards(candidate.point, &zone, lattice.cell);
                waiting.push(Reverse(Candidate {
                    distance: squared_distance(&zone, end),
                    end: Some(end),
                    ..candidate
                }));
                continue;
            };
            if !reached.contains(&end) && self.reaches(candidate.point, &mut out_of_reach)? {
                reached.insert(end);
                // The walk to the end may be longer than the last legs of a path can be.
                let cost = self.path_to(GoalZone::at(end, 0), points)?;
                let path = points.split_off(before);
                match cost {
                    Some(cost) if (candidate.distance, cost) < (best.0, best.1) => {
                        best = (candidate.distance, cost, path)
                    }
                    Some(_) => {}
                    None => waiting.push(Reverse(Candidate {
                        distance: squared_distance(&zone, candidate.point),
                        end: Some(candidate.point),
                        ..candidate
                    })),
                }
            }
        }
        points.extend(best.2);
        Ok(Some(best.1))
    }

    /// Whether the body can get to the node at a point. If not, it notes the proof.
    fn reaches(&mut self, point: Point, out_of_reach: &mut OutOfReach) -> Result<bool> {
        let (lattice, budget) = (self.corners, self.request.options.budget as usize);
        if self.search(lattice, Goal::node(&lattice, point), &mut Vec::new())?.is_some() {
            return Ok(true);
        }
        self.buffers.pocket.members.iter().for_each(|&node| out_of_reach.pockets.add(node));
        if self.buffers.pocket.members.is_empty() && !self.buffers.starts.is_empty() {
            let starts = self.buffers.starts.clone();
            let holds_all = |region: &&Region| {
                region.frontier.is_empty()
                    && region.size() <= budget
                    && starts.iter().all(|&start| region.has(start))
            };
            let region = self.builder(lattice).graph.regions.kept.first().filter(holds_all).cloned();
            out_of_reach.region = region.or(out_of_reach.region.take());
        }
        Ok(false)
    }
}
