//! The rules of movement, one to a file. docs/rules.md says what each does.

pub(super) mod carry;
pub(super) mod climb;
pub(super) mod nudge;
pub(super) mod push;
pub(super) mod settle;
pub(super) mod shift;
pub(super) mod stairs;

use crate::geom::{Dir, each};
use crate::probe::WIDEST_REACH;
use crate::store::{Cold, Flags, Hot, Store};

/// The offsets at which a lone body's move is likely to look. Each rule adds what it needs. A guess that is too small
/// costs time and changes no result, since a step that would look further is taken again.
pub(super) struct Reach {
    pub least: [i32; 3],
    pub most: [i32; 3],
}

impl Reach {
    #[inline(always)]
    pub fn of_move(store: &Store, body: &Hot, cold: &Cold, pixels: [i32; 3]) -> Self {
        let mut reach = Self { least: pixels.map(|v| v.min(0)), most: pixels.map(|v| v.max(0)) };
        if body.has(WIDENING) {
            let down = store.view.down();
            let sideways = (0..3).map(|a| if a == down.index() { 0 } else { pixels[a].abs() }).sum();
            let margin = carry::margin(store.view, body);
            (reach.least, reach.most) =
                (each(|a| reach.least[a] - margin[a]), each(|a| reach.most[a] + margin[a]));
            climb::widen(&mut reach, down, body, cold, sideways);
            settle::widen(&mut reach, down, body, cold, sideways);
            nudge::widen(&mut reach, body, cold, pixels);
            if (0..3).any(|a| reach.most[a] - reach.least[a] > WIDEST_REACH) {
                let half = WIDEST_REACH / 2;
                (reach.least, reach.most) =
                    (reach.least.map(|v| v.max(-half)), reach.most.map(|v| v.min(half)));
            }
        }
        reach
    }

    #[inline(always)]
    fn add(&mut self, dir: Dir, pixels: i32) {
        let by = dir.times(pixels);
        self.least = each(|a| self.least[a] + by[a].min(0));
        self.most = each(|a| self.most[a] + by[a].max(0));
    }
}

/// The rules that look further than the move itself.
const WIDENING: Flags = Flags::BLOCKER.union(Flags::CLIMBS).union(Flags::SETTLES).union(Flags::NUDGES);
