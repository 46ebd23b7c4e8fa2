//! Default names, and the rules that override them.

use super::support::*;
use terrace::{Box3, ErrorKind, Kind, Vec3, View, setting, tags};

const EMPTY_IS_FINE: &str = r#"{"allow_empty": true}"#;

/// Two layers of five cells, with a tile of each of these classes and one without.
fn two_layers() -> String {
    let tiles = classes(&["dirt", "One Way", "ladder", "wall"]);
    tmx(
        5,
        2,
        &(tiles + &layer("Collisions", "1,2,3,4,5, 0,0,0,0,0") + &layer("Decor", "0,0,0,0,0, 1,2,3,4,5")),
    )
}

#[test]
fn a_layer_means_what_its_name_says_however_it_is_spelt() {
    for (names, expected) in [
        (
            &[
                "solid",
                "SOLIDS",
                "Walls",
                "wall 2",
                "Collision Layer",
                "collisions",
                "Colliders",
                "platforms",
            ][..],
            "#",
        ),
        (&["one-way", "OneWays", "one_way_platforms", "Jump Through"], "-"),
        (&["Ladders", "water", "Spikes", "Triggers"], "~"),
        (&["pushables"], "o"),
        (&["Wall_tops", "Wallpaper", "Walls level 2", "Floor", "Stairs", "Ground", ""], "."),
    ] {
        for name in names {
            assert_eq!(load(tmx(1, 1, &layer(name, "1")), EMPTY_IS_FINE).picture(), expected, "{name}");
        }
    }
}

