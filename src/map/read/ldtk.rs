//! LDtk projects, of which one level is read.

use super::cells::Unpacker;
use super::files::Files;
use super::json;
use super::node::Node;
use crate::error::{Result, fail};
use crate::geom::outline::round_half_up;
use crate::map::budget::Budget;
use crate::map::context::{Context, listed, quoted, shortened};
use crate::map::model::{Gid, Layer, LayerCells, Map, Marks, Object, Tile, Tileset, Tilesets, Tiling};
use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) fn is_ldtk(root: &Node) -> bool {
    ["jsonVersion", "defs", "levels", "layerInstances"].iter().any(|key| root.has(key)) && !root.has("layers")
}

pub(super) fn read(root: &Node, choice: Option<&str>, files: &Files) -> Result<Map> {
    let level = choose_level(root, choice)?;
    let definitions = Definitions::read(root.get("defs"), files.budget)?;
    let read = |level: &Node| read_level(level, &definitions, files.budget);
    match level.text("externalRelPath") {
        "" => read(level),
        reference => files.open(&files.resolve(reference)?, read),
    }
    .within(|| format!("level {}", quoted(level.text("identifier"))))
}

fn choose_level<'a>(root: &'a Node<'a>, choice: Option<&str>) -> Result<&'a Node<'a>> {
    let mut levels: Vec<(&str, &Node)> = root.all(&["levels"]).map(|level| ("", level)).collect();
    for world in root.all(&["worlds"]) {
        let name = world.text("identifier");
        levels.extend(world.all(&["levels"]).map(|level| (name, level)));
    }
    if root.has("layerInstances") {
        levels.push(("", root));
    }
    let is_chosen = |(world, level): &&(&str, &Node)| {
        choice.is_none_or(|choice| {
            let within_world = choice.strip_prefix(world).and_then(|rest| rest.strip_prefix('/'));
            within_world.unwrap_or(choice) == level.text("identifier") || choice == level.text("iid")
        })
    };
    if let Some((_, level)) = levels.iter().find(is_chosen) {
        return Ok(level);
    }
    let names = listed(levels.iter().map(|&(world, level)| match shortened(level.text("identifier")) {
        name if world.is_empty() => name,
        name => format!("{}/{name}", shortened(world)),
    }));
    match choice {
        Some(choice) => fail!(BadMap, "there is no level {}; the levels are: {names}", quoted(choice)),
        None => fail!(BadMap, "the project has no levels"),
    }
}

/// The names that a project gives to IntGrid values, tiles and entities, each as a list of tiles.
#[derive(Default)]
struct Definitions {
    /// By the uid of the layer.
    values: BTreeMap<u32, Rc<Tilesets>>,
    /// By the uid of the tileset.
    tiles: BTreeMap<u32, Rc<Tilesets>>,
    entities: Rc<Tilesets>,
}

fn one_set(first: u32, tiles: BTreeMap<u32, Tile>, name: String) -> Tilesets {
    let tileset = Tileset { marks: Marks { name, ..Marks::default() }, tiles, ..Tileset::default() };
    Tilesets { sets: [(first, Rc::new(tileset))].into(), number_shift: first, is_complete: false }
}

/// The marks of something whose identifier is its class, and whose tags are labels.
fn class_marks(node: &Node, keys: [&str; 2], budget: &Budget) -> Result<Marks> {
    budget.hold(2 * size_of::<Object>())?;
    let mut marks = Marks { class: budget.copy(node.text(keys[0]))?, ..Marks::default() };
    for tag in node.all(&keys[1..]).filter_map(Node::spelling) {
        marks.set(&tag, "true", budget)?;
    }
    Ok(marks)
}

impl Definitions {
    fn read(defs: &Node, budget: &Budget) -> Result<Self> {
        let mut definitions = Self::default();
        for layer in defs.all(&["layers"]) {
            let values = Self::read_values(layer, budget).within(|| quoted(layer.text("identifier")))?;
            definitions.values.insert(layer.id("uid")?, Rc::new(values));
        }
        for tileset in defs.all(&["tilesets"]) {
            budget.hold(4096)?;
            let mut tiles = BTreeMap::<u32, Tile>::new();
            for tag in tileset.all(&["enumTags"]) {
                let name = tag.text("enumValueId");
                for id in tag.all(&["tileIds"]) {
                    tiles.entry(id.as_id("tileIds")?).or_default().marks.set(name, "true", budget)?;
                }
            }
            let name = budget.copy(tileset.text("identifier"))?;
            definitions.tiles.insert(tileset.id("uid")?, Rc::new(one_set(1, tiles, name)));
        }
        let mut entities = BTreeMap::new();
        for (entity, index) in defs.all(&["entities"]).zip(0..) {
            let mut marks = class_marks(entity, ["identifier", "tags"], budget)?;
            for field in entity.all(&["fieldDefs"]) {
                marks.set(field.text("identifier"), "true", budget)?;
            }
            entities.insert(index, Tile { marks, ..Tile::default() });
        }
        definitions.entities = Rc::new(one_set(0, entities, String::new()));
        Ok(definitions)
    }

    fn read_values(layer: &Node, budget: &Budget) -> Result<Tilesets> {
        budget.hold(4096)?;
        let mut groups = BTreeMap::new();
        for group in layer.all(&["intGridValuesGroups"]) {
            groups.insert(group.id("uid")?, group.text("identifier"));
        }
        let mut values = BTreeMap::new();
        for (value, position) in layer.all(&["intGridValues"]).zip(1..) {
            let mut marks = class_marks(value, ["identifier", "tags"], budget)?;
            if let Some(group) = value.id("groupUid").ok().and_then(|uid| groups.get(&uid)) {
                marks.set(group, "true", budget)?;
            }
            let number = if value.has("value") { value.id("value")? } else { position };
            values.insert(number, Tile { marks, ..Tile::default() });
        }
        Ok(Tilesets { is_complete: !values.is_empty(), ..one_set(0, values, String::new()) })
    }
}

