//! Looking for the changes of which Godot gives no notice: to a shape child, and to who listens to a signal.
//!
//! Every watched node is looked at on each physics frame, which a script could not afford. These methods start with an
//! underscore in Godot, and are no part of the API.

use super::TerraceSpace;
use crate::convert::*;
use godot::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use terrace::{Filter, Found, Id, Kind, Kinds, World, setting};

/// How many sensors, and how many pushables, are asked for their connections in turn on one frame.
const ASKED_IN_TURN: usize = 32;

/// Making a name costs more than the call that takes it.
struct Names {
    of_shape: [StringName; 3],
    of_polygon: [StringName; 4],
    has_connections: StringName,
    of_areas: [Variant; 2],
    of_hits: [Variant; 3],
}

impl Default for Names {
    fn default() -> Self {
        let signal = |name| StringName::from(name).to_variant();
        Self {
            of_shape: ["disabled", "one_way_collision", "shape"].map(StringName::from),
            of_polygon: ["disabled", "one_way_collision", "polygon", "build_mode"].map(StringName::from),
            has_connections: "has_connections".into(),
            of_areas: ["area_entered", "area_exited"].map(signal),
            of_hits: ["hit_x", "hit_y", "hit_z"].map(signal),
        }
    }
}

impl Names {
    fn of(&self, is_polygon: bool) -> &[StringName] {
        if is_polygon { &self.of_polygon } else { &self.of_shape }
    }

    /// The quick way to ask came with Godot 4.4.
    fn is_heard(&self, node: &mut Gd<Node2D>, signals: &[Variant]) -> bool {
        signals.iter().any(|signal| {
            if godot::init::GdextBuild::since_api("4.4") {
                node.call(&self.has_connections, std::slice::from_ref(signal)).booleanize()
            } else {
                !node.get_signal_connection_list(&signal.to::<StringName>()).is_empty()
            }
        })
    }
}

/// A shape child as it was last read.
struct SeenShape {
    node: Gd<Node2D>,
    transform: Transform2D,
    is_polygon: bool,
    /// A shape that is shown emits `draw` after any change but a move. A hidden one says nothing.
    is_hidden: bool,
    values: Vec<Variant>,
}

impl SeenShape {
    fn new(node: Gd<Node2D>, names: &Names) -> Self {
        let (is_polygon, is_hidden) = (node.is_class("CollisionPolygon2D"), !node.is_visible_in_tree());
        let values = names.of(is_polygon).iter().map(|name| node.get(name)).collect();
        Self { transform: node.get_transform(), node, is_polygon, is_hidden, values }
    }

    fn has_changed(&self, names: &Names, trusts_draw: bool) -> bool {
        let mut values = names.of(self.is_polygon).iter().zip(&self.values);
        // A shape is forgotten as it leaves its body's node, which it does before it is freed.
        self.node.get_transform() != self.transform
            || ((self.is_hidden || !trusts_draw) && values.any(|(name, value)| self.node.get(name) != *value))
    }
}

/// The solids and grids that have nodes. No signal tells of the others.
#[derive(Default)]
struct Walls {
    ids: BTreeSet<i64>,
    /// At least those that any is on. Most sensors look only for what moves, and this spares them a search.
    layers: u32,
}

fn layer_of(world: &World, id: i64) -> u32 {
    world.get(to_id(id), setting::LAYER).unwrap_or(0)
}

/// The settings of a sensor that are needed on each frame. They are kept, as reading them costs more than the rest.
#[derive(Clone, Copy, Default)]
struct Sight {
    layer: u32,
    /// Its mask, or 0 if it sees no solids.
    solids_mask: u32,
    /// Its mask, or 0 if it sees sensors already.
    missed_mask: u32,
}

impl Sight {
    const KEYS: [u32; 4] =
        [setting::LAYER.key(), setting::MASK.key(), setting::SEES_SOLIDS.key(), setting::SEES_SENSORS.key()];

    fn of(world: &World, sensor: &Speaker) -> terrace::Result<Self> {
        let (body, mask) = (sensor.body, world.get(sensor.body, setting::MASK)?);
        let sees_solids = sensor.sees_solid_tiles || world.get(body, setting::SEES_SOLIDS)?;
        Ok(Self {
            layer: world.get(body, setting::LAYER)?,
            solids_mask: if sees_solids { mask } else { 0 },
            missed_mask: if world.get(body, setting::SEES_SENSORS)? { 0 } else { mask },
        })
    }
}

/// A sensor or a pushable, some of whose signals cost the engine time, and so are off until they are connected.
struct Speaker {
    node: Gd<Node2D>,
    body: Id,
    /// Most signals are connected as their node is made.
    is_new: bool,
    sees_solid_tiles: bool,
    sight: Sight,
    /// The solids and grids that a sensor last overlapped.
    solids: Vec<Id>,
}

