//! What a map holds beside its bodies and objects, and what its load had to say.

use super::property::Properties;
use crate::geom::Box3;
use std::fmt::{self, Write};

/// The properties of a map, its layers and its tiles, with the report and the warnings of its load.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapDetails {
    /// Those of the map or level. A whole Tiled world has its own, and a class under the name of each room.
    pub properties: Properties,
    /// In the order of the file, but with image layers last.
    pub layers: Vec<MapLayer>,
    /// The tiles and IntGrid values that are painted, and have properties, or a class and no body.
    pub tiles: Vec<MapTile>,
    /// What everything became.
    pub report: Vec<ReportLine>,
    /// What looks wrong.
    pub warnings: Vec<MapWarning>,
}

/// A layer of a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapLayer {
    /// After those of its groups, as in `Castle/Walls`.
    pub name: String,
    /// The room of a Tiled world that it is in, or "".
    pub room: String,
    /// Its own, over those of its class and its groups.
    pub properties: Properties,
}

/// A tile with properties, and where one layer has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapTile {
    /// The name of the layer.
    pub layer: String,
    /// The name of its tileset.
    pub tileset: String,
    /// Its number in the tileset, as the editor shows it.
    pub id: u32,
    /// Its class, or "".
    pub class: String,
    /// Its own, over those of its class.
    pub properties: Properties,
    /// Rows of cells that hold it, in the world's pixels. There are none if all its properties are default names
    /// and settings, such as `solid`.
    pub places: Vec<Box3>,
}

/// What some things of one layer became, and why. It displays as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReportLine {
    /// The name of the layer.
    pub layer: String,
    /// Which things: `cells`, `cells of "dirt"`, `objects of "door"`.
    pub what: String,
    /// Such as `solid`, `one-way`, `sensor with tag 2` or `nothing`.
    pub became: String,
    /// How many cells or objects.
    pub count: u64,
    /// The name or rule that decided it.
    pub because: String,
    /// The first of them.
    pub place: Option<Box3>,
}

/// Something that looks wrong in a map that loaded. It displays as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapWarning {
    /// A short name for its kind, which the rule `quiet` takes. The manual's page on maps lists them.
    pub kind: String,
    /// What looks wrong.
    pub message: String,
    /// Rules that would mend it, as a JSON object. `None` if only the map can.
    pub rule: Option<String>,
    /// Where it is, in the world's pixels.
    pub place: Option<Box3>,
}

/// Writes text so that it cannot break a line, steer a terminal or turn the line round. The escapes are JSON's,
/// so a rule can still be pasted.
fn write_line(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    text.chars().try_for_each(|c| {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            write!(f, "\\u{:04x}", u32::from(c))
        } else {
            f.write_char(c)
        }
    })
}

fn corner(place: Box3) -> String {
    match place.min.z {
        0 => format!("({}, {})", place.min.x, place.min.y),
        _ => place.min.to_string(),
    }
}

impl fmt::Display for ReportLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { layer, what, became, count, because, place } = self;
        let first = place.map(|place| format!(", first at {}", corner(place))).unwrap_or_default();
        write_line(f, &format!("layer {layer:?}: {what} ({count}{first}): {became}, {because}"))
    }
}

impl fmt::Display for MapWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.place.map(|place| format!(" at {}", corner(place))).unwrap_or_default();
        let rule = self.rule.as_ref().map(|rule| format!(". To mend it, add the rule {rule}"));
        write_line(f, &format!("{}{place}: {}{}", self.kind, self.message, rule.unwrap_or_default()))
    }
}
