//! The graphs that a world keeps between searches: which one a body uses, and keeping them up to date.

use super::edges::GraphBuilder;
use super::ends::Goal;
use super::graph::Graph;
use super::lattice::{Cost, Lattice, PIXEL, Point};
use super::open_list::OpenList;
use super::options::PathOptions;
use super::profile::WalkerProfile;
use super::search::{Search, SearchBuffers};
use super::walker::Walker;
use crate::error::Result;
use crate::geom::{Aabb, Vec3, View, limits};
use crate::motion::Motion;
use crate::store::{Flags, Hot, Id, Store};
use std::mem::take;

/// The most graphs, and the most bytes, that are kept between searches.
const GRAPHS: usize = 16;
const BYTES: usize = 256 << 20;

#[derive(Debug)]
struct CachedGraph {
    profile: WalkerProfile,
    graph: Graph,
    /// For bodies that block: the last one to search. It is missing from the graph, as it is not in its own way.
    absent: Id,
    /// For bodies that block: the plain actors that were in their way, by slot. Their moves are not logged.
    bystanders: Vec<(u32, Aabb)>,
    /// For bodies that block: the boxes of the bodies that they could have carried or lifted. What those do
    /// depends on their own settings and surroundings, so the edges near them last for one search.
    loads: Vec<Aabb>,
}

impl CachedGraph {
    /// Forgets what these regions may have changed.
    fn forget(&mut self, regions: impl Iterator<Item = Aabb>) {
        // Past this many cells, it is cheaper to start afresh than to go through them.
        let mut allowance = 16 * self.graph.area();
        for region in regions {
            let cells = self.graph.lattice.within_a_step(&region, self.profile.size);
            match allowance.checked_sub(cells.area()) {
                Some(rest) => allowance = rest,
                None => return self.graph = Graph::new(self.graph.lattice),
            }
            self.graph.forget(cells);
        }
        self.graph.forget_stale_rays();
    }

    /// Makes the graph that of the world as one body that blocks sees it.
    fn hand_to(&mut self, store: &Store, slot: u32) {
        let (body, user) = (store.hot(slot), store.id(slot));
        // The last user is an obstacle again, and this one no longer is.
        let last = std::mem::replace(&mut self.absent, user);
        let swapped = [last, user].into_iter().filter(|&id| last != user && store.ids.contains(id));
        self.forget(swapped.map(|id| store.hot(id.slot()).aabb));

        // No log covers the bodies that it blocks, so they are compared with the last search's.
        let others = store.ids.iter().map(|id| (id.slot(), store.hot(id.slot())));
        let (mut now, mut loads) = (Vec::new(), Vec::new());
        for (other_slot, other) in
            others.filter(|&(other_slot, other)| other_slot != slot && body.blocks(other))
        {
            if could_carry(store, body, other) {
                loads.push(other.aabb);
            } else if !other.has(Flags::BLOCKER) {
                now.push((other_slot, other.aabb));
            }
        }
        now.sort_unstable_by_key(|&(slot, _)| slot);
        let (before, old_loads) = (take(&mut self.bystanders), take(&mut self.loads));
        let moved = missing(&before, &now).chain(missing(&now, &before));
        self.forget(moved.chain(old_loads).chain(loads.iter().copied()));
        (self.bystanders, self.loads) = (now, loads);
    }
}

/// Whether `other` clings, or there may be room for `body` flush under it.
fn could_carry(store: &Store, body: &Hot, other: &Hot) -> bool {
    let ground = store.ids.contains(store.ground).then(|| store.hot(store.ground.slot()));
    let is_too_low =
        |ground: &Hot| body.heeds(ground) && other.aabb.lo[2] - body.aabb.size(2) < ground.aabb.hi[2];
    other.cling.is_some()
        || match store.view {
            View::Side => true,
            View::TopDown => !ground.is_some_and(is_too_low),
            View::Layered => false,
        }
}

/// The boxes of the entries of `these` that `those` lacks. Both are sorted by slot.
fn missing(these: &[(u32, Aabb)], those: &[(u32, Aabb)]) -> impl Iterator<Item = Aabb> {
    let is_kept = |&(slot, aabb): &(u32, Aabb)| {
        those.binary_search_by_key(&slot, |&(slot, _)| slot).is_ok_and(|index| those[index].1 == aabb)
    };
    these.iter().filter(move |entry| !is_kept(entry)).map(|&(_, aabb)| aabb)
}

/// A world's pathfinder. It is never saved or copied.
#[derive(Debug, Default)]
pub(crate) struct Paths {
    /// The most recently used comes first.
    entries: Vec<CachedGraph>,
    buffers: SearchBuffers,
}

