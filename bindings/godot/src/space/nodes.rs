//! What the addon's nodes need beyond the header: moves that allocate nothing, and who else was displaced.
//!
//! These methods start with an underscore in Godot, and are no part of the API.

use super::moves::to_options;
use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::Result;
use godot::prelude::*;
use std::collections::HashMap;
use terrace::{Axis, Dir, Filter, Hit, Id, Kind, Kinds, Move, MoveOptions, Vec3, View, World, setting};

// The bits that a stride reports above the header's BLOCKED_*. body.gd has the same numbers.
/// Events are waiting, or other nodes are out of date.
const NEWS: i32 = 64;
/// It stopped after x, so that handlers run before y.
const HALTED: i32 = 128;
pub(super) const FAILED: Vector3i = Vector3i::new(0, 0, 256);
/// It got nowhere, and is inside a wall.
const BURIED: i32 = 512;

fn is_buried(world: &World, id: Id) -> terrace::Result<bool> {
    world.any_in(world.bounds(id)?, Filter::new(Kinds::SOLIDS, world.get(id, setting::MASK)?))
}

/// The remainders of a body's moves, but for an axis on which it is flush with something: there they would show as a
/// shake, as a body that presses on a wall keeps changing them.
fn free_remainder(world: &mut World, id: Id) -> terrace::Result<[f32; 3]> {
    let mut remainder = world.remainder(id)?;
    if matches!(world.kind(id)?, Kind::Actor | Kind::Pushable) {
        for (axis, side) in [(0, Dir::PosX), (0, Dir::NegX), (1, Dir::PosY), (1, Dir::NegY)] {
            // A slope that it walks up is flush with its side too, but is no wall.
            let down = if world.view() == View::Side { world.get(id, setting::DOWN)? } else { None };
            let stops = if down.is_some_and(|down| down.axis() == side.axis()) {
                world.touching(id, side, u32::MAX)?.is_some()
            } else {
                world.wall(id, Some(side), u32::MAX)?.is_some()
            };
            remainder[axis] = if stops { 0.0 } else { remainder[axis] };
        }
    }
    Ok(remainder)
}

fn is_on_floor(world: &World, id: Id) -> terrace::Result<bool> {
    let down = if world.view() == View::Side { world.get(id, setting::DOWN)? } else { Some(Dir::NegZ) };
    let Some(down) = down else { return Ok(false) };
    let stands_on_any_slope = world.get(id, setting::STEEPEST_FLOOR)? >= 1e9;
    Ok(world.touching(id, down, u32::MAX)?.is_some() && (stands_on_any_slope || world.footing(id)?.is_some()))
}

#[derive(Default)]
pub struct Nodes {
    /// For error messages. The id 0 has the node that is calling now.
    by_id: HashMap<i64, InstanceId>,
    last_hit: Option<Hit>,
    /// The bodies whose nodes have yet to be told that they moved.
    displaced: Vec<Id>,
    latest: Vec<Id>,
    /// The body whose own move displaced those, if there is one.
    last_mover: Option<Id>,
}

impl Nodes {
    pub fn of(&self, id: i64) -> Option<InstanceId> {
        self.by_id.get(&id).or(self.by_id.get(&0)).copied()
    }

    pub fn start_over(&mut self) {
        self.displaced.clear();
    }

    /// An attached sensor's node is a child of its host's, and so has come along already.
    #[inline]
    fn gather(&mut self, world: &mut World, shown: Option<Id>) {
        world.take_moved(&mut self.latest);
        if !self.latest.is_empty() {
            self.last_mover = shown;
        }
        for &id in &self.latest {
            let is_attached = || world.kind(id) == Ok(Kind::Sensor) && world.host(id) != Ok(None);
            if Some(id) != shown && !is_attached() {
                self.displaced.push(id);
            }
        }
    }
}

impl TerraceSpace {
    /// Makes a move that is stopped on one axis at most, and gives the body's x and y and the flags.
    #[inline]
    pub(super) fn stride_with(&mut self, id: i64, call: impl FnOnce(&mut World) -> Result<Move>) -> Vector3i {
        let moved = self.try_run(id, |world| Ok((call(world)?, world.position(to_id(id))?)));
        let Some((outcome, corner)) = moved else { return FAILED };
        self.nodes.last_hit = outcome.hits.into_iter().flatten().next();
        self.nodes.gather(&mut self.world, (outcome.moved.z == 0).then(|| to_id(id)));
        let has_news = !self.nodes.displaced.is_empty() || self.world.event_count() > 0;
        let is_stuck = outcome.is_blocked() && outcome.moved == Vec3::ZERO;
        let buried = if is_stuck && is_buried(&self.world, to_id(id)) == Ok(true) { BURIED } else { 0 };
        Vector3i::new(corner.x, corner.y, blocked_flags(&outcome) | buried | if has_news { NEWS } else { 0 })
    }
}

