//! Flood fills, which prove that a goal is out of reach. Without them, each such goal would cost a search of all
//! that the body can reach.

use super::edges::GraphBuilder;
use super::ends::Goal;
use super::regions::Region;
use crate::error::Result;

impl GraphBuilder<'_, '_> {
    /// Whether a region of at most `budget` nodes is known to hold all the `starts` and no way to the goal. A
    /// larger one does not count, since a search with nothing cached might run out of budget in it.
    pub fn is_cut_off(&mut self, starts: &[u32], goal: &Goal, budget: usize) -> Result<bool> {
        for index in (0..self.graph.regions.kept.len()).rev() {
            let region = &self.graph.regions.kept[index];
            if region.size() > budget || !starts.iter().all(|&start| region.has(start)) {
                continue;
            }
            // It is taken out for a while, since growing it adds nodes to the graph that holds it.
            let mut region = self.graph.regions.kept.remove(index);
            // Only a region that an edit has opened, and that lacks the goal, is worth mending.
            let lacks_goal = !self.leads_to(&region, goal);
            let mended = lacks_goal && !region.frontier.is_empty();
            if lacks_goal && self.close(&mut region, budget)? && !(mended && self.leads_to(&region, goal)) {
                self.graph.regions.keep(region);
                return Ok(true);
            }
            self.graph.regions.kept.insert(index, region);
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
        let mut edges = Vec::new();
        while region.size() <= budget {
            let Some(number) = region.frontier.pop() else { return Ok(true) };
            self.edges(number, &mut edges)?;
            edges.iter().for_each(|edge| region.add(edge.end));
        }
        Ok(false)
    }

    fn leads_to(&mut self, region: &Region, goal: &Goal) -> bool {
        let graph = &*self.graph;
        let mut members =
            goal.cells.iter().flat_map(|cell| graph.floors(cell)).filter(|&node| region.has(node));
        members.any(|node| goal.last_legs(self.walker, graph.point(node)).is_some())
    }
}
