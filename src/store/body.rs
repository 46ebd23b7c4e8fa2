//! One body: the fields that every move reads, apart from the rest.

use super::Id;
use crate::geom::{Aabb, Dir};
use crate::grid::Role;
use crate::index::Shelf;
use std::fmt;

/// What an id names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Moves and is blocked.
    #[default]
    Actor,
    /// Blocks. When it moves, it pushes and carries.
    Solid,
    /// Is blocked like an actor, blocks like a solid, and can be pushed.
    Pushable,
    /// Reports what enters and leaves.
    Sensor,
    /// A block of cells that acts as a solid.
    Grid,
    /// Joins two levels of a layered world.
    Stairs,
    /// A loaded file: a group of bodies.
    Map,
}

impl Kind {
    /// What a sensor can be attached to.
    pub(crate) const HOSTS: &[Self] = &[Self::Actor, Self::Pushable, Self::Solid, Self::Grid];
    /// In the order of their numbers in snapshots and the C ABI.
    pub(crate) const ALL: [Self; 7] =
        [Self::Actor, Self::Solid, Self::Pushable, Self::Sensor, Self::Grid, Self::Stairs, Self::Map];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["actor", "solid", "pushable", "sensor", "grid", "stairs", "map"][*self as usize])
    }
}

bitflags::bitflags! {
    /// What a move must know of a body's settings without reading its cold fields. A rule that a body may or may not
    /// follow has a flag, by which the skips tell whether they are safe.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct Flags: u16 {
        // Settings.
        const BLOCKS = 1 << 0;
        const DROPS_THROUGH = 1 << 1;
        const CLEARS_REMAINDER = 1 << 2;
        const CATCHES = 1 << 3;
        const RIDES = 1 << 4;
        const STOPS_SQUISH = 1 << 5;
        const OPEN_SIDES = 1 << 6;
        const SEES_SOLIDS = 1 << 7;
        // Derived from the kind and the settings.
        const BLOCKER = 1 << 8;
        /// An actor or a pushable.
        const MOVABLE = 1 << 9;
        const CLIMBS = 1 << 10;
        const NUDGES = 1 << 11;
        /// It snaps or catches.
        const SETTLES = 1 << 12;
        /// It has attached sensors.
        const HOSTS = 1 << 13;
        /// The slot is in the list of bodies that `step` looks at. This outlives the body.
        const LISTED = 1 << 14;

        /// An attached sensor that is not in the index, since it keeps close to its host and is found through that.
        const WORN = 1 << 15;

        /// The flags that turn no rule on.
        const NOT_RULES = Self::MOVABLE.bits() | Self::LISTED.bits() | Self::WORN.bits();
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hot {
    pub aabb: Aabb,
    pub remainder: [f32; 3],
    pub layer: u32,
    pub mask: u32,
    /// Changes whenever anything about the slot does, so a cache can tell that it still holds.
    pub stamp: u32,
    /// The half of its id that is not the slot.
    pub version: u32,
    /// For a grid, its place among the store's grids.
    pub grid: u32,
    /// For a host, the slot of its first attached sensor. For such a sensor, that of the next. 0 ends the list.
    pub next_sensor: u32,
    pub flags: Flags,
    pub kind: Kind,
    /// A one-way's closed face, the upper end of stairs, or the side that an actor or pushable clings to.
    pub face: Option<Dir>,
}

impl Hot {
    /// Whether any of these flags is set.
    #[inline]
    pub fn has(&self, flags: Flags) -> bool {
        self.flags.intersects(flags)
    }

    #[inline]
    pub fn set_flag(&mut self, flag: Flags, on: bool) {
        self.flags.set(flag, on);
    }

    #[inline]
    pub fn is_movable(&self) -> bool {
        self.has(Flags::MOVABLE)
    }

    /// Whether it bears on where any body can go: a blocker, or stairs.
    #[inline]
    pub fn is_terrain(&self) -> bool {
        self.has(Flags::BLOCKER) || self.kind == Kind::Stairs
    }

    /// Whether this body's mask lets `other` count.
    #[inline]
    pub fn heeds(&self, other: &Self) -> bool {
        self.mask & other.layer != 0
    }

    /// Whether this body blocks, pushes and carries `other`.
    #[inline]
    pub fn blocks(&self, other: &Self) -> bool {
        self.has(Flags::BLOCKER) && other.is_movable() && other.heeds(self)
    }

    /// Whether this sensor, or this grid's sensor cells, report `other`.
    #[inline]
    pub fn sees(&self, other: &Self) -> bool {
        let visible = other.is_movable() || (other.kind == Kind::Solid && self.has(Flags::SEES_SOLIDS));
        matches!(self.kind, Kind::Sensor | Kind::Grid) && visible && self.heeds(other)
    }

    /// The role of its box, unless it is a grid.
    #[inline]
    pub fn role(&self) -> Role {
        match (self.kind, self.face) {
            (Kind::Solid, Some(face)) => Role::OneWay(face),
            (Kind::Sensor, _) => Role::Sensor,
            _ => Role::Solid,
        }
    }

    pub(super) fn shelf(&self) -> Option<Shelf> {
        match self.kind {
            Kind::Map => None,
            Kind::Sensor if self.has(Flags::WORN) => None,
            Kind::Sensor | Kind::Stairs => Some(Shelf::Zones),
            _ if self.has(Flags::BLOCKER) => Some(Shelf::Blockers),
            _ if self.has(Flags::HOSTS) => Some(Shelf::Hosts),
            _ => Some(Shelf::Actors),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cold {
    /// Counts up as bodies are created. It breaks every tie.
    pub serial: u64,
    pub user_data: u64,
    /// What last carried it. For a sensor, the body that it is attached to.
    pub carrier: Id,

    pub tag: u32,
    pub strength: u32,
    pub weight: u32,
    pub max_drop: u32,
    pub climb: u16,
    pub snap: u16,
    /// By direction.
    pub nudge: [u16; 6],
    pub velocity: [f32; 3],
    pub gravity: f32,
    pub max_fall: f32,
    pub lift_time: f32,
    pub lift_speed: [f32; 3],
    /// Seconds until the lift speed expires.
    pub lift_left: f32,
}

impl Default for Cold {
    /// Slot 0 keeps this value. It stands for the edge of space, which loses every tie.
    fn default() -> Self {
        Self {
            serial: u64::MAX,
            user_data: 0,
            carrier: Id::NONE,

            tag: 0,
            strength: 0,
            weight: 0,
            max_drop: 0,
            climb: 0,
            snap: 0,
            nudge: [0; 6],
            velocity: [0.0; 3],
            gravity: 0.0,
            max_fall: 0.0,
            lift_time: 0.0,
            lift_speed: [0.0; 3],
            lift_left: 0.0,
        }
    }
}

impl Cold {
    /// Whether `step` has anything to do for it.
    pub fn is_dynamic(&self) -> bool {
        self.gravity != 0.0 || self.velocity != [0.0; 3] || self.lift_speed != [0.0; 3]
    }
}