impl Paths {
    /// Fills the empty `points` with a path for the body in `slot` over the cells of the grid in the slot
    /// `grid`, and returns its cost in pixels. The caller has checked the arguments.
    pub fn find(
        &mut self,
        motion: &mut Motion,
        (grid, slot): (u32, u32),
        goal: Point,
        options: PathOptions,
        points: &mut Vec<Vec3>,
    ) -> Result<Option<f64>> {
        self.catch_up(&mut motion.store);
        let (origin, cells) = (motion.store.hot(grid).aabb.lo, motion.store.grid(motion.store.hot(grid)));
        let count = [cells.count[0], cells.count[1]];
        let corners = Lattice { origin, cell: cells.cell_size, count, diagonals: options.diagonals };
        let cost = Walker::with(motion, slot, |walker| {
            let here = walker.position();
            // A body in mid-jump is about to fall, whatever its `max_drop`.
            let most = if walker.store().view == View::TopDown { limits::MOVE } else { walker.max_drop() };
            let Some(start) = (if here == goal { Some(here) } else { walker.try_fall(here, most) }) else {
                return Ok(None);
            };
            points.push(here.into());
            points.extend((start != here).then_some(Vec3::from(start)));
            if start == goal {
                return Ok(Some(0));
            }
            for lattice in shifted(&corners, &walker.box_at(start), goal).into_iter().chain([corners]) {
                if let Some(cost) = self.search(walker, lattice, (start, goal), options, points)? {
                    return Ok(Some(cost));
                }
            }
            Ok(None)
        });
        if !matches!(cost, Ok(Some(_))) {
            points.clear();
        }
        self.trim();
        cost.map(|cost| cost.map(|cost| cost as f64 / PIXEL as f64))
    }

    fn search(
        &mut self,
        walker: &mut Walker,
        lattice: Lattice,
        (start, goal): (Point, Point),
        options: PathOptions,
        points: &mut Vec<Vec3>,
    ) -> Result<Option<Cost>> {
        let goal = Goal::new(&lattice, goal, options.height_tolerance as i32);
        if !goal.is_possible(walker) {
            return Ok(None);
        }
        let (store, slot) = (walker.store(), walker.slot);
        let found = self
            .entries
            .iter()
            .position(|entry| entry.graph.lattice == lattice && entry.profile.describes(store, slot));
        let index = found.unwrap_or_else(|| {
            self.entries.push(CachedGraph {
                profile: WalkerProfile::of(store, slot),
                graph: Graph::new(lattice),
                absent: Id::NONE,
                bystanders: Vec::new(),
                loads: Vec::new(),
            });
            self.entries.len() - 1
        });
        self.entries[..=index].rotate_right(1);
        let entry = &mut self.entries[0];
        if store.hot(slot).has(Flags::BLOCKER) {
            entry.hand_to(store, slot);
        }
        let builder = GraphBuilder { graph: &mut entry.graph, walker };
        Search::new(builder, &mut self.buffers, goal).find(start, options.budget as usize, points)
    }

    /// Takes in what has changed since the last search.
    fn catch_up(&mut self, store: &mut Store) {
        // The log is off before the first search and after it overflows, and then anything may have changed.
        if !std::mem::replace(&mut store.changes.watched, true) {
            self.entries.clear();
        }
        for entry in self.entries.iter_mut().filter(|_| !store.changes.regions.is_empty()) {
            let absent = store.ids.contains(entry.absent).then(|| entry.absent.slot());
            let others = store.changes.regions.iter().filter(|&&(slot, _)| Some(slot) != absent);
            entry.forget(others.map(|&(_, region)| region));
        }
        store.changes.regions.clear();
    }

    /// Drops the least recently used graphs until the rest are within the limits.
    fn trim(&mut self) {
        if self.buffers.open_list.bytes() > BYTES / 16 {
            self.buffers.open_list = OpenList::default();
        }
        let mut bytes = 0;
        let fits = |entry: &&CachedGraph| {
            bytes += entry.graph.bytes();
            bytes <= BYTES
        };
        let kept = self.entries.iter().take(GRAPHS).take_while(fits).count();
        self.entries.truncate(kept);
    }
}

/// The lattice through both ends, if they are equally far into their cells and the body covers no more cells
/// there than at a corner. It keeps a body that is centred in its cell centred all the way.
fn shifted(corners: &Lattice, body: &Aabb, goal: Point) -> Option<Lattice> {
    let offset = corners.offset(body.lo);
    // A body 10 px wide in cells of 16 px can be up to 6 px in, and still be in one cell.
    let is_snug = (0..2).all(|a| offset[a] <= (-body.size(a)).rem_euclid(corners.cell[a]));
    let [x, y, z] = corners.origin;
    (offset != [0, 0] && is_snug && offset == corners.offset(goal))
        .then_some(Lattice { origin: [x + offset[0], y + offset[1], z], ..*corners })
}

#[cfg(test)]
mod tests {
    use super::super::graph::Known;
    use super::*;
    use crate::{Box3, Shape, World};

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
            let slots = (self.grid.slot(), self.world.add_actor(bounds).unwrap().slot());
            let (motion, options) = (&mut self.world.motion, PathOptions::default());
            self.paths.find(motion, slots, [90, bounds.min.y, 0], options, &mut Vec::new()).unwrap().is_some()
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
            scene.paths.catch_up(&mut scene.world.motion.store);
            let nodes = &scene.paths.entries[0].graph.nodes[1..];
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
        for height in 1..=20 {
            for y in [0, 7] {
                scene.crosses(Box3::new(Vec3::xy(85, y), Vec3::new(1, 1, height)));
            }
            assert_eq!(scene.paths.entries.len(), GRAPHS.min(height as usize));
        }
    }
}
