//! The Godot binding's constants and node properties.

use crate::file::File;
use crate::table::Table;
use anyhow::Result;
use serde::Deserialize;

/// A row's `godot` column.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {}

/// `header` is the text of terrace.h.
pub fn files(table: &Table, _header: &str) -> Result<Vec<File>> {
    let _options = table.settings.iter().map(|setting| &setting.godot);
    Ok(Vec::new())
}
