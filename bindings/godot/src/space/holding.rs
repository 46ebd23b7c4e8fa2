//! Bodies that carry or grip others.

use super::{TerraceSpace, calls};
use crate::convert::*;
use godot::prelude::*;

calls! { |world|
    /// Puts a body's least corner at an offset from the holder's. It follows, and meets nothing until it is put down.
    fn carry(holder: i64, body: i64, offset: Vector3i) -> bool = world.carry(holder, body, offset)?;

    /// Puts what the holder carries down with its least corner at a position. It is false if there is no room.
    fn put_down(holder: i64, position: Vector3i) -> bool = world.put_down(holder, position)?;

    /// What a body carries, else 0.
    fn carried(holder: i64) -> i64 = world.carried(holder)?;

    /// Takes hold of a pushable beside the holder, to push and pull it over any ground that both can walk.
    fn grip(holder: i64, body: i64) -> bool = world.grip(holder, body)?;

    /// Ends a body's grip, if it has one.
    fn release(holder: i64) -> bool = world.release(holder)?;

    /// What a body grips, else 0.
    fn gripped(holder: i64) -> i64 = world.gripped(holder)?;

    /// The body that carries or grips this one, else 0.
    fn holder(id: i64) -> i64 = world.holder(id)?;
}
