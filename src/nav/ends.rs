//! The two ends of a path, which need not be on the lattice.
//!
//! A chase ends because of how they are joined to it. Wherever a body is on a path, the rest of the leg that it is
//! on is one of its first legs. So a new path never costs more than what was left of the old one.

use super::edges::GraphBuilder;
use super::lattice::{CellRect, Cost, Lattice, Point, across};
use super::pricing::FORBIDDEN;
use super::walker::{Walker, along};
use crate::geom::{Vec3, limits};
use crate::store::GoalZone;

/// A walk of at most a cell: one leg, or one along each of x and y, then perhaps one along a ladder.
#[derive(Clone, Copy, Debug)]
pub(super) struct Legs {
    /// The start, then where each leg ends. A leg that is left out repeats the point before it.
    points: [Point; 4],
    pub cost: Cost,
}

impl Legs {
    pub fn end(&self) -> Point {
        self.points[3]
    }

    /// Where each leg ends.
    pub fn ends(&self) -> impl DoubleEndedIterator<Item = Vec3> {
        self.points.windows(2).filter(|leg| leg[0] != leg[1]).map(|leg| leg[1].into())
    }

    /// One leg that is known to be possible.
    pub fn known(walker: &Walker, from: Point, to: Point) -> Self {
        Self { points: [from, to, to, to], cost: walker.price(from, to) }
    }

    /// The walk from `from` to the x and y of `to` that goes along the axis `first` first. Both orders are the
    /// same walk if it is straight, and then only the first is given.
    fn bent(walker: &mut Walker, from: Point, to: Point, first: usize) -> Option<Self> {
        if first == 1 && across(from, to).contains(&0) {
            return None;
        }
        let mut legs = Self { points: [from; 4], cost: 0 };
        for (leg, axis) in [(1, first), (2, 1 - first)] {
            if to[axis] != from[axis] {
                let end = walker.try_walk(legs.end(), along(axis, to[axis] - from[axis]))?;
                legs.add(walker, leg, end)?;
            }
        }
        Some(legs)
    }

    /// The walk in one slanting leg.
    fn slanting(walker: &mut Walker, from: Point, to: Point) -> Option<Self> {
        let (whole, mut legs) = (across(from, to), Self { points: [from; 4], cost: 0 });
        let end = (!whole.contains(&0)).then(|| walker.try_walk(from, whole))??;
        legs.add(walker, 1, end).map(|()| legs)
    }

    /// Each walk from `from` to the x and y of `to` that can be made.
    pub fn all(
        walker: &mut Walker,
        from: Point,
        to: Point,
        may_slant: bool,
    ) -> impl Iterator<Item = Self> + use<> {
        let slanting = may_slant.then(|| Self::slanting(walker, from, to)).flatten();
        [Self::bent(walker, from, to, 0), Self::bent(walker, from, to, 1), slanting].into_iter().flatten()
    }

    /// The first of those whose end will do, the slanting one before the others.
    pub fn first(
        walker: &mut Walker,
        from: Point,
        to: Point,
        will_do: impl Fn(Point) -> bool,
    ) -> Option<Self> {
        let slanting = Self::slanting(walker, from, to).filter(|legs| will_do(legs.end()));
        slanting.or_else(|| {
            (0..2).filter_map(|first| Self::bent(walker, from, to, first)).find(|legs| will_do(legs.end()))
        })
    }

    fn add(&mut self, walker: &Walker, leg: usize, end: Point) -> Option<()> {
        walker.may_cross(self.end(), end).then(|| {
            self.cost += walker.price(self.end(), end);
            self.points[leg..].fill(end);
        })
    }
}

