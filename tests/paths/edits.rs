//! Paths follow changes to the world.

use crate::scene::{Scene, VIEWS, at};
use terrace::{Box3, Role, Shape, Vec3, View, setting};

const DOOR: Vec3 = Vec3::xy(2, 0);

fn rooms(view: View) -> Scene {
    Scene::maze(view, &["..#..", "..#.."])
}

#[test]
fn a_door_opens_and_shuts_a_way() {
    for view in VIEWS {
        let mut scene = rooms(view);
        for _ in 0..2 {
            assert_eq!([scene.cost(at(4, 0, 0)), scene.cost(at(4, 0, 0))], [None; 2]);
            scene.put(DOOR, Shape::EMPTY);
            assert_eq!(scene.cost(at(4, 0, 0)), Some(64.0));
            scene.put(DOOR, Shape::FULL);
        }
    }
}

#[test]
fn a_platform_bridges_a_gap_only_while_it_is_there() {
    let mut scene = Scene::columns(&["101", "000"]);
    let platform = scene.world.add_solid(Box3::new(at(1, 1, 0), at(1, 1, 1))).unwrap();
    scene.body(at(0, 0, 1), Vec3::new(8, 8, 8));
    for (dy, cost) in [(0, None), (-16, Some(32.0)), (16, None)] {
        scene.world.move_exact(platform, Vec3::xy(0, dy)).unwrap();
        assert_eq!(scene.cost(at(2, 0, 1)), cost);
    }
}

#[test]
fn a_restore_or_a_copy_brings_back_its_own_paths() {
    let mut scene = rooms(View::TopDown);
    let (copy, snapshot) = (scene.world.clone(), scene.world.save_snapshot());
    for by_snapshot in [false, true] {
        scene.put(DOOR, Shape::EMPTY);
        assert_eq!(scene.cost(at(4, 0, 0)), Some(64.0));
        if by_snapshot {
            scene.world.restore_snapshot(&snapshot).unwrap();
        } else {
            scene.world.clone_from(&copy);
        }
        assert_eq!(scene.cost(at(4, 0, 0)), None);
    }
}

#[test]
fn a_restore_is_heeded_where_only_the_meaning_of_a_shape_number_differs() {
    let mut scene = Scene::maze(View::Side, &["..."]);
    let branches = [Role::Sensor, Role::Solid].map(|role| {
        let mut branch = scene.clone();
        let shape = branch.world.add_shape(&Shape::full(role, 7)).unwrap();
        branch.put(Vec3::xy(1, 0), shape);
        branch.world
    });
    for (branch, cost) in [(0, Some(32.0)), (1, None), (0, Some(32.0))] {
        scene.world.clone_from(&branches[branch]);
        assert_eq!(scene.cost(at(2, 0, 0)), cost);
    }
}

#[test]
fn an_edit_is_not_lost_among_very_many() {
    let mut scene = rooms(View::Side);
    let far = scene.world.add_solid(Box3::rect(0, 1000, 1, 1)).unwrap();
    assert_eq!(scene.cost(at(4, 0, 0)), None);
    scene.put(DOOR, Shape::EMPTY);
    (0..40_000).for_each(|step| scene.world.teleport(far, Vec3::xy(step * 7, 1000 + step % 2 * 9)).unwrap());
    assert_eq!(scene.cost(at(4, 0, 0)), Some(64.0));
}

#[test]
fn a_grid_that_moves_or_grows_takes_its_lattice_along() {
    let mut scene = Scene::maze(View::Side, &[".#."]);
    assert_eq!(scene.cost(at(2, 0, 0)), None);
    scene.world.resize_grid(scene.grid, Box3::rect(0, 0, 3, 2)).unwrap();
    assert_eq!(scene.cost(at(2, 0, 0)), Some(64.0));
    scene.world.teleport(scene.grid, at(0, -1, 0)).unwrap();
    assert_eq!(scene.cost(at(2, 0, 0)), Some(32.0));
}

#[test]
fn bodies_that_block_are_in_each_others_way_and_not_their_own() {
    let mut scene = Scene::maze(View::TopDown, &["....."]);
    let (left, right) = (scene.body, scene.world.add_actor(Box3::new(at(3, 0, 0), at(1, 1, 1))).unwrap());
    [left, right].into_iter().for_each(|body| scene.world.set(body, setting::BLOCKS, true).unwrap());
    for _ in 0..2 {
        scene.body = left;
        assert_eq!([scene.cost(at(2, 0, 0)), scene.cost(at(4, 0, 0))], [Some(32.0), None]);
        scene.body = right;
        assert_eq!([scene.cost(at(1, 0, 0)), scene.cost(at(4, 0, 0))], [Some(32.0), Some(16.0)]);
    }
    let bystander = scene.world.add_actor(Box3::new(at(2, 0, 0), at(1, 1, 1))).unwrap();
    assert_eq!(scene.cost(at(1, 0, 0)), None);
    scene.world.teleport(bystander, at(2, 5, 0)).unwrap();
    assert_eq!(scene.cost(at(1, 0, 0)), Some(32.0));
}

#[test]
fn a_load_under_a_ceiling_keeps_a_body_off_a_step_only_while_it_rides() {
    let mut scene = Scene::maze(View::TopDown, &[".."]);
    let cube = |x, z| Box3::new(Vec3::new(x, 0, z), Vec3::new(8, 8, 8));
    scene.body(Vec3::ZERO, Vec3::new(8, 8, 8)).set(setting::BLOCKS, true).set(setting::CLIMB, 4);
    for fixed in [cube(20, -4), Box3::new(at(0, 0, 1), at(2, 1, 1))] {
        scene.world.add_solid(fixed).unwrap();
    }
    let load = scene.world.add_actor(cube(0, 8)).unwrap();
    for (rides, cost) in [(true, None), (false, Some(16.0 + 4.0)), (true, None)] {
        scene.world.set(load, setting::RIDES, rides).unwrap();
        assert_eq!(scene.cost(Vec3::new(16, 0, 4)), cost);
    }
}
