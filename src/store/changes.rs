//! Where the terrain has changed, for caches that are built from it.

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
        debug_assert!(!region.is_empty(), "nothing can have changed in {region:?}");
        // A platform that moves in a line, or a row of cells that is painted, then takes one entry and not many.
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
