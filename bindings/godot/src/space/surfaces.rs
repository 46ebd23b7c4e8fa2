//! Normals, and surfaces by tag.

use super::{TerraceSpace, calls};
use crate::convert::*;
use godot::prelude::*;
use terrace::Surface;

calls! { |world|
    /// The normal, of length 1, of what is flush against one DIR_* side of a body, else zero. A staircase of pixels
    /// gives that of the slope that it stands for. For a hit, ask with its `dir` before the body moves on.
    fn normal(id: i64, side: i64) -> Vector3 = world.normal(id, side)?.unwrap_or_default();

    /// The normal of what `ray` would hit, else zero.
    fn ray_normal(from: Vector3i, to: Vector3i; filter = FIND_BLOCKERS) -> Vector3 =
        world.ray(from, to, filter)?.and_then(|hit| world.ray_normal(&hit, filter)).unwrap_or_default();

    /// What a body stands on, by the tag under most of it: `body`, `tag`, `normal`, `surface` and maybe `cell`. It is
    /// empty in the air, and on a floor that is too steep.
    fn footing(id: i64) -> VarDictionary = world.footing(id)?;

    /// Gives all that has a tag a belt speed in pixels a second, and a friction, which is 1 for ordinary ground.
    fn set_surface(tag: i64, belt: Vector3, friction: f32 = 1.0) -> bool =
        world.set_surface(tag, Surface::default().with_belt(belt).with_friction(friction))?;

    /// The `belt` and `friction` of a tag.
    fn surface(tag: i64) -> VarDictionary = world.surface(tag);
}
