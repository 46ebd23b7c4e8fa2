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

/// The bits of [`Hot::flags`].
pub(crate) struct Flags;

impl Flags {
    // Settings.
    pub const BLOCKS: u16 = 1 << 0;
    pub const DROPS_THROUGH: u16 = 1 << 1;
    pub const CLEARS_REMAINDER: u16 = 1 << 2;
    pub const CATCHES: u16 = 1 << 3;
    pub const RIDES: u16 = 1 << 4;
    pub const STOPS_SQUISH: u16 = 1 << 5;
    pub const OPEN_SIDES: u16 = 1 << 6;
    pub const SEES_SOLIDS: u16 = 1 << 7;
    // Derived from the kind and the settings, so that a move need not read the cold fields.
    pub const BLOCKER: u16 = 1 << 8;
    /// An actor or a pushable.
    pub const MOVABLE: u16 = 1 << 9;
    pub const CLIMBS: u16 = 1 << 10;
    pub const NUDGES: u16 = 1 << 11;
    /// It snaps or catches.
    pub const SETTLES: u16 = 1 << 12;
    pub const DERIVED: u16 = Self::BLOCKER | Self::MOVABLE | Self::CLIMBS | Self::NUDGES | Self::SETTLES;
    /// It has attached sensors.
    pub const HOSTS: u16 = 1 << 13;
    /// The slot is in the list of bodies that `step` looks at. This outlives the body.
    pub const LISTED: u16 = 1 << 14;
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
    pub flags: u16,
    pub kind: Kind,
    /// A one-way's closed face, the upper end of stairs, or the side that an actor or pushable clings to.
    pub face: Option<Dir>,
}

impl Hot {
    /// Whether any of these flags is set.
    #[inline]
    pub fn has(&self, flags: u16) -> bool {
        self.flags & flags != 0
    }

    #[inline]
    pub fn set_flag(&mut self, flag: u16, on: bool) {
        self.flags = if on { self.flags | flag } else { self.flags & !flag };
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
            Kind::Sensor | Kind::Stairs => Some(Shelf::Zones),
            _ if self.has(Flags::BLOCKER) => Some(Shelf::Blockers),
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
