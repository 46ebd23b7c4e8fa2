//! The names that mean something without any rule.

use super::Meaning;
use super::setting::direction;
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
pub(super) fn split_level(name: &str) -> Option<(String, i64)> {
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

/// The words of the nearest marks first. Within one set of marks the more particular word comes first, so
/// that a tile that is both solid and one-way is a one-way.
pub(super) fn words(nearest_first: &[&Marks], view: View, are_layers: bool) -> Vec<Word> {
    let mut words = Vec::new();
    for (depth, marks) in nearest_first.iter().enumerate() {
        let start = words.len();
        for (name, value) in &marks.properties {
            if !nearest_first[..depth].iter().any(|nearer| nearer.properties.contains_key(name)) {
                words.extend(property_word(name, value, view));
            }
        }
        words.extend(look_up(&key(&marks.class), view, false));
        if are_layers {
            words.extend(layer_name_word(&marks.name, view));
        }
        words[start..].sort_by_key(|word| (word.meaning == Meaning::Solid, word.meaning == Meaning::Nothing));
    }
    words
}
