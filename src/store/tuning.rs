//! Changing a body's settings, and deriving its flags from them.

use super::bodies::Wearing;
use super::setting::{self, Row, Value};
use super::{Cold, Flags, Hot, Kind, Rare, Sleeper, Store};
use crate::geom::{Dir, View};

impl Store {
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

    /// The same for its velocity and lift speed, from which no flag of a rule is derived.
    #[inline]
    pub fn tune_speeds(&mut self, slot: u32, change: impl FnOnce(&mut Cold)) {
        change(&mut self.cold[slot as usize]);
        self.wake(slot);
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
        self.wake(slot);
    }

    /// Tells caches and `step` that a body has changed.
    #[inline]
    fn wake(&mut self, slot: u32) {
        let (hot, cold) = (&mut self.hot[slot as usize], &self.cold[slot as usize]);
        hot.stamp = hot.stamp.wrapping_add(1);
        if cold.is_dynamic() && !hot.has(Flags::LISTED) {
            hot.set_flag(Flags::LISTED, true);
            self.dynamic.push(Sleeper { slot, ..Sleeper::default() });
        }
    }
}
