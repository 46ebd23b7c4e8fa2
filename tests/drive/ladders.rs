//! Ladders from the side, as sensor cells, ladder cells and sensors.

use crate::common::*;
use terrace::setting::{GRAVITY, LADDER_SPEED, TAG};
use terrace::{Box3, FileSet, Input, Vec3, View, World, tags};

const SHAFT: &str = "
    .....
    ##H##
    ..H..
    ..H..
    P.H..
    #####";

fn shafts() -> [Game; 3] {
    let mut with_body = Game::new(&SHAFT.replace('H', "."));
    let sensor = with_body.world.add_sensor(Box3::rect(32, 16, 16, 64)).unwrap();
    with_body.world.set(sensor, TAG, tags::LADDER).unwrap();
    [Game::new(SHAFT), Game::new(&SHAFT.replace('H', "L")), with_body]
}

#[test]
fn up_takes_hold_the_top_is_a_floor_and_down_goes_through_it() {
    for mut game in shafts() {
        // Half off the ladder, it has to line up with the hole.
        game.world.teleport(game.body, Vec3::xy(26, 64)).unwrap();
        assert!(game.tick(UP).on_ladder);
        game.hold(UP, 20);
        let held = game.at();
        assert!(game.hold(IDLE, 30).on_ladder && game.at() == held);
        let top = game.hold(UP, 60);
        assert!(top.on_ground && !top.on_ladder && game.at() == Vec3::xy(32, 0), "{}", game.at());
        assert_eq!((game.rise(JUMP), game.at().y), (54, 0));
        assert!((0..10).all(|_| game.tick(RIGHT).on_ground));
        game.world.teleport(game.body, Vec3::xy(40, 0)).unwrap();
        let foot = game.hold(DOWN, 90);
        assert!(foot.on_ground && !foot.on_ladder && game.at().y == 64, "{}", game.at());
    }
}

#[test]
fn a_jump_and_a_falling_box_pass_a_ladder() {
    for picture in [
        "..H... ..H... ..H... ..H... ..H... P.H... ######",
        "..L... ..L... ..L... ..L... ..L... P.L... ######",
    ] {
        let mut games = [Game::new(picture), Game::new(&picture.replace(['H', 'L'], "."))];
        for _ in 0..50 {
            let [one, other] = games.each_mut().map(|game| game.tick(Input::new(0.5, 0.0, true)).moved);
            assert_eq!(one, other);
        }
    }
    let mut game = Game::new(SHAFT);
    let falling = game.world.add_pushable(Box3::rect(34, -20, 12, 12)).unwrap();
    game.world.set(falling, GRAVITY, 900.0).unwrap();
    (0..60).for_each(|_| game.world.step(TICK).unwrap());
    assert_eq!(game.world.position(falling).unwrap().y, 68);
}

#[test]
fn it_jumps_off_with_up_held_and_stops_on_the_one_way_that_a_ladder_stands_on() {
    let mut game = Game::new("P H H H - . #");
    game.hold(DOWN, 100);
    assert_eq!(game.bounds().max().y, 64);
    game.hold(UP, 5);
    assert!(game.tick(Input::new(0.0, -1.0, true)).jumped);
    assert!(!game.hold(Input::new(0.0, -1.0, true), 5).on_ladder);
}

#[test]
fn with_no_ladder_speed_there_are_no_ladders() {
    let mut game = Game::new("P H H #").with(LADDER_SPEED, 0.0);
    assert!(!game.hold(UP, 60).on_ladder && game.at().y == 32);
}

#[test]
fn a_ladder_works_straight_from_a_map() {
    let mut files = FileSet::new();
    let map = r#"<map orientation="orthogonal" width="3" height="7" tilewidth="16" tileheight="16">
        <layer name="Walls"><data encoding="csv">0,0,0, 1,0,1, 0,0,0, 0,0,0, 0,0,0, 0,0,0, 1,1,1</data></layer>
        <layer name="Ladders"><data encoding="csv">0,0,0, 0,1,0, 0,1,0, 0,1,0, 0,1,0, 0,1,0, 0,0,0</data></layer>
        </map>"#;
    files.add("shaft.tmx", map);
    let mut world = World::new(View::Side);
    world.load_map_from(&files, "shaft.tmx", None).unwrap();
    let body = world.add_actor(Box3::rect(18, 80, 12, 16)).unwrap();
    let mut game = Game::of(world, body);
    assert!(game.hold(UP, 100).on_ground && game.at().y == 0);
    assert!(game.hold(IDLE, 30).on_ground && game.at().y == 0);
    assert!(game.hold(DOWN, 100).on_ground && game.at().y == 80);
    game.goal = Box3::rect(40, 0, 8, 8);
    assert!(game.solves());
}
