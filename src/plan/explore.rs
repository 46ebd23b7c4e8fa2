//! Finding the edges of a place, by trying scripts from it.
//!
//! Every pixel of a floor is a place, joined to its neighbours. Jumps are tried only from a lattice of them, and from
//! the ends of floors, where most are tried: the jumps that only just make it start there.

use super::graph::{Action, Edge, Graph, Node, SIDES, Step};
use super::place::{Place, Pose, Side, Stance};
use super::script::{End, NEVER, Script, Start};
use super::trial::Pilot;
use crate::geom::Aabb;
use crate::motion::Motion;

/// The longest run-up, in pixels.
const LONGEST_RUN_UP: f32 = 512.0;
/// What a flight costs beyond its own time, in seconds. It makes a body walk where hopping is no faster.
const FUSS: f32 = 0.25;
/// How far beyond its assists the engine may look to tell a slope from a corner, with room to spare.
const SLOPE_SIGHT: i32 = 32;

/// At how many moments of a flight the stick is turned, as turns in the time that a jump takes to rise.
#[derive(Clone, Copy)]
enum Turns {
    None = 0,
    Few = 1,
    Some = 2,
    Many = 5,
}

pub(super) struct Explorer<'a, 'b> {
    pub motion: &'a mut Motion,
    pub pilot: Pilot<'b>,
    pub graph: &'a mut Graph,
    /// The edges of the place that is being explored.
    pub found: Vec<Edge>,
}

/// The greatest power of two that is at most `pixels`, so that a lattice falls on the corners of tiles.
fn spacing(pixels: i32) -> i32 {
    1 << pixels.clamp(4, 256).ilog2()
}

impl Explorer<'_, '_> {
    /// The pixels between running jumps. Standing jumps are half as far apart.
    fn stride(&self) -> i32 {
        let tuning = &self.pilot.driver.tuning;
        spacing(self.pilot.frame.width.max((tuning.run_speed * tuning.jump_time / 3.0).round() as i32))
    }

    /// The pixels between stops on a ladder. With no more than its height, the body covers all the ladder.
    fn rung(&self) -> i32 {
        self.stride().min(spacing(self.pilot.frame.height))
    }

    fn rise(&self) -> u16 {
        self.pilot.ticks_in(self.pilot.driver.tuning.jump_time)
    }

    /// Holds of the button: through the top of the jump, for a middling one, and a tap.
    fn holds(&self) -> [u16; 3] {
        [2 * self.rise(), self.rise().div_ceil(3), 1]
    }

    /// Runs `find`, and notes what part of the world its result for `node` depends on.
    fn surveying<T>(&mut self, node: Node, find: impl FnOnce(&mut Self, Place) -> T) -> T {
        let place = self.graph.place(node);
        let outer = (self.pilot.covered, self.pilot.fell_out);
        (self.pilot.covered, self.pilot.fell_out) = (self.pilot.frame.aabb(place), false);
        let result = find(self, place);
        let (Pilot { driver, frame, seconds, .. }, known) =
            (&self.pilot, &mut self.graph.known[node as usize]);
        let (cold, tuning) = (self.motion.store.cold(driver.slot), &driver.tuning);
        let assists = [cold.climb, cold.snap, tuning.step_height, tuning.corner_correction]
            .into_iter()
            .chain(cold.nudge);
        let sight =
            i32::from(assists.fold(0, u16::max)) + SLOPE_SIGHT + (tuning.ladder_speed * seconds) as i32;
        let region = self.pilot.covered.swept(frame.down.opposite(), frame.stoop).grown(sight);
        known.region = if known.region == Aabb::default() { region } else { known.region.joined(&region) };
        known.fell_out |= self.pilot.fell_out;
        (self.pilot.covered, self.pilot.fell_out) = (outer.0.joined(&self.pilot.covered), outer.1);
        result
    }

    /// Where a step to each side leads.
    pub fn steps(&mut self, node: Node) -> [Step; 2] {
        self.graph.known[node as usize].steps.unwrap_or_else(|| {
            let steps = self.surveying(node, |explorer, place| SIDES.map(|side| explorer.step(place, side)));
            *self.graph.known[node as usize].steps.insert(steps)
        })
    }

