//! Straight moves and sliding.

use super::slopes::Slope;
use super::{Model, Rule};
use crate::script::{Key, Travel};
use std::array::from_fn;
use std::collections::VecDeque;
use terrace::{Dir, Vec3, setting};

fn towards(axis: usize, amount: i32) -> Dir {
    Dir::ALL[2 * axis + usize::from(amount < 0)]
}

/// What is left of a move.
struct Course {
    amounts: [f32; 3],
    steps: VecDeque<Dir>,
    remainder: [f32; 3],
    /// The steps downhill that it has gained.
    gained: f64,
}

impl Course {
    fn pixels(&self) -> [i32; 3] {
        from_fn(|axis| {
            self.steps.iter().filter(|dir| dir.axis() as usize == axis).map(|dir| dir.sign()).sum()
        })
    }

    /// Lists every step, and sorts them by their times.
    fn spread(&mut self, pixels: [i32; 3]) {
        let mut steps = Vec::new();
        for (axis, count) in pixels.into_iter().enumerate() {
            let time = |nth: i32| (f64::from(nth) - 0.5) / f64::from(count.abs());
            steps.extend(
                (1..=count.abs()).map(|nth| ((time(nth), -self.amounts[axis].abs()), towards(axis, count))),
            );
        }
        steps.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap());
        self.steps = steps.into_iter().map(|(_, dir)| dir).collect();
    }

    fn amount(&self, dir: Dir) -> f64 {
        f64::from(self.amounts[dir.axis() as usize]) * f64::from(dir.sign())
    }

    /// The cosine between the move and the way down a slope.
    fn lead(&self, dir: Dir, slope: Slope) -> f64 {
        let (aside, ahead, [rise, run]) =
            (self.amount(slope.downhill), self.amount(dir), [slope.risers, slope.treads].map(f64::from));
        (aside * run + ahead * rise) / ((rise * rise + run * run) * (aside * aside + ahead * ahead)).sqrt()
    }

    fn goes_down(&self, dir: Dir, slope: Slope) -> bool {
        self.amount(slope.downhill) >= 0.0 || self.lead(dir, slope) > 0.05
    }

    /// Whether the way down a slope is against an amount that comes before the blocked one.
    fn opposes_larger(&self, dir: Dir, slope: Slope) -> bool {
        let (own, other) = (self.amount(dir), -self.amount(slope.downhill));
        let comes_first = other > own || (other == own && (slope.downhill as usize) < dir as usize);
        other > 0.0 && comes_first && self.goes_down(dir, slope)
    }

    /// Turns some of what is wanted along `dir` downhill. Returns whether a step that way is then due.
    fn turn(&mut self, dir: Dir, slope: Slope) -> bool {
        let (side, mut pixels) = (slope.downhill, self.pixels());
        let along = |parts: [f64; 3], dir: Dir| parts[dir.axis() as usize] * f64::from(dir.sign());
        let wants = from_fn(|axis| f64::from(pixels[axis]) + f64::from(self.remainder[axis]));
        let amounts @ [x, y, z] = self.amounts.map(f64::from);
        let at_full_speed =
            along(amounts, dir) / ((x * x + y * y + z * z).sqrt() - along(amounts, side)).max(1e-9);
        let least = if slope.tread > 2 { 0.6 * at_full_speed.clamp(0.0, 1.0) } else { 0.0 };
        let cost = (f64::from(slope.treads) / f64::from(slope.risers)).max(least);
        let (spare, lacking) = (along(wants, dir) - 0.5, 0.5 - along(wants, side));
        let (aside, lead) = (self.amount(side), self.lead(dir, slope));
        let [goes_down, goes_up] = [self.goes_down(dir, slope), aside < 0.0 && lead < -0.05];
        let has_step = self.steps.contains(&side);
        let mut want = |dir: Dir, steps: f64, all: f64| {
            pixels[dir.axis() as usize] = steps as i32 * dir.sign();
            self.remainder[dir.axis() as usize] = (all - steps) as f32 * dir.sign() as f32;
        };
        if !has_step && goes_down && spare > lacking * cost && self.gained < (x * x + y * y + z * z).sqrt() {
            self.gained += 1.0;
            let rest = along(wants, dir) - lacking * cost;
            want(dir, rest.round_ties_even(), rest);
            want(side, 1.0, 0.5);
        } else if !has_step {
            let gained = (along(wants, side) + spare / cost).min(0.5);
            let gained = if goes_up { gained } else { gained.max(-0.5) };
            want(side, gained.round_ties_even(), gained);
            want(dir, 0.0, 0.5);
        }
        self.spread(pixels);
        self.steps.contains(&side)
    }
}

/// A slope that was read earlier in the move, and the steps and the turns downhill since.
struct Reading {
    dir: Dir,
    slope: Option<Slope>,
    steps: i32,
    turns: i32,
}

