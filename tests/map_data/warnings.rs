//! Warnings by their whole kinds, and right maps, which have none.

use crate::support::*;
use std::path::{Path, PathBuf};
use terrace::{View, World};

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
