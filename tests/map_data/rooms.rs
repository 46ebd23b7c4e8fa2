//! Listing the rooms of worlds, and streaming them.

use crate::support::*;
use crate::{case_path, try_texts};
use terrace::{Box3, ErrorKind, FileSet, Kinds, Vec3, View, World, rooms, rooms_from};

pub const PATTERNS: &str = r#"{"type": "world", "maps": [{"fileName": "far.tmx", "x": 500, "y": 0}],
    "patterns": [{"regexp": "r_(-?\\d+)_(\\d+)\\.tmx", "multiplierX": 32, "multiplierY": 16, "offsetY": 4}]}"#;

pub fn ldtk(layout: &str, places: &[[i32; 3]]) -> String {
    let level = |(index, [x, y, depth]): (usize, &[i32; 3])| {
        format!(
            r#"{{"identifier": "L{index}", "iid": "i{index}", "worldX": {x}, "worldY": {y}, "worldDepth": {depth}, "pxWid": 16,
            "pxHei": 16, "layerInstances": [{{"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 16, "__cWid": 1,
            "__cHei": 1, "intGridCsv": [1]}}]}}"#
        )
    };
    let levels: Vec<String> = places.iter().enumerate().map(level).collect();
    format!(r#"{{"jsonVersion": "1.5.3", "worldLayout": "{layout}", "levels": [{}]}}"#, levels.join(","))
}

fn neighbours_in(text: String) -> Vec<Vec<usize>> {
    let mut files = FileSet::new();
    files.add("a", text);
    rooms_from(&files, "a").unwrap().into_iter().map(|room| room.neighbours).collect()
}

#[test]
fn each_room_of_a_world_streams_into_its_place() {
    let path = case_path("two-rooms.world");
    let listed = rooms(&path).unwrap();
    let facts: Vec<_> = listed.iter().map(|room| (&*room.name, room.bounds, &room.neighbours[..])).collect();
    assert_eq!(
        facts,
        [("room-a.tmx", Box3::rect(0, 0, 64, 32), &[1][..]), ("room-b.tmx", Box3::rect(64, 0, 64, 32), &[0])]
    );
    let mut world = World::new(View::Side);
    for room in &listed {
        let map = world
            .load_map(&path, Some(&format!(r#"{{"map": "{}", "offset": "world"}}"#, room.name)))
            .unwrap();
        assert_eq!(world.bounds(map), Ok(room.bounds));
    }
    assert_refused(try_path(path, r#"{"map": "c"}"#), ErrorKind::BadMap, &["no room \"c\"", "room-b.tmx"]);
}

#[test]
fn patterns_find_rooms_and_only_a_room_with_no_size_is_opened() {
    let mut files = FileSet::new();
    files.add("w/a.world", PATTERNS);
    for name in ["w/r_-1_0.tmx", "w/r_0_1.tmx", "w/deeper/r_5_5.tmx", "r_6_6.tmx"] {
        files.add(name, "not read");
    }
    assert_eq!(rooms_from(&files, "w/a.world").unwrap_err().missing_file(), Some("w/far.tmx"));
    files.add("w/far.tmx", tmx(3, 1, ""));
    let bounds: Vec<_> = rooms_from(&files, "w/a.world").unwrap().iter().map(|room| room.bounds).collect();
    assert_eq!(bounds, [Box3::rect(500, 0, 48, 16), Box3::rect(-32, 4, 32, 16), Box3::rect(0, 20, 32, 16)]);
}

#[test]
fn neighbours_touch_or_lie_over_each_other_or_follow_in_a_line() {
    let free = ldtk("Free", &[[0, 0, 0], [16, 0, 0], [33, 0, 0], [0, 0, 1], [0, 0, 3]]);
    assert_eq!(neighbours_in(free), [vec![1, 3], vec![0], vec![], vec![0], vec![]]);
    assert_eq!(neighbours_in(ldtk("LinearHorizontal", &[[-1, -1, 0]; 3])), [vec![1], vec![0, 2], vec![1]]);
}

#[test]
fn a_levels_depth_is_its_floor() {
    let project = ldtk("Free", &[[0, 0, 2]]);
    let load = |view, rules| try_texts(view, &[("a", &project)], rules).unwrap();
    let is_solid = |loaded: Loaded| [0, 32].map(|z| loaded.has(Kinds::SOLIDS, Vec3::new(0, 0, z).into()));
    assert_eq!(is_solid(load(View::Layered, r#"{"offset": "world"}"#)), [false, true]);
    assert_eq!(is_solid(load(View::Layered, "")), [true, false]);
    load(View::Side, r#"{"offset": "world"}"#).only_warning("depth", "depth 2");
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn neighbours_include_those_that_ldtk_itself_lists() {
    let path = corpus().join("ldtk/WorldMap_Free_layout.ldtk");
    let project: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let listed = rooms(&path).unwrap();
    assert_eq!(listed.len(), 12);
    for (room, level) in listed.iter().zip(project["levels"].as_array().unwrap()) {
        for theirs in level["__neighbours"].as_array().unwrap() {
            assert!(
                room.neighbours.iter().any(|&index| theirs["levelIid"] == *listed[index].id),
                "{}: {theirs}",
                room.name
            );
        }
    }
}
