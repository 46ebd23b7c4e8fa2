//! On the ground, from the side.

use crate::common::*;
use terrace::setting::{self, *};
use terrace::{Box3, Dir, ErrorKind, Event, Input, Vec3};

const HILL: &str = r"
    ............
    ..../##\....
    P../####\...
    ############";

#[test]
fn it_speeds_up_and_brakes_at_its_rates() {
    let mut game = Game::flat().with(RUN_BRAKING, 2400.0);
    assert!((game.hold(RIGHT, 3).velocity[0] - 60.0).abs() < 0.01);
    assert_eq!(game.hold(RIGHT, 4).velocity[0], 120.0);
    assert_eq!(game.tick(RIGHT).moved, Vec3::xy(2, 0));
    assert!((game.hold(IDLE, 2).velocity[0] - 40.0).abs() < 0.01);
    assert_eq!(game.hold(Input::new(-0.5, 0.0, false), 20).velocity[0], -60.0);
    assert_eq!(game.hold(Input::new(-7.0, 0.0, false), 20).velocity[0], -120.0);
}

#[test]
fn it_keeps_its_feet_on_a_hill_and_leaves_the_bodys_settings_alone() {
    let (mut game, mut normals) = (Game::new(HILL), Vec::new());
    while game.at().x < 170 {
        let tick = game.tick(RIGHT);
        assert!(tick.on_ground && tick.wall.is_none() && tick.landed.is_none(), "at {}", game.at());
        normals.push((tick.floor_normal[0] * 100.0).round() as i32);
    }
    assert!([-71, 0, 71].iter().all(|x| normals.contains(x)), "{normals:?}");
    assert_eq!((game.world.get(game.body, CLIMB), game.world.get(game.body, KEEP_SPEED)), (Ok(0), Ok(false)));
    assert_eq!(Game::new(HILL).with(STEP_HEIGHT, 0).hold(RIGHT, 60).wall, Some(Dir::PosX));
}

#[test]
fn it_neither_climbs_nor_stands_on_what_is_too_steep() {
    let mut game = Game::new(HILL).with(STEEPEST_FLOOR, 0.5);
    game.hold(RIGHT, 120);
    let foot = game.at();
    assert!(foot.y > 24 && (0..20).all(|_| game.tick(RIGHT).on_ground && game.at() == foot), "{foot}");
    game.world.teleport(game.body, Vec3::xy(56, 0)).unwrap();
    assert!(game.hold(IDLE, 120).on_ground && game.at().y > 24, "{}", game.at());
}

#[test]
fn jumping_again_and_again_does_not_climb_what_is_too_steep() {
    let mut game = Game::new(HILL).with(STEEPEST_FLOOR, 0.5).with(JUMP_HEIGHT, 12.0);
    for tick in 0..600 {
        game.tick(Input::new(1.0, 0.0, tick % 8 < 7));
        assert!(game.at().y > 32 - 20, "{}", game.at());
    }
}

#[test]
fn a_wall_is_reported_in_every_tick_of_pressing() {
    let mut game = Game::new("P.# ###");
    game.until(RIGHT, |tick| tick.wall.is_some());
    assert!((0..20).all(|_| game.tick(RIGHT).wall == Some(Dir::PosX)));
    assert_eq!((game.at().x, game.tick(IDLE).wall), (20, None));
}

#[test]
fn ice_is_slippery_and_a_belt_carries_with_no_step() {
    assert!((Game::new("P... iiii").hold(RIGHT, 5).velocity[0] - 20.0).abs() < 0.01);
    let mut game = Game::new("P... >>>>");
    assert_eq!((game.hold(IDLE, 60).floor_tag, game.at().x), (BELT, 32));
    game.world.step(1.0).unwrap();
    assert_eq!(game.at().x, 32);
    assert_eq!(game.tick(JUMP).velocity[0], 30.0);
}

