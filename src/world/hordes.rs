//! Fields, and steering hordes along them.

use super::World;
use super::path_rules::require_place;
use super::paths::check_distance;
use crate::error::{Result, fail};
use crate::geom::{Vec3, limits};
use crate::nav::{self, FieldStep, PathOptions, Progress};
use crate::store::{Field, Id, Kind, Store};
use std::sync::Arc;

impl World {
    /// Finds the cheapest way to a goal from every place within `range` pixels of it on x and y, or from all if that
    /// is 0, and keeps it as the field that has this key. It returns whether any place leads to the goal.
    ///
    /// The field serves every actor that is like `body` in size and settings. No actor is in its way. It is part of
    /// the world, and stays as it is until it is found again. The options are those of a path, but for `straight`.
    pub fn find_field(
        &mut self,
        key: u32,
        grid: Id,
        body: Id,
        goal: Vec3,
        range: u32,
        options: PathOptions,
    ) -> Result<bool> {
        self.slot_of("body", body, &[Kind::Actor])?;
        if options.straight {
            fail!(InvalidArgument, "straight: a field keeps to the lattice");
        }
        if range > limits::MOVE as u32 {
            fail!(Limit, "range: {range} is more than {}", limits::MOVE);
        }
        let (request, fields) =
            (self.path_request(grid, body, goal, options)?, &self.store().navigation.fields);
        require_place("key", "fields", fields.len(), !fields.contains_key(&key))?;
        let (field, arrives) = self.paths.field(&mut self.motion, &request, range as i32)?;
        let zone = field.zone;
        let old = Arc::make_mut(&mut self.motion.store.navigation.fields).insert(key, Arc::new(field));
        let Store { navigation, ids, .. } = &mut self.motion.store;
        if let Some(horde) = Arc::make_mut(&mut navigation.hordes).get_mut(&key) {
            let is_still = old.is_some_and(|old| old.zone == zone);
            horde.retain(|id| is_still && ids.contains(id));
            if !is_still {
                horde.ticks = 0;
            }
        }
        Ok(arrives)
    }

    /// Removes a field, and returns whether there was one with this key.
    pub fn remove_field(&mut self, key: u32) -> bool {
        Arc::make_mut(&mut self.motion.store.navigation.hordes).remove(&key);
        Arc::make_mut(&mut self.motion.store.navigation.fields).remove(&key).is_some()
    }

    fn field(&self, key: u32) -> Result<Arc<Field>> {
        match self.store().navigation.fields.get(&key) {
            Some(field) => Ok(field.clone()),
            None => fail!(InvalidArgument, "key: the world has no field {key}"),
        }
    }

    /// Where a field would take an actor next, and how far it has to go, unless it has no way from there. Nothing
    /// changes.
    pub fn field_step(&mut self, key: u32, body: Id) -> Result<Option<FieldStep>> {
        let (field, slot) = (self.field(key)?, self.slot_of("body", body, &[Kind::Actor])?);
        Ok(nav::field_step(&mut self.motion, slot, &field))
    }

    /// Takes each of the `bodies` further along a field, by real moves that push nothing and raise the usual events,
    /// and replaces the contents of `progress` with what came of each. There is one distance for all, or one each.
    ///
    /// They keep apart from the actors on their own layers and in their masks, whether or not those block, and step
    /// round any that is in the way. The result depends only on the world and the arguments.
    pub fn steer(
        &mut self,
        key: u32,
        bodies: &[Id],
        distances: &[f32],
        progress: &mut Vec<Progress>,
    ) -> Result<()> {
        let field = self.field(key)?;
        if distances.len() != 1 && distances.len() != bodies.len() {
            fail!(InvalidArgument, "distances: there are {} for {} bodies", distances.len(), bodies.len());
        }
        distances.iter().try_for_each(|&distance| check_distance("distances", distance))?;
        bodies.iter().try_for_each(|&id| self.slot_of("bodies", id, &[Kind::Actor]).map(drop))?;
        progress.clear();
        progress.resize(bodies.len(), Progress::Blocked);
        let distance = |index: usize| distances[index.min(distances.len() - 1)];
        self.paths.steer(&mut self.motion, (key, &field), bodies, distance, progress)
    }
}
