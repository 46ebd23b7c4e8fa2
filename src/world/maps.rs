//! Listing what a loaded map holds.

use super::World;
use crate::error::Result;

use crate::store::{Id, Kind, MapContents, MapObject};

impl World {
    /// Makes a map of bodies that were just created.
    #[cfg(feature = "maps")]
    pub(crate) fn add_map(&mut self, extent: crate::Box3, contents: MapContents) -> Result<Id> {
        let id = self.add_body(Kind::Map, self.query_box("map", extent)?, None, None)?;
        self.motion.store.maps.insert(id.slot(), contents.into());
        Ok(id)
    }

    fn map(&self, map: Id) -> Result<&MapContents> {
        Ok(&self.store().maps[&self.slot_of("map", map, &[Kind::Map])?])
    }

    /// The bodies of a map that have not been removed, in the order of creation.
    pub fn map_bodies(&self, map: Id) -> Result<impl Iterator<Item = Id> + '_> {
        Ok(self.map(map)?.bodies.iter().copied().filter(|&body| self.contains(body)))
    }

    /// The objects and entities of a map, such as its spawn points, in the order of the file.
    pub fn map_objects(&self, map: Id) -> Result<&[MapObject]> {
        Ok(&self.map(map)?.objects)
    }
}