#[test]
fn it_crawls_through_a_tunnel_and_stands_up_only_where_there_is_room() {
    let mut game = Game::flat().with(CROUCH_HEIGHT, 8);
    game.world.add_solid(Box3::rect(30, -24, 40, 32)).unwrap();
    let lamp = game.world.add_sensor(Box3::rect(0, 0, 8, 4)).unwrap();
    game.world.take_events().for_each(drop);
    assert!(game.tick(crate::common::DOWN).crouching);
    assert_eq!(game.bounds(), Box3::rect(2, 8, 12, 8));
    assert!(
        matches!(game.world.take_events().collect::<Vec<_>>()[..], [Event::Exit { sensor, .. }] if sensor == lamp)
    );
    assert_eq!(game.hold(Input::new(1.0, 1.0, false), 50).velocity[0], 50.0);
    game.until(RIGHT, |tick| !tick.crouching);
    assert!((70..72).contains(&game.at().x) && game.bounds().size.y == 16);
}

#[test]
fn a_dash_is_a_velocity_and_two_timers() {
    let mut game = Game::new("P");
    let mut state = game.world.drive_state(game.body).unwrap();
    (state.steer_lock_left, state.sustain_left) = (0.15, 0.15);
    game.world.set_drive_state(game.body, state).unwrap();
    game.world.set(game.body, VELOCITY_X, 240.0).unwrap();
    game.hold(LEFT, 9);
    assert_eq!(game.at(), Vec3::xy(2 + 36, 0));
    assert!(game.tick(LEFT).velocity[1] > 0.0);
}

#[test]
fn it_plays_the_same_whichever_way_is_down() {
    let upright = [Box3::rect(-99, 16, 400, 16), Box3::rect(60, -16, 120, 32), Box3::rect(0, -60, 20, 16)];
    type Turn = fn([i32; 2]) -> [i32; 2];
    let turns: [(Dir, Turn); 4] = [
        (Dir::PosY, |p| p),
        (Dir::NegY, |[x, y]| [x, -y]),
        (Dir::PosX, |[x, y]| [y, x]),
        (Dir::NegX, |[x, y]| [-y, x]),
    ];
    let ends = turns.map(|(down, turn)| {
        let turned = |it: Box3| {
            let ([ax, ay], [bx, by]) = (turn([it.min.x, it.min.y]), turn([it.max().x, it.max().y]));
            Box3::rect(ax.min(bx), ay.min(by), (ax - bx).abs(), (ay - by).abs())
        };
        let mut game = Game::new("P").with(setting::DOWN, Some(down));
        game.world.resize(game.body, turned(Box3::rect(0, 0, 12, 16))).unwrap();
        upright.iter().for_each(|&wall| _ = game.world.add_solid(turned(wall)).unwrap());
        let [x, y] = turn([1, 0]).map(|part| part as f32);
        game.hold(Input::new(x, y, false), 40);
        let tick = game.until(Input::new(x, y, true), |tick| tick.landed.is_some());
        assert!(overlap(game.bounds(), turned(Box3::rect(60, -17, 120, 1))), "{down:?}");
        game.goal = turned(Box3::rect(-90, 0, 16, 16));
        assert!(game.solves(), "{down:?}");
        tick.landed
    });
    assert_eq!(ends, [ends[0]; 4]);
}

#[test]
fn bad_input_is_refused_by_name_and_changes_nothing() {
    let mut game = Game::new("P #");
    let (before, body) = (game.world.checksum(), game.body);
    for (id, input, seconds, kind, word) in [
        (body, Input::new(f32::NAN, 0.0, false), TICK, ErrorKind::InvalidArgument, "input: its x"),
        (body, Input::new(0.0, f32::INFINITY, false), TICK, ErrorKind::InvalidArgument, "input: its y"),
        (body, IDLE, 0.0, ErrorKind::InvalidArgument, "seconds"),
        (body, IDLE, f32::NAN, ErrorKind::InvalidArgument, "seconds"),
        (body, IDLE, 61.0, ErrorKind::Limit, "seconds"),
        (game.grid, IDLE, TICK, ErrorKind::WrongKind, "grid"),
    ] {
        let error = game.world.drive(id, input, seconds).unwrap_err();
        assert!(error.kind() == kind && error.message().contains(word), "{error}");
    }
    assert_eq!(game.world.checksum(), before);
}
