//! Dry runs of the controller.

use super::PlanStep;
use super::place::{Frame, Place, Pose, Stance};
use crate::drive::{Drive, Driver, Input, Ladders, heeds};
use crate::geom::{Aabb, Dir, each};
use crate::grid::Role;
use crate::index::Shelf;
use crate::motion::Motion;
use crate::probe::Part;
use crate::store::{Kind, Store};
use std::ops::ControlFlow::{Break, Continue};

/// The body that is being planned for, and what its dry runs have come to so far.
pub(super) struct Pilot<'a> {
    pub driver: Driver,
    pub frame: Frame,
    pub seconds: f32,
    pub avoid: &'a [u32],
    /// Nothing can catch a body whose head is lower than this.
    pub bottom: i32,
    pub ticks: u64,
    /// All that the body has covered since this was last reset.
    pub covered: Aabb,
    /// Whether it has fallen past the bottom since then.
    pub fell_out: bool,
    /// The ticks are written down while there is a list. They push as a real tick would; the others push nothing.
    pub steps: Option<Vec<PlanStep>>,
    /// Whether a dry run has moved another body.
    pub disturbed: bool,
    /// Whether the body has hit its head since this was last reset.
    pub hit_head: bool,
    /// The dry runs start from the body's true state, in which it may be unable to keep off a crate.
    pub is_starting: bool,
}

/// One dry run, while it goes on.
pub(super) struct Trial<'a, 'b> {
    motion: &'a mut Motion,
    pub pilot: &'a mut Pilot<'b>,
    /// For how long the body has hung in the air without moving, in seconds.
    hung: f32,
}

impl Pilot<'_> {
    /// The number of ticks in a time, at least 1.
    pub fn ticks_in(&self, seconds: f32) -> u16 {
        ((seconds / self.seconds).round() as u16).clamp(1, u16::MAX / 4)
    }

    /// Notes that a result depends on what is in a region.
    pub fn cover(&mut self, region: &Aabb) {
        self.covered = self.covered.joined(region);
    }

    /// Whether a part within `region`, of something that the body heeds, passes a test. That is also given its tag.
    fn finds(&self, store: &Store, region: &Aabb, mut test: impl FnMut(&Part, u32) -> bool) -> bool {
        let heeded = |other, _: &_| heeds(store, self.driver.slot, other);
        let found = store.parts(&[Shelf::Blockers, Shelf::Zones], region, heeded, |part| {
            if test(&part, store.found(part.touch).tag) { Break(()) } else { Continue(()) }
        });
        found.is_break()
    }

    /// Whether a region holds anything that could block the body, hold it or be avoided by it.
    pub fn finds_anything_in(&self, store: &Store, region: &Aabb) -> bool {
        self.finds(store, &region.clipped(&Aabb::SPACE), |part, tag| {
            part.role != Role::Sensor || tag == self.driver.tuning.ladder_tag || self.avoid.contains(&tag)
        })
    }

    /// Lets `act` drive the body from a pose, and then puts the world back. Returns its result and the last pose.
    pub fn trial<T>(
        &mut self,
        motion: &mut Motion,
        from: &Pose,
        act: impl FnOnce(&mut Trial) -> Option<T>,
    ) -> Option<(T, Pose)> {
        let (slot, down) = (self.driver.slot, self.frame.down);
        let home = Pose::of(&motion.store, &self.driver);
        (self.driver.state, self.driver.velocity) = (from.state, from.velocity);
        motion.dry_run(slot, self.steps.is_none(), |motion| {
            put(&mut motion.store, slot, down, from);
            let result = act(&mut Trial { motion, pilot: self, hung: 0.0 });
            let end = Pose::of(&motion.store, &self.driver);
            self.disturbed |= motion.displaced().next().is_some();
            put(&mut motion.store, slot, down, &home);
            result.map(|result| (result, end))
        })
    }
}

/// The size changes at the head first, as in a crouch, so that attached sensors keep their place by the feet.
fn put(store: &mut Store, slot: u32, down: Dir, pose: &Pose) {
    let body = store.hot(slot).aabb;
    let resized = body.with_head_lowered(down, body.size(down.index()) - pose.aabb.size(down.index()));
    if resized != body {
        store.rebuild(slot, |body, _| body.aabb = resized);
    }
    store.translate(slot, each(|a| pose.aabb.lo[a] - resized.lo[a]));
    *store.remainder_mut(slot) = pose.remainder;
    if (store.cold(slot).lift_speed, store.cold(slot).lift_left) != pose.lift {
        store.tune(slot, |_, cold| (cold.lift_speed, cold.lift_left) = pose.lift);
    }
}

impl Trial<'_, '_> {
    pub fn store(&self) -> &Store {
        &self.motion.store
    }

    fn body(&self) -> Aabb {
        self.store().hot(self.pilot.driver.slot).aabb
    }

    pub fn pose(&self) -> Pose {
        Pose::of(self.store(), &self.pilot.driver)
    }

    pub fn place(&self) -> Place {
        self.pilot.frame.place(&self.body(), &self.pilot.driver.state)
    }

