//! What a graph was explored in, kept so that the next search can tell what has changed.
//!
//! The store's log of changes would not do: it leaves out sensors, which can be ladders or hazards, and plain actors,
//! which are in the way of a body that blocks. Comparing also covers a restore and a copy with no more work.

use super::trial::Pilot;
use crate::geom::{Aabb, Dir, limits};
use crate::grid::{Grid, Palette};
use crate::store::{Flags, Hot, Id, Kind, Store, Surface};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Past this many changed boxes, one box round them all is forgotten.
const MOST_CHANGES: usize = 256;

/// All that a driven body can tell of another, but for what its cells hold.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Outside {
    id: Id,
    serial: u64,
    kind: Kind,
    aabb: Aabb,
    face: Option<Dir>,
    tag: u32,
    blocks: (bool, bool),
    cell_size: Option<[i32; 3]>,
}

#[derive(Debug)]
pub(super) struct Scene {
    /// By slot. A copy of a grid shares its chunks.
    bodies: Vec<Option<(Outside, Option<Grid>)>>,
    palette: Arc<Palette>,
    surfaces: Arc<BTreeMap<u32, Surface>>,
    /// The lowest that anything reaches, counted downwards.
    pub bottom: i32,
}

/// The outside of a body, if it can make a difference to the pilot's.
fn outside(store: &Store, pilot: &Pilot, id: Id) -> Option<Outside> {
    let (slot, own) = (id.slot(), pilot.driver.slot);
    let (body, other, cold) = (store.hot(own), store.hot(slot), store.cold(slot));
    let (kind, aabb, face, tag) = (other.kind, other.aabb, other.face, cold.tag);
    let is_marked =
        kind == Kind::Sensor && (tag == pilot.driver.tuning.ladder_tag || pilot.avoid.contains(&tag));
    let meets = !store.excepts(own, slot);
    let blocks = (meets && other.blocks(body), meets && body.blocks(other));
    let matters = blocks != (false, false) || (is_marked && body.heeds(other) && !other.has(Flags::CARRIED));
    (matters && slot != own && cold.host != own).then(|| {
        let cell_size = (kind == Kind::Grid).then(|| store.grid(other).cell_size);
        Outside { id, serial: cold.serial, kind, aabb, face, tag, blocks, cell_size }
    })
}

impl Scene {
    /// A scene with nothing in it yet.
    pub fn new(store: &Store) -> Self {
        let (palette, surfaces) = (store.palette.clone(), store.surfaces.clone());
        Self { bodies: Vec::new(), palette, surfaces, bottom: -limits::SPACE }
    }

    /// Whether cells and tags still mean what they did.
    pub fn agrees_with(&self, store: &Store) -> bool {
        (Arc::ptr_eq(&self.palette, &store.palette) || self.palette.agrees_with(&store.palette))
            && self.surfaces == store.surfaces
    }

    /// Becomes the world as it is now, and returns boxes that hold all that differed.
    pub fn catch_up(&mut self, store: &Store, pilot: &Pilot) -> Vec<Aabb> {
        let (mut changes, down) = (Vec::new(), pilot.frame.down);
        (self.palette, self.bottom) = (store.palette.clone(), -limits::SPACE);
        for seen in &mut self.bodies {
            let is_stale = |(old, _): &mut (Outside, _)| {
                !store.ids.contains(old.id) || outside(store, pilot, old.id) != Some(*old)
            };
            changes.extend(seen.take_if(is_stale).map(|(old, _)| old.aabb));
        }
        for now in store.ids.iter().filter_map(|id| outside(store, pilot, id)) {
            let (slot, body) = (now.id.slot(), store.hot(now.id.slot()));
            crate::memory::reach(&mut self.bodies, slot as usize);
            let cells = || (now.kind == Kind::Grid).then(|| store.grid(body).clone());
            match &mut self.bodies[slot as usize] {
                Some((_, Some(old))) => compare_cells(old, store, body, &mut changes),
                Some(_) => {}
                empty => {
                    changes.push(now.aabb);
                    *empty = Some((now, cells()));
                }
            }
            // What is itself falling out of the world is no bottom to it.
            if !body.is_movable() || store.cold(slot).velocity[down.index()] * down.sign() as f32 <= 0.0 {
                self.bottom = self.bottom.max(now.aabb.front(down));
            }
        }
        if changes.len() > MOST_CHANGES {
            changes = changes.into_iter().reduce(|all, change| all.joined(&change)).into_iter().collect();
        }
        changes
    }
}

fn compare_cells(old: &mut Grid, store: &Store, body: &Hot, changes: &mut Vec<Aabb>) {
    let (grid, before) = (store.grid(body), changes.len());
    old.differences(grid, |cells| changes.push(grid.pixels(&cells).moved(body.aabb.lo)));
    if changes.len() > before {
        old.clone_from(grid);
    }
}
