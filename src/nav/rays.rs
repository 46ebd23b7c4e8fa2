//! Jump point search (Harabor and Grastien, 2011), with its rays cached as in JPS+. The pruning rules are read off
//! the graph's own edges and not off a map of walls, so that they hold on any terrain.
//!
//! Of the cheapest paths to a node, one takes its diagonals (without those, its steps along x) as early as it
//! can. A search loses nothing if it skips each pair of level steps for which the graph has a cheaper or earlier
//! way. Across open ground that leaves one way on, so a whole run of nodes can be taken at once.

use super::edges::GraphBuilder;
use super::graph::{NONE, Node, Ray, TILE};
use super::lattice::{COMPASS, Way, Ways, each_way, is_diagonal, stepped, turned};
use crate::error::Result;

const ALONG_THE_GROUND: Ways = (1 << COMPASS) - 1;

fn is_level(node: &Node, way: Way) -> bool {
    way < COMPASS && node.level >> way & 1 == 1
}

impl GraphBuilder<'_, '_> {
    /// The ray from a jump point along a way in which it has an edge.
    #[inline]
    pub fn ray(&mut self, jump_point: u32, way: Way) -> Result<Ray> {
        if self.graph.jump_points[jump_point as usize].rays[way].length == 0 {
            self.graph.jump_points[jump_point as usize].rays[way] = self.cast(jump_point, way)?;
        }
        Ok(self.graph.jump_points[jump_point as usize].rays[way])
    }

    #[inline(never)]
    fn cast(&mut self, jump_point: u32, way: Way) -> Result<Ray> {
        let mut from = self.node(self.graph.jump_points[jump_point as usize].node)?;
        let tile = |node: &Node| [node.site[0] / TILE, node.site[1] / TILE];
        let (home, mut length) = (tile(&from), 1);
        loop {
            let to =
                self.at(self.graph.edge(&from, way).expect("a search takes only ways that have edges"))?;
            let runs = is_level(&from, way) && !is_diagonal(way);
            let mut onward = if is_level(&from, way) { self.onward(&from, &to, way)? } else { to.edges };
            if self.walker.is_priced() && (!is_level(&from, way) || onward & !Ways::from(to.level) != 0) {
                onward &= !self.dearer_ways(&from, &to, way)?;
            }
            // A dead end: whatever lies beyond it has a better way there.
            if runs && onward == 0 {
                return Ok(Ray { end: NONE, length, onward });
            }
            // A ray also ends outside its tile, so that an edit need forget only the rays of the tiles near it.
            if !(runs && onward == 1 << way && is_level(&to, way) && tile(&to) == home) {
                return Ok(Ray { end: self.graph.jump_point(to.site)?, length, onward });
            }
            debug_assert!(i32::from(length) < TILE);
            (from, length) = (to, length + 1);
        }
    }

    /// Where costs differ: the ways on from `to`, after the step along `way` from `from`, whose end one or two other
    /// steps from `from` reach for less. No cheapest path takes them.
    fn dearer_ways(&mut self, from: &Node, to: &Node, way: Way) -> Result<Ways> {
        let mut others = vec![(from.site, 0)];
        for first in each_way(from.edges & ALONG_THE_GROUND).filter(|&first| first != way) {
            let (middle, cost) = self.step(from, first)?;
            others.push((middle.site, cost));
            for second in each_way(middle.edges & ALONG_THE_GROUND) {
                let [x, y, _] = stepped(middle.site, second, 1);
                if (x - to.site[0]).abs().max((y - to.site[1]).abs()) == 1 {
                    let (end, more) = self.step(&middle, second)?;
                    others.push((end.site, cost + more));
                }
            }
        }
        let (so_far, mut dearer) = (self.step(from, way)?.1, 0);
        for next in each_way(to.edges & ALONG_THE_GROUND) {
            let (end, more) = self.step(to, next)?;
            let is_dearer = others.iter().any(|&(site, cost)| site == end.site && cost < so_far + more);
            dearer |= Ways::from(is_dearer) << next;
        }
        Ok(dearer)
    }

    /// The ways on from `to` that may be needed after the level step along `way` from `from`.
    fn onward(&mut self, from: &Node, to: &Node, way: Way) -> Result<Ways> {
        // Turning back is never needed. Nor, say, is east and then south, if `from` has an edge to the south-east.
        let (mut needless, diagonals): (Ways, _) = (1 << turned(way, 4), self.graph.lattice.diagonals);
        for side in [-1, 1] {
            let turn = |eighths: isize| turned(way, side * eighths);
            let mut goes = |first: Way, second: Way| -> Result<bool> {
                Ok(is_level(from, first) && is_level(&self.at(stepped(from.site, first, 1))?, second))
            };
            // By how many eighths of a turn the second step bends, whether `from` has a better way to its end.
            let bettered = match (diagonals, is_diagonal(way)) {
                (true, false) => [goes(turn(1), way)?, is_level(from, turn(1)), is_level(from, turn(2))],
                (true, true) => [false, goes(turn(1), turn(1))?, is_level(from, turn(1))],
                (false, _) => [false, way % 4 == 2 && goes(turn(2), way)?, false],
            };
            for (eighths, bettered) in (1..).zip(bettered) {
                needless |= Ways::from(bettered) << turn(eighths);
            }
        }
        Ok(to.edges & !(needless & Ways::from(to.level)))
    }
}
