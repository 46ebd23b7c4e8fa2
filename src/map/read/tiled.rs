//! Tiled maps and their layers, in XML or JSON.

use super::cells::Unpacker;
use super::files::Files;
use super::json;
use super::node::{Node, ROOT, TEXT};
use crate::error::{Result, fail};
use crate::map::budget::Budget;
use crate::map::context::{Context, quoted};
use crate::map::model::{Block, Layer, LayerCells, Map, Marks, Object, Tileset, Tilesets, Tiling};
use crate::map::values;
use crate::{Properties, limits};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Reads the files of one map, each only once.
pub(super) struct Reader<'a> {
    pub files: &'a Files<'a>,
    pub budget: &'a Budget,
    pub tilesets: BTreeMap<String, Rc<Tileset>>,
    /// The objects that instances start from.
    pub templates: BTreeMap<String, Rc<Object>>,
    /// The defaults of each class, once the project has been looked for.
    pub classes: Option<BTreeMap<String, Rc<Properties>>>,
    /// Whether the rules name the project.
    pub project_is_named: bool,
}

/// What a layer takes from the map and the groups around it.
#[derive(Clone)]
struct Surroundings {
    marks: Vec<Rc<Marks>>,
    offset: [f64; 2],
    tiling: Tiling,
    tilesets: Rc<Tilesets>,
}

/// Checks that a file is a map, tileset or template. Old JSON does not say, but has `telltale` as a key.
pub(super) fn expect_kind(root: &Node, kind: &str, telltale: &str) -> Result<()> {
    match root.text(if root.has(ROOT) { ROOT } else { "type" }) {
        found if found == kind => Ok(()),
        "" if root.has(telltale) => Ok(()),
        "" => fail!(BadMap, "a {kind} was expected, but the file has no \"{telltale}\""),
        found => fail!(BadMap, "a {kind} was expected, but the file holds a {}", quoted(found)),
    }
}

