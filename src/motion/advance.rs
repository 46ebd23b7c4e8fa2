//! Moving a group by one pixel, in a way that can be taken back until the step ends.

use super::Motion;
use super::group::Who;
use super::rules::carry;
use crate::geom::{Dir, View};
use crate::store::{Event, Flags, Id, Kind, Store};

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    slot: u32,
    pub by: [i32; 3],
    /// The one that it had before.
    carrier: Id,
    is_watched: bool,
}

/// What has moved in the present step.
pub(super) type Journal = Vec<Entry>;

#[derive(Clone, Copy)]
pub(super) struct Savepoint {
    entries: usize,
    events: usize,
    overflowed: bool,
}

/// False only if a body has no contact before or after it moves, but with sensors that move too and list it themselves.
#[inline(always)]
fn may_sense(store: &Store, slot: u32, by: [i32; 3]) -> bool {
    let body = store.hot(slot);
    body.has(Flags::HOSTS)
        || matches!(body.kind, Kind::Sensor | Kind::Grid)
        || (body.is_movable() && store.palette.has_sensors)
        || !store.has_no_zone_in(&body.aabb.reach(by))
}

impl Motion {
    /// Moves a group that is free to move, with its riders, all at once, and raises the events.
    pub(super) fn advance(&mut self, who: Who, dir: Dir) {
        let group = match who {
            Who::Chain => &mut self.chain,
            Who::Aside => &mut self.aside,
        };
        let store = &mut self.store;
        // On a path a side world is a flat map, so what touches the walker from the north is not standing on it.
        if self.dry_run.gentle && store.view == View::Side {
            group.riders.clear();
            group.keepers.clear();
        } else {
            carry::add_riders(store, group, dir);
        }

        for &(slot, carrier) in &group.keepers {
            if store.cold(slot).carrier != store.id(carrier) {
                self.journal.push(Entry {
                    slot,
                    by: [0; 3],
                    carrier: store.cold(slot).carrier,
                    is_watched: false,
                });
                self.dry_run.remember(store, slot);
                store.set_carrier(slot, store.id(carrier));
            }
        }

        let watched = store.has_sensors() && !self.dry_run.is_on();
        let start = self.journal.len();
        for &slot in &group.members {
            let mut by = dir.times(1);
            if store.census.stairs > 0 && store.hot(slot).is_movable() {
                by[2] += store.stairs_rise(slot, dir);
            }
            let is_watched = watched && may_sense(store, slot, by);
            self.journal.push(Entry { slot, by, carrier: store.cold(slot).carrier, is_watched });
            self.dry_run.remember(store, slot);
            if is_watched {
                store.contacts(slot, &mut self.watch.before);
            }
        }
        let entries = &mut self.journal[start..];
        entries.iter().for_each(|entry| store.translate(entry.slot, entry.by));

        if store.census.stairs > 0 && !self.dry_run.is_on() {
            entries.sort_unstable_by_key(|entry| store.serial(entry.slot));
            for entry in entries.iter().filter(|entry| entry.by[2] != 0) {
                let to = store.level(store.hot(entry.slot));
                let from = to - entry.by[2] / store.level_height;
                store.events.push(Event::Level { body: store.id(entry.slot), from, to });
            }
        }
        if watched {
            for entry in entries.iter().filter(|entry| entry.is_watched) {
                store.contacts(entry.slot, &mut self.watch.after);
            }
            self.watch.report(&mut store.events);
        }
    }
}

impl Savepoint {
    pub fn of(motion: &Motion) -> Self {
        let events = &motion.store.events;
        Self { entries: motion.journal.len(), events: events.waiting.len(), overflowed: events.overflowed }
    }

    pub fn restore(self, motion: &mut Motion) {
        for entry in motion.journal.drain(self.entries..).rev() {
            motion.store.translate(entry.slot, entry.by.map(|v| -v));
            motion.store.set_carrier(entry.slot, entry.carrier);
        }
        motion.store.events.waiting.truncate(self.events);
        motion.store.events.overflowed = self.overflowed;
    }
}
