//! `nudge`: corner correction.

use super::Motion;
use crate::geom::Dir;
use crate::store::Flags;

impl Motion {
    /// Shifts a blocked body across `dir` by the least amount after which `frees` holds, and returns whether it
    /// did. Of equal shifts, x comes before y and the positive side first.
    pub(super) fn nudge(&mut self, slot: u32, dir: Dir, frees: impl Fn(&mut Self) -> bool + Copy) -> bool {
        if !self.store.hot(slot).has(Flags::NUDGES) {
            return false;
        }
        let most = self.store.cold(slot).nudge[dir as usize];
        let (before, mut best, mut shorter) = (self.savepoint(), None, most);
        for side in [Dir::PosX, Dir::NegX, Dir::PosY, Dir::NegY] {
            if side.index() != dir.index()
                && let Some(distance) = self.shift_until(slot, side, shorter, frees)
            {
                self.roll_back(before);
                (best, shorter) = (Some(side), distance - 1);
            }
        }
        best.is_some_and(|side| self.shift_until(slot, side, most, frees).is_some())
    }
}
