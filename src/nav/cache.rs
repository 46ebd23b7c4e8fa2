//! The graphs that a world keeps between searches, and which one a body uses.

use super::crowd::HordeBuffers;
use super::edges::GraphBuilder;
use super::profile::WalkerProfile;
use super::search::SearchBuffers;
use super::upkeep::{CachedGraph, GraphKey};
use super::walker::Walker;
use crate::geom::Aabb;
use crate::store::{Link, PathRules, Store};
use std::sync::Arc;

/// The most graphs, and the most bytes, that are kept between searches.
const GRAPHS: usize = 1024;
const BYTES: usize = 256 << 20;
/// How much of that the buffers of a search may keep.
const BUFFER_BYTES: usize = BYTES / 16;

/// A world's pathfinder. It is never saved or copied.
#[derive(Debug, Default)]
pub(crate) struct Paths {
    pub(super) graphs: Graphs,
    pub(super) buffers: SearchBuffers,
    pub(super) horde: HordeBuffers,
}

impl Paths {
    /// Drops the least recently used graphs until the rest are within the limits.
    pub(super) fn trim(&mut self) {
        if self.buffers.bytes() > BUFFER_BYTES {
            self.buffers = SearchBuffers::new(self.buffers.searches);
        }
        let mut bytes = BUFFER_BYTES;
        let fits = |entry: &&CachedGraph| {
            bytes += entry.bytes();
            bytes <= BYTES
        };
        let kept = self.graphs.entries.iter().take(GRAPHS).take_while(fits).count();
        self.graphs.entries.truncate(kept);
    }
}

#[derive(Debug, Default)]
pub(super) struct Graphs {
    /// The most recently used comes first.
    entries: Vec<CachedGraph>,
    /// What they were built with.
    rules: Arc<PathRules>,
    /// How many calls there have been. One may search many times, in a world that does not change.
    calls: u64,
}

impl Graphs {
    /// The graph for a body, brought up to date.
    pub fn builder<'a, 'b>(&'a mut self, walker: &'a mut Walker<'b>, key: GraphKey) -> GraphBuilder<'a, 'b> {
        let (store, slot) = (walker.store(), walker.slot);
        let found = self.entries.iter().position(|entry| {
            entry.key() == key
                && entry.pricing == *walker.pricing
                && entry.profile.describes(store, slot, entry.graph.nears_edge)
        });
        let index = found.unwrap_or_else(|| {
            self.entries.push(CachedGraph::new(key, walker.pricing, WalkerProfile::of(store, slot)));
            self.entries.len() - 1
        });
        self.entries[..=index].rotate_right(1);
        let entry = &mut self.entries[0];
        if std::mem::replace(&mut entry.call, self.calls) != self.calls {
            entry.profile.extent = store.extent(slot);
            entry.prepare_for(store, slot);
        }
        walker.lattice = Some(key.lattice);
        GraphBuilder { graph: &mut entry.graph, walker }
    }

    /// Takes in what has changed since the last call.
    pub fn catch_up(&mut self, store: &mut Store) {
        self.calls += 1;
        // The log is off before the first search and after it overflows, and then anything may have changed.
        if !std::mem::replace(&mut store.changes.watched, true) {
            self.entries.clear();
        }
        if !Arc::ptr_eq(&self.rules, &store.navigation.rules) {
            self.take_in_rules(store.navigation.rules.clone());
        }
        if !store.changes.is_empty() {
            self.entries.iter_mut().for_each(|entry| entry.catch_up(store));
            store.changes.clear();
        }
    }

