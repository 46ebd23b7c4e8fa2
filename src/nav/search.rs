//! A* over the jump points of a graph. Where ground is uneven in height or cost, or has special edges, every node
//! is a jump point, and this is plain A*.

use super::edges::GraphBuilder;
use super::ends::{Goal, Legs};
use super::estimate::Estimate;
use super::graph::{EdgeKind, JumpPoint, NONE, Ray, bytes_of};
use super::lattice::{Cost, Point, SPECIAL, Site, WAYS, Way, Ways, climbed, each_way, stepped};
use super::open_list::OpenList;
use super::pocket::{BackFlood, Question};
use super::pricing::weighted;
use crate::error::{Result, fail};
use crate::geom::Vec3;

/// As a search goes on it looks for a pocket round its goal, four times as large each time. So a goal in a pocket
/// costs in proportion to that. The usual size has room for 256 cells with things in them to stand on.
const SMALLEST_POCKET: usize = 21;
const USUAL_POCKET: usize = 16 * SMALLEST_POCKET;
/// How many jump points it first takes, or how many nodes it first adds, for each node of that pocket. These keep the
/// floods to a small share of a search that succeeds.
const STEPS_A_POCKET_NODE: usize = 48;
const NEW_NODES_A_POCKET_NODE: usize = 4;

/// What lets a search run without allocating.
#[derive(Debug, Default)]
pub(super) struct SearchBuffers {
    pub open_list: OpenList,
    pub pocket: BackFlood,
    /// The walks from the start to the graph, and the node at the end of each.
    first_legs: Vec<Legs>,
    pub starts: Vec<u32>,
    /// How many there have been, which marks the jump points of the latest.
    pub searches: u64,
}

impl SearchBuffers {
    pub fn new(searches: u64) -> Self {
        Self { searches, ..Self::default() }
    }

    pub fn bytes(&self) -> usize {
        self.open_list.bytes() + self.pocket.bytes() + bytes_of(&self.first_legs) + bytes_of(&self.starts)
    }
}

/// A whole path, by its cost and its last part.
#[derive(Clone, Copy)]
struct Arrival {
    cost: Cost,
    /// Where it leaves the lattice, or [`NONE`] if it never was on it.
    jump_point: u32,
    legs: Legs,
}

enum SearchEnd {
    Found(Arrival),
    Exhausted,
    OverBudget,
    /// The goal is in a pocket that the start is not in.
    WalledIn,
}

pub(super) struct Search<'a, 'b> {
    builder: GraphBuilder<'a, 'b>,
    buffers: &'a mut SearchBuffers,
    goal: Goal,
    start: Point,
    costs: [Cost; WAYS],
    estimate: Estimate,
    /// No pocket beyond this size counts, be it found or remembered.
    largest_pocket: usize,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(
        builder: GraphBuilder<'a, 'b>,
        buffers: &'a mut SearchBuffers,
        start: Point,
        goal: Goal,
    ) -> Self {
        let estimate = Estimate::new(builder.graph, builder.walker, &goal);
        Self { costs: builder.graph.step_costs, builder, buffers, goal, start, estimate, largest_pocket: 0 }
    }

    /// Adds the points after the start of the cheapest path to `points`, and returns its cost.
    pub fn find(&mut self, budget: usize, points: &mut Vec<Vec3>) -> Result<Option<Cost>> {
        let direct = self.goal.last_legs(self.builder.walker, self.start);
        let direct = direct.map(|legs| Arrival { cost: legs.cost, jump_point: NONE, legs });
        self.buffers.pocket.clear();
        self.largest_pocket = (budget / STEPS_A_POCKET_NODE).max(USUAL_POCKET);
        self.join_graph()?;
        let cut_off = self.builder.is_cut_off(&self.buffers.starts, &self.goal, budget)?
            || self.is_known_to_be_walled_in()?;
        let arrival = if cut_off { direct } else { self.cheapest(direct, budget)? };
        arrival.map(|arrival| self.trace(&arrival, points).map(|()| arrival.cost)).transpose()
    }

