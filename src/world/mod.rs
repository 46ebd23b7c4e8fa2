//! The public API. It checks arguments and delegates.

mod bodies;
mod body_def;
pub(crate) mod check;
mod columns;
mod creation;
mod differences;
mod draw;
mod drive;
mod exceptions;
mod goal;
mod grids;
mod holding;
mod hordes;
mod levels;
mod lines;
mod maps;
mod move_options;
mod moves;
mod observers;
mod path_rules;
mod paths;
mod plans;
mod queries;
mod sensors;
mod settings;
mod slides;
mod snapshots;
mod surfaces;

pub use body_def::BodyDef;
pub use columns::Space;
pub use goal::{GoalOptions, PathGoal};
pub use lines::LineOptions;
pub use move_options::MoveOptions;
pub use surfaces::Footing;

use crate::geom::{Aabb, View, limits};
use crate::motion::Motion;
use crate::nav::Paths;
use crate::plan::Planner;
use crate::store::{Id, Kind, Store};

/// A space full of bodies.
///
/// A call that fails leaves the world as it was. A clone shares the grids until either side edits them, and
/// [`Clone::clone_from`] also reuses the target's memory, which makes it the way to save and restore for
/// rollback. A copy has the same ids and waiting events, and hands out the same ids next.
#[derive(Debug)]
pub struct World {
    pub(crate) motion: Motion,
    paths: Paths,
    planner: Planner,
}

impl World {
    /// An empty world. A top-down or layered one starts with its [ground](Self::ground).
    pub fn new(view: View) -> Self {
        let mut store = Store::new(view);
        if view != View::Side {
            let below_zero = Aabb { hi: [limits::SPACE, limits::SPACE, 0], ..Aabb::SPACE };
            store.ground = store.insert(Kind::Solid, below_zero, None, |_, _, _| ());
        }
        Self::from_store(store)
    }

    pub(crate) fn from_store(store: Store) -> Self {
        Self { motion: Motion::new(store), paths: Paths::default(), planner: Planner::default() }
    }

    #[inline]
    pub(crate) fn store(&self) -> &Store {
        &self.motion.store
    }

    /// The view that the world was made with.
    pub fn view(&self) -> View {
        self.store().view
    }

    /// The solid that fills everything below z = 0, unless this is a side world or it was removed.
    pub fn ground(&self) -> Option<Id> {
        Some(self.store().ground).filter(|&ground| self.contains(ground))
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        Self::from_store(self.store().clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.copy_state(source.store());
    }
}
