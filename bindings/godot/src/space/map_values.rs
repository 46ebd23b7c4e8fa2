//! The properties, report and warnings of maps, and the rooms of worlds.

use super::maps::{TerraceFileSet, object_at, read_through_godot};
use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::{Failure, Result, attempt};
use godot::prelude::*;
use std::fmt::Display;
use terrace::{Id, MapLayer, MapTile, MapWarning, Properties, Property, ReportLine, Room, World};

fn from_property(property: &Property) -> Variant {
    if let Some([red, green, blue, alpha]) = property.as_color() {
        return Color::from_rgba8(red, green, blue, alpha).to_variant();
    }
    match property {
        Property::Null => Variant::nil(),
        Property::Bool(value) => value.to_variant(),
        Property::Int(value) => value.to_variant(),
        Property::Float(value) => value.to_variant(),
        Property::Point(point) => from_vec(*point).to_variant(),
        Property::List(items) => items.iter().map(from_property).collect::<VarArray>().to_variant(),
        Property::Class(members) => members.clone().record().to_variant(),
        Property::Text(text) | Property::File(text) | Property::Reference(text) => text.to_variant(),
        other => other.to_string().to_variant(),
    }
}

impl Record for Properties {
    fn record(self) -> VarDictionary {
        let mut record = VarDictionary::new();
        for (name, property) in self.iter() {
            record.set(name, &from_property(property));
        }
        record
    }
}

records! {
    MapLayer { name, room, properties }
    MapTile { layer, tileset, id, class, properties, places }
    ReportLine { layer, what, became, count, because; maybe place }
    MapWarning { kind, message; maybe rule, place }
    Room { name, id, bounds, depth, neighbours }
}

fn part_of(world: &World, map: Id, part: i64, index: usize) -> Result<Variant> {
    let details = world.map_details(map)?;
    let object = || object_at(world, map, index);
    Ok(match part {
        TerraceSpace::PART_PROPERTIES => details.properties.clone().answer().to_variant(),
        TerraceSpace::PART_OBJECT_PROPERTIES => object()?.properties.clone().answer().to_variant(),
        TerraceSpace::PART_OBJECT_POINTS => object()?.points.clone().answer().to_variant(),
        TerraceSpace::PART_LAYERS => details.layers.clone().answer().to_variant(),
        TerraceSpace::PART_TILES => details.tiles.clone().answer().to_variant(),
        TerraceSpace::PART_REPORT => details.report.clone().answer().to_variant(),
        TerraceSpace::PART_WARNINGS => details.warnings.clone().answer().to_variant(),
        _ => return Err(Failure::invalid(format!("part: {part} is not one of PART_*"))),
    })
}

fn lines(items: &[impl Display]) -> String {
    items.iter().map(|item| format!("{item}\n")).collect()
}

calls! { |world|
    /// One PART_* of a map. Properties are a Dictionary of null, bool, int, float, String, Color, Vector3i, Array and
    /// Dictionary. The other parts are Arrays. `index` is that of an object, where the part needs one.
    fn map_values(map: i64, part: i64, index: i64 = 0) -> Variant = part_of(world, map, part, index)?;

    /// A property of the object at an index, as text. Dots lead into classes and lists, as in "loot.gold".
    fn map_property_text(map: i64, index: i64, name: GString) -> GString = {
        let name: String = name;
        let property = object_at(world, map, index)?.properties.find(&name);
        property.ok_or_else(|| Failure::invalid(format!("name: the object has no property {name:?}")))?.to_string()
    };

    /// What looks wrong in a map that loaded, a line for each. The load has logged them.
    fn map_warnings(map: i64) -> GString = lines(&world.map_details(map)?.warnings);

    /// What every layer, value and class of a map became, how many, and by which name or rule, a line for each.
    fn map_report(map: i64) -> GString = lines(&world.map_details(map)?.report);
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// The rooms of a Tiled .world file or an LDtk project, without loading them. Each has `name`, `id`, `bounds`,
    /// `depth` and `neighbours`, which are indices of the list. With null for `files`, the path is as for `map_load`.
    #[func]
    fn room_values(files: Option<Gd<TerraceFileSet>>, path: GString) -> Array<VarDictionary> {
        let path = path.to_string();
        attempt(|| {
            let rooms = match (files, path.split_once("://")) {
                (Some(set), _) => terrace::rooms_from(&set.bind().files, &path)?,
                (None, Some((scheme, name))) => {
                    read_through_godot(scheme, name, |files| terrace::rooms_from(files, name))?
                }
                (None, None) => terrace::rooms(&path)?,
            };
            Ok(rooms.answer())
        })
    }
}
