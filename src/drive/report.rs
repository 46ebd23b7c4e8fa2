//! What a tick of the controller reports.

use crate::geom::{Dir, Vec3};
use crate::store::Id;

/// What happened in one tick of the controller, and how it left the body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Drive {
    /// How far the body went. Crouching does not count.
    pub moved: Vec3,
    /// Its speed, in pixels a second, less that of any belt.
    pub velocity: [f32; 3],
    /// It jumped: from the ground, a ladder, a wall or the air.
    pub jumped: bool,
    /// It landed, at this speed.
    pub landed: Option<f32>,
    /// It stood before the tick, and no longer does.
    pub left_ground: bool,
    /// Something stopped it while it rose.
    pub hit_head: bool,
    /// It stands. In a world with no gravity it always does.
    pub on_ground: bool,
    /// It holds a ladder.
    pub on_ladder: bool,
    /// It crouches, by choice or under a low ceiling.
    pub crouching: bool,
    /// A wall slows its fall.
    pub wall_sliding: bool,
    /// The side on which it presses against a wall.
    pub wall: Option<Dir>,
    /// The body or grid that it stands on.
    pub floor: Option<Id>,
    /// The tag of the floor under most of it, or 0.
    pub floor_tag: u32,
    /// The floor's normal, of length 1. It is zero if there is no floor.
    pub floor_normal: [f32; 3],
}