impl Model {
    pub(super) fn move_line(&mut self, key: Key, amounts: [f32; 3], slides: bool) -> Travel {
        let (start, mut travel) = (self.body(key).region.lo, Travel::default());
        let before = self.evened_remainder(key, amounts);
        let totals: [f32; 3] = from_fn(|axis| before[axis] + amounts[axis]);
        let remainder = totals.map(|total| total - total.round_ties_even());
        let mut course = Course { amounts, steps: VecDeque::new(), remainder, gained: 0.0 };
        course.spread(totals.map(|total| total.round_ties_even() as i32));
        self.set_heading(amounts);
        let (mut reading, mut turn) = (None::<Reading>, None::<[Dir; 2]>);
        let slides = slides && self.body(key).is_movable();
        self.is_sliding = slides;
        let is_pressed = |dir: &Dir| slides && before[dir.axis() as usize] == 0.5 * dir.sign() as f32;
        let size = |dir: &Dir| (-amounts[dir.axis() as usize].abs(), dir.axis() as usize);
        let mut pressed = course
            .steps
            .iter()
            .copied()
            .filter(is_pressed)
            .min_by(|a, b| size(a).partial_cmp(&size(b)).unwrap());
        while let Some(dir) = turn.map(|[downhill, _]| downhill).or(pressed).or(course.steps.front().copied())
        {
            let (axis, turned, is_early) = (dir.axis() as usize, turn.take(), pressed.take().is_some());
            let Err(thing) = self.step(key, dir) else {
                course.steps.remove(course.steps.iter().position(|&step| step == dir).unwrap());
                if turned.is_some() || is_early {
                    course.spread(course.pixels());
                }
                self.reach(Rule::SlidesOnSlope, turned.is_some());
                if let Some(reading) = &mut reading {
                    reading.steps += 1;
                    reading.turns = if dir.axis() == reading.dir.axis() {
                        0
                    } else {
                        reading.turns + i32::from(turned.is_some())
                    };
                }
                continue;
            };
            travel.hits[axis].get_or_insert((thing, dir));
            if !slides {
                self.reach(Rule::LineStops, true);
                break;
            }
            if let Some(both) = turned {
                course.steps.retain(|step| both.iter().all(|dir| dir.axis() != step.axis()));
                continue;
            }
            reading.take_if(|old| {
                let is_spent = |slope: Slope| {
                    old.turns >= slope.tread || (old.steps > 0 && course.opposes_larger(dir, slope))
                };
                old.dir != dir || old.steps >= 8 || old.slope.is_some_and(is_spent)
            });
            let read = || Reading { dir, slope: self.slope_to_follow(key, dir, &course), steps: 0, turns: 0 };
            if let Some(slope) = reading.get_or_insert_with(read).slope {
                turn = course.turn(dir, slope).then_some([slope.downhill, dir]);
            } else if !is_early {
                course.steps.pop_front();
                self.reach(Rule::SlidesOnFlat, course.steps.iter().any(|&step| step != dir));
            }
        }
        self.set_heading([0.0; 3]);
        let clears = !slides && self.body(key).is_on(setting::CLEAR_REMAINDER);
        self.body_mut(key).remainder =
            from_fn(|axis| if clears && travel.hits[axis].is_some() { 0.0 } else { course.remainder[axis] });
        Travel { moved: Vec3::from(self.body(key).region.lo) - start.into(), ..travel }
    }

    /// None for a lone step that is square on, or if the body, once round the edge of its tread, would be up a cliff or be
    /// sent back by its larger amount.
    fn slope_to_follow(&self, key: Key, dir: Dir, course: &Course) -> Option<Slope> {
        let slope = self.slope_to_slide_on(key, dir)?;
        if slope.treads == slope.tread
            && course.amount(slope.downhill) < 0.0
            && course.lead(dir, slope).abs() <= 0.05
        {
            return None;
        }
        let (mut beyond, uphill) = (self.after_step(key, dir), slope.downhill.opposite());
        for _ in 0..slope.to_edge {
            beyond.body_mut(key).region = beyond.body(key).region.stepped(slope.downhill);
        }
        let is_cliff = self.down(key) == Some(uphill) && beyond.too_steep(key).is_some();
        let is_sent_back = course.opposes_larger(dir, slope)
            && beyond
                .slope_to_slide_on(key, uphill)
                .is_some_and(|other| other.downhill == dir.opposite() && course.goes_down(uphill, other));
        (!is_cliff && !is_sent_back).then_some(slope)
    }

    /// In the open, a diagonal move starts from the mean of its two remainders.
    fn evened_remainder(&mut self, key: Key, [x, y, _]: [f32; 3]) -> [f32; 3] {
        let (here, old @ [rest_x, rest_y, rest_z]) = (self.body(key).region, self.body(key).remainder);
        let round = here.joined(here.moved([x.signum() as i32, y.signum() as i32, 0]));
        let is_diagonal = (x.abs() - y.abs()).abs() < 1e-5 * x.abs();
        let is_at_wall = !round.is_in_space() || self.solid_parts_in(key, round).next().is_some();
        if !is_diagonal || (is_at_wall && self.body(key).is_movable()) {
            return old;
        }
        let mean = (rest_x * x.signum() + rest_y * y.signum()) / 2.0;
        self.reach(Rule::EvensOut, mean != rest_x * x.signum());
        [mean * x.signum(), mean * y.signum(), rest_z]
    }
}
