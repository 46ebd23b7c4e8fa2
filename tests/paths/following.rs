//! The follower.

use crate::scene::{Scene, at};
use terrace::{Box3, Dir, ErrorKind, Event, Follower, Progress, Shape, Vec3, View, setting};

fn follow(scene: &mut Scene, points: &[Vec3], follower: &mut Follower, distance: f32) -> Progress {
    scene.world.follow_path(scene.body, points, follower, distance).unwrap()
}

#[test]
fn fractions_of_a_pixel_add_up() {
    let (mut scene, mut follower) = (Scene::maze(View::Side, &[".."]), Follower::default());
    let xs = [(); 6].map(|()| {
        assert_eq!(follow(&mut scene, &[Vec3::ZERO, at(1, 0, 0)], &mut follower, 0.75), Progress::Moving);
        scene.position().x
    });
    assert_eq!(xs, [0, 1, 2, 3, 3, 4]);
}

#[test]
fn a_fast_body_turns_every_corner_and_stops_at_the_end() {
    let (mut scene, mut follower) = (Scene::maze(View::Layered, &["...", "##.", "..."]), Follower::default());
    let path = scene.path(at(0, 2, 0)).unwrap();
    assert_eq!(follow(&mut scene, &path.points, &mut follower, 70.0), Progress::Moving);
    assert_eq!(scene.position(), Vec3::xy(26, 32));
    for _ in 0..2 {
        assert_eq!(follow(&mut scene, &path.points, &mut follower, 1000.0), Progress::Arrived);
        assert_eq!(scene.position(), at(0, 2, 0));
    }
}

#[test]
fn a_diagonal_is_walked_on_its_line_and_no_faster_than_a_side() {
    let (mut scene, mut follower) = (Scene::new(View::TopDown, Vec3::new(11, 11, 1)), Follower::default());
    let (path, mut calls) = (scene.path(at(10, 10, 0)).unwrap(), 1);
    while follow(&mut scene, &path.points, &mut follower, 1.0) == Progress::Moving {
        assert!((scene.position().x - scene.position().y).abs() <= 1);
        calls += 1;
    }
    assert_eq!(calls, 227, "160 times root 2 is 226.3");
}

#[test]
fn ladders_and_drops_go_at_the_same_speed() {
    let mut scene = Scene::columns(&["0H220"]);
    let path = scene.set(setting::MAX_DROP, 32).path(at(4, 0, 0)).unwrap();
    assert_eq!(scene.walk(&path.points, 2.0), (64 + 32 + 32) / 2);
}

#[test]
fn a_body_with_gravity_arrives_too() {
    let (mut scene, mut follower) = (Scene::columns(&["0>1<0H2200"]), Follower::default());
    scene.body(Vec3::ZERO, Vec3::new(8, 8, 8)).set(setting::CLIMB, 1).set(setting::SNAP, 1);
    let path = scene.set(setting::MAX_DROP, 32).set(setting::GRAVITY, 900.0).path(at(9, 0, 0)).unwrap();
    let end = (0..1000).find_map(|_| {
        scene.world.step(1.0 / 60.0).unwrap();
        Some(follow(&mut scene, &path.points, &mut follower, 0.8)).filter(|&now| now != Progress::Moving)
    });
    assert_eq!((end, scene.position()), (Some(Progress::Arrived), at(9, 0, 0)));
}

#[test]
fn a_blocked_body_pushes_nothing_and_goes_on_once_the_way_is_clear() {
    let (mut scene, mut follower) = (Scene::maze(View::TopDown, &["....."]), Follower::default());
    let path = scene.set(setting::PUSH_STRENGTH, 5).path(at(4, 0, 0)).unwrap();
    let crate_ = scene.world.add_pushable(Box3::rect(40, 0, 8, 8)).unwrap();
    assert_eq!(follow(&mut scene, &path.points, &mut follower, 500.0), Progress::Blocked);
    assert_eq!(scene.position().x, 24);

    scene.world.remove(crate_).unwrap();
    assert_eq!(follow(&mut scene, &path.points, &mut follower, 1.0), Progress::Moving);
    assert_eq!(scene.position().x, 25, "distance is not saved up while it is blocked");
}

