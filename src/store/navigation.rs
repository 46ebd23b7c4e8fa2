//! What a world holds for its paths: costs, ledges, links and fields. `nav` gives them their meaning.

use super::Id;
use crate::geom::{Aabb, Dir, Vec3, each};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A way between two places that no move would find: a door, a warp or a leap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// Where a body's min corner is when it enters. The body must fit and stand there.
    pub from: Vec3,
    /// Where it is when it comes out.
    pub to: Vec3,
    /// What it adds to the cost of a path, in pixels. 0 at first.
    pub cost: f32,
    /// Whether it also leads from `to` to `from`. Off at first.
    pub both_ways: bool,
    /// A body may use it if its layer shares a bit with this. All at first.
    pub mask: u32,
}

impl Link {
    /// A link that goes one way and costs nothing.
    pub const fn new(from: Vec3, to: Vec3) -> Self {
        Self { from, to, cost: 0.0, both_ways: false, mask: u32::MAX }
    }

    /// The same link, open in both directions.
    #[must_use]
    pub const fn both_ways(self) -> Self {
        Self { both_ways: true, ..self }
    }

    /// The same link with another [cost](Self::cost).
    #[must_use]
    pub const fn with_cost(self, cost: f32) -> Self {
        Self { cost, ..self }
    }

    /// The same link with another [mask](Self::mask).
    #[must_use]
    pub const fn with_mask(self, mask: u32) -> Self {
        Self { mask, ..self }
    }

    /// The entrance and the exit of each direction that is open.
    pub(crate) fn directions(&self) -> impl Iterator<Item = ([i32; 3], [i32; 3])> + Clone + use<> {
        let (from, to) = (self.from.into(), self.to.into());
        [(from, to), (to, from)].into_iter().take(if self.both_ways { 2 } else { 1 })
    }
}

/// One direction of a link.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Doorway {
    pub key: u32,
    pub from: [i32; 3],
    pub to: [i32; 3],
    pub cost: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PathRules {
    /// By table and tag.
    pub costs: BTreeMap<(u32, u32), f32>,
    /// By tag, the way that a ledge is hopped.
    pub ledges: BTreeMap<u32, Dir>,
    links: BTreeMap<u32, Link>,
    /// The entrance, exit and key of each direction of each link, so that those near a place are found quickly.
    entrances: BTreeSet<([i32; 3], [i32; 3], u32)>,
}

impl PathRules {
    /// A table that says nothing of a tag falls back on table 0.
    pub fn cost(&self, table: u32, tag: u32) -> Option<f32> {
        self.costs.get(&(table, tag)).or_else(|| self.costs.get(&(0, tag))).copied()
    }

    pub fn links(&self) -> &BTreeMap<u32, Link> {
        &self.links
    }

    /// Sets or removes a link.
    pub fn put_link(&mut self, key: u32, link: Option<Link>) {
        for (from, to) in self.links.remove(&key).iter().flat_map(Link::directions) {
            self.entrances.remove(&(from, to, key));
        }
        self.entrances.extend(link.iter().flat_map(Link::directions).map(|(from, to)| (from, to, key)));
        self.links.extend(link.map(|link| (key, link)));
    }

    /// The links that a body on `layer` may enter within `reach` of `point`, as seen from above.
    pub fn doorways(&self, layer: u32, point: [i32; 3], reach: [i32; 2]) -> impl Iterator<Item = Doorway> {
        let first = ([point[0] - reach[0], i32::MIN, i32::MIN], [i32::MIN; 3], 0);
        (self.entrances.range(first..))
            .take_while(move |(from, ..)| from[0] <= point[0] + reach[0])
            .filter(move |(from, _, key)| {
                (from[1] - point[1]).abs() <= reach[1] && self.links[key].mask & layer != 0
            })
            .map(|&(from, to, key)| Doorway { key, from, to, cost: self.links[&key].cost })
    }

    /// The cheapest link that takes a body on `layer` from one point to another.
    pub fn doorway(&self, layer: u32, from: [i32; 3], to: [i32; 3]) -> Option<Doorway> {
        let joining = self.doorways(layer, from, [0, 0]).filter(|way| (way.from, way.to) == (from, to));
        joining.min_by(|a, b| a.cost.total_cmp(&b.cost))
    }
}

/// The positions of a body's min corner that count as arriving: those from `least` to `most`, and those that are
/// at most `within` from these along the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GoalZone {
    pub least: [i32; 3],
    pub most: [i32; 3],
    pub within: i32,
}

impl GoalZone {
    /// One point, or up to `tolerance` above or below it.
    pub fn at([x, y, z]: [i32; 3], tolerance: i32) -> Self {
        Self { least: [x, y, z - tolerance], most: [x, y, z + tolerance], within: 0 }
    }

