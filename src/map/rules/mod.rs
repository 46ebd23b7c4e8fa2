//! What the things in a map mean: the rules that the game gives, laid over the default names.

mod defaults;
mod judge;
mod selector;
mod setting;

use super::budget::Budget;
use super::context::{Context, listed, quoted};
use super::read::json;
use super::read::node::Node;
use crate::error::{Result, fail};
pub(crate) use judge::Verdict;
pub(super) use judge::{Judge, Subject};
pub(super) use selector::bind;
use setting::Setting;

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
    pub ldtk_level: Option<String>,
    pub offset: Option<Offset>,
    pub allows_empty: bool,
    /// Whether what is solid by default is not.
    replaces_solids: bool,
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

    fn add(&mut self, key: &str, value: &Node) -> Result<()> {
        if let Some(&(_, meaning)) = LISTS.iter().find(|(name, _)| *name == key) {
            self.replaces_solids |= key == "solid";
            return self.add_list(meaning, value);
        }
        if let Some(setting) = Setting::ALL.into_iter().find(|setting| setting.name() == key) {
            return self.add_table(setting, value);
        }
        match (key, value) {
            ("map", Node::Text(name)) => self.ldtk_level = Some(name.to_string()),
            ("map", _) => return expected("the name of an LDtk level", value),
            ("allow_empty", Node::Bool(allowed)) => self.allows_empty = *allowed,
            ("allow_empty", _) => return expected("true or false", value),
            ("offset", Node::Text(word)) if word == "world" => self.offset = Some(Offset::World),
            ("offset", _) => match value.items() {
                [x @ Node::Number(_), y @ Node::Number(_)] => {
                    let whole = |number: &Node| number.as_whole("offset", i32::MIN.into()..=i32::MAX.into());
                    self.offset = Some(Offset::Pixels([whole(x)? as f64, whole(y)? as f64]));
                }
                _ => return expected("[x, y] or \"world\"", value),
            },
            _ => {
                let keys = ["map", "offset", "allow_empty"].into_iter().chain(LISTS.map(|(name, _)| name));
                let keys = listed(keys.chain(Setting::ALL.map(Setting::name)));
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

    fn add_table(&mut self, setting: Setting, table: &Node) -> Result<()> {
        let Node::Table(entries) = table else {
            return expected("an object such as {\"Layer\": value}", table);
        };
        for (entry, value) in entries {
            let value = setting.rule_value(value).within(|| quoted(entry))?;
            self.list.push(Rule { entry: entry.to_string(), effect: Effect::Set(setting, value) });
        }
        Ok(())
    }
}

fn expected<T>(wanted: &str, found: &Node) -> Result<T> {
    let found = if let Node::Null = found { "null".into() } else { found.description() };
    fail!(BadMap, "expected {wanted}, not {found}")
}
