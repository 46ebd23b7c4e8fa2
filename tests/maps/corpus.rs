//! Real maps made by others, against counts that were taken from the files by another program.

use super::support::*;
use terrace::{Box3, ErrorKind, Kind, Kinds, Role, Shape, setting, tags};

const BRICKS: &str = "Ground/1-3, Ground/9-11, Ground/17-21, Ground/28-29";

/// The file, what a rule makes solid if anything, the solid cells of the main grid, and the objects.
const TILED: &[(&str, &str, usize, usize)] = &[
    ("examples/desert.tmx", BRICKS, 105, 0),
    ("examples/desert.tmx", "Ground", 1600, 0),
    ("examples/forest/forest.tmx", "", 22, 13),
    ("examples/orthogonal-outside.tmx", "Fringe", 190, 29),
    ("examples/orthogonal-outside.tmx", "Ground", 1395, 29),
    ("examples/perspective_walls.tmx", "", 77, 0),
    ("examples/rpg/island.tmx", "Fringe", 81, 3),
    ("examples/sewers.tmx", "Bottom/28", 2049, 0),
    ("examples/sewers.tmx", "Top", 30, 0),
    ("examples/sticker-knight/map/sandbox.tmx", "bounds", 0, 114),
    ("examples/sticker-knight/map/sandbox2.tmx", "bounds", 0, 103),
    ("examples/sticker-knight/ui/title.json", "buttons", 0, 14),
    ("melonjs/desert/desert-infinite.tmj", BRICKS, 105, 0),
    ("melonjs/desert/desert.tmj", BRICKS, 105, 0),
    ("melonjs/platformer/map1.json", "Front Layer", 40, 26),
    ("melonjs/platformer/map1.tmx", "Front Layer", 40, 26),
    ("pytiled/all_layer_types/map.json", "Tile Layer 1", 48, 1),
    ("pytiled/external_tileset_dif_dir/map.json", "", 1, 0),
    ("rs-tiled/folder/tiled_relative_paths.tmx", "Tile Layer 1", 256, 0),
    ("rs-tiled/ldk_tiled_export.tmx", "Tiles", 12, 0),
    ("rs-tiled/templates/example.tmx", "", 7229, 4),
    ("rs-tiled/tiled_base64.tmx", "Tile Layer 1", 161, 4),
    ("rs-tiled/tiled_base64_external.tmx", "Tile Layer 1", 161, 4),
    ("rs-tiled/tiled_base64_gzip.tmx", "Tile Layer 1", 161, 4),
    ("rs-tiled/tiled_base64_zlib.tmx", "Tile Layer 1", 161, 4),
    ("rs-tiled/tiled_base64_zlib_infinite.tmx", "Ground", 273, 4),
    ("rs-tiled/tiled_base64_zlib_infinite.tmx", "Background", 2304, 4),
    ("rs-tiled/tiled_base64_zstandard.tmx", "Tile Layer 1", 161, 4),
    ("rs-tiled/tiled_csv.tmx", "Tile Layer 1", 161, 4),
    ("rs-tiled/tiled_flipped.tmx", "Tile Layer 1/3", 4, 0),
    ("rs-tiled/tiled_group_layers.tmx", "group-2/group-3/tile-3", 9, 0),
    ("rs-tiled/tiled_group_layers.tmx", "tile-2", 9, 0),
    ("rs-tiled/tiled_object_capsule.tmx", "Object Layer 1", 0, 2),
    ("rs-tiled/tiled_object_groups.tmx", "sub_layer", 0, 0),
    ("rs-tiled/tiled_object_template.tmx", "Tile Layer 1", 9, 5),
    ("rs-tiled/tiled_xml.tmx", "Tile Layer 1", 70, 0),
];

/// The file, what a rule makes solid if anything, and for each level its name, solid cells, sensor cells
/// and entities.
const LDTK: &[(&str, &str, &str)] = &[
    ("SeparateLevelFiles", "", "World_Level_0 18 0 0, World_Level_1 20 0 0, World_Level_2 13 0 0"),
    (
        "Test_file_for_API_showing_all_features",
        "",
        "Everything 36 0 11, Autolayer 132 0 1, Tiles_and_intgrid 32 0 0, Background_image 21 0 0",
    ),
    ("Test_file_for_API_showing_all_features", "IntGrid_8px_grid", "Everything 60 0 11"),
    ("Test_file_for_API_showing_all_features", "IntGrid_without_rules/second", "Everything 16 0 11"),
    ("Test_file_for_API_showing_all_features", "Tiles", "Everything 32 0 11, Tiles_and_intgrid 16 0 0"),
    (
        "Typical_2D_platformer_example",
        "",
        "Your_typical_2D_platformer 636 21 7, Top 712 7 6, Bottom 389 11 1, World_Level_3 319 3 1",
    ),
    ("Typical_2D_platformer_example", "Collisions/dirt", "Top 579 7 6"),
    ("Typical_2D_platformer_example", "Collisions/3", "Top 133 7 6"),
    ("Typical_TopDown_example", "", "World_Level_0 200 0 8, World_Level_1 90 0 8, World_Level_2 73 0 5"),
    (
        "WorldMap_Free_layout",
        "",
        "Entrance 242 27 3, Top 345 9 2, Large_room 311 41 3, Secret_passage 158 28 2, Underwater_cove 286 102 1, \
         Cliff_cave 243 14 2, Dead_end_west 200 41 1, Pit 223 42 1, Secret_hideout 121 4 3, Cliff 308 15 1, \
         Water_cave 556 74 3, Pit_bottom 119 13 4",
    ),
    (
        "multiWorldsTest",
        "IntGrid/1",
        "Horizontal_Level_0 14 0 4, Horizontal_Level_1 15 0 2, Horizontal_Level_2 10 0 0, Horizontal_Level_3 14 0 0, \
         Horizontal_Level_4 14 0 0, Vertical/Vertical_Level_0 178 0 2, Vertical_Level_1 186 0 1, \
         Vertical_Level_2 148 0 0, Free2D/Free2D_Level_0 9 0 1, Free2D_Level_1 15 0 0, Free2D_Level_2 23 0 0, \
         Free2D_Level_3 22 0 0, Free2D_Level_4 16 0 0",
    ),
];

