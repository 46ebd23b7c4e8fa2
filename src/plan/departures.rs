//! Which climbs, jumps and drops are tried from a place.
//!
//! Jumps are tried only from a lattice of places, and from the ends of floors. Most are tried at ledges, since the
//! jumps that only just make it start there.

use super::explore::Explorer;
use super::flights::Turns;
use super::graph::{Action, Edge, Node, SIDES, Step};
use super::place::{Place, Pose, Side, Stance};
use super::script::{Script, Start};
use super::steering::LAST_OF_PIXEL;

/// The longest run-up, in pixels.
const LONGEST_RUN_UP: f32 = 512.0;
/// The furthest that it looks for something to jump at, in pixels. A body that jumps further does not look.
const LONGEST_LOOK: f32 = 2048.0;

impl Explorer<'_, '_> {
    /// Finds the edges of a place that has none yet.
    pub fn explore(&mut self, node: Node) {
        let before = self.pilot.ticks;
        let steps = self.steps(node);
        self.surveying(node, |explorer, place| match place.stance {
            Stance::Standing | Stance::Crouched => explorer.leave_floor(node, place, steps),
            Stance::OnLadder => explorer.leave_ladder(place),
            Stance::AtWall(side) => explorer.leave_wall(place, side),
        });
        let known = &mut self.graph.known[node as usize];
        (known.edges, known.effort) =
            (Some(self.found.drain(..).collect()), (self.pilot.ticks - before) as u32);
    }

    /// The edges from wherever the body is now, which no graph keeps.
    pub fn edges_from(&mut self, pose: &Pose) -> Vec<Edge> {
        self.pilot.is_starting = true;
        match self.pilot.trial(self.motion, pose, |trial| trial.come_to_rest()) {
            Some((has_stood, end)) if has_stood || end.state.on_ladder => self.add(&end, 0.0, Action::Walk),
            _ => {
                let (state, tuning) = (pose.state, self.pilot.driver.tuning);
                let has_press =
                    tuning.extra_jumps > 0 || tuning.wall_jump_speed > 0.0 || state.coyote_left > 0.0;
                for side in [0, -1, 1] {
                    let script = Script::new(Start::Here, side);
                    self.try_flight(pose, script, Turns::Some);
                    // A press at the first tick goes on holding a button that is held.
                    if state.jump_held || has_press {
                        self.try_jumps(pose, script.jumping(0, self.holds()[0]), Turns::Some);
                    }
                    if state.jump_held && has_press {
                        self.try_jumps(pose, script.jumping(1, self.holds()[0]), Turns::Few);
                    }
                }
            }
        }
        self.pilot.is_starting = false;
        std::mem::take(&mut self.found)
    }

    fn leave_floor(&mut self, node: Node, place: Place, steps: [Step; 2]) {
        let (frame, stride) = (self.pilot.frame, self.stride());
        let is_end = steps.iter().any(|step| !matches!(step, Step::To { .. }));
        let is_station = is_end || place.x % (stride / 2) == 0;
        if place.stance == Stance::Crouched || frame.stoop > 0 {
            self.try_other_stance(place, is_end);
        }
        let mut at_ladder = [false; 2];
        let stood = self.pilot.trial(self.motion, &frame.pose(place), |trial| {
            at_ladder = [trial.can_grab(), trial.ladders().is_some_and(|ladders| ladders.goes_down())];
            let down = if place.stance == Stance::Crouched { 1.0 } else { 0.0 };
            (is_station || at_ladder != [false; 2])
                .then(|| trial.tick(0.0, down, false))?
                .map(|_| trial.floor())
        });
        let Some(((belt, friction), rest)) = stood else { return };
        for (side, _) in SIDES.into_iter().zip(at_ladder).filter(|(_, is_there)| *is_there) {
            self.try_climb(&rest, place, 1, side, self.rung());
        }
        if !is_station {
            return;
        }
        if self.pilot.driver.tuning.can_drop {
            self.try_flight(&rest, Script::new(Start::Drop, 0), Turns::Some);
        }
        let (always, [full, middling, tap]) = (is_end || belt != 0.0, self.holds());
        if always || SIDES.into_iter().any(|side| !self.is_open(node, side, 2.0 * stride as f32)) {
            let turns = match (is_end, place.x % stride) {
                (true, _) => Turns::Some,
                _ if !self.is_nimble() => Turns::Some,
                (false, 0) => Turns::None,
                (false, _) => Turns::Few,
            };
            self.try_jumps(&rest, Script::new(Start::Here, 0).jumping(0, full), turns);
        }
        for (side, step) in SIDES.into_iter().zip(steps).filter(|_| is_end || place.x % stride == 0) {
            if step == Step::Ledge {
                self.leave_ledge(node, side, friction, &rest);
            } else if always || !self.is_open(node, side, self.longest_jump()) {
                let (script, running) = self.run_up(node, side, friction, &rest, false);
                for (hold, turns) in [(full, Turns::Some), (middling, Turns::None), (tap, Turns::None)] {
                    self.try_jumps(&running, script.jumping(0, hold), turns);
                }
            }
        }
    }

