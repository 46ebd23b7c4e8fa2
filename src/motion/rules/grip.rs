//! Gripping: a body and a box that take their sideways steps together, each over its own ground.

use crate::geom::Dir;
use crate::motion::Motion;
use crate::motion::stepper::Stepper;
use crate::probe::Touch;
use crate::store::{Hold, Store};

/// Whether two bodies are side by side, at most a pixel apart. On a slope one may be far above the other.
pub(crate) fn are_side_by_side(store: &Store, holder: u32, other: u32) -> bool {
    let (own, other) = (&store.hot(holder).aabb, &store.hot(other).aabb);
    let upright = store.down(store.hot(holder)).map_or(2, Dir::index);
    let sides = Dir::ALL.into_iter().filter(|dir| dir.index() != upright);
    matches!(sides.map(|dir| own.gap(dir, other)).max(), Some(0 | 1))
}

impl Motion {
    /// The box that must take this step with the mover. A grip that no longer holds ends here.
    pub(in crate::motion) fn gripped_for(&mut self, mover: u32, dir: Dir) -> Option<u32> {
        let (store, held) = (&self.store, self.store.held(mover, Hold::Grip)?);
        if store.down(store.hot(mover)).is_some_and(|down| down.index() == dir.index()) {
            return None;
        }
        let stands = |slot: u32| !store.has_floor(store.hot(slot)) || store.is_supported(slot);
        let on_one_level =
            store.has_floor(store.hot(mover)) || store.hot(mover).aabb.overlaps_on(2, &store.hot(held).aabb);
        if are_side_by_side(store, mover, held) && on_one_level && stands(mover) && stands(held) {
            return Some(held);
        }
        self.dry_run.remember_grip(mover, held);
        self.store.let_go(mover);
        None
    }

    /// Both take the step, the one in front first, or neither does. `step` moves one body.
    pub(in crate::motion) fn step_with_grip(
        &mut self,
        [mover, held]: [u32; 2],
        dir: Dir,
        step: impl Fn(&mut Self, u32, Dir) -> Result<(), Touch>,
    ) -> Result<(), Touch> {
        let spare = self.store.cold(mover).strength.checked_sub(self.store.cold(held).weight);
        let Some(spare) = spare.filter(|_| !self.dry_run.gentle) else { return Err(Touch::body(held)) };
        let is_ahead = self.store.hot(mover).aabb.gap(dir, &self.store.hot(held).aabb) >= 0;
        let order = if is_ahead { [held, mover] } else { [mover, held] };
        let both = |motion: &mut Self| {
            order.into_iter().try_for_each(|slot| {
                // What the box runs into is pushed by the strength that the holder has to spare.
                motion.spare_strength = Some(spare);
                let stepped = step(motion, slot, dir);
                motion.spare_strength = None;
                stepped.map_err(|touch| if slot == held && is_ahead { Touch::body(held) } else { touch })
            })
        };
        // A lift speed cannot be taken back, so none is given until a trial has shown that both are free.
        let before = self.savepoint();
        self.is_trial = true;
        let trial = both(self);
        self.is_trial = false;
        self.roll_back(before);
        trial.and_then(|()| both(self))
    }
}
