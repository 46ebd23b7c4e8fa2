//! A world's graphs, one for each sort of body that has been planned for, and the two questions that they answer.

use super::explore::Explorer;
use super::graph::{Action, Graph, Node};
use super::place::{Frame, Pose, Stance};
use super::scene::Scene;
use super::search::{Hop, Link, Query, Search, separation};
use super::trial::Pilot;
use super::{PlanOptions, PlanStep};
use crate::drive::{Driver, Input};
use crate::error::Result;
use crate::geom::{Aabb, Box3, Dir, limits};
use crate::motion::Motion;
use crate::store::setting::{self, ROWS, Value};
use crate::store::{Flags, Kind, Store};

/// How many graphs are kept.
const GRAPHS: usize = 8;
/// After this many routes that could not be played, a search takes it that there is no way.
const RETRIES: usize = 64;
/// The settings that make no difference to where a body can get.
const NO_MATTER: [u32; 7] = [
    setting::VELOCITY_X.key(),
    setting::VELOCITY_Y.key(),
    setting::VELOCITY_Z.key(),
    setting::USER_DATA.key(),
    setting::TAG.key(),
    setting::DRIVEN.key(),
    setting::LIFT_TIME.key(),
];

/// Bodies that agree on all this share a graph.
#[derive(Debug, PartialEq)]
struct Profile {
    frame: Frame,
    seconds: f32,
    avoid: Vec<u32>,
    settings: Vec<Value>,
}

#[derive(Debug)]
struct Cached {
    profile: Profile,
    scene: Scene,
    graph: Graph,
}

#[derive(Debug, Default)]
pub(crate) struct Planner {
    /// The last used first.
    cached: Vec<Cached>,
    search: Search,
}

/// An actor that falls towards `down` in a side world, and the length of its ticks.
#[derive(Clone, Copy)]
pub(crate) struct Traveller {
    pub slot: u32,
    pub down: Dir,
    pub seconds: f32,
}

/// Brings the graph for the pilot's body to the front of `cached`, true of the world as it is now.
fn fetch<'a>(cached: &'a mut Vec<Cached>, store: &Store, pilot: &mut Pilot) -> &'a mut Graph {
    let rows = ROWS.iter().filter(|row| row.applies_to(Kind::Actor) && !NO_MATTER.contains(&row.key));
    let settings = rows.map(|row| store.value(pilot.driver.slot, row)).collect();
    let profile =
        Profile { frame: pilot.frame, seconds: pilot.seconds, avoid: pilot.avoid.to_vec(), settings };
    let kept = cached.iter().position(|entry| entry.profile == profile).map(|index| cached.remove(index));
    // A graph keeps places that the world no longer has, so one that is used for long enough is started afresh.
    let is_sound =
        |entry: &Cached| entry.scene.agrees_with(store) && entry.graph.known.len() <= 2 * limits::PLAN_PLACES;
    let mut entry = kept.filter(is_sound).unwrap_or_else(|| Cached {
        profile,
        scene: Scene::new(store),
        graph: Graph::default(),
    });
    let bottom = entry.scene.bottom;
    let changes = entry.scene.catch_up(store, pilot);
    entry.graph.forget(&changes, entry.scene.bottom != bottom);
    pilot.bottom = entry.scene.bottom;

    let mut places = 0;
    cached.retain_mut(|other| {
        other.graph.is_as_searched = false;
        places += other.graph.known.len();
        places <= limits::PLAN_PLACES
    });
    cached.truncate(GRAPHS - 1);
    cached.insert(0, entry);
    &mut cached[0].graph
}

fn explorer<'a, 'b>(
    cached: &'a mut Vec<Cached>,
    motion: &'a mut Motion,
    Traveller { slot, down, seconds }: Traveller,
    options: &'b PlanOptions,
) -> (Explorer<'a, 'b>, Pose) {
    let mut driver = Driver::load(&motion.store, slot);
    driver.is_dry_run = true;
    let (frame, start) = (Frame::new(&motion.store, &driver, down), Pose::of(&motion.store, &driver));
    let mut pilot = Pilot {
        driver,
        frame,
        seconds,
        avoid: &options.avoid,
        bottom: 0,
        ticks: 0,
        covered: start.aabb,
        fell_out: false,
        steps: None,
        disturbed: false,
        hit_head: false,
        is_starting: false,
    };
    let graph = fetch(cached, &motion.store, &mut pilot);
    (Explorer { motion, pilot, graph, found: Vec::new() }, start)
}

/// Each call must get further than the last. So the budget leaves out the ticks so far, which are those of the first
/// edges, and what has been forgotten since the body's search last ran out, as happens round a moving platform.
fn deadline(explorer: &mut Explorer, options: &PlanOptions) -> u64 {
    let graph = &mut *explorer.graph;
    let lost = graph.unfinished.remove(&explorer.pilot.driver.slot).map_or(0, |before| graph.lost - before);
    options.budget.map_or(u64::MAX, |budget| explorer.pilot.ticks + lost + u64::from(budget))
}

