//! Fields: the cheapest way to one goal from every place round it, by Dijkstra's algorithm over reversed edges.

use super::cache::Paths;
use super::edges::GraphBuilder;
use super::ends::Goal;
use super::graph::EdgeKind;
use super::lattice::{COMPASS, CellRect, Cost, WAYS, Ways, cost_of, each_way, length, pixels_of, stepped};
use super::pricing::weighted;
use super::request::Request;
use super::unblocked::{is_blocking_actor, set_blocking};
use super::upkeep::GraphKey;
use super::walker::Walker;
use crate::error::{Result, fail};
use crate::motion::Motion;
use crate::store::{Field, FieldPlace, Id, Onward};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const UNREACHED: Cost = Cost::MAX;
/// Ends a list, or marks a node that has no place yet.
const NOTHING: u32 = u32::MAX;

/// An edge, in the list of those that end at one place.
#[derive(Clone, Copy)]
struct Incoming {
    from: u32,
    next: u32,
    /// The cost in the upper bits, and the index among [`WAYS_ON`] in the lowest two.
    cost_and_kind: u64,
}

const WAYS_ON: [Onward; 4] = [Onward::Walk, Onward::Ladder, Onward::Hop, Onward::Link];

/// The part of a graph that lies in some cells, with its edges reversed. Its places are numbered in an order that
/// does not depend on the cache, so their numbers may break ties.
#[derive(Default)]
struct Survey {
    /// By place.
    nodes: Vec<u32>,
    weights: Vec<u16>,
    /// By way, the place from which a level step that way ends here, or [`NOTHING`]. Nearly all edges are those.
    level_from: Vec<[u32; COMPASS]>,
    /// The first of the other edges.
    first_incoming: Vec<u32>,
    incoming: Vec<Incoming>,
    /// By node.
    places: Vec<u32>,
    step_costs: [Cost; WAYS],
}

impl Survey {
    fn of(builder: &mut GraphBuilder, cells: CellRect, budget: usize) -> Result<Self> {
        let (mut survey, mut floors, mut edges) = (Self::default(), Vec::new(), Vec::new());
        survey.step_costs = builder.graph.step_costs;
        for cell in cells.iter() {
            builder.floors(cell, &mut floors)?;
        }
        survey.level_from.try_reserve(floors.len())?;
        for node in floors {
            survey.place_of(node);
        }
        // Edges lead to the places that are on no list of floors, such as the rungs of ladders.
        let mut from = 0;
        while let Some(&node) = survey.nodes.get(from as usize) {
            if survey.nodes.len() > budget {
                fail!(OverBudget, "budget: the field has more than {budget} nodes; give it a shorter range");
            }
            let known = builder.node(node)?;
            survey.weights.push(known.weight);
            edges.clear();
            if known.edges == Ways::from(known.level) {
                let is_inside = cells.grown(-1).has(known.site);
                for way in each_way(known.edges) {
                    let site = stepped(known.site, way, 1);
                    if is_inside || cells.has(site) {
                        let end = survey.place_of(builder.graph.node(site)?);
                        survey.level_from[end as usize][way] = from;
                    }
                }
            } else {
                builder.edges(node, &mut edges)?;
            }
            for edge in edges.iter().filter(|edge| cells.has(builder.graph.nodes[edge.end as usize].site)) {
                let kind = match edge.kind {
                    EdgeKind::Walk | EdgeKind::Bend(_) => 0,
                    EdgeKind::Ladder => 1,
                    EdgeKind::Hop => 2,
                    EdgeKind::Link => 3,
                };
                let end = survey.place_of(edge.end) as usize;
                let next = std::mem::replace(&mut survey.first_incoming[end], survey.incoming.len() as u32);
                survey.incoming.push(Incoming { from, next, cost_and_kind: edge.cost << 2 | kind });
            }
            from += 1;
        }
        Ok(survey)
    }

    #[inline]
    fn place_of(&mut self, node: u32) -> u32 {
        if self.places.len() <= node as usize {
            self.places.resize(2 * node as usize + 1, NOTHING);
        }
        if self.places[node as usize] == NOTHING {
            self.places[node as usize] = self.nodes.len() as u32;
            self.nodes.push(node);
            self.first_incoming.push(NOTHING);
            self.level_from.push([NOTHING; COMPASS]);
        }
        self.places[node as usize]
    }
}

/// What is known of the way from one place.
#[derive(Clone, Copy)]
struct WayOn {
    cost: Cost,
    next: u32,
    onward: Onward,
    is_final: bool,
}

/// Settles every place that leads to one of the `ends` and is not settled yet.
fn spread(survey: &Survey, ways: &mut [WayOn], ends: &[(u32, Cost)], onward: Onward) {
    let entry = |cost: Cost, place: u32| Reverse(u128::from(cost) << 32 | u128::from(place));
    let mut open = BinaryHeap::new();
    for &(place, cost) in ends {
        ways[place as usize] = WayOn { cost, next: place, onward, is_final: false };
        open.push(entry(cost, place));
    }
    while let Some(Reverse(least)) = open.pop() {
        let (cost, place) = ((least >> 32) as Cost, least as u32);
        if std::mem::replace(&mut ways[place as usize].is_final, true) {
            continue;
        }
        let mut offer = |from: u32, step: Cost, onward: Onward| {
            let (way, cost) = (&mut ways[from as usize], cost.saturating_add(step));
            if cost < way.cost && !way.is_final {
                *way = WayOn { cost, next: place, onward, is_final: false };
                open.push(entry(cost, from));
            }
        };
        let weight = survey.weights[place as usize];
        for (&from, &step) in survey.level_from[place as usize].iter().zip(&survey.step_costs) {
            if from != NOTHING {
                offer(from, weighted(step, weight, weight), Onward::Walk);
            }
        }
        let mut index = survey.first_incoming[place as usize];
        while let Some(edge) = survey.incoming.get(index as usize) {
            offer(edge.from, edge.cost_and_kind >> 2, WAYS_ON[edge.cost_and_kind as usize & 3]);
            index = edge.next;
        }
    }
}

