//! Names that hint at a meaning without being default names. They give warnings, and they decide what is solid
//! only in a map where nothing else is.

use super::Meaning;
use super::setting::direction;
use crate::Dir;

const SOLID: &[&str] = &[
    "solid",
    "collision",
    "collider",
    "collide",
    "collidable",
    "blocking",
    "blocked",
    "obstacle",
    "impassable",
];
const DENIALS: &[&str] = &[
    "no",
    "non",
    "not",
    "un",
    "bg",
    "back",
    "background",
    "behind",
    "decor",
    "decoration",
    "art",
    "shadow",
    "fake",
];
const GROUND: &[&str] = &["terrain", "ground", "floor", "land", "block", "platform"];
const HAZARDS: &[&str] = &["pit", "hole", "lava", "acid", "hazard"];
const AIR: &[&str] =
    &["sky", "air", "empty", "void", "none", "nothing", "bg", "background", "decor", "decoration"];

/// The words of a name, in lower case and the singular: `LEVEL_collisionTiles2` has level, collision and tile.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (letter, before) in name.chars().take(256).zip([' '].into_iter().chain(name.chars())) {
        if letter.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(|word| word.strip_suffix('s').unwrap_or(word).to_owned()).collect()
}

/// The words that say what a thing is. A name with a denial in it has none.
fn telling_words(name: &str) -> Vec<String> {
    let mut words = words_of(name);
    if words.iter().any(|word| DENIALS.contains(&word.as_str())) {
        words.clear();
    }
    words.retain(|word| !["layer", "level", "tile"].contains(&word.as_str()));
    words
}

fn ends_in(words: &[String], list: &[&str]) -> bool {
    words.last().is_some_and(|last| list.contains(&last.as_str()))
}

pub(in crate::map) fn layer_seems_solid(name: &str) -> bool {
    let words = telling_words(name);
    words.iter().any(|word| SOLID.contains(&word.as_str())) || ends_in(&words, &["wall"])
}

/// For a class or a property, only the last word counts: `collision_sound` says nothing of what collides.
pub(in crate::map) fn label_seems_solid(name: &str) -> bool {
    ends_in(&telling_words(name), SOLID)
}

/// The side in a property such as `collide_down`.
pub(in crate::map) fn closed_side(name: &str) -> Option<Dir> {
    let words = telling_words(name);
    let (last, start) = words.split_last()?;
    let side = match last.as_str() {
        "top" => Dir::NegY,
        "bottom" => Dir::PosY,
        word => direction(word)?,
    };
    ends_in(start, SOLID).then_some(side)
}

pub(in crate::map) fn seems_ground(name: &str) -> bool {
    ends_in(&telling_words(name), GROUND)
}

/// What a pit or a ledge usually is.
pub(in crate::map) fn feature(name: &str) -> Option<Meaning> {
    let words = telling_words(name);
    ends_in(&words, HAZARDS)
        .then_some(Meaning::Sensor)
        .or(ends_in(&words, &["ledge"]).then_some(Meaning::OneWay))
}

pub(in crate::map) fn seems_air(name: &str) -> bool {
    ends_in(&words_of(name), AIR)
}
