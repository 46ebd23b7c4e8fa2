//! A* over the jump points of a graph.

use super::edges::GraphBuilder;
use super::ends::{Goal, Link};
use super::graph::{NONE, Ray};
use super::lattice::{Cost, Point, Site, WAYS, Way, Ways, climbed, each_way, stepped};
use super::open_list::OpenList;
use crate::error::{Result, fail};
use crate::geom::Vec3;

/// What lets a search run without allocating.
#[derive(Debug, Default)]
pub(super) struct SearchBuffers {
    pub open_list: OpenList,
    /// The links from the start to the lattice, and the node at the end of each.
    links: Vec<Link>,
    starts: Vec<u32>,
    /// How many there have been, which marks the jump points of the latest.
    pub searches: u64,
}

/// A whole path, by its cost and its last part.
#[derive(Clone, Copy)]
struct Arrival {
    cost: Cost,
    /// Where it leaves the lattice, or [`NONE`] if it never was on it.
    jump_point: u32,
    link: Link,
}

enum SearchEnd {
    Found(Arrival),
    Exhausted,
    OverBudget,
}

pub(super) struct Search<'a, 'b> {
    builder: GraphBuilder<'a, 'b>,
    buffers: &'a mut SearchBuffers,
    goal: Goal,
    costs: [Cost; WAYS],
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(builder: GraphBuilder<'a, 'b>, buffers: &'a mut SearchBuffers, goal: Goal) -> Self {
        Self { costs: builder.graph.lattice.step_costs(), builder, buffers, goal }
    }

    /// Adds the points after `start` of the cheapest path to `points`, and returns its cost.
    pub fn find(&mut self, start: Point, budget: usize, points: &mut Vec<Vec3>) -> Result<Option<Cost>> {
        let lattice = self.builder.graph.lattice;
        let is_near = (0..2).all(|a| (self.goal.point[a] - start[a]).abs() < lattice.cell[a]);
        let direct = is_near.then(|| self.goal.link(self.builder.walker, start)).flatten();
        let direct = direct.map(|link| Arrival { cost: link.cost, jump_point: NONE, link });
        self.join_lattice(start)?;
        let cut_off = self.builder.is_cut_off(&self.buffers.starts, &self.goal, budget)?;
        let arrival = if cut_off { direct } else { self.cheapest(direct, budget)? };
        arrival.map(|arrival| self.trace(&arrival, points).map(|()| arrival.cost)).transpose()
    }

    /// Lists the links from the start to the nodes round it.
    fn join_lattice(&mut self, start: Point) -> Result<()> {
        let (GraphBuilder { graph, walker }, SearchBuffers { links, starts, .. }) =
            (&mut self.builder, &mut *self.buffers);
        links.clear();
        starts.clear();
        for [x, y] in graph.lattice.around(start).iter() {
            for first in 0..2 {
                if let Some(link) = Link::new(walker, start, graph.lattice.point([x, y, 0]), first) {
                    starts.push(graph.node([x, y, link.end()[2]])?);
                    links.push(link);
                }
            }
        }
        Ok(())
    }

    /// A search may pass a node more than once. So one that runs out of budget fails only if a flood does too,
    /// which makes the answer the same whether or not a region was cached.
    fn cheapest(&mut self, direct: Option<Arrival>, budget: usize) -> Result<Option<Arrival>> {
        let outcome = self.run(direct, budget)?;
        if let SearchEnd::Found(arrival) = outcome {
            return Ok(Some(arrival));
        }
        match (outcome, self.builder.flood(&self.buffers.starts, &self.goal, budget)?) {
            (SearchEnd::OverBudget, None) => {
                fail!(OverBudget, "budget: the search looked at {budget} nodes, and has more to look at")
            }
            (_, Some(true)) => self.cheapest(direct, usize::MAX),
            _ => Ok(direct),
        }
    }

