//! Changes to bodies that are taken back before anything else sees them.

use crate::motion::Motion;
use crate::store::{Flags, Kind, Store};
use std::mem::take;

/// Makes a change that no log hears of.
pub(super) fn unobserved(store: &mut Store, change: impl FnOnce(&mut Store)) {
    let watched = (take(&mut store.changes.watched), take(&mut store.moved.watched));
    change(store);
    (store.changes.watched, store.moved.watched) = watched;
}

pub(super) fn is_blocking_actor(store: &Store, slot: u32) -> bool {
    store.hot(slot).kind == Kind::Actor && store.hot(slot).has(Flags::BLOCKS)
}

/// Turns `blocks` off or on again for these actors.
pub(super) fn set_blocking(motion: &mut Motion, slots: &[u32], is_on: bool) {
    unobserved(&mut motion.store, |store| {
        slots.iter().for_each(|&slot| store.rebuild(slot, |body, _| body.set_flag(Flags::BLOCKS, is_on)));
    });
}
