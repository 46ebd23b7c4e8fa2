//! Pockets: a flood backwards from a goal, which proves at the cost of a small room that nothing outside it can get
//! in. A flood from the start would cost as much as the map.

use super::edges::GraphBuilder;
use super::ends::Goal;
use super::graph::{Edge, EdgeKind, Floors, bytes_of};
use super::lattice::{COMPASS, CellRect, Point, is_diagonal, stepped};
use super::ledges::ledge_of;
use super::regions::Pocket;
use crate::error::Result;
use crate::geom::{Aabb, limits};
use crate::index::Shelf;
use crate::memory::reach;
use crate::store::Link;
use std::ops::ControlFlow::Continue;

/// So many nodes between the lattice's points count as one of those towards the size of a pocket.
const GAP_NODES: usize = 12;

/// The flood, and what lets it run without allocating.
#[derive(Debug, Default)]
pub(super) struct BackFlood {
    /// The nodes from which the goal can be reached. After a proof they are the whole pocket.
    pub members: Vec<u32>,
    /// By node.
    is_member: Vec<bool>,
    /// The nodes that may have an edge to the member that is being looked at.
    sources: Vec<u32>,
    edges: Vec<Edge>,
}

/// One question: can a walk from any of the `starts` get to the goal?
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub goal: &'a Goal,
    pub starts: &'a [u32],
    /// The size of the largest pocket that counts.
    pub most: usize,
}

impl BackFlood {
    pub fn bytes(&self) -> usize {
        bytes_of(&self.members) + bytes_of(&self.is_member) + bytes_of(&self.sources) + bytes_of(&self.edges)
    }

    pub fn clear(&mut self) {
        self.members.drain(..).for_each(|node| self.is_member[node as usize] = false);
    }

    fn has(&self, node: u32) -> bool {
        self.is_member.get(node as usize) == Some(&true)
    }

    fn add(&mut self, node: u32) {
        reach(&mut self.is_member, node as usize);
        if !std::mem::replace(&mut self.is_member[node as usize], true) {
            self.members.push(node);
        }
    }

    /// Whether a pocket that the graph has kept holds the goal and none of the starts.
    pub fn recalls_proof(&mut self, builder: &mut GraphBuilder, question: Question) -> Result<bool> {
        for index in 0..builder.graph.regions.pockets.len() {
            let pocket = &builder.graph.regions.pockets[index];
            if pocket.size > question.most || !pocket.depends_on.overlaps(&question.goal.cells) {
                continue;
            }
            let is_seeded = self.seed(builder, question)?;
            let pocket = &builder.graph.regions.pockets[index];
            if is_seeded && self.members.iter().all(|&node| pocket.has(node)) {
                if !self.members.is_empty() {
                    pocket.members.iter().for_each(|&node| self.add(node));
                }
                if !self.lets_in(builder, question)? && self.is_beyond_reach(builder, question)? {
                    return Ok(true);
                }
            }
        }
        self.clear();
        Ok(false)
    }

    /// Whether the goal is certainly in a pocket that holds none of the starts.
    pub fn proves(&mut self, builder: &mut GraphBuilder, question: Question) -> Result<bool> {
        let size = if self.seed(builder, question)? { self.fill(builder, question.most)? } else { None };
        let Some(size) = size else {
            self.clear();
            return Ok(false);
        };
        if self.lets_in(builder, question)? || !self.is_beyond_reach(builder, question)? {
            self.clear();
            return Ok(false);
        }
        let mut members = self.members.clone();
        members.sort_unstable();
        let depends_on = self.cells(builder, question.goal).grown(1);
        builder.graph.regions.keep_pocket(Pocket { members, size, depends_on });
        Ok(true)
    }

    /// Starts with the nodes from which the last legs of a path get to the goal, and returns whether it has them all.
    fn seed(&mut self, builder: &mut GraphBuilder, Question { goal, most, .. }: Question) -> Result<bool> {
        self.clear();
        self.sources.clear();
        if goal.cells.area() > most as u64 {
            return Ok(false);
        }
        for cell in goal.cells.iter() {
            if builder.floors(cell, &mut self.sources)? == Floors::WithLadder {
                return Ok(false);
            }
        }
        for index in 0..self.sources.len() {
            if goal.last_legs(builder.walker, builder.graph.point(self.sources[index])).is_some() {
                self.add(self.sources[index]);
            }
        }
        Ok(true)
    }

