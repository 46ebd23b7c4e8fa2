//! The entries of rules: a layer, or a layer and something in it.

use super::pattern::Pattern;
use super::{Effect, Meaning, Rule, Rules};
use crate::error::{Result, fail};
use crate::map::budget::Budget;
use crate::map::context::{Context, listed, quoted, shortened};
use crate::map::model::{Layer, Map, Marks, PlacedTile, key, truth};
use std::ops::RangeInclusive;

const MOST_ENTRY_BYTES: usize = 1024;
const EVERY_LAYER: &str = "*";

/// A rule whose entry has been split by the layers that a map has.
pub(in crate::map) struct BoundRule<'a> {
    pub(super) entry: &'a str,
    layer: LayerName<'a>,
    pub(super) item: Option<Item>,
    pub(super) effect: Effect,
}

#[derive(Clone, Copy)]
struct LayerName<'a> {
    /// The names of one or more groups or layers, one inside the other, with `/` between them.
    path: &'a str,
    is_exact: bool,
}

pub(super) enum Item {
    /// IntGrid values or tile ids. With a tileset, the ids are its own.
    Numbers(Option<String>, RangeInclusive<u32>),
    /// A key and a value, which may be a pattern too.
    Property(String, String, Option<Pattern>),
    /// A name, a class, or a property that is true. After `#` it is also an object's id.
    Name(String, Option<String>),
    /// The same with `*` in it.
    Pattern(Pattern),
}

impl LayerName<'_> {
    /// How far down the layer's path the match ends. The further, the more specific it is.
    fn depth_in(self, layer: &Layer) -> Option<usize> {
        if self.path == EVERY_LAYER {
            return Some(0);
        }
        (0..layer.marks.len()).rev().find_map(|start| {
            let mut rest = self.path;
            for (depth, marks) in layer.marks.iter().enumerate().skip(start) {
                let after = self.after(rest, &marks.name)?;
                if after.is_empty() {
                    return Some(depth + 1);
                }
                rest = after.strip_prefix('/')?;
            }
            None
        })
    }

    /// What is left of a path that starts with `name`.
    fn after<'p>(self, path: &'p str, name: &str) -> Option<&'p str> {
        if self.is_exact {
            return path.strip_prefix(name);
        }
        let (start, after) = path.split_at(path.find('/').unwrap_or(path.len()));
        // A lone `*` is every layer, and so never one step of a path.
        if let Some(pattern) = Pattern::parse(start).filter(|_| start != EVERY_LAYER) {
            return pattern.matches(name).then_some(after);
        }
        Some(key(start)).filter(|start| !start.is_empty() && *start == key(name)).map(|_| after)
    }

    fn cost(self, layer: &Layer) -> usize {
        let names = layer.marks.iter().map(|marks| 8 + marks.name.len().min(256)).sum::<usize>();
        let per_byte = if self.is_pattern() { 8 + self.path.len().min(256) } else { 8 };
        (names + self.path.len()) * if self.is_exact { 1 } else { per_byte * layer.marks.len() }
    }

    fn is_pattern(self) -> bool {
        !self.is_exact && self.path.contains('*')
    }
}

impl Item {
    fn parse(text: &str) -> Self {
        if let Some((name, value)) = text.split_once('=') {
            return Self::Property(key(name), value.trim().to_owned(), Pattern::parse(value.trim()));
        }
        if let Some(pattern) = Pattern::parse(text) {
            return Self::Pattern(pattern);
        }
        let (tileset, numbers) =
            text.rsplit_once(':').map_or((None, text), |(set, ids)| (Some(key(set)), ids));
        let (first, last) = numbers.split_once('-').unwrap_or((numbers, numbers));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first), Ok(last)) if first <= last => Self::Numbers(tileset, first..=last),
            _ => Self::Name(key(text), text.strip_prefix('#').map(String::from)),
        }
    }

    /// Whether it picks something by these marks. The name of a layer or tileset does not count.
    pub fn picks(&self, marks: &Marks, by_name: bool) -> bool {
        match self {
            Self::Numbers(..) => false,
            Self::Pattern(pattern) => {
                let is_true = |name: &str| {
                    marks.properties.get(&key(name)).is_some_and(|value| truth(value) == Some(true))
                };
                pattern.matches(&marks.class)
                    || by_name && pattern.matches(&marks.name)
                    || marks.typed.iter().any(|(name, _)| pattern.matches(name) && is_true(name))
            }
            Self::Property(name, wanted, pattern) => marks.properties.get(name).is_some_and(|value| {
                value.trim().eq_ignore_ascii_case(wanted)
                    || pattern.as_ref().is_some_and(|pattern| pattern.matches(value.trim()))
                    || value.trim().parse::<f64>().is_ok_and(|number| wanted.parse() == Ok(number))
            }),
            Self::Name(name, id) => {
                key(&marks.class) == *name
                    || id.as_ref() == Some(&marks.id)
                    || by_name && key(&marks.name) == *name
                    || marks.properties.get(name).is_some_and(|value| truth(value) == Some(true))
            }
        }
    }

    pub fn property(&self) -> Option<&str> {
        match self {
            Self::Numbers(..) | Self::Pattern(_) => None,
            Self::Property(name, ..) | Self::Name(name, _) => Some(name),
        }
    }

    pub fn picks_tile(&self, tile: &PlacedTile) -> bool {
        match self {
            Self::Numbers(None, numbers) => tile.number.is_some_and(|number| numbers.contains(&number)),
            Self::Numbers(Some(name), ids) => {
                ids.contains(&tile.id) && key(&tile.tileset.marks.name) == *name
            }
            Self::Property(..) | Self::Name(..) | Self::Pattern(_) => false,
        }
    }

    /// Whether the layer could hold what it names, so that a slip of the pen is told from an absence.
    fn is_known_to(&self, layer: &Layer, budget: &Budget) -> Result<bool> {
        budget.work(16 * layer.tilesets.sets.len())?;
        let mut tilesets = layer.tilesets.sets.values();
        for marks in marks_of(layer).take_while(|_| self.property().is_some()) {
            budget.work(marks.size())?;
            if self.picks(marks, true)
                || self.property().is_some_and(|name| marks.properties.contains_key(name))
            {
                return Ok(true);
            }
        }
        Ok(match self {
            Self::Numbers(Some(name), _) => tilesets.any(|tileset| key(&tileset.marks.name) == *name),
            Self::Numbers(None, numbers) => {
                !layer.tilesets.is_complete
                    || tilesets.any(|set| set.tiles.range(numbers.clone()).next().is_some())
            }
            Self::Pattern(_) => true,
            Self::Property(..) | Self::Name(..) => false,
        })
    }
}

