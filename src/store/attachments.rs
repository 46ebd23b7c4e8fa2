//! Sensors that move with another body. Each host has a linked list of them, through `Hot::next_sensor`.

use super::{Flags, Id, Store};
use crate::geom::Aabb;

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

    /// The least box that holds a body and its attached sensors. All of it stays within space.
    #[inline(always)]
    pub fn envelope(&self, slot: u32) -> Aabb {
        let mut all = self.hot(slot).aabb;
        for sensor in self.attached(slot) {
            all = all.joined(&self.hot(sensor).aabb);
        }
        all
    }

    /// The envelope as seen from the body's least corner.
    pub fn extent(&self, slot: u32) -> Aabb {
        self.envelope(slot).relative_to(self.hot(slot).aabb.lo)
    }

    /// The slot of the body that a sensor is attached to, or 0.
    pub fn host(&self, sensor: u32) -> u32 {
        self.cold(sensor).carrier.slot()
    }

    /// Attaches a sensor to the slot `host`, or frees it if that is 0.
    pub fn attach(&mut self, sensor: u32, host: u32) {
        let old = self.host(sensor);
        if old != 0 {
            let mut previous = old as usize;
            while self.hot[previous].next_sensor != sensor {
                previous = self.hot[previous].next_sensor as usize;
            }
            self.hot[previous].next_sensor = std::mem::take(&mut self.hot[sensor as usize].next_sensor);
            let old = &mut self.hot[old as usize];
            old.flags.set(Flags::HOSTS, old.next_sensor != 0);
        }
        self.cold[sensor as usize].carrier = if host == 0 { Id::NONE } else { self.id(host) };
        if host != 0 {
            self.hot[sensor as usize].next_sensor =
                std::mem::replace(&mut self.hot[host as usize].next_sensor, sensor);
            self.hot[host as usize].flags.insert(Flags::HOSTS);
        }
    }
}
