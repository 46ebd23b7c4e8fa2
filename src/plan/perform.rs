//! Turning a route into inputs, by playing it from the body's true state.
//!
//! The graph's edges start from rest, but a body that stopped before each jump would look silly. So each leg is first
//! tried on the run, from wherever the last one ended. Only if that misses does the body go to the very pixel that the
//! edge was found from, stop, and repeat it exactly.

use super::explore::Explorer;
use super::graph::{Action, Node};
use super::place::{Place, Pose, Side, Stance};
use super::script::{Script, Start};
use super::search::{Hop, Link, START};
use super::trial::Trial;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    /// From where the body is, which is past the planned take-off.
    AtOnce,
    OnTheRun,
    Exact,
}

impl Explorer<'_, '_> {
    /// Adds the route's ticks to the pilot's steps, or returns the edge that could not be played.
    pub fn perform(&mut self, start: &Pose, route: &[Hop]) -> Result<(), Link> {
        // The anchor is the place that the body is known to be at or near.
        let (mut pose, mut rest, mut anchor) = (*start, route, START);
        while let [hop, later @ ..] = rest {
            if let Action::Walk = hop.action {
                // Walking is left to whatever comes next, unless the route turns back or changes its stance here.
                if hop.from == START {
                    anchor = hop.to;
                } else if later.first().is_some_and(|next| self.turns_between(hop, next)) {
                    let stopped = self.by_way_of(anchor, &pose, |it, pose| it.stop(pose, hop.to));
                    (pose, anchor) = (stopped.ok_or((hop.from, hop.to))?, hop.to);
                }
                rest = later;
                continue;
            }
            // The body cannot wait at a wall, so a leg goes on through wall jumps.
            let length = 1 + rest.iter().take_while(|hop| !self.graph.place(hop.to).is_restful()).count();
            let (leg, last);
            ((leg, rest), last) = (rest.split_at(length), rest[length - 1]);
            let played = self
                .on_the_run(&pose, leg)
                .or_else(|| self.by_way_of(anchor, &pose, |it, pose| it.attempt(pose, leg, Manner::Exact)));
            (pose, anchor) = (played.ok_or((last.from, last.to))?, last.to);
        }
        let end = route.last().map_or(START, |hop| hop.to);
        self.by_way_of(anchor, &pose, |it, pose| it.stop(pose, end)).map(drop).ok_or((end, end))
    }

    /// Tries `act` from the pose, and then from rest at the anchor. A landing that was a little off can lead a walk
    /// astray, as under a one-way slope and not up it.
    fn by_way_of(
        &mut self,
        anchor: Node,
        pose: &Pose,
        act: impl Fn(&mut Self, &Pose) -> Option<Pose>,
    ) -> Option<Pose> {
        act(self, pose).or_else(|| {
            let mark = Some(self.mark()).filter(|_| anchor != START)?;
            let ended = self.stop(pose, anchor).and_then(|pose| act(self, &pose));
            if ended.is_none() {
                self.rewind(mark);
            }
            ended
        })
    }

    /// Plays a leg without stopping first, unless that misses or pushes something out of its place.
    fn on_the_run(&mut self, pose: &Pose, leg: &[Hop]) -> Option<Pose> {
        let (mark, disturbed) = (self.mark(), self.pilot.disturbed);
        let is_past = match leg[0].action {
            Action::Fly(script) if leg[0].from != START && pose.state.on_ground => {
                let beyond =
                    self.pilot.frame.place(&pose.aabb, &pose.state).x - self.graph.place(leg[0].from).x;
                (1..=self.landing_slack()).contains(&(beyond * i32::from(script.first)))
            }
            _ => false,
        };
        [Manner::AtOnce, Manner::OnTheRun].into_iter().skip(usize::from(!is_past)).find_map(|manner| {
            let ended = self.attempt(pose, leg, manner).filter(|_| self.pilot.disturbed == disturbed);
            if ended.is_none() {
                self.rewind(mark);
                self.pilot.disturbed = disturbed;
            }
            ended
        })
    }

    /// A landing counts if the body can walk from it to the planned one in this many pixels: half a jump.
    fn landing_slack(&self) -> i32 {
        let tuning = &self.pilot.driver.tuning;
        (tuning.run_speed * tuning.jump_time).min(u16::MAX.into()) as i32
    }

    fn turns_between(&self, hop: &Hop, next: &Hop) -> bool {
        let [before, here, after] = [hop.from, hop.to, next.to].map(|node| self.graph.place(node));
        matches!(next.action, Action::Walk) && (before.x == after.x || here.stance != after.stance)
    }

    /// A trial whose steps are kept only if it succeeds.
    fn recorded<T>(&mut self, pose: &Pose, act: impl FnOnce(&mut Trial) -> Option<T>) -> Option<(T, Pose)> {
        let mark = self.mark();
        let result = self.pilot.trial(self.motion, pose, act);
        if result.is_none() {
            self.rewind(mark);
        }
        result
    }

