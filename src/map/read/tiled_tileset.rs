//! Tiled's tilesets, embedded or in files of their own.

use super::node::Node;
use super::tiled::{Reader, expect_kind};
use crate::error::{Result, fail};
use crate::map::context::{Context, quoted};
use crate::map::model::{Tile, Tileset, Tilesets};
use std::rc::Rc;

impl Reader<'_> {
    /// The tilesets of a map or template.
    pub fn tileset_list(&mut self, root: &Node) -> Result<Tilesets> {
        let mut list = Tilesets::default();
        for node in root.all(&["tilesets", "tileset"]) {
            let tileset = match node.text("source") {
                "" => self.tileset(node).within(|| format!("tileset {}", quoted(node.text("name"))))?,
                // These are built into the editor, and are no file.
                source if source.starts_with(":/") || source.starts_with("qrc:") => Rc::default(),
                source => self.external_tileset(source)?,
            };
            list.sets.insert(node.id("firstgid")?, tileset);
        }
        Ok(list)
    }

    fn external_tileset(&mut self, reference: &str) -> Result<Rc<Tileset>> {
        let name = self.files.resolve(reference)?;
        if let Some(known) = self.tilesets.get(&name) {
            return Ok(known.clone());
        }
        let tileset = self.files.open(&name, |root| {
            expect_kind(root, "tileset", "tilewidth")?;
            self.tileset(root)
        })?;
        self.tilesets.insert(name, tileset.clone());
        Ok(tileset)
    }

    fn tileset(&mut self, node: &Node) -> Result<Rc<Tileset>> {
        self.budget.hold(4096)?;
        let mut tileset = Tileset {
            tile_size: node.pair_or(["tilewidth", "tileheight"], [0.0; 2])?,
            offset: node.get("tileoffset").pair_or(["x", "y"], [0.0; 2])?,
            anchor: anchor(node.text("objectalignment"))?,
            fits_cell: node.text("tilerendersize") == "grid",
            keeps_aspect: node.text("fillmode") == "preserve-aspect-fit",
            ..Tileset::default()
        };
        self.add_marks(node, &["class"], &mut tileset.marks)?;
        // Before Tiled 1.2, JSON kept tiles and their properties in two objects, by id.
        let id_of = |key: &str| Node::Text(key.into()).as_id("a tile's id");
        if let Node::Table(tiles) = node.get("tiles") {
            for (id, tile) in tiles {
                tileset.tiles.insert(id_of(id)?, self.tile(tile)?);
            }
        } else {
            for tile in node.all(&["tiles", "tile"]) {
                let id = tile.id("id")?;
                tileset.tiles.insert(id, self.tile(tile).within(|| format!("tile {id}"))?);
            }
        }
        for (id, properties) in node.get("tileproperties").entries() {
            self.budget.hold(2 * size_of::<Tile>())?;
            self.add_properties(properties, &mut tileset.tiles.entry(id_of(id)?).or_default().marks)?;
        }
        Ok(Rc::new(tileset))
    }

    fn tile(&mut self, node: &Node) -> Result<Tile> {
        self.budget.hold(2 * size_of::<Tile>())?;
        let image_size = node.get("image").pair_or(["width", "height"], [0.0; 2])?;
        let image_size = node.pair_or(["imagewidth", "imageheight"], image_size)?;
        let mut tile = Tile { size: node.pair_or(["width", "height"], image_size)?, ..Tile::default() };
        // The collision editor keeps properties of its own on the group of shapes.
        self.add_properties(node.get("objectgroup").get("properties"), &mut tile.marks)?;
        self.add_marks(node, &["type", "class"], &mut tile.marks)?;
        tile.shapes = self.objects(node.get("objectgroup"), &Tilesets::default())?;
        Ok(tile)
    }
}

fn anchor(alignment: &str) -> Result<Option<[f64; 2]>> {
    const ALIGNMENTS: [&str; 9] =
        ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];
    match ALIGNMENTS.iter().position(|&name| name == alignment) {
        Some(index) => Ok(Some([index % 3, index / 3].map(|halves| halves as f64 / 2.0))),
        None if ["", "unspecified"].contains(&alignment) => Ok(None),
        None => fail!(BadMap, "{} is not an object alignment", quoted(alignment)),
    }
}
