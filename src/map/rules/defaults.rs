//! The names that mean something without any rule.

use super::reason::Reason;
use super::setting::{Setting, direction};
use super::{Meaning, hints};
use crate::map::context::shortened;
use crate::map::model::{Marks, key, truth};
use crate::{Dir, View, tags};

/// What a well-known name says.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub meaning: Meaning,
    pub tag: Option<u32>,
    pub up: Option<Dir>,
}

/// Looks up a [`key`], in the singular or the plural.
fn look_up(word: &str, view: View, names_layer: bool) -> Option<Word> {
    let plain = |meaning| Word { meaning, tag: None, up: None };
    let tagged = |meaning, tag| Word { tag: Some(tag), ..plain(meaning) };
    if let Some(rest) = ["stairs", "stair", "ramps", "ramp"].iter().find_map(|start| word.strip_prefix(start))
    {
        let up = direction(rest);
        return (rest.is_empty() || up.is_some()).then_some(Word { up, ..plain(Meaning::Stairs) });
    }
    Some(match word.strip_suffix('s').unwrap_or(word) {
        "solid" | "wall" | "collision" | "collider" | "collide" | "collidable" | "movingplatform" => {
            plain(Meaning::Solid)
        }
        // A layer of platforms is the ground of a platformer, but one platform is a ledge.
        "platform" if names_layer => plain(Meaning::Solid),
        "platform" | "oneway" | "onewayplatform" | "jumpthrough" | "jumpthru" | "semisolid" => {
            plain(Meaning::OneWay)
        }
        "floor" if view == View::Layered => plain(Meaning::OneWay),
        "ladder" => tagged(Meaning::Ladder, tags::LADDER),
        "water" => tagged(Meaning::Sensor, tags::WATER),
        "spike" => tagged(Meaning::Sensor, tags::SPIKES),
        "sensor" | "trigger" => plain(Meaning::Sensor),
        "pushable" => plain(Meaning::Pushable),
        "spawn" | "marker" => plain(Meaning::Marker),
        _ => return None,
    })
}

fn property_word(name: &str, value: &str, view: View) -> Option<Word> {
    let word = look_up(name.strip_prefix("is").unwrap_or(name), view, false)?;
    match (truth(value), word.meaning) {
        (Some(true), _) => Some(word),
        (Some(false), Meaning::Solid) => Some(Word { meaning: Meaning::Nothing, ..word }),
        (None, Meaning::Solid) if key(value) == "none" => Some(Word { meaning: Meaning::Nothing, ..word }),
        // As in `collision = one-way` or `ramp = east`.
        (None, Meaning::Solid) => look_up(&key(value), view, false),
        (None, Meaning::Stairs) => direction(&key(value)).map(|up| Word { up: Some(up), ..word }),
        _ => None,
    }
}

/// Splits "Walls level 2" into the key "walls" and its level.
pub(in crate::map) fn split_level(name: &str) -> Option<(String, i64)> {
    let start = name.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
    let level = i64::from(name.trim_end()[start.len()..].parse::<u8>().ok()?);
    let is_negative = start.ends_with(" -") || start.ends_with("_-");
    Some((key(start).strip_suffix("level")?.to_owned(), if is_negative { -level } else { level }))
}

fn layer_name_word(name: &str, view: View) -> Option<Word> {
    let name = split_level(name).filter(|_| view != View::Side).map_or_else(|| key(name), |(name, _)| name);
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    look_up(name.strip_suffix("layer").unwrap_or(name), view, true)
}

/// What a name would mean as a class. A number at its end does not count.
pub(in crate::map) fn default_meaning(name: &str, view: View) -> Option<Meaning> {
    look_up(key(name).trim_end_matches(|c: char| c.is_ascii_digit()), view, false).map(|word| word.meaning)
}

/// A word, and where it was found.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub word: Word,
    pub marks: &'a Marks,
    source: Source<'a>,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Name,
    Class,
    /// With its key.
    Property(&'a str),
}

impl Found<'_> {
    pub fn reason(&self, owner: &'static str) -> Reason {
        match self.source {
            Source::Name => Reason::Name(owner, shortened(&self.marks.name)),
            Source::Class => Reason::Class(owner, shortened(&self.marks.class)),
            Source::Property(key) => Reason::Property(owner, shortened(self.marks.spelling_of(key))),
        }
    }
}

/// Which names mean something.
#[derive(Clone, Copy)]
pub(in crate::map) struct Vocabulary {
    pub view: View,
    /// Whether names that only [hint](hints) at being solid count too.
    pub takes_hints: bool,
}

/// The words of the nearest marks first. Within one set of marks the more particular word comes first, so
/// that a tile that is both solid and one-way is a one-way.
pub(super) fn words<'a>(
    nearest_first: &[&'a Marks],
    vocabulary: Vocabulary,
    are_layers: bool,
) -> Vec<Found<'a>> {
    let Vocabulary { view, takes_hints } = vocabulary;
    let hinted = |seems_solid: &dyn Fn() -> bool| {
        (takes_hints && seems_solid()).then_some(Word { meaning: Meaning::Solid, tag: None, up: None })
    };
    let mut words = Vec::new();
    for (depth, &marks) in nearest_first.iter().enumerate() {
        let start = words.len();
        let mut add =
            |word: Option<Word>, source| words.extend(word.map(|word| Found { word, marks, source }));
        let is_nearest =
            |name: &str| !nearest_first[..depth].iter().any(|nearer| nearer.properties.contains_key(name));
        for (name, value) in marks.properties.iter().filter(|(name, _)| is_nearest(name)) {
            add(property_word(name, value, view), Source::Property(name));
        }
        // A key has lost the marks between its words, so hints go by the names as they were spelled.
        for (name, _) in marks.typed.iter().filter(|_| takes_hints) {
            if let Some((key, value)) =
                marks.properties.get_key_value(&key(name)).filter(|(key, _)| is_nearest(key))
            {
                add(hinted(&|| hints::property_seems_solid(name, value)), Source::Property(key));
            }
        }
        let class = look_up(&key(&marks.class), view, false);
        add(class.or_else(|| hinted(&|| hints::label_seems_solid(&marks.class))), Source::Class);
        if are_layers {
            let name = layer_name_word(&marks.name, view);
            add(name.or_else(|| hinted(&|| hints::layer_seems_solid(&marks.name))), Source::Name);
        }
        words[start..]
            .sort_by_key(|it| (it.word.meaning == Meaning::Solid, it.word.meaning == Meaning::Nothing));
    }
    words
}

/// Whether a property is one that Terrace reads itself, by its key and its text.
pub(in crate::map) fn is_default_property(name: &str, value: &str, view: View) -> bool {
    property_word(name, value, view).is_some()
        || Setting::ALL.iter().any(|setting| key(setting.name()) == name)
}
