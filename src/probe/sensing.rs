//! Which sensors hold which bodies. Nothing of this is stored: events are the difference that a change makes
//! to it, so enter and exit cannot fail to pair up.

use crate::geom::Aabb;
use crate::index::Shelf;
use crate::store::{Flags, Id, Kind, Store};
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
        for body in std::iter::once(slot).chain(self.attached(slot)) {
            self.sensors_holding(body, &self.hot(body).aabb, add);
            self.contents(body, &self.hot(body).aabb, add);
        }
    }

    /// Visits the contacts within `region` in which a body is the one that is seen.
    pub fn sensors_holding(&self, slot: u32, region: &Aabb, visit: &mut impl FnMut(Contact)) {
        let (body, shelves) = (self.hot(slot), [Shelf::Zones, Shelf::Blockers]);
        let may_be_seen = match body.kind {
            Kind::Sensor | Kind::Grid => self.census.hurtboxes > 0,
            _ => body.is_movable() || body.kind == Kind::Solid,
        };
        if may_be_seen && !body.has(Flags::CARRIED) {
            let in_cells = self.palette.has_sensors && body.is_movable();
            let _ = self.near(&shelves[..1 + usize::from(in_cells)], region, |sensor, _| {
                self.contact(sensor, slot, visit);
                Continue(())
            });
        }
    }

    /// Visits the contacts of a sensor or grid with the bodies that overlap `region`.
    pub fn contents(&self, sensor: u32, region: &Aabb, visit: &mut impl FnMut(Contact)) {
        let (body, shelves) = (self.hot(sensor), [Shelf::Actors, Shelf::Blockers, Shelf::Zones]);
        let senses = body.kind == Kind::Sensor || (body.kind == Kind::Grid && self.palette.has_sensors);
        if senses && !body.has(Flags::CARRIED) {
            let _ =
                self.near(&shelves[..2 + usize::from(body.has(Flags::SEES_SENSORS))], region, |other, _| {
                    self.contact(sensor, other, visit);
                    Continue(())
                });
        }
    }

    fn contact(&self, sensor: u32, body: u32, visit: &mut impl FnMut(Contact)) {
        let owner = |slot: u32| Some(self.host(slot)).filter(|&host| host != 0).unwrap_or(slot);
        if !self.hot(sensor).sees(self.hot(body)) || owner(sensor) == owner(body) {
            return;
        }
        // If either is a grid, it is its sensor cells that count.
        let (cells, other) = if self.hot(body).kind == Kind::Grid { (body, sensor) } else { (sensor, body) };
        let mut last_tag = None;
        let _ = self.merged_parts_of(cells, &self.hot(other).aabb, |part| {
            if part.role.senses() && last_tag.replace(part.touch.tag) != Some(part.touch.tag) {
                visit(self.contact_of(sensor, body, part.touch.tag));
            }
            Continue(())
        });
    }

    /// A contact. If either is a grid, it is with the cells that have `cell_tag`.
    pub(super) fn contact_of(&self, sensor: u32, body: u32, cell_tag: u32) -> Contact {
        let in_cells = self.hot(sensor).kind == Kind::Grid || self.hot(body).kind == Kind::Grid;
        let (serials, tag) = (
            [self.serial(sensor), self.serial(body)],
            if in_cells { cell_tag } else { self.cold(sensor).tag },
        );
        Contact { serials, tag, sensor: self.id(sensor), body: self.id(body) }
    }
}
