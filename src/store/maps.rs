//! What a world remembers of a loaded map.

use super::Id;
use crate::geom::Box3;

/// An object or entity of a map, such as a spawn point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapObject {
    /// Its name, or "".
    pub name: String,
    /// Its class, type or entity identifier, or "".
    pub class: String,
    /// The name of the layer that it is on.
    pub layer: String,
    /// Where the file puts it. A point has size 0.
    pub bounds: Box3,
    /// The body that was made for it, if any. The game may have removed that since.
    pub body: Option<Id>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct MapContents {
    /// In order of creation. Some may have been removed since.
    pub bodies: Vec<Id>,
    pub objects: Vec<MapObject>,
}
