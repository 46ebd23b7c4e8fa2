//! Why a body cannot get to its goal.

use super::cache::Paths;
use super::ends::sole_point;
use super::footing::fits;
use super::options::{PathOptions, Shortfall};
use super::request::Request;
use super::unblocked::unobserved;
use crate::geom::{Aabb, each};
use crate::motion::Motion;
use crate::store::{GoalZone, Store};

impl Paths {
    /// The reason why a search did not arrive.
    pub fn explain(&mut self, motion: &mut Motion, request: &Request) -> Shortfall {
        let (slot, own) = (request.slot, motion.store.hot(request.slot).aabb);
        if sole_point(&request.zone).is_some() && is_taken(&motion.store, slot, &request.zone) {
            return Shortfall::Taken;
        }
        // It is too wide if a body of one pixel gets from its middle to any pixel that it would cover at the goal.
        let lo = each(|a| if a < 2 { own.lo[a] + own.size(a) / 2 } else { own.lo[a] });
        let thin = Aabb { lo, hi: [lo[0] + 1, lo[1] + 1, own.hi[2]] };
        let mut zone = request.zone;
        for a in 0..2 {
            if request.options.target.is_some() {
                zone.least[a] += own.size(a) - 1;
            } else {
                zone.most[a] += own.size(a) - 1;
            }
        }
        let options = PathOptions { nearest: false, straight: true, diagonals: true, ..request.options };
        unobserved(&mut motion.store, |store| store.rebuild(slot, |body, _| body.aabb = thin));
        let outcome = self.find(motion, &Request { zone, options, ..*request }, &mut Vec::new());
        unobserved(&mut motion.store, |store| store.rebuild(slot, |body, _| body.aabb = own));
        if outcome.is_ok_and(|outcome| outcome.arrives) { Shortfall::TooWide } else { Shortfall::CutOff }
    }
}

/// Whether another body is at the goal, or a wall is in the very middle of it at every height that would do.
fn is_taken(store: &Store, slot: u32, zone: &GoalZone) -> bool {
    let own = store.hot(slot).aabb;
    let place = own.moved(each(|a| zone.least[a].midpoint(zone.most[a]) - own.lo[a]));
    let mut has_body = false;
    store.occupants(slot, &place, |touch| has_body |= store.hot(touch.slot).is_movable());
    let [x, y] = [0, 1].map(|a| place.lo[a] + own.size(a) / 2);
    let middle = |z: i32| Aabb { lo: [x, y, z], hi: [x + 1, y + 1, z + own.size(2)] };
    has_body || [zone.least[2], place.lo[2], zone.most[2]].iter().all(|&z| !fits(store, slot, &middle(z)))
}