    /// From `point` to the nearest position from `least` to `most`.
    #[inline]
    pub fn offset(&self, point: [i32; 3]) -> [i32; 3] {
        each(|a| point[a].max(self.least[a]).min(self.most[a]) - point[a])
    }

    #[inline]
    pub fn has(&self, point: [i32; 3]) -> bool {
        let [x, y, z] = self.offset(point).map(i64::from);
        z == 0 && x * x + y * y <= i64::from(self.within).pow(2)
    }

    /// The x and y in it that take the fewest pixels along x and y to reach from `point`, whose z it keeps.
    pub fn entry(&self, point: [i32; 3]) -> [i32; 3] {
        let offset = self.offset(point);
        let ([x, y, _], squared) = (offset.map(|v| i64::from(v).abs()), i64::from(self.within).pow(2));
        // What may be left to go on each axis: a point on the circle, as near to its diagonal as is of use.
        let diagonal = (squared / 2).isqrt();
        let left = match (x <= diagonal, y <= diagonal) {
            _ if x * x + y * y <= squared => [x, y, 0],
            (true, _) => [x, (squared - x * x).isqrt(), 0],
            (_, true) => [(squared - y * y).isqrt(), y, 0],
            _ => [diagonal, diagonal, 0],
        };
        each(|a| if a < 2 { point[a] + offset[a] - offset[a].signum() * left[a] as i32 } else { point[a] })
    }
}

/// Which ground costs what, and which is off the maps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pricing {
    /// The table of costs, unless none counts.
    pub table: Option<u32>,
    /// A body keeps within these as seen from above, unless there are none.
    pub maps: Vec<Aabb>,
}

/// How one leaves a place of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Onward {
    /// Straight into the goal's zone.
    Goal,
    /// Not at all: no place that can be reached from it is nearer to the goal.
    End,
    Walk,
    Ladder,
    Hop,
    Link,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct FieldPlace {
    pub point: [i32; 3],
    /// The cost of the rest of the way, in pixels.
    pub distance: f32,
    /// The index of the next place on that way, or its own at the end.
    pub next: u32,
    /// What its ground costs, in the units of `nav::pricing`.
    pub weight: u16,
    /// A bit for each way round the compass in which a step leads on.
    pub ways: u8,
    pub onward: Onward,
}

/// The cheapest way to one goal from every place round it.
#[derive(Debug)]
pub(crate) struct Field {
    pub zone: GoalZone,
    pub pricing: Pricing,
    pub origin: [i32; 2],
    pub cell: [i32; 3],
    pub count: [i32; 2],
    /// By cell, row by row, the index of its first place. One more entry ends the last cell.
    pub starts: Vec<u32>,
    pub places: Vec<FieldPlace>,
}

impl Field {
    /// The places of a cell, which may lie outside the field.
    #[inline]
    pub fn places_in(&self, [x, y]: [i32; 2]) -> &[FieldPlace] {
        if !((0..self.count[0]).contains(&x) && (0..self.count[1]).contains(&y)) {
            return &[];
        }
        let cell = y as usize * self.count[0] as usize + x as usize;
        &self.places[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }
}

/// How a member of a horde has fared at stepping round the others since it last got nearer to its goal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sidesteps {
    /// The least distance from the goal at which it has begun one.
    pub best: f32,
    /// How many it has begun since.
    pub tries: u8,
    /// The way of the latest, and where that has got to.
    pub way: Dir,
    pub end: [i32; 3],
}

/// How a member of a horde has fared at searching for detours since it last got nearer to its goal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Searches {
    /// The least distance from the goal at which it has searched.
    pub best: f32,
    /// How many times it has since.
    pub tries: u8,
}

/// What the bodies that are steered along one field have done since its goal last moved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Horde {
    /// How many times they have been steered.
    pub ticks: u32,
    pub sidesteps: BTreeMap<Id, Sidesteps>,
    pub searches: BTreeMap<Id, Searches>,
    /// The corners that are left of each detour that is under way, the last first.
    pub detours: BTreeMap<Id, Vec<[i32; 3]>>,
    /// The side to which each gave way in the last tick. These outlast a move of the goal.
    pub yields: BTreeMap<Id, Dir>,
}

impl Horde {
    /// Forgets the sidesteps, searches and detours of all but these bodies.
    pub fn retain(&mut self, is_kept: impl Fn(Id) -> bool) {
        self.sidesteps.retain(|&id, _| is_kept(id));
        self.searches.retain(|&id, _| is_kept(id));
        self.detours.retain(|&id, _| is_kept(id));
    }
}

/// Copies of a world share all of this until one of them changes it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Navigation {
    pub rules: Arc<PathRules>,
    pub fields: Arc<BTreeMap<u32, Arc<Field>>>,
    /// By the key of its field.
    pub hordes: Arc<BTreeMap<u32, Horde>>,
}
