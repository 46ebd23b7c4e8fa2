//! The bodies of a world, kept in step with the index.

use super::moved::Moved;
use super::navigation::Navigation;
use super::rare::RareTable;
use super::setting::{Row, Value};
use super::{Changes, Cold, Flags, Hot, Id, Ids, Kind, MapContents, Queue, Rare, Surface, setting};
use crate::geom::{Aabb, Dir, View};
use crate::grid::{Grid, Palette};
use crate::index::{Index, Shelf, Shortlist};
use crate::memory::{clone_in_place, reach};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A body that `step` looks at. It sleeps while neither it nor its support has changed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sleeper {
    pub slot: u32,
    pub stamp: u32,
    /// The slot that it was found at rest on, or 0 if it is awake.
    pub support: u32,
    pub support_stamp: u32,
}

/// How many bodies there are of some sorts, so that nobody searches for what the world has none of.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Census {
    pub sensors: i32,
    /// Sensors that see sensors.
    pub hurtboxes: i32,
    pub stairs: i32,
    /// Pushables, and actors that block.
    pub movable_blockers: i32,
    /// Worn sensors, and those of them whose host is a blocker.
    pub worn: i32,
    pub worn_by_blockers: i32,
    /// No worn sensor sticks out of its host by more than this.
    pub overhang: i32,
}

/// Whether attached sensors are to be worn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wearing {
    Off,
    IfClose,
}

#[derive(Debug)]
pub(crate) struct Store {
    pub view: View,
    pub level_height: i32,
    pub ground: Id,
    pub next_serial: u64,
    pub ids: Ids,
    pub(super) hot: Vec<Hot>,
    pub(super) cold: Vec<Cold>,
    pub(super) rare: RareTable,
    /// Each with the slot of its body.
    pub(super) grids: Vec<(u32, Arc<Grid>)>,
    pub palette: Arc<Palette>,
    /// By slot.
    pub maps: BTreeMap<u32, Arc<MapContents>>,
    /// By tag. Ordinary ground has no entry.
    pub surfaces: Arc<BTreeMap<u32, Surface>>,
    /// The slots of bodies that pass through each other. Each pair is here both ways round.
    pub exceptions: BTreeSet<(u32, u32)>,
    pub navigation: Navigation,
    pub events: Queue,
    pub index: Index,
    pub census: Census,
    pub dynamic: Vec<Sleeper>,
    pub changes: Changes,
    pub moved: Moved,
}
clone_in_place!(Store {
    view,
    level_height,
    ground,
    next_serial,
    ids,
    hot,
    cold,
    rare,
    grids,
    palette,
    maps,
    surfaces,
    exceptions,
    navigation,
    events,
    index,
    census,
    dynamic,
    changes,
    moved,
});

impl Store {
    pub fn new(view: View) -> Self {
        Self {
            view,
            level_height: 16,
            ground: Id::NONE,
            next_serial: 0,
            ids: Ids::default(),
            hot: vec![Hot::default()],
            cold: vec![Cold::default()],
            rare: RareTable::default(),
            grids: Vec::new(),
            palette: Arc::new(Palette::new(view)),
            maps: BTreeMap::new(),
            surfaces: Arc::default(),
            exceptions: BTreeSet::new(),
            navigation: Navigation::default(),
            events: Queue::default(),
            index: Index::default(),
            census: Census::default(),
            dynamic: Vec::new(),
            changes: Changes::default(),
            moved: Moved::default(),
        }
    }

    #[inline]
    pub fn hot(&self, slot: u32) -> &Hot {
        &self.hot[slot as usize]
    }

    #[inline]
    pub fn cold(&self, slot: u32) -> &Cold {
        &self.cold[slot as usize]
    }

    #[inline]
    pub fn rare(&self, slot: u32) -> &Rare {
        self.rare.get(self.cold(slot).rare)
    }

