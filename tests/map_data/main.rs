//! What a map gives beside its collision: properties, rooms, the report and the warnings.
#![cfg(feature = "maps")]

mod abuse;
mod cases;
mod editors;
mod properties;
mod rooms;
mod rules;
mod shapes;
mod storeys;
#[allow(dead_code, reason = "the tests of collision use the rest")]
#[path = "../maps/support.rs"]
mod support;
mod surfaces;
mod warnings;

use support::{Loaded, try_files};
use terrace::{Error, MapDetails, View, World};

fn case_path(name: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/map_data/cases").join(name)
}

fn try_case(view: View, name: &str, rules: &str) -> Result<Loaded, Error> {
    let mut world = World::new(view);
    let map = world.load_map(case_path(name), Some(rules))?;
    Ok(Loaded { world, map })
}

#[track_caller]
fn case(name: &str, rules: &str) -> Loaded {
    try_case(View::Side, name, rules).unwrap()
}

fn try_texts(view: View, files: &[(&str, &str)], rules: &str) -> Result<Loaded, Error> {
    try_files(view, &files.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>(), rules)
}

impl Loaded {
    fn details(&self) -> &MapDetails {
        self.world.map_details(self.map).unwrap()
    }

    fn kinds(&self) -> Vec<&str> {
        self.details().warnings.iter().map(|warning| warning.kind.as_str()).collect()
    }

    fn report(&self) -> Vec<String> {
        self.details().report.iter().map(ToString::to_string).collect()
    }

    #[track_caller]
    fn assert_no_warnings(&self) {
        assert_eq!(self.details().warnings, []);
    }

    /// The rule that its one warning offers, which is of this kind and has these words.
    #[track_caller]
    fn only_warning(&self, kind: &str, words: &str) -> String {
        let [warning] = &self.details().warnings[..] else { panic!("{:?}", self.details().warnings) };
        assert!(warning.kind == kind && warning.to_string().contains(words), "{warning}");
        warning.rule.clone().unwrap_or_default()
    }
}