    /// Where the body is across and down, to the fraction of a pixel, from `origin`.
    pub fn offset_from(&self, origin: Place) -> [f32; 2] {
        let (frame, place) = (self.pilot.frame, self.place());
        let remainder = self.store().hot(self.pilot.driver.slot).remainder;
        [
            (place.x - origin.x) as f32 + remainder[frame.across()],
            (place.feet - origin.feet) as f32 + remainder[frame.down.index()] * frame.down.sign() as f32,
        ]
    }

    pub fn ladders(&self) -> Option<Ladders<'_>> {
        let Pilot { driver, frame, .. } = &*self.pilot;
        Ladders::new(self.store(), driver.slot, frame.down, &driver.tuning)
    }

    /// The least friction of what is under a place.
    pub fn friction_at(&self, place: Place) -> f32 {
        let (store, frame, mut least) = (self.store(), self.pilot.frame, f32::INFINITY);
        self.pilot.finds(store, &frame.aabb(place).ahead(frame.down, 1), |_, tag| {
            least = least.min(store.surface(tag).friction);
            false
        });
        least
    }

    /// Whether the stick held up would take hold of a ladder.
    pub fn can_grab(&self) -> bool {
        let state = &self.pilot.driver.state;
        state.ladder_lock_left == 0.0
            && (state.crouched_by == 0 || state.on_ground)
            && self.ladders().is_some_and(|ladders| ladders.in_reach(0, 0).is_some())
    }

    /// The place on a lattice that a body which takes hold here can climb straight to, or else its own. Every flight
    /// meets a ladder at another pixel, and each would be one more place to explore.
    pub fn rung_above(&self, rung: i32) -> Place {
        let (here, notch) = (Place { stance: Stance::OnLadder, ..self.place() }, rung / 2);
        let left = here.x - here.x.rem_euclid(notch);
        let lines = if here.x - left < notch / 2 { [left, left + notch] } else { [left + notch, left] };
        let can_climb_to = |place: &Place| {
            let there = self.pilot.frame.aabb(*place);
            let way = there.joined(&self.body());
            self.ladders().is_some_and(|ladders| ladders.in_reach_of(&there, 0, 0).is_some())
                && self.store().blocker_of(self.pilot.driver.slot, &way, u32::MAX).is_none()
                && (self.pilot.avoid.is_empty() || !self.is_hazard(&way))
        };
        let feet = here.feet - here.feet.rem_euclid(rung);
        lines.into_iter().map(|x| Place { x, feet, ..here }).find(can_climb_to).unwrap_or(here)
    }

    /// One tick, with the stick `across` and `down`. It fails if the body meets what it must avoid, or will never land.
    pub fn tick(&mut self, across: f32, down: f32, jump: bool) -> Option<Drive> {
        self.play(self.pilot.frame.input(across, down, jump))
    }

    pub fn play(&mut self, input: Input) -> Option<Drive> {
        let before = self.body();
        let report = self.pilot.driver.tick(self.motion, input, self.pilot.seconds);
        let (after, down) = (self.body(), self.pilot.frame.down);
        let (pilot, swept) = (&mut *self.pilot, before.joined(&after));
        (pilot.ticks, pilot.covered) = (pilot.ticks + 1, pilot.covered.joined(&swept));
        pilot.hit_head |= report.hit_head;
        if let Some(steps) = &mut pilot.steps {
            steps.push(PlanStep::new(input, after.lo.into()));
        }
        if after.back(down) > pilot.bottom && report.velocity[down.index()] * down.sign() as f32 > 0.0 {
            pilot.fell_out = true;
            return None;
        }
        // One that is wedged with no floor would hang there for ever. The top of a jump takes less than its rise.
        let hangs = before == after && !report.on_ground && !report.on_ladder;
        self.hung = if hangs { self.hung + pilot.seconds } else { 0.0 };
        if self.hung > 2.0 * (pilot.driver.tuning.jump_time + pilot.seconds) || self.might_push(&report) {
            return None;
        }
        // A body that starts in what it should avoid may go on through it, or it could never get out.
        (self.pilot.avoid.is_empty() || !self.is_hazard(&swept) || self.is_hazard(&before)).then_some(report)
    }

    /// Whether a real tick might have pushed what this one took for a wall. No edge of a graph may do that.
    fn might_push(&self, report: &Drive) -> bool {
        let (store, slot) = (self.store(), self.pilot.driver.slot);
        let sides = [report.wall, report.hit_head.then_some(self.pilot.frame.down.opposite())];
        let is_pushable = |part: &Part, _| store.hot(part.touch.slot).kind == Kind::Pushable;
        store.cold(slot).strength > 0
            && !self.pilot.is_starting
            && self.pilot.steps.is_none()
            && sides
                .into_iter()
                .flatten()
                .any(|side| self.pilot.finds(store, &self.body().ahead(side, 1), is_pushable))
    }

    /// A sensor counts if the body enters it, and a blocker if it touches it.
    fn is_hazard(&self, region: &Aabb) -> bool {
        self.pilot.finds(self.store(), &region.grown(1), |part, tag| {
            self.pilot.avoid.contains(&tag) && (part.aabb.overlaps(region) || !part.role.senses())
        })
    }
}
