//! The places that a path may use, the ways between them, and what they cost.

use crate::geom::Aabb;
use crate::grid::bits;

/// A position of a body's min corner, in pixels.
pub(super) type Point = [i32; 3];
/// A cell's x and y, and the z of a floor in pixels.
pub(super) type Site = [i32; 3];

/// Pixels in fixed point, so that equal costs are exactly equal whatever the order of their terms.
pub(super) type Cost = u64;
pub(super) const PIXEL: Cost = 1 << 24;

/// The cost of going from the height `from` to the height `to`. Going down is free.
#[inline]
pub(super) fn climbed(from: i32, to: i32) -> Cost {
    (to - from).max(0) as Cost * PIXEL
}

/// A way out of a node. The first eight go round the compass from +x, so the odd ones are diagonal.
pub(super) type Way = usize;
pub(super) const COMPASS: usize = 8;
pub(super) const UP: Way = 8;
pub(super) const DOWN: Way = 9;
pub(super) const WAYS: usize = 10;
/// Stands for all of a node's edges that do not lead to a neighbour on the lattice.
pub(super) const SPECIAL: Way = WAYS;
/// By way, in cells.
pub(super) const STEPS: [[i32; 2]; WAYS] =
    [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1], [0, 0], [0, 0]];

#[inline]
pub(super) fn is_diagonal(way: Way) -> bool {
    way % 2 == 1
}

/// A bit for each way.
pub(super) type Ways = u16;

#[inline]
pub(super) fn each_way(ways: Ways) -> impl Iterator<Item = Way> {
    bits(ways.into())
}

/// The way that is `eighths` of a turn further round the compass.
#[inline]
pub(super) fn turned(way: Way, eighths: isize) -> Way {
    way.wrapping_add_signed(eighths) % COMPASS
}

#[inline]
pub(super) fn stepped([x, y, z]: Site, way: Way, steps: i32) -> Site {
    [x + STEPS[way][0] * steps, y + STEPS[way][1] * steps, z]
}

/// One point in each cell of a grid, as seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lattice {
    /// The point of cell (0, 0). Its z is where the rungs of ladders count from.
    pub origin: Point,
    pub cell: [i32; 3],
    pub count: [i32; 2],
    pub diagonals: bool,
    /// Whether there are also nodes between its points, where a gap is too tight for those.
    pub gaps: bool,
}

impl Lattice {
    #[inline]
    pub fn has(&self, site: Site) -> bool {
        (0..2).all(|a| (0..self.count[a]).contains(&site[a]))
    }

    #[inline]
    pub fn point(&self, [x, y, z]: Site) -> Point {
        [self.origin[0] + x * self.cell[0], self.origin[1] + y * self.cell[1], z]
    }

    /// The cell whose point is at or before `pixel` on an axis. It may be outside the grid.
    pub fn cell_at(&self, axis: usize, pixel: i32) -> i32 {
        (pixel - self.origin[axis]).div_euclid(self.cell[axis])
    }

    /// How far `point` is past the point of its cell, on x and y.
    pub fn offset(&self, point: Point) -> [i32; 2] {
        [0, 1].map(|a| (point[a] - self.origin[a]).rem_euclid(self.cell[a]))
    }

    /// The cells whose points are less than a cell from `point`: one if it is on the lattice, and at most four.
    pub fn around(&self, point: Point) -> CellRect {
        let (first, offset) = ([0, 1].map(|a| self.cell_at(a, point[a])), self.offset(point));
        self.clipped(CellRect { first, last: [0, 1].map(|a| first[a] + offset[a].signum()) })
    }

    /// The cell that `point` is in, with its z.
    pub fn site(&self, point: Point) -> Site {
        [self.cell_at(0, point[0]), self.cell_at(1, point[1]), point[2]]
    }

    /// Whether two points are at most a cell apart on x and on y.
    pub fn is_near(&self, a: Point, b: Point) -> bool {
        (0..2).all(|axis| (a[axis] - b[axis]).abs() <= self.cell[axis])
    }

    /// Its cells, as seen from above.
    pub fn bounds(&self) -> Aabb {
        let end = |a: usize| self.origin[a] + self.count[a] * self.cell[a];
        let lo = [self.origin[0], self.origin[1], Aabb::SPACE.lo[2]];
        Aabb { lo, hi: [end(0), end(1), Aabb::SPACE.hi[2]] }
    }

