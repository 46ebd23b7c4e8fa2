//! Finding a node's edges by dry runs, or by geometry where that proves what a dry run would do.

use super::graph::{Graph, Known, Node};
use super::lattice::{COMPASS, DOWN, Point, STEPS, Site, UP, Way, stepped, turned};
use super::walker::Walker;
use crate::error::Result;
use crate::geom::{Aabb, Dir, View, limits};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind};
use std::ops::ControlFlow::{Break, Continue};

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

    #[inline(never)]
    fn try_all(&mut self, number: u32) -> Result<()> {
        let (node, lattice) = (self.with_sides(number)?, self.graph.lattice);
        if node.known == Known::All {
            return Ok(());
        }
        for way in (1..COMPASS).step_by(2).filter(|_| lattice.diagonals) {
            if let Some(z) = self.try_diagonal(&node, way)? {
                self.graph.add_edge(number, way, z)?;
            }
        }
        let from = lattice.point(node.site);
        // Rungs are at the boundaries of cells, so that climbs from different heights meet at the same nodes.
        if self.walker.is_on_ladder(from) {
            let rung = lattice.cell[2].min(limits::PATH_CELL);
            let past = (from[2] - lattice.origin[2]).rem_euclid(rung);
            for (way, pixels) in [(UP, rung - past), (DOWN, if past == 0 { -rung } else { -past })] {
                if let Some(end) = self.walker.try_ladder(from, pixels) {
                    self.graph.add_edge(number, way, end[2])?;
                }
            }
        }
        self.graph.nodes[number as usize].known = Known::All;
        Ok(())
    }

    /// A node with at least its edges along x and y.
    fn with_sides(&mut self, number: u32) -> Result<Node> {
        let (Node { site, known, .. }, lattice) = (self.graph.nodes[number as usize], self.graph.lattice);
        if known == Known::Nothing {
            let from = lattice.point(site);
            // On open floor every way is an edge, which one query proves in place of eight dry runs.
            let all_round =
                self.span(lattice.point(stepped(site, 1, -1)), lattice.point(stepped(site, 1, 1)));
            let open =
                self.is_empty(&all_round) && self.is_floored(&all_round) && !self.walker.is_on_ladder(from);
            let ways = (0..COMPASS).step_by(if open && lattice.diagonals { 1 } else { 2 });
            for way in ways.filter(|&way| lattice.has(stepped(site, way, 1))) {
                if let Some(end) =
                    if open { Some(from) } else { self.walker.try_walk(from, self.stride(way)) }
                {
                    self.graph.add_edge(number, way, end[2])?;
                }
            }
            self.graph.nodes[number as usize].known = if open { Known::All } else { Known::Sides };
        }
        Ok(self.graph.nodes[number as usize])
    }

    /// The z at which a diagonal ends. It cuts no corner: both ways round by the sides must end there too.
    fn try_diagonal(&mut self, node: &Node, way: Way) -> Result<Option<i32>> {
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
        let (span, settles) = (self.span(from, to), self.body().has(Flags::SETTLES));
        // Over level and empty ground the diagonal cannot end elsewhere, and needs no dry run.
        let plain = level && to[2] == from[2] && self.is_empty(&span) && (!settles || self.is_floored(&span));
        Ok((plain || self.walker.try_walk(from, self.stride(way)) == Some(to)).then_some(to[2]))
    }

    fn body(&self) -> &Hot {
        self.walker.store().hot(self.walker.slot)
    }

    fn stride(&self, way: Way) -> [i32; 2] {
        [0, 1].map(|a| STEPS[way][a] * self.graph.lattice.cell[a])
    }

    /// Every pixel that the body can cover between two points.
    fn span(&self, from: Point, to: Point) -> Aabb {
        self.walker.box_at(from).joined(&self.walker.box_at(to))
    }

    /// Whether `span` holds nothing that a step of the body could meet.
    fn is_empty(&self, span: &Aabb) -> bool {
        let (store, slot, body) = (self.walker.store(), self.walker.slot, self.body());
        let shelves: &[Shelf] = if body.has(Flags::BLOCKER) {
            &[Shelf::Blockers, Shelf::Zones, Shelf::Actors]
        } else {
            &[Shelf::Blockers, Shelf::Zones]
        };
        let met = |other_slot, other: &Hot| {
            let stairs = other.kind == Kind::Stairs && body.heeds(other);
            other_slot != slot && (other.blocks(body) || body.blocks(other) || stairs)
        };
        let found =
            store.parts(shelves, span, met, |part| if part.role.senses() { Continue(()) } else { Break(()) });
        // The edge of space also stops the body's attached sensors.
        let extent = store.extent(slot);
        let spread =
            span.moved(extent.lo).joined(&span.moved([0, 1, 2].map(|a| extent.hi[a] - body.aabb.size(a))));
        found.is_continue() && Aabb::SPACE.contains(&spread)
    }

    /// Whether there is floor under all of `span`. It may miss a floor that is cut across x.
    fn is_floored(&self, span: &Aabb) -> bool {
        let store = self.walker.store();
        let mut covered = if store.view == View::Side { span.hi[1] } else { span.lo[1] };
        // Each pass takes the floors that are as wide as the span and start within what is covered along y.
        while covered < span.hi[1] {
            let before = covered;
            let _ = store.holders(self.walker.slot, span, Dir::NegZ, 0, |part| {
                if part.role != Role::Ladder && part.aabb.contains_on(0, span) && part.aabb.lo[1] <= covered {
                    covered = covered.max(part.aabb.hi[1]);
                }
                Continue(())
            });
            if covered == before {
                return false;
            }
        }
        true
    }
}
