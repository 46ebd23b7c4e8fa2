//! What a world holds: ids, bodies, settings and events. This is the only writer of positions and the index.

mod attachments;
mod bodies;
mod body;
mod changes;
mod drive;
mod events;
mod exceptions;
mod footprint;
mod holding;
mod ids;
mod maps;
mod moved;
mod navigation;
mod rare;
pub mod setting;
mod surfaces;
mod translate;
mod tuning;
#[cfg(test)]
mod validate;

pub(crate) use bodies::{Sleeper, Store};
pub use body::Kind;
pub(crate) use body::{Cold, Flags, Hot, Rare};
pub(crate) use changes::{BodyChange, Changes};
pub use drive::DriveState;
pub(crate) use drive::Tuning;
pub use events::Event;
pub(crate) use events::Queue;
pub(crate) use holding::Hold;
pub use ids::Id;
pub(crate) use ids::Ids;
pub(crate) use maps::MapContents;
pub use maps::{MapDetails, MapLayer, MapObject, MapTile, MapWarning, Properties, Property, ReportLine};
pub use navigation::Link;
pub(crate) use navigation::{
    Doorway, Field, FieldPlace, GoalZone, Horde, Onward, PathRules, Pricing, Searches, Sidesteps,
};
pub use surfaces::Surface;
