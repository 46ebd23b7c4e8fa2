//! How two states of a world differ, told to the logs that watch it.

use crate::store::setting::{ROWS, Row};
use crate::store::{Changes, Id, Kind, Store};
use std::sync::LazyLock;

/// Makes the log of moves true of `new`, which is about to replace `store`.
pub(super) fn note_moves(store: &mut Store, new: &Store) {
    // What is waiting in the log stays there, since the game has yet to hear of it, unless its body ends here.
    store.ids.iter().filter(|&id| !new.ids.contains(id)).for_each(|id| store.moved.forget(id.slot()));
    for id in new.ids.iter() {
        let body = new.hot(id.slot());
        let has_stayed = store.ids.contains(id) && store.hot(id.slot()).aabb.lo == body.aabb.lo;
        if !has_stayed && body.kind != Kind::Map {
            store.moved.note(id.slot());
        }
    }
}

/// Adds the places where the terrain differs, so that a cache keeps what holds in both states.
pub(super) fn note_terrain(log: &mut Changes, old: &Store, new: &Store) {
    let measures = |store: &Store| (store.view, store.level_height);
    if measures(old) != measures(new) || !old.palette.agrees_with(&new.palette) {
        // Equal cells or levels may now mean different things, so the cache must start afresh.
        *log = Changes::default();
        return;
    }
    for id in old.ids.iter().filter(|&id| is_terrain(old, id)) {
        let (slot, body) = (id.slot(), old.hot(id.slot()));
        if !is_terrain(new, id) {
            log.note_body(slot, body);
        } else if !is_alike(old, new, slot) {
            log.note_body(slot, body);
            log.note_body(slot, new.hot(slot));
        } else if body.kind == Kind::Grid {
            let grid = old.grid(body);
            let note = |cells| log.note(slot, &grid.pixels(&cells).moved(body.aabb.lo));
            grid.differences(new.grid(new.hot(slot)), note);
        }
    }
    for id in new.ids.iter().filter(|&id| is_terrain(new, id) && !is_terrain(old, id)) {
        log.note_body(id.slot(), new.hot(id.slot()));
    }
}

fn is_terrain(store: &Store, id: Id) -> bool {
    store.ids.contains(id) && store.hot(id.slot()).is_terrain()
}

/// Whether other bodies could not tell the two versions of one apart, but for what its cells hold.
fn is_alike(old: &Store, new: &Store, slot: u32) -> bool {
    // These are the settings whose change is logged in a live world too.
    static STRUCTURAL: LazyLock<Vec<&Row>> =
        LazyLock::new(|| ROWS.iter().filter(|row| row.structural).collect());
    let form = |store: &Store| {
        let body = store.hot(slot);
        let cell_size = (body.kind == Kind::Grid).then(|| store.grid(body).cell_size);
        (store.serial(slot), body.kind, body.aabb, body.face, cell_size)
    };
    let value = |row: &Row, store: &Store| store.value(slot, row);
    form(old) == form(new) && STRUCTURAL.iter().all(|row| value(row, old) == value(row, new))
}
