//! Why a thing became what it did.

use crate::map::context::quoted;
use std::fmt;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::map) enum Reason {
    Unnamed,
    /// It would be solid by default, but the rule `solid` takes the defaults' place.
    Replaced,
    Shape,
    /// With the rule's entry.
    Rule(String),
    /// These have what bears the word, such as "tile", and then the word.
    Name(&'static str, String),
    Class(&'static str, String),
    Property(&'static str, String),
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unnamed => f.write_str("as no name or rule picks them"),
            Self::Replaced => f.write_str("as the rule \"solid\" leaves them out"),
            Self::Shape => f.write_str("by the tile's collision shape"),
            Self::Rule(entry) => write!(f, "by the rule {}", quoted(entry)),
            Self::Name(owner, name) => write!(f, "by the {owner}'s name {}", quoted(name)),
            Self::Class(owner, class) => write!(f, "by the {owner}'s class {}", quoted(class)),
            Self::Property(owner, name) => write!(f, "by the {owner}'s property {}", quoted(name)),
        }
    }
}
