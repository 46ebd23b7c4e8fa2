//! The report as text or JSON.

use crate::options::Outcome;
use serde_json::{Map, Value, json};
use std::fmt::{Display, Write};
use terrace::{Box3, Id, MapWarning, Properties, Property, Room, World};

pub enum Printed {
    Text(String),
    Json(Value),
}

impl Printed {
    pub fn into_text(self) -> String {
        // JSON lets some characters stand that would steer a terminal. They can only be in its strings.
        let escaped = |c: char| match c {
            '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                format!("\\u{:04x}", u32::from(c))
            }
            _ => c.into(),
        };
        match self {
            Self::Text(text) => text,
            Self::Json(value) => format!("{value:#}\n"),
        }
        .chars()
        .map(escaped)
        .collect()
    }
}

pub fn error(error: &impl Display, as_json: bool) -> Printed {
    let message = error.to_string();
    if as_json {
        Printed::Json(json!({ "error": message }))
    } else {
        Printed::Text(format!("error: {}\n", one_line(&message)))
    }
}

pub fn each_room(rooms: Vec<(String, Printed)>, as_json: bool) -> Printed {
    let (mut text, mut list) = (String::new(), Vec::new());
    for (name, printed) in rooms {
        match printed {
            Printed::Text(report) => text += &format!("room {name:?}\n{report}\n"),
            Printed::Json(mut report) => {
                report["room"] = name.into();
                list.push(report);
            }
        }
    }
    if as_json { Printed::Json(list.into()) } else { Printed::Text(text) }
}

/// The rules that the warnings offer, as one object, since rules may not have a key twice.
fn all_rules(warnings: &[MapWarning]) -> Map<String, Value> {
    let rules = warnings.iter().filter_map(|it| serde_json::from_str::<Map<_, _>>(it.rule.as_ref()?).ok());
    let mut all = Map::new();
    for (key, value) in rules.flatten() {
        match (all.entry(key).or_insert(Value::Null), value) {
            (Value::Array(known), Value::Array(mut more)) => {
                more.retain(|entry| !known.contains(entry));
                known.extend(more);
            }
            (Value::Object(known), Value::Object(more)) => known.extend(more),
            (known, value) => *known = value,
        }
    }
    all
}

/// Text that cannot break a line or steer a terminal.
pub fn one_line(text: &str) -> String {
    let escaped = |c: char| if "\"'\\".contains(c) { c.to_string() } else { c.escape_debug().to_string() };
    text.chars().map(escaped).collect()
}

pub fn text(world: &World, map: Id, warnings: &[MapWarning]) -> Outcome<Printed> {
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
    } else if warnings.iter().filter(|warning| warning.rule.is_some()).count() > 1 {
        writeln!(out, "all of those rules: {}", Value::from(all_rules(warnings)))?;
    }
    Ok(Printed::Text(out))
}

pub fn json(world: &World, map: Id, warnings: &[MapWarning]) -> Outcome<Printed> {
    let rules = all_rules(warnings);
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
    let tiles = details.tiles.iter().map(|it| {
        json!({
            "layer": it.layer, "tileset": it.tileset, "id": it.id, "class": it.class,
            "properties": of_all(&it.properties), "places": Value::from_iter(it.places.iter().copied().map(of_box)),
        })
    });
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
        "tiles": Value::from_iter(tiles),
        "objects": Value::from_iter(objects),
        "report": Value::from_iter(report),
        "warnings": Value::from_iter(warnings),
        "rules": rules,
    });
    Ok(Printed::Json(all))
}

pub fn rooms(rooms: &[Room], as_json: bool) -> Printed {
    if as_json {
        let room = |it: &Room| json!({"name": it.name, "id": it.id, "bounds": of_box(it.bounds), "depth": it.depth, "neighbours": it.neighbours});
        return Printed::Json(rooms.iter().map(room).collect());
    }
    let line = |Room { name, bounds: Box3 { min, size }, depth, neighbours, .. }: &Room| {
        let next_to: Vec<&str> = neighbours.iter().map(|&index| &*rooms[index].name).collect();
        format!(
            "{name:?} at ({}, {}), {} x {}, depth {depth}, next to {next_to:?}\n",
            min.x, min.y, size.x, size.y
        )
    };
    Printed::Text(rooms.iter().map(line).collect())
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