    /// The cells from which a body of this size could touch `region` within one step.
    pub fn within_a_step(&self, region: &Aabb, size: [i32; 3]) -> CellRect {
        self.clipped(CellRect {
            first: [0, 1].map(|a| self.cell_at(a, region.lo[a] - size[a] - 1) - 1),
            last: [0, 1].map(|a| self.cell_at(a, region.hi[a]) + 1),
        })
    }

    pub fn clipped(&self, cells: CellRect) -> CellRect {
        CellRect {
            first: cells.first.map(|v| v.max(0)),
            last: [0, 1].map(|a| cells.last[a].min(self.count[a] - 1)),
        }
    }

    /// By way, the cost of a step along the ground. Without diagonals, one costs both its sides.
    pub fn step_costs(&self) -> [Cost; WAYS] {
        let [x, y] = [0, 1].map(|a| self.cell[a] as Cost * PIXEL);
        let both = if self.diagonals { cost_of(length([self.cell[0], self.cell[1]])) } else { x + y };
        [x, both, y, both, x, both, y, both, 0, 0]
    }
}

/// A square root is the same on every platform, which `hypot` is not.
pub(super) fn length([x, y]: [i32; 2]) -> f64 {
    (f64::from(x) * f64::from(x) + f64::from(y) * f64::from(y)).sqrt()
}

/// From one point to another, along the ground.
#[inline]
pub(super) fn across(from: Point, to: Point) -> [i32; 2] {
    [to[0] - from[0], to[1] - from[1]]
}

/// A number of pixels as a cost.
pub(super) fn cost_of(pixels: f64) -> Cost {
    (pixels * PIXEL as f64) as Cost
}

pub(super) fn pixels_of(cost: Cost) -> f64 {
    cost as f64 / PIXEL as f64
}

/// A rectangle of cells by its first and its last. It may be empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellRect {
    pub first: [i32; 2],
    pub last: [i32; 2],
}

impl CellRect {
    #[inline]
    pub fn has(&self, site: Site) -> bool {
        self.distance(site) == [0, 0]
    }

    /// How many cells `site` is outside, on x and y.
    #[inline]
    pub fn distance(&self, site: Site) -> [i32; 2] {
        [0, 1].map(|a| (self.first[a] - site[a]).max(site[a] - self.last[a]).max(0))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|a| self.first[a].max(other.first[a]) <= self.last[a].min(other.last[a]))
    }

    /// The least rectangle that also holds `site`.
    pub fn joined(&self, site: Site) -> Self {
        Self {
            first: [0, 1].map(|a| self.first[a].min(site[a])),
            last: [0, 1].map(|a| self.last[a].max(site[a])),
        }
    }

    pub fn grown(&self, cells: i32) -> Self {
        Self { first: self.first.map(|v| v - cells), last: self.last.map(|v| v + cells) }
    }

    /// The cells of a lattice that are just so many outside it, or its own for 0.
    pub fn ring(&self, cells: i32, lattice: &Lattice) -> impl Iterator<Item = [i32; 2]> + use<> {
        let Self { first: [left, top], last: [right, bottom] } = self.grown(cells);
        let sides = [
            ([left, top], [right, if cells == 0 { bottom } else { top }]),
            ([left, bottom], [right, bottom]),
            ([left, top + 1], [left, bottom - 1]),
            ([right, top + 1], [right, bottom - 1]),
        ];
        let sides = sides.map(|(first, last)| lattice.clipped(Self { first, last }));
        sides
            .into_iter()
            .take(if cells == 0 { 1 } else { 4 })
            .filter(|side| side.area() > 0)
            .flat_map(Self::iter)
    }

    pub fn area(&self) -> u64 {
        (0..2).map(|a| (self.last[a] - self.first[a] + 1).max(0) as u64).product()
    }

    pub fn iter(self) -> impl Iterator<Item = [i32; 2]> {
        (self.first[1]..=self.last[1]).flat_map(move |y| (self.first[0]..=self.last[0]).map(move |x| [x, y]))
    }
}
