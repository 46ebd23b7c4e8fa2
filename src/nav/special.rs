//! The edges that do not lead to a neighbour on the lattice: links, hops, and walks between the lattice's points.

use super::edges::GraphBuilder;
use super::ends::Legs;
use super::graph::{Edge, EdgeKind};
use super::lattice::{Point, cost_of};
use super::pricing::FORBIDDEN;
use super::walker::along;
use crate::error::Result;
use crate::geom::Dir;

impl GraphBuilder<'_, '_> {
    pub fn special_edges(&mut self, from: Point) -> Result<Vec<Edge>> {
        let (lattice, mut edges) = (self.graph.lattice, Vec::new());
        let (mut walks, mut hops) = (Vec::new(), Vec::new());
        if lattice.offset(from) != [0, 0] {
            for [x, y] in lattice.around(from).iter() {
                let all = Legs::all(self.walker, from, lattice.point([x, y, 0]), false);
                walks.extend(all.min_by_key(|legs| legs.cost));
            }
        }
        if lattice.gaps {
            // The end of a link or a hop may be on no line.
            for corner in self.walker.gap_corners(&lattice, from).into_iter().filter(|&corner| corner != from)
            {
                walks.extend(Legs::all(self.walker, from, corner, false).min_by_key(|legs| legs.cost));
            }
            for (axis, pixels) in self.walker.gap_strides(&lattice, from) {
                let end = self.walker.try_walk(from, along(axis, pixels));
                let end = end.filter(|&end| self.walker.may_cross(from, end));
                walks.extend(end.map(|end| Legs::known(self.walker, from, end)));
            }
        }
        self.legs_to_entrances(from, &mut walks);
        self.hops(from, &mut hops);
        for (legs, kind) in [(walks, EdgeKind::Walk), (hops, EdgeKind::Hop)] {
            for legs in legs.iter().filter(|legs| legs.end() != from) {
                let kind = legs.ends().rev().nth(1).map_or(kind, |bend| EdgeKind::Bend(bend.into()));
                edges.extend(self.graph.node_at(legs.end())?.map(|end| Edge { end, cost: legs.cost, kind }));
            }
        }
        for way in self.walker.doorways(from, [0; 3]).filter(|way| way.from == from) {
            let ([x, y, _], [exit_x, exit_y, _]) = (lattice.site(from), lattice.site(way.to));
            let entrances = self.graph.entrances.entry([exit_x, exit_y]).or_default();
            entrances.extend((!entrances.contains(&[x, y])).then_some([x, y]));
            let walker = &*self.walker;
            if walker.fits_at(way.to) && walker.stands_at(way.to) && walker.weight_at(way.to) < FORBIDDEN {
                let cost = cost_of(way.cost.into());
                edges.extend(self.graph.node_at(way.to)?.map(|end| Edge { end, cost, kind: EdgeKind::Link }));
            }
        }
        Ok(edges)
    }

    /// Adds the walks to the entrances of links that are less than a cell away.
    pub fn legs_to_entrances(&mut self, from: Point, found: &mut Vec<Legs>) {
        let reach = self.graph.lattice.cell.map(|size| size - 1);
        let mut entrances: Vec<Point> = self.walker.doorways(from, reach).map(|way| way.from).collect();
        entrances.dedup();
        for entrance in entrances {
            let all = Legs::all(self.walker, from, entrance, self.graph.lattice.gaps);
            found.extend(all.filter(|legs| legs.end() == entrance).min_by_key(|legs| legs.cost));
        }
    }

    /// Adds the hops down the ledges that are less than a cell away.
    pub fn hops(&mut self, from: Point, found: &mut Vec<Legs>) {
        if self.walker.rules().ledges.is_empty() {
            return;
        }
        for dir in Dir::ALL.into_iter().take(4) {
            let run_up = self.graph.lattice.cell[dir.index()];
            let (landing, looked) = self.walker.try_hop(from, dir, run_up);
            self.graph.longest_hop = self.graph.longest_hop.max(looked);
            let landing = landing.filter(|&landing| self.walker.weight_at(landing) < FORBIDDEN);
            found.extend(landing.map(|landing| Legs::known(self.walker, from, landing)));
        }
    }
}