    fn mark(&self) -> usize {
        self.pilot.steps.as_ref().map_or(0, Vec::len)
    }

    fn rewind(&mut self, mark: usize) {
        self.pilot.steps.iter_mut().for_each(|steps| steps.truncate(mark));
    }

    fn stop(&mut self, pose: &Pose, node: Node) -> Option<Pose> {
        let place = self.graph.place(node);
        self.recorded(pose, |trial| trial.settle_at(place)).map(|((), pose)| pose)
    }

    /// Asks the graph, whose trials must not be written down, and push nothing.
    fn off_the_record<T>(&mut self, ask: impl FnOnce(&mut Self) -> T) -> T {
        let steps = self.pilot.steps.take();
        let answer = ask(self);
        self.pilot.steps = steps;
        answer
    }

    fn attempt(&mut self, pose: &Pose, leg: &[Hop], manner: Manner) -> Option<Pose> {
        let (first, start) = (leg[0], self.mark());
        let from = (first.from != START).then(|| self.graph.place(first.from));
        let run_up = match first.action {
            Action::Fly(script) if manner == Manner::Exact => match script.start {
                Start::RunUp(pixels) => {
                    Some(self.off_the_record(|graph| graph.walked(first.from, -script.first, pixels).0))
                }
                _ => None,
            },
            _ => None,
        };
        let ((), ended) = self.recorded(pose, |trial| {
            from.map_or(Some(()), |from| trial.approach(from, first.action, run_up, manner))?;
            leg.iter().try_for_each(|hop| match hop.action {
                Action::Fly(script) => trial.fly(&script, 0, |_, _| ()).map(drop),
                Action::Climb { axis, by } => trial.climb_to(from?.shifted(axis, by), axis.into()),
                Action::Walk => None,
            })
        })?;

        // It must be able to stop where the route goes on from, whether or not it then does.
        let landing = self.mark();
        let rested = self.recorded(&ended, |trial| trial.come_to_rest());
        match rested.filter(|(_, rested)| self.is_as_good_as(rested, leg[leg.len() - 1].to)) {
            Some((has_stood, _)) if has_stood || ended.state.on_ladder => {
                self.rewind(landing);
                Some(ended)
            }
            Some((_, rested)) => Some(rested),
            None => {
                self.rewind(start);
                None
            }
        }
    }

    /// Whether a body that rests in this pose is on the same floor or ladder as a node, and near it.
    fn is_as_good_as(&mut self, pose: &Pose, node: Node) -> bool {
        let frame = self.pilot.frame;
        let (here, planned) = (frame.place(&pose.aabb, &pose.state), self.graph.place(node));
        let (across, down) = (planned.x - here.x, planned.feet - here.feet);
        if planned.stance == Stance::OnLadder {
            return here.stance == planned.stance
                && across.abs() <= frame.width.max(self.rung())
                && down.abs() <= frame.height + self.rung();
        }
        let here = self.graph.node(here);
        across.abs() <= self.landing_slack()
            && self.off_the_record(|graph| {
                graph.walked(here, across.signum() as Side, across.unsigned_abs() as u16).0
            }) == planned
    }
}

impl Trial<'_, '_> {
    /// Comes to rest at a place on the same floor or ladder.
    fn settle_at(&mut self, place: Place) -> Option<()> {
        if place.stance != Stance::OnLadder {
            return self.stop_at(place);
        }
        self.climb_to(place, 1)?;
        self.climb_to(place, 0)?;
        self.tick(0.0, 0.0, false)?;
        (self.place() == place).then_some(())
    }

    /// Gets to where an action starts.
    fn approach(
        &mut self,
        place: Place,
        action: Action,
        run_up: Option<Place>,
        manner: Manner,
    ) -> Option<()> {
        match (place.stance, action, manner) {
            (Stance::OnLadder, Action::Climb { .. }, Manner::OnTheRun) => Some(()),
            (Stance::OnLadder, ..) | (_, _, Manner::Exact) => {
                self.settle_at(run_up.unwrap_or(place))?;
                run_up.map_or(Some(()), |_| self.run_to(place))
            }
            (_, Action::Fly(script), Manner::AtOnce) if self.pilot.driver.state.jump_held => {
                self.tick(script.first.into(), 0.0, false).map(drop)
            }
            (.., Manner::AtOnce) => Some(()),
            // The route takes a ladder or a one-way at its first pixel, so stopping short would miss it.
            (_, Action::Climb { .. } | Action::Fly(Script { start: Start::Drop, .. }), _) => {
                self.run_over(place)
            }
            _ => self.run_to(place),
        }
    }
}
