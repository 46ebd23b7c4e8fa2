//! Loading Tiled and LDtk files. This joins `map` and `world`, so that `world` need not know of files.

use crate::error::Result;
use crate::map::{FileSet, Room, Source};
use crate::store::Id;
use crate::world::World;
use std::path::Path;

impl World {
    /// Loads the collision of a Tiled map or world, or of one level of an LDtk project, and returns the map.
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
        self.load(Source::Disk(path.as_ref()), rules)
    }

    /// As [`load_map`](Self::load_map), for the file `name` in `files`. Nothing is read from disk.
    ///
    /// # Errors
    /// If the map needs a file that is not in the set, [`Error::missing_file`](crate::Error::missing_file) gives
    /// the name to add it under.
    pub fn load_map_from(&mut self, files: &FileSet, name: &str, rules: Option<&str>) -> Result<Id> {
        self.load(Source::Memory(files, name), rules)
    }

    #[cfg(feature = "maps")]
    fn load(&mut self, source: Source, rules: Option<&str>) -> Result<Id> {
        use crate::map::{self, Context};

        let mut plan = map::plan(source, rules, self.view(), self.level_height())?;
        // A failed load must change nothing, and a copy of this world to fall back on would cost as much as the
        // world is large. So the map is first tried in an empty one, after which only this one's room can fail.
        let trial = map::try_out(&mut plan, self.view(), self.level_height()).within(|| source)?;
        self.require_room_for_map(&trial).within(|| source)?;
        let painted = plan.all_grids().map(|grid| (grid.count, grid.patches().map(|(cells, _)| cells)));
        self.require_memory_for_map(&trial, painted).within(|| source)?;
        self.add_map(&trial, |world| {
            map::build(world, plan).expect("a map that was tried out and has room is built")
        })
    }

    #[cfg(not(feature = "maps"))]
    fn load(&mut self, source: Source, _: Option<&str>) -> Result<Id> {
        unsupported(source)
    }
}

/// Lists the maps of a Tiled `.world` file or the levels of an LDtk project, without loading them.
///
/// To load one in its place, give the same file to [`World::load_map`] with the rules
/// `{"map": NAME, "offset": "world"}`. The errors are those of a load.
pub fn rooms(path: impl AsRef<Path>) -> Result<Vec<Room>> {
    rooms_of(Source::Disk(path.as_ref()))
}

/// As [`rooms`], for the file `name` in `files`.
pub fn rooms_from(files: &FileSet, name: &str) -> Result<Vec<Room>> {
    rooms_of(Source::Memory(files, name))
}

#[cfg(feature = "maps")]
use crate::map::rooms as rooms_of;
#[cfg(not(feature = "maps"))]
use unsupported as rooms_of;

#[cfg(not(feature = "maps"))]
fn unsupported<T>(source: Source) -> Result<T> {
    crate::error::fail!(Unsupported, "{source}: this build of the library leaves out the feature \"maps\"")
}
