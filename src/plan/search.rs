//! A* over places, which explores each as it comes to it.

use super::explore::Explorer;
use super::graph::{Action, Edge, Graph, Node, Step};
use super::place::Place;
use super::trial::Pilot;
use crate::error::{Result, fail};
use crate::geom::{Aabb, limits};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Stands for the body's present state, where every route starts.
pub(super) const START: Node = Node::MAX;

/// An edge, by the nodes at its ends. With the same node twice, it is stopping there.
pub(super) type Link = (Node, Node);

/// An edge of a route, and the node that it leaves.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub from: Node,
    pub to: Node,
    pub action: Action,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    cost: f32,
    from: Node,
    /// Its place among the edges of `from`, unless it is a step.
    edge: Option<u16>,
    is_done: bool,
}

const UNSEEN: Visit = Visit { cost: f32::INFINITY, from: START, edge: None, is_done: false };

/// The working memory of a search.
#[derive(Debug, Default)]
pub(super) struct Search {
    /// By node. Only those of `reached` and `open` are not [`UNSEEN`], so a short search of a large graph is quick.
    visits: Vec<Visit>,
    /// The estimate's bits and a running number, so that ties go by the order of the search and never by node.
    open: BinaryHeap<Reverse<(u64, Node)>>,
    offered: u32,
    /// The nodes that it has come to, in order.
    pub reached: Vec<Node>,
    pause: Option<Pause>,
}

/// A search that ran out of budget, and the node that it was about to explore.
#[derive(Debug)]
struct Pause {
    goal: Option<Aabb>,
    first_edges: Vec<Edge>,
    at: Node,
}

pub(super) struct Query<'a> {
    /// With none, it goes everywhere.
    pub goal: Option<Aabb>,
    pub first_edges: &'a [Edge],
    /// What proved impossible from the body's true state.
    pub banned: &'a [Link],
    /// It explores nothing more once the pilot has spent this many ticks.
    pub deadline: u64,
}

/// The pixels between two boxes on an axis, and one more, so that only an overlap gives 0.
pub(super) fn separation(a: &Aabb, b: &Aabb, axis: usize) -> i64 {
    i64::from((b.lo[axis] - a.hi[axis]).max(a.lo[axis] - b.hi[axis]) + 1).max(0)
}

/// About the fewest ticks from a place to the goal: those of running there, or of jumping or falling to its height.
fn estimator(pilot: &Pilot, goal: Option<Aabb>) -> impl Fn(Place) -> f32 + use<> {
    let (frame, tuning) = (pilot.frame, &pilot.driver.tuning);
    let rise_speed = (tuning.jump_height / tuning.jump_time).max(tuning.ladder_speed).max(tuning.run_speed);
    let [run, rise, fall] =
        [tuning.run_speed, rise_speed, tuning.fall_speed].map(|speed| 1.0 / (speed.max(1.0) * pilot.seconds));
    let goal = goal.unwrap_or(Aabb::SPACE);
    let (least, most) = (goal.lo[frame.across()] - frame.width + 1, goal.hi[frame.across()] - 1);
    let (highest, lowest) = (goal.back(frame.down) + 1, goal.front(frame.down) + frame.height - 1);
    move |place| {
        let (across, down) =
            (place.x.clamp(least, most) - place.x, place.feet.clamp(highest, lowest) - place.feet);
        (across.abs() as f32 * run).max(down.abs() as f32 * if down < 0 { rise } else { fall })
    }
}