    fn leave_ledge(&mut self, node: Node, side: Side, friction: f32, rest: &Pose) {
        let (script, running) = self.run_up(node, side, friction, rest, true);
        let (tuning, rise, [full, middling, tap]) = (self.pilot.driver.tuning, self.rise(), self.holds());
        self.try_flight(&running, script, Turns::Many);
        self.try_flight(rest, Script::new(Start::Creep, side), Turns::Many);

        // It jumps at the ledge, and in the last tick of the coyote time.
        let late = (tuning.coyote_time / self.pilot.seconds + 0.99) as u16;
        for (at, turns) in [(0, Turns::Many), (late, Turns::Some)].into_iter().take(1 + usize::from(late > 0))
        {
            self.try_jumps(&running, script.jumping(at, full), turns);
            self.try_jumps(&running, script.jumping(at, middling), Turns::Some);
            self.try_jumps(&running, script.jumping(at, tap), Turns::Some);
            // Under a low ceiling, the longest jump is one that just clears it.
            if self.bumps_head(&running, script.jumping(at, full)) {
                for hold in [rise / 6, rise / 2, rise * 2 / 3].into_iter().filter(|&hold| hold > tap) {
                    self.try_jumps(&running, script.jumping(at, hold), Turns::None);
                }
            }
        }
        // A block that is nearly as high as the jump may be too far from the ledge, and too high from later on.
        if late > 2 {
            self.try_jumps(&running, script.jumping(late / 2, full), Turns::None);
        }
        // From a low tunnel it can only jump once it has stepped out, and then perhaps back to the ledge above.
        let overhead = rest.aabb.ahead(self.pilot.frame.down.opposite(), tuning.jump_height as i32 / 2 + 1);
        self.pilot.cover(&overhead);
        if late > 0 && self.pilot.finds_anything_in(&self.motion.store, &overhead) {
            let out = Script::new(Start::Creep, side).jumping(late / 2 + 1, full);
            self.try_jumps(
                rest,
                Script { turn_at: out.jump_at + rise.div_ceil(12), second: -side, ..out },
                Turns::None,
            );
            self.try_jumps(rest, out, Turns::Some);
        }
        for at in [rise, 2 * rise].into_iter().filter(|_| tuning.extra_jumps > 0) {
            self.try_jumps(&running, script.jumping(at, full), Turns::Some);
        }
    }

    /// Whether it can stop in the air early enough for a running jump to do what a standing one does.
    fn is_nimble(&self) -> bool {
        let tuning = &self.pilot.driver.tuning;
        2.0 * tuning.run_speed < tuning.run_braking * tuning.air_control * tuning.jump_time
    }

    fn bumps_head(&mut self, pose: &Pose, script: Script) -> bool {
        self.pilot.hit_head = false;
        self.pilot.trial(self.motion, pose, |trial| trial.fly(&script, 0, |_, _| ()));
        self.pilot.hit_head
    }

    /// More than the length of any jump over level ground, in pixels.
    fn longest_jump(&self) -> f32 {
        let tuning = &self.pilot.driver.tuning;
        let time = 2.0 * tuning.jump_time + tuning.jump_height / tuning.fall_speed;
        (tuning.run_speed + tuning.jump_boost) * time * (1.0 + f32::from(tuning.extra_jumps))
    }

    /// Whether there is only level floor and open sky for so many pixels to one side, so that a jump gains nothing. The
    /// floor may end sooner: what lies beyond is for the jumps from its ledge.
    fn is_open(&mut self, node: Node, side: Side, length: f32) -> bool {
        let (frame, tuning, place) = (self.pilot.frame, self.pilot.driver.tuning, self.graph.place(node));
        let height = tuning.jump_height * (1.0 + f32::from(tuning.extra_jumps)) + 1.0;
        if length.max(height) > LONGEST_LOOK {
            return false;
        }
        let sky = frame
            .aabb(place)
            .swept(frame.dir(side), length as i32)
            .swept(frame.down.opposite(), height as i32);
        self.pilot.cover(&sky);
        if self.pilot.finds_anything_in(&self.motion.store, &sky) {
            return false;
        }
        let mut next = Some(node);
        for _ in 0..length as u32 {
            next = next.and_then(|node| self.neighbour(node, side));
            if next.is_some_and(|node| self.graph.place(node).feet != place.feet) {
                return false;
            }
        }
        true
    }

