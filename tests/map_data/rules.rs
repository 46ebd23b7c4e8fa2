//! Patterns, closed sides and surfaces.

use crate::support::*;
use terrace::{Box3, ErrorKind, View};

#[test]
fn patterns_pick_layers_groups_classes_and_properties() {
    let tiles = tileset(&format!(
        r#"<tile id="0" type="door_red"/><tile id="1">{}</tile>"#,
        properties("is_hard=true")
    ));
    let group = format!(r#"<group name="Castle 1">{}</group>"#, layer("North Rock", "0,0,3,0"));
    let map = tmx(4, 1, &(tiles + &layer("Art", "1,2,0,3") + &group));
    for (entry, picture) in [
        ("Art/door*", "#..."),
        ("*/*_hard", ".#.."),
        ("castle*", "..#."),
        ("Castle*/*_rock", "..#."),
        ("A*/3", "...#"),
    ] {
        let rules = format!(r#"{{"solid": ["{entry}", "Other*", "Other*/thing", "Art/absent*"]}}"#);
        assert_eq!(load(&map, &rules).picture(), picture, "{entry}");
    }
    assert_refused(
        try_load(View::Side, &map, r#"{"solid": ["Other*"]}"#),
        ErrorKind::BadMap,
        &["nothing is solid"],
    );
}

#[test]
fn closed_sides_add_up_and_flip_with_their_tile() {
    // Whether a body is stopped when it comes from the west, east, north and south.
    let stops = |gid: &str, closed: &str| {
        let mut world = load(tmx(1, 1, &layer("Art", gid)), &format!(r#"{{"closed": {{{closed}}}}}"#)).world;
        [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| {
            let body = world.add_actor(Box3::rect(4 + 32 * x, 4 + 32 * y, 8, 8)).unwrap();
            world.move_by(body, -32.0 * x as f32, -32.0 * y as f32, 0.0).unwrap();
            let end = world.bounds(body).unwrap();
            world.remove(body).unwrap();
            end != Box3::rect(4, 4, 8, 8)
        })
    };
    assert_eq!(stops("1", r#""Art": "south""#), [false, false, false, true]);
    assert_eq!(stops("1", r#""Art": ["west", "up"], "*/1": "east""#), [true, true, true, false]);
    assert_eq!(stops("2147483649", r#""Art": "west""#), [false, true, false, false]);
}

#[test]
fn bad_new_rules_are_refused_with_the_cause() {
    for (rules, phrase) in [
        (r#"{"closed": {"Walls": "sideways"}}"#, "north, east"),
        (r#"{"closed": {"Walls": []}}"#, "north, east"),
        (r#"{"quiet": ["gaps"]}"#, "\"gap\""),
        (r#"{"project": 1}"#, "path"),
    ] {
        assert_refused(
            try_load(View::Side, tmx(1, 1, &layer("Walls", "1")), rules),
            ErrorKind::BadMap,
            &[phrase],
        );
    }
}

#[test]
fn an_entry_picks_an_object_by_its_id_or_by_a_pattern_for_a_value() {
    let object = |id: i32, kind: &str| {
        let properties = properties(&format!("kind={kind}"));
        format!(r#"<object id="{id}" x="{}" width="16" height="16">{properties}</object>"#, 16 * (id - 1))
    };
    let things = [object(1, "door_red"), object(2, "key"), object(3, "door_blue")].concat();
    let map = tmx(3, 1, &objects("Things", &things));
    assert_eq!(load(&map, r#"{"solid": ["Things/#2"]}"#).picture(), ".#.");
    assert_eq!(load(&map, r#"{"solid": ["*/kind=door*"]}"#).picture(), "#.#");
    assert_refused(
        try_load(View::Side, &map, r#"{"solid": ["Things/#4"]}"#),
        ErrorKind::BadMap,
        &["no such"],
    );
}
