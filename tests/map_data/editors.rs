//! Things that lie where their editor draws them.

use crate::support::*;
use crate::try_texts;
use terrace::{ErrorKind, View};

fn project(pivot: &str, layer: &str) -> String {
    format!(
        r#"{{"defs": {{"layers": [{{"uid": 1, {pivot} "intGridValues": [{{"value": 1, "identifier": "ladder"}}, {{"value": 2}}]}}],
        "tilesets": [{{"uid": 9, "tileGridSize": 16, "enumTags": [{{"enumValueId": "OneWay", "tileIds": [3]}}]}}]}},
        "levels": [{}]}}"#,
        level(layer)
    )
}

fn level(layer: &str) -> String {
    format!(
        r#"{{"layerInstances": [{{"__identifier": "Walls", "layerDefUid": 1, "__tilesetDefUid": 9, "__cWid": 4, "__cHei": 1, {layer}}}]}}"#
    )
}

const GRID: &str = r#""__type": "IntGrid", "__gridSize": 16, "intGridCsv": [1, 2, 0, 0]"#;

#[test]
fn a_level_file_finds_its_project_or_is_refused() {
    let files = [("maps/game/A.ldtkl", &*level(GRID)), ("maps/game.ldtk", &*project("", GRID))];
    assert_eq!(try_texts(View::Side, &files, "").unwrap().picture(), "~#..");
    assert_refused(
        try_texts(View::Side, &files[..1], ""),
        ErrorKind::MissingFile,
        &["maps/game.ldtk", "one level"],
    );
    assert_refused(try_load(View::Side, level(GRID), ""), ErrorKind::BadMap, &["load the .ldtk file"]);
}

#[test]
fn an_ldtk_tile_has_its_own_size_about_its_pivot() {
    let tiles = r#""__type": "Tiles", "__gridSize": 8, "gridTiles": [{"px": [16, 16], "t": 0}]"#;
    load(project("", tiles), "").assert_solid_in(&[[16, 16, 16, 16]]);
    load(project(r#""tilePivotX": 0.5, "tilePivotY": 1,"#, tiles), "").assert_solid_in(&[[12, 8, 16, 16]]);
}

#[test]
fn tags_count_on_tiles_that_an_int_grids_rules_paint() {
    let painted =
        format!(r#"{GRID}, "autoLayerTiles": [{{"px": [32, 0], "t": 3}}, {{"px": [48, 0], "t": 0}}]"#);
    assert_eq!(load(project("", &painted), "").picture(), "~#-.");
    assert_eq!(load(project("", &painted), r#"{"solid": ["Walls"], "ignore": ["*/3"]}"#).picture(), "~#-.");
}

#[test]
fn a_tiled_layer_is_moved_by_its_x_and_y() {
    load(tmx(1, 1, &layer("Walls", "1").replace("<layer", r#"<layer x="2" y="1""#)), "")
        .assert_solid_in(&[[32, 16, 16, 16]]);
}

#[test]
fn a_tile_object_keeps_its_aspect() {
    let set = tileset("").replace("<tileset", r#"<tileset fillmode="preserve-aspect-fit""#);
    let object = objects("Walls", r#"<object gid="1" x="0" y="32" width="64" height="32"/>"#);
    load(tmx(4, 2, &(set + &object)), "").assert_solid_in(&[[16, 0, 32, 32]]);
}

#[test]
fn an_instance_of_size_0_has_its_templates_size() {
    let map = tmx(1, 1, &objects("Walls", r#"<object template="t" x="4" y="4" width="0" height="0"/>"#));
    let files = [("a", &*map), ("t", r#"<template><object width="8" height="6"/></template>"#)];
    try_texts(View::Side, &files, "").unwrap().assert_solid_in(&[[4, 4, 8, 6]]);
}