impl Planner {
    /// Returns the steps of a plan, and whether they end in the goal.
    pub fn plan(
        &mut self,
        motion: &mut Motion,
        traveller: Traveller,
        goal: Aabb,
        options: &PlanOptions,
    ) -> Result<(Vec<PlanStep>, bool)> {
        let (mut explorer, start) = explorer(&mut self.cached, motion, traveller, options);
        let idle = explorer.replay(&start, &[PlanStep::default()]);
        if let Some((steps, _)) = idle.filter(|(_, end)| end.aabb.overlaps(&goal)) {
            return Ok((steps, true));
        }
        let first_edges = explorer.edges_from(&start);
        let (deadline, mut banned) = (deadline(&mut explorer, options), Vec::new());
        while banned.len() < RETRIES {
            let query = Query { goal: Some(goal), first_edges: &first_edges, banned: &banned, deadline };
            let found = self.search.run(&mut explorer, &query)?;
            let nearest =
                || nearest(&explorer, &self.search.reached, &goal, &banned).filter(|_| options.nearest);
            let Some(end) = found.or_else(nearest) else { break };
            let route = self.search.route_to(explorer.graph, &query, end);
            match explorer.steps_of(&start, &route) {
                Ok(steps) => return Ok((steps, found.is_some())),
                Err(link) => banned.push(link),
            }
        }
        Ok((Vec::new(), false))
    }

    /// The boxes that the body covers at the places where it can rest, with those in a row joined.
    pub fn reachable(
        &mut self,
        motion: &mut Motion,
        traveller: Traveller,
        options: &PlanOptions,
    ) -> Result<Vec<Box3>> {
        let (mut explorer, start) = explorer(&mut self.cached, motion, traveller, options);
        let first_edges = explorer.edges_from(&start);
        let query = Query {
            goal: None,
            first_edges: &first_edges,
            banned: &[],
            deadline: deadline(&mut explorer, options),
        };
        self.search.run(&mut explorer, &query)?;

        let frame = explorer.pilot.frame;
        let places = self.search.reached.iter().map(|&node| explorer.graph.place(node));
        let (mut ladders, mut floors): (Vec<_>, Vec<_>) =
            places.filter(|place| place.is_restful()).partition(|place| place.stance == Stance::OnLadder);
        floors.sort_unstable();
        ladders.sort_unstable_by_key(|place| (place.x, place.feet));
        let rows = floors.chunk_by(|a, b| (a.stance, a.feet, a.x + 1) == (b.stance, b.feet, b.x));
        let columns = ladders.chunk_by(|a, b| a.x == b.x && b.feet - a.feet <= frame.height);
        Ok(rows
            .chain(columns)
            .map(|run| frame.aabb(run[0]).joined(&frame.aabb(run[run.len() - 1])).to_box())
            .collect())
    }
}

/// Of equally near places, the one that the search came to first.
fn nearest(explorer: &Explorer, reached: &[Node], goal: &Aabb, banned: &[Link]) -> Option<Node> {
    let can_stop = |&node: &Node| explorer.graph.place(node).is_restful() && !banned.contains(&(node, node));
    reached.iter().copied().filter(can_stop).min_by_key(|&node| {
        let body = explorer.pilot.frame.aabb(explorer.graph.place(node));
        (0..2).map(|axis| separation(&body, goal, axis).pow(2)).sum::<i64>()
    })
}

impl Explorer<'_, '_> {
    /// Plays the inputs of `steps` in one dry run. If the body then stands or holds a ladder, returns what they came to.
    fn replay(&mut self, start: &Pose, steps: &[PlanStep]) -> Option<(Vec<PlanStep>, Pose)> {
        self.pilot.steps = Some(Vec::with_capacity(steps.len()));
        let played = self.pilot.trial(self.motion, start, |trial| {
            steps.iter().try_for_each(|step| trial.play(step.input).map(drop))
        });
        let (steps, ((), end)) = (self.pilot.steps.take()?, played?);
        (end.state.on_ground || end.state.on_ladder).then_some((steps, end))
    }

    fn steps_of(&mut self, start: &Pose, route: &[Hop]) -> std::result::Result<Vec<PlanStep>, Link> {
        // A grip ends without moving anything, and is put back after each leg too.
        let grips = self.motion.store.hot(self.pilot.driver.slot).has(Flags::GRIPS);
        (self.pilot.steps, self.pilot.disturbed) = (Some(Vec::new()), grips);
        let performed = self.perform(start, route);
        let mut steps = self.pilot.steps.take().unwrap_or_default();
        performed?;
        if steps.is_empty() {
            steps.push(PlanStep::new(Input::IDLE, start.aabb.lo.into()));
        } else if !self.pilot.disturbed {
            return Ok(steps);
        }
        // Each leg was played in a world that had been put back. If one moved a crate, the later ones may not hold.
        let last = route[route.len() - 1];
        let planned = self.pilot.frame.aabb(self.graph.place(last.to));
        let replayed = self.replay(start, &steps).filter(|(_, end)| end.aabb == planned);
        let flight = route.iter().rfind(|hop| !matches!(hop.action, Action::Walk));
        replayed.map(|(steps, _)| steps).ok_or(flight.map_or((last.to, last.to), |hop| (hop.from, hop.to)))
    }
}
