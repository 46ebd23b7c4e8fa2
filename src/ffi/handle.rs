//! What a `TerraceWorld *` points to.

use crate::slide::CastRoom;
use crate::{CastHit, DebugRect, DrawOrder, Found, Id, Place, Progress, Shadow, Space, Vec3, World};
use std::cell::{Cell, RefCell};

/// A space full of bodies.
pub struct TerraceWorld {
    pub(super) world: World,
    pub(super) poisoned: Cell<bool>,
    pub(super) scratch: RefCell<Scratch>,
}

/// Lists on their way to the caller. They keep their memory, so a warm call allocates nothing.
#[derive(Default)]
pub(super) struct Scratch {
    pub ids: Vec<Id>,
    pub points: Vec<Vec3>,
    pub progress: Vec<Progress>,
    pub found: Vec<Found>,
    pub cast_hits: Vec<CastHit>,
    pub cast_room: CastRoom,
    pub pushed: Vec<(Id, Vec3)>,
    pub spaces: Vec<Space>,
    pub places: Vec<Place>,
    pub shadows: Vec<Shadow>,
    pub debug_rects: Vec<DebugRect>,
    pub draw_order: DrawOrder,
}

impl TerraceWorld {
    pub(super) fn new(world: World) -> Self {
        Self { world, poisoned: Cell::new(false), scratch: RefCell::default() }
    }
}
