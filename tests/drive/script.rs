//! Random scripts that mix the controller with edits, other bodies, settings, snapshots and copies.

use crate::common::*;
use crate::coverage::random_level;
use terrace::setting::*;
use terrace::{Box3, Filter, Id, Kinds, PlanOptions, Shape, Vec3, World};

/// Does the same to any two equal worlds, given the same seed.
fn meddle(game: &mut Game, others: [Id; 2], seed: u64) {
    let (mut random, Game { world, body, grid, .. }) = (fastrand::Rng::with_seed(seed), game);
    let ([platform, pushable], body) = (others, *body);
    match random.u32(..12) {
        0 => world.set_cell(*grid, Vec3::xy(random.i32(1..11), random.i32(0..8)), Shape::EMPTY),
        1 => world.set(platform, VELOCITY_X, random.i32(-60..60) as f32),
        2 => world.set(body, VELOCITY_Y, -300.0),
        3 => world.set(body, CROUCH_HEIGHT, random.u16(0..2) * 8),
        4 => world.set(body, EXTRA_JUMPS, random.u16(0..2)),
        5 => world.set(body, WALL_JUMP_SPEED, random.u32(0..2) as f32 * 130.0),
        6 => world.set(body, BLOCKS, random.bool()),
        7 => world.set(body, PUSH_STRENGTH, random.u32(0..2)),
        8 => world.set(body, STEEPEST_FLOOR, [0.5, 1e9][random.usize(..2)]),
        9 => world.set(platform, TAG, [0, ICE, BELT][random.usize(..3)]),
        _ => world.move_by(pushable, random.i32(-20..20) as f32, -10.0, 0.0).map(drop),
    }
    .unwrap();
}

fn scene(seed: u64) -> (Game, [Id; 2]) {
    let mut game = random_level(seed, 12, 9);
    let platform = game.world.add_solid(Box3::rect(60, 70, 32, 6)).unwrap();
    game.world.set(platform, ONE_WAY, Some(terrace::Dir::NegY)).unwrap();
    let pushable = game.world.add_pushable(Box3::rect(100, 0, 14, 14)).unwrap();
    game.world.set(pushable, GRAVITY, 900.0).unwrap();
    let hurtbox = game.world.add_sensor(game.bounds()).unwrap();
    game.world.attach(hurtbox, Some(game.body)).unwrap();
    (game, [platform, pushable])
}

#[test]
fn a_restored_or_copied_world_plays_on_the_same_and_no_tick_ends_in_a_wall() {
    for seed in 0..30 {
        let ((mut game, others), mut masher) = (scene(seed), Masher::new(seed));
        let mut twin = game.clone();
        for tick in 0..600 {
            match masher.random.u32(..40) {
                0 => twin.world = World::from_snapshot(&game.world.save_snapshot()).unwrap(),
                1 => twin.world.clone_from(&game.world),
                2 | 3 => [&mut game, &mut twin]
                    .into_iter()
                    .for_each(|game| meddle(game, others, seed << 16 | tick)),
                _ => {}
            }
            let is_free = |game: &Game| {
                let walls = Filter::new(Kinds::BLOCKERS, u32::MAX).except(game.body);
                game.world.first_in(game.bounds(), walls).unwrap().is_none()
            };
            let (input, was_free) = (masher.input(), is_free(&game));
            assert_eq!(game.tick(input), twin.tick(input), "seed {seed}, tick {tick}");
            assert!(is_free(&game) || !was_free, "seed {seed}, tick {tick}");
            [&mut game, &mut twin].into_iter().for_each(|game| game.world.step(TICK).unwrap());
            assert_eq!(game.world.checksum(), twin.world.checksum(), "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn the_checksum_covers_the_controllers_state() {
    let mut game = Game::flat();
    game.tick(IDLE);
    let (before, mut state) = (game.world.checksum(), game.world.drive_state(game.body).unwrap());
    state.buffer_left = 0.05;
    game.world.set_drive_state(game.body, state).unwrap();
    assert_ne!(game.world.checksum(), before);
}

#[test]
fn the_cache_never_changes_a_plan_and_planning_changes_nothing() {
    let mut arrivals = 0;
    for seed in 0..4 {
        let ((mut game, others), mut masher) = (scene(seed), Masher::new(seed));
        let earlier = game.world.save_snapshot();
        for round in 0..12 {
            if round % 5 == 4 {
                game.world.restore_snapshot(&earlier).unwrap();
            }
            meddle(&mut game, others, seed << 16 | round);
            for _ in 0..masher.random.u32(..40) {
                game.tick(masher.input());
                game.world.step(TICK).unwrap();
            }
            game.world.take_events().for_each(drop);
            let goal = Box3::rect(masher.random.i32(16..160), masher.random.i32(32..112), 24, 24);
            let (mut cold, options) = (game.clone(), PlanOptions::default().nearest());
            let (before, plan) = (game.world.checksum(), game.plan(goal, &options));
            assert_eq!((game.world.checksum(), game.world.take_events().count()), (before, 0), "seed {seed}");
            assert!(plan == cold.plan(goal, &options), "seed {seed}, round {round}");
            if plan.1 {
                cold.play(&plan.0, goal);
                arrivals += 1;
            }
        }
    }
    assert!(arrivals > 20, "{arrivals}");
}