impl Speaker {
    fn turn_on_if_heard(&mut self, world: &mut World, names: &Names, kind: Kind) -> terrace::Result<()> {
        let (option, signals) = match kind {
            Kind::Sensor => (setting::SEES_SENSORS, &names.of_areas[..]),
            _ => (setting::REPORT_HITS, &names.of_hits[..]),
        };
        self.is_new = false;
        if !world.get(self.body, option)? && names.is_heard(&mut self.node, signals) {
            world.set(self.body, option, true)?;
        }
        Ok(())
    }

    /// Whether a sensor overlaps another that it could be reporting. `layers` are all that any sensor is on.
    fn misses_a_sensor(&self, world: &World, layers: u32) -> terrace::Result<bool> {
        let mask = self.sight.missed_mask & layers;
        let filter = Filter::new(Kinds::SENSORS, mask).except(self.body);
        Ok(mask != 0 && world.any_in(world.bounds(self.body)?, filter)?)
    }

    fn is_moving(&self, world: &World) -> bool {
        let speeds = [setting::VELOCITY_X, setting::VELOCITY_Y, setting::VELOCITY_Z];
        speeds.into_iter().any(|speed| world.get(self.body, speed).is_ok_and(|speed| speed != 0.0))
    }

    fn read_sight(&mut self, world: &World) {
        // A body that the game has removed by its id sees nothing.
        self.sight = Sight::of(world, self).unwrap_or_default();
    }

    /// Leaves in `found` one entry for each of the `walls` that the sensor overlaps.
    fn find_solids(&self, world: &World, walls: &Walls, found: &mut Vec<Found>) -> terrace::Result<()> {
        let mask = self.sight.solids_mask & walls.layers;
        found.clear();
        if mask != 0 {
            let filter = Filter::new(Kinds::SOLIDS | Kinds::ONE_WAYS, mask);
            world.all_in(world.bounds(self.body)?, filter, found)?;
            found.dedup_by_key(|item| item.body);
            found.retain(|item| walls.ids.contains(&from_id(item.body)));
        }
        Ok(())
    }
}

/// The sensors, or the pushables, by the instance ids of their nodes. Those rise as nodes are made.
#[derive(Default)]
struct Speakers {
    by_node: BTreeMap<i64, Speaker>,
    round: usize,
}

impl Speakers {
    /// Asking a node for its connections costs as much as ten moves. So apart from the new ones, and those that may
    /// have something to tell, they take turns.
    fn take_turns(&mut self) -> impl Iterator<Item = (i64, &mut Speaker, bool)> {
        self.round = (self.round + 1) % self.by_node.len().div_ceil(ASKED_IN_TURN).max(1);
        let round = self.round;
        self.by_node.iter_mut().enumerate().map(move |(index, (&key, speaker))| {
            let is_due = speaker.is_new || index / ASKED_IN_TURN == round;
            (key, speaker, is_due)
        })
    }
}

#[derive(Default)]
pub struct Watches {
    names: Option<Names>,
    /// By the instance id of the body's node, and the shape's place among its shapes.
    shapes: BTreeMap<(i64, usize), SeenShape>,
    sensors: Speakers,
    pushables: Speakers,
    /// The layers that any sensor was on at the last look.
    sensor_layers: u32,
    /// Whether the sensors' `sight` and the walls' `layers` agree with the engine.
    is_up_to_date: bool,
    walls: Walls,
}

impl Watches {
    pub fn note_setting(&mut self, key: i64) {
        self.is_up_to_date &= !Sight::KEYS.map(i64::from).contains(&key);
    }

    pub fn start_over(&mut self) {
        self.is_up_to_date = false;
    }

    fn catch_up(&mut self, world: &World) {
        if !std::mem::replace(&mut self.is_up_to_date, true) {
            self.walls.layers = self.walls.ids.iter().fold(0, |layers, &id| layers | layer_of(world, id));
            self.sensors.by_node.values_mut().for_each(|sensor| sensor.read_sight(world));
        }
    }

    pub fn note_node(&mut self, world: &World, id: i64, has_node: bool) {
        if has_node && matches!(world.kind(to_id(id)), Ok(Kind::Solid | Kind::Grid)) {
            self.walls.ids.insert(id);
            self.walls.layers |= layer_of(world, id);
        } else {
            self.walls.ids.remove(&id);
        }
    }
}

fn key_of(node: &Gd<Node2D>) -> i64 {
    node.instance_id().to_i64()
}

