//! A* over the stops of a graph.

use super::edges::Survey;
use super::ends::{Goal, Link};
use super::graph::{NONE, Ray};
use super::lattice::{Cost, Place, Point, WAYS, Way, Ways, climbed, each_way, stepped};
use super::queue::Queue;
use crate::error::{Result, fail};
use crate::geom::Vec3;

/// What lets a search run without allocating.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub queue: Queue,
    /// The links from the start to the lattice, and the node at the end of each.
    links: Vec<Link>,
    starts: Vec<u32>,
    /// How many there have been, which marks the stops of the latest.
    pub searches: u64,
}

/// A whole path, by its cost and its last part.
#[derive(Clone, Copy)]
struct Arrival {
    cost: Cost,
    /// Where it leaves the lattice, or [`NONE`] if it never was on it.
    stop: u32,
    link: Link,
}

enum Outcome {
    Found(Arrival),
    Exhausted,
    OverBudget,
}

pub(super) struct Search<'a, 'b> {
    survey: Survey<'a, 'b>,
    scratch: &'a mut Scratch,
    goal: Goal,
    costs: [Cost; WAYS],
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(survey: Survey<'a, 'b>, scratch: &'a mut Scratch, goal: Goal) -> Self {
        Self { costs: survey.graph.lattice.step_costs(), survey, scratch, goal }
    }

    /// Adds the points after `start` of the cheapest path to `points`, and returns its cost.
    pub fn find(&mut self, start: Point, budget: usize, points: &mut Vec<Vec3>) -> Result<Option<Cost>> {
        let lattice = self.survey.graph.lattice;
        let is_near = (0..2).all(|a| (self.goal.point[a] - start[a]).abs() < lattice.cell[a]);
        let direct = is_near.then(|| self.goal.link(self.survey.walker, start)).flatten();
        let direct = direct.map(|link| Arrival { cost: link.cost, stop: NONE, link });
        self.join_lattice(start)?;
        let cut_off = self.survey.is_cut_off(&self.scratch.starts, &self.goal, budget)?;
        let arrival = if cut_off { direct } else { self.cheapest(direct, budget)? };
        arrival.map(|arrival| self.trace(&arrival, points).map(|()| arrival.cost)).transpose()
    }

    fn join_lattice(&mut self, start: Point) -> Result<()> {
        let (Survey { graph, walker }, Scratch { links, starts, .. }) =
            (&mut self.survey, &mut *self.scratch);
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
        if let Outcome::Found(arrival) = outcome {
            return Ok(Some(arrival));
        }
        match (outcome, self.survey.flood(&self.scratch.starts, &self.goal, budget)?) {
            (Outcome::OverBudget, None) => {
                fail!(OverBudget, "budget: the search looked at {budget} nodes, and has more to look at")
            }
            (_, Some(true)) => self.cheapest(direct, usize::MAX),
            _ => Ok(direct),
        }
    }

    fn run(&mut self, mut best: Option<Arrival>, mut budget: usize) -> Result<Outcome> {
        self.scratch.searches += 1;
        self.scratch.queue.clear();
        for index in 0..self.scratch.starts.len() {
            let node = self.survey.node(self.scratch.starts[index])?;
            let stop = self.survey.graph.stop(node.place)?;
            self.reach(stop, NONE, self.scratch.links[index].cost, node.edges);
        }
        while let Some(number) = self.scratch.queue.take() {
            if best.is_some_and(|best| best.cost <= self.scratch.queue.least()) {
                break;
            }
            let stop = &mut self.survey.graph.stops[number as usize];
            let (place, cost, ways) = (stop.place, stop.cost, std::mem::take(&mut stop.waiting));
            if self.goal.cells.has(place)
                && let Some(link) = self.goal.link(self.survey.walker, self.survey.graph.lattice.point(place))
            {
                let arrival = Arrival { cost: cost.saturating_add(link.cost), stop: number, link };
                best = best.filter(|best| best.cost <= arrival.cost).or(Some(arrival));
                if arrival.cost <= self.scratch.queue.least() {
                    break;
                }
            }
            for way in each_way(ways) {
                let ray = self.survey.ray(number, way)?;
                let Ray { end, length, onward } = self.cut_at_goal(place, way, ray)?;
                let Some(rest) = budget.checked_sub(length.into()) else { return Ok(Outcome::OverBudget) };
                budget = rest;
                if end != NONE {
                    let rise = climbed(place[2], self.survey.graph.stops[end as usize].place[2]);
                    let cost = cost.saturating_add(self.costs[way] * Cost::from(length) + rise);
                    self.reach(end, number, cost, onward);
                }
            }
        }
        Ok(best.map_or(Outcome::Exhausted, Outcome::Found))
    }

