//! Which sensors hold which bodies. Nothing of this is stored: events are the difference that a change makes
//! to it, so enter and exit cannot fail to pair up.

use crate::geom::Aabb;
use crate::index::Shelf;
use crate::store::{Flags, Hot, Id, Kind, Store};
use std::ops::ControlFlow::{Break, Continue};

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
        if self.hot(slot).kind == Kind::Stairs {
            self.contacts_made_by_stairs(slot, add);
        }
    }

    /// Visits the contacts between two levels that would end if these stairs went.
    fn contacts_made_by_stairs(&self, stairs: u32, visit: &mut impl FnMut(Contact)) {
        let _ = self.near(&[Shelf::Zones], &self.hot(stairs).aabb, |sensor, body| {
            self.contents(sensor, &body.aabb, &mut |contact| {
                let seen = contact.body.slot();
                let mut needs_them = !body.aabb.overlaps(&self.hot(seen).aabb);
                self.each_stairs_joining([sensor, seen], |other| needs_them &= other == stairs);
                if needs_them {
                    visit(contact);
                }
            });
            Continue(())
        });
    }

    /// The body that a sensor is attached to, or else the body itself.
    fn owner(&self, slot: u32) -> u32 {
        Some(self.host(slot)).filter(|&host| host != 0).unwrap_or(slot)
    }

    /// Visits the stairs that two bodies are both on. A sensor is on them if it and its host are.
    fn each_stairs_joining(&self, pair: [u32; 2], mut visit: impl FnMut(u32)) {
        let _ = self.near(&[Shelf::Zones], &self.hot(pair[0]).aabb, |stairs, flight| {
            let is_on = |slot: u32| {
                let owner = self.hot(self.owner(slot));
                owner.is_movable()
                    && owner.heeds(flight)
                    && owner.aabb.overlaps(&flight.aabb)
                    && self.hot(slot).aabb.overlaps(&flight.aabb)
            };
            if flight.kind == Kind::Stairs && pair.into_iter().all(is_on) {
                visit(stairs);
            }
            Continue(())
        });
    }

    /// A region round a body, drawn out over both levels of the stairs that the body is on.
    #[inline]
    fn with_levels_of_stairs(&self, slot: u32, region: &Aabb) -> Aabb {
        let mut region = *region;
        if self.census.stairs > 0 {
            self.each_stairs_joining([slot; 2], |stairs| {
                let both = region.joined(&self.hot(stairs).aabb);
                (region.lo[2], region.hi[2]) = (both.lo[2], both.hi[2]);
            });
        }
        region
    }

    /// Whether a move on these stairs may make or end a contact between their two levels.
    pub fn may_sense_across(&self, stairs: u32, mover: u32) -> bool {
        let is_other =
            |slot: u32, body: &Hot| if slot != mover && body.is_movable() { Break(()) } else { Continue(()) };
        self.census.sensors > 0
            && self.near(self.movable_shelves(), &self.hot(stairs).aabb, is_other).is_break()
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
            let region = &self.with_levels_of_stairs(slot, region);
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
            let region = &self.with_levels_of_stairs(sensor, region);
            let _ =
                self.near(&shelves[..2 + usize::from(body.has(Flags::SEES_SENSORS))], region, |other, _| {
                    self.contact(sensor, other, visit);
                    Continue(())
                });
        }
    }

    fn contact(&self, sensor: u32, body: u32, visit: &mut impl FnMut(Contact)) {
        if !self.hot(sensor).sees(self.hot(body)) || self.owner(sensor) == self.owner(body) {
            return;
        }
        if !self.hot(sensor).aabb.overlaps_on(2, &self.hot(body).aabb) {
            // They are on two levels, and meet only if they are on the same stairs.
            let mut is_joined = false;
            self.each_stairs_joining([sensor, body], |_| is_joined = true);
            if is_joined {
                visit(self.contact_of(sensor, body, 0));
            }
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
