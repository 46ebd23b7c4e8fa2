//! Tiled and LDtk maps.

use super::TerraceSpace;
use crate::convert::*;
use crate::failure::{Failure, Result, attempt};
use godot::classes::{FileAccess, file_access::ModeFlags};
use godot::prelude::*;
use std::collections::HashSet;
use terrace::{FileSet, Id, World, limits};

/// Files in memory, from which `TerraceSpace.map_load_from` reads a map. Fill it with `TerraceSpace.file_set_add`.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct TerraceFileSet {
    files: FileSet,
}

fn present(files: Option<Gd<TerraceFileSet>>) -> Result<Gd<TerraceFileSet>> {
    files.ok_or_else(|| Failure::invalid("files: it is null".into()))
}

fn optional(rules: &str) -> Option<&str> {
    (!rules.is_empty()).then_some(rules)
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

#[godot_api(secondary)]
impl TerraceSpace {
    /// Loads the collision of a Tiled map or of one level of an LDtk project, and returns the map's id. The path
    /// may start with res:// or user://. The rules are JSON, or empty for the defaults.
    #[func]
    fn map_load(&mut self, path: GString, #[opt(default = "")] rules: GString) -> i64 {
        let (path, rules) = (path.to_string(), rules.to_string());
        self.run(0, |world| {
            Ok(from_id(match path.split_once("://") {
                Some((scheme, name)) => load_through_godot(world, scheme, name, optional(&rules))?,
                None => world.load_map(&path, optional(&rules))?,
            }))
        })
    }

    /// The same for one file of a set.
    #[func]
    fn map_load_from(
        &mut self,
        files: Option<Gd<TerraceFileSet>>,
        name: GString,
        #[opt(default = "")] rules: GString,
    ) -> i64 {
        let (name, rules) = (name.to_string(), rules.to_string());
        self.run(0, |world| {
            Ok(from_id(world.load_map_from(&present(files)?.bind().files, &name, optional(&rules))?))
        })
    }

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

    /// The bodies of a map that have not been removed. The first is its main grid.
    #[func]
    fn map_bodies(&mut self, map: i64) -> PackedInt64Array {
        self.run(0, |world| Ok(from_ids(world.map_bodies(to_id(map))?)))
    }

    /// The objects and entities of a map, each with `name`, `class`, `layer`, `bounds` and `body`.
    #[func]
    fn map_objects(&mut self, map: i64) -> Array<VarDictionary> {
        self.run(0, |world| {
            let objects = world.map_objects(to_id(map))?.iter().map(|object| {
                vdict! {
                    "name" => object.name.as_str(),
                    "class" => object.class.as_str(),
                    "layer" => object.layer.as_str(),
                    "bounds" => &from_box(object.bounds),
                    "body" => from_id(object.body),
                }
            });
            Ok(objects.collect())
        })
    }

    /// One TEXT_* of the object at an index of that list.
    #[func]
    fn map_object_text(&mut self, map: i64, index: i64, which: i64) -> GString {
        self.run(0, |world| {
            let object = world.map_objects(to_id(map))?.get(narrow::<usize>("index", index)?);
            let object =
                object.ok_or_else(|| Failure::invalid(format!("index: there is no object {index}")))?;
            match which {
                Self::TEXT_NAME => Ok(object.name.as_str().into()),
                Self::TEXT_CLASS => Ok(object.class.as_str().into()),
                Self::TEXT_LAYER => Ok(object.layer.as_str().into()),
                _ => Err(Failure::invalid(format!("which: {which} is not one of TEXT_*"))),
            }
        })
    }
}
