//! Costs, links, ledges and joined maps.

use crate::scene::{Scene, assert_near, at};
use crate::town::plain;
use fastrand::Rng;
use terrace::{
    Box3, Dir, Follower, Link, PathOptions, Progress, Role, Shape, Vec3, View, World, setting, tags,
};

const LEDGE: u32 = 9;

/// Walks to a goal as a game would, with a new path every `interval` frames or else by a field, and returns how
/// many links and hops that took.
fn travel(mut scene: Scene, goal: Vec3, options: PathOptions, interval: Option<usize>) -> [usize; 2] {
    let (Scene { world, grid, body }, mut counts) = (&mut scene, [0; 2]);
    let (mut points, mut follower, mut all) = (Vec::new(), Follower::default(), Vec::new());
    assert!(world.find_field(0, *grid, *body, goal, 0, plain()).unwrap());
    for frame in 0..2000 {
        let progress = if let Some(interval) = interval {
            if frame % interval == 0 {
                world.find_path(*grid, *body, goal, options, &mut points).unwrap().unwrap();
                follower.restart();
            }
            world.follow_path(*body, &points, &mut follower, 1.3).unwrap()
        } else {
            world.steer(0, &[*body], &[1.3], &mut all).map(|()| all[0]).unwrap()
        };
        match progress {
            Progress::Arrived => {
                assert_eq!(world.position(*body), Ok(goal));
                return counts;
            }
            Progress::AtLink => {
                let exit = interval.map_or_else(
                    || world.field_step(0, *body).unwrap().unwrap().point,
                    |_| points[follower.next as usize],
                );
                assert_eq!(world.link_between(*body, world.position(*body).unwrap(), exit), Ok(Some(7)));
                world.teleport(*body, exit).unwrap();
                counts[0] += 1;
            }
            Progress::Hopped => counts[1] += 1,
            other => assert_eq!(other, Progress::Moving, "at {:?}, {interval:?}", world.position(*body)),
        }
    }
    panic!("it is still at {}, {interval:?} {options:?}", scene.position());
}

#[track_caller]
fn every_traveller_takes(scene: &Scene, goal: Vec3, links_and_hops: [usize; 2]) {
    for interval in [Some(1), Some(usize::MAX), None] {
        for options in [plain(), plain().straight()] {
            assert_eq!(
                travel(scene.clone(), goal, options, interval),
                links_and_hops,
                "{interval:?} {options:?}"
            );
        }
    }
}

fn pond() -> Scene {
    let mut scene = Scene::new(View::Layered, Vec3::new(7, 4, 1));
    let water = scene.world.add_shape(&Shape::full(Role::Sensor, tags::WATER)).unwrap();
    scene.world.fill_cells(scene.grid, Box3::rect(2, 0, 3, 3), water).unwrap();
    scene
}

#[test]
fn a_road_is_taken_round_a_pond_that_is_dear_or_forbidden() {
    for (cost, options) in
        [4.0, f32::INFINITY].into_iter().flat_map(|cost| [(cost, plain()), (cost, plain().straight())])
    {
        let mut scene = pond();
        assert_eq!(scene.cost(at(6, 0, 0)), Some(96.0));
        scene.world.set_path_cost(0, tags::WATER, cost).unwrap();
        let path = scene.path_with(at(6, 0, 0), options).unwrap();
        assert!(path.points.iter().any(|point| point.y == 48), "{path:?}");
        scene.world.set_path_cost(1, tags::WATER, 0.5).unwrap();
        assert_near(scene.search(at(6, 0, 0), plain().with_costs(1)).unwrap().unwrap().cost, 72.0);
    }
}

#[test]
fn forbidden_ground_is_left_but_not_entered() {
    let mut scene = pond();
    scene.world.set_path_cost(0, tags::WATER, f32::INFINITY).unwrap();
    assert_eq!(scene.path(at(3, 1, 0)), None);
    assert!(scene.place(at(3, 1, 0)).path(at(0, 0, 0)).is_some());
}

#[test]
fn a_sensor_or_a_floor_costs_where_it_is_now() {
    let mut scene = Scene::maze(View::TopDown, &["....."]);
    scene.world.set_path_cost(0, 5, 3.0).unwrap();
    assert_eq!(scene.cost(at(4, 0, 0)), Some(64.0));
    let fire = scene.world.add_sensor(Box3::rect(32, 0, 16, 16)).unwrap();
    scene.world.set(fire, setting::TAG, 5).unwrap();
    assert_eq!(scene.cost(at(4, 0, 0)), Some(96.0));
    scene.world.teleport(fire, at(2, 9, 0)).unwrap();
    assert_eq!(scene.cost(at(4, 0, 0)), Some(64.0));
    scene.world.set(scene.world.ground().unwrap(), setting::TAG, 5).unwrap();
    assert_eq!(scene.cost(at(4, 0, 0)), Some(192.0));
}