impl GraphBuilder<'_, '_> {
    /// Adds the walks from the start of a path to the nodes round it.
    pub fn first_legs(&mut self, start: Point, found: &mut Vec<Legs>) {
        let lattice = self.graph.lattice;
        let around = lattice.around(start);
        if lattice.diagonals && lattice.offset(start) != [0, 0] {
            // A diagonal's first pixel is on the side of a cell, so its end may be a whole cell away.
            for [x, y] in lattice.clipped(around.grown(1)).iter() {
                let corner = lattice.point([x, y, 0]);
                if lattice.is_near(start, corner) && may_be_on_diagonal(&lattice, across(start, corner)) {
                    match Legs::slanting(self.walker, start, corner) {
                        // Planned afresh, a line that grazed a corner may be a pixel off, and hit it.
                        None if diagonals_shift(&lattice) && !across(start, corner).contains(&0) => {
                            found.extend(
                                (0..2).filter_map(|first| Legs::bent(self.walker, start, corner, first)),
                            );
                        }
                        legs => found.extend(legs),
                    }
                }
            }
        }
        for [x, y] in around.iter() {
            found.extend(Legs::all(self.walker, start, lattice.point([x, y, 0]), false));
        }
        if lattice.gaps {
            for corner in self.walker.gap_corners(&lattice, start) {
                found.extend(Legs::all(self.walker, start, corner, true));
            }
        }
        self.legs_to_entrances(start, found);
        self.hops(start, found);
    }
}

/// A diagonal of a square cell is one staircase of pixels, but any other shifts a little each time that it is planned
/// afresh.
fn diagonals_shift(lattice: &Lattice) -> bool {
    lattice.gaps || lattice.cell[0] != lattice.cell[1]
}

/// Whether a body with `left` to go to a point of the lattice could be on a diagonal that ends there.
fn may_be_on_diagonal(lattice: &Lattice, left: [i32; 2]) -> bool {
    diagonals_shift(lattice) || (left[0].abs() - left[1].abs()).abs() <= 1
}

/// Where a path must end.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub zone: GoalZone,
    /// The cells from which its last legs may start.
    pub cells: CellRect,
    /// Whether it is a node, which no last legs may lead to.
    is_node: bool,
    lattice: Lattice,
}

/// The x and y of a zone that is one point as seen from above, with the middle of its heights.
pub(super) fn sole_point(zone: &GoalZone) -> Option<Point> {
    let [x, y, z] = zone.least;
    (zone.within == 0 && across(zone.least, zone.most) == [0, 0]).then_some([x, y, z.midpoint(zone.most[2])])
}

impl Goal {
    pub fn new(lattice: &Lattice, zone: GoalZone) -> Self {
        let first = [0, 1].map(|a| lattice.cell_at(a, zone.least[a] - zone.within));
        let last = [0, 1].map(|a| lattice.cell_at(a, zone.most[a] + zone.within - 1) + 1);
        Self { zone, cells: lattice.clipped(CellRect { first, last }), is_node: false, lattice: *lattice }
    }

    /// The node at a point, to be reached by the graph's own edges.
    pub fn node(lattice: &Lattice, point: Point) -> Self {
        Self { is_node: true, ..Self::new(lattice, GoalZone::at(point, 0)) }
    }

    /// Whether it is worth a search. A point in a wall, in the air or on forbidden ground is not.
    pub fn is_possible(&self, walker: &Walker) -> bool {
        let point = self.zone.least;
        let is_usable = || {
            walker.fits_at(point)
                && walker.stands_at(point)
                && (walker.weight_at(point) < FORBIDDEN || walker.weight_at(walker.position()) >= FORBIDDEN)
        };
        self.cells.area() > 0 && (self.zone.within > 0 || point != self.zone.most || is_usable())
    }

    /// The cheapest walk into it from a point that is less than a cell away.
    pub fn last_legs(&self, walker: &mut Walker, from: Point) -> Option<Legs> {
        let (to, cell) = (self.zone.entry(from), self.lattice.cell);
        if (0..2).any(|a| (to[a] - from[a]).abs() >= cell[a]) || (self.is_node && from != self.zone.least) {
            return None;
        }
        let walks = Legs::all(walker, from, to, self.lattice.gaps).filter_map(|mut legs| {
            if !self.zone.has(legs.end()) {
                let z = sole_point(&self.zone)
                    .map_or(legs.end()[2] + self.zone.offset(legs.end())[2], |point| point[2]);
                let (rise, end) = (z - legs.end()[2], [to[0], to[1], z]);
                let reaches = rise.abs() < cell[2].min(limits::PATH_CELL)
                    && walker.is_on_ladder(legs.end())
                    && walker.try_ladder(legs.end(), rise) == Some(end);
                legs.add(walker, 3, reaches.then_some(end)?)?;
            }
            Some(legs)
        });
        walks.min_by_key(|legs| legs.cost)
    }
}
