//! The rooms of a Tiled world or an LDtk project.

use crate::Box3;

/// One map of a Tiled world, or one level of an LDtk project.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// What the rule `map` takes to load it: the map's file, or `Level` or `World/Level`.
    pub name: String,
    /// LDtk's iid, or "".
    pub id: String,
    /// Where the rule `"offset": "world"` puts it, seen from above. Levels that LDtk lays out in a line have no
    /// place, and start at (0, 0).
    pub bounds: Box3,
    /// LDtk's depth: 1 is the floor above 0.
    pub depth: i32,
    /// The rooms that it touches or overlaps, and those right above and below it, by their places in the list.
    pub neighbours: Vec<usize>,
}
