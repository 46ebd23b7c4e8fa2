//! Small maps with one fault each, as real games have them.

use crate::support::*;
use crate::{case, try_case};
use terrace::{Box3, Dir, ErrorKind, Kinds, Property, Role, Vec3, View};

const FLOOR: [i32; 4] = [0, 16, 64, 16];

#[test]
fn a_tiled_object_has_its_id_properties_and_points() {
    let loaded = case("object-properties.tmx", "");
    let exit = loaded.object("exit");
    assert_eq!(exit.id, "7");
    assert_eq!(
        exit.properties.to_string(),
        r#"{"arrive_x": 5, "goes_to": "cellar", "locked": true, "speed": 1.5}"#
    );
    assert_eq!(exit.properties.get("arrive_x"), Some(&Property::Int(5)));
    assert_eq!(loaded.object("route").points, [Vec3::xy(4, 12), Vec3::xy(24, 4), Vec3::xy(44, 12)]);
    assert_eq!(loaded.details().properties.get("music"), Some(&Property::Text("drip".into())));
    loaded.assert_no_warnings();
}

#[test]
fn an_entity_has_its_iid_and_fields_and_its_points_move_with_the_map() {
    for (rules, x) in [("", 0), (r#"{"offset": [100, 0]}"#, 100)] {
        let loaded = case("entity-fields.ldtk", rules);
        let guard = loaded.object("Guard");
        assert_eq!(guard.id, "g1");
        let expected = format!(r#"{{"drops": "Key", "health": 3, "patrol": [[{x}, 0], [{}, 0]]}}"#, x + 48);
        assert_eq!(guard.properties.to_string(), expected);
    }
}

#[test]
fn each_warning_offers_the_rule_that_mends_it() {
    for (file, kind, words, before, after) in [
        ("terrain-and-platforms.tmx", "no-collision", "\"Terrain\"", ".#.. ....", ".#.. ####"),
        ("walls-and-platforms.tmx", "platforms", "\"Platforms\"", ".#.. ####", ".-.. ####"),
        ("sky-value.ldtk", "solid-air", "\"sky\"", "#### ####", ".... ####"),
        ("object-named-wall.tmx", "no-body", "\"wall\"", ".... #...", ".... ####"),
        ("blocking-suffix-a.tmx", "no-collision", "\"rocks_blocking\"", "#... ....", "#... ####"),
        ("one-side.tmx", "one-side", "\"collide_down\"", ".... ####", ".-.. ####"),
    ] {
        let loaded = case(file, "");
        let mended = case(file, &loaded.only_warning(kind, words));
        assert_eq!((loaded.picture(), mended.picture()), (before.into(), after.into()), "{file}");
        mended.assert_no_warnings();
        case(file, &format!(r#"{{"quiet": ["{kind}"]}}"#)).assert_no_warnings();
    }
}

#[test]
fn the_report_says_what_gave_each_thing_its_body() {
    assert_eq!(
        case("platform-track.tmx", "").report(),
        [
            r#"layer "Walls": cells (4, first at (0, 16)): solid, by the layer's name "Walls""#,
            r#"layer "Movers": objects (1, first at (0, 4)): one-way, by the object's property "platform""#,
        ]
    );
    assert_eq!(
        case("overhead-layer.tmx", "").report()[1],
        r#"layer "Above Player": cells (1, first at (0, 0)): solid, by the tile's property "collides""#
    );
    assert_eq!(
        case("sky-value.ldtk", r#"{"ignore": ["*/sky"]}"#).report(),
        [
            r#"layer "Entities": cells or objects (0): nothing, as the layer is empty"#,
            r#"layer "Collisions": cells of "sky" (4, first at (0, 0)): nothing, by the rule "*/sky""#,
            r#"layer "Collisions": cells of "wall" (4, first at (0, 16)): solid, by the layer's name "Collisions""#,
        ]
    );
}

#[test]
fn a_word_within_a_name_helps_a_map_in_which_nothing_else_is_solid() {
    for file in ["word-in-layer-name.tmx", "prefixed-property.tmx"] {
        let loaded = case(file, "");
        loaded.assert_solid_in(&[FLOOR]);
        loaded.assert_no_warnings();
    }
}

#[test]
fn one_pattern_serves_two_maps() {
    let rules = r#"{"solid": ["*_blocking"]}"#;
    case("blocking-suffix-a.tmx", rules).assert_solid_in(&[FLOOR, [4, 4, 8, 8]]);
    case("blocking-suffix-b.tmx", rules).assert_solid_in(&[FLOOR]);
}

#[test]
fn a_rule_closes_one_side_of_a_cell() {
    let mut loaded =
        try_case(View::TopDown, "one-side.tmx", r#"{"closed": {"*/collide_down": "south"}}"#).unwrap();
    assert_eq!(loaded.count(Role::OneWay(Dir::PosY)), 1);
    let hero = loaded.world.add_actor(Box3::new(Vec3::xy(2, 2), Vec3::new(8, 8, 8))).unwrap();
    loaded.world.move_by(hero, 50.0, 0.0, 0.0).unwrap();
    assert_eq!(loaded.world.position(hero), Ok(Vec3::xy(52, 2)));
}

#[test]
fn a_doors_level_is_the_games_own_or_is_warned_of() {
    let door = Box3::new(Vec3::xy(48, 0), Vec3::new(1, 1, 1));
    let named = try_case(View::TopDown, "door-to-level.tmx", "").unwrap();
    assert!(named.has(Kinds::SENSORS, door));
    assert_eq!(named.object("exit").properties.get("level").unwrap().to_string(), "cellar");
    named.assert_no_warnings();
    for view in [View::TopDown, View::Layered] {
        let numbered = try_case(view, "door-to-level-number.tmx", "").unwrap();
        assert_eq!(numbered.object("exit").bounds.min.z, 32);
        let mended =
            try_case(view, "door-to-level-number.tmx", &numbered.only_warning("no-floor", "level 2"))
                .unwrap();
        assert!(mended.has(Kinds::SENSORS, door));
        mended.assert_no_warnings();
    }
}

#[test]
fn refusals_name_the_level_or_the_format() {
    let simple =
        r#"{"identifier": "A", "uniqueIdentifer": "a", "neighbourLevels": [], "layers": ["Walls.png"]}"#;
    assert_refused(try_load(View::Side, simple, ""), ErrorKind::BadMap, &["simple export", ".ldtk"]);
    assert_refused(
        try_files(View::Side, &[("Walls.csv", b"0,1,\n")], ""),
        ErrorKind::BadMap,
        &["CSV", ".ldtk"],
    );
    for (file, phrases) in [
        ("first-level-empty.ldtk", ["level \"Menu\"", "\"Yard\""]),
        ("ogmo.json", ["Ogmo", "export"]),
        ("lua-export.lua", ["Lua", "TMX or JSON"]),
    ] {
        assert_refused(try_case(View::Side, file, ""), ErrorKind::BadMap, &phrases);
    }
}

#[test]
fn a_world_loads_all_its_rooms() {
    let loaded = case("two-rooms.world", "");
    assert_eq!(loaded.picture(), ".......# ########");
    loaded.assert_no_warnings();
}

#[test]
fn text_that_is_not_utf_8_is_warned_of_with_its_place() {
    for file in ["cyrillic-ansi.tmj", "one-stray-byte.tmj"] {
        let bytes = std::fs::read(crate::case_path(file)).unwrap();
        let column = 1 + bytes.utf8_chunks().next().unwrap().valid().chars().count();
        case(file, "").only_warning("encoding", &format!("not UTF-8 at line 1, column {column},"));
    }
    let declared = [
        b"<?xml version='1.0' encoding='ISO-8859-1'?><!-- \xe9 -->",
        tmx(1, 1, &layer("Walls", "1")).as_bytes(),
    ]
    .concat();
    load(declared, "").assert_no_warnings();
}

#[test]
fn a_refusal_lists_what_a_rule_could_pick() {
    let block =
        format!(r#"<object type="rock" width="16" height="16">{}</object>"#, properties("body=static"));
    let map = tmx(1, 1, &objects("Things", &block));
    assert_refused(try_load(View::Side, &map, ""), ErrorKind::BadMap, &[r#""body=static", "rock""#]);
    assert_eq!(load(&map, r#"{"solid": ["*/body=static"]}"#).picture(), "#");
}
