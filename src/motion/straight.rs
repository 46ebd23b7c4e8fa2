//! Moves along a straight line. They are made of the same steps as any other, in the order that a [`Line`] gives.

use super::intent::Intent;
use super::line::Line;
use super::lone_move::Ending;
use super::remainder::split;
use super::{LEG, Motion, Move, skip};
use crate::geom::{Dir, each};
use crate::store::{Flags, Store};

impl Motion {
    /// Adds the amounts to the body's remainders, and moves the whole pixels along their line. It stops at the first
    /// blocked step, unless it `slides`.
    pub fn move_line(&mut self, slot: u32, amounts: [f32; 3], slides: bool) -> Move {
        let (body, mut outcome) = (self.store.hot(slot), Move::default());
        let (start, remainder) = (body.aabb.lo, in_phase(&self.store, slot, amounts));
        if self.takes_short_cuts() && skip::may_sweep(body) {
            let parts = each(|a| split(remainder[a] + amounts[a]));
            let pixels = each(|a| parts[a].0);
            if skip::is_clear_flat(&self.store, slot, pixels) {
                *self.store.remainder_mut(slot) = each(|a| parts[a].1);
                self.store.translate(slot, pixels);
                return Move { moved: pixels.into(), ..outcome };
            }
        }
        let mut line = Line::new(remainder, amounts, slides && body.is_movable());
        self.intent = Intent { slides: line.slides, ..Intent::of(amounts) };
        let (mut is_alone, mut horizon) = (self.may_go_alone(slot), 4 * LEG);
        while line.left != [0; 3] {
            if line.left.iter().any(|steps| steps.abs() > 2 * LEG)
                && self.takes_short_cuts()
                && line.is_steady()
            {
                let pixels = line.ahead(horizon);
                if skip::is_vacant(&self.store, slot, pixels) {
                    self.store.translate(slot, pixels);
                    line.went(pixels);
                    horizon = horizon.saturating_mul(2);
                    continue;
                }
                horizon = (horizon / 4).max(4 * LEG);
            }
            let before = line.left;
            if is_alone
                && self.follow_line_alone(slot, &mut line, &mut outcome) != Ending::NeedsGroup
                && line.left != before
            {
                continue;
            }
            let Some(dir) = line.next() else { break };
            match self.step(slot, dir) {
                Ok(_) => line.went(dir.times(1)),
                Err(touch) => {
                    line.blocked(&self.store, slot, &self.store.hot(slot).aabb, dir, touch, &mut outcome)
                }
            }
            is_alone = self.chain.members.len() <= 1 && self.may_go_alone(slot);
        }
        // The remainders of a slide hold its progress along a wall.
        let clears = !line.slides && self.store.hot(slot).has(Flags::CLEARS_REMAINDER);
        *self.store.remainder_mut(slot) =
            each(|a| if clears && outcome.hits[a].is_some() { 0.0 } else { line.remainder[a] });
        outcome.moved = each(|a| self.store.hot(slot).aabb.lo[a] - start[a]).into();
        outcome
    }
}

/// The remainders to start from. On an exact diagonal they are evened out, so that both axes step in the same move and
/// the body does not wobble. At a wall that can stop it they are left, as they hold its progress along it.
#[inline(always)]
fn in_phase(store: &Store, slot: u32, amounts: [f32; 3]) -> [f32; 3] {
    let (body, mut remainder) = (store.hot(slot), store.hot(slot).remainder);
    let signs = [0, 1].map(|a| Dir::along(a, amounts[a].signum() as i32).sign());
    let phases = [0, 1].map(|a| remainder[a] * signs[a] as f32);
    // A sine and a cosine of 45 degrees may differ in their last bits.
    let is_diagonal = (amounts[0].abs() - amounts[1].abs()).abs() < amounts[0].abs() * 1e-5;
    if is_diagonal
        && phases[0] != phases[1]
        && (!body.is_movable()
            || store.blocker_of(slot, &body.aabb.reach([signs[0], signs[1], 0]), u32::MAX).is_none())
    {
        for a in 0..2 {
            remainder[a] = (phases[0] + phases[1]) / 2.0 * signs[a] as f32 + 0.0;
        }
    }
    remainder
}
