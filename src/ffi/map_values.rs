//! The properties, report and warnings of maps, and the rooms of worlds.

use super::maps::{TerraceFileSet, object_at, put_text};
use super::pointers::{file_path, optional, text as borrow_text};
use super::prelude::*;
use super::value_tree::{TerraceValue, Tree};
use crate::{MapDetails, World};
use std::fmt::Display;

/// A class: the properties of the map or level itself.
pub const TERRACE_PART_PROPERTIES: u32 = 0;
/// A class: the properties of one object.
pub const TERRACE_PART_OBJECT_PROPERTIES: u32 = 1;
/// A list of points: the corners of one object's polygon or polyline.
pub const TERRACE_PART_OBJECT_POINTS: u32 = 2;
/// A list of classes with `name`, `room` and `properties`.
pub const TERRACE_PART_LAYERS: u32 = 3;
/// The painted tiles that have properties: a list of classes with `layer`, `tileset`, `id`, `class`, `properties`
/// and `places`, which is a list of boxes.
pub const TERRACE_PART_TILES: u32 = 4;
/// A list of classes with `layer`, `what`, `became`, `count`, `because` and `place`, which is a box or null.
pub const TERRACE_PART_REPORT: u32 = 5;
/// A list of classes with `kind`, `message`, `rule` and `place`. The last two may be null.
pub const TERRACE_PART_WARNINGS: u32 = 6;

fn map_tree(world: &World, map: TerraceId, part: u32, index: usize) -> Outcome<Tree> {
    let MapDetails { properties, layers, tiles, report, warnings, .. } =
        world.map_details(Id::from_bits(map))?;
    match part {
        TERRACE_PART_PROPERTIES => Tree::of(properties),
        TERRACE_PART_OBJECT_PROPERTIES => Tree::of(&object_at(world, map, index)?.properties),
        TERRACE_PART_OBJECT_POINTS => Tree::of(&object_at(world, map, index)?.points),
        TERRACE_PART_LAYERS => Tree::of(layers),
        TERRACE_PART_TILES => Tree::of(tiles),
        TERRACE_PART_REPORT => Tree::of(report),
        TERRACE_PART_WARNINGS => Tree::of(warnings),
        _ => refuse!(TERRACE_INVALID_ARGUMENT, "part: {part} is not one of TERRACE_PART_*"),
    }
}

unsafe fn room_tree(files: *const TerraceFileSet, path: *const c_char) -> Outcome<Tree> {
    unsafe {
        Tree::of(&match optional("files", files)? {
            Some(files) => crate::rooms_from(&files.0, borrow_text("path", path)?)?,
            None => crate::rooms(file_path("path", path)?)?,
        })
    }
}

fn lines(items: &[impl Display]) -> String {
    items.iter().map(|item| format!("{item}\n")).collect()
}

/// A property of the object at `index`, as text: 60, 1.5, true, cellar. Dots in `name` lead into classes and lists,
/// as in "loot.gold" or "patrol.0". Text is returned as by terrace_map_object_text. A property that is not there is
/// TERRACE_INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_map_property_text(
    w: *const TerraceWorld,
    map: TerraceId,
    index: size_t,
    name: *const c_char,
    text: *mut c_char,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let (properties, name) =
                (&object_at(&w.world, map, index)?.properties, borrow_text("name", name)?);
            let Some(property) = properties.find(name) else {
                let names: Vec<&str> = properties.iter().map(|(name, _)| name).take(32).collect();
                refuse!(
                    TERRACE_INVALID_ARGUMENT,
                    "name: the object has no property {name:?}; it has {names:?}"
                );
            };
            put_text(&property.to_string(), text, capacity, count)
        })
    }
}

/// What looks wrong in a map that loaded, a line for each. It is empty if nothing does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_map_warnings(
    w: *const TerraceWorld,
    map: TerraceId,
    text: *mut c_char,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            put_text(&lines(&w.world.map_details(Id::from_bits(map))?.warnings), text, capacity, count)
        })
    }
}

/// What every layer, value and class of a map became, how many, and by which name or rule, a line for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_map_report(
    w: *const TerraceWorld,
    map: TerraceId,
    text: *mut c_char,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            put_text(&lines(&w.world.map_details(Id::from_bits(map))?.report), text, capacity, count)
        })
    }
}

/// One TERRACE_PART_* of a map, as a tree of typed values. `index` is that of an object, where the part needs one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_map_values(
    w: *const TerraceWorld,
    map: TerraceId,
    part: u32,
    index: size_t,
    values: *mut TerraceValue,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            list("values", values, capacity, count)?
                .put(map_tree(&w.world, map, part, index)?.values.into_iter())
        })
    }
}

/// The block of text that those values count into.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_map_values_text(
    w: *const TerraceWorld,
    map: TerraceId,
    part: u32,
    index: size_t,
    text: *mut c_char,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe { reading(w, |w| put_text(&map_tree(&w.world, map, part, index)?.text, text, capacity, count)) }
}

/// The rooms of a Tiled .world file or an LDtk project, without loading them: a list of classes with `name`, `id`,
/// `bounds`, `depth` and `neighbours`, a list of places in the list of rooms. `files` may be null, to read from disk.
/// To load a room in its place, load the same file with the rules {"map": NAME, "offset": "world"}.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_room_values(
    files: *const TerraceFileSet,
    path: *const c_char,
    values: *mut TerraceValue,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        guarded(|| list("values", values, capacity, count)?.put(room_tree(files, path)?.values.into_iter()))
    }
}

/// The block of text that those values count into. `files` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_room_values_text(
    files: *const TerraceFileSet,
    path: *const c_char,
    text: *mut c_char,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe { guarded(|| put_text(&room_tree(files, path)?.text, text, capacity, count)) }
}
