//! Enter and exit events.

use super::Motion;
use crate::probe::Contact;
use crate::store::{Event, Queue, Store};

/// The contacts that a change may affect, before and after it.
#[derive(Debug, Default)]
pub(super) struct Watch {
    pub before: Vec<Contact>,
    pub after: Vec<Contact>,
}

impl Watch {
    /// Raises the exits and then the enters, and forgets both lists.
    pub fn report(&mut self, events: &mut Queue) {
        if self.before.is_empty() && self.after.is_empty() {
            return;
        }
        for contacts in [&mut self.before, &mut self.after] {
            contacts.sort_unstable();
            contacts.dedup();
        }
        for &Contact { sensor, body, tag, .. } in
            self.before.iter().filter(|c| self.after.binary_search(c).is_err())
        {
            events.push(Event::Exit { sensor, body, tag });
        }
        for &Contact { sensor, body, tag, .. } in
            self.after.iter().filter(|c| self.before.binary_search(c).is_err())
        {
            events.push(Event::Enter { sensor, body, tag });
        }
        self.before.clear();
        self.after.clear();
    }
}

impl Motion {
    /// Makes a change, and raises events for the difference that it makes to the contacts that `list` gives.
    pub fn watching(&mut self, list: impl Fn(&Store, &mut Vec<Contact>), change: impl FnOnce(&mut Store)) {
        let watched = self.store.has_sensors();
        if watched {
            list(&self.store, &mut self.watch.before);
        }
        change(&mut self.store);
        if watched {
            list(&self.store, &mut self.watch.after);
            self.watch.report(&mut self.store.events);
        }
    }

    /// Raises the events of the steps that a body has taken alone.
    #[inline(never)]
    pub(super) fn report_crossings(&mut self) {
        for [before, after] in self.crossings.drain(..).filter(|_| !self.dry_run.is_on()) {
            self.watch.before.extend(self.gathered.0.contacts(&self.store, before));
            self.watch.after.extend(self.gathered.0.contacts(&self.store, after));
            self.watch.report(&mut self.store.events);
        }
    }

    /// Raises the enters of a body that has just been created.
    pub fn announce(&mut self, slot: u32) {
        if self.store.has_sensors() {
            self.store.contacts(slot, &mut self.watch.after);
            self.watch.report(&mut self.store.events);
        }
    }
}
