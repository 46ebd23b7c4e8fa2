//! A body that finds a new path again and again arrives.

use crate::scene::{Scene, at};
use crate::town::{Town, plain};
use terrace::{Box3, Follower, PathOptions, Progress, Vec3, View, setting};

/// The frames that it takes with a new path every `interval`, unless there is none or it takes over `most`.
fn chase(
    mut scene: Scene,
    goal: Vec3,
    options: PathOptions,
    speed: f32,
    interval: usize,
    most: usize,
) -> Option<usize> {
    let (mut follower, mut points) = (Follower::default(), Vec::new());
    (0..most).find(|frame| {
        if frame % interval == 0 {
            scene.world.find_path(scene.grid, scene.body, goal, options, &mut points).unwrap();
            follower.restart();
        }
        scene.world.follow_path(scene.body, &points, &mut follower, speed).unwrap() == Progress::Arrived
    })
}

#[test]
fn a_new_path_and_a_new_follower_in_each_frame_arrive() {
    let mut scene = Scene::new(View::TopDown, Vec3::new(4, 4, 1));
    scene.body(Vec3::ZERO, Vec3::new(12, 8, 8));
    let arrives = (0..37).any(|_| {
        let points = scene.search(Vec3::xy(12, 16), plain()).unwrap().unwrap().points;
        scene.world.follow_path(scene.body, &points, &mut Follower::default(), 1.0).unwrap()
            == Progress::Arrived
    });
    assert!(arrives);
}

fn chases_end(options: PathOptions) {
    let (mut late, seeds) =
        (Vec::new(), std::env::var("TERRACE_SEEDS").map_or(60, |seeds| seeds.parse().unwrap()));
    for seed in 0..seeds {
        let mut town = Town::new(seed, 14, seed as usize % 3 * 5);
        let goal = if options.nearest { town.any_point() } else { town.free_point() };
        if town.scene.search(goal, options).unwrap().is_none() {
            continue;
        }
        let (speed, interval) =
            ([0.4, 1.0, 1.5, 3.7][town.rng.usize(..4)], [1, 1, 2, 7][town.rng.usize(..4)]);
        let once = chase(town.scene.clone(), goal, options, speed, usize::MAX, 100_000).unwrap();
        let frames = chase(town.scene, goal, options, speed, interval, 2 * once + 100);
        if frames.is_none_or(|frames| frames > once + once / 10 + 1) {
            late.push((seed, once, frames));
        }
    }
    assert_eq!(late, [], "seed, frames by one path, frames of the chase");
}

#[test]
fn a_chase_is_at_most_a_tenth_slower_than_one_path() {
    chases_end(plain());
    chases_end(plain().four_way());
}

#[test]
fn so_is_one_by_straight_paths() {
    chases_end(plain().straight());
}

#[test]
fn so_is_one_that_ends_near_its_goal() {
    chases_end(plain().nearest());
    chases_end(plain().within(20));
}

#[test]
fn so_is_one_by_straight_paths_that_end_near_their_goal() {
    chases_end(plain().nearest().straight());
}

#[test]
fn a_chase_ends_over_ramps_ladders_and_drops() {
    let mut scene = Scene::columns(&["0>11H2200", "000000000"]);
    scene.body(Vec3::xy(1, 1), Vec3::new(12, 12, 16)).set(setting::CLIMB, 1).set(setting::SNAP, 1);
    scene.set(setting::MAX_DROP, 32);
    for options in [plain(), plain().straight()] {
        for goal in [at(3, 0, 1), at(6, 0, 2), at(8, 0, 0)] {
            let once = chase(scene.clone(), goal, options, 1.0, usize::MAX, 1000).unwrap();
            assert!(
                chase(scene.clone(), goal, options, 1.0, 1, once + once / 10 + 2).is_some(),
                "{goal} {options:?}"
            );
        }
    }
}

#[test]
fn a_walker_in_a_side_world_carries_no_bystander() {
    for goal in [at(6, 1, 0), at(4, 0, 0)] {
        let mut scene = Scene::maze(View::Side, &["##......", "........", "........"]);
        scene.place(at(0, 1, 0)).set(setting::BLOCKS, true);
        let bystander = scene.world.add_actor(Box3::rect(32, 0, 16, 16)).unwrap();
        let mut steered = scene.clone();
        let path = scene.path(goal).unwrap();
        scene.walk(&path.points, 1.5);
        assert_eq!(scene.world.position(bystander), Ok(at(2, 0, 0)));

        steered.world.find_field(0, scene.grid, scene.body, goal, 0, plain()).unwrap();
        (0..200).for_each(|_| steered.world.steer(0, &[scene.body], &[1.5], &mut Vec::new()).unwrap());
        assert_eq!((steered.position(), steered.world.position(bystander)), (goal, Ok(at(2, 0, 0))));
    }
}
