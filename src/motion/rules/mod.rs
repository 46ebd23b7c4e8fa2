//! The rules of movement, one to a file. docs/rules.md says what each does.

pub(super) mod carry;
pub(super) mod climb;
pub(super) mod grip;
pub(super) mod nudge;
pub(super) mod push;
pub(super) mod settle;
pub(super) mod shift;
pub(super) mod slopes;
pub(super) mod stairs;

use crate::geom::{Dir, each};
use crate::probe::{Reach, WIDEST_REACH};
use crate::store::{Cold, Flags, Hot};

/// The rules that look further than the move itself.
const WIDENING: Flags = Flags::BLOCKER.union(Flags::CLIMBS).union(Flags::SETTLES).union(Flags::NUDGES);

/// Down in a side or a top-down world, by its number of axes.
#[inline(always)]
pub(super) const fn down<const AXES: usize>() -> Dir {
    if AXES == 2 { Dir::PosY } else { Dir::NegZ }
}

/// The offsets at which a lone body's move is likely to look. Each rule adds what it needs. A guess that is too small
/// costs time and changes no result, since a step that would look further is taken again.
#[inline(always)]
pub(super) fn reach<const AXES: usize>(body: &Hot, cold: &Cold, down: Dir, pixels: [i32; 3]) -> Reach {
    let pixels = each(|a| if a < AXES { pixels[a] } else { 0 });
    let mut reach = Reach { least: each(|a| pixels[a].min(0)), most: each(|a| pixels[a].max(0)) };
    if body.has(WIDENING) {
        // A slope rises along one axis.
        let sideways =
            (0..AXES).map(|a| if a == down.index() { 0 } else { pixels[a].abs() }).fold(0, i32::max);
        carry::widen::<AXES>(&mut reach, body);
        climb::widen(&mut reach, down, body, cold, sideways);
        settle::widen(&mut reach, down, body, cold, sideways);
        nudge::widen(&mut reach, body, cold, pixels);
        for a in 0..AXES {
            (reach.least[a], reach.most[a]) =
                (reach.least[a].max(-WIDEST_REACH / 2), reach.most[a].min(WIDEST_REACH / 2));
        }
    }
    reach
}
