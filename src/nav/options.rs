//! What a caller may choose about a search.

use crate::store::Id;

/// How [`World::find_path`](crate::World::find_path) searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathOptions {
    /// Whether moves are 8-way, as they are at first, or 4-way.
    pub diagonals: bool,
    /// How many nodes the search may look at, from 1 to [`limits::PATH_NODES`](crate::limits::PATH_NODES).
    /// It never runs out if the body can reach no more nodes than this. 2^21 at first.
    pub budget: u32,
    /// How many pixels above or below the goal the path may end, for a goal on a ramp or stairs. 0 at first.
    pub height_tolerance: u32,
    /// With no way to the goal, go as near to it as the body can. Off at first.
    pub nearest: bool,
    /// Go at any angle, and through gaps that lie between the points of the lattice. Off at first.
    pub straight: bool,
    /// Search over every map and grid in the body's mask, and keep all of the body on them. Off at first.
    pub joined: bool,
    /// End as soon as the goal is at most this many pixels away along the ground. 0 at first.
    pub within: u32,
    /// A body to go up to, in place of the goal. The path ends when the two boxes touch, or are `within` apart.
    pub target: Option<Id>,
    /// Which table of [costs](crate::World::set_path_cost) counts. 0 at first.
    pub costs: u32,
}

impl Default for PathOptions {
    fn default() -> Self {
        Self {
            diagonals: true,
            budget: 1 << 21,
            height_tolerance: 0,
            nearest: false,
            straight: false,
            joined: false,
            within: 0,
            target: None,
            costs: 0,
        }
    }
}

impl PathOptions {
    /// The same options without diagonal moves.
    #[must_use]
    pub const fn four_way(self) -> Self {
        Self { diagonals: false, ..self }
    }

    /// The same options with another [budget](Self::budget).
    #[must_use]
    pub const fn with_budget(self, budget: u32) -> Self {
        Self { budget, ..self }
    }

    /// The same options with another [height tolerance](Self::height_tolerance).
    #[must_use]
    pub const fn with_height_tolerance(self, height_tolerance: u32) -> Self {
        Self { height_tolerance, ..self }
    }

    /// The same options with [`nearest`](field@Self::nearest).
    #[must_use]
    pub const fn nearest(self) -> Self {
        Self { nearest: true, ..self }
    }

    /// The same options with [`straight`](field@Self::straight).
    #[must_use]
    pub const fn straight(self) -> Self {
        Self { straight: true, ..self }
    }

    /// The same options with [`joined`](field@Self::joined).
    #[must_use]
    pub const fn joined(self) -> Self {
        Self { joined: true, ..self }
    }

    /// The same options with another distance to end [within](field@Self::within).
    #[must_use]
    pub const fn within(self, within: u32) -> Self {
        Self { within, ..self }
    }

    /// The same options with a [target](Self::target).
    #[must_use]
    pub const fn up_to(self, target: Id) -> Self {
        Self { target: Some(target), ..self }
    }

    /// The same options with another table of [costs](Self::costs).
    #[must_use]
    pub const fn with_costs(self, costs: u32) -> Self {
        Self { costs, ..self }
    }
}

/// Why a body cannot get to its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shortfall {
    /// A wall or another body is there.
    Taken,
    /// A thinner body would get there.
    TooWide,
    /// No way leads there, or there is no floor.
    CutOff,
}

/// What came of [`World::search_path`](crate::World::search_path).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathResult {
    /// The cost of the path, if there is one.
    pub cost: Option<f64>,
    /// Why the body cannot get to the goal, unless it can.
    pub shortfall: Option<Shortfall>,
}

impl PathResult {
    /// Whether there is a path that ends short of the goal.
    pub fn is_partial(&self) -> bool {
        self.cost.is_some() && self.shortfall.is_some()
    }
}
