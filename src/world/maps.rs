//! Listing what a loaded map holds.

use super::World;
use crate::error::Result;
use crate::store::{Id, Kind, MapContents, MapObject};

impl World {
    /// Refuses a map if this world cannot take the bodies and shapes of `trial`, which holds only that map.
    #[cfg(feature = "maps")]
    pub(crate) fn require_room_for_map(&self, trial: &Self) -> Result<()> {
        use crate::geom::limits::SHAPES;

        // The map itself takes an id too.
        self.require_room_for_bodies(trial.store().ids.len() + 1)?;
        let (own, needed) = (&self.store().palette, &trial.store().palette);
        let is_new = |&number: &usize| own.find(needed.get(number as u16)).is_none();
        if own.len() + (0..needed.len()).filter(is_new).count() > SHAPES {
            crate::error::fail!(Limit, "a world has at most {SHAPES} shapes");
        }
        Ok(())
    }

    /// Makes a map of bodies that were just created. The first is its main grid.
    #[cfg(feature = "maps")]
    pub(crate) fn add_map(&mut self, bodies: Vec<Id>, objects: Vec<MapObject>) -> Result<Id> {
        let extent = self.query_box("map", self.bounds(bodies[0])?)?;
        let id = self.insert(super::creation::NewBody::new(Kind::Map, extent))?;
        self.motion.store.maps.insert(id.slot(), MapContents { bodies, objects }.into());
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
