//! Loading Tiled and LDtk files.

use super::World;
use crate::error::Result;
use crate::map::{self, FileSet, Source};
use crate::store::Id;
use std::path::Path;

impl World {
    /// Loads the collision of a Tiled map or of one level of an LDtk project, and returns the map.
    ///
    /// With no `rules`, tile collision shapes and names such as `Walls` say what is solid. Rules are JSON, such
    /// as `{"map": "Cave", "solid": ["Walls", "Collisions/dirt", "Collisions/3"]}`; the manual's page on maps
    /// has them all. The first of the [map's bodies](Self::map_bodies) is its main grid,
    /// [`map_objects`](Self::map_objects) has its spawn points, and [`remove`](Self::remove) unloads all of it.
    ///
    /// # Errors
    /// [`MissingFile`](crate::ErrorKind::MissingFile), [`BadMap`](crate::ErrorKind::BadMap) or
    /// [`Limit`](crate::ErrorKind::Limit), naming the file and the cause. Without the cargo feature `maps`,
    /// always [`Unsupported`](crate::ErrorKind::Unsupported).
    pub fn load_map(&mut self, path: impl AsRef<Path>, rules: Option<&str>) -> Result<Id> {
        map::load(self, Source::Disk(path.as_ref()), rules)
    }

    /// As [`load_map`](Self::load_map), for the file `name` in `files`. Nothing is read from disk.
    ///
    /// # Errors
    /// If the map needs a file that is not in the set, the message ends `cannot read "NAME": cause`, with the
    /// name to add it under.
    pub fn load_map_from(&mut self, files: &FileSet, name: &str, rules: Option<&str>) -> Result<Id> {
        map::load(self, Source::Memory(files, name), rules)
    }
}
