//! LDtk projects, of which one level is read.

use super::cells::Unpacker;
use super::files::Files;
use super::ldtk_field::add_fields;
use super::node::Node;
use super::{json, ldtk_level};
use crate::Property;
use crate::error::{Result, fail};
use crate::geom::outline::round_half_up;
use crate::map::budget::Budget;
use crate::map::context::{Context, listed, quoted};
use crate::map::model::{Gid, Layer, LayerCells, Map, Marks, Object, Tile, Tileset, Tilesets, Tiling};
use crate::map::values;
use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) fn is_ldtk(root: &Node) -> bool {
    ["jsonVersion", "defs", "levels", "layerInstances"].iter().any(|key| root.has(key)) && !root.has("layers")
}

pub(super) fn read(root: &Node, choice: Option<&str>, files: &Files) -> Result<Map> {
    let levels = ldtk_level::levels(root);
    let level = ldtk_level::choose(&levels, choice)?;
    let definitions = if root.has("layerInstances") && !root.has("defs") {
        definitions_for_level_file(files)?
    } else {
        Definitions::read(root.get("defs"), files.budget)?
    };
    let read = |level: &Node| read_level(level, &definitions, files.budget);
    let map = match level.node.text("externalRelPath") {
        "" => read(level.node),
        reference => files.open(&files.resolve(reference)?, read),
    }
    .within(|| format!("level {}", quoted(level.node.text("identifier"))))?;
    let others = levels.iter().filter(|other| !std::ptr::eq(other.node, level.node));
    let among_levels = (levels.len() > 1).then(|| (level.title(), listed(others.map(|other| other.title()))));
    Ok(Map { has_neighbours: levels.len() > 1 || root.has("layerInstances"), among_levels, ..map })
}

/// LDtk keeps the levels of `game.ldtk` in the folder `game` beside it, and only the project names their values.
fn definitions_for_level_file(files: &Files) -> Result<Definitions> {
    let advice =
        "this is one level of an LDtk project, which holds the names of its values; load the .ldtk file";
    let Some(folder) = files.first_folder_name() else { fail!(BadMap, "{advice}") };
    let project = files.beside_first(&format!("../{folder}.ldtk"));
    files.open(&project, |root| Definitions::read(root.get("defs"), files.budget)).within(|| advice)
}

/// The names that a project gives to IntGrid values, tiles and entities, each as a list of tiles.
#[derive(Default)]
struct Definitions {
    /// By the uid of the layer.
    values: BTreeMap<u32, Rc<Tilesets>>,
    /// By the uid of the tileset.
    tiles: BTreeMap<u32, Rc<Tilesets>>,
    entities: Rc<Tilesets>,
    /// The side of each tileset's tiles, and the pivot of each layer's, by uid.
    tile_sizes: BTreeMap<u32, f64>,
    pivots: BTreeMap<u32, [f64; 2]>,
}

fn one_set(first: u32, tiles: BTreeMap<u32, Tile>, name: String) -> Tilesets {
    let tileset = Tileset { marks: Marks { name, ..Marks::default() }, tiles, ..Tileset::default() };
    Tilesets { sets: [(first, Rc::new(tileset))].into(), number_shift: first, is_complete: false }
}

fn add_label(marks: &mut Marks, label: &str, budget: &Budget) -> Result<()> {
    marks.set(label, "true", budget)?;
    values::put(&mut marks.typed, label, Property::Bool(true), budget)
}

/// The marks of something whose identifier is its class, and whose tags are labels.
fn class_marks(node: &Node, keys: [&str; 2], budget: &Budget) -> Result<Marks> {
    budget.hold(2 * size_of::<Object>())?;
    let mut marks = Marks { class: budget.copy(node.text(keys[0]))?, ..Marks::default() };
    for tag in node.all(&keys[1..]).filter_map(Node::spelling) {
        add_label(&mut marks, &tag, budget)?;
    }
    Ok(marks)
}

