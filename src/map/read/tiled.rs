//! Tiled maps and their layers, in XML or JSON.

use super::cells::Unpacker;
use super::files::Files;
use super::json;
use super::node::{Node, ROOT, TEXT};
use crate::error::{Result, fail};
use crate::limits;
use crate::map::budget::Budget;
use crate::map::context::{Context, quoted};
use crate::map::model::{Block, Layer, LayerCells, Map, Marks, Object, Tileset, Tilesets, Tiling};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Reads the files of one map, each only once.
pub(super) struct Reader<'a> {
    pub files: &'a Files<'a>,
    pub budget: &'a Budget,
    pub tilesets: BTreeMap<String, Rc<Tileset>>,
    /// The objects that instances start from.
    pub templates: BTreeMap<String, Rc<Object>>,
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

pub(super) fn read(root: &Node, files: &Files) -> Result<Map> {
    let orientation = root.text("orientation");
    if !["", "orthogonal"].contains(&orientation) {
        fail!(BadMap, "the map's orientation is {}; only orthogonal maps can be loaded", quoted(orientation));
    }
    let mut reader =
        Reader { files, budget: files.budget, tilesets: BTreeMap::new(), templates: BTreeMap::new() };
    let cell_size = root.whole_pair(["tilewidth", "tileheight"], 1)?;
    let tiling = Tiling { cell_size, first: [0; 2], count: root.whole_pair(["width", "height"], 0)? };
    let tilesets = Rc::new(reader.tileset_list(root)?);
    let mut map = Map { tiling, layers: Vec::new(), world_position: None };
    reader.layers(
        root,
        &Surroundings { marks: Vec::new(), offset: [0.0; 2], tiling, tilesets },
        &mut map.layers,
    )?;
    if matches!(root.get("infinite").spelling().as_deref(), Some("1" | "true")) {
        fit_to_chunks(&mut map);
    }
    Ok(map)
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

impl Reader<'_> {
    fn layers(&mut self, parent: &Node, around: &Surroundings, layers: &mut Vec<Layer>) -> Result<()> {
        for (element, value) in parent.entries() {
            if ["layers", "layer", "objectgroup", "group"].contains(&&**element) {
                for node in value.items() {
                    let kind = if element == "layers" { node.text("type") } else { element };
                    self.layer(node, kind, around.clone(), layers)
                        .within(|| format!("layer {}", quoted(node.text("name"))))?;
                }
            }
        }
        Ok(())
    }

    fn layer(
        &mut self,
        node: &Node,
        kind: &str,
        mut around: Surroundings,
        layers: &mut Vec<Layer>,
    ) -> Result<()> {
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
            "group" => return self.layers(node, &around, layers),
            "layer" | "tilelayer" => cells = LayerCells::Blocks(self.blocks(node, around.tiling)?),
            "objectgroup" => objects = self.objects(node, &around.tilesets)?,
            "imagelayer" => return Ok(()),
            other => fail!(BadMap, "{} is not a type of layer", quoted(other)),
        }
        let Surroundings { marks, offset, tiling, tilesets } = around;
        layers.push(Layer { marks, offset, tiling, tilesets, cells, objects });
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

    /// Lays a node's name, class and properties over `marks`. Tiled has called the class by two keys.
    pub fn add_marks(&self, node: &Node, class_keys: &[&str], marks: &mut Marks) -> Result<()> {
        if let Some(name) = node.get("name").spelling() {
            marks.name = self.budget.copy(&name)?;
        }
        if let Some(class) = class_keys.iter().map(|key| node.text(key)).find(|class| !class.is_empty()) {
            marks.class = self.budget.copy(class)?;
        }
        self.add_properties(node.get("properties"), marks)
    }

    pub fn add_properties(&self, properties: &Node, marks: &mut Marks) -> Result<()> {
        let listed = if let Node::List(items) = properties { items.as_slice() } else { &[] };
        let mut pairs: Vec<(&str, &Node)> = listed.iter().map(|item| ("property", item)).collect();
        pairs.extend(properties.entries().iter().map(|(name, value)| (&**name, value)));
        for (name, node) in pairs {
            // Before Tiled 1.2, JSON had a plain object of names and values.
            let (name, value) = match node {
                Node::Table(_) if node.text("type") == "class" => continue,
                Node::Table(_) => {
                    (node.text("name"), node.get(if node.has("value") { "value" } else { TEXT }))
                }
                plain => (name, plain),
            };
            if let Some(value) = value.spelling() {
                marks.set(name, &value, self.budget)?;
            }
        }
        Ok(())
    }
}
