//! Jump points, read off the graph's own edges, so that they hold on any terrain.
//!
//! Of the cheapest paths to a node, one takes its diagonals (without those, its steps along x) as early as it
//! can. A search loses nothing if it skips each pair of level steps for which the graph has a cheaper or earlier
//! way. Across open ground that leaves one way on, so a whole run of nodes can be taken at once.

use super::edges::Survey;
use super::graph::{NONE, Node, Ray, TILE};
use super::lattice::{COMPASS, Way, Ways, is_diagonal, stepped, turned};
use crate::error::Result;

fn is_level(node: &Node, way: Way) -> bool {
    way < COMPASS && node.level >> way & 1 == 1
}

impl Survey<'_, '_> {
    /// The ray from a stop along a way in which it has an edge.
    #[inline]
    pub fn ray(&mut self, stop: u32, way: Way) -> Result<Ray> {
        if self.graph.stops[stop as usize].rays[way].length == 0 {
            self.graph.stops[stop as usize].rays[way] = self.cast(stop, way)?;
        }
        Ok(self.graph.stops[stop as usize].rays[way])
    }

    #[inline(never)]
    fn cast(&mut self, stop: u32, way: Way) -> Result<Ray> {
        let mut from = self.node(self.graph.stops[stop as usize].node)?;
        let tile = |node: &Node| [node.place[0] / TILE, node.place[1] / TILE];
        let (home, mut length) = (tile(&from), 1);
        loop {
            let to =
                self.at(self.graph.edge(&from, way).expect("a search takes only ways that have edges"))?;
            let runs = is_level(&from, way) && !is_diagonal(way);
            let onward = if is_level(&from, way) { self.onward(&from, &to, way)? } else { to.edges };
            if runs && onward == 0 {
                return Ok(Ray { end: NONE, length, onward });
            }
            if !(runs && onward == 1 << way && is_level(&to, way) && tile(&to) == home) {
                return Ok(Ray { end: self.graph.stop(to.place)?, length, onward });
            }
            (from, length) = (to, length + 1);
        }
    }

    /// The ways on from `to` that may be needed after the level step along `way` from `from`.
    fn onward(&mut self, from: &Node, to: &Node, way: Way) -> Result<Ways> {
        let (mut needless, diagonals): (Ways, _) = (1 << turned(way, 4), self.graph.lattice.diagonals);
        for side in [-1, 1] {
            let turn = |eighths: isize| turned(way, side * eighths);
            let mut goes = |first: Way, second: Way| -> Result<bool> {
                Ok(is_level(from, first) && is_level(&self.at(stepped(from.place, first, 1))?, second))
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
