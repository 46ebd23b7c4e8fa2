//! Tiled and LDtk maps.

use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::{Failure, Result, attempt};
use godot::classes::{FileAccess, GDScript, file_access::ModeFlags};
use godot::prelude::*;
use std::collections::HashSet;
use terrace::{FileSet, Id, MapObject, World, limits};

/// Files in memory, from which `TerraceSpace.map_load_from` reads a map. Fill it with `TerraceSpace.file_set_add`.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct TerraceFileSet {
    pub(super) files: FileSet,
}

fn present(files: Option<Gd<TerraceFileSet>>) -> Result<Gd<TerraceFileSet>> {
    files.ok_or_else(|| Failure::invalid("files: it is null".into()))
}

/// The `godot` crate has `DirAccess` only with all of Godot's classes, which take many times as long to build.
const LISTER: &str = "@tool
static func files(folder: String) -> PackedStringArray:
    var listing := DirAccess.open(folder)
    return listing.get_files() if listing != null else PackedStringArray()";

/// The files that a reader looks for in a set but never asks for: Tiled projects in the map's folder or up to four
/// above it, and the maps beside a world, which its patterns may match.
fn files_nearby(scheme: &str, name: &str) -> Vec<String> {
    let folders = name.rmatch_indices('/').map(|(at, _)| &name[..=at]).chain([""]);
    let mut lister = GDScript::new_gd();
    lister.set_source_code(LISTER);
    lister.reload();
    let mut found = Vec::new();
    for (height, folder) in folders.take(5).enumerate() {
        let listing = lister.call("files", &[format!("{scheme}://{folder}").to_variant()]);
        for file in listing
            .try_to::<PackedStringArray>()
            .unwrap_or_default()
            .as_slice()
            .iter()
            .map(GString::to_string)
        {
            let is_map = [".tmx", ".tmj", ".json"].iter().any(|ending| file.ends_with(ending));
            if file.ends_with(".tiled-project") || (is_map && height == 0 && name.ends_with(".world")) {
                found.push(format!("{folder}{file}"));
            }
        }
    }
    found
}

/// In an exported game only Godot can read res://, so this hands over each file as the reader asks for it.
pub(super) fn read_through_godot<T>(
    scheme: &str,
    name: &str,
    mut read: impl FnMut(&FileSet) -> terrace::Result<T>,
) -> Result<T> {
    let (mut files, mut asked, mut room) = (FileSet::new(), HashSet::new(), limits::MAP_BYTES as u64);
    let mut add = |files: &mut FileSet, wanted: &str| {
        let path = format!("{scheme}://{wanted}");
        let Some(mut file) = FileAccess::open(path.as_str(), ModeFlags::READ) else {
            let failure = Failure::new(TerraceSpace::MISSING_FILE, format!("path: cannot read \"{path}\""));
            return Err(Failure { missing_file: path, ..failure });
        };
        let length = file.get_length();
        room = room.checked_sub(length).ok_or_else(|| {
            Failure::new(TerraceSpace::LIMIT, format!("path: \"{path}\" takes the map past MAX_MAP_BYTES"))
        })?;
        files.add(wanted, file.get_buffer(length.cast_signed()).as_slice());
        Ok(())
    };
    for nearby in files_nearby(scheme, name) {
        // The map may not need it. If it does, the reader asks below, and the failure is reported then.
        add(&mut files, &nearby).ok();
    }
    loop {
        let result = read(&files);
        let wanted = result.as_ref().err().and_then(|error| error.missing_file());
        match wanted.filter(|wanted| asked.insert(wanted.to_string())) {
            Some(wanted) => add(&mut files, wanted)?,
            None => return Ok(result?),
        }
    }
}

fn log_warnings(world: &World, name: &str, map: Id) -> Result<Id> {
    for warning in &world.map_details(map)?.warnings {
        godot_warn!("{name}: {warning}");
    }
    Ok(map)
}

fn text(string: &GString) -> String {
    string.to_string()
}

