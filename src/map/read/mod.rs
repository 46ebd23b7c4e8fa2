//! From bytes to the neutral model.

mod cells;
mod files;
pub(super) mod json;
mod ldtk;
mod ldtk_field;
mod ldtk_level;
mod neighbours;
pub(super) mod node;
mod text;
mod tiled;
mod tiled_object;
mod tiled_property;
mod tiled_tileset;
mod tiled_world;
mod xml;

use super::budget::Budget;
use super::context::Context;
use super::model::Map;
use super::{Room, Source};
use crate::error::{Result, fail};
use files::Files;
use node::Node;

/// Reads a map, and the files that it refers to. The format is told from the content, not the name.
pub(super) fn read(
    source: Source,
    room: Option<&str>,
    project: Option<&str>,
    budget: &Budget,
) -> Result<Map> {
    let files = Files::new(source, budget);
    let map = files.open_first(|root| {
        refuse_other_formats(root)?;
        if ldtk::is_ldtk(root) {
            return ldtk::read(root, room, &files);
        }
        let mut reader = tiled::Reader::new(&files);
        if let Some(project) = project {
            reader.project_is_named = true;
            reader.read_project(&files.resolve(project)?)?;
        }
        if tiled_world::is_world(root) {
            return tiled_world::read(root, room, &mut reader);
        }
        tiled::expect_kind(root, "map", "layers").within(|| "neither a Tiled map nor an LDtk project")?;
        if room.is_some() {
            fail!(
                BadMap,
                "the rule \"map\" chooses a level of an LDtk project or a room of a world, but this is a Tiled map"
            );
        }
        reader.map(root)
    })?;
    Ok(Map { warnings: files.into_warnings(), ..map })
}

/// Lists the rooms of a Tiled world or an LDtk project.
pub(crate) fn rooms(source: Source) -> Result<Vec<Room>> {
    let budget = &Budget::default();
    let files = Files::new(source, budget);
    files.open_first(|root| {
        refuse_other_formats(root)?;
        if tiled_world::is_world(root) {
            tiled_world::rooms(root, &files)
        } else if ldtk::is_ldtk(root) && !root.has("layerInstances") {
            ldtk_level::rooms(root, budget)
        } else {
            fail!(BadMap, "it has no rooms, as it is neither a Tiled world nor an LDtk project")
        }
    })
}

fn refuse_other_formats(root: &Node) -> Result<()> {
    if root.has("ogmoVersion") {
        fail!(
            BadMap,
            "this is a file of Ogmo Editor, which is not read; export a Tiled map or an LDtk project"
        );
    }
    // The first is LDtk's own spelling.
    if root.has("uniqueIdentifer") || root.has("neighbourLevels") {
        fail!(
            BadMap,
            "this is LDtk's super simple export, which lacks the names of values; load the .ldtk file"
        );
    }
    Ok(())
}
