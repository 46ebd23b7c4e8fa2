//! LDtk projects.

use super::support::*;
use terrace::{Box3, ErrorKind, Kinds, Vec3, View};

const DEFINITIONS: &str = r#""defs": {
    "layers": [{"uid": 1, "intGridValuesGroups": [{"uid": 1, "identifier": "walls"}], "intGridValues": [
        {"value": 1, "identifier": "dirt", "groupUid": 1}, {"value": 4, "identifier": "ladder", "groupUid": 0},
        {"value": 2, "identifier": "oneWay", "groupUid": 1}, {"value": 3, "identifier": null, "groupUid": 0}]}],
    "tilesets": [{"uid": 9, "identifier": "Art", "enumTags": [{"enumValueId": "Solid", "tileIds": [0]}]}],
    "entities": [{"identifier": "Player"}, {"identifier": "Door"}]}"#;

fn layer(name: &str, kind: &str, content: &str) -> String {
    format!(
        r#"{{"__identifier": "{name}", "__type": "{kind}", "__gridSize": 16, "__cWid": 4, "__cHei": 1, {content}}}"#
    )
}

fn int_grid(csv: &str) -> String {
    layer("Terrain", "IntGrid", &format!(r#""layerDefUid": 1, "intGridCsv": [{csv}]"#))
}

fn level(name: &str, layers: &[String]) -> String {
    format!(
        r#"{{"identifier": "{name}", "worldX": 64, "worldY": -16, "layerInstances": [{}]}}"#,
        layers.join(",")
    )
}

fn project(levels: &[String]) -> String {
    format!(r#"{{"jsonVersion": "1.5.3", {DEFINITIONS}, "levels": [{}]}}"#, levels.join(","))
}

/// One level with a layer of each type.
pub fn sample() -> String {
    let entities = r#""entityInstances": [
        {"__identifier": "Player", "px": [184, 208], "__pivot": [0.5, 1], "width": 24, "height": 24},
        {"__identifier": "Lift", "__tags": ["solid"], "px": [0, 32], "__pivot": [0, 0], "width": 32, "height": 8,
         "fieldInstances": [{"__identifier": "name", "__value": "west"}, {"__identifier": "level", "__value": 2}]}]"#;
    let tiles = r#""__tilesetDefUid": 9, "__pxTotalOffsetY": 16,
        "gridTiles": [{"px": [16, 0], "t": 0, "f": 1}, {"px": [32, 0], "t": 5, "f": 0}]"#;
    let layers =
        [layer("Entities", "Entities", entities), layer("Props", "Tiles", tiles), int_grid("1,2,3,4")];
    project(&[level("Cave", &layers)])
}

#[test]
fn values_count_by_their_names_and_groups_and_tiles_by_their_tags() {
    assert_eq!(load(sample(), "").picture(), "#-.~ .#..");
    assert_eq!(load(sample(), r#"{"solid": ["Terrain/3", "Props/5"]}"#).picture(), ".-#~ ..#.");
    assert_eq!(load(sample(), r#"{"solid": ["Terrain/dirt", "Entities/Door"]}"#).picture(), "#-.~");
}

#[test]
fn an_entity_is_placed_by_its_pivot() {
    let loaded = load(sample(), "");
    assert_eq!(loaded.object("Player").bounds, Box3::rect(172, 184, 24, 24));
    assert_eq!(loaded.object("Player").body, None);
    assert_eq!(loaded.object("west").class, "Lift");
    assert!(loaded.has(Kinds::SOLIDS, Box3::rect(31, 39, 1, 1)));
}

#[test]
fn a_layer_takes_its_level_from_a_rule_and_an_entity_from_a_field() {
    let loaded = try_load(View::TopDown, sample(), r#"{"level": {"Terrain": 1, "Entities": 1}}"#).unwrap();
    let is_solid = |z| loaded.has(Kinds::SOLIDS, Vec3::new(0, 0, z).into());
    assert_eq!([15, 16, 31, 32].map(is_solid), [false, true, true, false]);
    assert_eq!(["Player", "west"].map(|name| loaded.object(name).bounds.min.z), [16, 32]);
}

#[test]
fn the_first_level_is_loaded_unless_a_rule_names_another() {
    let world = |name: &str, csv: &str| {
        format!(r#"{{"identifier": "{name}", "levels": [{}]}}"#, level("Start", &[int_grid(csv)]))
    };
    let worlds = [world("Day", "1,0,0,0"), world("Night", "0,1,0,0")].join(",");
    let text = format!(r#"{{{DEFINITIONS}, "levels": [], "worlds": [{worlds}]}}"#);
    assert_eq!(load(&text, "").picture(), "#...");
    assert_eq!(load(&text, r#"{"map": "Night/Start"}"#).picture(), ".#..");
    let refused = try_load(View::Side, &text, r#"{"map": "End"}"#);
    assert_refused(refused, ErrorKind::BadMap, &[r#""End""#, r#""Day/Start", "Night/Start""#]);
}

#[test]
fn a_level_starts_at_the_origin_or_at_its_place_in_the_world() {
    for (rules, corner) in [("", Vec3::ZERO), (r#"{"offset": "world"}"#, Vec3::xy(64, -16))] {
        let loaded = load(sample(), rules);
        assert_eq!(loaded.world.position(loaded.map), Ok(corner));
    }
}

#[test]
fn only_the_chosen_level_needs_its_file() {
    let stub = |name: &str| {
        format!(
            r#"{{"identifier": "{name}", "externalRelPath": "game/{name}.ldtkl", "layerInstances": null}}"#
        )
    };
    let (project, second) = (project(&[stub("A"), stub("B")]), level("B", &[int_grid("0,0,1,0")]));
    let files = [("maps/game.ldtk", project.as_bytes()), ("maps/game/B.ldtkl", second.as_bytes())];
    assert_eq!(try_files(View::Side, &files, r#"{"map": "B"}"#).unwrap().picture(), "..#.");
    assert_refused(try_files(View::Side, &files, ""), ErrorKind::MissingFile, &["maps/game/A.ldtkl"]);
}

#[test]
fn a_value_that_the_layer_does_not_define_is_refused() {
    for rules in [r#"{"solid": ["Terrain/5"]}"#, r#"{"solid": ["Terrain/stone"]}"#] {
        assert_refused(
            try_load(View::Side, sample(), rules),
            ErrorKind::BadMap,
            &["no such value", "dirt", r#""1", "2", "3", "4""#],
        );
    }
}