/// The marks of a layer and of everything that is or could be in it.
fn marks_of(layer: &Layer) -> impl Iterator<Item = &Marks> {
    let tiles = layer.tilesets.sets.values().flat_map(|tileset| {
        let tiles = tileset.tiles.values();
        tiles
            .flat_map(|tile| tile.shapes.iter().map(|shape| &shape.marks).chain([&tile.marks]))
            .chain([&tileset.marks])
    });
    let objects = layer.objects.iter().flat_map(|object| {
        let tile = object.tile.as_ref().and_then(PlacedTile::tile);
        tile.map(|tile| &tile.marks).into_iter().chain([&object.marks])
    });
    objects.chain(tiles).chain(layer.marks.iter().map(|marks| &**marks))
}

impl BoundRule<'_> {
    pub(super) fn depth_in(&self, layer: &Layer, budget: &Budget) -> Result<Option<usize>> {
        budget.work(self.layer.cost(layer))?;
        Ok(self.layer.depth_in(layer))
    }

    pub fn makes_solid(&self) -> bool {
        matches!(self.effect, Effect::Mean(Meaning::Solid))
    }

    /// Whether it applies to the tiles that an IntGrid's rules paint. What the layer's cells are says nothing of them.
    pub(super) fn reaches_pictures(&self) -> bool {
        self.item.is_some() || matches!(self.effect, Effect::Set(..) | Effect::Mean(Meaning::Nothing))
    }

    /// Whether it makes a whole layer that it names solid, and so vouches for a layer that is empty.
    pub fn names_solid_layer(&self) -> bool {
        self.makes_solid() && self.item.is_none()
    }
}

/// Checks that every rule names something in the map.
pub(in crate::map) fn bind<'a>(rules: &'a Rules, map: &Map, budget: &Budget) -> Result<Vec<BoundRule<'a>>> {
    let bound =
        |rule: &'a Rule| bind_one(rule, map, budget).within(|| format!("the rule {}", quoted(&rule.entry)));
    rules.list.iter().map(bound).filter_map(Result::transpose).collect()
}

/// A pattern that matches no layer gives `None`, as it may be meant for other maps.
fn bind_one<'a>(rule: &'a Rule, map: &Map, budget: &Budget) -> Result<Option<BoundRule<'a>>> {
    let entry = rule.entry.as_str();
    if entry.len() > MOST_ENTRY_BYTES {
        fail!(Limit, "it is longer than {MOST_ENTRY_BYTES} bytes");
    }
    // Names may hold slashes themselves, so the longest start that is a layer wins.
    for end in [entry.len()].into_iter().chain(entry.rmatch_indices('/').map(|(at, _)| at)) {
        for is_exact in [true, false] {
            let name = LayerName { path: &entry[..end], is_exact };
            budget.work(map.layers.iter().map(|layer| name.cost(layer)).sum())?;
            let layers: Vec<&Layer> =
                map.layers.iter().filter(|layer| name.depth_in(layer).is_some()).collect();
            if layers.is_empty() && name.path != EVERY_LAYER {
                continue;
            }
            let item = entry.get(end + 1..).map(Item::parse);
            match &item {
                Some(item) if item.property() == Some("") => {
                    fail!(BadMap, "there is no name after its \"/\"")
                }
                Some(item) if name.path != EVERY_LAYER && !name.is_pattern() => {
                    check_known(item, &layers, map, budget)?
                }
                _ => {}
            }
            return Ok(Some(BoundRule { entry, layer: name, item, effect: rule.effect }));
        }
    }
    if entry.rsplit_once('/').map_or(entry, |(layer, _)| layer).contains('*') {
        return Ok(None);
    }
    fail!(BadMap, "there is no such layer; the layers are: {}", map.layer_list())
}

fn check_known(item: &Item, layers: &[&Layer], map: &Map, budget: &Budget) -> Result<()> {
    for layer in layers {
        if item.is_known_to(layer, budget)? {
            return Ok(());
        }
    }
    let marks = layers.iter().flat_map(|layer| marks_of(layer));
    let names = marks.flat_map(|marks| [&marks.class].into_iter().chain(marks.properties.keys()));
    let values = layers
        .iter()
        .filter(|layer| layer.tilesets.is_complete)
        .flat_map(|layer| layer.tilesets.sets.values());
    let values = values.flat_map(|set| set.tiles.keys()).map(|value| value.to_string());
    let names = names.filter(|name| !name.is_empty()).map(|name| shortened(name));
    let names = listed(names.chain(values).take(1 << 16));
    fail!(
        BadMap,
        "the layer has no such value, class or property; it has: {names}; the layers are: {}",
        map.layer_list()
    )
}
