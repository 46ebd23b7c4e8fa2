//! Changes that are not moves: they push and carry nothing, but raise the same events.

use super::Motion;
use crate::geom::{Aabb, View};
use crate::store::{Cold, Event, Hot, Store};

impl Motion {
    /// Changes one body, and raises its level, exit and enter events.
    pub fn alter(&mut self, slot: u32, change: impl FnOnce(&mut Store)) {
        let from = self.store.level(self.store.hot(slot));
        self.watching(
            |store, contacts| store.contacts(slot, contacts),
            |store| {
                change(store);
                let to = store.level(store.hot(slot));
                if store.view == View::Layered && to != from {
                    store.events.push(Event::Level { body: store.id(slot), from, to });
                }
            },
        );
    }

    /// Moves a body and its attached sensors at once, whatever is in between.
    pub fn displace(&mut self, slot: u32, by: [i32; 3]) {
        self.alter(slot, |store| store.translate(slot, by));
    }

    /// Changes what other bodies make of this one.
    pub fn rebuild(&mut self, slot: u32, change: impl FnOnce(&mut Hot, &mut Cold)) {
        self.alter(slot, |store| store.rebuild(slot, change));
    }

    /// Changes the cells of a grid within `region`.
    pub fn edit_grid(&mut self, slot: u32, region: &Aabb, change: impl FnOnce(&mut crate::grid::Grid)) {
        self.watching(
            |store, contacts| {
                store.contents(slot, region, &mut |contact| contacts.push(contact));
                store.sensors_holding(slot, region, &mut |contact| contacts.push(contact));
            },
            |store| store.edit_grid(slot, region, change),
        );
    }

    /// Removes a body and its attached sensors, and raises their exits. What it carried is left where it is.
    pub fn remove(&mut self, slot: u32) {
        let id = self.store.id(slot);
        if let Some(load) = self.store.rare(slot).held {
            self.alter(load.slot(), |store| store.let_go(slot));
        }
        self.watching(
            |store, contacts| {
                if store.ids.contains(id) {
                    store.contacts(slot, contacts);
                }
            },
            |store| {
                if let Some(holder) = store.rare(slot).holder {
                    store.let_go(holder.slot());
                }
                // The order of removal decides which ids are handed out next, so it must not depend on the list's.
                let mut sensors: Vec<u32> = store.attached(slot).collect();
                sensors.iter().for_each(|&sensor| store.attach(sensor, 0));
                sensors.sort_unstable();
                sensors.into_iter().rev().for_each(|sensor| store.remove(sensor));
                store.remove(slot);
            },
        );
    }
}
