//! Where the terrain has changed, for caches that are built from it.

use super::{Flags, Hot, Kind, Store};
use crate::geom::Aabb;

/// Past this many regions, starting afresh is cheaper than keeping track.
const MOST: usize = 16_384;

/// Logs changes to blockers and stairs once a cache asks. A copy of a world starts with no cache and no log.
#[derive(Debug, Default)]
pub(crate) struct Changes {
    /// Set by the cache. It goes off again if the log overflows, and then everything may have changed.
    pub watched: bool,
    /// Each region with the slot that changed there.
    pub regions: Vec<(u32, Aabb)>,
}

impl Clone for Changes {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Changes {
    pub fn note(&mut self, slot: u32, region: &Aabb) {
        if !self.watched {
            return;
        }
        match self.regions.last_mut() {
            Some((last_slot, last)) if *last_slot == slot && joins_tightly(last, region) => {
                *last = last.joined(region)
            }
            _ => self.regions.push((slot, *region)),
        }
        if self.regions.len() > MOST {
            *self = Self::default();
        }
    }
}

impl Store {
    /// Takes the log, with the places added where `next` differs. `next` can then replace this store, and a cache
    /// keeps what holds in both.
    pub fn take_changes_to(&mut self, next: &Self) -> Changes {
        let mut log = std::mem::take(&mut self.changes);
        let measures = |store: &Self| (store.view, store.level_height);
        if !log.watched || measures(self) != measures(next) || !self.palette.agrees_with(&next.palette) {
            return Changes::default();
        }
        for slot in 1..self.hot.len().max(next.hot.len()) as u32 {
            match (self.terrain(slot), next.terrain(slot)) {
                (Some(old), Some(new)) if self.outline(slot) == next.outline(slot) => {
                    if old.kind == Kind::Grid {
                        let grid = self.grid(old);
                        let note = |cells| log.note(slot, &grid.pixels(&cells).moved(old.aabb.lo));
                        grid.differences(next.grid(new), note);
                    }
                }
                (old, new) => old.into_iter().chain(new).for_each(|body| log.note(slot, &body.aabb)),
            }
        }
        log
    }

    /// The body in a slot, if there is one and its changes are logged.
    fn terrain(&self, slot: u32) -> Option<&Hot> {
        self.hot.get(slot as usize).filter(|body| body.is_terrain() && self.ids.contains(self.id(slot)))
    }

    /// All that other bodies can tell of one, but for what its cells hold.
    fn outline(&self, slot: u32) -> impl PartialEq + use<> {
        let body = self.hot(slot);
        let cell_size = (body.kind == Kind::Grid).then(|| self.grid(body).cell_size);
        let settings = (body.layer, body.mask, body.face, body.flags & !Flags::LISTED);
        (self.id(slot), self.serial(slot), body.kind, body.aabb, settings, cell_size)
    }
}

/// Whether two boxes touch and differ on one axis at most, so that joining them adds no pixel.
fn joins_tightly(a: &Aabb, b: &Aabb) -> bool {
    let differing = (0..3).filter(|&axis| a.lo[axis] != b.lo[axis] || a.hi[axis] != b.hi[axis]).count();
    a.contains(b) || (differing <= 1 && a.grown(1).overlaps(b))
}