    /// It crouches only where it cannot walk on upright, and stands up wherever there is room.
    fn try_other_stance(&mut self, place: Place, is_end: bool) {
        let down = if place.stance == Stance::Standing { 1.0 } else { 0.0 };
        if is_end || place.stance == Stance::Crouched {
            let changed = self.pilot.trial(self.motion, &self.pilot.frame.pose(place), |trial| {
                (trial.tick(0.0, down, false)?.on_ground && trial.place().stance != place.stance)
                    .then_some(())
            });
            changed.into_iter().for_each(|((), pose)| self.add(&pose, 1.0, Action::Walk));
        }
    }

    /// Backs away far enough to reach full speed, or as far as the floor goes, and runs to the place again. If it
    /// `is_tight`, the last stride ends as far on as it can.
    fn run_up(
        &mut self,
        node: Node,
        side: Side,
        friction: f32,
        rest: &Pose,
        is_tight: bool,
    ) -> (Script, Pose) {
        let (tuning, place) = (self.pilot.driver.tuning, self.graph.place(node));
        let time = tuning.run_speed / (2.0 * tuning.run_acceleration * friction) + 2.0 * self.pilot.seconds;
        let run = |explorer: &mut Self, pixels: u16| {
            let (back, gone) = explorer.walked(node, -side, pixels);
            let start = Some(explorer.pilot.frame.pose(back)).filter(|_| gone > 0)?;
            let (beyond, pose) = explorer.pilot.trial(explorer.motion, &start, |trial| {
                trial.run_to(place).map(|()| trial.offset_from(place)[0] * f32::from(side))
            })?;
            Some((gone, beyond, pose))
        };
        let Some(mut best) = run(self, (tuning.run_speed * time).min(LONGEST_RUN_UP).ceil() as u16) else {
            return (Script::new(Start::Here, side), *rest);
        };
        // With strides of 2 px it may have stopped 1.3 px short. From 1 px nearer, it then stops 0.3 px short.
        let short = (LAST_OF_PIXEL - best.1) as u16;
        if is_tight && short > 0 {
            best = run(self, best.0.saturating_sub(short)).filter(|other| other.1 > best.1).unwrap_or(best);
        }
        (Script::new(Start::RunUp(best.0), side), best.2)
    }

    fn leave_ladder(&mut self, place: Place) {
        let (pose, rung, [full, middling, tap]) = (self.pilot.frame.pose(place), self.rung(), self.holds());
        let goes_on = SIDES.map(|side| self.try_climb(&pose, place, 1, side, rung));
        // Besides the rungs, it leaves from where a ceiling or the ladder's end stops it.
        if place.feet % rung != 0 && goes_on != [None; 2] && !goes_on.contains(&Some(place)) {
            return;
        }
        // It jumps to each side from the last line of the lattice on that side, or else from where it is.
        let notch = rung / 2;
        let has_line = SIDES.map(|side| {
            self.try_climb(&pose, place, 0, side, notch)
                .is_some_and(|end| end.x != place.x && end.x % notch == 0)
        });
        if place.x % notch == 0 || has_line == [false; 2] {
            for (side, _) in SIDES.into_iter().zip(has_line).filter(|(_, has_line)| !has_line) {
                for (hold, turns) in [(full, Turns::Some), (middling, Turns::None), (tap, Turns::Few)] {
                    self.try_jumps(&pose, Script::new(Start::Here, side).jumping(0, hold), turns);
                }
            }
            if goes_on[0].is_none_or(|above| above.feet == place.feet) {
                self.try_jumps(&pose, Script::new(Start::Here, 0).jumping(0, full), Turns::Few);
            }
        }
    }

    fn leave_wall(&mut self, place: Place, wall: Side) {
        let (pose, [full, _, tap]) = (self.pilot.frame.pose(place), self.holds());
        self.try_jumps(&pose, Script::new(Start::Here, -wall).jumping(0, full), Turns::Few);
        self.try_jumps(&pose, Script::new(Start::Here, wall).jumping(0, full), Turns::Few);
        self.try_jumps(&pose, Script::new(Start::Here, -wall).jumping(0, tap), Turns::None);
    }

    /// Climbs to the next line of a lattice on one side. Returns where it ends, if that is on a ladder.
    fn try_climb(&mut self, pose: &Pose, place: Place, axis: u8, side: Side, lattice: i32) -> Option<Place> {
        let (sign, before) = (i32::from(side), self.pilot.ticks);
        let by =
            (sign * (lattice - (sign * [place.x, place.feet][usize::from(axis)]).rem_euclid(lattice))) as i16;
        let (end, pose) = self.pilot.trial(self.motion, pose, |trial| {
            trial.climb_to(place.shifted(axis, by), axis.into())?;
            trial.come_to_rest().map(|_| trial.place())
        })?;
        self.add(&pose, (self.pilot.ticks - before) as f32, Action::Climb { axis, by });
        Some(end).filter(|end| end.stance == Stance::OnLadder)
    }
}
