//! Finding ladders. To the engine most are only sensors, so their tops are floors to the controller alone.

use crate::geom::{Aabb, Dir, each};
use crate::grid::Role;
use crate::index::Shelf;
use crate::probe::Part;
use crate::store::{Flags, Kind, Store, Tuning};
use std::ops::ControlFlow::Continue;

/// Whether the cells or the sensor of `other` can be a ladder or a hazard to the body in `slot`.
#[inline]
pub(crate) fn heeds(store: &Store, slot: u32, other: u32) -> bool {
    let is_met = match store.hot(other).kind {
        Kind::Sensor => store.host(other) != slot,
        _ => other != slot && !store.excepts(slot, other),
    };
    is_met && store.hot(slot).heeds(store.hot(other))
}

/// The ladders of a world, as one body sees them.
#[derive(Clone, Copy)]
pub(crate) struct Ladders<'a> {
    store: &'a Store,
    slot: u32,
    down: Dir,
    tag: u32,
}

impl<'a> Ladders<'a> {
    /// `None` if the body climbs none, or the world can have none.
    #[inline]
    pub fn new(store: &'a Store, slot: u32, down: Dir, tuning: &Tuning) -> Option<Self> {
        (tuning.ladder_speed > 0.0 && store.has_sensors()).then_some(Self {
            store,
            slot,
            down,
            tag: tuning.ladder_tag,
        })
    }

    fn body(&self) -> Aabb {
        self.store.hot(self.slot).aabb
    }

    fn each_in(&self, region: &Aabb, mut visit: impl FnMut(Part)) {
        let store = self.store;
        let shelves = &[Shelf::Blockers, Shelf::Zones][..1 + usize::from(store.census.sensors > 0)];
        let _ = store.near(shelves, region, |slot, _| {
            if !heeds(store, self.slot, slot) {
                return Continue(());
            }
            store.parts_of(slot, region, None, |part| {
                let tag = if part.role == Role::Sensor { store.found(part.touch).tag } else { 0 };
                if part.role == Role::Ladder || (tag != 0 && tag == self.tag) {
                    visit(part);
                }
                Continue(())
            })
        });
    }

    /// The least box round the cells and sensors that the body can reach, if it stretches `up` and `down` by so
    /// many pixels. From the side it reaches with its middle half, so that it never hangs on by a corner.
    pub fn in_reach(&self, up: i32, down: i32) -> Option<Aabb> {
        self.in_reach_of(&self.body(), up, down)
    }

    /// The same if the body were somewhere else.
    pub fn in_reach_of(&self, body: &Aabb, up: i32, down: i32) -> Option<Aabb> {
        let across = if self.down.index() == 2 { None } else { Some(1 - self.down.index()) };
        let margin = each(|a| if Some(a) == across { body.size(a) / 4 } else { 0 });
        let middle = Aabb { lo: each(|a| body.lo[a] + margin[a]), hi: each(|a| body.hi[a] - margin[a]) };
        let mut all: Option<Aabb> = None;
        self.each_in(&middle.swept(self.down, down).swept(self.down.opposite(), up), |part| {
            all = Some(all.map_or(part.aabb, |all| all.joined(&part.aabb)));
        });
        all
    }

    /// Whether a ladder that the body can reach goes on under its feet.
    pub fn goes_down(&self) -> bool {
        self.in_reach(0, 1).is_some_and(|ladder| ladder.front(self.down) > self.body().front(self.down))
    }

    /// The nearest top of a ladder that is at most `depth` under the feet of `body`, and how far under them.
    pub fn top_under(&self, body: &Aabb, depth: i32) -> Option<(i32, Part)> {
        if self.store.hot(self.slot).has(Flags::DROPS_THROUGH) {
            return None;
        }
        let (below, up) = (body.ahead(self.down, depth + 1), self.down.opposite());
        let order = |(gap, part): &(i32, Part)| (*gap, self.store.precedence(&part.touch));
        let mut nearest = None;
        self.each_in(&below, |part| {
            let found = (body.gap(self.down, &part.aabb), part);
            if found.0 >= 0 && nearest.is_none_or(|nearest| order(&found) < order(&nearest)) {
                // The top of a cell in the middle of a ladder is no floor.
                let mut goes_on = false;
                self.each_in(&part.aabb.clipped(&below).ahead(up, 1), |_| goes_on = true);
                nearest = if goes_on { nearest } else { Some(found) };
            }
        });
        nearest
    }
}
