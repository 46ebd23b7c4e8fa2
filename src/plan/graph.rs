//! What has been found out about each place.

use super::place::{Place, Side};
use super::script::Script;
use crate::geom::Aabb;
use std::collections::HashMap;

/// A place's number in a graph. It depends on what was explored before, so no result may depend on it.
pub(super) type Node = u32;

/// What a body does to get from one place to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    /// A pixel along the floor, a crouch or standing up.
    Walk,
    /// Along a ladder, across (`axis` 0) or down (1), by so many pixels or to where it ends.
    Climb {
        axis: u8,
        by: i16,
    },
    Fly(Script),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Edge {
    pub to: Node,
    /// In ticks, with a little more for what looks fussy.
    pub cost: f32,
    pub action: Action,
}

/// What a step of one pixel comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    To {
        node: Node,
        cost: f32,
    },
    Wall,
    /// The floor ends, or goes on into what the body must avoid.
    Ledge,
}

pub(super) const SIDES: [Side; 2] = [-1, 1];

#[derive(Debug)]
pub(super) struct Known {
    pub place: Place,
    /// By [`SIDES`].
    pub steps: Option<[Step; 2]>,
    /// All its other edges.
    pub edges: Option<Box<[Edge]>>,
    /// Only a change in here can make these wrong, unless a flight `fell_out` at the bottom of the world.
    pub region: Aabb,
    pub fell_out: bool,
    /// The ticks that it took to find the edges.
    pub effort: u32,
}

#[derive(Debug, Default)]
pub(super) struct Graph {
    pub known: Vec<Known>,
    nodes: HashMap<Place, Node>,
    /// The effort of all that it has ever forgotten.
    pub lost: u64,
    /// By the slot of each body whose search is waiting for more budget, what was lost when it stopped.
    pub unfinished: HashMap<u32, u64>,
    /// The world's last search was of this graph, which has forgotten nothing since.
    pub is_as_searched: bool,
}

impl Graph {
    pub fn node(&mut self, place: Place) -> Node {
        *self.nodes.entry(place).or_insert_with(|| {
            let region = Aabb::default();
            self.known.push(Known { place, steps: None, edges: None, region, fell_out: false, effort: 0 });
            self.known.len() as Node - 1
        })
    }

    pub fn place(&self, node: Node) -> Place {
        self.known[node as usize].place
    }

    /// Forgets the edges that may have met one of `changes`, and those that fell out if the world has got deeper.
    pub fn forget(&mut self, changes: &[Aabb], is_deeper: bool) {
        if changes.is_empty() && !is_deeper {
            return;
        }
        let all = changes.iter().copied().reduce(|all, change| all.joined(&change)).unwrap_or_default();
        for known in &mut self.known {
            let is_near =
                known.region.overlaps(&all) && changes.iter().any(|change| change.overlaps(&known.region));
            if is_near || (is_deeper && known.fell_out) {
                self.is_as_searched &= known.steps.is_none();
                self.lost += u64::from(std::mem::take(&mut known.effort));
                (known.steps, known.edges, known.region, known.fell_out) =
                    (None, None, Aabb::default(), false);
            }
        }
    }
}