    /// The value of one of a body's settings.
    pub fn value(&self, slot: u32, row: &Row) -> Value {
        (row.get)(self.hot(slot), self.cold(slot), self.rare(slot))
    }

    /// The way that a body falls, if any.
    #[inline(always)]
    pub fn down(&self, body: &Hot) -> Option<Dir> {
        if body.has(Flags::TURNED) { body.down } else { Some(self.view.down()) }
    }

    /// Whether a body can fall, stand and climb.
    #[inline(always)]
    pub fn has_floor(&self, body: &Hot) -> bool {
        self.view != View::Layered && self.down(body).is_some()
    }

    pub fn surface(&self, tag: u32) -> Surface {
        self.surfaces.get(&tag).copied().unwrap_or_default()
    }

    #[inline]
    pub fn serial(&self, slot: u32) -> u64 {
        self.cold(slot).serial
    }

    /// The id of a slot. For slot 0 it is [`Id::NONE`].
    #[inline]
    pub fn id(&self, slot: u32) -> Id {
        self.ids.of(slot)
    }

    /// The cells of a body that is a grid.
    #[inline]
    pub fn grid(&self, body: &Hot) -> &Grid {
        &self.grids[body.grid as usize].1
    }

    /// Lists the bodies of a shelf, but for one, that may overlap `region` as seen from above.
    #[inline(always)]
    pub fn shortlist(&self, shelf: Shelf, region: &Aabb, except: u32, list: &mut Shortlist) {
        for &slot in self.index.few(shelf) {
            list.filler().offer(slot, self.hot(slot).aabb.overlaps(region) && slot != except);
        }
        self.shortlist_hashed(shelf, region, except, list);
    }

    /// The same, without the index's few large bodies.
    #[inline(always)]
    pub fn shortlist_hashed(&self, shelf: Shelf, region: &Aabb, except: u32, list: &mut Shortlist) {
        let (bodies, footprint) = (self.hot.as_slice(), region.footprint());
        let wanted =
            move |slot: u32| bodies[slot as usize].aabb.footprint().may_overlap(footprint) & (slot != except);
        self.index.shortlist_hashed(shelf, region, list, wanted);
    }

    /// Whether anything can raise enter and exit events.
    #[inline]
    pub fn has_sensors(&self) -> bool {
        (self.census.sensors > 0) | self.palette.has_sensors
    }

    /// The level that a body is on.
    pub fn level(&self, body: &Hot) -> i32 {
        self.level_of(&body.aabb)
    }

    /// The level that a box is on. A layered floor or grid starts one pixel under its level.
    pub fn level_of(&self, aabb: &Aabb) -> i32 {
        (aabb.lo[2] + i32::from(self.view == View::Layered)).div_euclid(self.level_height)
    }

    /// Sorts slots into the order of creation, each once.
    pub fn sort_by_creation(&self, slots: &mut Vec<u32>) {
        slots.sort_unstable_by_key(|&slot| self.serial(slot));
        slots.dedup();
    }

    /// Creates a body with the default settings of its kind. `build` may change it before it is filed.
    pub fn insert(
        &mut self,
        kind: Kind,
        aabb: Aabb,
        grid: Option<Grid>,
        build: impl FnOnce(&mut Hot, &mut Cold, &mut Rare),
    ) -> Id {
        let ((mut hot, mut cold), mut rare) = (setting::defaults(kind), *Rare::usual());
        (hot.aabb, cold.serial) = (aabb, self.next_serial);
        build(&mut hot, &mut cold, &mut rare);
        self.next_serial += 1;
        let id = self.ids.insert();
        self.occupy(id, hot, cold, &rare, grid);
        id
    }

