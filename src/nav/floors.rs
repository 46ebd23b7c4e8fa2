//! Every floor of a cell. A search learns of nodes from the edges that lead to them, but whatever works backwards
//! from a goal must find them by itself.

use super::edges::GraphBuilder;
use super::graph::Floors;
use super::lattice::Point;
use super::walker::Walker;
use crate::error::Result;
use crate::geom::{Aabb, Dir, View};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Hot, Kind};
use std::ops::ControlFlow::Continue;

impl Walker<'_> {
    /// The heights at which the body fits and stands at the x and y of `point`, from the lowest up.
    pub fn heights(&self, point: Point) -> (Vec<i32>, Floors) {
        let (store, body) = (self.store(), self.body());
        let (mut heights, mut floors) = (Vec::new(), Floors::Listed);
        if store.view == View::Side {
            heights.push(0);
        } else {
            let mut column = self.box_at(point);
            (column.lo[2], column.hi[2]) = (Aabb::SPACE.lo[2], Aabb::SPACE.hi[2]);
            let is_heeded = |slot: u32, other: &Hot| slot != self.slot && body.heeds(other);
            let _ = store.parts(&[Shelf::Blockers, Shelf::Zones], &column, is_heeded, |part| {
                if store.hot(part.touch.slot).kind == Kind::Stairs {
                    heights.extend([part.aabb.lo[2], part.aabb.hi[2] - body.aabb.size(2)]);
                } else if matches!(part.role, Role::Solid | Role::OneWay(Dir::PosZ) | Role::Ladder) {
                    heights.push(part.aabb.hi[2]);
                }
                if part.role == Role::Ladder {
                    floors = Floors::WithLadder;
                }
                Continue(())
            });
        }
        heights.sort_unstable();
        heights.dedup();
        heights.retain(|&z| {
            let point = [point[0], point[1], z];
            let is_level = store.view != View::Layered || z % store.level_height == 0;
            is_level && self.fits_at(point) && self.stands_at(point)
        });
        (heights, floors)
    }
}

impl GraphBuilder<'_, '_> {
    /// Adds the nodes at which the body can stand at the point of a cell to `nodes`, from the lowest up.
    pub fn floors(&mut self, [x, y]: [i32; 2], nodes: &mut Vec<u32>) -> Result<Floors> {
        if self.graph.listed([x, y]) == Floors::Unknown {
            let (heights, floors) = self.walker.heights(self.graph.lattice.point([x, y, 0]));
            for z in heights {
                let node = self.graph.node([x, y, z])?;
                self.graph.nodes[node as usize].is_listed = true;
            }
            self.graph.set_listed([x, y], floors)?;
        }
        let (graph, before) = (&*self.graph, nodes.len());
        nodes.extend(graph.floors([x, y]).filter(|&node| graph.nodes[node as usize].is_listed));
        nodes[before..].sort_unstable_by_key(|&node| graph.nodes[node as usize].site[2]);
        Ok(graph.listed([x, y]))
    }
}