    pub fn neighbour(&mut self, node: Node, side: Side) -> Option<Node> {
        if let Step::To { node, .. } = self.steps(node)[usize::from(side > 0)] { Some(node) } else { None }
    }

    /// A tick at a speed of one pixel a tick, with the stick locked so that the speed stays.
    fn step(&mut self, place: Place, side: Side) -> Step {
        let Pilot { frame, seconds, driver, .. } = self.pilot;
        let (top, down) = match place.stance {
            Stance::Standing => (driver.tuning.run_speed, 0.0),
            Stance::Crouched => (driver.tuning.crouch_speed, 1.0),
            _ => return Step::Wall,
        };
        let mut pose = frame.pose(place);
        let belt = self.motion.store.surface(pose.state.floor_tag).belt[frame.across()];
        pose.velocity[frame.across()] = f32::from(side) / seconds - belt;
        (pose.state.on_ground, pose.state.steer_lock_left) = (true, seconds);
        let stepped = self.pilot.trial(self.motion, &pose, |trial| {
            trial
                .tick(0.0, down, false)?
                .on_ground
                .then(|| (trial.place(), top + trial.floor().0 * f32::from(side)))
        });
        match stepped {
            Some(((to, speed), _)) if to.x != place.x && speed > 0.0 && to.stance == place.stance => {
                Step::To { node: self.graph.node(to), cost: 1.0 / (speed * seconds) }
            }
            Some(((to, _), _)) if to.x == place.x => Step::Wall,
            _ => Step::Ledge,
        }
    }

    /// Finds the edges of a place, unless they are known.
    pub fn explore(&mut self, node: Node) {
        let steps = self.steps(node);
        if self.graph.known[node as usize].edges.is_none() {
            self.surveying(node, |explorer, place| match place.stance {
                Stance::Standing | Stance::Crouched => explorer.leave_floor(node, place, steps),
                Stance::OnLadder => explorer.leave_ladder(place),
                Stance::AtWall(side) => explorer.leave_wall(place, side),
            });
            self.graph.known[node as usize].edges = Some(self.found.drain(..).collect());
        }
    }

    /// The edges from wherever the body is now, which no graph keeps.
    pub fn edges_from(&mut self, pose: &Pose) -> Vec<Edge> {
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
        std::mem::take(&mut self.found)
    }

