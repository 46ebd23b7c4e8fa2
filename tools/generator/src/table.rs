//! The settings table, read and checked. Its own first lines say what each column means.

use crate::{godot, unity};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::{fmt, fs};

#[allow(dead_code, reason = "few limits bound a setting")]
#[path = "../../../src/geom/limits.rs"]
mod limits;

pub const PATH: &str = "src/store/setting/table.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    #[serde(rename = "choice")]
    pub choices: Vec<Choice>,
    /// By key, from 1.
    #[serde(rename = "setting")]
    pub settings: Vec<Setting>,
}

/// An enum, whose values are stored as 0, 1 and so on.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub name: String,
    pub doc: String,
    pub values: Vec<Variant>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    pub name: String,
    pub doc: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    pub key: u32,
    pub name: String,
    pub doc: String,
    pub group: String,
    #[serde(rename = "type")]
    pub ty: Type,
    range: Option<(Number, Number)>,
    pub unit: Option<Unit>,
    #[serde(default)]
    default: Number,
    #[serde(default)]
    default_for: BTreeMap<Kind, Number>,
    pub kinds: Vec<Kind>,
    pub field: String,
    #[serde(default)]
    pub structural: bool,
    #[serde(default)]
    pub affects_paths: bool,
    #[serde(default)]
    pub off_on_paths: Vec<View>,
    #[serde(default)]
    samples: Vec<Number>,
    #[serde(default)]
    pub unity: unity::Options,
    #[serde(default)]
    pub godot: godot::Options,
    /// The names of its values, by number, if it is a flag, a direction or a choice.
    #[serde(skip)]
    pub value_names: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Type {
    Bool,
    U16,
    U32,
    U64,
    F32,
    Direction,
    #[serde(untagged)]
    Choice(String),
}

/// `Debug` gives the name that the library has for it.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Actor,
    Pushable,
    Solid,
    Sensor,
    Stairs,
    Grid,
    Map,
}

/// `Debug` gives the name that the library has for it.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    Side,
    TopDown,
    Layered,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
pub enum Unit {
    #[serde(rename = "px")]
    Pixels,
    #[serde(rename = "px/s")]
    Speed,
    #[serde(rename = "px/s2")]
    Acceleration,
    #[serde(rename = "s")]
    Seconds,
}

/// `Display` writes a float with a point or an exponent, which every language here reads.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, PartialOrd)]
#[serde(try_from = "toml::Value")]
pub enum Number {
    Int(i64),
    Float(f64),
}

impl Table {
    pub fn read() -> Result<Self> {
        Self::parse(&fs::read_to_string(PATH).context(PATH)?).context(PATH)
    }

    fn parse(text: &str) -> Result<Self> {
        let mut table: Self = toml::from_str(text)?;
        let mut names = BTreeSet::new();
        for (key, setting) in (1..).zip(&mut table.settings) {
            let name = setting.name.clone();
            ensure!(setting.key == key, "{name}: keys count up from 1, so its key must be {key}");
            ensure!(names.insert(name.clone()), "{name}: two settings have this name");
            setting.value_names = match &setting.ty {
                Type::Bool => ["off", "on"].map(String::from).into(),
                Type::Direction => ["none", "+x", "-x", "+y", "-y", "+z", "-z"].map(String::from).into(),
                Type::Choice(choice) => {
                    let found = table.choices.iter().find(|each| each.name == *choice);
                    let found = found.with_context(|| format!("{name}: there is no type {choice}"))?;
                    found.values.iter().map(|value| value.name.clone()).collect()
                }
                _ => Vec::new(),
            };
            setting.check().context(name)?;
        }
        Ok(table)
    }

    /// The settings under each heading. Headings come in the order of their first rows.
    pub fn groups(&self) -> Vec<(&str, Vec<&Setting>)> {
        let mut groups: Vec<(&str, Vec<&Setting>)> = Vec::new();
        for setting in &self.settings {
            match groups.iter_mut().find(|(name, _)| *name == setting.group) {
                Some((_, members)) => members.push(setting),
                None => groups.push((&setting.group, vec![setting])),
            }
        }
        groups
    }
}

impl Setting {
    pub fn upper(&self) -> String {
        self.name.to_uppercase()
    }

    pub fn range(&self) -> (Number, Number) {
        self.range.map_or(self.range_of_type(), |(least, most)| (self.typed(least), self.typed(most)))
    }

    /// The default of every kind that is not among the [exceptions](Self::exceptions).
    pub fn default(&self) -> Number {
        self.typed(self.default)
    }

    pub fn default_for(&self, kind: Kind) -> Number {
        self.typed(*self.default_for.get(&kind).unwrap_or(&self.default))
    }

    /// The kinds that have a default of their own.
    pub fn exceptions(&self) -> impl Iterator<Item = (Kind, Number)> {
        self.default_for.keys().map(|&kind| (kind, self.default_for(kind)))
    }

    pub fn samples(&self) -> Vec<Number> {
        if self.samples.is_empty() {
            let ((least, most), named) = (self.range(), 0..self.value_names.len() as i64);
            return named.map(Number::Int).filter(|value| (least..=most).contains(value)).collect();
        }
        self.samples.iter().map(|&sample| self.typed(sample)).collect()
    }

