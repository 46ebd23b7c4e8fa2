//! In the air, from the side.

use crate::common::*;
use terrace::setting::{
    AIR_CONTROL, APEX_GRAVITY, APEX_SPEED, CAN_DROP, CAN_JUMP, CORNER_CORRECTION, COYOTE_TIME, EXTRA_JUMPS,
    JUMP_BUFFER, JUMP_HEIGHT, JUMP_SUSTAIN, JUMP_TIME, LIFT_BOOST, VELOCITY_X, VELOCITY_Y, WALL_JUMP_SPEED,
    WALL_SLIDE_SPEED,
};
use terrace::{Box3, Dir, Input, Vec3};

#[test]
fn with_no_set_up_it_jumps_on_to_three_tiles_and_not_four() {
    for (tiles, feet) in [(3, 16 - 48), (4, 16)] {
        let mut game = Game::flat();
        game.world.add_solid(Box3::rect(32, 16 - 16 * tiles, 200, 16 * tiles)).unwrap();
        game.rise(LEAP);
        assert_eq!(game.bounds().max().y, feet);
    }
}

#[test]
fn a_jump_has_the_height_and_time_that_it_was_given() {
    for (height, time, sustain, apex_speed, apex_gravity) in [
        (54.0, 0.4, 0.0, 40.0, 0.5),
        (20.0, 0.5, 0.2, 0.0, 0.5),
        (100.0, 0.3, 0.1, 90.0, 0.1),
        (30.0, 0.4, 0.1, 900.0, 0.3),
    ] {
        for rate in [30.0, 60.0, 144.0] {
            let mut game = Game::flat().at_rate(rate).with(JUMP_HEIGHT, height).with(JUMP_TIME, time);
            game = game
                .with(JUMP_SUSTAIN, sustain)
                .with(APEX_SPEED, apex_speed)
                .with(APEX_GRAVITY, apex_gravity);
            assert_eq!(game.clone().rise(JUMP), height as i32, "at {rate}");
            let ticks = (1..).find(|_| game.tick(JUMP).velocity[1] > -0.01).unwrap();
            assert!((ticks as f32 - time * rate).abs() <= 1.0, "{ticks} ticks at {rate}");
        }
    }
}

#[test]
fn a_jump_is_as_high_from_a_slope_of_either_direction() {
    let hill = r"
        ....../\......
        ...../##\.....
        ..../####\....
        .../######\...
        P./########\..
        ##############";
    for rate in [30.0, 60.0, 144.0] {
        for x in [40, 160] {
            let mut game = Game::new(hill).at_rate(rate);
            while game.at().x < x {
                game.tick(RIGHT);
            }
            assert!(game.tick(RIGHT).floor_normal[0].abs() > 0.5);
            // Uphill it lands early, so it lets go of the stick once it is off the ground.
            let gained = -game.tick(LEAP).moved.y;
            assert!((gained + game.rise(JUMP) - 54).abs() <= 1, "from {x} at {rate}");
        }
    }
}

#[test]
fn the_documented_settings_give_celestes_jump() {
    let mut game = Game::flat().like_celeste();
    assert_eq!(game.hold(RIGHT, 30).velocity[0], 90.0);
    let (mut tap, start) = (game.clone(), game.at().x);
    let [forwards, down, _] = game.clone().tick(LEAP).velocity;
    assert!(forwards == 130.0 && (down + 105.0).abs() < 0.5, "{forwards} {down}");
    assert_eq!(game.rise(LEAP), 27);
    assert!((game.at().x - start - 62).abs() <= 1, "{}", game.at().x - start);
    let speeds = [LEAP, RIGHT].map(|input| tap.tick(input).velocity[1]);
    assert!(((speeds[1] - speeds[0]) / TICK - 900.0).abs() < 9.0, "{speeds:?}");
    assert_eq!(Game::new("P").like_celeste().hold(IDLE, 60).velocity[1], 160.0);
}

#[test]
fn the_longer_the_button_is_held_the_higher_it_goes() {
    let heights = [1, 6, 12, 24].map(|ticks| {
        let mut game = Game::flat();
        game.hold(JUMP, ticks);
        -game.at().y + game.rise(IDLE)
    });
    assert!(heights.is_sorted_by(|a, b| a < b) && heights[0] < 27 && heights[3] == 54, "{heights:?}");
    let mut game = Game::flat();
    assert_eq!((0..200).filter(|_| game.tick(JUMP).jumped).count(), 1);
    assert!(!Game::flat().with(CAN_JUMP, false).tick(JUMP).jumped);
}

#[test]
fn coyote_time_and_the_buffer_last_a_tenth_of_a_second() {
    for (time, waited, jumps) in [(0.1, 5, true), (0.1, 6, false), (0.0, 0, false)] {
        let mut game = Game::new("P #").with(COYOTE_TIME, time);
        game.until(RIGHT, |tick| tick.left_ground);
        (0..waited).for_each(|_| _ = game.tick(RIGHT));
        assert_eq!(game.tick(LEAP).jumped, jumps, "after {waited}");
    }
    for (time, early, jumps) in [(0.1, 5, true), (0.1, 6, false), (0.0, 1, false)] {
        let mut game = Game::new("P . . . #").with(JUMP_BUFFER, time);
        let mut trial = game.clone();
        let fall = (1..).find(|_| trial.tick(IDLE).on_ground).unwrap();
        game.hold(IDLE, fall - early);
        assert_eq!((0..20).any(|_| game.tick(JUMP).jumped), jumps, "{early} early");
    }
}

