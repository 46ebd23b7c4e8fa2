//! The numbers that a rule or a property of the same name can give to things in a map.

use super::expected;
use crate::map::model::{key, truth};
use crate::map::read::node::Node;
use crate::{Dir, Result};

/// The most levels above or below the ground, and in one column.
const MOST_LEVELS: i64 = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Level,
    Height,
    Tag,
    /// Its value is an index into [`Dir::ALL`].
    Up,
    OpenSides,
    Weight,
    CollisionLayer,
}

/// The direction on the map that a [`key`] names.
pub(in crate::map) fn direction(word: &str) -> Option<Dir> {
    match word {
        "east" | "right" => Some(Dir::PosX),
        "west" | "left" => Some(Dir::NegX),
        "south" | "down" => Some(Dir::PosY),
        "north" | "up" => Some(Dir::NegY),
        _ => None,
    }
}

pub(in crate::map) fn side_name(side: Dir) -> &'static str {
    ["east", "west", "south", "north"].into_iter().find(|name| direction(name) == Some(side)).unwrap_or("top")
}

/// A direction or a list of them, as a bit for each.
pub(super) fn sides(value: &Node) -> Result<u8> {
    let wanted = "north, east, south or west, or a list of them";
    let bit = |side: &Node| match side.spelling().and_then(|word| direction(&key(&word))) {
        Some(side) => Ok(1 << side as u8),
        None => expected(wanted, side),
    };
    match value.items().iter().try_fold(0, |all, side| bit(side).map(|bit| all | bit))? {
        0 => expected(wanted, value),
        sides => Ok(sides),
    }
}

impl Setting {
    pub const ALL: [Self; 7] =
        [Self::Level, Self::Height, Self::Tag, Self::Up, Self::OpenSides, Self::Weight, Self::CollisionLayer];

    pub fn name(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Height => "height",
            Self::Tag => "tag",
            Self::Up => "up",
            Self::OpenSides => "open_sides",
            Self::Weight => "weight",
            Self::CollisionLayer => "collision_layer",
        }
    }

    /// Rules are held to JSON's types, while the value of a property is only ever text.
    pub fn rule_value(self, value: &Node) -> Result<i64> {
        match (self, value) {
            (Self::Up, Node::Text(word)) => self.property_value(word),
            (Self::Up, _) => expected("a direction", value),
            (Self::OpenSides, Node::Bool(open)) => Ok((*open).into()),
            (Self::OpenSides, _) => expected("true or false", value),
            (_, Node::Number(number)) => self.property_value(&number.to_string()),
            _ => expected("a number", value),
        }
    }

    pub fn property_value(self, text: &str) -> Result<i64> {
        let value = Node::Text(text.into());
        let either = |found: Option<i64>, wanted| found.map_or_else(|| expected(wanted, &value), Ok);
        match self {
            Self::Level => value.as_whole(self.name(), -MOST_LEVELS..=MOST_LEVELS),
            Self::Height => value.as_whole(self.name(), 1..=MOST_LEVELS),
            Self::Weight => value.as_whole(self.name(), 0..=i32::MAX.into()),
            Self::Tag | Self::CollisionLayer => value.as_whole(self.name(), 0..=u32::MAX.into()),
            Self::Up => {
                either(direction(&key(text)).map(|dir| dir as i64), "\"up\" to be north, east, south or west")
            }
            Self::OpenSides => either(truth(text).map(i64::from), "\"open_sides\" to be true or false"),
        }
    }
}
