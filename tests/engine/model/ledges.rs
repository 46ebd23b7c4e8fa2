//! One-ways that face up: slopes of them, and getting on to them.

use super::Model;
use super::body::Part;
use super::region::{Region, unit};
use crate::script::Key;
use terrace::{Dir, Role, View, setting};

impl Model {
    /// Each with the body that it is part of.
    fn ledges_in(&self, key: Key, region: Region) -> Vec<(Key, Region)> {
        let role = self.down(key).map(|down| Role::OneWay(down.opposite()));
        let ledges = self.blockers_in(key, region).filter(|(_, part)| Some(part.role) == role);
        ledges.map(|(owner, part)| (owner, part.region)).collect()
    }

    /// Whether a box is a one-way that would stop a step along `dir`, if the body were flush against it.
    pub(super) fn one_way_stops(&self, key: Key, part: Part, dir: Dir) -> bool {
        self.is_closed_to(key, part, dir.opposite())
            && !(Some(dir) == self.down(key) && self.is_inside_slope(key, dir))
    }

    fn is_inside_slope(&self, key: Key, down: Dir) -> bool {
        let here = self.body(key).region;
        let mut flush = self.ledges_in(key, here.ahead(down));
        flush.retain(|&(_, ledge)| here.is_flush(down, ledge));
        let sides = || self.directions().filter(|side| side.axis() != down.axis());
        self.view != View::Layered
            && flush.into_iter().all(|ledge| sides().any(|side| self.leads_up_into(key, ledge, side, down)))
    }

    /// The top pixels of a box, as broad as the body meets it, and of those level with it both ways along `side`.
    fn stretch(&self, key: Key, ledge: Region, side: Dir, down: Dir) -> Region {
        let (here, mut top) = (self.body(key).region, ledge.ahead(down.opposite()).stepped(down));
        let across = 3 - side.axis() as usize - down.axis() as usize;
        (top.lo[across], top.hi[across]) =
            (top.lo[across].max(here.lo[across]), top.hi[across].min(here.hi[across]));
        for way in [side, side.opposite()] {
            let is_level = |&(_, next): &(Key, Region)| next.back(down) == ledge.back(down);
            while top.front(way) < here.front(way) + 16
                && self.ledges_in(key, top.ahead(way)).iter().any(is_level)
            {
                top = top.joined(top.ahead(way));
            }
        }
        top
    }

    fn leads_up_into(&self, key: Key, (owner, ledge): (Key, Region), side: Dir, down: Dir) -> bool {
        let (here, stretch) = (self.body(key).region, self.stretch(key, ledge, side, down));
        let (feet, length) = (here.front(down), |region: Region| region.front(side) - region.back(side));
        let next_to_it = |depth: i32| stretch.ahead(side).moved(unit(down).map(|way| way * depth));
        self.ledges_in(key, here).into_iter().any(|(tread_owner, tread)| {
            let rise = feet - tread.back(down);
            let is_corner =
                rise > 4 && length(stretch) > 4 && length(self.stretch(key, tread, side, down)) > 4;
            let forks = (1..=4.min(rise + 1)).any(|depth| {
                let has_top =
                    |row| self.ledges_in(key, row).iter().any(|(_, lower)| lower.back(down) == feet + depth);
                has_top(next_to_it(depth)) && !has_top(stretch.moved(unit(down).map(|way| way * depth)))
            });
            tread.back(side) == stretch.front(side)
                && (-4..0).any(|depth| next_to_it(depth).overlaps(tread))
                && (length(stretch) < 16 && rise <= 8 || rise == 1 && tread_owner == owner)
                && !is_corner
                && !forks
        })
    }

    /// How far a body must rise to clear the low one-ways that a step enters, and whether it is in a low floor.
    pub(super) fn low_ledges(&self, key: Key, dir: Dir, down: Dir) -> (i32, bool) {
        let (body, here) = (self.body(key), self.body(key).region);
        let rise = |ledge: Region| here.front(down) - ledge.back(down);
        let ledges = self.ledges_in(key, here.joined(here.ahead(dir))).into_iter().map(|(_, ledge)| ledge);
        let (within, ahead): (Vec<_>, Vec<_>) = ledges
            .filter(|&ledge| {
                rise(ledge) <= body.number(setting::CLIMB) as i32 && !body.is_on(setting::DROP_THROUGH)
            })
            .partition(|ledge| ledge.overlaps(here));
        let is_floor = |ledge| {
            let stretch = self.stretch(key, ledge, dir, down);
            stretch.front(dir) - stretch.back(dir) >= 16
        };
        (ahead.into_iter().map(rise).max().unwrap_or(0), within.into_iter().any(is_floor))
    }
}