    /// Lists the walks from the start to the nodes round it.
    fn join_graph(&mut self) -> Result<()> {
        let SearchBuffers { first_legs, starts, .. } = &mut *self.buffers;
        first_legs.clear();
        starts.clear();
        self.builder.first_legs(self.start, first_legs);
        first_legs.retain(|legs| self.builder.graph.lattice.has(self.builder.graph.lattice.site(legs.end())));
        for legs in first_legs {
            starts.extend(self.builder.graph.node_at(legs.end())?);
        }
        Ok(())
    }

    /// A search may pass a node more than once. So one that runs out of budget fails only if no pocket and no
    /// flood settles the matter, which makes the answer the same whatever was cached.
    fn cheapest(&mut self, direct: Option<Arrival>, budget: usize) -> Result<Option<Arrival>> {
        let is_over_budget = match self.run(direct, budget)? {
            SearchEnd::Found(arrival) => return Ok(Some(arrival)),
            SearchEnd::WalledIn => return Ok(direct),
            SearchEnd::OverBudget if self.is_walled_in(self.largest_pocket)? => return Ok(direct),
            SearchEnd::OverBudget => true,
            SearchEnd::Exhausted => false,
        };
        match self.builder.flood(&self.buffers.starts, &self.goal, budget)? {
            None if is_over_budget => {
                fail!(OverBudget, "budget: the search looked at {budget} nodes, and has more to look at")
            }
            Some(true) => self.cheapest(direct, usize::MAX),
            _ => Ok(direct),
        }
    }

    /// A body that starts in a wall passes nodes that no flood backwards would find, so pockets prove nothing for it.
    fn is_walled_in(&mut self, most: usize) -> Result<bool> {
        let question = Question { goal: &self.goal, starts: &self.buffers.starts, most };
        Ok(self.builder.walker.fits_at(self.start)
            && self.buffers.pocket.proves(&mut self.builder, question)?)
    }

    fn is_known_to_be_walled_in(&mut self) -> Result<bool> {
        let question = Question { goal: &self.goal, starts: &self.buffers.starts, most: self.largest_pocket };
        Ok(!self.builder.graph.regions.pockets.is_empty()
            && self.builder.walker.fits_at(self.start)
            && self.buffers.pocket.recalls_proof(&mut self.builder, question)?)
    }

    fn run(&mut self, mut best: Option<Arrival>, mut budget: usize) -> Result<SearchEnd> {
        self.buffers.searches += 1;
        self.buffers.open_list.clear(self.builder.walker.pricing.table.map(|_| self.costs[0]));
        for index in 0..self.buffers.starts.len() {
            self.reach_node(self.buffers.starts[index], NONE, self.buffers.first_legs[index].cost)?;
        }
        let (mut taken, mut pocket) = (0, SMALLEST_POCKET);
        let mut many_nodes = self.builder.graph.nodes.len() + pocket * NEW_NODES_A_POCKET_NODE;
        let is_priced = self.builder.walker.is_priced();
        while let Some(number) = self.buffers.open_list.take() {
            // Estimates are never too high, so nothing that still waits can beat a path this cheap.
            if best.is_some_and(|best| best.cost <= self.buffers.open_list.least()) {
                break;
            }
            taken += 1;
            if taken >= pocket * STEPS_A_POCKET_NODE || self.builder.graph.nodes.len() > many_nodes {
                if pocket <= self.largest_pocket && self.is_walled_in(pocket)? {
                    return Ok(SearchEnd::WalledIn);
                }
                pocket *= 4;
                many_nodes = self.builder.graph.nodes.len() + pocket * NEW_NODES_A_POCKET_NODE;
            }
            let jump_point = &mut self.builder.graph.jump_points[number as usize];
            let ways = std::mem::take(&mut jump_point.waiting);
            let JumpPoint { site, node, cost, weight, .. } = *jump_point;
            if self.goal.cells.has(site)
                && let Some(legs) = self.goal.last_legs(self.builder.walker, self.builder.graph.point(node))
            {
                let arrival = Arrival { cost: cost.saturating_add(legs.cost), jump_point: number, legs };
                best = best.filter(|best| best.cost <= arrival.cost).or(Some(arrival));
                if arrival.cost <= self.buffers.open_list.least() {
                    break;
                }
            }
            for way in each_way(ways & !(1 << SPECIAL)) {
                let ray = self.builder.ray(number, way)?;
                let Ray { end, length, onward } = self.cut_at_goal(site, way, ray)?;
                let Some(rest) = budget.checked_sub(length.into()) else { return Ok(SearchEnd::OverBudget) };
                budget = rest;
                if end != NONE {
                    let to = &self.builder.graph.jump_points[end as usize];
                    // A ray of more than one step runs over ground of one weight.
                    let step = if is_priced {
                        weighted(self.costs[way], weight, to.weight)
                    } else {
                        self.costs[way]
                    };
                    let cost = cost.saturating_add(step * Cost::from(length) + climbed(site[2], to.site[2]));
                    self.reach(end, number, cost, onward, 0);
                }
            }
            if ways >> SPECIAL & 1 == 1 {
                for index in 0..self.builder.graph.special_edges(node).len() {
                    let Some(rest) = budget.checked_sub(1) else { return Ok(SearchEnd::OverBudget) };
                    budget = rest;
                    let edge = self.builder.graph.special_edges(node)[index];
                    self.reach_node(edge.end, number, cost.saturating_add(edge.cost))?;
                }
            }
        }
        Ok(best.map_or(SearchEnd::Exhausted, SearchEnd::Found))
    }

