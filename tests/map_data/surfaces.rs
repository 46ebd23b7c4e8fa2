//! Rules for ledges, belts, friction and path costs, as a body meets them.

use crate::support::*;
use terrace::{Box3, Dir, ErrorKind, FileSet, PathOptions, Surface, Vec3, View, World, limits};

fn hero_at(x: i32, y: i32) -> Box3 {
    Box3::new(Vec3::xy(x, y), Vec3::new(8, 8, 8))
}

#[test]
fn a_ledge_is_hopped_one_way_and_flips_with_its_tile() {
    const FLIPPED: &str = "0,1073741825,0";
    for view in [View::Side, View::TopDown, View::Layered] {
        for (cells, way, landing) in [("0,1,0", Dir::PosY, 32), (FLIPPED, Dir::NegY, 8)] {
            let rules = r#"{"ledge": {"Cliff": "south"}}"#;
            let Loaded { mut world, .. } = try_load(view, tmx(1, 3, &layer("Cliff", cells)), rules).unwrap();
            for (dir, y) in [(Dir::PosY, 8), (Dir::NegY, 32)] {
                let hero = world.add_actor(hero_at(4, y)).unwrap();
                world.move_by(hero, 0.0, 9.0 * dir.sign() as f32, 0.0).unwrap();
                assert_eq!(world.position(hero).unwrap().y, y, "it is a wall to every move");
                let expected = (dir == way).then_some(Vec3::xy(4, landing));
                assert_eq!(world.hop(hero, dir), Ok(expected), "{view:?} {cells} {dir:?}");
                world.remove(hero).unwrap();
            }
        }
    }
}

#[test]
fn a_belt_carries_a_crate_and_runs_the_other_way_when_flipped() {
    for (gid, moved) in [("1", 6), ("2147483649", -6)] {
        let map = tmx(1, 2, &(classes(&["belt"]) + &layer("Walls", &format!("0,{gid}"))));
        let loaded = load(map, r#"{"belt": {"*/belt": 60}, "friction": {"Walls": 0.25}}"#);
        assert!(loaded.report()[0].contains(&format!("(belt {}, 0) (friction 0.25)", moved * 10)));
        for mut world in [World::from_snapshot(&loaded.world.save_snapshot()).unwrap(), loaded.world] {
            let crate_ = world.add_pushable(Box3::rect(4, 8, 8, 8)).unwrap();
            world.step(0.1).unwrap();
            assert_eq!(world.position(crate_).unwrap().x, 4 + moved);
            assert_eq!(world.footing(crate_).unwrap().unwrap().surface.friction, 0.25);
        }
    }
}

#[test]
fn a_surface_with_no_body_is_painted_on_the_floor_and_paths_heed_its_cost() {
    let art = classes(&["grass", "mud"]) + &layer("Art", "1,2,1, 1,1,1, 1,1,1");
    let map = tmx(3, 3, &(art + &layer("Walls", "0,0,0, 0,0,0, 1,1,1")));
    for (cost, enters_the_mud) in [("1", true), ("9", false), ("\"forbidden\"", false)] {
        let rules = format!(r#"{{"path_cost": {{"*/mud": {cost}}}, "friction": {{"*/mud": 2}}}}"#);
        let mut loaded = try_load(View::TopDown, &map, &rules).unwrap();
        assert_eq!(loaded.picture(), ".~. ... ###");
        let (grid, world, mut points) = (loaded.bodies()[0], &mut loaded.world, Vec::new());
        let hero = world.add_actor(hero_at(0, 0)).unwrap();
        world.find_path(grid, hero, Vec3::xy(32, 0), PathOptions::default(), &mut points).unwrap().unwrap();
        assert_eq!(points.contains(&Vec3::xy(16, 0)), enters_the_mud, "{cost}: {points:?}");
        world.teleport(hero, Vec3::xy(20, 4)).unwrap();
        assert_eq!(world.footing(hero).unwrap().unwrap().surface.friction, 2.0);
    }
}

#[test]
fn a_things_own_tag_gets_the_values_and_keeps_what_the_game_gave_it() {
    let mut files = FileSet::new();
    files.add("a", tmx(2, 1, &(layer_with("Walls", "tag=7", "1,0") + &layer("Water", "0,1"))));
    let mut world = World::new(View::Side);
    let belt = Surface::default().with_belt([5.0, 0.0, 0.0]);
    world.set_surface(7, belt).unwrap();
    world
        .load_map_from(&files, "a", Some(r#"{"friction": {"Walls": 0}, "path_cost": {"Water": 4}}"#))
        .unwrap();
    assert_eq!((world.surface(7), world.path_cost(0, terrace::tags::WATER)), (belt.with_friction(0.0), 4.0));
}

#[test]
fn maps_agree_on_the_tags_that_are_made() {
    let tag_of = |friction: &str, width: usize| {
        let rules = format!(r#"{{"friction": {{"Walls": {friction}}}}}"#);
        load(tmx(width, 1, &layer("Walls", &vec!["1"; width].join(","))), &rules).tag_at(0, 0)
    };
    assert!(tag_of("0.5", 1) == tag_of("0.50", 2) && tag_of("0.5", 1) != tag_of("0.25", 1));
}

#[test]
fn bad_values_and_a_tag_with_two_values_are_refused() {
    let map = tmx(2, 1, &layer("Walls", "1,2"));
    for (rules, phrase) in [
        (r#"{"ledge": {"Walls": 3}}"#, "north, east"),
        (r#"{"belt": {"Walls": [1, 2, 3]}}"#, "[x, y]"),
        (r#"{"belt": {"Walls": 1e30}}"#, "[x, y]"),
        (r#"{"friction": {"Walls": -1}}"#, "from 0"),
        (r#"{"path_cost": {"Walls": 0}}"#, "forbidden"),
        (r#"{"tag": {"Walls": 7}, "friction": {"*/1": 0, "*/2": 2}}"#, "tag 7 has (friction 2) here"),
    ] {
        assert_refused(try_load(View::Side, &map, rules), ErrorKind::BadMap, &[phrase]);
    }
}

#[test]
fn a_world_with_no_room_for_a_ledge_is_left_as_it_was() {
    let mut world = World::new(View::Side);
    (1..=limits::PATH_RULES as u32).for_each(|tag| world.set_ledge(tag, Some(Dir::PosY)).unwrap());
    let (before, mut files) = (world.checksum(), FileSet::new());
    files.add("a", tmx(1, 1, &layer("Walls", "1")));
    let rules = r#"{"ledge": {"Walls": "east"}, "friction": {"Walls": 2}}"#;
    assert_eq!(world.load_map_from(&files, "a", Some(rules)).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(world.checksum(), before);
}
