//! Where the terrain has changed, for caches that are built from it.

use super::{Hot, Kind};
use crate::geom::Aabb;
use crate::memory::reach;

/// Past this many edits of cells, starting afresh is cheaper than keeping track.
const MOST: usize = 16_384;

/// All that has become of the bodies in one slot. Where they were in between is of no matter to a cache, so the log
/// does not grow however long a platform or a horde moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BodyChange {
    pub slot: u32,
    pub before: Aabb,
    pub after: Aabb,
    pub is_actor: bool,
    pub has_only_moved: bool,
}

/// Logs changes to blockers and stairs once a cache asks. A copy of a world starts with no cache and no log.
#[derive(Debug, Default)]
pub(crate) struct Changes {
    /// Set by the cache. It goes off again if the log overflows, and then everything may have changed.
    pub watched: bool,
    /// Each region whose cells changed, with the slot of their grid.
    pub regions: Vec<(u32, Aabb)>,
    bodies: Vec<BodyChange>,
    /// By slot, its place in `bodies` counted from 1, or 0.
    places: Vec<u32>,
}

impl Clone for Changes {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Changes {
    pub fn bodies(&self) -> &[BodyChange] {
        &self.bodies
    }

    pub fn is_empty(&self) -> bool {
        self.regions.is_empty() && self.bodies.is_empty()
    }

    pub fn clear(&mut self) {
        self.regions.clear();
        self.bodies.drain(..).for_each(|change| self.places[change.slot as usize] = 0);
    }

    /// Notes that a body has come, is about to go, or changes in any way.
    pub fn note_body(&mut self, slot: u32, body: &Hot) {
        if let Some(change) = self.entry(slot, body, &body.aabb) {
            change.has_only_moved = false;
        }
    }

    /// Notes that a body has moved from `before`.
    pub fn note_move(&mut self, slot: u32, body: &Hot, before: &Aabb) {
        self.entry(slot, body, before);
    }

    fn entry(&mut self, slot: u32, body: &Hot, before: &Aabb) -> Option<&mut BodyChange> {
        if !(self.watched && body.is_terrain()) {
            return None;
        }
        reach(&mut self.places, slot as usize);
        if self.places[slot as usize] == 0 {
            self.bodies.push(BodyChange {
                slot,
                before: *before,
                after: *before,
                is_actor: true,
                has_only_moved: true,
            });
            self.places[slot as usize] = self.bodies.len() as u32;
        }
        let change = &mut self.bodies[self.places[slot as usize] as usize - 1];
        change.after = body.aabb;
        change.is_actor &= body.kind == Kind::Actor;
        Some(change)
    }

    /// Notes an edit of the cells of a grid.
    pub fn note(&mut self, slot: u32, region: &Aabb) {
        if !self.watched {
            return;
        }
        debug_assert!(!region.is_empty(), "nothing can have changed in {region:?}");
        // A row of cells that is painted then takes one entry and not many.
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

/// Whether two boxes touch and differ on one axis at most, so that joining them adds no pixel.
fn joins_tightly(a: &Aabb, b: &Aabb) -> bool {
    let differing = (0..3).filter(|&axis| a.lo[axis] != b.lo[axis] || a.hi[axis] != b.hi[axis]).count();
    a.contains(b) || (differing <= 1 && a.grown(1).overlaps(b))
}
