//! The heuristic of A*: the least that the rest of a path can cost.

use super::ends::Goal;
use super::graph::Graph;
use super::lattice::{CellRect, Cost, Site, climbed, cost_of, length};
use super::pricing::weighted;
use super::walker::Walker;

pub(super) struct Estimate {
    cells: CellRect,
    least_z: i32,
    /// Of a step along x, along y and along both, on the cheapest ground.
    steps: [Cost; 3],
    /// The least that is left for a path that takes a shortcut. No estimate is higher.
    by_shortcut: Cost,
}

impl Estimate {
    pub fn new(graph: &Graph, walker: &Walker, goal: &Goal) -> Self {
        let weight = walker.least_weight();
        let steps = [0, 2, 1].map(|way| weighted(graph.step_costs[way], weight, weight));
        let mut estimate =
            Self { cells: goal.cells, least_z: goal.zone.least[2], steps, by_shortcut: Cost::MAX };
        for link in walker.rules().links().values().filter(|link| link.mask & walker.body().layer != 0) {
            for (from, to) in link.directions() {
                // A link that costs more than walking along x, y and z would can make no estimate too high.
                let walk = (0..3).map(|a| length([to[a] - from[a], 0])).sum::<f64>();
                let cost = cost_of(link.cost.into());
                if cost < weighted(cost_of(walk), weight, weight).max(cost_of(walk)) {
                    let rest = estimate.from(graph.lattice.site(to)).saturating_sub(steps[2]);
                    estimate.by_shortcut = estimate.by_shortcut.min(cost + rest);
                }
            }
        }
        estimate
    }

    /// The octile distance, which is exact on open ground, plus the least that must be climbed.
    #[inline(always)]
    pub fn from(&self, site: Site) -> Cost {
        let [x, y] = self.cells.distance(site).map(|v| v as Cost);
        let both = x.min(y);
        let ground = both * self.steps[2] + (x - both) * self.steps[0] + (y - both) * self.steps[1];
        (ground + climbed(site[2], self.least_z)).min(self.by_shortcut)
    }
}
