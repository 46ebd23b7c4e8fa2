//! The corpus's XML maps as the `tiled` crate reads them, cell by cell and object by object.

use super::support::*;
use std::path::{Path, PathBuf};
use terrace::{Box3, Kinds};
use tiled::{LayerType, ObjectShape};

fn xml_maps(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { xml_maps(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|end| end == "tmx")).collect()
}

fn leaves<'a>(layers: impl Iterator<Item = tiled::Layer<'a>>) -> Vec<tiled::Layer<'a>> {
    let expand = |layer: tiled::Layer<'a>| match layer.layer_type() {
        LayerType::Group(group) => leaves(group.layers().collect::<Vec<_>>().into_iter()),
        _ => vec![layer],
    };
    layers.flat_map(expand).collect()
}

/// Makes solid the tiles with an even id, so that a wrong id shows as well as a wrong place.
fn compare_cells(path: &Path, map: &tiled::Map, name: &str, cells: tiled::TileLayer) -> usize {
    let places = || (-16..100).flat_map(|y| (-16..100).map(move |x| (x, y)));
    let even_tile = |(x, y)| cells.get_tile(x, y).filter(|tile| tile.id() % 2 == 0);
    let entries = places()
        .filter_map(even_tile)
        .map(|tile| format!("{name}/{}:{}", tile.get_tileset().name, tile.id()));
    let entries = Vec::from_iter(entries.collect::<std::collections::BTreeSet<_>>());
    let rules = format!(r#"{{"ignore": ["*"], "solid": {entries:?}, "allow_empty": true}}"#);
    let loaded = try_path(path.into(), &rules).unwrap();
    let (width, height) = (map.tile_width as i32, map.tile_height as i32);
    let is_solid =
        |&(x, y): &(i32, i32)| loaded.has(Kinds::SOLIDS, Box3::rect(x * width, y * height, width, height));
    let expected: Vec<_> = places().filter(|&place| even_tile(place).is_some()).collect();
    assert_eq!(places().filter(is_solid).collect::<Vec<_>>(), expected, "{} {name}", path.display());
    expected.len()
}

fn compare_objects(path: &Path, layers: &[tiled::Layer]) -> usize {
    let loaded = try_path(path.into(), r#"{"allow_empty": true}"#).unwrap();
    let theirs: Vec<_> =
        layers.iter().filter_map(|layer| layer.as_object_layer()).flat_map(|layer| layer.objects()).collect();
    assert_eq!(loaded.objects().len(), theirs.len(), "{}", path.display());
    for (ours, theirs) in loaded.objects().iter().zip(&theirs) {
        assert_eq!(ours.name, theirs.name);
        assert!(theirs.user_type.is_empty() || ours.class == theirs.user_type, "{ours:?}");
        if let (ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height }, 0.0) =
            (&theirs.shape, theirs.rotation)
        {
            let top = if theirs.get_tile().is_some() { theirs.y - height } else { theirs.y };
            let (min, max) = (ours.bounds.min, ours.bounds.max());
            let edges = [(min.x, theirs.x), (min.y, top), (max.x, theirs.x + width), (max.y, top + height)];
            assert!(
                edges.iter().all(|&(ours, theirs)| (ours as f32 - theirs).abs() <= 0.501),
                "{ours:?} {edges:?}"
            );
        }
    }
    theirs.len()
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn the_tiled_crate_sees_the_same_tiles_and_objects() {
    let corpus = corpus();
    let (mut maps, mut cells, mut objects) = (0, 0, 0);
    for path in xml_maps(&corpus.join("tiled")) {
        // The crate refuses a few: Zstandard without its C library, cells as elements, old tilesets.
        let map = tiled::Loader::new().load_tmx_map(&path).ok();
        let Some(map) = map.filter(|map| map.orientation == tiled::Orientation::Orthogonal) else { continue };
        maps += 1;
        let layers = leaves(map.layers());
        for layer in &layers {
            cells += layer.as_tile_layer().map_or(0, |tiles| compare_cells(&path, &map, &layer.name, tiles));
        }
        objects += compare_objects(&path, &layers);
    }
    assert!(
        maps >= 20 && cells > 5000 && objects > 300,
        "only {maps} maps, {cells} cells and {objects} objects were compared"
    );
}