    /// A number as this setting holds it: the table may write a float as an integer.
    pub fn typed(&self, number: Number) -> Number {
        match number {
            Number::Int(whole) if self.ty == Type::F32 => Number::Float(whole as f64),
            _ => number,
        }
    }

    /// The doc, with the unit, the kinds and the default.
    pub fn full_doc(&self) -> String {
        let unit = self.unit.map_or(String::new(), |unit| format!(" In {}.", unit.words("pixels")));
        format!("{}{unit} For {}. Default: {}.", self.doc, self.kinds_in_words(), self.default_in_words())
    }

    pub fn kinds_in_words(&self) -> String {
        match self.kinds.as_slice() {
            all if all.len() == Kind::BODIES.len() + 1 => "bodies and maps".into(),
            kinds if Kind::BODIES.iter().all(|kind| kinds.contains(kind)) => "all bodies".into(),
            [only] => only.plural(),
            [rest @ .., last] => {
                let rest: Vec<_> = rest.iter().map(|kind| kind.plural()).collect();
                format!("{} and {}", rest.join(", "), last.plural())
            }
            [] => unreachable!("`check` refuses a row with no kinds"),
        }
    }

    pub fn default_in_words(&self) -> String {
        let own =
            self.exceptions().map(|(kind, own)| format!(", but {} for {}", self.words(own), kind.plural()));
        self.words(self.default()) + &own.collect::<String>()
    }

    /// A value as the docs give it.
    pub fn words(&self, value: Number) -> String {
        match value {
            Number::Int(index) if !self.value_names.is_empty() => self.value_names[index as usize].clone(),
            Number::Int(bits) if bits >= i32::MAX.into() => format!("{bits:#X}"),
            _ => value.to_string().trim_end_matches(".0").into(),
        }
    }

    fn range_of_type(&self) -> (Number, Number) {
        let (least, most) = match self.ty {
            Type::F32 => return (Number::Float(f32::MIN.into()), Number::Float(f32::MAX.into())),
            // Its bits travel as an i64.
            Type::U64 => (i64::MIN, i64::MAX),
            Type::U32 => (0, u32::MAX.into()),
            Type::U16 => (0, u16::MAX.into()),
            _ => (0, self.value_names.len() as i64 - 1),
        };
        (Number::Int(least), Number::Int(most))
    }

    fn check(&self) -> Result<()> {
        ensure!(!self.kinds.is_empty(), "it needs some kinds of body");
        ensure!(self.doc.ends_with('.') && !self.doc.contains('\n'), "its doc must be one line of sentences");
        ensure!(self.range.is_some() || self.ty != Type::F32, "a float needs a range");
        ensure!(!self.samples().is_empty(), "a number needs samples");
        let ((least, most), (lowest, highest)) = (self.range(), self.range_of_type());
        // Every Int is less than every Float, so these also refuse a float where an integer belongs.
        ensure!(lowest <= least && least <= most && most <= highest, "its range does not fit its type");
        for value in self.kinds.iter().map(|&kind| self.default_for(kind)).chain(self.samples()) {
            ensure!((least..=most).contains(&value), "{value} is outside its range");
        }
        for kind in self.default_for.keys().chain(self.unity.kinds.iter().flatten()) {
            ensure!(self.kinds.contains(kind), "it does not apply to {}", kind.plural());
        }
        Ok(())
    }
}

impl Kind {
    /// All but a map, which is a group of bodies.
    pub const BODIES: [Self; 6] =
        [Self::Actor, Self::Pushable, Self::Solid, Self::Sensor, Self::Stairs, Self::Grid];

    fn plural(self) -> String {
        format!("{}s", format!("{self:?}").to_lowercase().trim_end_matches('s'))
    }
}

impl Unit {
    /// `lengths` is what speeds are measured in.
    pub fn words(self, lengths: &str) -> String {
        match self {
            Self::Pixels => "pixels".into(),
            Self::Speed => format!("{lengths} a second"),
            Self::Acceleration => format!("{lengths} a second squared"),
            Self::Seconds => "seconds".into(),
        }
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::Int(0)
    }
}

impl TryFrom<toml::Value> for Number {
    type Error = anyhow::Error;

    fn try_from(value: toml::Value) -> Result<Self> {
        Ok(match value {
            toml::Value::Boolean(flag) => Self::Int(flag.into()),
            toml::Value::Integer(whole) => Self::Int(whole),
            toml::Value::Float(float) => Self::Float(float),
            toml::Value::String(name) if name == "ASSIST" => Self::Int(limits::ASSIST.into()),
            toml::Value::String(name) if name == "MOVE" => Self::Int(limits::MOVE.into()),
            toml::Value::String(name) if name == "SPACE" => Self::Int(limits::SPACE.into()),
            _ => bail!("expected a number, true, false, \"ASSIST\", \"MOVE\" or \"SPACE\""),
        })
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(whole) => write!(f, "{whole}"),
            Self::Float(float) if float.abs() >= 1e6 => write!(f, "{float:e}"),
            Self::Float(float) => write!(f, "{float:?}"),
        }
    }
}

#[cfg(test)]
mod tests;