    /// A ray knows nothing of the goal, so one that would pass through its cells is ended at the first.
    #[inline]
    fn cut_at_goal(&mut self, from: Place, way: Way, ray: Ray) -> Result<Ray> {
        let [x, y] = self.goal.cells.distance(from);
        let steps = (x + y).max(1);
        let passed = i32::from(ray.length) - i32::from(ray.end != NONE);
        if steps > passed || !self.goal.cells.has(stepped(from, way, steps)) {
            return Ok(ray);
        }
        let onward = Ways::from(steps < i32::from(ray.length)) << way;
        Ok(Ray { end: self.survey.graph.stop(stepped(from, way, steps))?, length: steps as u16, onward })
    }

    /// Offers a stop a cost, and the ways on that go with it. Equal costs pool their ways.
    #[inline(always)]
    fn reach(&mut self, number: u32, parent: u32, cost: Cost, onward: Ways) {
        let (stop, search) = (&mut self.survey.graph.stops[number as usize], self.scratch.searches);
        if stop.search != search || cost < stop.cost {
            (stop.search, stop.cost, stop.parent) = (search, cost, parent);
            (stop.wanted, stop.waiting) = (onward, onward);
        } else if cost == stop.cost && onward & !stop.wanted != 0 {
            let queued = stop.waiting != 0;
            stop.waiting |= onward & !stop.wanted;
            stop.wanted |= onward;
            if queued {
                return;
            }
        } else {
            return;
        }
        let ([x, y], z) = (self.goal.cells.distance(stop.place).map(|v| v as Cost), stop.place[2]);
        let both = x.min(y);
        let ground = both * self.costs[1] + (x - both) * self.costs[0] + (y - both) * self.costs[2];
        let rest = ground + climbed(z, self.goal.point[2] - self.goal.tolerance);
        self.scratch.queue.add(cost.saturating_add(rest), number);
    }

    /// Adds a path to `points`, from its end backwards, with a point for each step of each ray.
    fn trace(&self, arrival: &Arrival, points: &mut Vec<Vec3>) -> Result<()> {
        let (graph, before) = (&*self.survey.graph, points.len());
        points.extend(arrival.link.legs().rev());
        let mut stop = &graph.stops[arrival.stop as usize];
        while stop.parent != NONE {
            let parent = &graph.stops[stop.parent as usize];
            let back = [0, 1].map(|a| parent.place[a] - stop.place[a]);
            let steps = back[0].abs().max(back[1].abs()).max(1);
            let [dx, dy] = [0, 1].map(|a| back[a].signum() * graph.lattice.cell[a]);
            let [x, y, z] = graph.lattice.point(stop.place);
            points.try_reserve(steps as usize)?;
            points.extend((0..steps).map(|step| Vec3::new(x + step * dx, y + step * dy, z)));
            stop = parent;
        }
        let mut ways_in = self.scratch.links.iter().zip(&self.scratch.starts);
        if let Some((link, _)) = ways_in.find(|&(link, &node)| node == stop.node && link.cost == stop.cost) {
            points.extend(link.legs().rev());
        }
        points[before..].reverse();
        Ok(())
    }
}
