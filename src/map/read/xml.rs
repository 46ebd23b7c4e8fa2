//! XML as nodes.

use super::node::{ENTRY_BYTES, Node, ROOT, TEXT, check_depth};
use crate::error::{Error, ErrorKind, Result, fail};
use crate::map::budget::Budget;
use crate::map::context::{Context, quoted, shortened};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use std::borrow::Cow;

/// quick-xml copies the name of a tag before it can be paid for, so tags are bounded apart.
const MOST_TAG_BYTES: usize = 32 << 20;

struct Element<'a> {
    name: String,
    entries: Vec<(Cow<'a, str>, Node<'a>)>,
    text: Cow<'a, str>,
}

struct Parser<'a, 'b> {
    reader: Reader<&'a [u8]>,
    open: Vec<Element<'a>>,
    budget: &'b Budget,
}

/// The root element, with its name under [`ROOT`].
pub(super) fn parse<'a>(text: &'a str, budget: &Budget) -> Result<Node<'a>> {
    // Counting the markup first refuses a file that has too much without the cost of reading it.
    let count = |mark| memchr::memchr_iter(mark, text.as_bytes()).count();
    budget.work((count(b'<') + count(b'&')).saturating_mul(32))?;
    let is_long_tag = |piece: &str| piece.find('>').is_some_and(|end| end > MOST_TAG_BYTES);
    if text.len() > MOST_TAG_BYTES && text.split('<').any(is_long_tag) {
        fail!(Limit, "a tag is longer than {} MB", MOST_TAG_BYTES >> 20);
    }
    let mut parser = Parser { reader: Reader::from_str(text), open: Vec::new(), budget };
    parser.read_root().within(|| {
        let read = text.bytes().take(parser.reader.buffer_position() as usize);
        format!("line {}", 1 + read.filter(|&byte| byte == b'\n').count())
    })
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::BadMap, format!("the XML is damaged: {}", shortened(&cause.to_string())))
}

impl<'a> Parser<'a, '_> {
    fn read_root(&mut self) -> Result<Node<'a>> {
        let mut root = None;
        loop {
            let mut closes = false;
            match self.reader.read_event().map_err(damaged)? {
                Event::Start(_) | Event::Empty(_) if root.is_some() => {
                    return Err(damaged("it has two roots"));
                }
                Event::Start(tag) => self.start(&tag)?,
                Event::Empty(tag) => {
                    self.start(&tag)?;
                    closes = true;
                }
                Event::End(_) => closes = true,
                Event::Text(text) => self.add_text(text.into_inner())?,
                Event::CData(text) => self.add_text(text.into_inner())?,
                Event::GeneralRef(name) => {
                    self.budget.hold(2 * name.len())?;
                    let reference = format!("&{};", &*name);
                    let text = quick_xml::escape::unescape(&reference).map_err(damaged)?;
                    self.add_text(text.into_owned().into())?;
                }
                Event::Eof => break,
                _ => {}
            }
            if closes {
                root = self.end()?;
            }
        }
        match (root, self.open.last()) {
            (Some(root), _) => Ok(root),
            (_, Some(last)) => {
                fail!(BadMap, "the file is cut short inside the element {}", quoted(&last.name))
            }
            _ => Err(damaged("it has no element")),
        }
    }

    /// Whether `name` is a `<tile>` of a layer. They are too many to be nodes, so they become CSV text.
    fn is_cell(&self, name: &str) -> bool {
        name == "tile"
            && self.open.last().is_some_and(|parent| parent.name == "data" || parent.name == "chunk")
    }

    fn start(&mut self, tag: &BytesStart) -> Result<()> {
        check_depth(self.open.len() + 1)?;
        let name = tag.local_name().into_inner();
        let passing = self.budget.clone();
        let budget = if self.is_cell(name) { &passing } else { self.budget };
        budget.hold(2 * ENTRY_BYTES + 2 * tag.len())?;
        let mut entries = Vec::new();
        for attribute in tag.attributes().with_checks(false) {
            budget.hold(ENTRY_BYTES)?;
            self.budget.work(32)?;
            let attribute = attribute.map_err(damaged)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?.into_owned();
            entries.push((attribute.key.into_inner().to_owned().into(), Node::Text(value.into())));
        }
        self.open.push(Element { name: name.to_owned(), entries, text: Cow::Borrowed("") });
        Ok(())
    }

    /// Closes the innermost element, and returns it if it is the root.
    fn end(&mut self) -> Result<Option<Node<'a>>> {
        let Element { name, mut entries, text } =
            self.open.pop().ok_or_else(|| damaged("a stray end tag"))?;
        if self.is_cell(&name) {
            let cell = Node::Table(entries);
            let gid = if cell.has("gid") { cell.id("gid")? } else { 0 };
            self.add_text(format!("{gid},").into())?;
            return Ok(None);
        }
        if !text.is_empty() {
            entries.push((TEXT.into(), Node::Text(text)));
        }
        let Some(parent) = self.open.last_mut() else {
            entries.push((ROOT.into(), Node::Text(name.into())));
            return Ok(Some(Node::Table(entries)));
        };
        entries.shrink_to_fit();
        parent.entries.push((name.into(), Node::Table(entries)));
        Ok(None)
    }

    fn add_text(&mut self, text: Cow<'a, str>) -> Result<()> {
        let Some(element) = self.open.last_mut() else { return Ok(()) };
        if element.text.is_empty() {
            if !text.trim_ascii_start().is_empty() {
                element.text = text;
            }
            return Ok(());
        }
        let copied = if let Cow::Borrowed(first) = element.text { first.len() } else { 0 };
        self.budget.hold(2 * (copied + text.len()))?;
        element.text.to_mut().push_str(&text);
        Ok(())
    }
}