#[test]
fn extra_jumps_come_back_on_landing() {
    for extra in [0, 2] {
        let mut game = Game::flat().with(EXTRA_JUMPS, extra).with(JUMP_BUFFER, 0.0);
        for _ in 0..2 {
            let jumps = (0..16).filter(|tick| game.tick(Input::new(0.0, 0.0, tick % 4 < 3)).jumped).count();
            assert_eq!(jumps, 1 + usize::from(extra));
            game.rise(IDLE);
        }
    }
}

#[test]
fn it_slides_down_a_wall_and_jumps_off_it_only_if_asked_to() {
    let mut plain = Game::new("P");
    plain.world.add_solid(Box3::rect(14, -500, 16, 2000)).unwrap();
    let mut game = plain.clone().with(WALL_SLIDE_SPEED, 40.0).with(WALL_JUMP_SPEED, 130.0);
    assert!(plain.hold(RIGHT, 40).velocity[1] == 320.0 && !plain.tick(LEAP).jumped);
    let tick = game.hold(RIGHT, 40);
    assert_eq!((tick.velocity[1], tick.wall_sliding, tick.wall), (40.0, true, Some(Dir::PosX)));
    assert!(game.tick(LEAP).jumped);
    assert_eq!(game.hold(LEAP, 8).velocity[0], -130.0);
}

#[test]
fn down_and_jump_drop_through_one_one_way_only() {
    let (drop, mut game) = (Input::new(0.0, 1.0, true), Game::new("P - - #"));
    assert!(game.clone().with(CAN_DROP, false).tick(drop).jumped);
    for feet in [32, 48] {
        game.tick(IDLE);
        assert!(game.tick(drop).left_ground);
        game.rise(drop);
        assert_eq!(game.bounds().max().y, feet);
    }
    game.tick(IDLE);
    assert!(game.tick(drop).jumped);
}

#[test]
fn a_head_is_nudged_round_a_corner_but_never_against_the_run() {
    let jump = |input, correction| {
        let mut game = Game::flat().with(CORNER_CORRECTION, correction).with(AIR_CONTROL, 0.0);
        game.world.add_solid(Box3::rect(-50, -18, 55, 16)).unwrap();
        (game.tick(input).hit_head, game.at().x)
    };
    assert_eq!([jump(JUMP, 4), jump(JUMP, 2)], [(false, 5), (true, 2)]);
    assert!(jump(Input::new(-1.0, 0.0, true), 4).0);
}

#[test]
fn a_jump_takes_a_capped_lift_speed_until_that_expires() {
    let mut game = Game::new("P").with(LIFT_BOOST, 100.0);
    let lift = game.world.add_solid(Box3::rect(-100, 16, 400, 8)).unwrap();
    let plain = game.clone().tick(JUMP).velocity[1];
    game.world.set(lift, VELOCITY_X, 180.0).unwrap();
    game.world.set(lift, VELOCITY_Y, -60.0).unwrap();
    game.tick(IDLE);
    game.world.step(TICK).unwrap();
    let [x, y, _] = game.clone().tick(JUMP).velocity;
    assert!(x == 100.0 && (y - plain + 60.0).abs() < 0.01, "{x} {y}");
    game.hold(IDLE, 10);
    assert_eq!(game.tick(JUMP).velocity, [0.0, plain, 0.0]);
}

#[test]
fn a_spring_is_a_velocity_and_the_landing_says_how_fast() {
    let mut game = Game::flat();
    game.tick(IDLE);
    game.world.set(game.body, VELOCITY_Y, -200.0).unwrap();
    assert!(game.tick(IDLE).left_ground && !game.tick(JUMP).jumped);
    let speed = game.until(IDLE, |tick| tick.on_ground).landed.unwrap();
    assert!((speed - 200.0).abs() < 15.0 && game.at() == Vec3::xy(2, 0), "{speed}");
}

#[test]
fn pressing_on_a_wall_it_slips_into_a_tunnel_of_its_own_height() {
    for (rate, depth) in [30.0, 60.0, 144.0].into_iter().flat_map(|rate| (90..102).map(move |y| (rate, y))) {
        let mut game = Game::new("P").at_rate(rate);
        for wall in [Box3::rect(14, -99, 64, 99 + depth), Box3::rect(14, depth + 16, 64, 99)] {
            game.world.add_solid(wall).unwrap();
        }
        let mut rising = game.clone();
        game.until(RIGHT, |tick| tick.on_ground);
        rising.world.add_solid(Box3::rect(0, 150, 14, 8)).unwrap();
        rising.until(IDLE, |tick| tick.on_ground);
        assert!(rising.until(LEAP, |tick| tick.on_ground).landed.is_some());
        assert_eq!([game.at().y, rising.at().y], [depth; 2], "at {rate}");
    }
}

#[test]
fn it_rides_a_platform_and_jumps_up_through_a_moving_one_way() {
    let mut game = Game::new("P");
    let [lower, upper] = [16, -16].map(|y| game.world.add_solid(Box3::rect(-200, y, 400, 4)).unwrap());
    game.world.set(upper, terrace::setting::ONE_WAY, Some(Dir::NegY)).unwrap();
    for (platform, setting, speed) in
        [(lower, VELOCITY_X, 60.0), (lower, VELOCITY_Y, 60.0), (upper, VELOCITY_Y, 60.0)]
    {
        game.world.set(platform, setting, speed).unwrap();
    }
    let frame = |game: &mut Game, input| (game.tick(input), game.world.step(TICK).unwrap()).0;
    assert!((0..30).all(|_| frame(&mut game, IDLE).floor == Some(lower)));
    assert_eq!(game.at(), Vec3::xy(32, 30));
    assert_eq!((0..90).map(|_| frame(&mut game, JUMP)).last().unwrap().floor, Some(upper));
}
