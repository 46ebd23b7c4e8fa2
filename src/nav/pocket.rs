//! Pockets: a flood backwards from a goal, which proves at the cost of a small room that nothing outside it can get
//! in. A flood from the start would cost as much as the map.

use super::edges::GraphBuilder;
use super::ends::Goal;
use super::graph::{Edge, Floors, bytes_of};
use super::lattice::{CellRect, Point};
use super::ledges::ledge_of;
use crate::error::Result;
use crate::geom::{Aabb, limits};
use crate::index::Shelf;
use crate::store::Link;
use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

/// The most nodes of the lattice in a pocket, which is enough for 256 cells with things in them to stand on, and the
/// most nodes of any sort.
const MOST: usize = 336;
const MOST_WITH_GAPS: usize = 4096;

/// The nodes from which a goal can be reached.
#[derive(Debug, Default)]
pub(super) struct Pocket {
    pub members: Vec<u32>,
    known: HashSet<u32>,
    /// The nodes that may have an edge to the member that is being looked at.
    sources: Vec<u32>,
    edges: Vec<Edge>,
}

impl Pocket {
    pub fn bytes(&self) -> usize {
        bytes_of(&self.members) + bytes_of(&self.sources) + bytes_of(&self.edges) + 8 * self.known.capacity()
    }

    /// Whether the goal is certainly in a pocket that holds none of the `starts`. If so, `members` is that pocket.
    pub fn shuts_out(&mut self, builder: &mut GraphBuilder, goal: &Goal, starts: &[u32]) -> Result<bool> {
        let is_shut = self.fill(builder, goal)?
            && !starts.iter().any(|&start| {
                self.known.contains(&start)
                    || goal.last_legs(builder.walker, builder.graph.point(start)).is_some()
            })
            && !self.may_be_entered_from_afar(builder, goal)?;
        if !is_shut {
            self.members.clear();
        }
        Ok(is_shut)
    }

    /// Returns whether it has found every node from which walks lead to the goal.
    fn fill(&mut self, builder: &mut GraphBuilder, goal: &Goal) -> Result<bool> {
        self.members.clear();
        self.known.clear();
        self.sources.clear();
        if goal.cells.area() > MOST as u64 {
            return Ok(false);
        }
        for cell in goal.cells.iter() {
            if builder.floors(cell, &mut self.sources)? == Floors::WithLadder {
                return Ok(false);
            }
            if builder.graph.lattice.gaps {
                for point in builder.walker.gap_points(&builder.graph.lattice, cell) {
                    self.add_sources_at(builder, point)?;
                }
            }
        }
        for &node in &self.sources {
            if goal.last_legs(builder.walker, builder.graph.point(node)).is_some() && self.known.insert(node)
            {
                self.members.push(node);
            }
        }
        let (mut next, mut on_lattice) = (0, 0);
        while let Some(&member) = self.members.get(next) {
            on_lattice += usize::from(builder.graph.nodes[member as usize].offset == [0, 0]);
            if on_lattice > MOST || next > MOST_WITH_GAPS || !self.list_sources(builder, member)? {
                return Ok(false);
            }
            for &source in &self.sources {
                if !self.known.contains(&source) {
                    builder.edges(source, &mut self.edges)?;
                    if self.edges.iter().any(|edge| edge.end == member) {
                        self.known.insert(source);
                        self.members.push(source);
                    }
                }
            }
            next += 1;
        }
        Ok(true)
    }

    /// Lists the nodes beside one, and returns whether that is all of them. Where a diagonal leads, so do two
    /// steps along x and y.
    fn list_sources(&mut self, builder: &mut GraphBuilder, member: u32) -> Result<bool> {
        let (lattice, point) = (builder.graph.lattice, builder.graph.point(member));
        let ([x, y, _], mut is_all) = (lattice.site(point), true);
        self.sources.clear();
        for cell in [[x, y], [x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]] {
            if lattice.has([cell[0], cell[1], 0]) {
                is_all &= builder.floors(cell, &mut self.sources)? == Floors::Listed;
            }
        }
        if lattice.gaps {
            for (axis, pixels) in builder.walker.gap_strides(&lattice, point) {
                let mut beside = point;
                beside[axis] += pixels;
                is_all &= self.add_sources_at(builder, beside)?;
            }
        }
        Ok(is_all)
    }

    fn add_sources_at(&mut self, builder: &mut GraphBuilder, [x, y, z]: Point) -> Result<bool> {
        let (heights, floors) = builder.walker.heights([x, y, z]);
        for z in heights {
            self.sources.extend(builder.graph.node_at([x, y, z])?);
        }
        Ok(floors == Floors::Listed)
    }

    /// Whether a link or a hop may end in it or beside it.
    fn may_be_entered_from_afar(&mut self, builder: &mut GraphBuilder, goal: &Goal) -> Result<bool> {
        let (lattice, rules) = (builder.graph.lattice, builder.walker.rules());
        let mut cells = goal.cells;
        for site in self.members.iter().map(|&node| builder.graph.nodes[node as usize].site) {
            let (first, last) = (cells.first, cells.last);
            cells = CellRect {
                first: [0, 1].map(|a| first[a].min(site[a])),
                last: [0, 1].map(|a| last[a].max(site[a])),
            };
        }
        let is_beside = |point: Point| cells.grown(1).has(lattice.site(point));
        if rules.links().values().flat_map(Link::directions).any(|(_, exit)| is_beside(exit)) {
            return Ok(true);
        }
        if rules.ledges.is_empty() {
            return Ok(false);
        }
        let (store, size) = (builder.walker.store(), builder.walker.body().aabb.to_box().size.into());
        let [first, last] = [cells.first, cells.last].map(|[x, y]| lattice.point([x, y, 0]));
        let mut round = builder
            .walker
            .span(first, last)
            .grown(limits::HOP + 2 * limits::PATH_CELL.min(lattice.cell[0].max(lattice.cell[1])));
        (round.lo[2], round.hi[2]) = (Aabb::SPACE.lo[2], Aabb::SPACE.hi[2]);
        let mut brinks = Vec::new();
        let _ = store.parts(
            &[Shelf::Blockers],
            &round,
            |_, _| true,
            |part| {
                brinks.extend(
                    ledge_of(store, &part).map(|_| lattice.within_a_step(&part.aabb.clipped(&round), size)),
                );
                Continue(())
            },
        );
        self.sources.clear();
        for cell in brinks.into_iter().flat_map(CellRect::iter) {
            builder.floors(cell, &mut self.sources)?;
        }
        for &source in self.sources.iter().filter(|source| !self.known.contains(source)) {
            builder.node(source)?;
            if builder.graph.special_edges(source).iter().any(|edge| is_beside(builder.graph.point(edge.end)))
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
