//! Sets of nodes that no edge leaves. A goal outside one cannot be reached from inside it, and needs no search.

use super::edges::Survey;
use super::ends::Goal;
use super::lattice::each_way;
use crate::error::Result;

/// How many regions a graph keeps.
const KEPT: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Region {
    /// A bit for each node.
    members: Vec<u64>,
    size: usize,
    /// The members whose edges may lead out: those that are new, and those that an edit has touched.
    frontier: Vec<u32>,
}

impl Region {
    fn has(&self, node: u32) -> bool {
        self.members.get(node as usize / 64).is_some_and(|word| word >> (node % 64) & 1 == 1)
    }

    fn add(&mut self, node: u32) {
        if !self.has(node) {
            self.members.resize(self.members.len().max(node as usize / 64 + 1), 0);
            self.members[node as usize / 64] |= 1 << (node % 64);
            self.size += 1;
            self.frontier.push(node);
        }
    }
}

/// The most recently used comes first.
#[derive(Debug, Default)]
pub(super) struct Regions(Vec<Region>);

impl Regions {
    pub fn bytes(&self) -> usize {
        self.0.iter().map(|region| size_of_val(&*region.members) + size_of_val(&*region.frontier)).sum()
    }

    /// Notes that a node has forgotten its edges.
    pub fn reopen(&mut self, node: u32) {
        for region in self.0.iter_mut().filter(|region| region.has(node)) {
            region.frontier.push(node);
            if region.frontier.len() > 2 * region.size {
                region.frontier.sort_unstable();
                region.frontier.dedup();
            }
        }
    }

    fn keep(&mut self, region: Region) {
        self.0.truncate(KEPT - 1);
        self.0.insert(0, region);
    }
}

impl Survey<'_, '_> {
    /// Whether a region of at most `budget` nodes is known to hold all the `starts` and no way to the goal. A
    /// larger one does not count, since a search with nothing cached might run out of budget in it.
    pub fn is_cut_off(&mut self, starts: &[u32], goal: &Goal, budget: usize) -> Result<bool> {
        for index in (0..self.graph.regions.0.len()).rev() {
            let region = &self.graph.regions.0[index];
            if region.size > budget || !starts.iter().all(|&start| region.has(start)) {
                continue;
            }
            let mut region = self.graph.regions.0.remove(index);
            // Only a region that an edit has opened, and that lacks the goal, is worth mending.
            let lacks_goal = !self.leads_to(&region, goal);
            let mended = lacks_goal && !region.frontier.is_empty();
            if lacks_goal && self.close(&mut region, budget)? && !(mended && self.leads_to(&region, goal)) {
                self.graph.regions.keep(region);
                return Ok(true);
            }
            self.graph.regions.0.insert(index, region);
        }
        Ok(false)
    }

    /// Whether the goal can be reached from the `starts`, or `None` if more than `budget` nodes can. It keeps
    /// the region if the goal is outside it.
    pub fn flood(&mut self, starts: &[u32], goal: &Goal, budget: usize) -> Result<Option<bool>> {
        let mut region = Region::default();
        starts.iter().for_each(|&start| region.add(start));
        let reaches = self.close(&mut region, budget)?.then(|| self.leads_to(&region, goal));
        if reaches == Some(false) {
            self.graph.regions.keep(region);
        }
        Ok(reaches)
    }

    /// Grows a region until no edge leaves it, and returns whether it then has at most `budget` nodes.
    fn close(&mut self, region: &mut Region, budget: usize) -> Result<bool> {
        while region.size <= budget {
            let Some(number) = region.frontier.pop() else { return Ok(true) };
            let node = self.node(number)?;
            for way in each_way(node.edges) {
                if let Some(end) = self.graph.edge(&node, way) {
                    region.add(self.graph.node(end)?);
                }
            }
        }
        Ok(false)
    }

    fn leads_to(&mut self, region: &Region, goal: &Goal) -> bool {
        let graph = &*self.graph;
        let mut members =
            goal.cells.iter().flat_map(|cell| graph.floors(cell)).filter(|&node| region.has(node));
        members.any(|node| {
            goal.link(self.walker, graph.lattice.point(graph.nodes[node as usize].place)).is_some()
        })
    }
}
