//! The explorer, which fills in a graph by dry runs, and the steps that join each pixel of a floor to its neighbours.

use super::graph::{Action, Edge, Graph, Node, SIDES, Step};
use super::place::{Place, Pose, Side, Stance};
use super::trial::Pilot;
use crate::geom::Aabb;
use crate::motion::Motion;

/// How far beyond its assists the engine may look to tell a slope from a corner, with room to spare.
const SLOPE_SIGHT: i32 = 32;

pub(super) struct Explorer<'a, 'b> {
    pub motion: &'a mut Motion,
    pub pilot: Pilot<'b>,
    pub graph: &'a mut Graph,
    /// The edges of the place that is being explored.
    pub found: Vec<Edge>,
}

impl Explorer<'_, '_> {
    /// Runs `find`, and notes what part of the world its result for `node` depends on.
    pub fn surveying<T>(&mut self, node: Node, find: impl FnOnce(&mut Self, Place) -> T) -> T {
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
        // The pose knows no floor yet, so the belt that it must cancel is that of the tag 0.
        let belt = self.motion.store.surface(0).belt[frame.across()];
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

    /// The place that is up to `pixels` of walking from `node`, and how far it is.
    pub fn walked(&mut self, mut node: Node, side: Side, pixels: u16) -> (Place, u16) {
        let mut gone = 0;
        while gone < pixels
            && let Some(next) = self.neighbour(node, side)
        {
            (node, gone) = (next, gone + 1);
            self.pilot.cover(&self.pilot.frame.aabb(self.graph.place(node)));
        }
        (self.graph.place(node), gone)
    }

    pub fn add(&mut self, end: &Pose, cost: f32, action: Action) {
        self.add_place(self.pilot.frame.place(&end.aabb, &end.state), cost, action);
    }

    /// Of two edges to one place, the cheaper is kept.
    pub fn add_place(&mut self, place: Place, cost: f32, action: Action) {
        let edge = Edge { to: self.graph.node(place), cost, action };
        match self.found.iter_mut().find(|other| other.to == edge.to) {
            Some(other) if cost < other.cost => *other = edge,
            Some(_) => {}
            None => self.found.push(edge),
        }
    }
}
