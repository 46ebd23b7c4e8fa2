//! The move of a tick, and what the body then touches.

use super::arc::Flight;
use super::tick::{Tick, across, within_limit};
use crate::geom::{Dir, each};
use crate::motion::Move;
use crate::probe::Touch;

impl Tick<'_> {
    fn amounts(&self) -> [f32; 3] {
        let belt = self.belt();
        each(|a| within_limit((self.velocity[a] + belt[a]) * self.seconds))
    }

    /// Moves over the floor, with no gravity. `across` is the axis along which a side view runs.
    pub(super) fn move_on_foot(&mut self, across: Option<usize>) {
        let [x, y, _] = self.amounts();
        let assists = self.assists.on_foot(self.tuning);
        if across.is_some() {
            self.lend(assists);
            let outcome = self.move_by([x, y, 0.0]);
            self.meet_walls(across, &outcome);
        } else {
            let corner = self.state.wall.filter(|&wall| self.is_flat_wall(wall));
            self.lend(corner.map_or(assists, |wall| assists.round_corners(wall, self.tuning)));
            self.slide(x, y);
        }
    }

    /// Seen from above, each stair of a slanted wall is a corner too. Shifting round those would be faster than walking.
    fn is_flat_wall(&self, wall: Dir) -> bool {
        let (body, along) = (self.body(), 1 - wall.index());
        self.is_solid(&body.ahead(wall, 1))
            && self.store().slope(self.slot, &body, wall, along).is_none_or(|slope| slope.is_bump)
    }

    fn slide(&mut self, x: f32, y: f32) {
        let outcome = self.motion.move_line(self.slot, [x, y, 0.0], true);
        let outcome = self.counted(outcome);
        self.meet_walls(None, &outcome);
    }

    /// Applies gravity, and returns how far the body falls.
    fn fall(&mut self, down: Dir) -> f32 {
        let flight = match (self.state.jumping, self.input.jump) {
            (false, _) => Flight::Free,
            (true, true) => Flight::Held,
            (true, false) => Flight::Cut,
        };
        if flight == Flight::Cut {
            self.state.sustain_left = 0.0;
        }
        let (mut speed, mut top) = (self.speed(down), self.tuning.fall_speed);
        let presses = self.state.wall.is_some_and(|wall| self.input.towards(wall) > 0.0);
        if presses && speed > 0.0 && self.tuning.wall_slide_speed > 0.0 && across(down).is_some() {
            top = top.min(self.tuning.wall_slide_speed);
            speed = speed.min(top);
            self.report.wall_sliding = true;
        }
        let weightless = self.state.sustain_left.min(self.seconds);
        let distance = speed * weightless + self.arc.fall(&mut speed, self.seconds - weightless, flight, top);
        self.set_speed(down, speed);
        within_limit(distance)
    }

    /// Moves through the air. Returns whether the body may have ended on the top of a ladder.
    pub(super) fn move_in_the_air(&mut self, down: Dir) -> bool {
        let (axis, up, across) = (down.index(), down.opposite(), across(down));
        let (mut amounts, fall) = (self.amounts(), self.fall(down));
        amounts[axis] = fall * down.sign() as f32;

        // The fall is as many pixels as this, and the one more covers any way that a remainder rounds.
        let whole = amounts.map(|amount| (amount.abs() as i32 + 1) * amount.signum() as i32);
        let depth = whole[axis].abs();
        let sideways = self.body().reach(each(|a| if a == axis { 0 } else { whole[a] }));
        let nears_top = fall >= 0.0
            && self.ladders(down).is_some_and(|ladders| ladders.top_under(&sideways, depth).is_some());
        if across.is_some() && !nears_top && self.tuning.corner_correction > 0 {
            amounts[axis] -= self.slip_into_opening(axis, amounts[axis]);
        }

        let assists = self.assists.in_the_air(self.tuning);
        self.lend(if fall < 0.0 { assists.round_corners(up, self.tuning) } else { assists });
        let outcome = if across.is_some() && !nears_top && !self.report.jumped {
            let outcome = self.move_by(amounts);
            self.meet_walls(across, &outcome);
            outcome
        } else if self.report.jumped {
            // Up first, or a jump on a slope would gain what the body climbs on its way across.
            let outcome = self.move_along(axis, amounts);
            self.move_sideways(across, amounts);
            outcome
        } else {
            self.move_sideways(across, amounts);
            let ladders = self.ladders(down).filter(|_| nears_top);
            if let Some((gap, _)) = ladders.and_then(|ladders| ladders.top_under(&self.body(), depth)) {
                let remainder = self.store().hot(self.slot).remainder[axis] * down.sign() as f32;
                if fall + remainder >= gap as f32 {
                    amounts[axis] = (gap * down.sign()) as f32;
                    self.clear_remainder(axis);
                }
            }
            self.move_along(axis, amounts)
        };
        if let Some(hit) = outcome.hits[axis] {
            self.stop_at(hit.dir, down);
        }
        nears_top || fall < 0.0
    }

    fn move_along(&mut self, axis: usize, amounts: [f32; 3]) -> Move {
        let outcome = self.motion.move_only(self.slot, axis, amounts);
        self.counted(outcome)
    }

    fn move_sideways(&mut self, across: Option<usize>, amounts: [f32; 3]) {
        if let Some(axis) = across {
            let outcome = self.move_along(axis, amounts);
            self.meet_walls(across, &outcome);
        } else {
            self.slide(amounts[0], amounts[1]);
        }
    }

    /// Ends a rise or a fall that was blocked on the body's `side`.
    fn stop_at(&mut self, side: Dir, down: Dir) {
        if side == down {
            // Wedged between steep slopes, or on the head of what it blocks, it has no floor but must not be trapped.
            self.state.coyote_left = self.tuning.coyote_time.max(2.0 * self.seconds);
            self.report.landed = Some(self.speed(down).max(0.0));
        } else {
            self.report.hit_head = true;
        }
        self.state.sustain_left = 0.0;
        self.set_speed(down, 0.0);
        self.clear_remainder(down.index());
    }

    fn meet_walls(&mut self, across: Option<usize>, outcome: &Move) {
        let hits = outcome.hits[..2]
            .iter()
            .flatten()
            .filter(|hit| across.is_none_or(|axis| hit.dir.index() == axis));
        let mut wall = None;
        for hit in hits {
            // From above, the speed that the stick asks for stays, so that the body keeps sliding along a slanted wall.
            let kept = if across.is_some() {
                0.0
            } else {
                self.input.towards(hit.dir).max(0.0) * self.tuning.run_speed
            };
            self.set_speed(hit.dir, self.speed(hit.dir).min(kept));
            wall = wall.or(Some(hit.dir));
        }
        // A body that presses on with less than a pixel a tick hits nothing, and is still at the wall.
        let stays =
            |&side: &Dir| self.input.towards(side) > 0.0 && self.is_solid(&self.body().ahead(side, 1));
        self.state.wall = wall.or_else(|| self.state.wall.filter(stays));
    }

    /// Looks for a floor, and stands on it if there is one. The top of a ladder counts only if asked for.
    pub(super) fn find_floor(&mut self, down: Dir, on_ladders: bool) {
        let top =
            || Some((self.ladders(down).filter(|_| on_ladders)?.top_under(&self.body(), 0)?.1.touch, true));
        let Some((floor, is_level)) = self.store().plain_floor(self.slot, down).or_else(top) else {
            self.report.landed = None;
            return self.leave_ground();
        };
        if !self.state.on_ground && self.speed(down) > 0.0 {
            self.report.landed = Some(self.speed(down));
        }
        self.set_speed(down, 0.0);
        self.clear_remainder(down.index());
        let state = &mut *self.state;
        (state.on_ground, state.jumping, state.extra_jumps_used) = (true, false, 0);
        self.note_floor(Some(floor));
        self.is_on_the_level = is_level;
    }

    pub(super) fn note_floor(&mut self, floor: Option<Touch>) {
        let found = floor.map(|touch| self.store().found(touch));
        self.state.floor_tag = found.map_or(0, |found| found.tag);
        self.report.floor = found.map(|found| found.body);
    }
}
