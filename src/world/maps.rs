//! Adding and removing loaded maps, and listing what they hold.

use super::World;
use crate::error::Result;
use crate::store::{Id, Kind, MapContents, MapDetails, MapObject};
use std::collections::BTreeSet;
use std::sync::Arc;

/// How many keys two tables have between them.
#[cfg(feature = "maps")]
fn joint_count<K: Ord, V>(
    one: &std::collections::BTreeMap<K, V>,
    other: &std::collections::BTreeMap<K, V>,
) -> usize {
    one.len() + other.keys().filter(|key| !one.contains_key(key)).count()
}

impl World {
    /// Refuses a map if there is no memory for the bodies and shapes of `trial`, and for the cells of `grids`: each
    /// is a number of cells, and the boxes of them that are painted.
    #[cfg(feature = "maps")]
    pub(crate) fn require_memory_for_map(
        &self,
        trial: &Self,
        grids: impl Iterator<Item = (crate::Vec3, impl Iterator<Item = crate::Box3>)>,
    ) -> Result<()> {
        use crate::geom::Aabb;
        use crate::grid::{Chunk, Grid, Stencil};

        let (own, needed) = (self.store(), trial.store());
        let shapes = (0..needed.palette.len()).map(|number| needed.palette.get(number as u16).boxes.len());
        let mut bytes = shapes.map(Stencil::memory_for).sum::<usize>() + own.palette.memory_to_grow();
        // Each new body asks again, while the ones before it hold their share.
        bytes += 2 * own.memory_for(needed.ids.iter().map(|id| needed.hot(id.slot())));
        for (count, painted) in grids {
            let (chunks, cells) = painted.map(Aabb::of).fold((0, 0), |(chunks, cells), patch| {
                (chunks + Grid::chunks_under(&patch), cells + (patch.size(0) * patch.size(1)) as usize)
            });
            let all = Grid::chunks_under(&Aabb { lo: [0; 3], hi: count.into() });
            bytes += Chunk::memory_for(chunks.min(all), cells);
        }
        // The rest is for the map's own lists.
        Ok(crate::memory::require_memory(bytes + needed.ids.len() * 512 + (1 << 20))?)
    }

    /// Refuses a map if this world cannot take the bodies, shapes and tags of `trial`, which holds only that map.
    #[cfg(feature = "maps")]
    pub(crate) fn require_room_for_map(&self, trial: &Self) -> Result<()> {
        use crate::geom::limits::{PATH_RULES, SHAPES, SURFACES};

        // The map itself takes an id too.
        self.require_room_for_bodies(trial.store().ids.len() + 1)?;
        let (own, needed) = (&self.store().palette, &trial.store().palette);
        let is_new = |&number: &usize| own.find(needed.get(number as u16)).is_none();
        if own.count() + (0..needed.len()).filter(is_new).count() > SHAPES {
            crate::error::fail!(Limit, "a world has at most {SHAPES} shapes");
        }
        let (own, needed) = (self.store(), trial.store());
        let (own_rules, needed_rules) = (&own.navigation.rules, &needed.navigation.rules);
        for (what, count, most) in [
            ("surfaces", joint_count(&own.surfaces, &needed.surfaces), SURFACES),
            ("costs", joint_count(&own_rules.costs, &needed_rules.costs), PATH_RULES),
            ("ledges", joint_count(&own_rules.ledges, &needed_rules.ledges), PATH_RULES),
        ] {
            if count > most {
                crate::error::fail!(Limit, "a world has at most {most} {what}");
            }
        }
        Ok(())
    }

    /// Makes a map of what `build` creates, which is what `trial` holds. The first body is its main grid.
    #[cfg(feature = "maps")]
    pub(crate) fn add_map(
        &mut self,
        trial: &Self,
        build: impl FnOnce(&mut Self) -> (Vec<Id>, Vec<MapObject>, MapDetails),
    ) -> Result<Id> {
        // Building adds shapes as a game would, so note first which of them really are the game's.
        let (own, needed) = (&self.store().palette, &trial.store().palette);
        let added =
            (usize::from(crate::Shape::FULL) + 1..needed.len()).map(|number| needed.get(number as u16));
        let stencils: Vec<_> = added
            .map(|stencil| (stencil, own.find(stencil).is_none_or(|number| own.is_only_for_maps(number))))
            .collect();
        let (bodies, objects, details) = build(self);
        let (palette, mut shapes) = (&mut self.motion.store.palette, Vec::new());
        for (stencil, is_only_for_maps) in stencils {
            let number = palette.find(stencil).expect("a map has the shapes of its trial");
            palette.set_only_for_maps(number, is_only_for_maps);
            shapes.push(number);
        }
        shapes.sort_unstable();
        let extent = self.query_box("map", self.bounds(bodies[0])?)?;
        let id = self.insert(super::creation::NewBody::new(Kind::Map, extent))?;
        let contents = MapContents { bodies, objects, details, shapes, ..MapContents::default() };
        self.motion.store.maps.insert(id.slot(), contents.into());
        Ok(id)
    }

    /// Removes a map with its bodies, and the shapes that nothing else needs.
    pub(super) fn remove_map(&mut self, slot: u32) {
        let map = self.store().maps[&slot].clone();
        for &body in &map.bodies {
            if self.contains(body) {
                self.motion.remove(body.slot());
            }
        }
        self.motion.remove(slot);

        let store = &mut self.motion.store;
        let is_spare = |&number: &u16| {
            store.palette.is_only_for_maps(number)
                && store.maps.values().all(|other| other.shapes.binary_search(&number).is_err())
        };
        let mut spare: BTreeSet<u16> = map.shapes.iter().copied().filter(is_spare).collect();
        if spare.is_empty() {
            return;
        }
        // The game may have copied a cell into another grid, which makes the shape its own.
        let grids = store.ids.iter().map(|id| store.hot(id.slot())).filter(|body| body.kind == Kind::Grid);
        let runs = grids.flat_map(|body| store.grid(body).chunks()).filter_map(|(_, chunk)| chunk.runs());
        let used: Vec<u16> =
            runs.flat_map(|runs| &runs.shapes).copied().filter(|shape| spare.remove(shape)).collect();
        used.into_iter().for_each(|number| store.palette.set_only_for_maps(number, false));
        Arc::make_mut(&mut store.palette).remove(spare);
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

    /// The properties of a map, its layers and its tiles, and the report and warnings of its load.
    pub fn map_details(&self, map: Id) -> Result<&MapDetails> {
        Ok(&self.map(map)?.details)
    }
}
