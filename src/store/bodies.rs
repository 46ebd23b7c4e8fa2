//! The bodies of a world, kept in step with the index.

use super::moved::Moved;
use super::rare::RareTable;
use super::setting::{Row, Value};
use super::{Changes, Cold, Flags, Hot, Id, Ids, Kind, MapContents, Queue, Rare, setting};
use crate::geom::{Aabb, Dir, View};
use crate::grid::{Grid, Palette};
use crate::index::{Index, Shelf, Shortlist};
use crate::memory::{clone_in_place, reach};
use std::collections::BTreeMap;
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
    rare: RareTable,
    /// Each with the slot of its body.
    grids: Vec<(u32, Arc<Grid>)>,
    pub palette: Arc<Palette>,
    /// By slot.
    pub maps: BTreeMap<u32, Arc<MapContents>>,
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
        self.census.stairs += sign * i32::from(body.kind == Kind::Stairs);
        self.census.movable_blockers += sign * i32::from(body.is_movable() && body.has(Flags::BLOCKER));
        self.note_change(slot, &body.aabb);
    }

    fn note_change(&mut self, slot: u32, region: &Aabb) {
        if self.hot(slot).is_terrain() {
            self.changes.note(slot, region);
        }
    }

    /// Changes anything about a body, its box included. Attached sensors stay where they are.
    pub fn rebuild(&mut self, slot: u32, change: impl FnOnce(&mut Hot, &mut Cold)) {
        self.refiling(slot, |store| store.tune(slot, change));
    }

    /// Takes a body out of the index for as long as `change` runs.
    pub fn refiling(&mut self, slot: u32, change: impl FnOnce(&mut Self)) {
        let corner = self.hot(slot).aabb.lo;
        self.set_wearing(slot, Wearing::Off);
        self.file(slot, -1);
        change(self);
        self.file(slot, 1);
        self.set_wearing(slot, Wearing::IfClose);
        if self.hot(slot).aabb.lo != corner {
            self.moved.note(slot);
        }
    }

    /// Changes what neither the index nor other bodies depend on.
    #[inline]
    pub fn tune(&mut self, slot: u32, change: impl FnOnce(&mut Hot, &mut Cold)) {
        change(&mut self.hot[slot as usize], &mut self.cold[slot as usize]);
        self.derive(slot);
    }

    /// The same for its rare settings and state.
    #[inline]
    pub fn tune_rare<T>(&mut self, slot: u32, change: impl FnOnce(&mut Rare) -> T) -> T {
        let result = self.rare.change(&mut self.cold[slot as usize].rare, change);
        self.derive(slot);
        result
    }

    /// The same for one setting, whose value has been checked. A structural one needs [`Store::refiling`].
    pub fn put(&mut self, slot: u32, row: &Row, value: Value) {
        let (hot, cold) = (&mut self.hot[slot as usize], &mut self.cold[slot as usize]);
        let mut place = cold.rare;
        self.rare.change(&mut place, |rare| (row.set)(hot, cold, rare, value));
        cold.rare = place;
        self.derive(slot);
    }

    /// Brings a changed body's derived flags up to date.
    fn derive(&mut self, slot: u32) {
        let (hot, cold) = (&mut self.hot[slot as usize], &self.cold[slot as usize]);
        let rare = self.rare.get(cold.rare);
        hot.stamp = hot.stamp.wrapping_add(1);
        let is_free = !hot.has(Flags::CARRIED);
        let is_movable = is_free && matches!(hot.kind, Kind::Actor | Kind::Pushable);
        let blocker = matches!(hot.kind, Kind::Solid | Kind::Pushable | Kind::Grid) || hot.has(Flags::BLOCKS);
        let is_turned = is_movable && hot.down != Some(Dir::PosY);
        let has_floor = self.view != View::Layered && hot.down.is_some();
        hot.set_flag(Flags::BLOCKER, is_free && blocker);
        hot.set_flag(Flags::MOVABLE, is_movable);
        hot.set_flag(Flags::TURNED, is_turned);
        hot.set_flag(Flags::CLIMBS, has_floor && cold.climb > 0);
        hot.set_flag(Flags::NUDGES, cold.nudge != [0; 6]);
        hot.set_flag(Flags::SETTLES, has_floor && (cold.snap > 0 || hot.has(Flags::CATCHES)));
        hot.set_flag(Flags::SLIPS, has_floor && rare.steepest_floor < setting::GREATEST);
        hot.set_flag(Flags::SHOVES, rare.shove_strength > 0);
        if cold.is_dynamic() && !hot.has(Flags::LISTED) {
            hot.set_flag(Flags::LISTED, true);
            self.dynamic.push(Sleeper { slot, ..Sleeper::default() });
        }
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

    #[inline]
    pub fn set_carrier(&mut self, slot: u32, carrier: Id) {
        self.cold[slot as usize].carrier = carrier;
    }

    /// Moves a body and its attached sensors, whatever is there.
    #[inline(always)]
    pub fn translate(&mut self, slot: u32, by: [i32; 3]) {
        if self.hot(slot).has(Flags::HOSTS | Flags::WORN) || self.changes.watched || self.moved.watched {
            self.translate_with_followers(slot, by[0], by[1], by[2]);
        } else {
            self.translate_alone(slot, by);
        }
    }

    #[inline(always)]
    fn translate_alone(&mut self, slot: u32, by: [i32; 3]) {
        let body = &mut self.hot[slot as usize];
        body.aabb = body.aabb.moved(by);
        body.stamp = body.stamp.wrapping_add(1);
        self.index.moved(slot, &body.aabb);
    }

    #[inline(never)]
    fn translate_with_followers(&mut self, slot: u32, x: i32, y: i32, z: i32) {
        let by = [x, y, z];
        if self.hot(slot).has(Flags::WORN) {
            self.set_wearing(slot, Wearing::Off);
        }
        self.translate_alone(slot, by);
        let mut next = self.attached(slot).next().unwrap_or(0);
        while next != 0 {
            let sensor = &mut self.hot[next as usize];
            (sensor.aabb, sensor.stamp) = (sensor.aabb.moved(by), sensor.stamp.wrapping_add(1));
            if !sensor.has(Flags::WORN) {
                self.index.moved(next, &sensor.aabb);
            }
            next = sensor.next_sensor;
        }
        if (self.changes.watched || self.moved.watched) && x | y | z != 0 {
            self.tell_observers(slot, x, y, z);
        }
    }

    #[inline(never)]
    fn tell_observers(&mut self, slot: u32, x: i32, y: i32, z: i32) {
        let now = self.hot(slot).aabb;
        self.note_change(slot, &now.relative_to([x, y, z]));
        self.note_change(slot, &now);
        self.moved.note(slot);
        let mut sensor = self.attached(slot).next().unwrap_or(0);
        while sensor != 0 {
            self.moved.note(sensor);
            sensor = self.hot(sensor).next_sensor;
        }
    }
}
