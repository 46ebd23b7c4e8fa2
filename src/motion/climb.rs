//! `climb`: rising over a low step, or on to a one-way.

use super::Motion;
use crate::geom::Dir;
use crate::store::Flags;

impl Motion {
    /// Returns whether `frees` holds where the body is, or after the least climb that makes it hold.
    pub(super) fn pass_or_climb(
        &mut self,
        slot: u32,
        dir: Dir,
        frees: impl Fn(&mut Self) -> bool + Copy,
    ) -> bool {
        let (body, up) = (self.store.hot(slot), self.store.view.up());
        if !body.has(Flags::CLIMBS) || dir.index() == up.index() {
            return frees(self);
        }
        let most = self.store.cold(slot).climb;
        let faces_ledge =
            |motion: &Self| motion.store.ledge_in(slot, &motion.store.hot(slot).aabb.ahead(dir, 1));
        let mounts = self.store.has_one_ways()
            && !body.has(Flags::DROPS_THROUGH)
            && faces_ledge(self)
            && !self.store.ledge_in(slot, &body.aabb)
            && self.store.is_supported(slot);
        (mounts && self.shift_until(slot, up, most, |motion| !faces_ledge(motion) && frees(motion)).is_some())
            || frees(self)
            || (self.store.is_supported(slot) && self.shift_until(slot, up, most, frees).is_some())
    }
}
