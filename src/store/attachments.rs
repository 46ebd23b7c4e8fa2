//! Sensors that move with another body. Each host has a linked list of them, through `Hot::next_sensor`.
//!
//! Most are hurtboxes, about the size of the actor that has them. Filing those in the index would double the work of
//! its every move, so they are *worn*: a search for sensors looks for hosts too, a little further round.

use super::bodies::Wearing;
use super::{Flags, Kind, Store};
use crate::geom::{Aabb, Dir};

/// The most that a worn sensor may stick out of its host. It widens every search for sensors.
const MOST_OVERHANG: i32 = 12;

impl Store {
    /// The slots of the sensors that are attached to `host`, in no order.
    #[inline(always)]
    pub fn attached(&self, host: u32) -> impl Iterator<Item = u32> {
        let body = self.hot(host);
        let mut next = if body.has(Flags::HOSTS) { body.next_sensor } else { 0 };
        std::iter::from_fn(move || {
            let sensor = (next != 0).then_some(next)?;
            next = self.hot(sensor).next_sensor;
            Some(sensor)
        })
    }

    /// The least box that holds a body, its attached sensors and what it carries. All of it stays within space.
    #[inline(always)]
    pub fn envelope(&self, slot: u32) -> Aabb {
        let mut all = self.hot(slot).aabb;
        for sensor in self.attached(slot) {
            all = all.joined(&self.hot(sensor).aabb);
        }
        if self.hot(slot).has(Flags::CARRIES) { all.joined(&self.envelope_of_load(slot)) } else { all }
    }

    #[inline(never)]
    fn envelope_of_load(&self, holder: u32) -> Aabb {
        self.rare(holder).held.map_or(self.hot(holder).aabb, |load| self.envelope(load.slot()))
    }

    /// The envelope as seen from the body's least corner.
    pub fn extent(&self, slot: u32) -> Aabb {
        self.envelope(slot).relative_to(self.hot(slot).aabb.lo)
    }

    /// The slot of the body that a sensor is attached to, or 0.
    pub fn host(&self, sensor: u32) -> u32 {
        self.cold(sensor).host
    }

    /// Attaches a sensor to the slot `host`, or frees it if that is 0.
    pub fn attach(&mut self, sensor: u32, host: u32) {
        let old = self.host(sensor);
        if old != 0 {
            self.set_wearing(sensor, Wearing::Off);
            let mut previous = old as usize;
            while self.hot[previous].next_sensor != sensor {
                previous = self.hot[previous].next_sensor as usize;
            }
            self.hot[previous].next_sensor = std::mem::take(&mut self.hot[sensor as usize].next_sensor);
            self.update_host(old);
        }
        self.cold[sensor as usize].host = host;
        if host != 0 {
            self.hot[sensor as usize].next_sensor =
                std::mem::replace(&mut self.hot[host as usize].next_sensor, sensor);
            self.update_host(host);
            self.set_wearing(sensor, Wearing::IfClose);
        }
        self.set_carried(sensor, self.hot(host).has(Flags::CARRIED));
    }

    fn update_host(&mut self, slot: u32) {
        let body = &mut self.hot[slot as usize];
        let shelf = body.shelf();
        body.flags.set(Flags::HOSTS, body.next_sensor != 0);
        if let Some(new) = body.shelf().filter(|&new| Some(new) != shelf) {
            self.index.remove(slot);
            self.index.insert(slot, new, &body.aabb);
        }
    }

    /// Decides afresh whether an attached sensor is worn, or each sensor of a host. None may be worn while its box, or
    /// its host's box or shelf, changes.
    #[inline(never)]
    pub(super) fn set_wearing(&mut self, slot: u32, wearing: Wearing) {
        let mut sensor = self.attached(slot).next().unwrap_or(0);
        while sensor != 0 {
            self.set_wearing(sensor, wearing);
            sensor = self.hot(sensor).next_sensor;
        }
        if self.hot(slot).kind != Kind::Sensor {
            return;
        }
        let (host, overhang) = (*self.hot(self.host(slot)), self.overhang(slot));
        let is_worn = wearing == Wearing::IfClose
            && host.is_movable()
            && !self.hot(slot).has(Flags::CARRIED)
            && overhang <= MOST_OVERHANG;
        if is_worn != self.hot(slot).has(Flags::WORN) {
            self.file(slot, -1);
            self.hot[slot as usize].flags.set(Flags::WORN, is_worn);
            self.file(slot, 1);
            let (census, change) = (&mut self.census, if is_worn { 1 } else { -1 });
            census.worn += change;
            census.worn_by_blockers += if host.has(Flags::BLOCKER) { change } else { 0 };
            census.overhang = match census.worn {
                0 => 0,
                _ if is_worn => census.overhang.max(overhang),
                _ => census.overhang,
            };
        }
    }

    /// How far an attached sensor sticks out of its host.
    pub(super) fn overhang(&self, sensor: u32) -> i32 {
        let (own, host) = (&self.hot(sensor).aabb, &self.hot(self.host(sensor)).aabb);
        Dir::ALL.into_iter().map(|dir| own.front(dir) - host.front(dir)).fold(0, i32::max)
    }
}
