//! Sensors that move with another body.

use super::{Flags, Id, Store};
use crate::geom::Aabb;
use std::ops::Range;

impl Store {
    /// The slots of the sensors that are attached to `host`.
    #[inline(always)]
    pub fn attached(&self, host: u32) -> impl Iterator<Item = u32> {
        self.attachments[self.attachment_range(host)].iter().map(|&(_, sensor)| sensor)
    }

    #[inline(always)]
    pub(super) fn attachment_range(&self, host: u32) -> Range<usize> {
        if self.hot(host).has(Flags::HOSTS) { self.search_attachments(host) } else { 0..0 }
    }

    #[inline(never)]
    fn search_attachments(&self, host: u32) -> Range<usize> {
        let below = |limit: u32| self.attachments.partition_point(|&(other, _)| other < limit);
        below(host)..below(host + 1)
    }

    /// The least box that holds a body and its attached sensors. All of it stays within space.
    #[inline]
    pub fn envelope(&self, slot: u32) -> Aabb {
        self.attached(slot).fold(self.hot(slot).aabb, |all, sensor| all.joined(&self.hot(sensor).aabb))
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
        if let Ok(index) = self.attachments.binary_search(&(old, sensor)) {
            self.attachments.remove(index);
            let still = self.attached(old).next().is_some();
            self.hot[old as usize].set_flag(Flags::HOSTS, still);
        }
        self.cold[sensor as usize].carrier = Id::NONE;
        if host != 0 {
            let index = self.attachments.partition_point(|&pair| pair < (host, sensor));
            self.attachments.insert(index, (host, sensor));
            self.hot[host as usize].set_flag(Flags::HOSTS, true);
            self.cold[sensor as usize].carrier = self.id(host);
        }
    }
}