    /// Puts a body in the slot of a live id.
    pub fn occupy(&mut self, id: Id, mut hot: Hot, cold: Cold, rare: &Rare, grid: Option<Grid>) {
        let slot = id.slot();
        reach(&mut self.hot, slot as usize);
        reach(&mut self.cold, slot as usize);
        hot.stamp = self.hot(slot).stamp;
        hot.set_flag(Flags::LISTED, self.hot(slot).has(Flags::LISTED));
        if let Some(grid) = grid {
            hot.grid = self.grids.len() as u32;
            self.grids.push((slot, Arc::new(grid)));
        }
        (self.hot[slot as usize], self.cold[slot as usize]) = (hot, cold);
        self.tune_rare(slot, |own| *own = *rare);
        self.file(slot, 1);
    }

    /// Removes one body. Its attached sensors must have gone first.
    pub fn remove(&mut self, slot: u32) {
        if self.hot(slot).kind == Kind::Sensor {
            self.attach(slot, 0);
        }
        self.clear_exceptions(slot);
        self.file(slot, -1);
        let body = *self.hot(slot);
        match body.kind {
            Kind::Map => drop(self.maps.remove(&slot)),
            Kind::Grid => {
                self.grids.swap_remove(body.grid as usize);
                if let Some(&(other, _)) = self.grids.get(body.grid as usize) {
                    self.hot[other as usize].grid = body.grid;
                }
            }
            _ => {}
        }
        self.moved.forget(slot);
        self.ids.remove(self.id(slot));
        self.rare.release(self.cold(slot).rare);
        self.tune(slot, |_, cold| *cold = Cold::default());
    }

    /// Enters a body into everything that is derived from it (`sign` 1), or takes it out (-1).
    pub(super) fn file(&mut self, slot: u32, sign: i32) {
        let body = *self.hot(slot);
        match body.shelf() {
            Some(shelf) if sign > 0 => self.index.insert(slot, shelf, &body.aabb),
            Some(_) => self.index.remove(slot),
            None => {}
        }
        self.census.sensors += sign * i32::from(body.kind == Kind::Sensor);
        self.census.hurtboxes += sign * i32::from(body.has(Flags::SEES_SENSORS));
        self.census.stairs += sign * i32::from(body.kind == Kind::Stairs);
        self.census.movable_blockers += sign * i32::from(body.is_movable() && body.has(Flags::BLOCKER));
        self.changes.note_body(slot, &body);
    }

    /// Drops the entry at `index` from the list that `step` looks at.
    pub fn delist(&mut self, index: usize) {
        let slot = self.dynamic.swap_remove(index).slot;
        self.hot[slot as usize].set_flag(Flags::LISTED, false);
    }

    /// Changes the cells of a grid within `region`, copying what it shares with other worlds first.
    pub fn edit_grid(&mut self, slot: u32, region: &Aabb, change: impl FnOnce(&mut Grid)) {
        let body = &mut self.hot[slot as usize];
        body.stamp = body.stamp.wrapping_add(1);
        change(Arc::make_mut(&mut self.grids[body.grid as usize].1));
        self.changes.note(slot, region);
    }

    #[inline]
    pub fn remainder_mut(&mut self, slot: u32) -> &mut [f32; 3] {
        &mut self.hot[slot as usize].remainder
    }

    /// Clears what a body had from its last place: its remainders, its lift speed and its carrier.
    pub fn forget_motion(&mut self, slot: u32) {
        self.tune(slot, |hot, cold| {
            hot.remainder = [0.0; 3];
            (cold.lift_speed, cold.lift_left, cold.carrier) = ([0.0; 3], 0.0, Id::NONE);
        });
    }

    /// Gives a body a lift speed, for its whole lift time.
    pub fn set_lift_speed(&mut self, slot: u32, speed: [f32; 3]) {
        let seconds = if speed == [0.0; 3] { 0.0 } else { self.rare(slot).lift_time };
        self.tune_speeds(slot, |cold| (cold.lift_speed, cold.lift_left) = (speed, seconds));
    }

    #[inline]
    pub fn set_carrier(&mut self, slot: u32, carrier: Id) {
        self.cold[slot as usize].carrier = carrier;
    }
}