    fn run(&mut self, mut best: Option<Arrival>, mut budget: usize) -> Result<SearchEnd> {
        self.buffers.searches += 1;
        self.buffers.open_list.clear();
        for index in 0..self.buffers.starts.len() {
            let node = self.builder.node(self.buffers.starts[index])?;
            let jump_point = self.builder.graph.jump_point(node.site)?;
            self.reach(jump_point, NONE, self.buffers.links[index].cost, node.edges);
        }
        while let Some(number) = self.buffers.open_list.take() {
            // Estimates are never too high, so nothing that still waits can beat a path this cheap.
            if best.is_some_and(|best| best.cost <= self.buffers.open_list.least()) {
                break;
            }
            let jump_point = &mut self.builder.graph.jump_points[number as usize];
            let (site, cost, ways) =
                (jump_point.site, jump_point.cost, std::mem::take(&mut jump_point.waiting));
            if self.goal.cells.has(site)
                && let Some(link) =
                    self.goal.link(self.builder.walker, self.builder.graph.lattice.point(site))
            {
                let arrival = Arrival { cost: cost.saturating_add(link.cost), jump_point: number, link };
                best = best.filter(|best| best.cost <= arrival.cost).or(Some(arrival));
                if arrival.cost <= self.buffers.open_list.least() {
                    break;
                }
            }
            for way in each_way(ways) {
                let ray = self.builder.ray(number, way)?;
                let Ray { end, length, onward } = self.cut_at_goal(site, way, ray)?;
                let Some(rest) = budget.checked_sub(length.into()) else { return Ok(SearchEnd::OverBudget) };
                budget = rest;
                if end != NONE {
                    let rise = climbed(site[2], self.builder.graph.jump_points[end as usize].site[2]);
                    let cost = cost.saturating_add(self.costs[way] * Cost::from(length) + rise);
                    self.reach(end, number, cost, onward);
                }
            }
        }
        Ok(best.map_or(SearchEnd::Exhausted, SearchEnd::Found))
    }

    /// A ray knows nothing of the goal, so one that would pass through its cells is ended at the first.
    #[inline]
    fn cut_at_goal(&mut self, from: Site, way: Way, ray: Ray) -> Result<Ray> {
        // Only a ray along x or y is longer than a step, so one of these is 0 wherever it matters.
        let [x, y] = self.goal.cells.distance(from);
        let steps = (x + y).max(1);
        let passed = i32::from(ray.length) - i32::from(ray.end != NONE);
        if steps > passed || !self.goal.cells.has(stepped(from, way, steps)) {
            return Ok(ray);
        }
        let onward = Ways::from(steps < i32::from(ray.length)) << way;
        Ok(Ray {
            end: self.builder.graph.jump_point(stepped(from, way, steps))?,
            length: steps as u16,
            onward,
        })
    }

    /// Offers a jump point a cost, and the ways on that go with it. Equal costs pool their ways.
    #[inline(always)]
    fn reach(&mut self, number: u32, parent: u32, cost: Cost, onward: Ways) {
        let (jump_point, search) =
            (&mut self.builder.graph.jump_points[number as usize], self.buffers.searches);
        if jump_point.search != search || cost < jump_point.cost {
            (jump_point.search, jump_point.cost, jump_point.parent) = (search, cost, parent);
            (jump_point.wanted, jump_point.waiting) = (onward, onward);
        } else if cost == jump_point.cost && onward & !jump_point.wanted != 0 {
            let queued = jump_point.waiting != 0;
            jump_point.waiting |= onward & !jump_point.wanted;
            jump_point.wanted |= onward;
            if queued {
                return;
            }
        } else {
            return;
        }
        // The estimate is the octile distance, which is exact on open ground, plus the least that must be climbed.
        let ([x, y], z) = (self.goal.cells.distance(jump_point.site).map(|v| v as Cost), jump_point.site[2]);
        let both = x.min(y);
        let ground = both * self.costs[1] + (x - both) * self.costs[0] + (y - both) * self.costs[2];
        let rest = ground + climbed(z, self.goal.point[2] - self.goal.tolerance);
        self.buffers.open_list.add(cost.saturating_add(rest), number);
    }

    /// Adds a path to `points`, from its end backwards, with a point for each step of each ray.
    fn trace(&self, arrival: &Arrival, points: &mut Vec<Vec3>) -> Result<()> {
        let (graph, before) = (&*self.builder.graph, points.len());
        points.extend(arrival.link.legs().rev());
        let mut jump_point = &graph.jump_points[arrival.jump_point as usize];
        while jump_point.parent != NONE {
            let parent = &graph.jump_points[jump_point.parent as usize];
            let back = [0, 1].map(|a| parent.site[a] - jump_point.site[a]);
            debug_assert!(parent.search == jump_point.search && parent.cost <= jump_point.cost);
            // A ladder's step goes nowhere along x and y, and is still one point.
            let steps = back[0].abs().max(back[1].abs()).max(1);
            let [dx, dy] = [0, 1].map(|a| back[a].signum() * graph.lattice.cell[a]);
            let [x, y, z] = graph.lattice.point(jump_point.site);
            points.try_reserve(steps as usize)?;
            points.extend((0..steps).map(|step| Vec3::new(x + step * dx, y + step * dy, z)));
            jump_point = parent;
        }
        let mut ways_in = self.buffers.links.iter().zip(&self.buffers.starts);
        if let Some((link, _)) =
            ways_in.find(|&(link, &node)| node == jump_point.node && link.cost == jump_point.cost)
        {
            points.extend(link.legs().rev());
        }
        points[before..].reverse();
        Ok(())
    }
}
