//! One tree for XML and JSON, so that one reader serves both of Tiled's formats.

use crate::error::{Result, fail};
use crate::limits;
use crate::map::context::quoted;
use std::borrow::Cow;
use std::ops::RangeInclusive;

/// Room for the deepest groups, at two steps each in JSON, and for what they hold.
pub(super) const MOST_DEPTH: usize = 4 * limits::MAP_DEPTH;
/// The memory of one entry of a table or list, beside its text.
pub(super) const ENTRY_BYTES: usize = 144;
/// The key of an XML element's text.
pub(super) const TEXT: &str = "#text";
/// The key of the name of an XML file's root element.
pub(super) const ROOT: &str = "#root";

pub(in crate::map) enum Node<'a> {
    Null,
    Bool(bool),
    Number(f64),
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    /// A JSON object, or an XML element's attributes and children. Keys may repeat.
    Table(Vec<(Cow<'a, str>, Node<'a>)>),
    /// Well-formed JSON that is too bulky to turn into nodes unless it is needed.
    Unread(&'a str),
}

pub(super) fn check_depth(depth: usize) -> Result<()> {
    if depth > MOST_DEPTH {
        fail!(Limit, "the text nests more than {MOST_DEPTH} deep");
    }
    Ok(())
}

impl<'a> Node<'a> {
    pub fn entries(&self) -> &[(Cow<'a, str>, Self)] {
        if let Self::Table(entries) = self { entries } else { &[] }
    }

    /// The items of a list. Anything else but null is a list of one.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            Self::Null => &[],
            single => std::slice::from_ref(single),
        }
    }

    /// The value of a key, or null.
    pub fn get(&self, key: &str) -> &Self {
        self.entries().iter().find(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        !matches!(self.get(key), Self::Null)
    }

    /// The children under any of `keys`, in the file's order: repeated elements, or the items of a list.
    pub fn all(&self, keys: &[&str]) -> impl Iterator<Item = &Self> {
        self.entries().iter().filter(|(name, _)| keys.contains(&&**name)).flat_map(|(_, value)| value.items())
    }

    /// The text under a key, or nothing.
    pub fn text(&self, key: &str) -> &str {
        if let Self::Text(text) = self.get(key) { text } else { "" }
    }

    /// A single value as it would be typed.
    pub fn spelling(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Bool(value) => Some(value.to_string().into()),
            Self::Number(value) => Some(value.to_string().into()),
            Self::Text(text) => Some(Cow::Borrowed(text)),
            _ => None,
        }
    }

    /// What a message calls it.
    pub fn description(&self) -> String {
        match self {
            Self::Null => "missing".into(),
            Self::Text(text) => quoted(text),
            Self::Bool(value) => value.to_string(),
            Self::Number(value) if value.abs() < 1e16 => value.to_string(),
            Self::Number(value) => format!("{value:e}"),
            Self::List(_) | Self::Unread(_) => "a list".into(),
            Self::Table(_) => "an object".into(),
        }
    }

    /// A position, size or angle. `name` is for the message.
    pub fn as_number(&self, name: &str) -> Result<f64> {
        let number = self.as_finite(name)?;
        if number.abs() > f64::from(limits::SPACE) {
            fail!(Limit, "\"{name}\" is {}, but space ends at 2^28", self.description());
        }
        Ok(number)
    }

    fn as_finite(&self, name: &str) -> Result<f64> {
        let number = match self {
            Self::Number(number) => *number,
            Self::Text(text) => text.trim().parse().unwrap_or(f64::NAN),
            _ => f64::NAN,
        };
        if !number.is_finite() {
            fail!(BadMap, "\"{name}\" must be a number, but is {}", self.description());
        }
        Ok(number)
    }

    pub fn as_whole(&self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        let number = self.as_finite(name)?;
        if number.fract() != 0.0 || !range.contains(&(number as i64)) {
            let (least, most) = range.into_inner();
            fail!(
                BadMap,
                "\"{name}\" must be a whole number from {least} to {most}, not {}",
                self.description()
            );
        }
        Ok(number as i64)
    }

    pub fn number_or(&self, key: &str, default: f64) -> Result<f64> {
        if self.has(key) { self.get(key).as_number(key) } else { Ok(default) }
    }

    pub fn pair_or(&self, keys: [&str; 2], default: [f64; 2]) -> Result<[f64; 2]> {
        Ok([self.number_or(keys[0], default[0])?, self.number_or(keys[1], default[1])?])
    }

    /// Two whole numbers that must be there, from `least` to the end of space.
    pub fn whole_pair(&self, keys: [&str; 2], least: i32) -> Result<[i32; 2]> {
        let [x, y] = keys.map(|key| {
            self.get(key).as_number(key)?;
            self.get(key).as_whole(key, least.into()..=limits::SPACE.into())
        });
        Ok([x? as i32, y? as i32])
    }

    pub fn as_id(&self, name: &str) -> Result<u32> {
        Ok(self.as_whole(name, 0..=u32::MAX.into())? as u32)
    }

    pub fn id(&self, key: &str) -> Result<u32> {
        self.get(key).as_id(key)
    }
}
