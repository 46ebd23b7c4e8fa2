//! Which bodies can share a graph.

use super::edges::USUAL_EXTENT;
use crate::geom::{Aabb, each};
use crate::store::setting::{ROWS, Row, Value};
use crate::store::{Id, Kind, Store};
use std::sync::LazyLock;

/// Everything about a body that a dry run depends on. Bodies that agree on it share a graph.
#[derive(Debug)]
pub(super) struct WalkerProfile {
    kind: Kind,
    pub size: [i32; 3],
    /// With its attached sensors, which the edge of space stops.
    pub extent: Aabb,
    /// Those that the table says affect paths.
    settings: Vec<Value>,
    /// The bodies that it passes through.
    exceptions: Vec<Id>,
}

impl WalkerProfile {
    pub fn of(store: &Store, slot: u32) -> Self {
        let (kind, size, extent) = outline(store, slot);
        Self {
            kind,
            size,
            extent,
            settings: settings(store, slot).collect(),
            exceptions: exceptions(store, slot).collect(),
        }
    }

    /// Whether a body has this profile. Every search asks, so it allocates nothing. Its sensors matter only to a
    /// graph that nears the edge of space.
    pub fn describes(&self, store: &Store, slot: u32, nears_edge: bool) -> bool {
        let (kind, size, extent) = outline(store, slot);
        let is_usual = |extent: &Aabb| Aabb::default().grown(USUAL_EXTENT).contains(extent);
        (self.kind, self.size) == (kind, size)
            && (self.extent == extent || (!nears_edge && is_usual(&self.extent) && is_usual(&extent)))
            && settings(store, slot).eq(self.settings.iter().copied())
            && exceptions(store, slot).eq(self.exceptions.iter().copied())
    }
}

fn outline(store: &Store, slot: u32) -> (Kind, [i32; 3], Aabb) {
    let body = store.hot(slot);
    (body.kind, each(|a| body.aabb.size(a)), store.extent(slot))
}

fn exceptions(store: &Store, slot: u32) -> impl Iterator<Item = Id> {
    store.excepted(slot).map(|other| store.id(other))
}

fn settings(store: &Store, slot: u32) -> impl Iterator<Item = Value> {
    static AFFECTING: LazyLock<Vec<&Row>> =
        LazyLock::new(|| ROWS.iter().filter(|row| row.affects_paths).collect());
    let hot = store.hot(slot);
    AFFECTING.iter().filter(|row| row.applies_to(hot.kind)).map(move |row| store.value(slot, row))
}