#[test]
fn a_box_that_the_path_climbs_is_not_pushed_however_light() {
    let mut scene = Scene::columns(&["000"]);
    let step = scene.world.add_pushable(Box3::new(at(1, 0, 0), Vec3::new(16, 16, 2))).unwrap();
    scene.world.set(step, setting::WEIGHT, 0).unwrap();
    let path = scene.set(setting::CLIMB, 2).set(setting::SNAP, 2).path(at(2, 0, 0)).unwrap();
    scene.walk(&path.points, 3.0);
    assert_eq!(scene.world.position(step), Ok(at(1, 0, 0)));
}

#[test]
fn a_body_that_is_knocked_aside_goes_back_to_its_line() {
    let mut scene = Scene::maze(View::Side, &[".....", "..#.."]);
    let path = scene.path(at(4, 0, 0)).unwrap();
    let mut follower = Follower::default();
    follow(&mut scene, &path.points, &mut follower, 5.0);
    scene.place(Vec3::xy(5, 9));
    assert_eq!(follow(&mut scene, &path.points, &mut follower, 9.0 + 59.0), Progress::Arrived);
}

#[test]
fn a_body_does_not_climb_a_ladder_that_has_gone() {
    let mut scene = Scene::columns(&["0H2"]);
    let path = scene.path(at(2, 0, 2)).unwrap();
    scene.put(Vec3::new(1, 0, 1), Shape::EMPTY);
    assert_eq!(follow(&mut scene, &path.points, &mut Follower::default(), 500.0), Progress::Blocked);
    assert_eq!(scene.position(), at(1, 0, 1));
}

#[test]
fn stairs_and_drops_raise_level_events() {
    let mut scene = Scene::new(View::Layered, Vec3::new(5, 1, 2));
    let floor = scene.floor();
    scene.put(Vec3::new(2, 0, 1), floor);
    scene.world.add_stairs(Box3::rect(16, 0, 16, 16), Dir::PosX, 0, 1).unwrap();
    let path = scene.set(setting::MAX_DROP, 16).path(at(4, 0, 0)).unwrap();
    scene.walk(&path.points, 5.0);
    let level = |event| if let Event::Level { to, .. } = event { Some(to) } else { None };
    assert_eq!(scene.world.take_events().map(level).collect::<Vec<_>>(), [Some(1), Some(0)]);
}

#[test]
fn no_path_and_points_out_of_reach_leave_a_body_blocked() {
    for view in [View::TopDown, View::Layered] {
        let mut scene = Scene::maze(view, &["...", ".#."]);
        let wild =
            [Vec3::new(i32::MAX, i32::MAX, i32::MIN), Vec3::new(0, 0, i32::MAX), Vec3::new(0, 0, i32::MIN)];
        for points in [&[][..], &[Vec3::ZERO, wild[0]], &wild[1..], &wild[2..]] {
            assert_eq!(
                follow(scene.place(Vec3::ZERO), points, &mut Follower::default(), 1e6),
                Progress::Blocked
            );
        }
    }
}

#[test]
fn bad_arguments_are_named_and_move_nothing() {
    let (mut scene, start) = (Scene::maze(View::Side, &[".."]), Follower::default());
    for (body, mut follower, distance, kind, name) in [
        (scene.grid, start, 1.0, ErrorKind::WrongKind, "body"),
        (scene.body, start, f32::NAN, ErrorKind::InvalidArgument, "distance"),
        (scene.body, start, -1.0, ErrorKind::InvalidArgument, "distance"),
        (scene.body, start, 2e6, ErrorKind::Limit, "distance"),
        (scene.body, Follower { next: 3, spare: 0.0 }, 1.0, ErrorKind::InvalidArgument, "follower"),
        (scene.body, Follower { next: 0, spare: f32::NAN }, 1.0, ErrorKind::InvalidArgument, "follower"),
    ] {
        let error =
            scene.world.follow_path(body, &[Vec3::ZERO, at(1, 0, 0)], &mut follower, distance).unwrap_err();
        assert_eq!((error.kind(), error.message().split(':').next()), (kind, Some(name)));
        assert_eq!(scene.position(), Vec3::ZERO);
    }
}
