//! Keeping one cached graph true of the world, by forgetting the edges near what has changed.

use super::edges::USUAL_EXTENT;
use super::graph::{Graph, bytes_of};
use super::lattice::Lattice;
use super::profile::WalkerProfile;
use crate::geom::{Aabb, View, each};
use crate::store::{BodyChange, Flags, Hot, Id, Kind, Pricing, Store};
use std::mem::take;

/// All that tells the graphs of one sort of body apart, but for their pricing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GraphKey {
    pub grid: Id,
    pub lattice: Lattice,
    /// A field's graph leaves actors out, since a horde is not in its own way.
    pub has_actors: bool,
}

#[derive(Debug)]
pub(super) struct CachedGraph {
    pub grid: Id,
    pub has_actors: bool,
    pub pricing: Pricing,
    pub profile: WalkerProfile,
    pub graph: Graph,
    /// The number of the last call that used it.
    pub call: u64,
    /// For bodies that block: the last one to search. It is missing from the graph, as it is not in its own way.
    absent: Id,
    /// For bodies that block: the plain actors that were in their way, by slot. Their moves are not logged.
    bystanders: Vec<(u32, Aabb)>,
    /// For bodies that block: the boxes of the bodies that they could have carried or lifted. What those do
    /// depends on their own settings and surroundings, so the edges near them last for one search.
    loads: Vec<Aabb>,
    /// The bodies whose tag has a cost or makes a ledge. No log covers tags or sensors.
    tagged: Vec<Tagged>,
}

/// A body's slot, tag, mask and box.
type Tagged = ([u32; 3], Aabb);

impl CachedGraph {
    pub fn new(key: GraphKey, pricing: &Pricing, profile: WalkerProfile) -> Self {
        Self {
            grid: key.grid,
            has_actors: key.has_actors,
            pricing: pricing.clone(),
            profile,
            graph: Graph::new(key.lattice),
            call: 0,
            absent: Id::NONE,
            bystanders: Vec::new(),
            loads: Vec::new(),
            tagged: Vec::new(),
        }
    }

    pub fn key(&self) -> GraphKey {
        GraphKey { grid: self.grid, lattice: self.graph.lattice, has_actors: self.has_actors }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.graph.bytes()
            + bytes_of(&self.bystanders)
            + bytes_of(&self.loads)
            + bytes_of(&self.tagged)
            + bytes_of(&self.pricing.maps)
    }

    /// Forgets what these regions may have changed.
    pub fn forget(&mut self, regions: impl Iterator<Item = Aabb>) {
        // Past this many cells, it is cheaper to start afresh than to go through them.
        let mut allowance = 16 * self.graph.area();
        for region in regions {
            let cells =
                self.graph.lattice.within_a_step(&region.grown(self.graph.longest_hop), self.profile.size);
            match allowance.checked_sub(cells.area()) {
                Some(rest) => allowance = rest,
                None => return self.graph = Graph::new(self.graph.lattice),
            }
            self.graph.forget(cells);
        }
        self.graph.forget_stale_rays();
    }

    /// Takes in the world's log of changes.
    pub fn catch_up(&mut self, store: &Store) {
        let changes = &store.changes;
        let slide = changes.bodies().iter().find(|change| self.slides_with(store, change));
        let absent = store.ids.contains(self.absent).then(|| self.absent.slot());
        let (has_actors, slider) = (self.has_actors, slide.map(|change| change.slot));
        let bodies = (changes.bodies().iter()).filter(|change| {
            (has_actors || !change.is_actor) && ![absent, slider].contains(&Some(change.slot))
        });
        let regions = changes.regions.iter().map(|&(_, region)| region);
        self.forget(regions.chain(bodies.flat_map(|change| [change.before, change.after])));
        if let Some(change) = slide {
            self.slide(store, each(|a| change.after.lo[a] - change.before.lo[a]));
        }
    }