fn read_level(level: &Node, definitions: &Definitions, budget: &Budget) -> Result<Map> {
    let Node::List(instances) = json::expand(level.get("layerInstances"), budget)? else {
        fail!(BadMap, "it has no list of \"layerInstances\"");
    };
    let mut layers = Vec::new();
    for node in &instances {
        let place = || format!("layer {}", quoted(node.text("__identifier")));
        layers.push(read_layer(node, definitions, budget).within(place)?);
    }
    let int_grid = instances.iter().position(|node| node.text("__type") == "IntGrid");
    let tiling = match layers.get(int_grid.unwrap_or(0)) {
        Some(layer) => layer.tiling,
        None => Tiling { cell_size: level.whole_pair(["pxWid", "pxHei"], 1)?, first: [0; 2], count: [1; 2] },
    };
    // Levels that are laid out in a line all have this in place of a position.
    const NOWHERE: [f64; 2] = [-1.0; 2];
    let world_position =
        Some(level.pair_or(["worldX", "worldY"], NOWHERE)?).filter(|&place| place != NOWHERE);
    Ok(Map { tiling, layers, world_position })
}

fn read_layer(node: &Node, definitions: &Definitions, budget: &Budget) -> Result<Layer> {
    budget.hold(1024)?;
    let cell_size = node.whole_pair(["__gridSize"; 2], 1)?;
    let count = node.whole_pair(["__cWid", "__cHei"], 0)?;
    let defined = |table: &BTreeMap<u32, Rc<Tilesets>>, key| table.get(&node.id(key).ok()?).cloned();
    let (mut cells, mut objects) = (LayerCells::NONE, Vec::new());
    let tilesets = match node.text("__type") {
        "IntGrid" if !node.has("intGridCsv") => {
            fail!(BadMap, "it has no \"intGridCsv\"; save the project with LDtk 1.0 or later")
        }
        "IntGrid" => {
            cells =
                LayerCells::Blocks(vec![Unpacker::new([0; 2], count, budget)?.list(node.get("intGridCsv"))?]);
            defined(&definitions.values, "layerDefUid").unwrap_or_default()
        }
        "Tiles" | "AutoLayer" => {
            cells = read_tiles(node, cell_size[0], budget)?;
            let unnamed = || Rc::new(Tilesets { number_shift: 1, ..Tilesets::default() });
            defined(&definitions.tiles, "__tilesetDefUid").unwrap_or_else(unnamed)
        }
        "Entities" => {
            for entity in node.all(&["entityInstances"]) {
                let place = || format!("entity {}", quoted(entity.text("__identifier")));
                objects.push(read_entity(entity, budget).within(place)?);
            }
            definitions.entities.clone()
        }
        other => fail!(BadMap, "{} is not a type of layer", quoted(other)),
    };
    Ok(Layer {
        marks: vec![Rc::new(Marks { name: budget.copy(node.text("__identifier"))?, ..Marks::default() })],
        offset: node.pair_or(["__pxTotalOffsetX", "__pxTotalOffsetY"], [0.0; 2])?,
        tiling: Tiling { cell_size, first: [0; 2], count },
        tilesets,
        cells,
        objects,
    })
}

fn point(node: &Node, key: &str) -> Result<[f64; 2]> {
    match node.get(key).items() {
        [x, y] => Ok([x.as_number(key)?, y.as_number(key)?]),
        _ => fail!(BadMap, "\"{key}\" must be a list of two numbers"),
    }
}

fn read_tiles(layer: &Node, cell_size: i32, budget: &Budget) -> Result<LayerCells> {
    let mut cells = Vec::new();
    for key in ["gridTiles", "autoLayerTiles"] {
        json::for_each(layer.get(key), budget, &mut |tile| {
            budget.hold(24)?;
            // An auto-layer's rule may shift a tile by a few pixels from its cell.
            let cell = point(tile, "px")?.map(|pixels| round_half_up(pixels / f64::from(cell_size)));
            let id = tile.get("t").as_whole("t", 0..=i64::from(Gid::MOST) - 1)? as u32;
            let flips = [0, Gid::FLIP_X, Gid::FLIP_Y, Gid::FLIP_X | Gid::FLIP_Y];
            cells.push((cell, Gid((id + 1) | flips[tile.number_or("f", 0.0)? as usize & 3])));
            Ok(())
        })?;
    }
    Ok(LayerCells::Scattered(cells))
}

fn read_entity(node: &Node, budget: &Budget) -> Result<Object> {
    let mut marks = class_marks(node, ["__identifier", "__tags"], budget)?;
    for field in node.all(&["fieldInstances"]) {
        if let Some(value) = field.get("__value").spelling().filter(|value| !value.is_empty()) {
            marks.set(field.text("__identifier"), &value, budget)?;
        }
    }
    marks.name = budget.copy(marks.properties.get("name").unwrap_or(&marks.class))?;
    let (place, pivot) = (point(node, "px")?, point(node, "__pivot")?);
    let size = node.whole_pair(["width", "height"], 0)?.map(f64::from);
    let position = [0, 1].map(|axis| place[axis] - pivot[axis] * size[axis]);
    Ok(Object { marks, position, size, ..Object::default() })
}