#[test]
fn paths_and_fields_with_costs_are_the_cheapest() {
    const SIDE: usize = 14;
    for seed in 0..40 {
        let (mut rng, mut scene) = (
            Rng::with_seed(seed),
            Scene::new(View::Side, Vec3::xy(SIDE as i32, SIDE as i32) + Vec3::new(0, 0, 1)),
        );
        let mut weights = [[1.0; SIDE]; SIDE];
        for (tag, cost) in (10..).zip([0.5, 2.0, 4.0, 0.5, 7.0, f32::INFINITY, f32::INFINITY]) {
            let shape = scene.world.add_shape(&Shape::full(Role::Sensor, tag)).unwrap();
            scene.world.set_path_cost(0, tag, cost).unwrap();
            let (x, y, width, height) =
                (rng.usize(1..SIDE), rng.usize(..SIDE), rng.usize(1..8), rng.usize(1..8));
            for (x, y) in
                (x..SIDE.min(x + width)).flat_map(|x| (y..SIDE.min(y + height)).map(move |y| (x, y)))
            {
                weights[x][y] = f64::from(cost);
                scene.put(Vec3::xy(x as i32, y as i32), shape);
            }
        }
        // Bellman and Ford's algorithm, in which a diagonal cuts no corner of forbidden ground.
        let cells = || (0..SIDE).flat_map(|x| (0..SIDE).map(move |y| (x, y)));
        let mut least = [[f64::INFINITY; SIDE]; SIDE];
        least[0][0] = 0.0;
        for (x, y) in (0..4 * SIDE).flat_map(|_| cells()) {
            for (u, v) in (x.max(1) - 1..SIDE.min(x + 2))
                .flat_map(|u| (y.max(1) - 1..SIDE.min(y + 2)).map(move |v| (u, v)))
            {
                let length = 16.0 * ((u.abs_diff(x) + v.abs_diff(y)) as f64).sqrt();
                if (weights[u][y] + weights[x][v] + weights[x][y]).is_finite() {
                    least[x][y] =
                        least[x][y].min(least[u][v] + length * (weights[u][v] + weights[x][y]) / 2.0);
                }
            }
        }
        let mut steered = scene.clone();
        steered.world.find_field(0, scene.grid, scene.body, Vec3::ZERO, 0, plain()).unwrap();
        for (x, y) in cells().filter(|&(x, y)| (x + y) % 3 == 0) {
            let goal = at(x as i32, y as i32, 0);
            let cost = scene.search(goal, plain()).unwrap().map_or(f64::INFINITY, |path| path.cost);
            assert!(cost == least[x][y] || (cost - least[x][y]).abs() < 1e-3, "seed {seed}, {goal}: {cost}");
            if cost.is_finite() {
                assert!(scene.search(goal, plain().straight()).unwrap().unwrap().cost <= cost + 1e-3);
                let step = steered.place(goal).world.field_step(0, scene.body).unwrap().unwrap();
                assert!((f64::from(step.distance) - cost).abs() < 0.01, "seed {seed}, {goal}: {step:?}");
            }
        }
    }
}

#[test]
fn a_link_leads_through_a_wall_one_way_or_both() {
    let mut scene = Scene::maze(View::Layered, &["...#...", "...#...", "...#..."]);
    scene.body(Vec3::ZERO, Vec3::new(8, 8, 1));
    assert_eq!(scene.path(at(6, 0, 0)), None);
    let door = Link::new(Vec3::xy(37, 21), Vec3::xy(67, 19)).with_cost(5.0);
    scene.world.set_link(7, door).unwrap();
    every_traveller_takes(&scene, at(6, 0, 0), [1, 0]);
    assert_eq!(scene.place(at(6, 0, 0)).search(Vec3::ZERO, plain()), Ok(None));
    scene.world.set_link(7, door.both_ways()).unwrap();
    every_traveller_takes(&scene, Vec3::ZERO, [1, 0]);
    assert!(scene.search(Vec3::ZERO, plain()).unwrap().is_some());
    let barrel = scene.world.add_solid(Box3::rect(40, 24, 1, 1)).unwrap();
    assert_eq!(scene.search(Vec3::ZERO, plain()), Ok(None));
    scene.world.remove(barrel).unwrap();
    scene.world.set_link(7, door.both_ways().with_mask(2)).unwrap();
    assert_eq!(scene.search(Vec3::ZERO, plain()), Ok(None));
}

#[test]
fn a_warp_is_taken_when_it_is_cheaper_even_if_it_lies_the_other_way() {
    let mut scene = Scene::new(View::Side, Vec3::new(60, 3, 1));
    scene.place(at(5, 0, 0)).world.set_link(7, Link::new(at(1, 0, 0), at(58, 0, 0)).with_cost(10.0)).unwrap();
    assert_eq!(scene.search(at(59, 0, 0), plain()).unwrap().unwrap().cost, 64.0 + 10.0 + 16.0);
    assert!(scene.world.remove_link(7));
    assert_eq!(scene.cost(at(59, 0, 0)), Some(54.0 * 16.0));
}

