//! Looking for the changes of which Godot gives no notice: to a shape child, and to who listens to a signal.
//!
//! Every watched node is looked at on each physics frame, which a script could not afford. These methods start with an
//! underscore in Godot, and are no part of the API.

use super::TerraceSpace;
use crate::convert::*;
use godot::prelude::*;
use std::collections::BTreeMap;
use terrace::{Filter, Id, Kind, Kinds, World, setting};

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
    is_polygon: bool,
    transform: Transform2D,
    values: Vec<Variant>,
}

impl SeenShape {
    fn new(node: Gd<Node2D>, names: &Names) -> Self {
        let is_polygon = node.is_class("CollisionPolygon2D");
        let values = names.of(is_polygon).iter().map(|name| node.get(name)).collect();
        Self { transform: node.get_transform(), node, is_polygon, values }
    }

    fn has_changed(&self, names: &Names) -> bool {
        !self.node.is_instance_valid()
            || self.node.get_transform() != self.transform
            || names
                .of(self.is_polygon)
                .iter()
                .zip(&self.values)
                .any(|(name, value)| self.node.get(name) != *value)
    }
}

/// A sensor or a pushable, some of whose signals cost the engine time, and so are off until they are connected.
struct Speaker {
    node: Gd<Node2D>,
    body: Id,
    sees_solid_tiles: bool,
    /// The solids and grids that a sensor last overlapped.
    solids: Vec<Id>,
}

impl Speaker {
    fn serve_listeners(&mut self, world: &mut World, names: &Names) -> terrace::Result<()> {
        let (option, signals) = match world.kind(self.body)? {
            Kind::Sensor => (setting::SEES_SENSORS, &names.of_areas[..]),
            _ => (setting::REPORT_HITS, &names.of_hits[..]),
        };
        if !world.get(self.body, option)? && names.is_heard(&mut self.node, signals) {
            world.set(self.body, option, true)?;
        }
        Ok(())
    }

    fn list_solids(&self, world: &World) -> terrace::Result<Vec<Id>> {
        let (body, mut found) = (self.body, Vec::new());
        if world.kind(body)? == Kind::Sensor
            && (self.sees_solid_tiles || world.get(body, setting::SEES_SOLIDS)?)
        {
            let filter = Filter::new(Kinds::SOLIDS | Kinds::ONE_WAYS, world.get(body, setting::MASK)?);
            world.all_in(world.bounds(body)?, filter, &mut found)?;
            found.dedup_by_key(|item| item.body);
        }
        Ok(found.iter().map(|item| item.body).collect())
    }
}

/// By the instance ids of their nodes, which rise as nodes are made.
#[derive(Default)]
pub struct Watches {
    names: Option<Names>,
    shapes: BTreeMap<i64, Vec<SeenShape>>,
    speakers: BTreeMap<i64, Speaker>,
}

fn key_of(node: &Gd<Node2D>) -> i64 {
    node.instance_id().to_i64()
}

#[godot_api(secondary)]
impl TerraceSpace {
    #[func(rename = _watch_shapes)]
    fn watch_shapes(&mut self, node: Gd<Node2D>, children: Array<Gd<Node2D>>) {
        let names = self.watches.names.get_or_insert_default();
        let seen = children.iter_shared().map(|child| SeenShape::new(child, names)).collect();
        self.watches.shapes.insert(key_of(&node), seen);
    }

    // With no body, it stops.
    #[func(rename = _watch_signals)]
    fn watch_signals(&mut self, node: Gd<Node2D>, body: i64, sees_solid_tiles: bool) {
        if body == 0 {
            self.watches.speakers.remove(&key_of(&node));
            return;
        }
        self.watches.names.get_or_insert_default();
        let speaker = Speaker { node, body: to_id(body), sees_solid_tiles, solids: Vec::new() };
        self.watches.speakers.insert(key_of(&speaker.node), speaker);
    }

    #[func(rename = _forget_shapes)]
    fn forget_shapes(&mut self, node: Gd<Node2D>) {
        self.watches.shapes.remove(&key_of(&node));
    }

    #[func(rename = _have_shapes_changed)]
    fn have_shapes_changed(&self, node: Gd<Node2D>) -> bool {
        let (Some(names), Some(seen)) = (&self.watches.names, self.watches.shapes.get(&key_of(&node))) else {
            return false;
        };
        seen.iter().any(|shape| shape.has_changed(names))
    }

    // The instance ids of the nodes for which that is so.
    #[func(rename = _list_reshaped)]
    fn list_reshaped(&self) -> PackedInt64Array {
        let Some(names) = &self.watches.names else { return PackedInt64Array::new() };
        let changed =
            self.watches.shapes.iter().filter(|(_, seen)| seen.iter().any(|shape| shape.has_changed(names)));
        changed.map(|(&key, _)| key).collect()
    }

    // Turns on what the signals that are connected need. A body that the game has removed by its id is passed over.
    #[func(rename = _serve_listeners)]
    fn serve_listeners(&mut self, kind: i64) {
        let Some(names) = &self.watches.names else { return };
        let kind = if kind == Self::KIND_SENSOR { Kind::Sensor } else { Kind::Pushable };
        for speaker in self.watches.speakers.values_mut() {
            if self.world.kind(speaker.body) == Ok(kind) {
                speaker.serve_listeners(&mut self.world, names).ok();
            }
        }
    }

    // The instance ids of the sensors for which `_list_solids_in` would give something new.
    #[func(rename = _list_sensors_with_new_solids)]
    fn list_sensors_with_new_solids(&self) -> PackedInt64Array {
        let is_stale =
            |speaker: &Speaker| speaker.list_solids(&self.world).is_ok_and(|now| now != speaker.solids);
        self.watches.speakers.iter().filter(|(_, speaker)| is_stale(speaker)).map(|(&key, _)| key).collect()
    }

    #[func(rename = _list_solids_in)]
    fn list_solids_in(&mut self, sensor: Gd<Node2D>) -> PackedInt64Array {
        let Some(speaker) = self.watches.speakers.get_mut(&key_of(&sensor)) else {
            return PackedInt64Array::new();
        };
        speaker.solids = speaker.list_solids(&self.world).unwrap_or_default();
        from_ids(speaker.solids.iter().copied())
    }
}