fn optional(rules: GString) -> Option<String> {
    (!rules.is_empty()).then(|| rules.to_string())
}

fn from_object(object: &MapObject) -> VarDictionary {
    vdict! {
        "name" => object.name.as_str(),
        "class" => object.class.as_str(),
        "layer" => object.layer.as_str(),
        "bounds" => &object.bounds.answer(),
        "body" => from_id(object.body),
        "id" => object.id.as_str(),
        "room" => object.room.as_str(),
        "points" => &object.points.clone().answer(),
        "properties" => &object.properties.clone().answer(),
    }
}

pub(super) fn object_at(world: &World, map: Id, index: usize) -> Result<&MapObject> {
    let object = world.map_objects(map)?.get(index);
    object.ok_or_else(|| Failure::invalid(format!("index: there is no object {index}")))
}

fn object_text(object: &MapObject, which: i64) -> Result<&str> {
    match which {
        TerraceSpace::TEXT_NAME => Ok(&object.name),
        TerraceSpace::TEXT_CLASS => Ok(&object.class),
        TerraceSpace::TEXT_LAYER => Ok(&object.layer),
        TerraceSpace::TEXT_ID => Ok(&object.id),
        TerraceSpace::TEXT_ROOM => Ok(&object.room),
        _ => Err(Failure::invalid(format!("which: {which} is not one of TEXT_*"))),
    }
}

calls! { |world|
    /// Loads the collision of a Tiled map or world, or of one level of an LDtk project, and returns the map's id. The
    /// path may start with res:// or user://. The rules are JSON, or empty for the defaults. It logs a warning for
    /// each thing that looks wrong.
    fn map_load(path: GString, rules: GString = "") -> i64 = {
        let (path, rules) = (text(&path), optional(rules));
        let map = match path.split_once("://") {
            Some((scheme, name)) => {
                read_through_godot(scheme, name, |files| world.load_map_from(files, name, rules.as_deref()))?
            }
            None => world.load_map(&path, rules.as_deref())?,
        };
        log_warnings(world, &path, map)?
    };

    /// The same for one file of a set.
    fn map_load_from(files: Option<Gd<TerraceFileSet>>, name: GString, rules: GString = "") -> i64 = {
        let name = text(&name);
        let map = world.load_map_from(&present(files)?.bind().files, &name, optional(rules).as_deref())?;
        log_warnings(world, &name, map)?
    };

    /// The bodies of a map that have not been removed. The first is its main grid.
    fn map_bodies(map: i64) -> PackedInt64Array = world.map_bodies(map)?.collect::<Vec<_>>();

    /// The objects and entities of a map, each with `name`, `class`, `layer`, `bounds`, `body`, `id`, `room`,
    /// `points` and `properties`.
    fn map_objects(map: i64) -> Array<VarDictionary> =
        world.map_objects(map)?.iter().map(from_object).collect::<Vec<_>>();

    /// One TEXT_* of the object at an index of that list.
    fn map_object_text(map: i64, index: i64, which: i64) -> GString =
        object_text(object_at(world, map, index)?, which)?;
}

#[godot_api(secondary)]
impl TerraceSpace {
    /// Makes an empty set of files.
    #[func]
    fn file_set_new() -> Gd<TerraceFileSet> {
        TerraceFileSet::new_gd()
    }

    /// Frees the files of a set now. The last reference to go does this too.
    #[func]
    fn file_set_free(files: Option<Gd<TerraceFileSet>>) {
        if let Some(mut set) = files {
            set.bind_mut().files = FileSet::new();
        }
    }

    /// Copies bytes into a set, under a name such as "maps/cave.tmx".
    #[func]
    fn file_set_add(files: Option<Gd<TerraceFileSet>>, name: GString, bytes: PackedByteArray) -> bool {
        attempt(|| {
            present(files)?.bind_mut().files.add(&name.to_string(), bytes.as_slice());
            Ok(true)
        })
    }
}
