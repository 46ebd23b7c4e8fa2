//! Finding a node's edges by dry runs, or by geometry where that proves what a dry run would do.

use super::graph::{Edge, EdgeKind, Graph, Known, Node};
use super::lattice::{
    COMPASS, Cost, DOWN, Point, SPECIAL, STEPS, Site, UP, Way, climbed, each_way, stepped, turned,
};
use super::pricing::{ORDINARY, weighted};
use super::walker::Walker;
use crate::error::Result;
use crate::geom::{Aabb, limits};
use crate::store::Flags;

/// A body whose attached sensors are within this of it is stopped by the edge of space only near that.
pub(super) const USUAL_EXTENT: i32 = 1 << 16;

/// A graph, and a body with which to fill it in.
pub(super) struct GraphBuilder<'a, 'b> {
    pub graph: &'a mut Graph,
    pub walker: &'a mut Walker<'b>,
}

impl GraphBuilder<'_, '_> {
    /// The node at `site`, with all its edges.
    #[inline(always)]
    pub fn at(&mut self, site: Site) -> Result<Node> {
        let number = self.graph.node(site)?;
        self.node(number)
    }

    /// A node with all its edges.
    #[inline(always)]
    pub fn node(&mut self, number: u32) -> Result<Node> {
        if self.graph.nodes[number as usize].known != Known::All {
            self.try_all(number)?;
        }
        Ok(self.graph.nodes[number as usize])
    }

    /// The end and the cost of the edge that a node has along a way.
    pub fn step(&mut self, from: &Node, way: Way) -> Result<(Node, Cost)> {
        let to = self.at(self.graph.edge(from, way).expect("the node has an edge this way"))?;
        Ok((
            to,
            weighted(self.graph.step_costs[way], from.weight, to.weight) + climbed(from.site[2], to.site[2]),
        ))
    }

    /// Replaces the contents of `edges` with all that leave a node, in an order that does not depend on the cache.
    pub fn edges(&mut self, number: u32, edges: &mut Vec<Edge>) -> Result<()> {
        let (node, costs) = (self.node(number)?, self.graph.step_costs);
        edges.clear();
        for way in each_way(node.edges & !(1 << SPECIAL)) {
            let site = self.graph.edge(&node, way).expect("the node has an edge this way");
            let end = self.graph.node(site)?;
            let is_level = way < COMPASS && node.level >> way & 1 == 1;
            let weight = if is_level { node.weight } else { self.node(end)?.weight };
            let cost = weighted(costs[way], node.weight, weight) + climbed(node.site[2], site[2]);
            edges.push(Edge {
                end,
                cost,
                kind: if way < COMPASS { EdgeKind::Walk } else { EdgeKind::Ladder },
            });
        }
        edges.extend_from_slice(self.graph.special_edges(number));
        Ok(())
    }

    #[inline(never)]
    fn try_all(&mut self, number: u32) -> Result<()> {
        let (node, lattice) = (self.with_sides(number)?, self.graph.lattice);
        if node.known == Known::All {
            return Ok(());
        }
        let from = self.graph.point(number);
        for way in (1..COMPASS).step_by(2).filter(|_| lattice.diagonals) {
            if let Some(end) = self.try_diagonal(&node, way)? {
                self.offer(number, way, end)?;
            }
        }
        // Rungs are at the boundaries of cells, so that climbs from different heights meet at the same nodes.
        if node.offset == [0, 0] && self.walker.is_on_ladder(from) {
            let rung = lattice.cell[2].min(limits::PATH_CELL);
            let past = (from[2] - lattice.origin[2]).rem_euclid(rung);
            for (way, pixels) in [(UP, rung - past), (DOWN, if past == 0 { -rung } else { -past })] {
                if let Some(end) = self.walker.try_ladder(from, pixels) {
                    self.offer(number, way, end)?;
                }
            }
        }
        let special = self.special_edges(from)?;
        self.graph.set_special_edges(number, special)?;
        self.graph.nodes[number as usize].known = Known::All;
        Ok(())
    }

    /// A node with at least its edges along x and y.
    fn with_sides(&mut self, number: u32) -> Result<Node> {
        let (Node { site, offset, known, .. }, lattice) =
            (self.graph.nodes[number as usize], self.graph.lattice);
        if known != Known::Nothing {
            return Ok(self.graph.nodes[number as usize]);
        }
        let from = self.graph.point(number);
        let all_round =
            self.walker.span(lattice.point(stepped(site, 1, -1)), lattice.point(stepped(site, 1, 1)));
        self.graph.nears_edge |= !Aabb::SPACE.contains(&all_round.grown(2 * USUAL_EXTENT));
        self.graph.nodes[number as usize].weight = self.walker.weight_at(from);
        // On open floor every way is an edge, which one query proves in place of eight dry runs.
        let open = offset == [0, 0]
            && self.walker.is_empty(&all_round)
            && self.walker.is_floored(&all_round)
            && !self.walker.is_on_ladder(from)
            && self.walker.weight_in(&all_round).is_none()
            && self.walker.doorways(from, lattice.cell).next().is_none();
        let ways = (0..COMPASS).step_by(if open && lattice.diagonals { 1 } else { 2 });
        for way in ways.filter(|&way| offset == [0, 0] && lattice.has(stepped(site, way, 1))) {
            if open {
                self.graph.add_edge(number, way, site[2], ORDINARY)?;
            } else if let Some(end) = self.walker.try_walk(from, self.stride(way)) {
                self.offer(number, way, end)?;
            }
        }
        self.graph.nodes[number as usize].known = if open { Known::All } else { Known::Sides };
        Ok(self.graph.nodes[number as usize])
    }

    /// Adds the edge of a move that can be made, unless it crosses forbidden ground.
    fn offer(&mut self, number: u32, way: Way, end: Point) -> Result<()> {
        if self.walker.may_cross(self.graph.point(number), end) {
            self.graph.add_edge(number, way, end[2], self.walker.weight_at(end))?;
        }
        Ok(())
    }

    /// Where a diagonal ends. It cuts no corner: both ways round by the sides must end there too.
    fn try_diagonal(&mut self, node: &Node, way: Way) -> Result<Option<Point>> {
        let (mut ends, mut level) = ([None; 2], true);
        for (end, turn) in ends.iter_mut().zip([-1, 1]) {
            let Some(corner) = self.graph.edge(node, turned(way, turn)) else { return Ok(None) };
            let number = self.graph.node(corner)?;
            let corner = self.with_sides(number)?;
            *end = self.graph.edge(&corner, turned(way, -turn));
            level &= corner.site[2] == node.site[2];
        }
        let Some(end) = ends[0].filter(|_| ends[0] == ends[1]) else { return Ok(None) };
        let (from, to) = (self.graph.lattice.point(node.site), self.graph.lattice.point(end));
        let (span, settles) = (self.walker.span(from, to), self.walker.body().has(Flags::SETTLES));
        // Over level and empty ground the diagonal cannot end elsewhere, and needs no dry run.
        let plain = level
            && to[2] == from[2]
            && self.walker.is_empty(&span)
            && (!settles || self.walker.is_floored(&span));
        Ok((plain || self.walker.try_walk(from, self.stride(way)) == Some(to)).then_some(to))
    }

    fn stride(&self, way: Way) -> [i32; 2] {
        [0, 1].map(|a| STEPS[way][a] * self.graph.lattice.cell[a])
    }
}
