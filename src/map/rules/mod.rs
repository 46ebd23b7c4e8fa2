//! What the things in a map mean: the rules that the game gives, laid over the default names.

mod defaults;
pub(super) mod hints;
mod judge;
mod pattern;
mod reason;
mod selector;
mod setting;
mod traits;

use super::budget::Budget;
use super::context::{Context, listed, quoted};
use super::read::json;
use super::read::node::Node;
use super::warning::KINDS;
use crate::error::{Result, fail};
pub(super) use defaults::{Vocabulary, default_meaning, is_default_property, split_level};
pub(crate) use judge::Verdict;
pub(super) use judge::{Judge, Subject};
pub(super) use reason::Reason;
pub(super) use selector::bind;
use setting::Setting;
pub(super) use setting::{direction, side_name};
pub(crate) use traits::Traits;

const MOST_BYTES: usize = 1 << 20;

/// What something in a map becomes. Of two rules that are equally specific, the later variant wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Meaning {
    Solid,
    OneWay,
    Sensor,
    Ladder,
    /// Stairs in a layered world, and a ramp in the others.
    Stairs,
    Pushable,
    /// Listed among the map's objects, with no body.
    Marker,
    Nothing,
}

const LISTS: [(&str, Meaning); 11] = [
    ("solid", Meaning::Solid),
    ("also_solid", Meaning::Solid),
    ("one_way", Meaning::OneWay),
    ("floor", Meaning::OneWay),
    ("sensor", Meaning::Sensor),
    ("ladder", Meaning::Ladder),
    ("stairs", Meaning::Stairs),
    ("ramp", Meaning::Stairs),
    ("pushable", Meaning::Pushable),
    ("marker", Meaning::Marker),
    ("ignore", Meaning::Nothing),
];

#[derive(Clone, Copy)]
enum Effect {
    Mean(Meaning),
    Set(Setting, i64),
    /// A bit for each [`Dir`](crate::Dir).
    Close(u8),
    Give(Traits),
}

struct Rule {
    /// What it applies to, as it was typed.
    entry: String,
    effect: Effect,
}

#[derive(Clone, Copy)]
pub(super) enum Offset {
    Pixels([f64; 2]),
    /// The place of an LDtk level in its world.
    World,
}

#[derive(Default)]
pub(super) struct Rules {
    /// An LDtk level, or a map of a Tiled world.
    pub room: Option<String>,
    /// The path of a Tiled project.
    pub project: Option<String>,
    /// The kinds of warning to leave out.
    pub quiet: Vec<String>,
    pub offset: Option<Offset>,
    pub allows_empty: bool,
    /// Whether [hints] count even in a map that has other solids.
    pub takes_hints: bool,
    /// Whether what is solid by default is not.
    pub replaces_solids: bool,
    list: Vec<Rule>,
}

impl Rules {
    /// Blank text is no rules, since some callers cannot pass null.
    pub fn parse(text: &str, budget: &Budget) -> Result<Self> {
        if text.len() > MOST_BYTES {
            fail!(Limit, "they are longer than {} MB", MOST_BYTES >> 20);
        }
        let mut rules = Self::default();
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Ok(rules);
        }
        let entries = match json::parse_whole(text, budget)? {
            Node::Table(entries) => entries,
            Node::Null => Vec::new(),
            other => fail!(BadMap, "they must be a JSON object, not {}", other.description()),
        };
        for (index, (key, value)) in entries.iter().enumerate() {
            if entries[..index].iter().any(|(earlier, _)| earlier == key) {
                fail!(BadMap, "{} is given twice", quoted(key));
            }
            rules.add(key, value).within(|| quoted(key))?;
        }
        Ok(rules)
    }

    /// Whether some rule has just this entry.
    pub fn mentions(&self, entry: &str) -> bool {
        self.list.iter().any(|rule| rule.entry == entry)
    }

    fn add(&mut self, key: &str, value: &Node) -> Result<()> {
        if let Some(&(_, meaning)) = LISTS.iter().find(|(name, _)| *name == key) {
            self.replaces_solids |= key == "solid";
            return self.add_list(meaning, value);
        }
        if let Some(setting) = Setting::ALL.into_iter().find(|setting| setting.name() == key) {
            return self.add_table(value, |value| Ok(Effect::Set(setting, setting.rule_value(value)?)));
        }
        if traits::KEYS.contains(&key) {
            return self.add_table(value, |value| Traits::parse(key, value).map(Effect::Give));
        }
        match (key, value) {
            ("map", Node::Text(name)) => self.room = Some(name.to_string()),
            ("map", _) => return expected("the name of an LDtk level or of a world's map", value),
            ("project", Node::Text(path)) => self.project = Some(path.to_string()),
            ("project", _) => return expected("the path of a Tiled project", value),
            ("quiet", _) => return self.add_quiet(value),
            ("closed", _) => return self.add_table(value, |sides| setting::sides(sides).map(Effect::Close)),
            ("allow_empty", Node::Bool(allowed)) => self.allows_empty = *allowed,
            ("loose_names", Node::Bool(loose)) => self.takes_hints = *loose,
            ("allow_empty" | "loose_names", _) => return expected("true or false", value),
            ("offset", Node::Text(word)) if word == "world" => self.offset = Some(Offset::World),
            ("offset", _) => match value.items() {
                [x @ Node::Number(_), y @ Node::Number(_)] => {
                    let whole = |number: &Node| number.as_whole("offset", i32::MIN.into()..=i32::MAX.into());
                    self.offset = Some(Offset::Pixels([whole(x)? as f64, whole(y)? as f64]));
                }
                _ => return expected("[x, y] or \"world\"", value),
            },
            _ => {
                let keys = ["map", "offset", "allow_empty", "loose_names", "project", "quiet", "closed"]
                    .into_iter()
                    .chain(LISTS.map(|(name, _)| name));
                let keys = listed(keys.chain(Setting::ALL.map(Setting::name)).chain(traits::KEYS));
                fail!(BadMap, "there is no such key; the keys are: {keys}");
            }
        }
        Ok(())
    }

    fn add_list(&mut self, meaning: Meaning, list: &Node) -> Result<()> {
        let Node::List(entries) = list else { return expected("a list such as [\"Walls\"]", list) };
        for entry in entries {
            let Node::Text(entry) = entry else { return expected("\"Layer\" or \"Layer/value\"", entry) };
            self.list.push(Rule { entry: entry.to_string(), effect: Effect::Mean(meaning) });
        }
        Ok(())
    }

    fn add_quiet(&mut self, list: &Node) -> Result<()> {
        let Node::List(kinds) = list else { return expected("a list such as [\"gap\"]", list) };
        for kind in kinds {
            match kind {
                Node::Text(kind) if KINDS.contains(&&**kind) => self.quiet.push(kind.to_string()),
                _ => return expected(&format!("one of {}", listed(KINDS)), kind),
            }
        }
        self.quiet.sort_unstable();
        self.quiet.dedup();
        Ok(())
    }

    fn add_table(&mut self, table: &Node, effect_of: impl Fn(&Node) -> Result<Effect>) -> Result<()> {
        let Node::Table(entries) = table else {
            return expected("an object such as {\"Layer\": value}", table);
        };
        for (entry, value) in entries {
            let effect = effect_of(value).within(|| quoted(entry))?;
            self.list.push(Rule { entry: entry.to_string(), effect });
        }
        Ok(())
    }
}

fn expected<T>(wanted: &str, found: &Node) -> Result<T> {
    let found = if let Node::Null = found { "null".into() } else { found.description() };
    fail!(BadMap, "expected {wanted}, not {found}")
}
