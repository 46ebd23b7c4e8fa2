//! The two ends of a path, which need not be on the lattice.

use super::footing::fits;
use super::lattice::{CellRect, Cost, Lattice, PIXEL, Point, climbed};
use super::walker::Walker;
use crate::geom::{Vec3, limits};

/// A walk of less than a cell: a leg along each of x and y, then perhaps one along a ladder.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    /// The start, then where each leg ends. A leg that is left out repeats the point before it.
    points: [Point; 4],
    pub cost: Cost,
}

impl Link {
    pub fn end(&self) -> Point {
        self.points[3]
    }

    /// Where each of its legs ends.
    pub fn legs(&self) -> impl DoubleEndedIterator<Item = Vec3> {
        self.points.windows(2).filter(|leg| leg[0] != leg[1]).map(|leg| leg[1].into())
    }

    /// The walk from `from` to the x and y of `to` that goes along the axis `first` first. Both orders are the
    /// same walk if it is straight, and then only the first is given.
    pub fn new(walker: &mut Walker, from: Point, to: Point, first: usize) -> Option<Self> {
        if first == 1 && (from[0] == to[0] || from[1] == to[1]) {
            return None;
        }
        let mut link = Self { points: [from; 4], cost: 0 };
        for (leg, axis) in [(1, first), (2, 1 - first)] {
            let pixels = to[axis] - from[axis];
            if pixels != 0 {
                let end = walker.try_walk(link.end(), [0, 1].map(|a| if a == axis { pixels } else { 0 }))?;
                link.add(leg, end, pixels);
            }
        }
        Some(link)
    }

    fn add(&mut self, leg: usize, end: Point, pixels: i32) {
        self.cost += Cost::from(pixels.unsigned_abs()) * PIXEL + climbed(self.end()[2], end[2]);
        self.points[leg..].fill(end);
    }
}

/// Where a path must end.
pub(super) struct Goal {
    pub point: Point,
    /// How far above or below the point will do.
    pub tolerance: i32,
    /// The cells from which a link may reach it.
    pub cells: CellRect,
    /// The longest leg along a ladder.
    rung: i32,
}

impl Goal {
    pub fn new(lattice: &Lattice, point: Point, tolerance: i32) -> Self {
        Self { point, tolerance, cells: lattice.around(point), rung: lattice.cell[2].min(limits::PATH_CELL) }
    }

    /// Whether it is worth a search. A goal in a wall or in the air is not.
    pub fn is_possible(&self, walker: &Walker) -> bool {
        let has_room = || fits(walker.store(), walker.slot, &walker.box_at(self.point));
        self.cells.area() > 0 && (self.tolerance > 0 || (has_room() && walker.stands_at(self.point)))
    }

    /// The cheapest link to it from a point that is less than a cell away.
    pub fn link(&self, walker: &mut Walker, from: Point) -> Option<Link> {
        let links = (0..2).filter_map(|first| {
            let mut link = Link::new(walker, from, self.point, first)?;
            let rise = self.point[2] - link.end()[2];
            if rise.abs() > self.tolerance {
                let reaches =
                    rise.abs() < self.rung && walker.try_ladder(link.end(), rise) == Some(self.point);
                link.add(3, reaches.then_some(self.point)?, 0);
            }
            Some(link)
        });
        links.min_by_key(|link| link.cost)
    }
}
