//! Levels, stairs and columns.

use super::support::*;
use terrace::{Box3, Dir, ErrorKind, Id, Kinds, Space, Vec3, View, World, setting};

fn stairs(name: &str, [x, y, width, height]: [i32; 4], list: &str) -> String {
    let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
    format!(r#"<object name="{name}" type="stairs" {place}>{}</object>"#, properties(list))
}

/// A bridge along the middle row, with stairs at both ends and rails on the level above.
pub fn bridge(ground_walls: &str) -> String {
    let deck = layer("Floor", "0,0,0,0,0, 0,0,1,0,0, 0,0,0,0,0")
        + &layer("Walls", "0,0,1,0,0, 0,0,0,0,0, 0,0,1,0,0");
    let ways = stairs("west", [16, 16, 16, 16], "up=east") + &stairs("east", [48, 16, 16, 16], "up=left");
    let deck = format!(r#"<group name="Bridge">{}{deck}</group>"#, properties("level=1"));
    tmx(5, 3, &(layer("Walls", ground_walls) + &deck + &objects("Ways", &ways)))
}

fn walk(world: &mut World, body: Id, x: i32, y: i32) -> Vec3 {
    world.move_exact(body, Vec3::xy(x, y)).unwrap();
    world.position(body).unwrap()
}

fn column(loaded: &Loaded, x: i32) -> Vec<Space> {
    let mut spaces = Vec::new();
    loaded.world.column(loaded.bodies()[0], x, 0, &mut spaces).unwrap();
    while spaces.last() == Some(&Space::None) {
        spaces.pop();
    }
    spaces
}

#[test]
fn a_body_walks_over_a_bridge_and_then_under_it() {
    let Loaded { mut world, .. } = try_load(View::Layered, bridge(&"0,".repeat(15)), "").unwrap();
    let body = world.add_actor(Box3::rect(0, 20, 8, 8)).unwrap();
    assert_eq!(walk(&mut world, body, 36, 0), Vec3::new(36, 20, 16));
    assert_eq!(walk(&mut world, body, 0, -20), Vec3::new(36, 16, 16), "the rail holds it");
    assert_eq!(world.drop(body), Ok(1), "the floor bears it");
    assert_eq!(walk(&mut world, body, 34, 0), Vec3::new(70, 16, 0));
    walk(&mut world, body, 0, -16);
    assert_eq!(walk(&mut world, body, -34, 40), Vec3::new(36, 40, 0));
}

#[test]
fn stairs_that_end_in_a_wall_are_reported_by_name() {
    let refused = try_load(View::Layered, bridge("0,0,0,0,0, 0,0,0,0,1, 0,0,0,0,0"), "");
    assert_refused(refused, ErrorKind::BadMap, &["test.map", r#""east""#, "lower end", "level 0"]);

    let with_wall = |width: i32, list: &str| {
        let wall =
            format!(r#"<object type="wall" width="{width}" height="16">{}</object>"#, properties("level=3"));
        let content = objects("Things", &(wall + &stairs("tower", [0, 16, 16, 32], list)));
        try_load(View::Layered, tmx(4, 4, &content), "")
    };
    assert_refused(
        with_wall(16, "level=1 height=2"),
        ErrorKind::BadMap,
        &[r#""tower""#, "upper end", "level 3"],
    );
    for (width, list) in [(15, "level=2"), (16, "level=1"), (16, "level=2 open_sides=true")] {
        assert!(with_wall(width, list).is_ok(), "{width} {list}");
    }
}

#[test]
fn a_ladder_object_in_a_layered_world_is_stairs_that_turn_with_it() {
    let ladder = r#"<object type="ladder" x="48" width="16" height="32" rotation="90"/>"#;
    let Loaded { mut world, .. } =
        try_load(View::Layered, tmx(4, 1, &objects("Things", ladder)), "").unwrap();
    let body = world.add_actor(Box3::rect(0, 4, 8, 8)).unwrap();
    assert_eq!(walk(&mut world, body, 52, 0), Vec3::new(52, 4, 16));
}

#[test]
fn a_level_comes_from_a_property_a_name_or_a_rule_and_a_side_world_ignores_it() {
    for (content, rules, level) in [
        (layer_with("Walls", "level=2", "1"), "", 2),
        (layer("Walls_level_3", "1"), "", 3),
        (layer("Walls level -2", "1"), "", -2),
        (layer_with("Walls", "level=2", "1"), r#"{"level": {"Walls": 40}}"#, 40),
    ] {
        let mut loaded = try_load(View::Layered, tmx(1, 1, &content), rules).unwrap();
        loaded.world.remove(loaded.world.ground().unwrap()).unwrap();
        let walled: Vec<i32> =
            (-5..50).filter(|n| loaded.has(Kinds::SOLIDS, Vec3::new(0, 0, n * 16).into())).collect();
        assert_eq!(walled, [level], "{content}");
    }
    let bad = tmx(1, 1, &layer_with("Walls", "level=cave", "1"));
    assert_eq!(load(&bad, "").picture(), "#");
    assert_refused(try_load(View::Layered, &bad, ""), ErrorKind::BadMap, &["Walls", "level", "cave"]);
}

/// From the west: open ground, a ramp, a block, a ramp on a block, and a hollow under a roof.
pub fn terrain() -> String {
    let ground = layer("Solid", "0,1,2,2,2,0");
    let upper =
        layer_with("Solid", "level=1", "0,0,0,1,0,0").replacen("<layer", r#"<layer offsety="-16""#, 1);
    tmx(
        6,
        1,
        &(classes(&["ramp_east", "", "ladder"])
            + &ground
            + &upper
            + &layer_with("Walls", "level=2 height=2", "0,0,0,0,2,3")),
    )
}

#[test]
fn stacked_layers_load_as_columns() {
    use Space::{None, Ramp, Solid};
    let loaded = try_load(View::TopDown, terrain(), "").unwrap();
    let expected: [&[Space]; 5] =
        [&[], &[Ramp(Dir::PosX)], &[Solid], &[Solid, Ramp(Dir::PosX)], &[Solid, None, Solid, Solid]];
    for (x, expected) in (0..).zip(expected) {
        assert_eq!(column(&loaded, x), expected, "column {x}");
    }
    assert_eq!(loaded.bodies().len(), 1);
}

#[test]
fn ramps_lift_a_body_and_ladders_hold_it() {
    let Loaded { mut world, .. } = try_load(View::TopDown, terrain(), "").unwrap();
    let body = world.add_actor(Box3::new(Vec3::xy(0, 4), Vec3::new(8, 8, 8))).unwrap();
    world.set(body, setting::CLIMB, 1).unwrap();
    assert_eq!(walk(&mut world, body, 36, 0), Vec3::new(36, 4, 16));
    world.teleport(body, Vec3::new(84, 4, 40)).unwrap();
    assert_eq!(world.support(body, u32::MAX).unwrap().map(|found| found.tag), Some(terrace::tags::LADDER));
}

#[test]
fn a_ramp_cell_turns_with_its_tile() {
    let cells = [0, 1 << 31, 1 << 29, 3 << 29].map(|flags: u32| (1 | flags).to_string()).join(",");
    let loaded =
        try_load(View::TopDown, tmx(4, 1, &(classes(&["ramp_east"]) + &layer("Art", &cells))), "").unwrap();
    let expected = [Dir::PosX, Dir::NegX, Dir::PosY, Dir::NegY].map(|up| vec![Space::Ramp(up)]);
    assert_eq!([0, 1, 2, 3].map(|x| column(&loaded, x)), expected);
}

#[test]
fn a_stairs_object_in_a_top_down_world_rises_along_its_length() {
    let content = objects("Things", &stairs("hill", [0, 0, 64, 16], "up=east height=2"));
    let loaded = try_load(View::TopDown, tmx(4, 1, &content), "").unwrap();
    let height_at = |x| (0..64).filter(|&z| loaded.has(Kinds::SOLIDS, Vec3::new(x, 0, z).into())).count();
    assert_eq!([1, 31, 63, 64].map(height_at), [1, 16, 32, 0]);
}

#[test]
fn a_flat_map_keeps_its_offsets_in_every_view() {
    let raised = layer("Walls", "0,1").replacen("<layer", r#"<layer offsety="-16""#, 1);
    for view in [View::Side, View::TopDown, View::Layered] {
        let Loaded { mut world, .. } = try_load(view, tmx(1, 2, &raised), "").unwrap();
        let body = world.add_actor(Box3::rect(0, -40, 8, 8)).unwrap();
        assert_eq!(walk(&mut world, body, 0, 99), Vec3::xy(0, -8), "{view:?}");
    }
}

#[test]
fn a_path_is_found_over_the_main_grid_and_the_map_itself_says_so() {
    let Loaded { mut world, map } =
        try_load(View::TopDown, tmx(3, 2, &layer("Walls", "0,1,0, 0,0,0")), "").unwrap();
    let grid = world.map_bodies(map).unwrap().next().unwrap();
    let body = world.add_actor(Box3::rect(0, 0, 16, 16)).unwrap();
    let mut cost = |over| world.find_path(over, body, Vec3::xy(32, 0), Default::default(), &mut Vec::new());
    assert_eq!(cost(grid), Ok(Some(64.0)));
    assert!(cost(map).is_err_and(|error| error.message().contains("first of its bodies")));
}
