//! JSON as nodes, with every node paid for.

use super::node::{ENTRY_BYTES, Node, check_depth};
use crate::error::{Error, ErrorKind, Result, fail};
use crate::limits;
use crate::map::budget::Budget;
use crate::map::context::shortened;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::cell::Cell;

/// The keys in map files whose values are left [`Node::Unread`].
const BULKY: &[&str] = &[
    "data",
    "wangsets",
    "layerInstances",
    "intGridCsv",
    "gridTiles",
    "autoLayerTiles",
    "autoRuleGroups",
    "realEditorValues",
    "toc",
];
/// serde_json copies a string with escapes before it can be paid for, so those are bounded apart.
const MOST_ESCAPED_BYTES: usize = 32 << 20;

/// The smallest cell is two bytes of text and four once unpacked, so a map has no room for more values.
const MOST_VALUES: usize = limits::MAP_BYTES / 6;

type Visit<'a, 'b> = &'b mut dyn FnMut(&Node<'a>) -> Result<()>;

pub(super) fn parse_map<'a>(text: &'a str, budget: &Budget) -> Result<Node<'a>> {
    check_outline(text)?;
    run(text, BULKY, budget, None)
}

/// Leaves nothing unread.
pub(in crate::map) fn parse_whole<'a>(text: &'a str, budget: &Budget) -> Result<Node<'a>> {
    check_outline(text)?;
    run(text, &[], budget, None)
}

/// Reads a value that [`parse_map`] left unread. A missing one is null.
pub(super) fn expand<'a>(node: &Node<'a>, budget: &Budget) -> Result<Node<'a>> {
    if let Node::Unread(text) = node { run(text, BULKY, budget, None) } else { Ok(Node::Null) }
}

/// The same, leaving nothing within it unread.
pub(super) fn expand_whole<'a>(node: &Node<'a>, budget: &Budget) -> Result<Node<'a>> {
    if let Node::Unread(text) = node { run(text, &[], budget, None) } else { Ok(Node::Null) }
}

/// Visits the items of an unread list, holding one at a time.
pub(super) fn for_each<'a>(list: &Node<'a>, budget: &Budget, visit: Visit<'a, '_>) -> Result<()> {
    let Node::Unread(text) = list else { return Ok(()) };
    match run(text, &[], budget, Some(visit))? {
        Node::List(_) | Node::Null => Ok(()),
        other => fail!(BadMap, "a list of cells was expected, not {}", other.description()),
    }
}

/// Bounds the values, the depth and the strings, which serde_json does not where it skips.
fn check_outline(text: &str) -> Result<()> {
    if text.len() > MOST_VALUES && memchr::memchr_iter(b',', text.as_bytes()).count() > MOST_VALUES {
        fail!(Limit, "the file has more values than fit in {} MB once unpacked", limits::MAP_BYTES >> 20);
    }
    let (mut depth, mut rest) = (0_usize, text.as_bytes());
    while let Some(at) = rest.iter().position(|byte| matches!(byte, b'[' | b'{' | b']' | b'}' | b'"')) {
        let mark = rest[at];
        rest = &rest[at + 1..];
        match mark {
            b'"' => rest = after_string(rest)?,
            b'[' | b'{' => {
                depth += 1;
                check_depth(depth)?;
            }
            _ => depth = depth.saturating_sub(1),
        }
    }
    Ok(())
}

/// What follows the string that `bytes` start inside.
fn after_string(bytes: &[u8]) -> Result<&[u8]> {
    let (mut rest, mut has_escapes) = (bytes, false);
    loop {
        let at = memchr::memchr2(b'"', b'\\', rest).unwrap_or(rest.len());
        let is_escape = rest.get(at) == Some(&b'\\');
        has_escapes |= is_escape;
        rest = rest.get(at + 1 + usize::from(is_escape)..).unwrap_or_default();
        if has_escapes && bytes.len() - rest.len() > MOST_ESCAPED_BYTES {
            fail!(Limit, "a string is longer than {} MB", MOST_ESCAPED_BYTES >> 20);
        }
        if !is_escape {
            return Ok(rest);
        }
    }
}

fn run<'a>(text: &'a str, bulky: &[&str], budget: &Budget, visit: Option<Visit<'a, '_>>) -> Result<Node<'a>> {
    let failure = Cell::new(None);
    let mut json = serde_json::Deserializer::from_str(text);
    let builder = Builder { shared: Shared { bulky, budget, failure: &failure }, visit };
    builder.deserialize(&mut json).and_then(|node| json.end().map(|()| node)).map_err(|error| {
        let message = format!("the JSON is damaged: {}", shortened(&error.to_string()));
        failure.take().unwrap_or(Error::new(ErrorKind::BadMap, message))
    })
}

#[derive(Clone, Copy)]
struct Shared<'b> {
    bulky: &'b [&'b str],
    budget: &'b Budget,
    /// Our own error, which serde's cannot carry.
    failure: &'b Cell<Option<Error>>,
}

impl<'b> Shared<'b> {
    fn pass<T, E: de::Error>(self, result: Result<T>) -> std::result::Result<T, E> {
        result.map_err(|error| {
            self.failure.set(Some(error));
            E::custom("stopped")
        })
    }

    fn builder<'a, 'v>(self) -> Builder<'a, 'b, 'v> {
        Builder { shared: self, visit: None }
    }
}

struct Builder<'a, 'b, 'v> {
    shared: Shared<'b>,
    /// Takes the items of a list in place of the list.
    visit: Option<Visit<'a, 'v>>,
}

type Built<'a, E> = std::result::Result<Node<'a>, E>;

impl<'a> DeserializeSeed<'a> for Builder<'a, '_, '_> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'a>>(self, json: D) -> Built<'a, D::Error> {
        self.shared.pass(self.shared.budget.hold(ENTRY_BYTES / 2))?;
        json.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Builder<'a, '_, '_> {
    type Value = Node<'a>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Built<'a, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Built<'a, E> {
        Ok(Node::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Built<'a, E> {
        Ok(Node::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Built<'a, E> {
        Ok(Node::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Built<'a, E> {
        Ok(Node::Number(value))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Built<'a, E> {
        Ok(Node::Text(text.into()))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Built<'a, E> {
        Ok(Node::Text(self.shared.pass(self.shared.budget.copy(text))?.into()))
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut list: S) -> Built<'a, S::Error> {
        let (shared, mut items) = (self.shared, Vec::new());
        if let Some(visit) = self.visit {
            while let Some(item) =
                list.next_element_seed(Shared { budget: &shared.budget.clone(), ..shared }.builder())?
            {
                shared.pass(visit(&item))?;
            }
        } else {
            while let Some(item) = list.next_element_seed(shared.builder())? {
                items.push(item);
            }
        }
        items.shrink_to_fit();
        Ok(Node::List(items))
    }

    fn visit_map<M: MapAccess<'a>>(self, mut table: M) -> Built<'a, M::Error> {
        let mut entries = Vec::new();
        while let Some(Node::Text(key)) = table.next_key_seed(self.shared.builder())? {
            let value = if self.shared.bulky.contains(&&*key) {
                self.shared.pass(self.shared.budget.hold(ENTRY_BYTES / 2))?;
                Node::Unread(table.next_value::<&RawValue>()?.get())
            } else {
                table.next_value_seed(self.shared.builder())?
            };
            entries.push((key, value));
        }
        entries.shrink_to_fit();
        Ok(Node::Table(entries))
    }
}
