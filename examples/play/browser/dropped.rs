//! The files that a visitor dropped on the page.

use std::collections::BTreeSet;
use terrace::{FileSet, Id, Result, World};

#[derive(Clone, Default)]
pub struct Dropped {
    files: Vec<(String, Vec<u8>)>,
}

impl Dropped {
    pub fn add(&mut self, path: String, contents: Vec<u8>) {
        self.files.push((path, contents));
    }

    /// Loads the map at `path`. Files that are dropped one by one lose their folders, so a tileset that is not where
    /// the map says is looked for by its name.
    pub fn load(&self, world: &mut World, path: &str, rules: Option<&str>) -> Result<Id> {
        let (mut files, mut looked_for) = (FileSet::new(), BTreeSet::new());
        self.files.iter().for_each(|(path, contents)| files.add(path, contents.as_slice()));
        loop {
            let error = match world.load_map_from(&files, path, rules) {
                Ok(map) => return Ok(map),
                Err(error) => error,
            };
            let missing = error.missing_file().filter(|&name| looked_for.insert(name.to_owned()));
            match missing.and_then(|name| Some((name, self.most_like(name)?))) {
                Some((name, contents)) => files.add(name, contents),
                None => return Err(error),
            }
        }
    }

    /// The file of the same name whose folders agree furthest back.
    fn most_like(&self, wanted: &str) -> Option<&[u8]> {
        let likeness = |path: &str| {
            let parts = path.rsplit('/').zip(wanted.rsplit('/'));
            parts.take_while(|(own, other)| own.eq_ignore_ascii_case(other)).count()
        };
        let (path, contents) = self.files.iter().max_by_key(|(path, _)| likeness(path))?;
        (likeness(path) > 0).then_some(contents)
    }
}