    /// Whether a change is a plain move of its grid along the ground, which the graph can go along with.
    fn slides_with(&self, store: &Store, change: &BodyChange) -> bool {
        let is_clear_of_edge = |aabb: &Aabb| Aabb::SPACE.contains(&aabb.grown(4 * USUAL_EXTENT));
        change.slot == self.grid.slot()
            && change.has_only_moved
            && change.before.lo[2] == change.after.lo[2]
            && store.ids.contains(self.grid)
            && self.pricing.maps.is_empty()
            && store.navigation.rules.links().is_empty()
            && !self.graph.nears_edge
            && is_clear_of_edge(&change.after)
            && store.changes.regions.iter().all(|&(slot, _)| slot != change.slot)
    }

    /// Moves the graph with its grid. As seen from the grid, it is everything else that has moved.
    fn slide(&mut self, store: &Store, by: [i32; 3]) {
        let bounds = self.graph.lattice.bounds();
        let margin = self.profile.size[0].max(self.profile.size[1]) + 2 * USUAL_EXTENT;
        let all = bounds.reach(by).grown(margin);
        // The ground is the same wherever one is on it.
        let is_everywhere = |body: &Hot| {
            body.kind != Kind::Grid && body.aabb.contains_on(0, &all) && body.aabb.contains_on(1, &all)
        };
        let others = store.ids.iter().filter(|&id| id != self.grid).map(|id| store.hot(id.slot()));
        let terrain = others.filter(|body| body.is_terrain() && !is_everywhere(body)).map(|body| body.aabb);
        let unlogged =
            self.bystanders.iter().map(|entry| entry.1).chain(self.tagged.iter().map(|entry| entry.1));
        let regions: Vec<Aabb> = terrain.chain(unlogged).chain(self.loads.iter().copied()).collect();
        self.forget(regions.iter().copied());
        self.graph.lattice.origin = each(|a| self.graph.lattice.origin[a] + by[a]);
        self.forget(regions.into_iter());
    }

    /// Compares the bodies that no log covers with those of the last search.
    pub fn prepare_for(&mut self, store: &Store, slot: u32) {
        if store.hot(slot).has(Flags::BLOCKER) {
            self.hand_to(store, slot);
        }
        let rules = &store.navigation.rules;
        if self.pricing.table.is_some() || !rules.ledges.is_empty() {
            let tagged = store.ids.iter().filter_map(|id| {
                let (slot, body) = (id.slot(), store.hot(id.slot()));
                let is_plain = body.kind == Kind::Actor && !body.has(Flags::BLOCKER);
                let is_worn = body.kind == Kind::Sensor && store.hot(store.host(slot)).is_movable();
                let tag = if is_plain || is_worn { 0 } else { store.cold(slot).tag };
                let has_cost = |table| rules.cost(table, tag).is_some();
                let counts =
                    tag != 0 && (rules.ledges.contains_key(&tag) || self.pricing.table.is_some_and(has_cost));
                (counts && body.kind != Kind::Grid).then_some(([slot, tag, body.mask], body.aabb))
            });
            let mut now: Vec<Tagged> = tagged.collect();
            now.sort_unstable_by_key(|&(key, _)| key);
            let before = take(&mut self.tagged);
            self.forget(missing(&before, &now).chain(missing(&now, &before)));
            self.tagged = now;
        }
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

/// Whether `other` clings, or there may be room for `body` flush under it. On a path in a side world, nothing is carried.
fn could_carry(store: &Store, body: &Hot, other: &Hot) -> bool {
    let ground = store.ids.contains(store.ground).then(|| store.hot(store.ground.slot()));
    let is_too_low =
        |ground: &Hot| body.heeds(ground) && other.aabb.lo[2] - body.aabb.size(2) < ground.aabb.hi[2];
    (other.cling.is_some() && store.view != View::Side)
        || match store.view {
            View::TopDown => !ground.is_some_and(is_too_low),
            View::Side | View::Layered => false,
        }
}

/// The boxes of the entries of `these` that `those` lacks. Both are sorted by key.
fn missing<K: Copy + Ord>(these: &[(K, Aabb)], those: &[(K, Aabb)]) -> impl Iterator<Item = Aabb> {
    let is_kept = |&(key, aabb): &(K, Aabb)| {
        those.binary_search_by_key(&key, |&(key, _)| key).is_ok_and(|index| those[index].1 == aabb)
    };
    these.iter().filter(move |entry| !is_kept(entry)).map(|&(_, aabb)| aabb)
}