impl Paths {
    /// The field of the cells within `range` of the goal, or of all if that is 0, and whether it reaches the goal.
    pub fn field(&mut self, motion: &mut Motion, request: &Request, range: i32) -> Result<(Field, bool)> {
        let (lattice, pricing) = request.ground(&motion.store)?;
        let mut cells = CellRect { first: [0, 0], last: lattice.count.map(|count| count - 1) };
        if range > 0 {
            let mut zone = request.zone;
            zone.within += range;
            cells = Goal::new(&lattice, zone).cells;
        }
        let budget = request.options.budget as usize;
        if cells.area() > budget as u64 {
            fail!(OverBudget, "budget: the field has {} cells; give it a shorter range", cells.area());
        }
        self.graphs.catch_up(&mut motion.store);
        let store = &motion.store;
        let actors: Vec<u32> =
            store.ids.iter().map(Id::slot).filter(|&slot| is_blocking_actor(store, slot)).collect();
        set_blocking(motion, &actors, false);
        let field = Walker::with(motion, request.slot, &pricing, |walker| {
            let key = GraphKey { grid: request.grid, lattice, has_actors: false };
            let mut builder = self.graphs.builder(walker, key);
            let survey = Survey::of(&mut builder, cells, budget)?;
            let ways = ways_on(&mut builder, &survey, request);
            let arrives = ways.iter().any(|way| way.onward == Onward::Goal);
            Ok((pack(&builder, &survey, &ways, cells, request), arrives))
        });
        set_blocking(motion, &actors, true);
        self.trim();
        field
    }
}

fn ways_on(builder: &mut GraphBuilder, survey: &Survey, request: &Request) -> Vec<WayOn> {
    let (graph, goal) = (&*builder.graph, Goal::new(&builder.graph.lattice, request.zone));
    let mut ways =
        vec![WayOn { cost: UNREACHED, next: 0, onward: Onward::End, is_final: false }; survey.nodes.len()];
    let by_goal =
        (0..).zip(&survey.nodes).filter(|&(_, &node)| goal.cells.has(graph.nodes[node as usize].site));
    let ends: Vec<_> = by_goal
        .filter_map(|(place, &node)| Some((place, goal.last_legs(builder.walker, graph.point(node))?.cost)))
        .collect();
    spread(survey, &mut ways, &ends, Onward::Goal);
    if request.options.nearest {
        // What is cut off leads to its own nearest place, which is the first of it to come up in this order.
        let distance = |node: u32| {
            let [x, y, z] = request.zone.offset(graph.point(node));
            cost_of(length([length([x, y]) as i32, z]))
        };
        let rest = (0..).zip(&survey.nodes).filter(|&(place, _)| !ways[place as usize].is_final);
        let mut rest: Vec<(Cost, u32)> = rest.map(|(place, &node)| (distance(node), place)).collect();
        rest.sort_unstable();
        for (cost, place) in rest {
            if !ways[place as usize].is_final {
                spread(survey, &mut ways, &[(place, cost)], Onward::End);
            }
        }
    }
    ways
}

/// Keeps the places that have a way on, sorted by cell.
fn pack(
    builder: &GraphBuilder,
    survey: &Survey,
    ways: &[WayOn],
    cells: CellRect,
    request: &Request,
) -> Field {
    let graph = &*builder.graph;
    let count = [0, 1].map(|a| if cells.area() == 0 { 0 } else { cells.last[a] - cells.first[a] + 1 });
    let cell_of = |place: usize| {
        let [x, y, _] = graph.nodes[survey.nodes[place] as usize].site;
        (y - cells.first[1]) as usize * count[0] as usize + (x - cells.first[0]) as usize
    };
    let mut kept: Vec<(usize, usize)> =
        (0..ways.len()).filter(|&place| ways[place].is_final).map(|place| (cell_of(place), place)).collect();
    kept.sort();
    let (mut starts, mut indices) = (vec![0; cells.area() as usize + 1], vec![0; ways.len()]);
    for (index, &(cell, place)) in (0..).zip(&kept) {
        starts[cell + 1] += 1;
        indices[place] = index;
    }
    (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
    let places = kept.iter().map(|&(_, place)| {
        let (way, node) = (ways[place], graph.nodes[survey.nodes[place] as usize]);
        FieldPlace {
            point: graph.point(survey.nodes[place]),
            distance: pixels_of(way.cost) as f32,
            next: indices[way.next as usize],
            weight: node.weight,
            ways: node.edges as u8,
            onward: way.onward,
        }
    });
    let first = if cells.area() == 0 { [0, 0] } else { cells.first };
    let [x, y, _] = graph.lattice.point([first[0], first[1], 0]);
    let (zone, pricing) = (request.zone, builder.walker.pricing.clone());
    Field { zone, pricing, origin: [x, y], cell: graph.lattice.cell, count, starts, places: places.collect() }
}
