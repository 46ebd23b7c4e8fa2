//! Nodes between the points of the lattice, for gaps that those miss.
//!
//! Slide a body that fits towards -x and -y until it is flush with an obstacle or on a line of the lattice, and it
//! still fits. So wherever a way exists, one exists along the lattice's lines and the greater edges of obstacles (a
//! Hanan grid). Those edges are needed only in a *tight* square of the lattice: one in which two obstacles leave a
//! channel that no line of the lattice runs through. A map of whole cells has none.

use super::lattice::{Lattice, Point};
use super::walker::Walker;
use crate::geom::{Aabb, each};
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind};
use std::ops::ControlFlow::Continue;

/// The x and the y of some lines between those of the lattice.
type Lines = [Vec<i32>; 2];

struct Obstacle {
    /// The positions of the body's min corner at which the two overlap.
    places: Aabb,
    is_solid: bool,
}

/// Whether the body fits between two obstacles, one after the other along `axis`, with no third one between them. Two
/// treads of a ramp, or two rows of a slanting wall, have others between them.
fn is_channel(axis: usize, one: &Aabb, other: &Aabb, obstacles: &[Obstacle]) -> bool {
    if one.hi[axis] >= other.lo[axis] || !one.overlaps_on(2, other) {
        return false;
    }
    // Across the axis it is where they face each other or, if they stand corner to corner, from the one to the other.
    let (mut between, across) = (one.clipped(other), 1 - axis);
    if between.lo[across] >= between.hi[across] {
        (between.lo[across], between.hi[across]) = (between.hi[across] - 1, between.lo[across] + 1);
    }
    !obstacles.iter().any(|Obstacle { places, is_solid }| {
        *is_solid
            && places.hi[axis] > one.hi[axis]
            && places.lo[axis] < other.lo[axis]
            && places.contains_on(across, &between)
            && places.contains_on(2, &between)
    })
}

