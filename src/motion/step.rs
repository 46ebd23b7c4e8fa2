//! The one-pixel step: it plans, then commits.

use super::Motion;
use super::advance::Who;
use crate::geom::Dir;
use crate::probe::Touch;
use crate::store::Event;

impl Motion {
    /// Takes one step, or changes nothing and returns what blocked it. The flag says that the chain went
    /// straight ahead and nothing else moved.
    #[inline(never)]
    pub(super) fn step(&mut self, mover: u32, dir: Dir) -> Result<bool, Touch> {
        self.journal.clear();
        self.squished.clear();
        self.settling.clear();
        if self.store.hot(mover).is_movable() {
            self.plan_movable(mover, dir)?;
        } else {
            self.plan_solid(mover, dir)?;
        }
        let shifted = !self.journal.is_empty();

        self.report_squishes(mover, dir);
        self.advance(Who::Chain, dir);
        self.pass_on_lift_speed(mover);

        let advanced = self.journal.len();
        self.settle_chain();
        Ok(!shifted && self.journal.len() == advanced)
    }

    /// An actor or pushable tries to push, then to climb, then to nudge.
    fn plan_movable(&mut self, mover: u32, dir: Dir) -> Result<(), Touch> {
        let settles = self.may_settle(mover, dir);
        let frees = |motion: &mut Self| motion.plan_push(mover, dir);
        if self.pass_or_climb(mover, dir, frees) || self.nudge(mover, dir, frees) {
            self.settling.extend(settles.then_some(mover));
            return Ok(());
        }
        let mut first = None;
        self.store.in_way(mover, dir, |touch, _| self.store.keep_first(&mut first, touch));
        Err(first.unwrap_or(Touch::EDGE))
    }

    fn report_squishes(&mut self, mover: u32, dir: Dir) {
        if self.dry_run.is_on() {
            return;
        }
        let store = &mut self.store;
        self.squished.sort_unstable_by_key(|&(body, _)| store.serial(body));
        for &(body, met) in &self.squished {
            let blocker = (met.slot != 0).then(|| store.id(met.slot));
            store.events.push(Event::Squish { body: store.id(body), pusher: store.id(mover), blocker, dir });
        }
    }
}