#[test]
fn a_property_counts_by_its_value() {
    for (list, name, expected) in [
        ("collides=true", "Art", "#"),
        ("Solid=1", "Art", "#"),
        ("solid=", "Art", "#"),
        ("solid=false", "Art", "."),
        ("solid=false", "Walls", "."),
        ("solid=true oneWay=true", "Art", "-"),
        ("solid=true oneWay=false", "Art", "#"),
        ("collision=one-way", "Art", "-"),
        ("collision=None", "Walls", "."),
        ("isSolid=true", "Art", "#"),
        ("is_solid=false", "Walls", "."),
        ("isOneWay=true", "Walls", "-"),
        ("solid=false water=true", "Walls", "~"),
    ] {
        let on_tile = tileset(&format!(r#"<tile id="0">{}</tile>"#, properties(list))) + &layer(name, "1");
        let on_object =
            objects(name, &format!(r#"<object width="16" height="16">{}</object>"#, properties(list)));
        for content in [on_tile, on_object, layer_with(name, list, "1")] {
            assert_eq!(load(tmx(1, 1, &content), EMPTY_IS_FINE).picture(), expected, "{content}");
        }
    }
}

#[test]
fn the_properties_of_a_tiles_group_of_shapes_are_the_tiles() {
    let shapes = objects("", &(properties("oneway=true") + r#"<object width="16" height="4"/>"#));
    let content = tileset(&format!(r#"<tile id="0">{shapes}</tile>"#)) + &layer("Art", "1");
    assert_eq!(load(tmx(1, 1, &content), "").picture(), "-");
}

#[test]
fn ladders_water_and_spikes_are_tagged_sensors() {
    let loaded =
        load(tmx(4, 1, &(classes(&["Ladder", "WATER", "spikes"]) + &layer("Collision", "1,2,3,4"))), "");
    assert_eq!(loaded.picture(), "~~~#");
    assert_eq!([0, 16, 32, 48].map(|x| loaded.tag_at(x, 0)), [tags::LADDER, tags::WATER, tags::SPIKES, 0]);
    assert_eq!(loaded.bodies().len(), 1);
}

#[test]
fn rules_override_the_defaults_and_the_more_specific_rule_wins() {
    for (rules, expected) in [
        ("", "#-~## .-~#."),
        ("{}", "#-~## .-~#."),
        (r#"{"solid": ["Decor"]}"#, ".-~.. #-~##"),
        (r#"{"also_solid": ["decor/dirt"]}"#, "#-~## #-~#."),
        (r#"{"solid": ["Collisions/ladder", "Collisions/5"]}"#, ".-#.# .-~.."),
        (r#"{"solid": ["Decor/2-4"]}"#, ".-~.. .###."),
        (r#"{"solid": ["*/art:0"]}"#, "#-~.. #-~.."),
        (r#"{"ignore": ["Decor", "Collisions/one-way"]}"#, "#.~## ....."),
        (r#"{"one_way": ["Decor"], "sensor": ["Decor/1"]}"#, "#-~## ~----"),
        (r#"{"ignore": ["*"], "solid": ["Decor"]}"#, "..... #-~##"),
        (r#"{"pushable": ["*/dirt"], "ignore": ["Decor/dirt", "*/absent"]}"#, "o-~## .-~#."),
    ] {
        assert_eq!(load(two_layers(), rules).picture(), expected, "{rules}");
    }
}

#[test]
fn a_layer_is_named_by_any_part_of_its_path() {
    let inner = format!(r#"<group name="In">{}</group>"#, layer("a/b", "1,0,0"));
    let map = tmx(
        3,
        1,
        &(format!(r#"<group name="Out">{inner}{}</group>"#, layer("c", "0,1,0")) + &layer("C", "0,0,1")),
    );
    for (entry, expected) in [
        ("Out", "##."),
        ("Out/In/a/b", "#.."),
        ("a/b", "#.."),
        ("In/a/b/1", "#.."),
        ("c", ".#."),
        ("C", "..#"),
    ] {
        assert_eq!(load(&map, &format!(r#"{{"solid": ["{entry}"]}}"#)).picture(), expected, "{entry}");
    }
}

#[test]
fn an_accent_matches_whether_it_is_composed_or_not() {
    let spellings = ["Caf\u{e9}", "Cafe\u{301}"];
    for (in_map, in_rule) in spellings.into_iter().zip(spellings.into_iter().rev()) {
        let map = tmx(2, 1, &(classes(&[in_map, "Cafe"]) + &layer(in_map, "1,2")));
        assert_eq!(load(map, &format!(r#"{{"solid": ["{in_rule}/{in_rule}"]}}"#)).picture(), "#.");
    }
}

#[test]
fn objects_are_picked_by_name_class_or_property_and_get_their_settings() {
    let things = format!(
        r#"<object name="gate" width="16" height="16"/><object name="lava" type="Hot" x="16" width="16" height="16"/>
           <object name="box" x="32" width="16" height="16">{}</object>"#,
        properties("body=dynamic weight=3 tag=Crate")
    );
    let rules = r#"{"solid": ["Things/gate"], "sensor": ["Things/hot"], "pushable": ["*/body=Dynamic"],
        "tag": {"Things/hot": 7}, "collision_layer": {"Things/gate": 4}}"#;
    let loaded = load(tmx(3, 1, &objects("Things", &things)), rules);
    let body = |name| loaded.object(name).body.unwrap();
    assert_eq!(loaded.picture(), "#~o");
    assert_eq!(loaded.world.get(body("gate"), setting::LAYER), Ok(4));
    assert_eq!(loaded.world.get(body("lava"), setting::TAG), Ok(7));
    assert_eq!(loaded.world.get(body("box"), setting::WEIGHT), Ok(3));
}

#[test]
fn a_solid_object_can_be_moved_and_carries_its_rider() {
    let lift = r#"<object name="lift" type="MovingPlatform" y="16" width="16" height="4"/>"#;
    let mut loaded = load(tmx(2, 2, &objects("Things", lift)), "");
    let rider = loaded.world.add_actor(Box3::rect(0, 8, 8, 8)).unwrap();
    loaded.world.move_by(loaded.object("lift").body.unwrap(), 5.0, 0.0, 0.0).unwrap();
    assert_eq!(loaded.world.position(rider), Ok(Vec3::xy(5, 8)));
}

#[test]
fn spawn_and_pushable_cells_are_listed_as_objects() {
    let loaded = load(tmx(4, 1, &(classes(&["spawn", "pushable"]) + &layer("Walls", "3,1,2,2"))), "");
    let kind = |body: Option<_>| body.map(|body| loaded.world.kind(body).unwrap());
    let listed: Vec<_> =
        loaded.objects().iter().map(|o| (o.class.as_str(), o.bounds.min.x, kind(o.body))).collect();
    let pushable = Some(Kind::Pushable);
    assert_eq!(listed, [("spawn", 16, None), ("pushable", 32, pushable), ("pushable", 48, pushable)]);
}

#[test]
fn cells_on_another_collision_layer_get_a_grid_of_their_own() {
    let content = layer_with("Walls", "collision_layer=2", "1,0,0") + &layer("Solid", "0,1,1");
    let loaded = load(tmx(3, 1, &content), "");
    let bits: Vec<u32> =
        loaded.bodies().iter().map(|&grid| loaded.world.get(grid, setting::LAYER).unwrap()).collect();
    assert_eq!(bits, [1, 2]);
}

#[test]
fn a_long_list_of_tile_ids_in_a_large_tileset_is_within_the_limits() {
    let gids: Vec<String> = (1..=10_000).map(|gid| gid.to_string()).collect();
    let map = tmx(100, 100, &(classes(&["scenery"; 10_000]) + &layer("Ground", &gids.join(","))));
    let entries: Vec<String> = gids.iter().step_by(5).map(|gid| format!("Ground/{gid}")).collect();
    assert_eq!(load(map, &format!(r#"{{"solid": {entries:?}}}"#)).cells().len(), 2000);
}

#[test]
fn an_offset_moves_cells_and_objects_alike() {
    let content = layer("Walls", "1") + &objects("Solid", r#"<object x="20" y="20" width="4" height="4"/>"#);
    load(tmx(1, 1, &content), r#"{"offset": [35, -7]}"#).assert_solid_in(&[[35, -7, 16, 16], [55, 13, 4, 4]]);
}

#[test]
fn a_ramp_seen_from_the_side_is_a_slope_that_flips_with_its_tile() {
    let content = classes(&["ramp_right"]) + &layer("Art", &format!("1,{}", 0x8000_0001_u32));
    load(tmx(2, 1, &content), "")
        .assert_solid_where(|x, y| (0..16).contains(&y) && x + y >= 15 && x - y <= 16);
}

#[test]
fn bad_rules_are_refused_with_the_cause() {
    for (rules, phrase) in [
        ("{", "JSON is damaged"),
        ("[]", "must be a JSON object"),
        (r#"{"solids": []}"#, r#""solids": there is no such key"#),
        (r#"{"solid": "Decor"}"#, "expected a list"),
        (r#"{"solid": [3]}"#, "not 3"),
        (r#"{"solid": null}"#, "not null"),
        (r#"{"solid": [], "solid": []}"#, "given twice"),
        (r#"{"map": 1}"#, "name of an LDtk level"),
        (r#"{"map": "Cave"}"#, "this is a Tiled map"),
        (r#"{"offset": [1]}"#, "[x, y]"),
        (r#"{"offset": [1, 0.5]}"#, "whole number"),
        (r#"{"offset": "world"}"#, "needs an LDtk project"),
        (r#"{"allow_empty": 1}"#, "true or false"),
        (r#"{"level": ["Decor"]}"#, "expected an object"),
        (r#"{"level": {"Decor": "1"}}"#, "expected a number"),
        (r#"{"tag": {"Decor": -1}}"#, "whole number from 0"),
        (r#"{"up": {"Decor": "inward"}}"#, "north, east, south or west"),
        (r#"{"ramp": ["Decor"]}"#, "left or right"),
        (r#"{"solid": ["Wals"]}"#, r#"no such layer; the layers are: "Collisions", "Decor""#),
        (r#"{"level": {"Wals": 1}}"#, "no such layer"),
        (r#"{"solid": ["Decor/drit"]}"#, r#"it has: "dirt""#),
        (r#"{"solid": ["Decor/other:1"]}"#, "no such value"),
        (r#"{"solid": ["Decor/99"], "ignore": ["*/one-way"]}"#, "The rules pick nothing"),
        (r#"{"solid": ["Decor/"]}"#, "no name after"),
    ] {
        assert_refused(try_load(View::Side, two_layers(), rules), ErrorKind::BadMap, &["test.map", phrase]);
    }
}
