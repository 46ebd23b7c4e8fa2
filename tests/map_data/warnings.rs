//! Warnings by their whole kinds, and right maps, which have none.

use crate::support::*;
use std::path::{Path, PathBuf};
use terrace::{Box3, Kinds, View, World};

#[test]
fn a_layer_that_seems_to_collide_and_does_not_is_warned_of_unless_it_is_a_picture() {
    let beside_walls =
        |name: &str, cells: &str| load(tmx(2, 1, &(layer("Walls", "1,0") + &layer(name, cells))), "");
    for name in ["Pit", "Holes", "Lava", "Ledge", "extraCollision", "Castle walls", "Obstacles 2"] {
        beside_walls(name, "0,1").only_warning("no-collision", name);
        beside_walls(name, "1,0").assert_no_warnings();
    }
    for name in ["Ground", "Background walls", "Wall_shadows", "no_collision", "Whole"] {
        beside_walls(name, "0,1").assert_no_warnings();
    }
}

#[test]
fn a_hint_changes_no_map_that_loads_without_it() {
    let tiles = tileset(&format!(r#"<tile id="1">{}</tile>"#, properties("my_collide=true")));
    let loaded = load(tmx(2, 1, &(tiles + &layer("Walls", "1,0") + &layer("Art", "0,2"))), "");
    assert_eq!(loaded.picture(), "#.");
    assert_eq!(loaded.only_warning("no-collision", "my_collide"), r#"{"also_solid": ["Art/my_collide"]}"#);
}

#[test]
fn a_large_tile_with_no_shape_and_up_on_a_one_way_are_warned_of() {
    let large = tileset("").replace(r#"tileheight="16""#, r#"tileheight="32""#);
    load(tmx(1, 1, &(large + &layer("Walls", "1"))), "").only_warning("large-tile", "\"art\"");
    let turned = tileset(&format!(r#"<tile id="0" type="one-way">{}</tile>"#, properties("up=south")));
    let map = tmx(1, 1, &(turned + &layer("Art", "1")));
    load(&map, &load(&map, "").only_warning("one-side", "\"up\"")).assert_no_warnings();
}

#[test]
fn a_name_stays_text_and_its_rule_still_works() {
    let map = tmx(2, 1, &(layer("Walls", "1,0") + &layer("a&quot;]}&#10;&#155;\\ lava", "0,1")));
    let loaded = load(&map, "");
    let lines = [loaded.report(), vec![loaded.details().warnings[0].to_string()]].concat();
    assert!(
        lines.iter().all(|line| !line.contains(char::is_control) && !line.contains("\"a\"]")),
        "{lines:?}"
    );
    assert_eq!(load(&map, &loaded.only_warning("no-collision", "lava")).picture(), "#~");
}

/// Checks that a map has one warning, and none with the rule that it offers. Returns the picture with that rule.
#[track_caller]
fn mended(view: View, map: &str, kind: &str, words: &str) -> String {
    let rule = try_load(view, map, "").unwrap().only_warning(kind, words);
    let loaded = try_load(view, map, &rule).unwrap();
    loaded.assert_no_warnings();
    loaded.picture()
}

#[test]
fn a_value_that_its_layer_should_not_make_solid_is_warned_of() {
    let map = |class| tmx(2, 1, &(classes(&["dirt", class]) + &layer("Collisions", "1,2")));
    for (view, class, picture) in [
        (View::Side, "OneWayUp", "#-"),
        (View::Side, "platform_jump_thru", "#-"),
        (View::Side, "ladder_top", "#~"),
        (View::Side, "SpikesLeft", "#~"),
        (View::Side, "water_surface", "#~"),
        (View::Side, "Checkpoint", "#~"),
        (View::Side, "player_spawn", "#."),
        (View::Side, "walkable", "#."),
        (View::TopDown, "floor", "#."),
        (View::TopDown, "ledge_left", "##"),
    ] {
        assert_eq!(mended(view, &map(class), "solid-air", class), picture, "{class}");
    }
    for class in ["lava_rock", "floor", "ledge", "coin_block", "grass", "ice"] {
        load(map(class), "").assert_no_warnings();
    }
}

#[test]
fn a_tile_that_seems_to_collide_and_does_not_is_warned_of() {
    for (tile, words, picture) in [
        (format!(">{}", properties("walkable=false")), "walkable=false", "##"),
        (format!(">{}", properties("type=wall")), "type=wall", "##"),
        (r#" type="Lava">"#.into(), "Lava", "#~"),
        (r#" type="one_way_left">"#.into(), "one_way_left", "#-"),
    ] {
        let tiles = tileset(&format!(r#"<tile id="0" type="wall"/><tile id="1"{tile}</tile>"#));
        let map = tmx(2, 1, &(tiles + &layer("Art", "1,2")));
        assert_eq!(mended(View::Side, &map, "no-collision", words), picture, "{words}");
    }
}

#[test]
fn a_property_that_says_what_a_tile_is_is_warned_of() {
    let map = |name, list| {
        let tiles =
            tileset(&format!(r#"<tile id="0" type="wall"/><tile id="1">{}</tile>"#, properties(list)));
        tmx(2, 1, &(tiles + &layer(name, "1,2")))
    };
    for (list, picture) in [
        ("type=ladder", "#~"),
        ("platform_type=one-way", "#-"),
        ("one_way_collision=true", "#-"),
        ("collision=top", "#-"),
    ] {
        let name = list.trim_end_matches("=true");
        assert_eq!(mended(View::Side, &map("Walls", list), "solid-air", name), picture);
        assert_eq!(mended(View::Side, &map("Art", list), "no-collision", name), picture);
    }
    assert_eq!(mended(View::Side, &map("Art", "collision=full"), "no-collision", "full"), "##");
    assert_eq!(mended(View::Side, &map("Walls", "collideUp=true collideLeft=false"), "one-side", "Up"), "#-");
    let all_sides = "collideUp=true collideDown=true collideLeft=true collideRight=true";
    for list in [all_sides, "climbable=true", "ledge=true", "deadly=true", "type=stone", "slope=0"] {
        load(map("Walls", list), "").assert_no_warnings();
    }
}

#[test]
fn an_object_whose_name_or_class_says_otherwise_is_warned_of() {
    let map = |name, object| {
        let object = format!(r#"<object {object} x="16" width="16" height="16"/>"#);
        tmx(2, 1, &(layer("Walls", "1,0") + &objects(name, &object)))
    };
    for (name, object, kind, picture) in [
        ("Collision", r#"name="ladder 2""#, "solid-air", "#~"),
        ("Collision", r#"name="player_start""#, "solid-air", "#."),
        ("Things", r#"name="wall_left""#, "no-body", "##"),
        ("Things", r#"type="ground""#, "no-collision", "##"),
    ] {
        assert_eq!(mended(View::Side, &map(name, object), kind, name), picture, "{object}");
    }
    load(map("Collision", r#"name="wall by the exit""#), "").assert_no_warnings();
    load(map("Things", r#"type="SecretWall""#), "").assert_no_warnings();
}

#[test]
fn a_tile_that_its_shape_should_not_make_solid_is_warned_of() {
    let map = |class| {
        let shape = r#"<objectgroup><object width="16" height="16"/></objectgroup>"#;
        let tiles = format!(r#"<tile id="0">{shape}</tile><tile id="1" type="{class}">{shape}</tile>"#);
        tmx(2, 1, &(tileset(&tiles) + &layer("Art", "1,2")))
    };
    assert_eq!(mended(View::Side, &map("coin"), "solid-air", "coin"), "#~");
    load(map("decoration"), "").assert_no_warnings();
    try_load(View::TopDown, map("pit"), "").unwrap().assert_no_warnings();
}

#[test]
fn a_word_within_a_name_makes_no_one_way_solid() {
    let map = tmx(2, 1, &(layer("MainCollision", "1,0") + &layer("OneWayCollision", "0,1")));
    assert_eq!(mended(View::Side, &map, "no-collision", "OneWayCollision"), "#-");
}

#[test]
fn a_slope_with_no_shape_is_warned_of() {
    let map = tmx(1, 1, &(classes(&["slope_right"]) + &layer("Walls", "1")));
    let loaded = load(&map, &load(&map, "").only_warning("slope", "fills its cell"));
    loaded.assert_no_warnings();
    let is_solid = |x| loaded.has(Kinds::SOLIDS, Box3::rect(x, 4, 1, 1));
    assert_eq!([is_solid(2), is_solid(14)], [false, true]);

    let beside_walls = |cells| load(tmx(2, 1, &(layer("Walls", "1,0") + &layer("Slopes", cells))), "");
    beside_walls("0,1").only_warning("slope", "gave no collision");
    beside_walls("1,0").assert_no_warnings();
}

#[test]
fn a_layer_that_makes_every_cell_solid_is_warned_of() {
    let map = |cells| tmx(4, 2, &layer("Collision", cells));
    assert_eq!(mended(View::Side, &map("5,5,5,1, 1,1,1,1"), "solid-air", "every cell"), "...# ####");
    load(map("5,5,0,1, 1,1,1,1"), "").assert_no_warnings();
}

#[test]
fn a_main_layer_that_a_body_would_fall_through_is_warned_of() {
    let map = |name, walls| tmx(4, 2, &(layer("Walls", walls) + &layer(name, "0,0,0,0, 1,1,1,1")));
    for name in ["Main", "Tile Layer 1", "Foreground"] {
        assert_eq!(mended(View::Side, &map(name, "1,0,0,0, 0,0,0,0"), "no-collision", name), "#... ####");
        load(map(name, "1,1,1,0, 0,0,0,0"), "").assert_no_warnings();
    }
    load(map("Clouds", "1,0,0,0, 0,0,0,0"), "").assert_no_warnings();
}

#[test]
fn ground_beside_walls_is_warned_of_unless_it_is_seen_from_above_or_outlined() {
    let map = |walls: &str, more: &str| {
        tmx(3, 3, &(layer("Walls", walls) + &layer("Ground", "0,0,0, 0,1,1, 0,1,1") + more))
    };
    let wall = "1,0,0, 1,0,0, 1,0,0";
    assert_eq!(mended(View::Side, &map(wall, ""), "no-collision", "Ground"), "#.. ### ###");
    load(map(wall, &layer("Sky", "1,1,1, 1,1,1, 1,1,1")), "").only_warning("no-collision", "Ground");
    load(map(wall, &layer("Grass", "1,1,1, 1,1,1, 1,1,1")), "").assert_no_warnings();
    load(map("1,1,1, 1,0,0, 1,0,0", ""), "").assert_no_warnings();
    let line = r#"<object x="16" y="16"><polyline points="0,0 32,0"/></object>"#;
    load(map(wall, &objects("Collision", line)), "").assert_no_warnings();

    let boxes = objects("Ground", r#"<object x="16" width="16" height="16"/>"#);
    assert_eq!(
        mended(View::Side, &tmx(2, 1, &(layer("Walls", "1,0") + &boxes)), "no-collision", "Ground"),
        "##"
    );
}

#[test]
fn a_map_that_has_nothing_solid_is_warned_of_by_its_largest_layer() {
    let others = layer("Background", "1,1,1,0") + &layer("Flowers", "1,0,0,0") + &layer("Main", "0,0,1,1");
    for (view, first) in [(View::Side, "OneWay"), (View::Layered, "Floor")] {
        let map = tmx(4, 1, &(layer(first, "0,1,0,0") + &others));
        assert!(mended(view, &map, "no-collision", "Main").ends_with("##"));
    }
}

#[test]
fn a_rule_that_is_offered_keeps_the_walls_that_hints_gave() {
    let tile = |id, name| format!(r#"<tile id="{id}">{}</tile>"#, properties(name));
    let tiles = tileset(&(tile(0, "ge_collide=true") + &tile(1, "ge_collide_down=true")));
    let map = tmx(2, 1, &(tiles + &layer("Art", "1,2")));
    assert_eq!(mended(View::Side, &map, "one-side", "ge_collide_down"), "#-");
    assert_eq!(load(&map, r#"{"closed": {"*/ge_collide_down": "south"}}"#).picture(), "#-");
    let map = tmx(1, 2, &(layer("MY_COLLISION", "1,0") + &layer("Terrain", "0,1") + &layer("Sky", "1,1")));
    load(&map, r#"{"loose_names": true, "also_solid": ["Terrain"]}"#).assert_solid_in(&[[0, 0, 16, 32]]);
    let map = tmx(2, 1, &(layer("MY_COLLISION", "1,0") + &layer("Ledge", "0,1")));
    assert_eq!(mended(View::Side, &map, "no-collision", "Ledge"), "#-");
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn no_map_of_the_corpus_has_a_warning() {
    let (mut loads, mut warnings) = (0, Vec::new());
    for path in ["tiled", "ldtk"].iter().flat_map(|folder| files_under(&corpus().join(folder))) {
        let rooms = terrace::rooms(&path).unwrap_or_default();
        let choices = rooms.iter().map(|room| format!(r#""map": "{}","#, room.name));
        for choice in choices.chain(rooms.is_empty().then(String::new)) {
            for (view, empty) in
                [(View::Side, false), (View::Side, true), (View::TopDown, false), (View::Layered, false)]
            {
                let mut world = World::new(view);
                if let Ok(map) =
                    world.load_map(&path, Some(&format!(r#"{{{choice} "allow_empty": {empty}}}"#)))
                {
                    loads += 1;
                    let found = &world.map_details(map).unwrap().warnings;
                    warnings.extend(
                        found.iter().map(|it| format!("{} {choice} {view:?} {empty}: {it}", path.display())),
                    );
                }
            }
        }
    }
    assert!(loads > 150 && warnings.is_empty(), "{loads} loads:\n{}", warnings.join("\n"));
}

#[test]
fn a_missing_files_name_stays_on_one_line() {
    let error =
        try_load(View::Side, tmx(1, 1, r#"<tileset firstgid="1" source="a&#10;b"/>"#), "").err().unwrap();
    assert!(error.message().contains("\"a b\" has a control character"), "{error}");
}

#[test]
fn a_solid_doors_level_is_the_games_own_too() {
    let door = format!(r#"<object name="door" width="16" height="16">{}</object>"#, properties("level=1-2"));
    let loaded = try_load(View::Layered, tmx(1, 1, &objects("Walls", &door)), "").unwrap();
    assert_eq!((loaded.object("door").bounds.min.z, loaded.object("door").body.is_some()), (0, true));
}
