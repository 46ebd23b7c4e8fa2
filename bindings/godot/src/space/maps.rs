//! Tiled and LDtk maps.

use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::{Failure, Result, attempt};
use godot::classes::{FileAccess, file_access::ModeFlags};
use godot::prelude::*;
use std::collections::HashSet;
use terrace::{FileSet, Id, MapObject, World, limits};

/// Files in memory, from which `TerraceSpace.map_load_from` reads a map. Fill it with `TerraceSpace.file_set_add`.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct TerraceFileSet {
    files: FileSet,
}

fn present(files: Option<Gd<TerraceFileSet>>) -> Result<Gd<TerraceFileSet>> {
    files.ok_or_else(|| Failure::invalid("files: it is null".into()))
}

/// In an exported game only Godot can read res://, so this hands over each file as the loader asks for it.
fn load_through_godot(world: &mut World, scheme: &str, name: &str, rules: Option<&str>) -> Result<Id> {
    let (mut files, mut asked, mut room) = (FileSet::new(), HashSet::new(), limits::MAP_BYTES as u64);
    loop {
        let loaded = world.load_map_from(&files, name, rules);
        let wanted = loaded.as_ref().err().and_then(|error| error.missing_file());
        let Some(wanted) = wanted.filter(|wanted| asked.insert(wanted.to_string())) else {
            return Ok(loaded?);
        };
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
    }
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
    }
}

fn object_text(objects: &[MapObject], index: usize, which: i64) -> Result<&str> {
    let object =
        objects.get(index).ok_or_else(|| Failure::invalid(format!("index: there is no object {index}")))?;
    match which {
        TerraceSpace::TEXT_NAME => Ok(&object.name),
        TerraceSpace::TEXT_CLASS => Ok(&object.class),
        TerraceSpace::TEXT_LAYER => Ok(&object.layer),
        _ => Err(Failure::invalid(format!("which: {which} is not one of TEXT_*"))),
    }
}

calls! { |world|
    /// Loads the collision of a Tiled map or of one level of an LDtk project, and returns the map's id. The path
    /// may start with res:// or user://. The rules are JSON, or empty for the defaults.
    fn map_load(path: GString, rules: GString = "") -> i64 = match text(&path).split_once("://") {
        Some((scheme, name)) => load_through_godot(world, scheme, name, optional(rules).as_deref())?,
        None => world.load_map(text(&path), optional(rules).as_deref())?,
    };

    /// The same for one file of a set.
    fn map_load_from(files: Option<Gd<TerraceFileSet>>, name: GString, rules: GString = "") -> i64 =
        world.load_map_from(&present(files)?.bind().files, &text(&name), optional(rules).as_deref())?;

    /// The bodies of a map that have not been removed. The first is its main grid.
    fn map_bodies(map: i64) -> PackedInt64Array = world.map_bodies(map)?.collect::<Vec<_>>();

    /// The objects and entities of a map, each with `name`, `class`, `layer`, `bounds` and `body`.
    fn map_objects(map: i64) -> Array<VarDictionary> =
        world.map_objects(map)?.iter().map(from_object).collect::<Vec<_>>();

    /// One TEXT_* of the object at an index of that list.
    fn map_object_text(map: i64, index: i64, which: i64) -> GString =
        object_text(world.map_objects(map)?, index, which)?;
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
