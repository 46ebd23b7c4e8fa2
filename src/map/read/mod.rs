//! From bytes to the neutral model.

mod cells;
mod files;
pub(super) mod json;
mod ldtk;
pub(super) mod node;
mod text;
mod tiled;
mod tiled_object;
mod tiled_tileset;
mod xml;

use super::Source;
use super::budget::Budget;
use super::context::Context;
use super::model::Map;
use crate::error::{Result, fail};
use files::Files;

/// Reads a map, and the files that it refers to. The format is told from the content, not the name.
pub(super) fn read(source: Source, ldtk_level: Option<&str>, budget: &Budget) -> Result<Map> {
    let files = Files::new(source, budget);
    files.open_first(|root| {
        if ldtk::is_ldtk(root) {
            return ldtk::read(root, ldtk_level, &files);
        }
        tiled::expect_kind(root, "map", "layers").within(|| "neither a Tiled map nor an LDtk project")?;
        if ldtk_level.is_some() {
            fail!(BadMap, "the rule \"map\" chooses a level of an LDtk project, but this is a Tiled map");
        }
        tiled::read(root, &files)
    })
}
