//! What a press of the button does: a drop, or a jump from the ground, a ladder, a wall or the air.

use super::tick::{Tick, across};
use crate::geom::{Dir, each};

/// A wall this near can be jumped from, since players turn the stick away a moment before they press.
const WALL_REACH: i32 = 2;
/// For how long a body that has jumped off a ladder does not take hold again, in seconds.
const LADDER_LOCK: f32 = 0.2;

impl Tick<'_> {
    /// Acts on a press of the button, if it can. One that `is_new` is from this tick, and not from the buffer.
    pub(super) fn use_press(&mut self, down: Dir, is_new: bool) {
        if self.drops(down) {
            self.state.buffer_left = 0.0;
            return;
        }
        if !self.tuning.can_jump {
            return;
        }
        if self.state.on_ground || self.state.on_ladder || self.state.coyote_left > 0.0 {
            self.jump_off_floor(down);
        } else if let Some(wall) = self.wall_in_reach(down) {
            self.take_off(down);
            self.set_speed(wall.opposite(), self.tuning.wall_jump_speed);
            self.clear_remainder(wall.index());
            (self.state.steer_lock_left, self.state.extra_jumps_used) = (self.tuning.wall_jump_time, 0);
            self.state.wall = None;
        } else if is_new && self.state.extra_jumps_used < self.tuning.extra_jumps.into() {
            self.take_off(down);
            self.state.extra_jumps_used += 1;
        }
    }

    /// One pixel into a one-way is enough: from inside, it holds nothing.
    fn drops(&mut self, down: Dir) -> bool {
        if !(self.tuning.can_drop && self.state.on_ground && self.input.points(down)) {
            return false;
        }
        self.lend(self.assists.on_a_ladder().dropping());
        let outcome = self.motion.move_exact(self.slot, down.times(1));
        let has_dropped = !self.counted(outcome).is_blocked();
        if has_dropped {
            self.leave_ground();
            self.state.coyote_left = 0.0;
        }
        has_dropped
    }

    fn jump_off_floor(&mut self, down: Dir) {
        if std::mem::take(&mut self.state.on_ladder) {
            (self.state.ladder_lock_left, self.state.wall) = (LADDER_LOCK, None);
        }
        self.leave_ground();
        self.take_off(down);
        if let Some(across) = across(down) {
            self.velocity[across] += [self.input.x, self.input.y][across] * self.tuning.jump_boost;
        }
        let (most, lift) = (self.tuning.lift_boost, self.store().cold(self.slot).lift_speed);
        let mut boost = lift.map(|speed| speed.clamp(-most, most));
        // A platform that sinks takes nothing off a jump.
        if boost[down.index()] * down.sign() as f32 > 0.0 {
            boost[down.index()] = 0.0;
        }
        *self.velocity = each(|a| self.velocity[a] + boost[a]);
    }

    /// A body that leaves a belt keeps the belt's speed.
    pub(super) fn leave_ground(&mut self) {
        let belt = self.belt();
        *self.velocity = each(|a| self.velocity[a] + belt[a]);
        self.state.on_ground = false;
    }

    /// The speed of the floor under the body, along that floor.
    pub(super) fn belt(&self) -> [f32; 3] {
        let store = self.store();
        let mut belt = if self.state.on_ground { store.surface(self.state.floor_tag).belt } else { [0.0; 3] };
        belt[store.down(store.hot(self.slot)).map_or(2, Dir::index)] = 0.0;
        [belt[0], belt[1], 0.0]
    }

    fn take_off(&mut self, down: Dir) {
        self.set_speed(down.opposite(), self.arc.speed);
        self.clear_remainder(down.index());
        let state = &mut *self.state;
        (state.jumping, state.sustain_left, state.buffer_left, state.coyote_left) =
            (true, self.arc.sustain, 0.0, 0.0);
        self.report.jumped = true;
    }

    /// Of two walls, it is the one that the stick points at. Only the body's middle looks, so a slope is no wall.
    fn wall_in_reach(&self, down: Dir) -> Option<Dir> {
        let right = Dir::along(across(down).filter(|_| self.tuning.wall_jump_speed > 0.0)?, 1);
        let (body, first) =
            (self.body(), if self.input.towards(right) < 0.0 { right.opposite() } else { right });
        let quarter = body.size(down.index()) / 4;
        let middle = body.with_head_lowered(down, quarter).with_head_lowered(down.opposite(), quarter);
        let is_wall = |&side: &Dir| {
            let pressed = self.state.wall == Some(side) && self.is_solid(&body.ahead(side, 1));
            pressed || self.is_solid(&middle.ahead(side, WALL_REACH))
        };
        [first, first.opposite()].into_iter().find(is_wall)
    }
}