    fn leave_floor(&mut self, node: Node, place: Place, steps: [Step; 2]) {
        let (frame, stride) = (self.pilot.frame, self.stride());
        let is_end = steps.iter().any(|step| !matches!(step, Step::To { .. }));
        let is_station = is_end || place.x % (stride / 2) == 0;
        let mut at_ladder = [false; 2];
        if place.stance == Stance::Crouched || frame.stoop > 0 {
            self.try_other_stance(place, is_end);
        }
        let stood = self.pilot.trial(self.motion, &frame.pose(place), |trial| {
            at_ladder = [trial.can_grab(), trial.ladders().is_some_and(|ladders| ladders.goes_down())];
            let down = if place.stance == Stance::Crouched { 1.0 } else { 0.0 };
            (is_station || at_ladder != [false; 2])
                .then(|| trial.tick(0.0, down, false))?
                .map(|_| trial.floor().1)
        });
        let Some((friction, pose)) = stood else { return };
        for (side, _) in SIDES.into_iter().zip(at_ladder).filter(|(_, is_there)| *is_there) {
            self.try_climb(&pose, place, 1, side);
        }
        if !is_station {
            return;
        }
        let [full, middling, tap] = self.holds();
        self.try_jumps(
            &pose,
            Script::new(Start::Here, 0).jumping(0, full),
            if is_end { Turns::Some } else { Turns::Few },
        );
        if self.pilot.driver.tuning.can_drop {
            self.try_flight(&pose, Script::new(Start::Drop, 0), Turns::Some);
        }
        for (side, step) in SIDES.into_iter().zip(steps).filter(|_| is_end || place.x % stride == 0) {
            let Some((script, running)) = self.run_up(node, side, friction, &pose) else { continue };
            let is_ledge = step == Step::Ledge;
            self.try_jumps(
                &running,
                script.jumping(0, full),
                if is_ledge { Turns::Many } else { Turns::Some },
            );
            for hold in [middling, tap] {
                self.try_jumps(
                    &running,
                    script.jumping(0, hold),
                    if is_ledge { Turns::Some } else { Turns::None },
                );
            }
            if is_ledge {
                self.try_flight(&running, script, Turns::Many);
                self.try_flight(&pose, Script::new(Start::Creep, side), Turns::Many);
                // The last tick of the coyote time, and later still for a body that has extra jumps.
                let late = (self.pilot.driver.tuning.coyote_time / self.pilot.seconds + 0.01) as u16;
                for hold in [full, middling, tap].into_iter().filter(|_| late > 0) {
                    self.try_jumps(&running, script.jumping(late, hold), Turns::Some);
                }
                for rises in [1, 2].into_iter().filter({
                    let extra = self.pilot.driver.tuning.extra_jumps;
                    move |_| extra > 0
                }) {
                    self.try_jumps(&running, script.jumping(rises * self.rise(), full), Turns::Some);
                }
            }
        }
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

    /// The place that is up to `pixels` of walking from `node`, and how far it is.
    pub fn walked(&mut self, mut node: Node, side: Side, pixels: u16) -> (Place, u16) {
        let mut gone = 0;
        while gone < pixels
            && let Some(next) = self.neighbour(node, side)
        {
            (node, gone) = (next, gone + 1);
        }
        (self.graph.place(node), gone)
    }

    /// Backs away far enough to reach full speed, or as far as the floor goes, and runs to the place again.
    fn run_up(&mut self, node: Node, side: Side, friction: f32, rest: &Pose) -> Option<(Script, Pose)> {
        let (tuning, place) = (self.pilot.driver.tuning, self.graph.place(node));
        let needed = tuning.run_speed
            * (tuning.run_speed / (2.0 * tuning.run_acceleration * friction) + self.pilot.seconds);
        let (back, gone) = self.walked(node, -side, needed.min(LONGEST_RUN_UP).ceil() as u16);
        if gone == 0 {
            return Some((Script::new(Start::Here, side), *rest));
        }
        let ((), running) =
            self.pilot.trial(self.motion, &self.pilot.frame.pose(back), |trial| trial.run_to(place))?;
        Some((Script::new(Start::RunUp(gone), side), running))
    }

    fn leave_ladder(&mut self, place: Place) {
        let (pose, is_rung) = (self.pilot.frame.pose(place), place.feet % self.rung() == 0);
        for side in SIDES {
            self.try_climb(&pose, place, 1, side);
            if is_rung {
                self.try_climb(&pose, place, 0, side);
                for (hold, turns) in self.holds().into_iter().zip([Turns::Some, Turns::None, Turns::Few]) {
                    self.try_jumps(&pose, Script::new(Start::Here, side).jumping(0, hold), turns);
                }
            }
        }
        if is_rung {
            self.try_jumps(&pose, Script::new(Start::Here, 0).jumping(0, self.holds()[0]), Turns::Few);
        }
    }

    fn leave_wall(&mut self, place: Place, wall: Side) {
        let (pose, [full, _, tap]) = (self.pilot.frame.pose(place), self.holds());
        self.try_jumps(&pose, Script::new(Start::Here, -wall).jumping(0, full), Turns::Few);
        self.try_jumps(&pose, Script::new(Start::Here, wall).jumping(0, full), Turns::Few);
        self.try_jumps(&pose, Script::new(Start::Here, -wall).jumping(0, tap), Turns::None);
    }

    /// Climbs to the next line of the lattice on one side.
    fn try_climb(&mut self, pose: &Pose, place: Place, axis: u8, side: Side) {
        let (rung, sign) = (self.rung(), i32::from(side));
        let by = (sign * (rung - (sign * [place.x, place.feet][usize::from(axis)]).rem_euclid(rung))) as i16;
        let (action, before) = (Action::Climb { axis, by }, self.pilot.ticks);
        let ended = self.pilot.trial(self.motion, pose, |trial| {
            trial.climb_to(climbed(place, axis, by), axis.into())?;
            trial.come_to_rest()
        });
        ended.into_iter().for_each(|(_, end)| self.add(&end, (self.pilot.ticks - before) as f32, action));
    }

    /// A jump, and the same with extra jumps at its top, for height, and at its end, for length.
    fn try_jumps(&mut self, pose: &Pose, script: Script, turns: Turns) {
        let tuning = self.pilot.driver.tuning;
        if tuning.can_jump {
            self.try_flight(pose, script, turns);
        }
        if tuning.can_jump && tuning.extra_jumps > 0 && script.hold > self.rise() {
            for again in [self.rise() + 1, 2 * self.rise()] {
                self.try_flight(pose, Script { again, ..script }, turns);
            }
        }
    }

    /// Flies a script, and then each variant that turns the stick at one of its moments.
    fn try_flight(&mut self, pose: &Pose, script: Script, turns: Turns) {
        let mut forks = Vec::new();
        self.fly(pose, script, 0, turns, &mut forks);
        for (turn_at, fork) in forks {
            let held = if script.start == Start::Creep { 0 } else { script.first };
            for second in [-1, 0, 1].into_iter().filter(|&second| second != held) {
                self.fly(&fork, Script { turn_at, second, ..script }, turn_at, Turns::None, &mut Vec::new());
            }
        }
    }

    /// Adds the edges of one flight from the tick `from`: to where it lands, and to each ladder and wall on the way.
    fn fly(&mut self, pose: &Pose, script: Script, from: u16, turns: Turns, forks: &mut Vec<(u16, Pose)>) {
        let (rise, notch, before) = (self.rise(), self.rung() / 2, self.pilot.ticks);
        let gap = rise.checked_div(turns as u16).map_or(NEVER, |gap| gap.max(1));
        let (mut next_fork, mut stops, mut was_at_ladder) = (gap, Vec::new(), false);
        let landed = self.pilot.trial(self.motion, pose, |trial| {
            trial.fly(&script, from, |trial, tick| {
                if tick >= next_fork {
                    forks.push((tick, trial.pose()));
                    // A long fall is turned less and less often, or it would cost the square of its length.
                    next_fork = tick.saturating_add(gap.max(tick.saturating_sub(2 * rise) / 3));
                }
                let (place, is_at_ladder) = (trial.place(), trial.can_grab());
                if is_at_ladder && !was_at_ladder {
                    stops.push((Place { stance: Stance::OnLadder, ..place }, End::Ladder(tick), tick));
                }
                was_at_ladder = is_at_ladder;
                if let Some(side) = trial.wall_to_jump_off().filter(|_| place.feet % notch == 0) {
                    stops.push((Place { stance: Stance::AtWall(side), ..place }, End::Wall(tick), tick));
                }
            })?;
            trial.come_to_rest()
        });
        let fuss = FUSS / self.pilot.seconds * if script.first == 0 { 1.5 } else { 1.0 };
        for (place, end, tick) in stops {
            self.add_place(place, f32::from(tick) + fuss, Action::Fly(Script { end, ..script }));
        }
        if let Some((_, end)) = landed {
            self.add(&end, f32::from(from) + (self.pilot.ticks - before) as f32 + fuss, Action::Fly(script));
        }
    }

    fn add(&mut self, end: &Pose, cost: f32, action: Action) {
        self.add_place(self.pilot.frame.place(&end.aabb, &end.state), cost, action);
    }

    /// Of two edges to one place, the cheaper is kept.
    fn add_place(&mut self, place: Place, cost: f32, action: Action) {
        let edge = Edge { to: self.graph.node(place), cost, action };
        match self.found.iter_mut().find(|other| other.to == edge.to) {
            Some(other) if cost < other.cost => *other = edge,
            Some(_) => {}
            None => self.found.push(edge),
        }
    }
}

/// Where a climb from `place` aims.
pub(super) fn climbed(place: Place, axis: u8, by: i16) -> Place {
    let by = i32::from(by);
    if axis == 0 { Place { x: place.x + by, ..place } } else { Place { feet: place.feet + by, ..place } }
}