/// The size that an infinite map declares says nothing of where its cells are.
fn fit_to_chunks(map: &mut Map) {
    let blocks = map.layers.iter().flat_map(|layer| match &layer.cells {
        LayerCells::Blocks(blocks) => blocks.as_slice(),
        LayerCells::Scattered(_) => &[],
    });
    for axis in 0..2 {
        let first = blocks.clone().map(|block| block.first[axis]).min();
        let end = blocks.clone().map(|block| block.first[axis] + block.count[axis]).max();
        if let Some((first, end)) = first.zip(end) {
            (map.tiling.first[axis], map.tiling.count[axis]) = (first, end - first);
        }
    }
    for layer in &mut map.layers {
        layer.tiling = map.tiling;
    }
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a Files<'a>) -> Self {
        Self {
            files,
            budget: files.budget,
            tilesets: BTreeMap::new(),
            templates: BTreeMap::new(),
            classes: None,
            project_is_named: false,
        }
    }

    pub fn map(&mut self, root: &Node) -> Result<Map> {
        let orientation = root.text("orientation");
        if !["", "orthogonal"].contains(&orientation) {
            fail!(
                BadMap,
                "the map's orientation is {}; only orthogonal maps can be loaded",
                quoted(orientation)
            );
        }
        let cell_size = root.whole_pair(["tilewidth", "tileheight"], 1)?;
        let tiling = Tiling { cell_size, first: [0; 2], count: root.whole_pair(["width", "height"], 0)? };
        let tilesets = Rc::new(self.tileset_list(root)?);
        let (mut map, mut marks) = (Map::new(tiling), Marks::default());
        self.add_marks(root, &["class"], &mut marks)?;
        map.properties = values::layered(marks.resolved(), self.budget)?;
        self.layers(root, &Surroundings { marks: Vec::new(), offset: [0.0; 2], tiling, tilesets }, &mut map)?;
        if matches!(root.get("infinite").spelling().as_deref(), Some("1" | "true")) {
            fit_to_chunks(&mut map);
        }
        Ok(map)
    }

    fn layers(&mut self, parent: &Node, around: &Surroundings, map: &mut Map) -> Result<()> {
        for (element, value) in parent.entries() {
            if ["layers", "layer", "objectgroup", "imagelayer", "group"].contains(&&**element) {
                for node in value.items() {
                    let kind = if element == "layers" { node.text("type") } else { element };
                    self.layer(node, kind, around.clone(), map)
                        .within(|| format!("layer {}", quoted(node.text("name"))))?;
                }
            }
        }
        Ok(())
    }

    fn layer(&mut self, node: &Node, kind: &str, mut around: Surroundings, map: &mut Map) -> Result<()> {
        self.budget.hold(1024)?;
        let mut marks = Marks::default();
        self.add_marks(node, &["class"], &mut marks)?;
        around.marks.push(Rc::new(marks));
        let offset = node.pair_or(["offsetx", "offsety"], [0.0; 2])?;
        around.offset = [0, 1].map(|axis| around.offset[axis] + offset[axis]);
        let (mut cells, mut objects) = (LayerCells::NONE, Vec::new());
        match kind {
            "group" if around.marks.len() > limits::MAP_DEPTH => {
                fail!(Limit, "groups nest more than {} deep", limits::MAP_DEPTH)
            }
            "group" => return self.layers(node, &around, map),
            "layer" | "tilelayer" => {
                cells = LayerCells::Blocks(self.blocks(node, around.tiling)?);
                // Old versions of Tiled moved a layer by whole cells, and new ones still draw it there.
                let place = node.pair_or(["x", "y"], [0.0; 2])?;
                around.offset = [0, 1]
                    .map(|axis| around.offset[axis] + place[axis] * f64::from(around.tiling.cell_size[axis]));
            }
            "objectgroup" => objects = self.objects(node, &around.tilesets)?,
            "imagelayer" => {}
            other => fail!(BadMap, "{} is not a type of layer", quoted(other)),
        }
        let Surroundings { marks, offset, tiling, tilesets } = around;
        let layers = if kind == "imagelayer" { &mut map.image_layers } else { &mut map.layers };
        layers.push(Layer { cells, objects, ..Layer::new(marks, offset, tiling, tilesets) });
        Ok(())
    }

    fn blocks(&self, layer: &Node, tiling: Tiling) -> Result<Vec<Block>> {
        // XML has a <data> element for what JSON keeps on the layer itself.
        let is_xml = matches!(layer.get("data"), Node::Table(_));
        let format = if is_xml { layer.get("data") } else { layer };
        let unpack = |holder: &Node, first, count| {
            let unpacker = Unpacker::new(first, count, self.budget)?;
            let expanded;
            let text = match holder.get("data") {
                list @ Node::Unread(text) if text.starts_with('[') => return unpacker.list(list),
                text @ Node::Unread(_) => {
                    expanded = json::expand(text, self.budget)?;
                    expanded.spelling().unwrap_or_default()
                }
                _ => holder.text(TEXT).into(),
            };
            match format.text("encoding") {
                "" | "csv" => unpacker.csv(&text),
                "base64" => unpacker.base64(&text, format.text("compression")),
                other => fail!(BadMap, "the encoding {} is not csv or base64", quoted(other)),
            }
        };
        let mut blocks = Vec::new();
        for chunk in format.all(&["chunks", "chunk"]) {
            let first = chunk.whole_pair(["x", "y"], -limits::SPACE)?;
            blocks.push(unpack(chunk, first, chunk.whole_pair(["width", "height"], 0)?)?);
        }
        if format.has(if is_xml { TEXT } else { "data" }) && blocks.is_empty() {
            let count =
                if layer.has("width") { layer.whole_pair(["width", "height"], 0)? } else { tiling.count };
            blocks.push(unpack(format, [0; 2], count)?);
        }
        Ok(blocks)
    }
}
