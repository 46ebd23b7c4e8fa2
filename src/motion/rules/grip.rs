//! Gripping: a body and a box that take their sideways steps together, each over its own ground.

use crate::geom::Dir;
use crate::motion::Motion;
use crate::motion::stepper::Stepper;
use crate::probe::Touch;
use crate::store::{Hold, Store};

/// Whether two bodies are side by side, at most a pixel apart. On a slope one may be above the other, by as much as
/// either could have climbed or sunk in their joint length.
pub(crate) fn are_side_by_side(store: &Store, holder: u32, other: u32) -> bool {
    let (body, own, aabb) = (store.hot(holder), &store.hot(holder).aabb, &store.hot(other).aabb);
    let upright = store.down(body).map_or(2, Dir::index);
    let apart = |axis: usize| (aabb.lo[axis] - own.hi[axis]).max(own.lo[axis] - aabb.hi[axis]);
    let Some(axis) = (0..3).filter(|&axis| axis != upright).max_by_key(|&axis| apart(axis)) else {
        return false;
    };
    let assist = |slot: u32| i64::from(store.cold(slot).climb.max(store.cold(slot).snap));
    let leeway = assist(holder).max(assist(other)) * i64::from(own.size(axis) + aabb.size(axis));
    matches!(apart(axis), 0 | 1) && i64::from(apart(upright)) < if store.has_floor(body) { leeway } else { 0 }
}

impl Motion {
    /// The box that must take this step with the mover. A grip that no longer holds ends here, as at a jump.
    pub(in crate::motion) fn gripped_for(&mut self, mover: u32, dir: Dir) -> Option<u32> {
        let (held, down) = (self.store.held(mover, Hold::Grip)?, self.store.down(self.store.hot(mover)));
        if down == Some(dir.opposite()) {
            self.end_grip([mover, held]);
            return None;
        }
        (down != Some(dir) && self.keeps_grip([mover, held])).then_some(held)
    }

    /// Ends a grip unless the two stand side by side, and returns whether they do.
    fn keeps_grip(&mut self, pair @ [holder, held]: [u32; 2]) -> bool {
        let store = &self.store;
        let stands = |slot: u32| !store.has_floor(store.hot(slot)) || store.is_supported(slot);
        let holds = are_side_by_side(store, holder, held) && pair.into_iter().all(stands);
        if !holds {
            self.end_grip(pair);
        }
        holds
    }

    fn end_grip(&mut self, [holder, held]: [u32; 2]) {
        self.dry_run.remember_grip(holder, held);
        self.store.let_go(holder);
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
        trial.and_then(|()| both(self))?;
        self.keeps_grip([mover, held]);
        Ok(())
    }
}
