//! Sensors and events.

use super::World;
use super::check::BODIES;
use crate::error::Result;
use crate::probe::Found;
use crate::store::{Event, Id, Kind};

impl World {
    /// Makes a sensor move with `host`, keeping its present offset, or frees it if that is `None`. A sensor
    /// does not see its host, and is removed with it. The edge of space stops the host when it stops the sensor.
    pub fn attach(&mut self, sensor: Id, host: Option<Id>) -> Result<()> {
        let slot = self.slot_of("sensor", sensor, &[Kind::Sensor])?;

        let host = host.map_or(Ok(0), |host| self.slot_of("host", host, Kind::HOSTS))?;
        self.motion.alter(slot, |store| store.attach(slot, host));
        Ok(())
    }

    /// The body that a sensor is attached to.
    pub fn host(&self, sensor: Id) -> Result<Option<Id>> {
        let host = self.store().host(self.slot_of("sensor", sensor, &[Kind::Sensor])?);
        Ok((host != 0).then(|| self.store().id(host)))
    }

    /// Replaces the contents of `inside` with the bodies that a sensor holds, in order of creation. For a grid,
    /// a body comes once for each tag of the sensor cells that it overlaps. Each has the tag of its events.
    pub fn sensor_contents(&self, sensor: Id, inside: &mut Vec<Found>) -> Result<()> {
        let (store, slot) = (self.store(), self.slot_of("sensor", sensor, &[Kind::Sensor, Kind::Grid])?);
        inside.clear();
        store.contents(slot, &store.hot(slot).aabb, &mut |contact| {
            inside.push(Found { body: contact.body, cell: None, tag: contact.tag })
        });
        self.sort_found(inside);
        Ok(())
    }

    /// Replaces the contents of `sensors` with the sensors that hold a body, in order of creation. A grid comes
    /// once for each tag of its sensor cells that the body overlaps.
    pub fn sensors_holding(&self, id: Id, sensors: &mut Vec<Found>) -> Result<()> {
        let slot = self.slot_of("id", id, BODIES)?;
        sensors.clear();
        self.store().sensors_holding(slot, &self.store().hot(slot).aabb, &mut |contact| {
            sensors.push(Found { body: contact.sensor, cell: None, tag: contact.tag })
        });
        self.sort_found(sensors);
        Ok(())
    }

    fn sort_found(&self, found: &mut Vec<Found>) {
        found.sort_unstable_by_key(|item| (self.store().serial(item.body.slot()), item.tag));
        found.dedup();
    }

    /// Takes the oldest waiting event.
    pub fn take_event(&mut self) -> Option<Event> {
        self.motion.store.events.waiting.pop_front()
    }

    /// Takes every waiting event, oldest first.
    pub fn take_events(&mut self) -> impl ExactSizeIterator<Item = Event> + '_ {
        self.motion.store.events.waiting.drain(..)
    }

    /// How many events are waiting.
    pub fn event_count(&self) -> usize {
        self.store().events.waiting.len()
    }

    /// Whether events were dropped since this was last asked, because [`limits::EVENTS`](crate::limits::EVENTS)
    /// were waiting. [`sensor_contents`](Self::sensor_contents) then tells how things stand.
    pub fn take_overflow(&mut self) -> bool {
        std::mem::take(&mut self.motion.store.events.overflowed)
    }
}
