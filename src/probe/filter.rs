//! What a query looks for.

use crate::geom::Dir;
use crate::grid::Role;
use crate::index::Shelf;
use crate::store::{Hot, Id, Kind};
use std::ops::BitOr;

/// A set of the sorts of thing that a query can find. Join them with `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kinds(pub(crate) u32);

impl Kinds {
    /// Solids that are not one-way, and solid cells.
    pub const SOLIDS: Self = Self(1);
    /// Pushables.
    pub const PUSHABLES: Self = Self(2);
    /// Actors, whether or not they block.
    pub const ACTORS: Self = Self(4);
    /// One-way solids and cells, the floors of a layered world among them.
    pub const ONE_WAYS: Self = Self(8);
    /// Sensors, sensor cells and ladder cells.
    pub const SENSORS: Self = Self(16);
    /// Stairs.
    pub const STAIRS: Self = Self(32);
    /// Solids, solid cells and pushables.
    pub const BLOCKERS: Self = Self(1 | 2);
    /// All of the above.
    pub const ALL: Self = Self(63);
    /// The floors of a layered world, and any other one-ways that face +z, as things that stop a ray from below too.
    /// [`ALL`](Self::ALL) leaves this out.
    pub const CEILINGS: Self = Self(64);

    fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Kinds {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What a query looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// The sorts of thing to find.
    pub kinds: Kinds,
    /// A body counts if its layer shares a bit with this.
    pub mask: u32,
    /// A body to leave out, such as the one that asks.
    pub except: Option<Id>,
    /// If given, only bodies and cells with this tag count.
    pub tag: Option<u32>,
}

impl Filter {
    /// Solids, solid cells and pushables on any layer.
    pub const BLOCKERS: Self = Self::new(Kinds::BLOCKERS, u32::MAX);
    /// Everything on any layer.
    pub const ALL: Self = Self::new(Kinds::ALL, u32::MAX);

    /// Finds these kinds on the layers in `mask`.
    pub const fn new(kinds: Kinds, mask: u32) -> Self {
        Self { kinds, mask, except: None, tag: None }
    }

    /// The same filter, leaving out one body.
    pub const fn except(self, body: Id) -> Self {
        Self { except: Some(body), ..self }
    }

    /// The same filter, for one tag only.
    pub const fn with_tag(self, tag: u32) -> Self {
        Self { tag: Some(tag), ..self }
    }

    pub(crate) fn shelves(&self) -> &'static [Shelf] {
        match (self.kinds.has(Kinds::ACTORS), self.kinds.has(Kinds::SENSORS | Kinds::STAIRS)) {
            (false, false) => &[Shelf::Blockers],
            (true, false) => &[Shelf::Blockers, Shelf::Actors],
            (false, true) => &[Shelf::Blockers, Shelf::Zones],
            (true, true) => &[Shelf::Blockers, Shelf::Actors, Shelf::Zones],
        }
    }

    /// Whether a ray goes through a part that has this role, when it comes in by this face or starts inside.
    pub(crate) fn lets_through(&self, role: Role, face: Option<Dir>) -> bool {
        let Role::OneWay(closed) = role else { return false };
        face != Some(closed) && !(closed == Dir::PosZ && self.kinds.has(Kinds::CEILINGS))
    }

    /// Whether a part of `body` that has this role is looked for.
    pub(crate) fn admits(&self, body: &Hot, role: Role) -> bool {
        self.kinds.has(match (body.kind, role) {
            (Kind::Actor, _) => Kinds::ACTORS,
            (Kind::Pushable, _) => Kinds::PUSHABLES,
            (Kind::Stairs, _) => Kinds::STAIRS,
            (_, Role::Solid) => Kinds::SOLIDS,
            (_, Role::OneWay(Dir::PosZ)) => Kinds::ONE_WAYS | Kinds::CEILINGS,
            (_, Role::OneWay(_)) => Kinds::ONE_WAYS,
            (_, Role::Sensor | Role::Ladder) => Kinds::SENSORS,
        })
    }
}
