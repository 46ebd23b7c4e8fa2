//! What a map holds, whichever editor wrote it. Nothing here says yet what is solid.

use super::budget::Budget;
use super::context::{listed, quoted, shortened};
use super::values;
use crate::{MapWarning, Properties, Result};
use std::collections::BTreeMap;
use std::rc::Rc;
use unicode_normalization::UnicodeNormalization;

pub(super) struct Map {
    pub tiling: Tiling,
    pub layers: Vec<Layer>,
    /// They hold only properties, and rules do not reach them.
    pub image_layers: Vec<Layer>,
    /// Where an LDtk level lies among the others, if the project says.
    pub world_position: Option<[f64; 2]>,
    /// The floor that an LDtk level is on.
    pub world_depth: i32,
    /// Where the top left of its tiling is. Only a room of a Tiled world has it off (0, 0).
    pub origin: [f64; 2],
    /// Whether its edges may lead into other rooms.
    pub has_neighbours: bool,
    /// What a message calls an LDtk level, and a list of the project's other levels.
    pub among_levels: Option<(String, String)>,
    pub properties: Properties,
    /// About its files.
    pub warnings: Vec<MapWarning>,
}

impl Map {
    pub fn new(tiling: Tiling) -> Self {
        Self {
            tiling,
            layers: Vec::new(),
            image_layers: Vec::new(),
            world_position: None,
            world_depth: 0,
            origin: [0.0; 2],
            has_neighbours: false,
            among_levels: None,
            properties: Properties::default(),
            warnings: Vec::new(),
        }
    }

