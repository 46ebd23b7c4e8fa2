//! Error messages that say where in a map the trouble is.

use crate::{ErrorKind, Result};
use std::fmt::Display;

pub(crate) trait Context {
    /// Puts `place` before the message. What would be a bad argument in a call is here the file's fault.
    fn within<P: Display>(self, place: impl FnOnce() -> P) -> Self;
}

impl<T> Context for Result<T> {
    fn within<P: Display>(self, place: impl FnOnce() -> P) -> Self {
        self.map_err(|error| {
            let kind = match error.kind() {
                ErrorKind::InvalidArgument | ErrorKind::WrongKind => ErrorKind::BadMap,
                kind => kind,
            };
            error.restated(kind, place())
        })
    }
}

/// Text from a file, cut to a length that suits a message.
pub(super) fn shortened(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(120).collect();
    if characters.next().is_some() { start + "..." } else { start }
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text).replace('\\', "\\\\").replace('"', "\\\""))
}

/// The different names among `names`, quoted and joined.
pub(super) fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const MOST: usize = 64;
    let mut list = Vec::new();
    for name in names.into_iter().take(1 << 16).map(|name| quoted(name.as_ref())) {
        if list.len() == MOST {
            return list.join(", ") + " and more";
        }
        if !list.contains(&name) {
            list.push(name);
        }
    }
    if list.is_empty() { "none".into() } else { list.join(", ") }
}
