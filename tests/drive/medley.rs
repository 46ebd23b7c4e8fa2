//! Random scripts that mix the controller and its plans with every other feature of a side world.
//!
//! The library's own tests play them too, and validate the store after every call.

use super::common::*;
use super::levels::room;
use terrace::setting::*;
use terrace::{
    Box3, Dir, Filter, Id, Kinds, LineOptions, PathOptions, PlanOptions, PlanStep, Shape, Vec3, World, tags,
};

/// The bodies beside the player and the grid.
#[derive(Clone, Copy)]
struct Props {
    platform: Id,
    pushable: Id,
    rival: Id,
    zone: Id,
}

fn scene(seed: u64) -> (Game, Props) {
    let mut game = Game::new(&room(seed, 12, 9));
    let (bounds, world) = (game.bounds(), &mut game.world);
    let props = Props {
        platform: world.add_solid(Box3::rect(60, 70, 32, 6)).unwrap(),
        pushable: world.add_pushable(Box3::rect(100, 0, 14, 14)).unwrap(),
        rival: world.add_actor(Box3::rect(40, 0, 10, 14)).unwrap(),
        zone: world.add_sensor(Box3::rect(120, 60, 10, 68)).unwrap(),
    };
    world.set(props.platform, ONE_WAY, Some(Dir::NegY)).unwrap();
    world.set(props.pushable, GRAVITY, 900.0).unwrap();
    let hurtbox = world.add_sensor(bounds).unwrap();
    world.attach(hurtbox, Some(game.body)).unwrap();
    world.set(hurtbox, SEES_SENSORS, true).unwrap();
    (game, props)
}

/// Does the same to any two equal worlds, given the same seed.
fn meddle(game: &mut Game, Props { platform, pushable, rival, zone }: Props, seed: u64) {
    let (mut random, at) = (fastrand::Rng::with_seed(seed), game.at());
    let (world, body, grid) = (&mut game.world, game.body, game.grid);
    let (is_on, amount) = (random.bool(), random.i32(-60..60) as f32);
    let (actor, cell) =
        ([body, body, rival][random.usize(..3)], Vec3::xy(random.i32(1..11), random.i32(0..8)));
    // Holding is refused when the crate is too far or has no room, and so is moving a crate that is carried.
    let may_be_refused = |_: terrace::Result<()>| Ok(());
    match random.u32(..28) {
        0 => world.set_cell(grid, cell, if is_on { Shape::FULL } else { Shape::EMPTY }),
        1 => world.set(platform, VELOCITY_X, amount),
        2 => world.set(platform, VELOCITY_Y, amount / 2.0),
        3 => world.set(platform, TAG, [0, ICE, BELT, tags::SPIKES][random.usize(..4)]),
        4 => world.set(platform, ONE_WAY, is_on.then_some(Dir::NegY)),
        5 => world.set(zone, TAG, [0, tags::LADDER, tags::SPIKES][random.usize(..3)]),
        6 => world.set(actor, VELOCITY_Y, -300.0),
        7 => world.set(actor, CROUCH_HEIGHT, u16::from(is_on) * 8),
        8 => world.set(actor, EXTRA_JUMPS, is_on.into()),
        9 => world.set(actor, WALL_JUMP_SPEED, if is_on { 130.0 } else { 0.0 }),
        10 => world.set(actor, WALL_SLIDE_SPEED, amount.max(0.0)),
        11 => world.set(actor, BLOCKS, is_on),
        12 => world.set(actor, PUSH_STRENGTH, is_on.into()),
        13 => world.set(actor, SHOVE_STRENGTH, is_on.into()),
        14 => world.set(actor, STEEPEST_FLOOR, if is_on { 0.5 } else { 1e9 }),
        15 => world.set(actor, CATCH, is_on),
        16 => world.set(actor, CLEAR_REMAINDER, is_on),
        17 => world.set(actor, NUDGE_POS_X, u16::from(is_on) * 3),
        18 => world.set(actor, CLING, is_on.then_some(Dir::PosX)),
        19 => world.set(rival, terrace::setting::DOWN, Some([Dir::PosY, Dir::NegX][usize::from(is_on)])),
        20 => world.set(pushable, BOUNCE, if is_on { 0.5 } else { 0.0 }),
        21 => world.move_line(actor, amount / 4.0, -6.0, 0.0, LineOptions::default()).map(drop),
        22 => world.find_path(grid, rival, at, PathOptions::default(), &mut Vec::new()).map(drop),
        23 => may_be_refused(world.carry(body, pushable, Vec3::xy(0, -14))),
        24 => may_be_refused(
            world.put_down(body, at + Vec3::xy(12, 0)).and_then(|()| world.grip(body, pushable)),
        ),
        25 => may_be_refused(world.put_down(body, at + Vec3::xy(0, -14))),
        _ => may_be_refused(world.move_by(pushable, amount / 3.0, -10.0, 0.0).map(drop)),
    }
    .unwrap();
}