    fn take_in_rules(&mut self, new: Arc<PathRules>) {
        let old = std::mem::replace(&mut self.rules, new.clone());
        let (same_costs, same_ledges) = (old.costs == new.costs, old.ledges == new.ledges);
        self.entries.retain(|entry| same_ledges && (same_costs || entry.pricing.table.is_none()));
        let changed = [(&old, &new), (&new, &old)].into_iter().flat_map(|(these, those)| {
            these
                .links()
                .iter()
                .filter(|(key, link)| those.links().get(key) != Some(link))
                .map(|(_, link)| link)
        });
        let entrances = changed.flat_map(Link::directions).map(|(lo, _)| Aabb { lo, hi: lo.map(|v| v + 1) });
        self.entries.iter_mut().for_each(|entry| entry.forget(entrances.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::super::graph::Known;
    use super::*;
    use crate::store::{GoalZone, Id};
    use crate::{Box3, PathOptions, Shape, Vec3, View, World};

    /// A pathfinder apart from its world, on 100 by 100 cells of one pixel with a wall at x = 80.
    struct Scene {
        paths: Paths,
        world: World,
        grid: Id,
    }

    impl Scene {
        fn new() -> Self {
            let mut world = World::new(View::TopDown);
            let grid = world.add_grid(Vec3::ZERO, Vec3::new(1, 1, 1), Vec3::new(100, 100, 1)).unwrap();
            world.fill_cells(grid, Box3::rect(80, 0, 1, 100), Shape::FULL).unwrap();
            Self { paths: Paths::default(), world, grid }
        }

        /// Whether a new actor has a path to beyond the wall.
        fn crosses(&mut self, bounds: Box3) -> bool {
            let (slot, zone) =
                (self.world.add_actor(bounds).unwrap().slot(), GoalZone::at([90, bounds.min.y, 0], 0));
            let request =
                super::super::Request { grid: self.grid, slot, zone, options: PathOptions::default() };
            self.paths.find(&mut self.world.motion, &request, &mut Vec::new()).unwrap().cost.is_some()
        }
    }

    #[test]
    fn a_goal_out_of_reach_is_searched_for_once_until_a_way_opens() {
        let mut scene = Scene::new();
        for turn in 0..20 {
            assert!(!scene.crosses(Box3::rect(turn, turn, 1, 1)));
            scene.world.set_cell(scene.grid, Vec3::xy(50, turn), Shape::FULL).unwrap();
        }
        assert_eq!(scene.paths.buffers.searches, 1);
        scene.world.set_cell(scene.grid, Vec3::xy(80, 99), Shape::EMPTY).unwrap();
        assert!(scene.crosses(Box3::rect(0, 0, 1, 1)));
    }

    #[test]
    fn an_edit_or_a_restore_forgets_only_the_cells_around_what_differs() {
        for way in ["edit", "copy", "snapshot"] {
            let mut scene = Scene::new();
            scene.crosses(Box3::rect(0, 0, 1, 1));
            let mut other = scene.world.clone();
            let edited = if way == "edit" { &mut scene.world } else { &mut other };
            edited.set_cell(scene.grid, Vec3::xy(40, 40), Shape::FULL).unwrap();
            match way {
                "copy" => scene.world.clone_from(&other),
                "snapshot" => scene.world.restore_snapshot(&other.save_snapshot()).unwrap(),
                _ => {}
            }
            scene.paths.graphs.catch_up(&mut scene.world.motion.store);
            let nodes = &scene.paths.graphs.entries[0].graph.nodes[1..];
            let nodes: Vec<_> = nodes.iter().filter(|node| node.site[0] < 80).collect();
            assert_eq!(nodes.len(), 80 * 100, "{way}");
            for node in nodes {
                let distance = (node.site[0] - 40).abs().max((node.site[1] - 40).abs());
                assert!(
                    if node.known == Known::All { distance > 1 } else { distance <= 3 },
                    "{way}: {node:?}"
                );
            }
        }
    }

    #[test]
    fn like_bodies_share_a_graph_and_only_so_many_are_kept() {
        let mut scene = Scene::new();
        for height in 1..=GRAPHS as i32 + 4 {
            for y in [0, 7] {
                scene.crosses(Box3::new(Vec3::xy(85, y), Vec3::new(1, 1, height)));
            }
            assert_eq!(scene.paths.graphs.entries.len(), GRAPHS.min(height as usize));
        }
    }
}
