//! What a caller may choose about a search.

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
}

impl Default for PathOptions {
    fn default() -> Self {
        Self { diagonals: true, budget: 1 << 21, height_tolerance: 0 }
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
}
