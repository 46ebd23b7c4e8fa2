//! Crouching: the body loses height from its head, and takes it back when there is room.

use super::tick::Tick;
use crate::geom::{Aabb, Dir};

impl Tick<'_> {
    pub(super) fn crouch_or_stand(&mut self, down: Dir) {
        let (body, lost) = (self.body(), self.state.crouched_by as i32);
        let wants_to = self.tuning.crouch_height > 0 && self.input.points(down) && !self.state.on_ladder;
        if wants_to && lost == 0 && self.state.on_ground {
            let spare = body.size(down.index()) - i32::from(self.tuning.crouch_height);
            self.lose_height(down, spare.max(0));
        } else if !wants_to && lost > 0 {
            let above = body.ahead(down.opposite(), lost);
            let mut is_free = Aabb::SPACE.contains(&above);
            if is_free {
                self.store().occupants(self.slot, &above, |_| is_free = false);
            }
            if is_free {
                self.lose_height(down, -lost);
            }
        }
    }

    fn lose_height(&mut self, down: Dir, pixels: i32) {
        if pixels != 0 {
            let body = self.body();
            let new = body.with_head_lowered(down, pixels);
            if self.is_dry_run {
                self.motion.store.rebuild(self.slot, |body, _| body.aabb = new);
            } else {
                self.motion.rebuild(self.slot, |body, _| body.aabb = new);
            }
            self.state.crouched_by = self.state.crouched_by.saturating_add_signed(pixels);
        }
    }
}

impl Aabb {
    /// The box with the same feet, and less height.
    pub fn with_head_lowered(mut self, down: Dir, pixels: i32) -> Self {
        if down.is_positive() {
            self.lo[down.index()] += pixels;
        } else {
            self.hi[down.index()] -= pixels;
        }
        self
    }
}