/// Plays a world beside a twin, which is now and then replaced by a snapshot or a copy of it.
pub fn play_twins(seed: u64, validate: impl Fn(&World)) {
    let ((mut game, props), mut masher, mut other) = (scene(seed), Masher::new(seed), Masher::new(!seed));
    let mut twin = game.clone();
    let is_free = |game: &Game| {
        let walls = Filter::new(Kinds::BLOCKERS, u32::MAX).except(game.body);
        game.world.first_in(game.bounds(), walls).unwrap().is_none()
    };
    for tick in 0..600 {
        let when = format!("seed {seed}, tick {tick}");
        match masher.random.u32(..40) {
            0 => twin.world = World::from_snapshot(&game.world.save_snapshot()).unwrap(),
            1 => twin.world.clone_from(&game.world),
            2..6 => {
                [&mut game, &mut twin].into_iter().for_each(|game| meddle(game, props, seed << 16 | tick))
            }
            _ => {}
        }
        let (inputs, was_free) = ([masher.input(), other.input()], is_free(&game));
        let report = game.tick(inputs[0]);
        assert_eq!(report, twin.tick(inputs[0]), "{when}");
        // Ladder tops aside, the floor is what the world's own queries say.
        if let Some(footing) = game.world.footing(game.body).unwrap().filter(|_| report.on_ground) {
            let normal = game.world.normal(game.body, Dir::PosY).unwrap();
            assert_eq!((report.floor_tag, Some(report.floor_normal)), (footing.tag, normal), "{when}");
        }
        assert!(is_free(&game) || !was_free, "{when}");
        validate(&game.world);
        for Game { world, .. } in [&mut game, &mut twin] {
            world.drive(props.rival, inputs[1], TICK).unwrap();
            world.step(TICK).unwrap();
            validate(world);
        }
        assert_eq!(game.world.checksum(), twin.world.checksum(), "{when}");
    }
}

/// Plans on a budget. Between some of the calls, there is a search by another body or for another goal.
fn plan_amid_others(game: &mut Game, rival: Id, goal: Box3, options: &PlanOptions) -> (Vec<PlanStep>, bool) {
    let (options, mut steps) = (options.clone().with_budget(1000), Vec::new());
    for call in 0.. {
        if let Ok(arrives) = game.world.plan(game.body, goal, TICK, &options, &mut steps) {
            return (steps, arrives);
        }
        if call % 3 == 0 {
            let _ = game.world.reachable([rival, game.body][call % 2], TICK, &options, &mut Vec::new());
        }
    }
    unreachable!()
}

/// Plans in a world that keeps changing, and in a fresh copy of it. Returns how many plans it played to their goal.
pub fn plan_amid_changes(seed: u64, validate: impl Fn(&World)) -> usize {
    let ((mut game, props), mut masher, mut arrivals) = (scene(seed), Masher::new(seed), 0);
    let mut earlier = game.world.save_snapshot();
    for round in 0..12 {
        let when = format!("seed {seed}, round {round}");
        if round % 5 == 4 {
            let now = game.world.save_snapshot();
            game.world.restore_snapshot(&std::mem::replace(&mut earlier, now)).unwrap();
        }
        (0..3).for_each(|more| meddle(&mut game, props, seed << 16 | round << 2 | more));
        for _ in 0..masher.random.u32(..40) {
            game.tick(masher.input());
            game.world.drive(props.rival, masher.input(), TICK).unwrap();
            game.world.step(TICK).unwrap();
        }
        game.world.take_events().for_each(drop);
        let goal = Box3::rect(masher.random.i32(16..160), masher.random.i32(32..112), 24, 24);
        let (mut cold, options) = (game.clone(), PlanOptions::default().nearest());
        let options = if seed.is_multiple_of(2) { options.avoiding(tags::SPIKES) } else { options };
        let (before, plan) = (game.world.checksum(), game.plan(goal, &options));
        validate(&game.world);
        assert_eq!((game.world.checksum(), game.world.take_events().count()), (before, 0), "{when}");
        assert!(plan == cold.plan(goal, &options), "{when}");
        if round % 4 == 0 {
            assert!(plan == plan_amid_others(&mut game.clone(), props.rival, goal, &options), "{when}");
        }
        if plan.1 {
            cold.play(&plan.0, goal);
            arrivals += 1;
        }
    }
    arrivals
}
