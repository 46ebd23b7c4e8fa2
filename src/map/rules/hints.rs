//! Names that hint at a meaning without being default names. They give warnings, and they decide what is solid
//! only in a map where nothing else is.

use super::Meaning;
use super::setting::direction;
use crate::Dir;
use crate::map::model::truth;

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
    "blocker",
    "unwalkable",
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
const FILLERS: &[&str] = &["layer", "level", "tile"];
const GROUND: &[&str] = &["terrain", "ground", "floor", "land", "block", "platform"];
const OPEN: &[&str] = &["walkable", "passable", "traversable"];
/// The values with which a property such as `collision` means all of a tile.
const WHOLE: &[&str] = &["full", "all", "block", "box", "static"];
/// The names of layers that say only that they hold the map itself.
const MAIN: &[&str] =
    &["main", "map", "tilemap", "world", "stage", "base", "foreground", "midground", "middle"];
/// Properties whose value is in effect a class.
const SORTS: &[&str] = &["type", "kind", "name", "clas"];
const HAZARDS: &[&str] =
    &["pit", "hole", "lava", "acid", "hazard", "spike", "kill", "killzone", "deadly", "death", "danger"];
const ONE_WAYS: &[&str] = &["oneway", "jumpthrough", "jumpthru", "dropthrough", "semisolid", "thinplatform"];
const PICKUPS: &[&str] = &["trigger", "sensor", "coin", "checkpoint", "exit", "goal"];
/// Words at the end of a name that only say which part of the thing it is.
const PARTS: &[&str] = &["surface", "zone", "area", "middle", "end"];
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
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    words
}

fn ends_in(words: &[String], list: &[&str]) -> bool {
    words.last().is_some_and(|last| list.contains(&last.as_str()))
}

pub(in crate::map) fn layer_seems_solid(name: &str) -> bool {
    let words = telling_words(name);
    let seems_solid = words.iter().any(|word| SOLID.contains(&word.as_str())) || ends_in(&words, &["wall"]);
    seems_solid && !has_one_way(&words)
}

fn has_one_way(words: &[String]) -> bool {
    let joined = words.concat();
    ONE_WAYS.iter().any(|word| joined.contains(word))
}

/// Whether it is a name such as `one_way_collision`, which ends as a solid's does.
pub(in crate::map) fn is_one_way_collision(name: &str) -> bool {
    let words = telling_words(name);
    ends_in(&words, SOLID) && has_one_way(&words)
}

/// For a class or a property, only the last word counts: `collision_sound` says nothing of what collides.
pub(super) fn label_seems_solid(name: &str) -> bool {
    let words = telling_words(name);
    ends_in(&words, SOLID) && !has_one_way(&words)
}

/// Whether a property is one like `my_collide = true`, `walkable = false` or `type = wall`.
pub(in crate::map) fn property_seems_solid(name: &str, value: &str) -> bool {
    let words = telling_words(name);
    match truth(value) {
        Some(true) => ends_in(&words, SOLID) && !has_one_way(&words),
        Some(false) => ends_in(&words, OPEN),
        None if ends_in(&words, SOLID) => {
            matches!(&words_of(value)[..], [word] if WHOLE.contains(&word.as_str()))
        }
        None if !ends_in(&words, SORTS) => false,
        None => matches!(&words_of(value)[..], [word] if word == "wall" || SOLID.contains(&word.as_str())),
    }
}

/// The value of a property such as `type = ladder`, which is in effect a class.
pub(in crate::map) fn class_in<'a>(name: &str, value: &'a str) -> Option<&'a str> {
    (truth(value).is_none() && ends_in(&telling_words(name), SORTS)).then_some(value)
}

/// The one-way or ladder that a property such as `one_way_collision = true` or `collision = top` stands for.
pub(in crate::map) fn property_feature(name: &str, value: &str) -> Option<Meaning> {
    let meaning = match truth(value) {
        // A solid with `ledge` or `climbable` is more often a wall to hang from.
        Some(true) if ends_in(&main_words(name), &["ledge", "climbable"]) => None,
        Some(true) => feature(name),
        None if label_seems_solid(name) && side_of(&value.to_lowercase()) == Some(Dir::NegY) => {
            Some(Meaning::OneWay)
        }
        None if label_seems_solid(name) => feature(value),
        _ => None,
    };
    meaning.filter(|&meaning| meaning != Meaning::Sensor)
}

