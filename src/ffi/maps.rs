//! Loading maps, and listing what they hold.

use super::pointers::{borrow, borrow_mut, file_path, free, optional_text, text};
use super::prelude::*;
use crate::{FileSet, MapObject, World};

/// The tag that a map's default rules give to ladders.
pub const TERRACE_TAG_LADDER: u32 = 1;
/// The same for water.
pub const TERRACE_TAG_WATER: u32 = 2;
/// The same for spikes.
pub const TERRACE_TAG_SPIKES: u32 = 3;

/// The name of a map's object.
pub const TERRACE_TEXT_NAME: u32 = 0;
/// Its class, type or entity identifier.
pub const TERRACE_TEXT_CLASS: u32 = 1;
/// The name of the layer that it is on.
pub const TERRACE_TEXT_LAYER: u32 = 2;
/// Tiled's number for it, or LDtk's iid.
pub const TERRACE_TEXT_ID: u32 = 3;
/// The room of a Tiled world that it is in.
pub const TERRACE_TEXT_ROOM: u32 = 4;

/// An object or entity of a map, such as a spawn point. terrace_map_object_text gives its names.
#[repr(C)]
pub struct TerraceMapObject {
    /// The body that was made for it, else 0. The game may have removed that since.
    pub body: TerraceId,
    /// Where the file puts it. A point has size 0.
    pub bounds: TerraceBox,
    pub flags: u32,
    pub reserved: [u32; 3],
}

impl ToC<TerraceMapObject> for &MapObject {
    fn to_c(self) -> TerraceMapObject {
        TerraceMapObject { body: self.body.to_c(), bounds: self.bounds.to_c(), flags: 0, reserved: [0; 3] }
    }
}

/// Named files in memory, for games that read their assets from an archive.
pub struct TerraceFileSet(pub(super) FileSet);

/// Loads the collision of a Tiled map or world, or of one level of an LDtk project. `path` is UTF-8. `rules` is null for the
/// defaults, or JSON such as {"map": "Cave", "solid": ["Walls", "Collisions/dirt"]}: see docs/maps.md.
/// terrace_remove on `out` unloads all of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_map_load(
    w: *mut TerraceWorld,
    path: *const c_char,
    rules: *const c_char,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            output("out", out)?
                .put(w.world.load_map(file_path("path", path)?, optional_text("rules", rules)?)?)
        })
    }
}

/// The same for the file `name` in a set. If the map needs a file that is not there, it is TERRACE_MISSING_FILE,
/// and terrace_last_missing_file gives the name to add it under. `rules` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_map_load_from(
    w: *mut TerraceWorld,
    files: *const TerraceFileSet,
    name: *const c_char,
    rules: *const c_char,
    out: *mut TerraceId,
) -> TerraceStatus {
    unsafe {
        changing(w, |w| {
            let (files, name) = (borrow("files", files)?, text("name", name)?);
            output("out", out)?.put(w.world.load_map_from(&files.0, name, optional_text("rules", rules)?)?)
        })
    }
}

/// Makes an empty set of files. Any number of worlds can load from it, and none needs it afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_file_set_new(out: *mut *mut TerraceFileSet) -> TerraceStatus {
    unsafe { guarded(|| output("out", out)?.put_new(TerraceFileSet(FileSet::new()))) }
}

/// Frees a set of files. `files` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_file_set_free(files: *mut TerraceFileSet) {
    unsafe { free(files) }
}

/// Copies `count` bytes into the set, replacing any file of that name. A name is a path such as "maps/cave.tmx".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_file_set_add(
    files: *mut TerraceFileSet,
    name: *const c_char,
    bytes: *const u8,
    count: size_t,
) -> TerraceStatus {
    unsafe {
        guarded(|| {
            let (files, name) = (borrow_mut("files", files)?, text("name", name)?);
            let (bytes, mut copy) = (slice("bytes", bytes, count)?, Vec::new());
            copy.try_reserve_exact(count)?;
            copy.extend_from_slice(bytes);
            files.0.add(name, copy);
            Ok(())
        })
    }
}

/// Lists the bodies of a map that have not been removed, in the order of creation. The first is its main grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_map_bodies(
    w: *const TerraceWorld,
    map: TerraceId,
    ids: *mut TerraceId,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let map = Id::from_bits(map);
            list("ids", ids, capacity, count)?
                .put_counted(w.world.map_bodies(map)?.count(), w.world.map_bodies(map)?)
        })
    }
}

/// Lists the objects and entities of a map, in the order of the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_map_objects(
    w: *const TerraceWorld,
    map: TerraceId,
    objects: *mut TerraceMapObject,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            list("objects", objects, capacity, count)?.put(w.world.map_objects(Id::from_bits(map))?.iter())
        })
    }
}

/// One TERRACE_TEXT_* of the object at `index` in that list. It is a list of UTF-8 bytes, and `count` includes
/// the zero that ends it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn terrace_map_object_text(
    w: *const TerraceWorld,
    map: TerraceId,
    index: size_t,
    which: u32,
    text: *mut c_char,
    capacity: size_t,
    count: *mut size_t,
) -> TerraceStatus {
    unsafe {
        reading(w, |w| {
            let object = object_at(&w.world, map, index)?;
            let string = match which {
                TERRACE_TEXT_NAME => &object.name,
                TERRACE_TEXT_CLASS => &object.class,
                TERRACE_TEXT_LAYER => &object.layer,
                TERRACE_TEXT_ID => &object.id,
                TERRACE_TEXT_ROOM => &object.room,
                _ => refuse!(TERRACE_INVALID_ARGUMENT, "which: {which} is not one of TERRACE_TEXT_*"),
            };
            put_text(string, text, capacity, count)
        })
    }
}

pub(super) fn object_at(world: &World, map: TerraceId, index: usize) -> Outcome<&MapObject> {
    let objects = world.map_objects(Id::from_bits(map))?;
    let Some(object) = objects.get(index) else {
        refuse!(TERRACE_INVALID_ARGUMENT, "index: {index} is past the map's {} objects", objects.len());
    };
    Ok(object)
}

pub(super) unsafe fn put_text(
    string: &str,
    text: *mut c_char,
    capacity: size_t,
    count: *mut size_t,
) -> Outcome {
    let bytes = string.bytes().chain([0]).map(|byte| byte as c_char);
    unsafe { list("text", text, capacity, count)?.put_counted(string.len() + 1, bytes) }
}
