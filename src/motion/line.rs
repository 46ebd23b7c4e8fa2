//! The order of the steps of a straight move, and what sliding makes of one that is blocked.
//!
//! The steps of each axis are spread evenly over the move: the nth of N comes at the time (n - 1/2) / N. Of steps at
//! one time, the axis with the larger amount goes first, and then x, y, z.
//!
//! Sliding takes away the part of the motion that goes into the surface. What an axis still wants is its steps plus
//! its remainder. A slope that goes `along` deeper in `across` turns 1 px that the blocked axis wants into
//! `along / across` px downhill. That leaves the motion along the slope as it was, so over any number of moves the
//! speed is the projected one. Just enough is turned to make the next step downhill due, and it is taken at once. At a
//! flat surface or a corner, the blocked step is dropped.

use super::outcome::{Hit, Move};
use super::remainder::split;
use crate::geom::{Aabb, Dir, each};
use crate::probe::{Slope, Touch};
use crate::store::Store;

/// For how many steps of one move a reading of the slope is used again.
const READING_LASTS: i32 = 8;

#[derive(Clone, Copy, Debug)]
struct Reading {
    dir: Dir,
    slope: Option<Slope>,
    age: i32,
}

#[derive(Debug)]
pub(super) struct Line {
    /// By axis, the steps that are left, with their sign, and the fraction that is left over.
    pub left: [i32; 3],
    pub remainder: [f32; 3],
    /// How many steps there were when they were last spread.
    whole: [i32; 3],
    /// The axes in the order in which they win a tie.
    order: [usize; 3],
    pub slides: bool,
    /// A step downhill that comes next, with the step that it is to free.
    due: Option<(Dir, Dir)>,
    reading: Option<Reading>,
}

impl Line {
    pub fn new(remainder: [f32; 3], amounts: [f32; 3], slides: bool) -> Self {
        let (parts, mut order) = (each(|a| split(remainder[a] + amounts[a])), [0, 1, 2]);
        for (a, b) in [(0, 1), (1, 2), (0, 1)] {
            if amounts[order[b]].abs() > amounts[order[a]].abs() {
                order.swap(a, b);
            }
        }
        let left = each(|a| parts[a].0);
        Self {
            left,
            remainder: each(|a| parts[a].1),
            whole: left.map(i32::abs),
            order,
            slides,
            due: None,
            reading: None,
        }
    }

    /// The step that comes next, if there is one.
    #[inline(always)]
    pub fn next(&self) -> Option<Dir> {
        if let Some((downhill, _)) = self.due {
            return Some(downhill);
        }
        let mut axes = self.order.into_iter().filter(|&a| self.left[a] != 0);
        let first = axes.next()?;
        let axis = axes.fold(first, |best, a| if self.time(a, best) < self.time(best, a) { a } else { best });
        Some(Dir::along(axis, self.left[axis]))
    }

    /// When the next step of an axis comes, on a scale that it shares with another.
    #[inline(always)]
    fn time(&self, axis: usize, other: usize) -> i64 {
        i64::from(2 * (self.whole[axis] - self.left[axis].abs()) + 1) * i64::from(self.whole[other])
    }

    /// Whether the steps come in their even order, and none is due out of turn.
    pub fn is_steady(&self) -> bool {
        self.due.is_none()
    }

    /// The pixels of the steps up to and including the `count`th next one of the longest axis.
    pub fn ahead(&self, count: i32) -> [i32; 3] {
        let longest = self
            .order
            .into_iter()
            .fold(self.order[0], |best, a| if self.whole[a] > self.whole[best] { a } else { best });
        if count >= self.left[longest].abs() {
            return self.left;
        }
        let (whole, place) =
            (i64::from(self.whole[longest]), |a: usize| self.order.iter().position(|&b| b == a));
        let last = whole - i64::from(self.left[longest].abs() - count);
        each(|a| {
            let loses_tie = i64::from(place(a) > place(longest));
            let taken = ((2 * last - 1) * i64::from(self.whole[a]) + whole - loses_tie) / (2 * whole);
            (taken as i32 - (self.whole[a] - self.left[a].abs())).max(0) * self.left[a].signum()
        })
    }

    /// Takes steps off those that are left.
    #[inline(always)]
    pub fn went(&mut self, pixels: [i32; 3]) {
        self.left = each(|a| self.left[a] - pixels[a]);
        if self.due.take().is_some() {
            self.whole = self.left.map(i32::abs);
        }
        if let Some(reading) = &mut self.reading {
            reading.age += pixels.iter().map(|part| part.abs()).sum::<i32>();
        }
    }

    /// Takes account of a blocked step of the body in `slot`, which is now `aabb`.
    #[inline(never)]
    pub fn blocked(
        &mut self,
        store: &Store,
        slot: u32,
        aabb: &Aabb,
        dir: Dir,
        touch: Touch,
        outcome: &mut Move,
    ) {
        let a = dir.index();
        outcome.hits[a].get_or_insert_with(|| Hit::new(store, touch, dir));
        if !self.slides {
            self.left = [0; 3];
        } else if let Some((_, pressed)) = self.due.take() {
            // Something that is no part of the slope, such as an actor, closes the way downhill.
            (self.left[a], self.left[pressed.index()]) = (0, 0);
        } else if let Some(slope) = self.read_slope(store, slot, aabb, dir) {
            self.turn_downhill(dir, slope);
            self.whole = self.left.map(i32::abs);
        } else if (0..3).all(|other| other == a || self.left[other] == 0) {
            self.left[a] = 0;
        } else {
            self.left[a] -= dir.sign();
        }
    }

    fn read_slope(&mut self, store: &Store, slot: u32, aabb: &Aabb, dir: Dir) -> Option<Slope> {
        let fresh = self.reading.filter(|reading| reading.dir == dir && reading.age < READING_LASTS);
        let reading = fresh.unwrap_or_else(|| {
            let slope = store.axes_across(dir).find_map(|axis| store.slope(slot, aabb, dir, axis));
            Reading { dir, slope, age: 0 }
        });
        self.reading.insert(reading).slope
    }

    fn turn_downhill(&mut self, dir: Dir, slope: Slope) {
        let (side, cost) = (slope.downhill, slope.across as f64 / slope.along as f64);
        let want = |dir: Dir| {
            f64::from(dir.sign())
                * (f64::from(self.left[dir.index()]) + f64::from(self.remainder[dir.index()]))
        };
        // A step is due when over half a pixel is wanted.
        let (spare, lacking) = (want(dir) - 0.5, 0.5 - want(side));
        if self.left[side.index()] * side.sign() > 0 {
            self.due = Some((side, dir));
        } else if spare > lacking * cost {
            let rest = want(dir) - lacking * cost;
            self.set_want(dir, rest);
            (self.left[side.index()], self.remainder[side.index()]) =
                (side.sign(), -0.5 * side.sign() as f32);
            self.due = Some((side, dir));
        } else {
            let gained = (want(side) + spare / cost).min(0.5);
            self.set_want(side, gained);
            (self.left[dir.index()], self.remainder[dir.index()]) = (0, 0.5 * dir.sign() as f32);
        }
    }

    fn set_want(&mut self, dir: Dir, want: f64) {
        let steps = want.round_ties_even();
        self.left[dir.index()] = steps as i32 * dir.sign();
        // Adding zero turns -0 into 0, so that equal worlds have equal checksums.
        self.remainder[dir.index()] = (want - steps) as f32 * dir.sign() as f32 + 0.0;
    }
}