    pub fn layer_list(&self) -> String {
        listed(self.layers.iter().map(Layer::path))
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    /// In pixels.
    pub cell_size: [i32; 2],
    pub first: [i32; 2],
    pub count: [i32; 2],
}

impl Tiling {
    /// In cells.
    pub fn area(&self) -> u64 {
        self.count.iter().map(|&count| count as u64).product()
    }
}

/// The words and values that an author attached to a layer, tile or object.
#[derive(Clone, Default)]
pub(super) struct Marks {
    pub name: String,
    pub class: String,
    /// Tiled's number for an object, or LDtk's iid. It may be "".
    pub id: String,
    /// By [`key`]. A label with no value, such as an LDtk tag, is a property that is `true`.
    pub properties: BTreeMap<String, String>,
    /// The same as the game gets them, with lists and classes too.
    pub typed: Properties,
    /// Those of its class.
    pub defaults: Option<Rc<Properties>>,
}

/// A name without its letter case, spaces and punctuation, which authors do not keep alike, and with
/// one spelling of each accented letter. Only its start counts, which bounds the work.
pub(super) fn key(name: &str) -> String {
    let start = &name.as_bytes()[..name.len().min(256)];
    if start.is_ascii() {
        return start
            .iter()
            .filter(|byte| byte.is_ascii_alphanumeric())
            .map(|byte| char::from(byte.to_ascii_lowercase()))
            .collect();
    }
    name.chars().take(256).nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What a property's value says as a yes or no. Having no value at all is a yes.
pub(super) fn truth(value: &str) -> Option<bool> {
    let is_among = |words: &[&str]| words.iter().any(|word| value.trim().eq_ignore_ascii_case(word));
    is_among(&["true", "1", "yes", ""]).then_some(true).or(is_among(&["false", "0", "no"]).then_some(false))
}

impl Marks {
    /// The room that a property takes beside its text: at worst a whole node of the tree.
    const PROPERTY_BYTES: usize = 600;

    pub fn set(&mut self, name: &str, value: &str, budget: &Budget) -> Result<()> {
        budget.hold(Self::PROPERTY_BYTES + 3 * name.len() + value.len())?;
        budget.work(64 + 4 * name.len().min(256))?;
        self.properties.insert(key(name), value.to_owned());
        Ok(())
    }

    /// About how many bytes it holds, and so also how long it takes to look through.
    pub fn size(&self) -> usize {
        let properties = self.properties.iter().map(|(name, value)| 64 + name.len() + value.len());
        64 + self.name.len() + self.class.len() + properties.sum::<usize>()
    }

    /// For an instance of a template, which has an id of its own.
    pub fn copy(&self, budget: &Budget) -> Result<Self> {
        budget.hold(2 * self.size() + self.properties.len().min(1) * Self::PROPERTY_BYTES)?;
        Ok(Self {
            name: self.name.clone(),
            class: self.class.clone(),
            id: String::new(),
            properties: self.properties.clone(),
            typed: values::layered([&self.typed], budget)?,
            defaults: self.defaults.clone(),
        })
    }

    /// What the game gets: the defaults of its class, and its own over them.
    pub fn resolved(&self) -> impl Iterator<Item = &Properties> {
        self.defaults.as_deref().into_iter().chain([&self.typed])
    }

    /// Its plain properties, with their names as the author spelled them.
    pub fn spelled(&self) -> impl Iterator<Item = (&str, &str)> {
        self.typed.iter().filter_map(|(name, _)| Some((name, &**self.properties.get(&key(name))?)))
    }

    /// How its author spelled the property that has this [`key`].
    pub fn spelling_of<'a>(&'a self, wanted: &'a str) -> &'a str {
        self.typed.iter().map(|(name, _)| name).find(|name| key(name) == wanted).unwrap_or(wanted)
    }
}

pub(super) struct Layer {
    /// Those of the groups around it, outermost first, and then its own.
    pub marks: Vec<Rc<Marks>>,
    /// In pixels, the groups' offsets included.
    pub offset: [f64; 2],
    pub tiling: Tiling,
    pub tilesets: Rc<Tilesets>,
    pub cells: LayerCells,
    pub objects: Vec<Object>,
    /// The room of a Tiled world that it is in, and where that lies.
    pub room: String,
    pub origin: [f64; 2],
    /// The corner, from its cell's, and the side of an LDtk tile that is not the size of a cell.
    pub tile_square: Option<([f64; 2], f64)>,
    /// Whether it holds the tiles that an IntGrid's rules paint. Only their tags count, not the layer's name.
    pub is_picture: bool,
}

impl Layer {
    pub fn new(marks: Vec<Rc<Marks>>, offset: [f64; 2], tiling: Tiling, tilesets: Rc<Tilesets>) -> Self {
        Self {
            marks,
            offset,
            tiling,
            tilesets,
            cells: LayerCells::NONE,
            objects: Vec::new(),
            room: String::new(),
            origin: [0.0; 2],
            tile_square: None,
            is_picture: false,
        }
    }

    pub fn path(&self) -> String {
        let names: Vec<String> = self.marks.iter().map(|marks| shortened(&marks.name)).collect();
        names.join("/")
    }
}

/// The values in a layer's cells. 0 is empty, and any other is a [`Gid`].
pub(super) enum LayerCells {
    Blocks(Vec<Block>),
    Scattered(Vec<([i32; 2], Gid)>),
}

pub(super) struct Block {
    pub first: [i32; 2],
    pub count: [i32; 2],
    /// Row by row, four little-endian bytes to a cell, as Tiled packs them.
    pub bytes: Vec<u8>,
}

impl LayerCells {
    pub const NONE: Self = Self::Blocks(Vec::new());

    /// Calls `visit` with the first cell, length and value of each run of equal values in a row.
    pub fn for_each_run(&self, mut visit: impl FnMut([i32; 2], i32, Gid) -> Result<()>) -> Result<()> {
        let blocks = match self {
            Self::Scattered(cells) => return cells.iter().try_for_each(|&(cell, gid)| visit(cell, 1, gid)),
            Self::Blocks(blocks) => blocks,
        };
        for block in blocks.iter().filter(|block| !block.bytes.is_empty()) {
            let rows = block.bytes.as_chunks::<4>().0.chunks(block.count[0] as usize);
            for (row, y) in rows.zip(block.first[1]..) {
                let mut x = block.first[0];
                for run in row.chunk_by(|a, b| a == b) {
                    let gid = Gid(u32::from_le_bytes(run[0]));
                    if gid.number() != 0 {
                        visit([x, y], run.len() as i32, gid)?;
                    }
                    x += run.len() as i32;
                }
            }
        }
        Ok(())
    }
}

/// A tile's number among all the tilesets of its file, with Tiled's flip flags in the top four bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gid(pub u32);

impl Gid {
    pub const FLIP_X: u32 = 1 << 31;
    pub const FLIP_Y: u32 = 1 << 30;
    /// Swaps x and y, before the other two flips.
    pub const FLIP_DIAGONAL: u32 = 1 << 29;
    pub const MOST: u32 = (1 << 28) - 1;

    pub fn number(self) -> u32 {
        self.0 & Self::MOST
    }

    pub fn has(self, flip: u32) -> bool {
        self.0 & flip != 0
    }
}

#[derive(Default)]
pub(super) struct Tilesets {
    /// By the number of the first tile of each.
    pub sets: BTreeMap<u32, Rc<Tileset>>,
    /// How much less than a [`Gid`]'s number the author's number is. LDtk counts its tiles from 0.
    pub number_shift: u32,
    /// Whether the tiles listed are all that there are, as with the values of an IntGrid.
    pub is_complete: bool,
}

impl Tilesets {
    pub fn find(&self, gid: Gid) -> PlacedTile {
        let set = self.sets.range(..=gid.number()).next_back();
        let (first, tileset) = set.map(|(&first, set)| (first, set.clone())).unwrap_or_default();
        PlacedTile { gid, number: Some(gid.number() - self.number_shift), id: gid.number() - first, tileset }
    }
}

#[derive(Default)]
pub(super) struct Tileset {
    pub marks: Marks,
    pub tile_size: [f64; 2],
    /// How far its tiles are drawn from their place, in pixels.
    pub offset: [f64; 2],
    /// The point of a tile object that its position names, as fractions of its size. None is bottom left.
    pub anchor: Option<[f64; 2]>,
    /// Whether its tiles are scaled to the cells of the map.
    pub fits_cell: bool,
    pub keeps_aspect: bool,
    /// Only those that the file says something about, by id.
    pub tiles: BTreeMap<u32, Tile>,
}

#[derive(Default)]
pub(super) struct Tile {
    pub marks: Marks,
    /// 0 where it is the tileset's.
    pub size: [f64; 2],
    /// Its collision shapes, from its top left corner.
    pub shapes: Vec<Object>,
}

/// One use of a tile.
#[derive(Clone)]
pub(super) struct PlacedTile {
    pub gid: Gid,
    /// What rules call it. None for a template's tile from a tileset that the map does not list.
    pub number: Option<u32>,
    /// Within its tileset.
    pub id: u32,
    pub tileset: Rc<Tileset>,
}

impl PlacedTile {
    pub fn tile(&self) -> Option<&Tile> {
        self.tileset.tiles.get(&self.id)
    }

    /// The size of its picture.
    pub fn size(&self) -> [f64; 2] {
        let own = self.tile().map(|tile| tile.size).filter(|size| size[0] > 0.0 && size[1] > 0.0);
        own.unwrap_or(self.tileset.tile_size)
    }
}

#[derive(Default)]
pub(super) struct Object {
    pub marks: Marks,
    /// The editor's number for it, to name it in a message.
    pub id: u32,
    /// The point that it turns about: the top left corner, or a tile object's anchor.
    pub position: [f64; 2],
    pub size: [f64; 2],
    /// Clockwise, in degrees.
    pub rotation: f64,
    pub form: Form,
    pub tile: Option<PlacedTile>,
}

impl Object {
    /// What a message calls it.
    pub fn title(&self) -> String {
        let [x, y] = self.position;
        match (&self.marks.name, self.id) {
            (name, 0) => format!("object {} at ({x}, {y})", quoted(name)),
            (name, id) if name.is_empty() => format!("object {id} at ({x}, {y})"),
            (name, id) => format!("object {id} {} at ({x}, {y})", quoted(name)),
        }
    }
}

#[derive(Clone, Default)]
pub(super) enum Form {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Polygon(Rc<[[f64; 2]]>),
    Polyline(Rc<[[f64; 2]]>),
    /// A point or a piece of text: it is listed, but never collides.
    Note,
}
