//! The values that a map's author attached to things.

use crate::geom::Vec3;
use std::collections::BTreeMap;
use std::fmt;

/// The value of a Tiled property or an LDtk field. It displays as it would be typed: `60`, `1.5`, `true`, `cellar`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property {
    /// A field or reference that is left empty.
    Null,
    /// True or false. An LDtk tag is a property that is true.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// A map gives only finite ones.
    Float(f64),
    /// A string, or the name of an enum's value.
    Text(String),
    /// `#rrggbb` or `#aarrggbb`. See [`as_color`](Self::as_color).
    Color(String),
    /// A path, as it is in the file.
    File(String),
    /// The [id](crate::MapObject::id) of another object.
    Reference(String),
    /// The least corner of a cell, in the world's pixels.
    Point(Vec3),
    /// A list or an array.
    List(Vec<Property>),
    /// The members of a class.
    Class(Properties),
}

// No map or snapshot gives NaN.
impl Eq for Property {}

impl Property {
    /// How deep lists and classes nest at most.
    pub(crate) const MOST_DEPTH: usize = 64;

    /// Its value, if it is true or false.
    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(value) = self { Some(*value) } else { None }
    }

    /// Its value, if it is a whole number.
    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(value) = self { Some(*value) } else { None }
    }

    /// Its value, if it is either kind of number.
    pub fn as_float(&self) -> Option<f64> {
        if let Self::Float(value) = self { Some(*value) } else { self.as_int().map(|whole| whole as f64) }
    }

    /// The text of a string, colour, file or reference.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Color(text) | Self::File(text) | Self::Reference(text) => Some(text),
            _ => None,
        }
    }

    /// The red, green, blue and alpha of a colour.
    pub fn as_color(&self) -> Option<[u8; 4]> {
        let Self::Color(text) = self else { return None };
        let digits = text.strip_prefix('#')?;
        let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        [6, 8].contains(&digits.len()).then_some([
            red,
            green,
            blue,
            if digits.len() == 6 { 255 } else { alpha },
        ])
    }

    /// An item of a list by its number, or a member of a class by its name.
    fn part(&self, name: &str) -> Option<&Self> {
        match self {
            Self::List(items) => items.get(name.parse::<usize>().ok()?),
            Self::Class(members) => members.get(name),
            _ => None,
        }
    }

    /// Inside a list or class, text needs quotes to show where it ends.
    fn write_nested(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            _ => match self.as_str() {
                Some(text) => write!(f, "{text:?}"),
                None => write!(f, "{self}"),
            },
        }
    }
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => Ok(()),
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Text(text) | Self::Color(text) | Self::File(text) | Self::Reference(text) => {
                f.write_str(text)
            }
            Self::Point(point) => write!(f, "[{}, {}]", point.x, point.y),
            Self::List(items) => {
                f.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    f.write_str(if index == 0 { "" } else { ", " })?;
                    item.write_nested(f)?;
                }
                f.write_str("]")
            }
            Self::Class(members) => members.fmt(f),
        }
    }
}

/// Properties by their names, which are spelled as in the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(pub(crate) BTreeMap<String, Property>);

impl Properties {
    /// The property of exactly this name.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.0.get(name)
    }

    /// As [`get`](Self::get), but dots also lead into classes and lists: `loot.gold`, `patrol.0`.
    pub fn find(&self, path: &str) -> Option<&Property> {
        self.get(path).or_else(|| {
            let mut names = path.split('.');
            let first = self.get(names.next()?)?;
            names.try_fold(first, Property::part)
        })
    }

    /// All of them, sorted by name.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Property)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Properties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (index, (name, value)) in self.iter().enumerate() {
            write!(f, "{}{name:?}: ", if index == 0 { "" } else { ", " })?;
            value.write_nested(f)?;
        }
        f.write_str("}")
    }
}
