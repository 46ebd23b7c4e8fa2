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
    fn heights(&self, point: Point) -> (Vec<i32>, Floors) {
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
    /// Adds the nodes at which the body can stand in a cell to `nodes`, in an order that does not depend on the cache.
    #[inline]
    pub fn floors(&mut self, cell: [i32; 2], nodes: &mut Vec<u32>) -> Result<Floors> {
        let floors = match self.graph.listed(cell) {
            Floors::Unknown => self.list_floors(cell)?,
            known => known,
        };
        let (graph, before) = (&*self.graph, nodes.len());
        for node in graph.floors(cell).filter(|&node| graph.nodes[node as usize].is_listed) {
            nodes.push(node);
        }
        if nodes.len() > before + 1 {
            nodes[before..].sort_unstable_by_key(|&node| graph.point(node));
        }
        Ok(floors)
    }

    #[inline(never)]
    fn list_floors(&mut self, [x, y]: [i32; 2]) -> Result<Floors> {
        let (lattice, mut all) = (self.graph.lattice, Floors::Listed);
        let gaps = if lattice.gaps { self.walker.gap_points(&lattice, [x, y]) } else { Vec::new() };
        for point in std::iter::once(lattice.point([x, y, 0])).chain(gaps) {
            let (heights, floors) = self.walker.heights(point);
            for z in heights {
                if let Some(node) = self.graph.node_at([point[0], point[1], z])? {
                    self.graph.nodes[node as usize].is_listed = true;
                }
            }
            if floors == Floors::WithLadder {
                all = floors;
            }
        }
        self.graph.set_listed([x, y], all)?;
        Ok(all)
    }
}
