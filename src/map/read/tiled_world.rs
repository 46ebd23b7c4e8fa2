//! Tiled's `.world` files, which lay maps side by side.

use super::files::Files;
use super::neighbours;
use super::node::Node;
use super::tiled::{Reader, expect_kind};
use crate::error::{Error, ErrorKind, Result, fail};
use crate::map::context::{Context, listed, quoted, shortened};
use crate::map::file_set::tidy;
use crate::map::model::{Map, Marks};
use crate::map::{Room, values};
use crate::{Box3, Property, limits};
use regex_lite::RegexBuilder;
use std::path::Path;

const MOST_ROOMS: usize = 1 << 14;
/// Of a compiled pattern. The time of a match grows with it.
const MOST_PATTERN_BYTES: usize = 1 << 14;

pub(super) fn is_world(root: &Node) -> bool {
    root.text("type") == "world" || ((root.has("maps") || root.has("patterns")) && !root.has("layers"))
}

/// The rooms with their neighbours. A map is opened only if the world does not give its size.
pub(super) fn rooms(root: &Node, files: &Files) -> Result<Vec<Room>> {
    let mut rooms = entries(root, files)?;
    for room in rooms.iter_mut().filter(|room| room.bounds.size.x == 0 || room.bounds.size.y == 0) {
        files.budget.allow_another_room()?;
        let [width, height] = files.open(&files.resolve(&room.name)?, size_of_map)?;
        room.bounds = Box3::rect(room.bounds.min.x, room.bounds.min.y, width, height);
    }
    neighbours::link(&mut rooms, 0, files.budget)?;
    Ok(rooms)
}

fn size_of_map(root: &Node) -> Result<[i32; 2]> {
    expect_kind(root, "map", "layers")?;
    let (count, cell) =
        (root.whole_pair(["width", "height"], 0)?, root.whole_pair(["tilewidth", "tileheight"], 1)?);
    Ok([0, 1].map(|axis| count[axis].saturating_mul(cell[axis]).min(limits::SPACE)))
}

/// The chosen room, or all of them as one map.
pub(super) fn read(root: &Node, choice: Option<&str>, reader: &mut Reader) -> Result<Map> {
    let (files, budget) = (reader.files, reader.budget);
    let mut rooms = entries(root, files)?;
    if let Some(choice) = choice.map(tidy) {
        let by_stem =
            || rooms.iter().position(|room| Path::new(&room.name).file_stem() == Some(choice.as_ref()));
        let Some(index) = rooms.iter().position(|room| room.name == choice).or_else(by_stem) else {
            let names = listed(rooms.iter().map(|room| &room.name));
            fail!(BadMap, "there is no room {}; the rooms are: {names}", quoted(&choice));
        };
        rooms = vec![rooms.swap_remove(index)];
    }
    let mut own = Marks::default();
    reader.add_properties(root.get("properties"), &mut own)?;
    let (mut whole, mut by_room): (Option<Map>, _) = (None, own.typed);
    for room in &rooms {
        budget.allow_another_room()?;
        let mut map = files.open(&files.resolve(&room.name)?, |root| {
            expect_kind(root, "map", "layers")?;
            reader.map(root)
        })?;
        map.origin = [room.bounds.min.x, room.bounds.min.y].map(f64::from);
        for layer in map.layers.iter_mut().chain(&mut map.image_layers) {
            (layer.room, layer.origin) = (budget.copy(&room.name)?, map.origin);
        }
        if choice.is_none() {
            values::put(
                &mut by_room,
                &room.name,
                Property::Class(std::mem::take(&mut map.properties)),
                budget,
            )?;
        }
        match &mut whole {
            Some(whole) => {
                whole.layers.append(&mut map.layers);
                whole.image_layers.append(&mut map.image_layers);
            }
            None => whole = Some(map),
        }
    }
    let Some(mut map) = whole else { fail!(BadMap, "the world has no maps, and its patterns match no file") };
    if choice.is_none() {
        map.properties = by_room;
    }
    // Each layer already knows its place.
    Ok(Map { world_position: Some([0.0; 2]), has_neighbours: true, ..map })
}

/// The rooms that are listed, then those that patterns find. A size that is not given is 0.
fn entries(root: &Node, files: &Files) -> Result<Vec<Room>> {
    let mut rooms = Vec::new();
    let mut add = |name: &str, place: [f64; 2], size: [f64; 2]| {
        if rooms.len() == MOST_ROOMS {
            fail!(Limit, "a world has at most {MOST_ROOMS} maps");
        }
        if place.iter().any(|pixel| pixel.abs() > f64::from(limits::SPACE)) {
            fail!(Limit, "the map {} lies outside space, which ends at 2^28", quoted(name));
        }
        files.budget.hold(256 + 2 * name.len())?;
        let bounds =
            Box3::rect(place[0] as i32, place[1] as i32, size[0].max(0.0) as i32, size[1].max(0.0) as i32);
        rooms.push(Room { name: tidy(name), bounds, ..Room::default() });
        Ok(())
    };
    for map in root.all(&["maps"]) {
        let name = map.text("fileName");
        if name.is_empty() {
            fail!(BadMap, "a map of the world has no \"fileName\"");
        }
        files.resolve(name)?;
        let pair = |keys| map.pair_or(keys, [0.0; 2]).within(|| format!("the map {}", quoted(name)));
        add(name, pair(["x", "y"])?, pair(["width", "height"])?)?;
    }
    let names = if root.has("patterns") { files.names_in(&files.resolve("")?)? } else { Vec::new() };
    for pattern in root.all(&["patterns"]) {
        match_pattern(pattern, &names, files, &mut add)
            .within(|| format!("the pattern {}", quoted(pattern.text("regexp"))))?;
    }
    Ok(rooms)
}

fn match_pattern(
    pattern: &Node,
    names: &[String],
    files: &Files,
    add: &mut impl FnMut(&str, [f64; 2], [f64; 2]) -> Result<()>,
) -> Result<()> {
    let text = pattern.text("regexp");
    if text.len() > MOST_PATTERN_BYTES {
        fail!(Limit, "it is longer than {MOST_PATTERN_BYTES} bytes");
    }
    // A counted repeat makes a short pattern as large as any.
    let states = if text.contains('{') { MOST_PATTERN_BYTES / 32 } else { text.len() };
    files.budget.work(4096 + 64 * (states + text.len()))?;
    let regex = RegexBuilder::new(text)
        .size_limit(MOST_PATTERN_BYTES)
        .build()
        .map_err(|error| Error::new(ErrorKind::BadMap, shortened(&error.to_string())))?;
    if regex.captures_len() != 3 {
        fail!(BadMap, "it must have two groups, for x and y");
    }
    let scale = pattern.pair_or(["multiplierX", "multiplierY"], [1.0; 2])?;
    let offset = pattern.pair_or(["offsetX", "offsetY"], [0.0; 2])?;
    let size = pattern.pair_or(["mapWidth", "mapHeight"], scale.map(f64::abs))?;
    for name in names {
        files.budget.work(4 * states.saturating_mul(name.len()))?;
        let Some(groups) = regex.captures(name) else { continue };
        let number = |axis: usize| groups.get(axis + 1).and_then(|group| group.as_str().parse::<i32>().ok());
        if let (Some(x), Some(y)) = (number(0), number(1)) {
            add(name, [f64::from(x) * scale[0] + offset[0], f64::from(y) * scale[1] + offset[1]], size)?;
        }
    }
    Ok(())
}
