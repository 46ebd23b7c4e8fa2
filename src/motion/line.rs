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
//!
//! Three more rules keep a body from shaking where downhill is against one of its amounts. It steps downhill only if the
//! move as a whole leads that way. A body that ended its last move pressed on a slope tries that step first, so that
//! what it wants uphill is cancelled before it can step back. And where the two faces of a corner would each send it
//! round to the other, only the larger amount is turned.

use super::outcome::{Hit, Move};
use super::remainder::split;
use crate::geom::{Aabb, Dir, each};
use crate::probe::{Slope, Touch};
use crate::store::Store;

/// For how many steps of one move a reading of the slope is used again.
const READING_LASTS: i32 = 8;
/// On a coarse staircase the true cost would let a body jump aside by a whole tread in one small move. It pays at least
/// this share of the cost at full speed, which is the most that keeps it within 10% on steps of 4 by 16 px.
const LEAST_COST: f64 = 0.6;
/// A move that leads along a slope at less than this share of its speed is square on, as a slope is not read so finely.
const SQUARE_ON: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
struct Reading {
    dir: Dir,
    slope: Option<Slope>,
    age: i32,
    /// The steps downhill that it has led to since the last free step along `dir`. More than a tread of them would mean
    /// that the slope has ended at a wall.
    turns: u16,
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
    amounts: [f32; 3],
    pub slides: bool,
    /// A step downhill that comes next, with the step that it is to free.
    due: Option<(Dir, Dir)>,
    /// How many steps downhill the move has gained. They are no more than its length, rounded up.
    turned: u32,
    /// A step that comes before all others.
    pressed: Option<Dir>,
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
        // What a slope does not turn is left as a remainder of exactly half a pixel.
        let is_pressed = |&a: &usize| slides && remainder[a] * left[a].signum() as f32 == 0.5;
        Self {
            pressed: order.into_iter().find(is_pressed).map(|a| Dir::along(a, left[a])),
            left,
            remainder: each(|a| parts[a].1),
            whole: left.map(i32::abs),
            order,
            amounts,
            slides,
            due: None,
            turned: 0,
            reading: None,
        }
    }

    /// The step that comes next, if there is one.
    #[inline(always)]
    pub fn next(&self) -> Option<Dir> {
        if let Some((downhill, _)) = self.due {
            return Some(downhill);
        }
        if self.pressed.is_some() {
            return self.pressed;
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
        self.due.is_none() && self.pressed.is_none()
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
        let is_turn = self.due.take().is_some();
        if self.pressed.take().is_some() || is_turn {
            self.whole = self.left.map(i32::abs);
        }
        if let Some(reading) = &mut self.reading {
            reading.age += pixels.iter().map(|part| part.abs()).sum::<i32>();
            reading.turns =
                if pixels[reading.dir.index()] == 0 { reading.turns + u16::from(is_turn) } else { 0 };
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
        let was_pressed = self.pressed.take().is_some();
        if !self.slides {
            self.left = [0; 3];
        } else if let Some((_, blocked)) = self.due.take() {
            // Something that is no part of the slope, such as an actor, closes the way downhill.
            (self.left[a], self.left[blocked.index()]) = (0, 0);
        } else if let Some(slope) = self.read_slope(store, slot, aabb, dir) {
            self.turn_downhill(dir, slope);
            self.whole = self.left.map(i32::abs);
        } else if (0..3).all(|other| other == a || self.left[other] == 0) {
            self.left[a] = 0;
        } else if !was_pressed {
            // One that was tried out of turn may be free when its turn comes.
            self.left[a] -= dir.sign();
        }
    }

    fn read_slope(&mut self, store: &Store, slot: u32, aabb: &Aabb, dir: Dir) -> Option<Slope> {
        let fresh = self.reading.filter(|reading| {
            reading.dir == dir
                && reading.age < READING_LASTS
                && reading.slope.is_none_or(|slope| {
                    reading.turns < slope.tread && (reading.age == 0 || !self.opposes_larger(dir, slope))
                })
        });
        let reading = fresh.unwrap_or_else(|| {
            let slope = store.slope_to_slide_on(slot, aabb, dir);
            let slope = slope.filter(|&slope| self.may_follow(store, slot, aabb, dir, slope));
            Reading { dir, slope, age: 0, turns: 0 }
        });
        self.reading.insert(reading).slope
    }

    /// False if the place round the edge of the body's tread is up a floor that is too steep, or would send it back. Nor
    /// does one step alone hold a body as square on: the last step of a slope is often cut short, and so reads wrongly.
    fn may_follow(&self, store: &Store, slot: u32, aabb: &Aabb, dir: Dir, slope: Slope) -> bool {
        let beyond = aabb.moved(slope.downhill.times(slope.to_edge.into())).moved(dir.times(1));
        let uphill = slope.downhill.opposite();
        let is_cliff =
            store.down(store.hot(slot)) == Some(uphill) && store.too_steep(slot, &beyond).is_some();
        let leads_back =
            |other: Slope| other.downhill == dir.opposite() && self.lead(uphill, other) > SQUARE_ON;
        let is_cut_short = slope.across == i32::from(slope.tread) && self.lead(dir, slope).abs() <= SQUARE_ON;
        !(is_cliff
            || is_cut_short
            || self.opposes_larger(dir, slope)
                && store.slope_to_slide_on(slot, &beyond, uphill).is_some_and(leads_back))
    }

    /// Whether a slope turns a step against an amount that is larger than its own, or wins the tie.
    fn opposes_larger(&self, dir: Dir, slope: Slope) -> bool {
        let rank = |dir: Dir| (self.amount(dir), std::cmp::Reverse(dir.index()));
        rank(slope.downhill.opposite()) > rank(dir)
            && self.amount(slope.downhill) < 0.0
            && self.lead(dir, slope) > SQUARE_ON
    }

    fn turn_downhill(&mut self, dir: Dir, slope: Slope) {
        let (side, mut cost) = (slope.downhill, slope.across as f64 / slope.along as f64);
        if slope.tread > 2 {
            cost = cost.max(LEAST_COST * self.cost_at_full_speed(dir, side));
        }
        let want = |dir: Dir| {
            f64::from(dir.sign())
                * (f64::from(self.left[dir.index()]) + f64::from(self.remainder[dir.index()]))
        };
        // A step is due when over half a pixel is wanted.
        let (spare, lacking) = (want(dir) - 0.5, 0.5 - want(side));
        let lead = self.lead(dir, slope);
        if self.left[side.index()] * side.sign() > 0 {
            self.due = Some((side, dir));
        } else if lead > SQUARE_ON && spare > lacking * cost && f64::from(self.turned) < self.speed() {
            self.turned += 1;
            let rest = want(dir) - lacking * cost;
            self.set_want(dir, rest);
            (self.left[side.index()], self.remainder[side.index()]) =
                (side.sign(), -0.5 * side.sign() as f32);
            self.due = Some((side, dir));
        } else {
            let least = if lead < -SQUARE_ON { f64::MIN } else { -0.5 };
            let gained = (want(side) + spare / cost).clamp(least, 0.5);
            self.set_want(side, gained);
            (self.left[dir.index()], self.remainder[dir.index()]) = (0, 0.5 * dir.sign() as f32);
        }
    }

    fn amount(&self, dir: Dir) -> f64 {
        f64::from(self.amounts[dir.index()]) * f64::from(dir.sign())
    }

    fn speed(&self) -> f64 {
        self.amounts.iter().map(|&amount| f64::from(amount) * f64::from(amount)).sum::<f64>().sqrt()
    }

    /// The share of the move that leads down a slope. It counts as 1 unless downhill is against an amount.
    fn lead(&self, dir: Dir, slope: Slope) -> f64 {
        let [along, across] = [slope.along, slope.across].map(f64::from);
        let (aside, ahead) = (self.amount(slope.downhill), self.amount(dir));
        if aside >= 0.0 {
            return 1.0;
        }
        (aside * across + ahead * along)
            / ((along * along + across * across) * (aside * aside + ahead * ahead)).sqrt()
    }

    /// The cost of a step aside at which the body goes aside just as fast as it was asked to move.
    fn cost_at_full_speed(&self, dir: Dir, side: Dir) -> f64 {
        (self.amount(dir) / (self.speed() - self.amount(side)).max(1e-9)).clamp(0.0, 1.0)
    }

    fn set_want(&mut self, dir: Dir, want: f64) {
        let steps = want.round_ties_even();
        self.left[dir.index()] = steps as i32 * dir.sign();
        // Adding zero turns -0 into 0, so that equal worlds have equal checksums.
        self.remainder[dir.index()] = (want - steps) as f32 * dir.sign() as f32 + 0.0;
    }
}