impl Walker<'_> {
    /// Adds the lines of the square whose least corner is the point of `cell`, if it is tight at any height.
    fn add_lines(&self, lattice: &Lattice, [x, y]: [i32; 2], lines: &mut Lines) {
        let (store, body) = (self.store(), self.body());
        let (first, last) = (lattice.point([x, y, 0]), lattice.point([x + 1, y + 1, 0]));
        let mut column = self.span(first, last);
        (column.lo[2], column.hi[2]) = (Aabb::SPACE.lo[2], Aabb::SPACE.hi[2]);
        let shelves =
            &[Shelf::Blockers, Shelf::Zones, Shelf::Actors][..2 + usize::from(body.has(Flags::BLOCKER))];
        let is_met = |slot: u32, other: &Hot| {
            let is_stairs = other.kind == Kind::Stairs && body.heeds(other);
            slot != self.slot && (other.blocks(body) || body.blocks(other) || is_stairs)
        };
        let (known, mut obstacles, mut has_rail) = ([lines[0].len(), lines[1].len()], Vec::new(), false);
        let is_inside = |a: usize, place: i32| first[a] < place && place < last[a];
        let _ = store.parts(shelves, &column, is_met, |part| {
            if part.role.senses() {
                return Continue(());
            }
            let is_stairs = store.hot(part.touch.slot).kind == Kind::Stairs;
            for (a, lines) in lines.iter_mut().enumerate() {
                lines.extend(Some(part.aabb.hi[a]).filter(|&line| is_inside(a, line)));
                // Stairs are a channel in themselves, between their rails.
                if is_stairs && is_inside(a, part.aabb.lo[a]) {
                    lines.push(part.aabb.lo[a]);
                    has_rail = true;
                }
            }
            let places = Aabb { lo: each(|a| part.aabb.lo[a] - body.aabb.size(a) + 1), hi: part.aabb.hi };
            obstacles.push(Obstacle { places, is_solid: part.role == Role::Solid && !is_stairs });
            Continue(())
        });
        let has_channel = |a: usize| {
            let mut before = obstacles.iter().filter(|it| is_inside(a, it.places.hi[a]));
            before.any(|one| {
                let mut after = obstacles.iter().filter(|it| is_inside(a, it.places.lo[a] - 1));
                after.any(|other| is_channel(a, &one.places, &other.places, &obstacles))
            })
        };
        if !(has_rail || has_channel(0) || has_channel(1)) {
            (0..2).for_each(|a| lines[a].truncate(known[a]));
        }
    }

    /// The lines of all the squares that hold both points, within them or on their sides.
    fn lines_between(&self, lattice: &Lattice, from: Point, to: Point) -> Lines {
        let squares =
            |a: usize| lattice.cell_at(a, from[a].max(to[a]) - 1)..=lattice.cell_at(a, from[a].min(to[a]));
        let mut lines = Lines::default();
        for y in squares(1) {
            squares(0).for_each(|x| self.add_lines(lattice, [x, y], &mut lines));
        }
        lines
    }

    /// The axis and the pixels of the step to the next line in each direction, but for the lattice's own steps. A line
    /// ends at the sides of its square, or each gap would add a row of nodes across the whole map.
    pub fn gap_strides(&self, lattice: &Lattice, point: Point) -> Vec<(usize, i32)> {
        let offset = lattice.offset(point);
        if self.lines_between(lattice, point, point).iter().all(Vec::is_empty) {
            return Vec::new();
        }
        let strides = [(0, 1), (1, 1), (0, -1), (1, -1)].into_iter().filter_map(|(axis, sign)| {
            let (mut ahead, across) = (point, 1 - axis);
            ahead[axis] += sign;
            let lines = self.lines_between(lattice, point, ahead);
            let is_on_line = offset[across] == 0 || lines[across].contains(&point[across]);
            let pixels = next_line(lattice, &lines, point, axis, sign) - point[axis];
            (is_on_line && (offset != [0, 0] || pixels.abs() < lattice.cell[axis])).then_some((axis, pixels))
        });
        strides.collect()
    }

    /// All the crossings of lines in a cell, but for its own point.
    pub fn gap_points(&self, lattice: &Lattice, [x, y]: [i32; 2]) -> Vec<Point> {
        let [own, above, left] = [[x, y], [x, y - 1], [x - 1, y]].map(|square| {
            let mut lines = Lines::default();
            self.add_lines(lattice, square, &mut lines);
            lines
        });
        let [x, y, _] = lattice.point([x, y, 0]);
        let mut points: Vec<Point> =
            own[0].iter().flat_map(|&x| own[1].iter().map(move |&y| [x, y, 0])).collect();
        points.extend(own[0].iter().chain(&above[0]).map(|&x| [x, y, 0]));
        points.extend(own[1].iter().chain(&left[1]).map(|&y| [x, y, 0]));
        points.sort_unstable();
        points.dedup();
        points
    }

    /// The crossings of lines round a point, if it is in a tight square.
    pub fn gap_corners(&self, lattice: &Lattice, point: Point) -> Vec<Point> {
        let lines = self.lines_between(lattice, point, point);
        if lines.iter().all(Vec::is_empty) {
            return Vec::new();
        }
        let [xs, ys] = [0, 1].map(|a| {
            let is_on_line = lattice.offset(point)[a] == 0 || lines[a].contains(&point[a]);
            [-1, 1].map(|sign| if is_on_line { point[a] } else { next_line(lattice, &lines, point, a, sign) })
        });
        let mut corners: Vec<Point> = xs.iter().flat_map(|&x| ys.map(|y| [x, y, point[2]])).collect();
        corners.sort_unstable();
        corners.dedup();
        corners
    }
}

/// The first line past a point in one direction, be it the lattice's or not.
fn next_line(lattice: &Lattice, lines: &Lines, point: Point, axis: usize, sign: i32) -> i32 {
    let to_lattice = (sign * (lattice.origin[axis] - point[axis]) - 1).rem_euclid(lattice.cell[axis]) + 1;
    let ahead = lines[axis].iter().map(|line| sign * (line - point[axis])).filter(|&pixels| pixels > 0);
    point[axis] + sign * ahead.fold(to_lattice, i32::min)
}
