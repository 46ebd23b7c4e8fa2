//! What a world remembers of a loaded map.

mod details;
mod property;

use super::Id;
use crate::geom::{Box3, Vec3};
pub use details::{MapDetails, MapLayer, MapTile, MapWarning, ReportLine};
pub use property::{Properties, Property};
use std::sync::OnceLock;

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
    /// Tiled's number for it or LDtk's iid, which a [`Property::Reference`] holds. It is "" if there is none.
    pub id: String,
    /// The room of a Tiled world that it is in, or "". Each room numbers its objects anew.
    pub room: String,
    /// The corners of its polygon or polyline, in the world's pixels.
    pub points: Vec<Vec3>,
    /// Its own, over those of its template, its tile and its class.
    pub properties: Properties,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct MapContents {
    /// In order of creation. Some may have been removed since.
    pub bodies: Vec<Id>,
    pub objects: Vec<MapObject>,
    pub details: MapDetails,
    /// The numbers of the shapes that it was loaded with, in rising order.
    pub shapes: Vec<u16>,
    /// A hash of its properties. They never change, and a game may take a checksum every frame.
    pub digest: OnceLock<u64>,
}
