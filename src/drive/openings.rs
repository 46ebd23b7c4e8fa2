//! Slipping into an opening in a wall.
//!
//! A fall covers some 5 px in a tick, so a body would pass a tunnel that is as high as itself four times out of five,
//! and more often at a lower tick rate. Instead, one that presses on a wall takes the first opening that it passes.

use super::tick::Tick;
use crate::geom::Dir;
use std::ops::ControlFlow::Continue;

/// How far along the wall it looks: a bit of a word for each pixel.
const FURTHEST: i32 = 62;

impl Tick<'_> {
    /// If there is an opening within a rise or fall of `amount` along `axis`, goes there and one pixel into it.
    /// Returns how much of the amount that took.
    pub(super) fn slip_into_opening(&mut self, axis: usize, amount: f32) -> f32 {
        let presses = |&wall: &Dir| self.input.towards(wall) > 0.0 && self.speed(wall) > 0.0;
        let Some(wall) = self.state.wall.filter(presses) else { return 0.0 };
        let pixels = (self.store().hot(self.slot).remainder[axis] + amount).round_ties_even() as i32;
        let along = Dir::along(axis, pixels);
        let Some(distance) = self.first_opening(wall, along, pixels.abs().min(FURTHEST)) else { return 0.0 };

        self.lend(self.assists.on_a_ladder());
        let outcome = self.motion.move_exact(self.slot, along.times(distance));
        if !self.counted(outcome).is_blocked() {
            let step = self.motion.move_exact(self.slot, wall.times(1));
            self.counted(step);
            self.clear_remainder(wall.index());
        }
        <[i32; 3]>::from(outcome.moved)[axis] as f32
    }

    /// The least distance, from 1 to `most`, at which the wall that is beside the body now no longer is.
    fn first_opening(&self, wall: Dir, along: Dir, most: i32) -> Option<i32> {
        let (beside, mut closed) = (self.body().ahead(wall, 1), 0u64);
        let _ = self.store().solid_parts(self.slot, &beside.swept(along, most), u32::MAX, |part| {
            let (first, past) =
                (beside.gap(along, &part.aabb) + 1, part.aabb.front(along) - beside.back(along));
            closed |= (1 << past.clamp(0, most + 1)) - (1 << first.clamp(0, most + 1));
            Continue(())
        });
        Some(closed.trailing_ones() as i32).filter(|distance| (1..=most).contains(distance))
    }
}