#[godot_api(secondary)]
impl TerraceSpace {
    #[func(rename = _watch_shapes)]
    fn watch_shapes(&mut self, node: Gd<Node2D>, children: Array<Gd<Node2D>>) {
        let key = key_of(&node);
        self.forget_shapes(node);
        let names = self.watches.names.get_or_insert_default();
        for (index, child) in children.iter_shared().enumerate() {
            self.watches.shapes.insert((key, index), SeenShape::new(child, names));
        }
    }

    // With no body, it stops.
    #[func(rename = _watch_signals)]
    fn watch_signals(&mut self, node: Gd<Node2D>, body: i64, sees_solid_tiles: bool) {
        let (key, body, watches) = (key_of(&node), to_id(body), &mut self.watches);
        watches.sensors.by_node.remove(&key);
        watches.pushables.by_node.remove(&key);
        let speakers = match self.world.kind(body) {
            Ok(Kind::Sensor) => &mut watches.sensors,
            Ok(_) => &mut watches.pushables,
            Err(_) => return,
        };
        let (sight, solids) = Default::default();
        speakers.by_node.insert(key, Speaker { node, body, is_new: true, sees_solid_tiles, sight, solids });
        watches.names.get_or_insert_default();
    }

    #[func(rename = _forget_shapes)]
    fn forget_shapes(&mut self, node: Gd<Node2D>) {
        let mut index = 0;
        while self.watches.shapes.remove(&(key_of(&node), index)).is_some() {
            index += 1;
        }
    }

    #[func(rename = _have_shapes_changed)]
    fn have_shapes_changed(&self, node: Gd<Node2D>) -> bool {
        let Some(names) = &self.watches.names else { return false };
        let mut seen = self.watches.shapes.range((key_of(&node), 0)..(key_of(&node), usize::MAX));
        seen.any(|(_, shape)| !shape.node.is_instance_valid() || shape.has_changed(names, false))
    }

    // The instance ids of the nodes for which that is so. If it `trusts_draw`, it leaves out those that hear of it.
    #[func(rename = _list_reshaped)]
    fn list_reshaped(&self, trusts_draw: bool) -> PackedInt64Array {
        let Some(names) = &self.watches.names else { return PackedInt64Array::new() };
        let changed = self.watches.shapes.iter().filter(|(_, shape)| shape.has_changed(names, trusts_draw));
        let mut keys: Vec<_> = changed.map(|(&(key, _), _)| key).collect();
        keys.dedup();
        keys.into()
    }

    // Has the pushables whose hit signals are connected report their hits.
    #[func(rename = _serve_pushables)]
    fn serve_pushables(&mut self) {
        let Some(names) = &self.watches.names else { return };
        for (_, pushable, is_due) in self.watches.pushables.take_turns() {
            if is_due || pushable.is_moving(&self.world) {
                // This fails for a body that the game has removed by its id.
                pushable.turn_on_if_heard(&mut self.world, names, Kind::Pushable).ok();
            }
        }
    }

    // Has the sensors whose area signals are connected see others. It gives the instance ids of those for which
    // `_list_solids_in` would give something new.
    #[func(rename = _serve_sensors)]
    fn serve_sensors(&mut self) -> PackedInt64Array {
        self.watches.catch_up(&self.world);
        let (mut stale, world) = (PackedInt64Array::new(), &mut self.world);
        let Some(names) = &self.watches.names else { return stale };
        let layers = std::mem::take(&mut self.watches.sensor_layers);
        let (walls, mut found) = (&self.watches.walls, Vec::new());
        for (key, sensor, is_due) in self.watches.sensors.take_turns() {
            if is_due || sensor.misses_a_sensor(world, layers).is_ok_and(|misses| misses) {
                sensor.turn_on_if_heard(world, names, Kind::Sensor).ok();
                sensor.read_sight(world);
            }
            self.watches.sensor_layers |= sensor.sight.layer;
            if sensor.find_solids(world, walls, &mut found).is_ok()
                && !found.iter().map(|item| &item.body).eq(&sensor.solids)
                && world.contains(sensor.body)
            {
                stale.push(key);
            }
        }
        stale
    }

    #[func(rename = _list_solids_in)]
    fn list_solids_in(&mut self, sensor: Gd<Node2D>) -> PackedInt64Array {
        let Some(speaker) = self.watches.sensors.by_node.get_mut(&key_of(&sensor)) else {
            return PackedInt64Array::new();
        };
        let (walls, mut found) = (&mut self.watches.walls, Vec::new());
        // After a change of layers, any of them may have walls. Finding out which waits for the next frame.
        walls.layers |= if self.watches.is_up_to_date { 0 } else { u32::MAX };
        speaker.read_sight(&self.world);
        // After a failure, nothing is found.
        speaker.find_solids(&self.world, walls, &mut found).ok();
        speaker.solids = found.iter().map(|item| item.body).collect();
        from_ids(speaker.solids.iter().copied())
    }
}
