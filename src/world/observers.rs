//! What watches a world and is no part of its state: the log of moves, and the log that keeps the path cache true.
//!
//! They belong to one `World` value. A clone starts without them, and every call that replaces the state goes
//! through this file, which keeps them and tells them what differs.

use super::World;
use super::differences::{note_moves, note_terrain};
use crate::error::{Result, fail};
use crate::store::{Id, Store};
use std::mem::take;

impl World {
    /// Turns on or off the log that [`take_moved`](Self::take_moved) reads. It is off in a new world or clone,
    /// and turning it off empties it.
    pub fn watch_moves(&mut self, on: bool) {
        self.motion.store.moved.watched = on;
        if !on {
            self.forget_moved();
        }
    }

    /// Replaces the contents of `ids` with the bodies whose position has changed since the last call, in order of
    /// creation, so that only their sprites need updating. One may have ended where it began.
    ///
    /// Every call counts: a move, a push, a teleport, a resize, a restore or a copy. A body that a restore or a
    /// copy brings back is listed too, but one that has only been created is not.
    pub fn take_moved(&mut self, ids: &mut Vec<Id>) {
        self.peek_moved(ids);
        self.forget_moved();
    }

    /// What [`take_moved`](Self::take_moved) would list, which stays in the log.
    pub(crate) fn peek_moved(&self, ids: &mut Vec<Id>) {
        let store = self.store();
        ids.clear();
        ids.extend(store.moved.slots().map(|slot| store.id(slot)));
        ids.sort_unstable_by_key(|id| store.serial(id.slot()));
        ids.dedup();
        debug_assert!(ids.iter().all(|&id| self.contains(id)), "a removed body is in the log of moves");
    }

    pub(crate) fn forget_moved(&mut self) {
        self.motion.store.moved.clear();
    }

    /// Becomes a copy of `source`, as by [`Clone::clone_from`], unless that has another view.
    pub fn copy_from(&mut self, source: &Self) -> Result<()> {
        let (view, other) = (self.view(), source.view());
        if view != other {
            fail!(WrongKind, "source: its view is {other:?}, and this world's is {view:?}");
        }
        if !self.store().can_hold(source.store()) {
            crate::memory::require_memory(source.store().memory_for_copy())?;
        }
        self.clone_from(source);
        Ok(())
    }

    /// A new world of the same view that watches moves if this one does. It trusts nothing else of this one.
    pub(crate) fn successor(&self) -> Self {
        let mut world = Self::new(self.view());
        world.watch_moves(self.store().moved.watched);
        world
    }

    /// Takes on the state of `next`, and reuses its own memory.
    pub(super) fn copy_state(&mut self, next: &Store) {
        let hand_over = self.take_observers(next);
        self.motion.store.clone_from(next);
        hand_over(&mut self.motion.store);
    }

    /// The same for a state that nothing else needs.
    pub(super) fn replace_state(&mut self, mut next: Store) {
        self.take_observers(&next)(&mut next);
        self.motion.store = next;
    }

    /// Takes the observers, up to date with how `next` differs, and returns the way to give them to a store.
    fn take_observers(&mut self, next: &Store) -> impl FnOnce(&mut Store) + use<> {
        let store = &mut self.motion.store;
        if store.moved.watched {
            note_moves(store, next);
        }
        let (mut changes, moved) = (take(&mut store.changes), take(&mut store.moved));
        if changes.watched {
            note_terrain(&mut changes, store, next);
        }
        move |store| (store.changes, store.moved) = (changes, moved)
    }
}