impl Definitions {
    fn read(defs: &Node, budget: &Budget) -> Result<Self> {
        let mut definitions = Self::default();
        for layer in defs.all(&["layers"]) {
            let values = Self::read_values(layer, budget).within(|| quoted(layer.text("identifier")))?;
            definitions.values.insert(layer.id("uid")?, Rc::new(values));
            definitions
                .pivots
                .insert(layer.id("uid")?, layer.pair_or(["tilePivotX", "tilePivotY"], [0.0; 2])?);
        }
        for tileset in defs.all(&["tilesets"]) {
            budget.hold(4096)?;
            let mut tiles = BTreeMap::<u32, Tile>::new();
            for tag in tileset.all(&["enumTags"]) {
                let name = tag.text("enumValueId");
                for id in tag.all(&["tileIds"]) {
                    add_label(&mut tiles.entry(id.as_id("tileIds")?).or_default().marks, name, budget)?;
                }
            }
            for custom in tileset.all(&["customData"]) {
                budget.hold(2 * size_of::<Tile>())?;
                let text =
                    json::expand(custom.get("data"), budget)?.spelling().unwrap_or_default().into_owned();
                let typed = &mut tiles.entry(custom.id("tileId")?).or_default().marks.typed;
                values::put(typed, "data", Property::Text(text), budget)?;
            }
            definitions.tile_sizes.insert(tileset.id("uid")?, tileset.number_or("tileGridSize", 0.0)?);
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

    fn tile_square(&self, layer: &Node, cell_size: i32) -> Option<([f64; 2], f64)> {
        let side = *self.tile_sizes.get(&layer.id("__tilesetDefUid").ok()?)?;
        let pivot = layer.id("layerDefUid").ok().and_then(|uid| self.pivots.get(&uid)).unwrap_or(&[0.0; 2]);
        let spare = f64::from(cell_size) - side;
        (side > 0.0 && spare != 0.0).then(|| (pivot.map(|fraction| fraction * spare), side))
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
    for (index, node) in instances.iter().enumerate().filter(|(_, node)| node.text("__type") == "IntGrid") {
        let picture = read_picture(node, &layers[index], definitions, budget);
        layers.extend(picture.within(|| format!("layer {}", quoted(node.text("__identifier"))))?);
    }
    let (world_position, world_depth) = (ldtk_level::position(level)?, ldtk_level::depth(level)?);
    let mut map = Map { layers, world_position, world_depth, ..Map::new(tiling) };
    add_fields(level, tiling.cell_size[0], &mut map.properties, budget)?;
    Ok(map)
}

/// The tiles with tags that the rules of an IntGrid layer paint, if there are any.
fn read_picture(
    node: &Node,
    grid: &Layer,
    definitions: &Definitions,
    budget: &Budget,
) -> Result<Option<Layer>> {
    let tilesets = node.id("__tilesetDefUid").ok().and_then(|uid| definitions.tiles.get(&uid));
    let Some(tilesets) = tilesets.filter(|list| list.sets.values().any(|set| !set.tiles.is_empty())) else {
        return Ok(None);
    };
    let mut cells = read_tiles(node, grid.tiling.cell_size[0], budget)?;
    cells.retain(|&(_, gid)| tilesets.find(gid).tile().is_some());
    Ok((!cells.is_empty()).then(|| Layer {
        cells: LayerCells::Scattered(cells),
        tile_square: definitions.tile_square(node, grid.tiling.cell_size[0]),
        is_picture: true,
        ..Layer::new(grid.marks.clone(), grid.offset, grid.tiling, tilesets.clone())
    }))
}

fn read_layer(node: &Node, definitions: &Definitions, budget: &Budget) -> Result<Layer> {
    budget.hold(1024)?;
    let cell_size = node.whole_pair(["__gridSize"; 2], 1)?;
    let count = node.whole_pair(["__cWid", "__cHei"], 0)?;
    let defined = |table: &BTreeMap<u32, Rc<Tilesets>>, key| table.get(&node.id(key).ok()?).cloned();
    let (mut cells, mut objects, mut tile_square) = (LayerCells::NONE, Vec::new(), None);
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
            cells = LayerCells::Scattered(read_tiles(node, cell_size[0], budget)?);
            tile_square = definitions.tile_square(node, cell_size[0]);
            let unnamed = || Rc::new(Tilesets { number_shift: 1, ..Tilesets::default() });
            defined(&definitions.tiles, "__tilesetDefUid").unwrap_or_else(unnamed)
        }
        "Entities" => {
            for entity in node.all(&["entityInstances"]) {
                let place = || format!("entity {}", quoted(entity.text("__identifier")));
                objects.push(read_entity(entity, cell_size[0], budget).within(place)?);
            }
            definitions.entities.clone()
        }
        other => fail!(BadMap, "{} is not a type of layer", quoted(other)),
    };
    let marks = Marks { name: budget.copy(node.text("__identifier"))?, ..Marks::default() };
    let offset = node.pair_or(["__pxTotalOffsetX", "__pxTotalOffsetY"], [0.0; 2])?;
    let layer =
        Layer::new(vec![Rc::new(marks)], offset, Tiling { cell_size, first: [0; 2], count }, tilesets);
    Ok(Layer { cells, objects, tile_square, ..layer })
}

fn point(node: &Node, key: &str) -> Result<[f64; 2]> {
    match node.get(key).items() {
        [x, y] => Ok([x.as_number(key)?, y.as_number(key)?]),
        _ => fail!(BadMap, "\"{key}\" must be a list of two numbers"),
    }
}

fn read_tiles(layer: &Node, cell_size: i32, budget: &Budget) -> Result<Vec<([i32; 2], Gid)>> {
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
    Ok(cells)
}

fn read_entity(node: &Node, cell_size: i32, budget: &Budget) -> Result<Object> {
    let mut marks = class_marks(node, ["__identifier", "__tags"], budget)?;
    for field in node.all(&["fieldInstances"]) {
        if let Some(value) = field.get("__value").spelling().filter(|value| !value.is_empty()) {
            marks.set(field.text("__identifier"), &value, budget)?;
        }
    }
    add_fields(node, cell_size, &mut marks.typed, budget)?;
    marks.name = budget.copy(marks.properties.get("name").unwrap_or(&marks.class))?;
    let (place, pivot) = (point(node, "px")?, point(node, "__pivot")?);
    let size = node.whole_pair(["width", "height"], 0)?.map(f64::from);
    let position = [0, 1].map(|axis| place[axis] - pivot[axis] * size[axis]);
    marks.id = budget.copy(node.text("iid"))?;
    Ok(Object { marks, position, size, ..Object::default() })
}
