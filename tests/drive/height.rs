//! The controller seen from above.

use crate::common::*;
use terrace::{Box3, Input, Role, Shape, Vec3, View, World, setting};

fn walker(view: View) -> Game {
    let mut world = World::new(view);
    let body = world.add_actor(Box3::new(Vec3::ZERO, Vec3::new(10, 10, 14))).unwrap();
    let game = Game::of(world, body);
    if view == View::Side { game.with(setting::DOWN, None) } else { game }
}

#[test]
fn it_walks_as_fast_in_every_direction_and_slides_along_a_wall() {
    for view in [View::TopDown, View::Layered, View::Side] {
        for (x, y) in [(1.0, 0.0), (1.0, 1.0), (-0.6, 0.8), (0.0, -1.0)] {
            let mut game = walker(view);
            assert!(game.hold(Input::new(x, y, false), 60).on_ground);
            // Five ticks of speeding up lose 5 px of the 120.
            let gone = (game.at().x as f32).hypot(game.at().y as f32);
            assert!((gone - 115.0).abs() < 1.0, "{gone} in {view:?}");
        }
        let mut game = walker(view);
        game.world.add_solid(Box3::new(Vec3::new(10, -50, 0), Vec3::new(16, 500, 64))).unwrap();
        assert_eq!(game.hold(Input::new(1.0, 1.0, false), 60).wall, Some(terrace::Dir::PosX));
        assert!(game.at().x == 0 && (game.at().y - 81).abs() <= 1, "{}", game.at());
        assert_eq!(game.tick(JUMP).jumped, view == View::TopDown);
    }
}

#[test]
fn it_jumps_on_to_a_block_and_falls_off_it() {
    let mut game = walker(View::TopDown);
    game.world.add_solid(Box3::new(Vec3::new(30, -50, 0), Vec3::new(64, 100, 32))).unwrap();
    game.until(LEAP, |tick| tick.landed.is_some());
    assert_eq!(game.at().z, 32);
    game.until(RIGHT, |tick| tick.landed.is_some());
    assert_eq!(game.at().z, 0);
}

#[test]
fn it_climbs_a_ladder_by_pushing_at_its_wall_and_comes_down_by_pulling_away() {
    let mut game = walker(View::TopDown);
    let world = &mut game.world;
    let grid = world.add_grid(Vec3::new(16, 0, 0), Vec3::new(16, 16, 16), Vec3::new(1, 1, 5)).unwrap();
    let ladder = world.add_shape(&Shape::full(Role::Ladder, 0)).unwrap();
    (0..5).for_each(|z| world.set_cell(grid, Vec3::new(0, 0, z), ladder).unwrap());
    world.add_solid(Box3::new(Vec3::new(32, -50, 0), Vec3::new(200, 100, 80))).unwrap();
    game.until(RIGHT, |tick| tick.on_ladder);
    assert!(game.hold(RIGHT, 90).on_ground && game.at().z == 80 && game.at().x > 32, "{}", game.at());
    game.until(LEFT, |tick| tick.on_ladder);
    assert!((0..60).all(|_| game.tick(LEFT).on_ladder));
    assert!(game.hold(LEFT, 30).on_ground && game.at().z == 0 && game.at().x < 6, "{}", game.at());
}

#[test]
fn it_climbs_a_columns_ladder_to_a_wall_top() {
    for side in [8, 12, 16] {
        let mut world = World::new(View::TopDown);
        let grid = world.add_grid(Vec3::ZERO, Vec3::new(16, 16, 16), Vec3::new(1, 9, 5)).unwrap();
        world.set_column(grid, 0, 6, &[terrace::Space::Ladder; 5]).unwrap();
        world.fill_cells(grid, Box3::new(Vec3::ZERO, Vec3::new(1, 6, 5)), Shape::FULL).unwrap();
        let body = world.add_actor(Box3::new(Vec3::xy(0, 128), Vec3::new(side, side, 16))).unwrap();
        let mut game = Game::of(world, body);
        game.until(UP, |tick| tick.on_ladder);
        assert!(game.hold(UP, 85).on_ground && game.at().z == 80, "{side}: {}", game.at());
        game.until(DOWN, |tick| tick.on_ladder);
        game.until(DOWN, |tick| !tick.on_ladder);
        assert_eq!(game.at().z, 0, "{side}");
    }
}

#[test]
fn it_slips_round_a_corner_but_goes_along_a_slanted_wall_at_the_projected_speed() {
    for (correction, gets_by) in [(4, true), (0, false)] {
        let mut game = walker(View::Layered).with(setting::CORNER_CORRECTION, correction);
        game.world.add_solid(Box3::new(Vec3::new(20, 7, 0), Vec3::new(16, 50, 14))).unwrap();
        game.hold(RIGHT, 30);
        assert_eq!(game.at().x > 36, gets_by);
    }
    let mut game = walker(View::Layered);
    for step in 0..200 {
        game.world.add_solid(Box3::new(Vec3::new(10 + step, 9 - step, 0), Vec3::new(40, 1, 14))).unwrap();
    }
    game.hold(RIGHT, 20);
    // Of 120 px/s at 45 degrees to the wall, half is left on each axis.
    let start = game.at();
    game.hold(RIGHT, 60);
    assert!((game.at().x - start.x - 60).abs() <= 6, "{start} to {}", game.at());
}
