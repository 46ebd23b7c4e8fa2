//! One body: the fields that every move reads, apart from the rest.

use super::{DriveState, Id, Tuning};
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
    pub(crate) struct Flags: u32 {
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

        // More settings.
        const KEEPS_SPEED = 1 << 16;
        const NUDGES_ONE_SIDED = 1 << 17;
        const REPORTS_HITS = 1 << 18;
        const FALLS_EXACTLY = 1 << 19;
        const SEES_SENSORS = 1 << 20;
        const DRIVEN = 1 << 21;
        // More that are derived.
        /// Its down is not the view's.
        const TURNED = 1 << 22;
        /// It has a steepest floor.
        const SLIPS = 1 << 23;
        const SHOVES = 1 << 24;
        // Holding.
        const CARRIES = 1 << 25;
        const GRIPS = 1 << 26;
        /// It or its host is being carried, and so meets nothing.
        const CARRIED = 1 << 27;
        /// Ladder cells do not hold it. The controller sets this for its own moves.
        const PASSES_LADDERS = 1 << 28;
        /// It passes through some bodies, whatever their layers.
        const EXCEPTS = 1 << 31;

        /// The flags that turn on no rule of a move.
        const NOT_RULES = Self::MOVABLE.bits() | Self::LISTED.bits() | Self::WORN.bits()
            | Self::REPORTS_HITS.bits() | Self::FALLS_EXACTLY.bits() | Self::DRIVEN.bits();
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
    /// For a grid, its place among the store's grids.
    pub grid: u32,
    /// For a host, the slot of its first attached sensor. For such a sensor, that of the next. 0 ends the list.
    pub next_sensor: u32,
    pub flags: Flags,
    pub kind: Kind,
    /// A one-way's closed face, or the face at the upper end of stairs.
    pub face: Option<Dir>,
    /// The side on which an actor or pushable clings to a wall.
    pub cling: Option<Dir>,
    /// The setting, which counts only if the body is [`Flags::TURNED`].
    pub down: Option<Dir>,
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

    /// The same body, meeting things again if it was carried.
    pub fn uncarried(&self) -> Self {
        let mut body = *self;
        if self.has(Flags::CARRIED) {
            body.flags.set(Flags::BLOCKER, self.kind == Kind::Pushable || self.has(Flags::BLOCKS));
            body.flags.insert(Flags::MOVABLE);
        }
        body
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
        let visible = match other.kind {
            Kind::Solid => self.has(Flags::SEES_SOLIDS),
            Kind::Sensor | Kind::Grid => self.has(Flags::SEES_SENSORS),
            _ => other.is_movable(),
        };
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
            _ if self.has(Flags::CARRIED) => None,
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
    /// What last carried it.
    pub carrier: Id,
    /// The slot of the body that a sensor is attached to, or 0.
    pub host: u32,
    pub rare: RarePlace,

    pub tag: u32,
    pub strength: u32,
    pub weight: u32,
    pub climb: u16,
    pub snap: u16,
    /// By direction.
    pub nudge: [u16; 6],
    pub velocity: [f32; 3],
    pub gravity: f32,
    pub max_fall: f32,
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
            host: 0,
            rare: RarePlace::default(),

            tag: 0,
            strength: 0,
            weight: 0,
            climb: 0,
            snap: 0,
            nudge: [0; 6],
            velocity: [0.0; 3],
            gravity: 0.0,
            max_fall: 0.0,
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

/// Settings and state that most bodies leave as they start.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rare {
    pub lift_time: f32,
    pub max_drop: u32,
    pub steepest_floor: f32,
    pub bounce: f32,
    pub braking: f32,
    pub shove_strength: u32,
    pub shove_weight: u32,
    /// The body that this one carries or grips, and the one that holds this one.
    pub held: Option<Id>,
    pub holder: Option<Id>,
    pub tuning: Tuning,
    pub drive: DriveState,
}

/// A body's place in the table of [`Rare`] records. Those that have none of their own share the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RarePlace(pub(super) u32);
