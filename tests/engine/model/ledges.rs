//! One-ways that face up: slopes of them, and getting on to them.

use super::Model;
use super::body::Part;
use super::region::Region;
use crate::script::Key;
use terrace::{Dir, Role, View, setting};

impl Model {
    fn ledges_in(&self, key: Key, region: Region) -> Vec<Region> {
        let ledges =
            self.blockers_in(key, region).filter(|(_, part)| part.role == Role::OneWay(self.view.up()));
        ledges.map(|(_, part)| part.region).collect()
    }

    /// Whether a box is a one-way that would stop a step along `dir`, if the body were flush against it.
    pub(super) fn one_way_stops(&self, key: Key, part: Part, dir: Dir) -> bool {
        self.is_closed_to(self.body(key), part, dir.opposite())
            && !(dir == self.view.down() && self.is_inside_slope(key))
    }

    pub(super) fn is_inside_slope(&self, key: Key) -> bool {
        let (here, down) = (self.body(key).region, self.view.down());
        let mut flush = self.ledges_in(key, here.ahead(down));
        flush.retain(|&ledge| here.is_flush(down, ledge));
        let is_next_tread = |tread: Region| {
            let (rise, foot) = (here.front(down) - tread.back(down), tread.ahead(down));
            // The pixels at the level of the flush boxes that are under the tread.
            let under =
                foot.moved(super::region::unit(down).map(|way| way * (here.front(down) - tread.front(down))));
            let leads_up = |side: Dir| {
                let is_corner = rise > 4 && tread.front(side) - tread.back(side) > 4;
                side.axis() != down.axis()
                    && !is_corner
                    && flush.iter().any(|&lower| under.is_flush(side, lower))
            };
            tread.front(down) >= here.front(down)
                && !flush.iter().any(|floor| floor.overlaps(under))
                && Dir::ALL.into_iter().any(leads_up)
        };
        self.view != View::Layered && self.ledges_in(key, here).into_iter().any(is_next_tread)
    }

    /// How far a body must rise to clear the low one-ways that a step enters. It is 0 if it is in one already.
    pub(super) fn rise_to_ledge(&self, key: Key, dir: Dir) -> i32 {
        let (body, down) = (self.body(key), self.view.down());
        let highest_low_one = |region| {
            let rises = self
                .ledges_in(key, region)
                .into_iter()
                .map(|ledge| body.region.front(down) - ledge.back(down));
            rises.filter(|&rise| rise <= body.number(setting::CLIMB) as i32).max()
        };
        if body.is_on(setting::DROP_THROUGH) || highest_low_one(body.region).is_some() {
            return 0;
        }
        highest_low_one(body.region.ahead(dir)).unwrap_or(0)
    }
}