    /// Adds every node from which walks lead to a member, and returns the size that makes, unless it is over `most`.
    fn fill(&mut self, builder: &mut GraphBuilder, most: usize) -> Result<Option<usize>> {
        let (lattice, mut next, mut on_lattice) = (builder.graph.lattice, 0, 0);
        let size = |all: usize, on_lattice: usize| all.div_ceil(GAP_NODES).max(on_lattice);
        while let Some(&member) = self.members.get(next) {
            let to = builder.graph.nodes[member as usize];
            (next, on_lattice) = (next + 1, on_lattice + usize::from(to.offset == [0, 0]));
            if size(next, on_lattice) > most {
                return Ok(None);
            }
            // Where a diagonal leads, so do two steps along x and y. Only a walk from a gap needs the other cells.
            let ways = (0..COMPASS).filter(|&way| lattice.gaps || !is_diagonal(way)).map(Some);
            for way in ways.chain(lattice.gaps.then_some(None)) {
                let [x, y, z] = way.map_or(to.site, |way| stepped(to.site, way, -1));
                self.sources.clear();
                if lattice.has([x, y, z]) && builder.floors([x, y], &mut self.sources)? == Floors::WithLadder
                {
                    return Ok(None);
                }
                for index in 0..self.sources.len() {
                    let source = self.sources[index];
                    if self.has(source) {
                        continue;
                    }
                    let (from, graph) = (builder.node(source)?, &*builder.graph);
                    let steps =
                        to.offset == [0, 0] && way.is_some_and(|way| graph.edge(&from, way) == Some(to.site));
                    if steps || graph.special_edges(source).iter().any(|edge| edge.end == member) {
                        self.add(source);
                    }
                }
            }
        }
        Ok(Some(size(next, on_lattice)))
    }

    /// Whether a start is in it or has a way in. A start need not be on any list of floors.
    fn lets_in(
        &mut self,
        builder: &mut GraphBuilder,
        Question { goal, starts, .. }: Question,
    ) -> Result<bool> {
        for &start in starts {
            builder.edges(start, &mut self.edges)?;
            if self.has(start)
                || self.edges.iter().any(|edge| self.has(edge.end))
                || goal.last_legs(builder.walker, builder.graph.point(start)).is_some()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn cells(&self, builder: &GraphBuilder, goal: &Goal) -> CellRect {
        self.members
            .iter()
            .fold(goal.cells, |cells, &node| cells.joined(builder.graph.nodes[node as usize].site))
    }

    /// Whether no link and no hop ends in it or beside it. Those come from afar, and from places that no list has.
    fn is_beyond_reach(&mut self, builder: &mut GraphBuilder, question: Question) -> Result<bool> {
        let (lattice, rules) = (builder.graph.lattice, builder.walker.rules());
        let has_ledges = !rules.ledges.is_empty();
        if rules.links().is_empty() && !has_ledges {
            return Ok(true);
        }
        let cells = self.cells(builder, question.goal);
        let is_beside = |point: Point| cells.grown(1).has(lattice.site(point));
        if rules
            .links()
            .values()
            .flat_map(Link::directions)
            .any(|(from, to)| is_beside(from) || is_beside(to))
        {
            return Ok(false);
        }
        self.sources.clear();
        if has_ledges {
            for cell in brinks(builder, cells).into_iter().flat_map(CellRect::iter) {
                builder.floors(cell, &mut self.sources)?;
            }
            self.sources.extend(question.starts);
        }
        // A hop may land between the lattice's points, and the next one start there.
        let mut seen = std::collections::HashSet::new();
        while let Some(source) = self.sources.pop() {
            if self.has(source) || !seen.insert(source) {
                continue;
            }
            builder.node(source)?;
            for edge in builder.graph.special_edges(source).iter().filter(|edge| edge.kind == EdgeKind::Hop) {
                if is_beside(builder.graph.point(edge.end)) {
                    return Ok(false);
                }
                self.sources.push(edge.end);
            }
        }
        Ok(true)
    }
}

/// The cells beside the ledges that are within a hop of these.
fn brinks(builder: &GraphBuilder, cells: CellRect) -> Vec<CellRect> {
    let (lattice, store) = (builder.graph.lattice, builder.walker.store());
    let size = builder.walker.body().aabb.to_box().size.into();
    let [first, last] = [cells.first, cells.last].map(|[x, y]| lattice.point([x, y, 0]));
    let beside = builder.walker.span(first, last).grown(2 * lattice.cell[0].max(lattice.cell[1]));
    let mut brinks = Vec::new();
    for by in [[limits::HOP, 0, 0], [0, limits::HOP, 0]] {
        let mut lane = beside.reach(by).reach(by.map(|v| -v));
        (lane.lo[2], lane.hi[2]) = (Aabb::SPACE.lo[2], Aabb::SPACE.hi[2]);
        let _ = store.parts(
            &[Shelf::Blockers],
            &lane,
            |_, _| true,
            |part| {
                brinks.extend(
                    ledge_of(store, &part).map(|_| lattice.within_a_step(&part.aabb.clipped(&lane), size)),
                );
                Continue(())
            },
        );
    }
    brinks
}