/// A ledge runs across row 2. In a layered world it is on level 1, over the face of a cliff in rows 2 and 3.
fn cliff(view: View) -> (Scene, Vec3) {
    let level = i32::from(view == View::Layered);
    let mut scene = Scene::new(view, Vec3::new(3, 7, 1 + level));
    let row = |y, rows, z| Box3::new(Vec3::new(0, y, z), Vec3::new(3, rows, 1));
    let ledge = scene.world.add_shape(&Shape::full(Role::Solid, LEDGE)).unwrap();
    scene.world.fill_cells(scene.grid, row(2, 1, level), ledge).unwrap();
    if view == View::Layered {
        let floor = scene.floor();
        scene.world.fill_cells(scene.grid, row(0, 2, 1), floor).unwrap();
        scene.world.fill_cells(scene.grid, row(0, 4, 0), Shape::FULL).unwrap();
    }
    scene.world.set_ledge(LEDGE, Some(Dir::PosY)).unwrap();
    scene.body(Vec3::new(3, 2, 16 * level), Vec3::new(12, 12, 1));
    (scene, Vec3::xy(3, 48 + 16 * level))
}

#[test]
fn a_ledge_is_hopped_down_and_never_up() {
    for view in [View::Layered, View::Side, View::TopDown] {
        let (mut scene, landing) = cliff(view);
        let (top, body) = (scene.position(), scene.body);
        every_traveller_takes(&scene, at(2, 6, 0), [0, 1]);
        assert_eq!(scene.world.hop(body, Dir::PosY), Ok(None), "it is not at the edge");
        assert_eq!(scene.world.move_by(body, 0.0, 99.0, 0.0).unwrap().moved.y, 18);
        let barrel = scene.world.add_pushable(Box3::new(landing, Vec3::new(4, 4, 1))).unwrap();
        assert_eq!(scene.world.hop(body, Dir::PosY), Ok(None), "the landing is taken");
        scene.world.remove(barrel).unwrap();
        assert_eq!(scene.world.hop(body, Dir::PosY), Ok(Some(landing)));
        assert_eq!(scene.world.move_by(body, 0.0, -99.0, 0.0).unwrap().moved.y, 0);
        assert_eq!(scene.world.hop(body, Dir::NegY), Ok(None));
        assert_eq!(scene.search(top, plain()), Ok(None));
    }
}

#[test]
fn a_path_crosses_the_seams_of_joined_maps_and_stays_on_them() {
    for options in [plain().joined(), plain().joined().straight()] {
        let mut scene = Scene::new(View::Layered, Vec3::new(10, 3, 1));
        scene.world.add_grid(at(7, 3, 0), at(1, 1, 1), Vec3::new(3, 9, 1)).unwrap();
        assert_eq!(scene.path(at(8, 11, 0)), None);
        assert_eq!(scene.search(at(1, 11, 0), options), Ok(None));
        let (points, mut follower) =
            (scene.path_with(at(8, 11, 0), options).unwrap().points, Follower::default());
        while scene.world.follow_path(scene.body, &points, &mut follower, 0.5) == Ok(Progress::Moving) {
            assert!(scene.position().x >= 112 || scene.position().y <= 32, "{}", scene.position());
        }
    }
}

#[test]
fn costs_ledges_links_and_fields_survive_a_snapshot() {
    let (mut scene, _) = cliff(View::Layered);
    let bare = scene.world.checksum();
    scene.world.set_path_cost(2, 5, f32::INFINITY).unwrap();
    scene.world.set_link(7, Link::new(at(0, 6, 0), at(0, 0, 1)).both_ways().with_cost(2.5)).unwrap();
    scene.world.find_field(3, scene.grid, scene.body, at(2, 6, 0), 0, plain().joined()).unwrap();
    let mut other = World::new(View::Layered);
    other.restore_snapshot(&scene.world.save_snapshot()).unwrap();
    assert!(other.checksum() == scene.world.checksum() && other.checksum() != bare);
    assert_eq!(
        (other.path_cost(2, 5), other.ledge(LEDGE), other.link(7)),
        (f32::INFINITY, Some(Dir::PosY), scene.world.link(7))
    );
    assert_eq!(
        other.field_step(3, scene.body).unwrap().unwrap(),
        scene.world.field_step(3, scene.body).unwrap().unwrap()
    );
}

#[test]
fn bad_rules_are_refused_by_name() {
    let mut world = World::new(View::TopDown);
    let link = Link::new(Vec3::ZERO, at(1, 0, 0));
    for (result, name) in [
        (world.set_path_cost(0, 0, 2.0), "tag"),
        (world.set_path_cost(0, 1, 0.0), "cost"),
        (world.set_path_cost(0, 1, f32::NAN), "cost"),
        (world.set_ledge(1, Some(Dir::NegZ)), "dir"),
        (world.set_link(0, link.with_cost(-1.0)), "cost"),
        (world.set_link(0, Link::new(Vec3::ZERO, Vec3::ZERO)), "to"),
        (world.set_link(0, Link::new(Vec3::xy(i32::MAX, 0), Vec3::ZERO)), "from"),
        (world.steer(4, &[], &[], &mut Vec::new()), "key"),
    ] {
        assert!(result.unwrap_err().to_string().starts_with(name));
    }
    assert_eq!(world.checksum(), World::new(View::TopDown).checksum());
}
