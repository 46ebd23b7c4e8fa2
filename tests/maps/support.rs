//! Small maps written in place, and ways to look at what they load as.

use base64::Engine;
use std::path::PathBuf;
use terrace::{
    Box3, Error, ErrorKind, FileSet, Filter, Id, Kinds, MapObject, Role, Shape, Vec3, View, World,
};

/// The folder of real maps. A test that needs it is marked as ignored, so that it is not reported as passed without it.
pub fn corpus() -> PathBuf {
    std::env::var_os("TERRACE_CORPUS").expect("TERRACE_CORPUS is not set").into()
}

/// A Tiled map of 16 px cells.
pub fn tmx(width: usize, height: usize, content: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">{content}</map>"#
    )
}

pub fn layer(name: &str, csv: &str) -> String {
    layer_with(name, "", csv)
}

/// `properties` are `name=value` with spaces between.
pub fn layer_with(name: &str, properties: &str, csv: &str) -> String {
    format!(
        r#"<layer name="{name}">{}<data encoding="csv">{csv}</data></layer>"#,
        self::properties(properties)
    )
}

pub fn properties(list: &str) -> String {
    let pairs = list.split_whitespace().filter_map(|pair| pair.split_once('='));
    let items: Vec<_> =
        pairs.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)).collect();
    format!("<properties>{}</properties>", items.concat())
}

pub fn objects(name: &str, content: &str) -> String {
    format!(r#"<objectgroup name="{name}">{content}</objectgroup>"#)
}

/// A tileset of 16 px tiles, called `art`, whose tile n has the gid n + 1.
pub fn tileset(tiles: &str) -> String {
    format!(r#"<tileset firstgid="1" name="art" tilewidth="16" tileheight="16">{tiles}</tileset>"#)
}

/// A tileset whose tiles have these classes.
pub fn classes(names: &[&str]) -> String {
    let tiles: Vec<_> =
        names.iter().enumerate().map(|(id, name)| format!(r#"<tile id="{id}" type="{name}"/>"#)).collect();
    tileset(&tiles.concat())
}

pub fn packed_layer(compression: &str, bytes: &[u8]) -> String {
    let text = base64::engine::general_purpose::STANDARD.encode(bytes);
    format!(
        r#"<layer name="Walls"><data encoding="base64" compression="{compression}">{text}</data></layer>"#
    )
}

pub struct Loaded {
    pub world: World,
    pub map: Id,
}

/// Loads the first of `files`.
pub fn try_files(view: View, files: &[(&str, &[u8])], rules: &str) -> Result<Loaded, Error> {
    let mut set = FileSet::new();
    files.iter().for_each(|&(name, bytes)| set.add(name, bytes));
    let mut world = World::new(view);
    let map = world.load_map_from(&set, files[0].0, Some(rules))?;
    Ok(Loaded { world, map })
}

pub fn try_load(view: View, text: impl AsRef<[u8]>, rules: &str) -> Result<Loaded, Error> {
    try_files(view, &[("test.map", text.as_ref())], rules)
}

#[track_caller]
pub fn load(text: impl AsRef<[u8]>, rules: &str) -> Loaded {
    try_load(View::Side, text, rules).unwrap()
}

pub fn try_path(path: PathBuf, rules: &str) -> Result<Loaded, Error> {
    let mut world = World::new(View::Side);
    let map = world.load_map(path, Some(rules))?;
    Ok(Loaded { world, map })
}

#[track_caller]
pub fn assert_refused(result: Result<Loaded, Error>, kind: ErrorKind, phrases: &[&str]) {
    let Err(error) = result else { panic!("it loaded, but should have been refused with {phrases:?}") };
    assert_eq!(error.kind(), kind, "{error}");
    for phrase in phrases {
        assert!(error.message().contains(phrase), "{phrase:?} is not in: {error}");
    }
}

impl Loaded {
    pub fn bodies(&self) -> Vec<Id> {
        self.world.map_bodies(self.map).unwrap().collect()
    }

    pub fn objects(&self) -> &[MapObject] {
        self.world.map_objects(self.map).unwrap()
    }

    pub fn object(&self, name: &str) -> &MapObject {
        self.objects().iter().find(|object| object.name == name).unwrap()
    }

    pub fn has(&self, kinds: Kinds, region: Box3) -> bool {
        self.world.any_in(region, Filter::new(kinds, u32::MAX)).unwrap()
    }

    pub fn tag_at(&self, x: i32, y: i32) -> u32 {
        self.world.first_in(Box3::rect(x, y, 1, 1), Filter::ALL).unwrap().unwrap().tag
    }

    /// The shapes in the cells of the main grid that are not empty.
    pub fn cells(&self) -> Vec<Shape> {
        let grid = self.bodies()[0];
        let count = self.world.cell_count(grid).unwrap();
        let cells = (0..count.y).flat_map(|y| (0..count.x).map(move |x| Vec3::xy(x, y)));
        let numbers =
            cells.map(|cell| self.world.cell(grid, cell).unwrap()).filter(|&number| number != Shape::EMPTY);
        numbers.map(|number| self.world.shape(number).unwrap()).collect()
    }

    pub fn count(&self, role: Role) -> usize {
        self.cells().iter().filter(|shape| shape.role == role).count()
    }

    /// One character for each 16 px cell of the map, with a space between rows.
    pub fn picture(&self) -> String {
        let sorts =
            [(Kinds::SOLIDS, '#'), (Kinds::PUSHABLES, 'o'), (Kinds::ONE_WAYS, '-'), (Kinds::SENSORS, '~')];
        let bounds = self.world.bounds(self.map).unwrap();
        let cell = |x, y| {
            sorts.iter().find(|sort| self.has(sort.0, Box3::rect(x, y, 16, 16))).map_or('.', |sort| sort.1)
        };
        let row = |y| (bounds.min.x..bounds.max().x).step_by(16).map(|x| cell(x, y)).collect::<String>();
        (bounds.min.y..bounds.max().y).step_by(16).map(row).collect::<Vec<_>>().join(" ")
    }

    /// Checks every pixel from (-16, -16) to (112, 112).
    #[track_caller]
    pub fn assert_solid_where(&self, is_solid: impl Fn(i32, i32) -> bool) {
        for (x, y) in (-16..112).flat_map(|y| (-16..112).map(move |x| (x, y))) {
            assert_eq!(self.has(Kinds::SOLIDS, Box3::rect(x, y, 1, 1)), is_solid(x, y), "pixel ({x}, {y})");
        }
    }

    #[track_caller]
    pub fn assert_solid_in(&self, rectangles: &[[i32; 4]]) {
        self.assert_solid_where(|x, y| {
            rectangles.iter().any(|r| (r[0]..r[0] + r[2]).contains(&x) && (r[1]..r[1] + r[3]).contains(&y))
        });
    }
}