calls! { |world|
    fn is_touching as _is_touching(id: i64, side: i64) -> bool = world.touching(id, side, u32::MAX)?.is_some();

    fn is_on_floor as _is_on_floor(id: i64) -> bool = is_on_floor(world, id)?;

    fn is_buried as _is_buried(id: i64) -> bool = is_buried(world, id)?;

    // The main grid of each loaded map.
    fn list_map_grids as _list_map_grids() -> PackedInt64Array = {
        let mut ids = Vec::new();
        world.bodies(&mut ids);
        let maps = ids.into_iter().filter(|&id| world.kind(id) == Ok(Kind::Map));
        let firsts = maps.filter_map(|map| world.map_bodies(map).ok()?.next());
        firsts.filter(|&id| world.kind(id) == Ok(Kind::Grid)).collect::<Vec<_>>()
    };

    fn free_remainder as _free_remainder(id: i64) -> Vector3 = free_remainder(world, id)?;
}

#[godot_api(secondary)]
impl TerraceSpace {
    #[func(rename = _stride)]
    fn stride(&mut self, id: i64, motion: Vector2) -> Vector3i {
        let body = to_id(id);
        let (whole, options) = ([motion.x, motion.y, 0.0], MoveOptions::default());
        let mut halted = false;
        let mut stride = self.stride_with(id, |world| {
            let along_x = world.move_with(body, whole, options.only(Axis::X))?;
            halted = along_x.is_blocked() || along_x.moved.z != 0 || world.event_count() > 0;
            Ok(if halted { along_x } else { world.move_with(body, whole, options.only(Axis::Y))? })
        });
        stride.z |= if halted { HALTED } else { 0 };
        stride
    }

    // `_stride` for an actor that goes by its velocity: it presses on what it is against, and skips an idle axis.
    #[func(rename = _stride_pressing)]
    fn stride_pressing(&mut self, id: i64, motion: Vector2) -> Vector3i {
        let options = to_options(Self::MOVE_PRESS, Vector3::ZERO);
        let along = |world: &mut World, axis: Axis, amount: f32| {
            let whole = [motion.x, motion.y, 0.0];
            if amount == 0.0 {
                Ok(Move::default())
            } else {
                world.move_with(to_id(id), whole, options.only(axis))
            }
        };
        let mut halted = false;
        let mut stride = self.stride_with(id, |world| {
            let along_x = along(world, Axis::X, motion.x)?;
            halted = along_x.is_blocked() || along_x.moved.z != 0 || world.event_count() > 0;
            Ok(if halted { along_x } else { along(world, Axis::Y, motion.y)? })
        });
        stride.z |= if halted { HALTED } else { 0 };
        stride
    }

    // Makes one axis of a whole move. Nudges and snaps see which way the rest of it goes.
    #[func(rename = _stride_axis)]
    fn stride_axis(&mut self, id: i64, axis: i64, whole: Vector3, flags: i64, lift: Vector3) -> Vector3i {
        let Ok::<Axis, _>(axis) = axis.read("axis", &mut 0) else { return FAILED };
        // A frame of no length gives a speed that is not finite.
        let lifts = if lift != Vector3::ZERO && lift.is_finite() { Self::MOVE_LIFT } else { 0 };
        self.stride_with(id, |world| {
            Ok(world.move_with(to_id(id), whole.to_array(), to_options(flags | lifts, lift).only(axis))?)
        })
    }

    // The node stays where it is, fractions and all, so its own body is not counted as displaced.
    #[func(rename = _resize_node)]
    fn resize_node(&mut self, id: i64, min: Vector3i, size: Vector3i, is_forced: bool) -> bool {
        self.nodes.gather(&mut self.world, None);
        let is_done = if is_forced { self.force_resize(id, min, size) } else { self.resize(id, min, size) };
        self.nodes.gather(&mut self.world, Some(to_id(id)));
        is_done
    }

    #[func(rename = _last_mover)]
    fn last_mover(&self) -> i64 {
        from_id(self.nodes.last_mover)
    }

    #[func(rename = _last_hit_body)]
    fn last_hit_body(&self) -> i64 {
        from_id(self.nodes.last_hit.and_then(|hit| hit.body))
    }

    // The x and y of the cell, the bits of the tag, and the direction.
    #[func(rename = _last_hit_details)]
    fn last_hit_details(&self) -> Vector4i {
        self.nodes.last_hit.map_or(Vector4i::ZERO, |hit| {
            let cell = hit.cell.unwrap_or_default();
            Vector4i::new(cell.x, cell.y, hit.tag.cast_signed(), from_dir(hit.dir) as i32)
        })
    }

    // Asking costs far less than taking an empty list.
    #[func(rename = _has_events)]
    fn has_events(&self) -> bool {
        self.world.event_count() > 0
    }

    #[func(rename = _take_displaced)]
    fn take_displaced(&mut self) -> PackedInt64Array {
        self.nodes.gather(&mut self.world, None);
        from_ids(self.nodes.displaced.drain(..).filter(|&id| self.world.contains(id)))
    }

    #[func(rename = _set_node)]
    pub(super) fn set_node(&mut self, id: i64, node: Option<Gd<Node>>) {
        self.watches.note_node(&self.world, id, node.is_some());
        match node {
            Some(node) => self.nodes.by_id.insert(id, node.instance_id()),
            None => self.nodes.by_id.remove(&id),
        };
    }
}
