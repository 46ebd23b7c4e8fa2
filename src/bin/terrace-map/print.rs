//! The report as text or JSON.

use crate::options::Outcome;
use serde_json::{Value, json};
use std::fmt::Write;
use terrace::{Box3, Id, MapWarning, Properties, Property, Room, World};

/// Text that cannot break a line or steer a terminal.
pub fn one_line(text: &str) -> String {
    let escaped = |c: char| if "\"'\\".contains(c) { c.to_string() } else { c.escape_debug().to_string() };
    text.chars().map(escaped).collect()
}

pub fn text(world: &World, map: Id, warnings: &[MapWarning]) -> Outcome<String> {
    let mut out = String::new();
    for line in &world.map_details(map)?.report {
        writeln!(out, "{line}")?;
    }
    writeln!(out)?;
    // The picture marks each with the same number.
    for (warning, number) in warnings.iter().zip(1..) {
        writeln!(out, "warning {number}: {warning}")?;
    }
    if warnings.is_empty() {
        writeln!(out, "no warnings")?;
    }
    Ok(out)
}

pub fn json(world: &World, map: Id, warnings: &[MapWarning]) -> Outcome<String> {
    let details = world.map_details(map)?;
    let report = details.report.iter().map(|it| {
        json!({"layer": it.layer, "what": it.what, "became": it.became, "count": it.count, "because": it.because, "place": it.place.map(of_box)})
    });
    let warnings = warnings.iter().map(
        |it| json!({"kind": it.kind, "message": it.message, "rule": it.rule, "place": it.place.map(of_box)}),
    );
    let layers = details
        .layers
        .iter()
        .map(|it| json!({"name": it.name, "room": it.room, "properties": of_all(&it.properties)}));
    let objects = world.map_objects(map)?.iter().map(|it| {
        json!({
            "id": it.id, "name": it.name, "class": it.class, "layer": it.layer, "room": it.room,
            "bounds": of_box(it.bounds), "has_body": it.body.is_some(),
            "points": Value::from_iter(it.points.iter().map(|point| [point.x, point.y])),
            "properties": of_all(&it.properties),
        })
    });
    let all = json!({
        "bounds": of_box(world.bounds(map)?),
        "properties": of_all(&details.properties),
        "layers": Value::from_iter(layers),
        "objects": Value::from_iter(objects),
        "report": Value::from_iter(report),
        "warnings": Value::from_iter(warnings),
    });
    Ok(format!("{all:#}\n"))
}

pub fn rooms(rooms: &[Room], as_json: bool) -> String {
    if as_json {
        let room = |it: &Room| json!({"name": it.name, "id": it.id, "bounds": of_box(it.bounds), "depth": it.depth, "neighbours": it.neighbours});
        return format!("{:#}\n", Value::from_iter(rooms.iter().map(room)));
    }
    let line = |Room { name, bounds: Box3 { min, size }, depth, neighbours, .. }: &Room| {
        let next_to: Vec<&str> = neighbours.iter().map(|&index| &*rooms[index].name).collect();
        format!(
            "{name:?} at ({}, {}), {} x {}, depth {depth}, next to {next_to:?}\n",
            min.x, min.y, size.x, size.y
        )
    };
    rooms.iter().map(line).collect()
}

fn of_box(Box3 { min, size }: Box3) -> Value {
    json!({"min": [min.x, min.y, min.z], "size": [size.x, size.y, size.z]})
}

fn of_all(properties: &Properties) -> Value {
    properties.iter().map(|(name, value)| (name, of_property(value))).collect()
}

fn of_property(property: &Property) -> Value {
    match property {
        Property::Bool(value) => json!(value),
        Property::Int(value) => json!(value),
        Property::Float(value) => json!(value),
        Property::Point(point) => json!([point.x, point.y]),
        Property::List(items) => items.iter().map(of_property).collect(),
        Property::Class(members) => of_all(members),
        other => json!(other.as_str()),
    }
}