fn solid_rule(entries: &str) -> Option<String> {
    (!entries.is_empty()).then(|| format!(r#""solid": {:?}"#, entries.split(", ").collect::<Vec<_>>()))
}

fn open(file: &str, rules: &str) -> Loaded {
    try_path(corpus().join(file), rules).unwrap()
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn every_orthogonal_tiled_map_has_its_known_cells_and_objects() {
    for &(file, solid, cells, objects) in TILED {
        let rules = format!("{{{}}}", solid_rule(solid).unwrap_or_default());
        let loaded = open(&format!("tiled/{file}"), &rules);
        assert_eq!((loaded.count(Role::Solid), loaded.objects().len()), (cells, objects), "{file} {rules}");
    }
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn every_ldtk_level_has_its_known_cells_and_entities() {
    for &(file, solid, levels) in LDTK {
        for (level, expected) in levels.split(", ").filter_map(|level| level.split_once(' ')) {
            let rules: Vec<String> =
                solid_rule(solid).into_iter().chain([format!(r#""map": "{level}""#)]).collect();
            let loaded = open(&format!("ldtk/{file}.ldtk"), &format!("{{{}}}", rules.join(",")));
            let found = format!(
                "{} {} {}",
                loaded.count(Role::Solid),
                loaded.count(Role::Sensor),
                loaded.objects().len()
            );
            assert_eq!(found, expected, "{file} {rules:?}");
        }
    }
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn maps_that_are_not_orthogonal_or_mark_nothing_are_refused() {
    let corpus = corpus();
    for (file, cause) in [
        ("examples/hexagonal-mini.tmx", r#"orientation is "hexagonal""#),
        ("examples/isometric_grass_and_water.tmx", r#"orientation is "isometric""#),
        ("examples/isometric_staggered_grass_and_water.tmx", r#"orientation is "staggered""#),
        ("rs-tiled/tiled_oblique.tmx", r#"orientation is "oblique""#),
        ("examples/sewers.tmx", r#"nothing is solid; the layers are: "Bottom", "Top""#),
    ] {
        assert_refused(try_path(corpus.join("tiled").join(file), ""), ErrorKind::BadMap, &[file, cause]);
    }
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn tile_shapes_from_turned_templates_cover_their_known_area() {
    let loaded = open("tiled/rs-tiled/templates/example.tmx", "");
    let full = loaded.world.shape(Shape::FULL).unwrap();
    let (whole, partial): (Vec<Shape>, Vec<Shape>) =
        loaded.cells().into_iter().partition(|shape| *shape == full);
    let partial_area: i32 =
        partial.iter().flat_map(|shape| &shape.boxes).map(|piece| piece.size.x * piece.size.y).sum();
    assert_eq!(
        (whole.len(), partial.len(), whole.len() as i32 * 32 * 32 + partial_area),
        (6174, 1055, 6_857_984)
    );
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn bodies_are_picked_by_a_property_that_templates_supply() {
    let rules = r#"{"solid": ["*/bodyType=static"], "pushable": ["*/bodyType=dynamic"]}"#;
    for (file, solids) in [("sandbox", 18), ("sandbox2", 32)] {
        let loaded = open(&format!("tiled/examples/sticker-knight/map/{file}.tmx"), rules);
        let count =
            |kind| loaded.bodies().iter().filter(|&&body| loaded.world.kind(body) == Ok(kind)).count();
        assert_eq!((count(Kind::Solid), count(Kind::Pushable)), (solids, 2), "{file}");
        let has_object_2 = loaded.objects().iter().any(|object| object.bounds == Box3::rect(0, 991, 256, 96));
        assert_eq!(has_object_2, file == "sandbox");
    }
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn a_collision_layer_of_objects_gives_solids_ledges_thin_walls_and_a_slope() {
    for file in ["map1.tmx", "map1.json"] {
        let loaded = open(&format!("tiled/melonjs/platformer/{file}"), "");
        let faces: Vec<_> =
            loaded.bodies().iter().filter_map(|&id| loaded.world.get(id, setting::ONE_WAY).ok()).collect();
        assert_eq!((faces.len(), faces.iter().flatten().count()), (18, 6));
        assert!(loaded.has(Kinds::SOLIDS, Box3::rect(1890, 200, 1, 1)));
        for step in 0..70 {
            let solid_at = |y| loaded.has(Kinds::SOLIDS, Box3::rect(1400 + step, y, 1, 1));
            assert_eq!((solid_at(978 - step), solid_at(979 - step)), (false, true), "{file} at {step}");
        }
    }
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn offsets_pivots_and_ladders_are_where_the_files_put_them() {
    let offset = open("tiled/pytiled/all_layer_types/map.json", r#"{"solid": ["Tile Layer 1"]}"#);
    assert_eq!(offset.world.bounds(offset.bodies()[0]), Ok(Box3::rect(1, 3, 256, 192)));
    let platformer = open("ldtk/Typical_2D_platformer_example.ldtk", "");
    assert_eq!(platformer.object("Player").bounds, Box3::rect(172, 184, 24, 24));
    assert_eq!(platformer.cells().iter().filter(|shape| shape.tag == tags::LADDER).count(), 21);
}