    /// Offers a cost to a node that no ray led to, so that any of its edges may be needed.
    fn reach_node(&mut self, number: u32, parent: u32, cost: Cost) -> Result<()> {
        let (node, jump_point) = (self.builder.node(number)?, self.builder.graph.jump_point_of(number)?);
        // Estimates go by cells, and a node that is past its cell's point may be nearly a step further on.
        let head_start = if node.offset == [0, 0] { 0 } else { self.costs[1] };
        self.reach(jump_point, parent, cost, node.edges, head_start);
        Ok(())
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
    fn reach(&mut self, number: u32, parent: u32, cost: Cost, onward: Ways, head_start: Cost) {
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
        let rest = self.estimate.from(jump_point.site).saturating_sub(head_start);
        self.buffers.open_list.add(cost.saturating_add(rest), number);
    }

    /// Adds a path to `points`, from its end backwards, with a point for each step of each ray.
    fn trace(&self, arrival: &Arrival, points: &mut Vec<Vec3>) -> Result<()> {
        let (graph, before) = (&*self.builder.graph, points.len());
        points.extend(arrival.legs.ends().rev());
        let mut jump_point = &graph.jump_points[arrival.jump_point as usize];
        while jump_point.parent != NONE {
            let parent = &graph.jump_points[jump_point.parent as usize];
            debug_assert!(parent.search == jump_point.search && parent.cost <= jump_point.cost);
            self.trace_edge(parent, jump_point, points)?;
            jump_point = parent;
        }
        let mut ways_in = self.buffers.first_legs.iter().zip(&self.buffers.starts);
        if let Some((legs, _)) =
            ways_in.find(|&(legs, &node)| node == jump_point.node && legs.cost == jump_point.cost)
        {
            points.extend(legs.ends().rev());
        }
        points[before..].reverse();
        Ok(())
    }

    /// Adds the points of a ray or a special edge, from its end backwards.
    #[inline]
    fn trace_edge(&self, from: &JumpPoint, to: &JumpPoint, points: &mut Vec<Vec3>) -> Result<()> {
        let graph = &*self.builder.graph;
        let special = if from.wanted >> SPECIAL & 1 == 1 { graph.special_edges(from.node) } else { &[] };
        let taken = special
            .iter()
            .filter(|edge| edge.end == to.node && from.cost.saturating_add(edge.cost) <= to.cost);
        if let Some(edge) = taken.min_by_key(|edge| edge.cost) {
            points.push(graph.point(to.node).into());
            if let EdgeKind::Bend(bend) = edge.kind {
                points.push(bend.into());
            }
            return Ok(());
        }
        let back = [0, 1].map(|a| from.site[a] - to.site[a]);
        // A ladder's step goes nowhere along x and y, and is still one point.
        let steps = back[0].abs().max(back[1].abs()).max(1);
        let [dx, dy] = [0, 1].map(|a| back[a].signum() * graph.lattice.cell[a]);
        let [x, y, z] = graph.lattice.point(to.site);
        points.try_reserve(steps as usize)?;
        points.extend((0..steps).map(|step| Vec3::new(x + step * dx, y + step * dy, z)));
        Ok(())
    }
}
