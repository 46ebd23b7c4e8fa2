//! Which sensors hold which bodies. Nothing of this is stored: events are the difference that a change makes
//! to it, so enter and exit cannot fail to pair up.

use super::Touch;
use crate::geom::Aabb;
use crate::index::Shelf;
use crate::store::{Id, Kind, Store};
use std::ops::ControlFlow::Continue;

/// A body inside a sensor, or inside a grid's sensor cells of one tag. They sort in the order of their events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Contact {
    serials: [u64; 2],
    pub tag: u32,
    pub sensor: Id,
    pub body: Id,
}

impl Store {
    /// Adds the contacts of a body and of its attached sensors, perhaps more than once each.
    pub fn contacts(&self, slot: u32, contacts: &mut Vec<Contact>) {
        let add = &mut |contact| contacts.push(contact);
        self.sensors_holding(slot, add);
        for sensor in std::iter::once(slot).chain(self.attached(slot)) {
            self.contents(sensor, &self.hot(sensor).aabb, add);
        }
    }

    /// Visits the contacts in which a body is the one inside.
    pub fn sensors_holding(&self, slot: u32, visit: &mut impl FnMut(Contact)) {
        let (body, shelves) = (self.hot(slot), [Shelf::Zones, Shelf::Blockers]);
        if body.is_movable() || body.kind == Kind::Solid {
            let in_cells = self.palette.has_sensors && body.is_movable();
            let _ = self.near(&shelves[..1 + usize::from(in_cells)], &body.aabb, |sensor, _| {
                self.contact(sensor, slot, visit);
                Continue(())
            });
        }
    }

    /// Visits the contacts of a sensor or grid with the bodies that overlap `region`.
    pub fn contents(&self, sensor: u32, region: &Aabb, visit: &mut impl FnMut(Contact)) {
        let kind = self.hot(sensor).kind;
        if kind == Kind::Sensor || (kind == Kind::Grid && self.palette.has_sensors) {
            let _ = self.near(&[Shelf::Actors, Shelf::Blockers], region, |body, _| {
                self.contact(sensor, body, visit);
                Continue(())
            });
        }
    }

    fn contact(&self, sensor: u32, body: u32, visit: &mut impl FnMut(Contact)) {
        if !self.hot(sensor).sees(self.hot(body)) || self.host(sensor) == body {
            return;
        }
        let mut last_tag = None;
        let _ = self.merged_parts_of(sensor, &self.hot(body).aabb, |part| {
            if part.role.senses() && last_tag.replace(part.touch.tag) != Some(part.touch.tag) {
                visit(self.contact_of(part.touch, body));
            }
            Continue(())
        });
    }

    /// The contact of a body with a sensor, or with a sensor cell.
    pub(super) fn contact_of(&self, sensor: Touch, body: u32) -> Contact {
        let serials = [self.serial(sensor.slot), self.serial(body)];
        Contact { serials, tag: self.found(sensor).tag, sensor: self.id(sensor.slot), body: self.id(body) }
    }
}
