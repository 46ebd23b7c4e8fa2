//! What a workload did, in three numbers that no tuning may change.

use crate::library::{Event, Id, World};
use crate::table::Result;
use std::fmt;
use terrace::Vec3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Checksum {
    /// The sum of the final positions, each with its x weighted by 1 to 7 in turn.
    pub positions: i64,
    pub events: u64,
    /// A hash of the events and the final positions, in order.
    hash: u64,
}

impl Checksum {
    /// Takes the world's events, and adds them.
    pub fn add_events(&mut self, world: &mut World) -> Result<()> {
        world.take_events(|event: &Event| {
            self.events += 1;
            let words =
                [event.kind.into(), event.body, event.sensor, event.tag.into(), event.to_level as u64];
            words.into_iter().for_each(|word| self.mix(word));
        })
    }

    pub fn with_bodies(self, world: &World, ids: impl IntoIterator<Item = Id>) -> Result<Self> {
        Ok(self.with_positions(ids.into_iter().map(|id| world.position(id)).collect::<Result<Vec<_>>>()?))
    }

    pub fn with_positions(mut self, positions: impl IntoIterator<Item = Vec3>) -> Self {
        for (at, weight) in positions.into_iter().zip((1..=7).cycle()) {
            self.positions += weight * i64::from(at.x) + i64::from(at.y) + i64::from(at.z);
            [at.x, at.y, at.z].into_iter().for_each(|part| self.mix(part as u64));
        }
        self
    }

    /// A round of FxHash.
    fn mix(&mut self, word: u64) {
        self.hash = (self.hash.rotate_left(5) ^ word).wrapping_mul(0x517c_c1b7_2722_0a95);
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {:08x}", self.positions, self.events, self.hash >> 32)
    }
}