pub(in crate::map) fn seems_slope(name: &str) -> bool {
    // It is asked of every painted tile, and most names can be passed over without being split.
    name.contains(['p', 'P']) && telling_words(name).iter().any(|word| word == "slope" || word == "ramp")
}

/// Whether a property is one like `slope = left` or `type = slope`.
pub(in crate::map) fn property_seems_slope(name: &str, value: &str) -> bool {
    let is_set = truth(value) != Some(false) && !ends_in(&words_of(value), AIR);
    is_set && seems_slope(class_in(name, value).unwrap_or(name))
}

/// Whether it may name a wall by what is near it, as `wall by the exit` does.
pub(in crate::map) fn mentions_wall(name: &str) -> bool {
    let is_wall =
        |word: &str| word == "wall" || SOLID.contains(&word) || GROUND.contains(&word) && word != "platform";
    words_of(name).iter().any(|word| is_wall(word))
}

/// Whether it names a plain box as a part of the map, as `wall_left` does, or from the side `ground 2`.
pub(in crate::map) fn box_seems_solid(name: &str, is_side: bool) -> bool {
    let words = main_words(name);
    ends_in(&words, &["wall"]) || is_side && ends_in(&words, &["ground", "terrain"])
}

/// Whether it is a name such as `Main` or `Tile Layer 1`.
pub(in crate::map) fn seems_main(name: &str) -> bool {
    let is_main = |word: &String| MAIN.contains(&word.as_str()) || FILLERS.contains(&word.as_str());
    words_of(name).iter().all(is_main)
}

/// The side in a name such as `slope_left`.
pub(in crate::map) fn last_side(name: &str) -> Option<Dir> {
    words_of(name).iter().rev().find_map(|word| side_of(word))
}

fn side_of(word: &str) -> Option<Dir> {
    match word {
        "top" => Some(Dir::NegY),
        "bottom" => Some(Dir::PosY),
        word => direction(word),
    }
}

/// The side in a property such as `collide_down = true`.
pub(in crate::map) fn closed_side(name: &str, value: &str) -> Option<Dir> {
    let words = truth(value)?.then(|| telling_words(name))?;
    let (last, start) = words.split_last()?;
    side_of(last).filter(|_| ends_in(start, SOLID))
}

/// The telling words without the `top` of `ladder_top`.
fn main_words(name: &str) -> Vec<String> {
    let mut words = telling_words(name);
    while ends_in(&words, PARTS) || words.last().is_some_and(|last| side_of(last).is_some()) {
        words.pop();
    }
    words
}

/// Whether it names ground that is solid from the side.
pub(in crate::map) fn seems_ground(name: &str) -> bool {
    ends_in(&telling_words(name), GROUND)
}

/// Whether it names what is more often walked on from above than stood on from the side.
pub(in crate::map) fn seems_floor(name: &str) -> bool {
    ends_in(&telling_words(name), &["floor"])
}

/// What a pit, a ledge or a `ladder_top` usually is.
pub(in crate::map) fn feature(name: &str) -> Option<Meaning> {
    let words = main_words(name);
    if ends_in(&words, &["ledge"]) || has_one_way(&words) {
        return Some(Meaning::OneWay);
    }
    ends_in(&words, HAZARDS)
        .then_some(Meaning::Sensor)
        .or(ends_in(&words, &["ladder", "climbable"]).then_some(Meaning::Ladder))
}

/// For a ledge, the way that it is hopped from above: the one in its name, or else down the screen.
pub(in crate::map) fn ledge(name: &str) -> Option<Dir> {
    let way = || telling_words(name).last().and_then(|last| direction(last)).unwrap_or(Dir::PosY);
    ends_in(&main_words(name), &["ledge"]).then(way)
}

/// What something is that need not collide at all, but is hardly meant as a wall.
pub(in crate::map) fn not_a_wall(name: &str) -> Option<Meaning> {
    let words = main_words(name);
    let is_open = ends_in(&words_of(name), AIR) || ends_in(&words, OPEN);
    is_open.then_some(Meaning::Nothing).or(ends_in(&words, PICKUPS).then_some(Meaning::Sensor)).or(ends_in(
        &words,
        &["spawn", "start"],
    )
    .then_some(Meaning::Marker))
}

pub(in crate::map) fn seems_water(name: &str) -> bool {
    ends_in(&main_words(name), &["water"])
}

/// Whether it names what is only there to be seen.
pub(in crate::map) fn seems_scenery(name: &str) -> bool {
    words_of(name).iter().any(|word| [DENIALS, AIR].iter().any(|list| list.contains(&word.as_str())))
}
