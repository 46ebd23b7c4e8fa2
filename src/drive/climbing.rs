//! Taking hold of a ladder, climbing it, and letting go.
//!
//! From the side, the stick's up and down climb. From above there is no such thing, so the body climbs by pushing
//! towards the wall that the ladder is on, and goes down by pulling away from it.

use super::tick::{Tick, across, within_limit};
use crate::geom::{Dir, each};

impl Tick<'_> {
    /// Takes hold of a ladder if the stick asks for one, and lets go of one that is gone.
    pub(super) fn take_hold(&mut self, down: Dir) {
        if self.state.on_ladder {
            self.state.on_ladder = self.ladders(down).is_some_and(|ladders| ladders.in_reach(0, 1).is_some());
        } else if self.state.ladder_lock_left == 0.0 && self.state.crouched_by == 0 && self.grabs(down) {
            let state = &mut *self.state;
            (state.on_ladder, state.on_ground, state.jumping) = (true, false, false);
            (state.coyote_left, state.sustain_left, state.steer_lock_left) = (0.0, 0.0, 0.0);
            state.extra_jumps_used = 0;
            *self.motion.store.remainder_mut(self.slot) = [0.0; 3];
        }
    }

    fn grabs(&mut self, down: Dir) -> bool {
        let Some(ladders) = self.ladders(down) else { return false };
        let is_at_top = || self.state.on_ground && ladders.goes_down();
        if across(down).is_some() {
            return (self.input.points(down.opposite()) && ladders.in_reach(0, 0).is_some())
                || (self.input.points(down) && is_at_top());
        }
        let body = self.body();
        let wall = Dir::ALL[..4].iter().copied().find(|&side| {
            if self.input.points(side) {
                self.state.wall == Some(side) && ladders.in_reach(0, 0).is_some()
            } else {
                // It has just walked off the top of the wall, and on to the top of the ladder.
                let under = body.ahead(down, 1);
                self.input.points(side.opposite())
                    && is_at_top()
                    && !self.is_solid(&under)
                    && self.is_solid(&under.ahead(side, body.size(side.index())))
            }
        });
        self.state.wall = wall.or(self.state.wall);
        wall.is_some()
    }

    /// The stick as a speed, in parts of the ladder speed.
    fn effort(&self, down: Dir) -> [f32; 3] {
        let mut effort = [self.input.x, self.input.y, 0.0];
        if let Some(wall) = self.state.wall.filter(|_| across(down).is_none()) {
            effort[2] = self.input.towards(wall);
            effort[wall.index()] = effort[2].max(0.0) * wall.sign() as f32;
        }
        effort
    }

    pub(super) fn climb(&mut self, down: Dir) {
        let (axis, up, effort) = (down.index(), down.opposite(), self.effort(down));
        *self.velocity = effort.map(|part| part * self.tuning.ladder_speed);
        let mut amounts = each(|a| within_limit(self.velocity[a] * self.seconds));
        let (body, descent) = (self.body(), amounts[axis] * down.sign() as f32);
        let look = descent.abs().ceil() as i32 + 1;
        let reach = if descent < 0.0 { (look, 0) } else { (0, look) };
        let ladder =
            self.ladders(down).and_then(|ladders| ladders.in_reach(reach.0, reach.1)).unwrap_or(body);
        let (above, below) = (body.front(down) - ladder.back(down), ladder.front(down) - body.front(down));

        // It stops with its feet at either end. That is the top's floor, or a one-way that the ladder stands on.
        let room = if descent < 0.0 {
            above
        } else if below > 0 {
            below
        } else {
            look
        };
        if descent.abs() >= room as f32 {
            amounts[axis] = (room as f32).copysign(amounts[axis]);
            self.clear_remainder(axis);
        }
        // It lines up as it climbs, or it would not fit through the hole that a ladder often goes up.
        if let Some(across) = across(down).filter(|&across| effort[across] == 0.0) {
            let (first, last) = (ladder.lo[across] - body.lo[across], ladder.hi[across] - body.hi[across]);
            let off = 0.clamp(first.min(last), first.max(last));
            amounts[across] = off.clamp(1 - look, look - 1) as f32;
            self.clear_remainder(across);
        }
        let assists = self.assists.on_a_ladder();
        self.lend(if descent > 0.0 && below > 0 { assists.dropping() } else { assists });
        let outcome = self.move_by(amounts);
        self.report.hit_head = outcome.hits[axis].is_some_and(|hit| hit.dir == up);

        self.lend(assists);
        let (holds, goes_down) = self.ladders(down).map_or((false, false), |ladders| {
            (ladders.in_reach(0, i32::from(descent > 0.0)).is_some(), ladders.goes_down())
        });
        // Once it is lined up, what still blocks its way down is a floor, even if the ladder is drawn on into it.
        let is_stuck = outcome.hits[axis].is_some() && outcome.moved == [0; 3].into();
        let is_at_foot = descent >= 0.0 && (!goes_down || is_stuck) && self.store().is_supported(self.slot);
        self.state.on_ladder = holds && !is_at_foot;
        if across(down).is_some() || !self.state.on_ladder {
            self.state.wall = None;
        }
        if !self.state.on_ladder {
            self.set_speed(down, 0.0);
        }
    }
}