impl Search {
    /// Returns the first place to stop at in the goal, if there is one.
    pub fn run(&mut self, explorer: &mut Explorer, query: &Query) -> Result<Option<Node>> {
        let (frame, estimate) = (explorer.pilot.frame, estimator(&explorer.pilot, query.goal));
        let mut from = self.resume(explorer.graph, query).unwrap_or_else(|| self.restart());
        loop {
            if from != START && explorer.graph.known[from as usize].edges.is_none() {
                if explorer.pilot.ticks >= query.deadline {
                    let (goal, first_edges) = (query.goal, query.first_edges.to_vec());
                    self.pause = query.banned.is_empty().then_some(Pause { goal, first_edges, at: from });
                    explorer.graph.unfinished.insert(explorer.pilot.driver.slot, explorer.graph.lost);
                    fail!(OverBudget, "budget: it is spent; call again to go on with the search");
                }
                explorer.explore(from);
            }
            self.expand(explorer.graph, query, from, &estimate);

            let Some(node) = self.take_best() else { return Ok(None) };
            let place = explorer.graph.place(node);
            let is_goal =
                place.is_restful() && query.goal.is_some_and(|goal| frame.aabb(place).overlaps(&goal));
            if is_goal && !query.banned.contains(&(node, node)) {
                return Ok(Some(node));
            }
            if self.reached.len() > limits::PLAN_PLACES {
                fail!(Limit, "the body can reach more than the limit of {} places", limits::PLAN_PLACES);
            }
            from = node;
        }
    }

    /// Where the last search stopped, if this one would come to just the same state.
    fn resume(&mut self, graph: &mut Graph, query: &Query) -> Option<Node> {
        let is_as_searched = std::mem::replace(&mut graph.is_as_searched, true);
        let pause = self.pause.take().filter(|_| is_as_searched && query.banned.is_empty())?;
        (pause.goal == query.goal && pause.first_edges == query.first_edges).then_some(pause.at)
    }

    fn restart(&mut self) -> Node {
        for node in self.reached.drain(..).chain(self.open.drain().map(|Reverse((_, node))| node)) {
            self.visits[node as usize] = UNSEEN;
        }
        self.offered = 0;
        START
    }

    /// Opens the places to which an explored one is the cheapest way so far.
    fn expand(&mut self, graph: &Graph, query: &Query, from: Node, estimate: impl Fn(Place) -> f32) {
        self.visits.resize(graph.known.len().max(self.visits.len()), UNSEEN);
        let (cost, steps) = match from {
            START => (0.0, None),
            _ => (self.visits[from as usize].cost, graph.known[from as usize].steps),
        };
        let mut offer = |to: Node, more: f32, edge: Option<u16>| {
            let visit = &mut self.visits[to as usize];
            if cost + more < visit.cost && !visit.is_done && !query.banned.contains(&(from, to)) {
                *visit = Visit { cost: cost + more, from, edge, is_done: false };
                let order = u64::from((visit.cost + estimate(graph.place(to))).to_bits()) << 32;
                self.offered += 1;
                self.open.push(Reverse((order | u64::from(self.offered), to)));
            }
        };
        for step in steps.into_iter().flatten() {
            if let Step::To { node, cost } = step {
                offer(node, cost, None);
            }
        }
        for (index, edge) in edges_of(graph, query, from).iter().enumerate() {
            offer(edge.to, edge.cost, Some(index as u16));
        }
    }

    fn take_best(&mut self) -> Option<Node> {
        loop {
            let Reverse((_, node)) = self.open.pop()?;
            if !std::mem::replace(&mut self.visits[node as usize].is_done, true) {
                self.reached.push(node);
                return Some(node);
            }
        }
    }

    /// The way to a node that it has reached.
    pub fn route_to(&self, graph: &Graph, query: &Query, mut to: Node) -> Vec<Hop> {
        let mut route = Vec::new();
        while to != START {
            let Visit { from, edge, .. } = self.visits[to as usize];
            let action =
                edge.map_or(Action::Walk, |edge| edges_of(graph, query, from)[usize::from(edge)].action);
            route.push(Hop { from, to, action });
            to = from;
        }
        route.reverse();
        route
    }
}

fn edges_of<'a>(graph: &'a Graph, query: &'a Query, node: Node) -> &'a [Edge] {
    match node {
        START => query.first_edges,
        _ => graph.known[node as usize].edges.as_deref().unwrap_or_default(),
    }
}
