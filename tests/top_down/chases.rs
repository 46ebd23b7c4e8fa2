//! A body that finds a new path again and again arrives.

use crate::scene::{Scene, at};
use crate::terrain::Terrain;
use crate::town::{Town, plain, seeds};
use fastrand::Rng;
use terrace::{BodyDef, Box3, Follower, PathOptions, Progress, Vec3, View, World, setting};

/// The frames that it takes with a new path every `interval`, unless there is none or it takes over `most`.
fn chase(
    scene: &mut Scene,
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

/// Chases at a random speed and interval. If that is over a tenth slower than one path, it says how. A chase that is to
/// go as near as it can may happen on a way through a gap, and then takes longer to end nearer.
pub fn is_late(scene: &Scene, goal: Vec3, options: PathOptions, rng: &mut Rng) -> Option<String> {
    let (speed, interval) = ([0.4, 1.0, 1.5, 3.7][rng.usize(..4)], [1, 1, 2, 7][rng.usize(..4)]);
    let path = scene.clone().search(goal, options).unwrap()?;
    let once = chase(&mut scene.clone(), goal, options, speed, usize::MAX, 100_000).unwrap();
    let mut chaser = scene.clone();
    let frames = chase(&mut chaser, goal, options, speed, interval, 2 * once + 500);
    let miss = |end: Vec3| (end.x - goal.x).pow(2) + (end.y - goal.y).pow(2) + (end.z - goal.z).pow(2);
    let is_nearer = options.nearest && miss(chaser.position()) < miss(path.points[path.points.len() - 1]);
    frames.is_none_or(|frames| frames > once + once / 10 + 1 && !is_nearer).then(|| {
        let size = scene.world.bounds(scene.body).unwrap().size;
        let (end, points) = (chaser.position(), path.points.iter().map(Vec3::to_string).collect::<String>());
        format!("{frames:?} frames for {once}: {size} at {speed}, every {interval}, to {end} for {goal}, by {points}")
    })
}

#[track_caller]
fn assert_none_late(late: impl Iterator<Item = (u64, Option<String>)>) {
    let late: Vec<String> = late.filter_map(|(seed, how)| Some(format!("seed {seed}: {}", how?))).collect();
    assert!(late.is_empty(), "{}", late.join("\n"));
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
    assert_none_late(seeds(60).map(|seed| {
        let mut town = Town::new(seed, 14, seed as usize % 3 * 5);
        let goal = if options.nearest { town.any_point() } else { town.free_point() };
        (seed, is_late(&town.scene, goal, options, &mut town.rng))
    }));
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
fn so_is_one_over_ground_with_costs() {
    assert_none_late(seeds(60).map(|seed| {
        let mut town = Town::new(seed, 14, 0);
        for (tag, cost) in (10..).zip([0.5, 2.0, 4.0, f32::INFINITY]) {
            let (corner, [width, depth]) = (town.any_point(), [(); 2].map(|()| town.rng.i32(10..70)));
            let patch = BodyDef::sensor(Box3::rect(corner.x, corner.y, width, depth)).with(setting::TAG, tag);
            town.scene.world.add_body(&patch).unwrap();
            town.scene.world.set_path_cost(0, tag, cost).unwrap();
        }
        let (goal, options) = (town.free_point(), [plain(), plain().straight()][seed as usize / 2 % 2]);
        (seed, is_late(&town.scene, goal, options, &mut town.rng))
    }));
}

#[test]
fn so_is_one_over_any_terrain() {
    assert_none_late(seeds(200).map(|seed| {
        let mut terrain = Terrain::new(seed, 14);
        let options = [plain(), plain().straight()][seed as usize / 4 % 2];
        let start = terrain.point();
        let Some(mut path) = terrain.scene.search(start, options.nearest()).unwrap() else {
            return (seed, None);
        };
        terrain.scene.place(path.points.pop().unwrap());
        let goal = terrain.point();
        (seed, is_late(&terrain.scene, goal, options.nearest(), &mut terrain.random))
    }));
}

#[test]
fn a_chase_whose_line_grazes_a_corner_ends() {
    for (x, y) in (64..70).flat_map(|x| (186..193).map(move |y| (x, y))) {
        let mut world = World::new(View::Layered);
        let grid = world.add_grid(Vec3::ZERO, Vec3::new(32, 16, 16), Vec3::new(8, 16, 1)).unwrap();
        world.add_solid(Box3::rect(x, y, 28, 24)).unwrap();
        world.add_solid(Box3::rect(100, 0, 8, 160)).unwrap();
        let body = world.add_actor(Box3::rect(40, 176, 16, 17)).unwrap();
        let scene = Scene { world, grid, body };
        for options in [plain(), plain().straight()] {
            let frames = chase(&mut scene.clone(), Vec3::xy(160, 96), options, 0.7, 1, 400);
            assert!(frames.is_some(), "past ({x}, {y}), {options:?}");
        }
    }
}

#[test]
fn a_chase_ends_over_ramps_ladders_and_drops() {
    let mut scene = Scene::columns(&["0>11H2200", "000000000"]);
    scene.body(Vec3::xy(1, 1), Vec3::new(12, 12, 16)).set(setting::CLIMB, 1).set(setting::SNAP, 1);
    scene.set(setting::MAX_DROP, 32);
    for options in [plain(), plain().straight()] {
        for goal in [at(3, 0, 1), at(6, 0, 2), at(8, 0, 0)] {
            let once = chase(&mut scene.clone(), goal, options, 1.0, usize::MAX, 1000).unwrap();
            assert!(
                chase(&mut scene.clone(), goal, options, 1.0, 1, once + once / 10 + 2).is_some(),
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
