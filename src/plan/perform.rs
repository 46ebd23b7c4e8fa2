//! Turning a route into inputs, by playing it from the body's true state.
//!
//! The graph's edges start from rest, but a body that stopped before each jump would look silly. So each leg is first
//! tried on the run, from wherever the last one ended. Only if that misses does the body go to the very pixel that the
//! edge was found from, stop, and repeat it exactly.

use super::explore::{Explorer, climbed};
use super::graph::{Action, Node};
use super::place::{Place, Pose, Side, Stance};
use super::script::Start;
use super::search::{Hop, Link, START};
use super::trial::Trial;

/// A landing counts if the body can walk from it to the planned one in this many of its jumps' lengths.
const LANDING_SLACK: f32 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    OnTheRun,
    Exact,
}

impl Explorer<'_, '_> {
    /// Adds the route's ticks to the pilot's steps, or returns the edge that could not be played.
    pub fn perform(&mut self, start: &Pose, route: &[Hop]) -> Result<(), Link> {
        let (mut pose, mut rest) = (*start, route);
        while let [hop, later @ ..] = rest {
            if let Action::Walk = hop.action {
                // Walking is left to whatever comes next, unless the route turns back or changes its stance here.
                if hop.from != START && later.first().is_some_and(|next| self.turns_between(hop, next)) {
                    pose = self.stop(&pose, hop.to).ok_or((hop.from, hop.to))?;
                }
                rest = later;
                continue;
            }
            // The body cannot wait at a wall, so a leg goes on through wall jumps.
            let length = 1 + rest.iter().take_while(|hop| !self.graph.place(hop.to).is_restful()).count();
            let leg;
            (leg, rest) = rest.split_at(length);
            let played = self
                .attempt(&pose, leg, Manner::OnTheRun)
                .or_else(|| self.attempt(&pose, leg, Manner::Exact));
            pose = played.ok_or((leg[length - 1].from, leg[length - 1].to))?;
        }
        let end = route.last().map_or(START, |hop| hop.to);
        self.stop(&pose, end).map(drop).ok_or((end, end))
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
                Action::Climb { axis, by } => trial.climb_to(climbed(from?, axis, by), axis.into()),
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
        let (frame, tuning) = (self.pilot.frame, self.pilot.driver.tuning);
        let (here, planned) = (frame.place(&pose.aabb, &pose.state), self.graph.place(node));
        let (across, down) = (planned.x - here.x, planned.feet - here.feet);
        if planned.stance == Stance::OnLadder {
            return here.stance == planned.stance
                && across.abs() <= frame.width
                && down.abs() <= frame.height;
        }
        let slack = (LANDING_SLACK * 2.0 * tuning.run_speed * tuning.jump_time).min(u16::MAX.into());
        let here = self.graph.node(here);
        across.abs() as f32 <= slack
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
            (.., Manner::OnTheRun) => self.run_to(place),
        }
    }
}
