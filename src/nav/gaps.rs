//! Nodes between the points of the lattice, for gaps that those miss.
//!
//! Slide a body that fits towards -x and -y until it is flush with an obstacle or on a line of the lattice, and it
//! still fits. So wherever a way exists, one exists along the lattice's lines and the greater edges of obstacles (a
//! Hanan grid). Those edges are needed only in a *tight* square of the lattice: one in which two obstacles leave a
//! channel that no line of the lattice runs through. A map of whole cells has none.

use super::lattice::{Lattice, Point};
use super::walker::Walker;
use crate::geom::Aabb;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Kind};
use std::ops::ControlFlow::Continue;

/// The x and the y of some lines between those of the lattice.
type Lines = [Vec<i32>; 2];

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
        let known = [lines[0].len(), lines[1].len()];
        // On each axis, the greatest place within the square at which the body is flush before an obstacle.
        let mut last_free = [i32::MIN; 2];
        let _ = store.parts(shelves, &column, is_met, |part| {
            for a in (0..2).filter(|_| !part.role.senses()) {
                let size = body.aabb.size(a);
                let is_inside = |place: &i32| first[a] < *place && *place < last[a];
                lines[a].extend(Some(part.aabb.hi[a]).filter(is_inside));
                let before = Some(part.aabb.lo[a] - size).filter(is_inside);
                last_free[a] = last_free[a].max(before.unwrap_or(i32::MIN));
                // Stairs are a channel in themselves, between their rails.
                if store.hot(part.touch.slot).kind == Kind::Stairs && is_inside(&part.aabb.lo[a]) {
                    lines[a].push(part.aabb.lo[a]);
                    last_free[a] = i32::MAX;
                }
            }
            Continue(())
        });
        if !(0..2).any(|a| lines[a][known[a]..].iter().any(|&line| line <= last_free[a])) {
            (0..2).for_each(|a| lines[a].truncate(known[a]));
        }
    }

    /// The lines of all the squares that a point is in or on the side of.
    fn lines_round(&self, lattice: &Lattice, point: Point) -> Lines {
        let squares = |a: usize| lattice.cell_at(a, point[a] - 1)..=lattice.cell_at(a, point[a]);
        let mut lines = Lines::default();
        for y in squares(1) {
            squares(0).for_each(|x| self.add_lines(lattice, [x, y], &mut lines));
        }
        lines
    }

    /// The axis and the pixels of the step to the next line in each direction, but for the lattice's own steps.
    pub fn gap_strides(&self, lattice: &Lattice, point: Point) -> impl Iterator<Item = (usize, i32)> + use<> {
        let (lines, is_on_lattice) = (self.lines_round(lattice, point), lattice.offset(point) == [0, 0]);
        let strides = [(0, 1), (1, 1), (0, -1), (1, -1)].map(|(axis, sign)| {
            let pixels = next_line(lattice, &lines, point, axis, sign) - point[axis];
            (!is_on_lattice || pixels.abs() < lattice.cell[axis]).then_some((axis, pixels))
        });
        strides.into_iter().flatten()
    }

    /// All the crossings of lines in a cell, but for its own point.
    pub fn gap_points(&self, lattice: &Lattice, [x, y]: [i32; 2]) -> Vec<Point> {
        let corner = lattice.point([x, y, 0]);
        let mut lines = self.lines_round(lattice, corner);
        for (lines, least) in lines.iter_mut().zip(corner) {
            lines.retain(|&line| line > least);
            lines.push(least);
            lines.sort_unstable();
            lines.dedup();
        }
        lines[0].iter().flat_map(|&x| lines[1].iter().map(move |&y| [x, y, 0])).skip(1).collect()
    }

    /// The crossings of lines round a point, if it is in a tight square.
    pub fn gap_corners(&self, lattice: &Lattice, point: Point) -> Vec<Point> {
        let lines = self.lines_round(lattice, point);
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
