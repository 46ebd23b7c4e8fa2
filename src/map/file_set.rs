//! Map files held in memory.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

/// Named files in memory, for games that read their assets from an archive or embed them.
///
/// Names are paths, such as `maps/cave.tmx`. A file that a map refers to is looked for relative to the
/// map's own name, as on disk. `/` and `\` are the same, and letter case matters.
#[derive(Clone, Default)]
pub struct FileSet {
    pub(super) files: BTreeMap<String, Vec<u8>>,
}

impl FileSet {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces the one of that name.
    pub fn add(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.files.insert(tidy(name), bytes.into());
    }
}

impl fmt::Debug for FileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.files.keys()).finish()
    }
}

/// Where a map's first file is.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Disk(&'a Path),
    Memory(#[cfg_attr(not(feature = "maps"), expect(dead_code))] &'a FileSet, &'a str),
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Disk(path) => path.display().fmt(f),
            Self::Memory(_, name) => name.fmt(f),
        }
    }
}

/// The start of an absolute path with forward slashes: `/`, `C:/` or `res://`. Empty for a relative one.
pub(super) fn root_of(path: &str) -> &str {
    let rest = match path.split_once('/') {
        Some((first, rest)) if first.is_empty() || first.ends_with(':') => rest.trim_start_matches('/'),
        _ => path,
    };
    &path[..path.len() - rest.len()]
}

/// The one spelling of a path: forward slashes, and no `.` or `..` that can be taken out.
pub(super) fn tidy(path: &str) -> String {
    let path = path.replace('\\', "/");
    let root = root_of(&path);
    let mut parts = Vec::new();
    for part in path[root.len()..].split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    format!("{root}{}", parts.join("/"))
}
