//! Paths at any angle.

use crate::scene::{Scene, VIEWS, at};
use crate::terrain::Terrain;
use crate::town::{Town, length, plain, seeds};
use terrace::{Box3, Dir, Vec3, View, setting};

#[test]
fn an_empty_field_is_crossed_in_one_leg() {
    for view in VIEWS {
        let mut scene = Scene::new(view, Vec3::new(8, 8, 1));
        let path = scene.place(Vec3::xy(23, 23)).path_with(Vec3::xy(45, 27), plain().straight()).unwrap();
        assert_eq!(path.points, [Vec3::xy(23, 23), Vec3::xy(45, 27)]);
        assert!((path.cost - 500.0_f64.sqrt()).abs() < 1e-4);
    }
}

#[test]
fn a_door_is_passed_at_every_offset_even_if_there_is_a_way_round() {
    for (offset, width) in (0..16).flat_map(|offset| [(offset, 16), (offset, 12)]) {
        let mut scene = Scene::new(View::TopDown, Vec3::new(8, 20, 1));
        scene.world.add_solid(Box3::rect(50, 0, 20, 32 + offset)).unwrap();
        scene.world.add_solid(Box3::rect(50, 32 + offset + width, 20, 200)).unwrap();
        let path = scene.body(at(0, 2, 0), Vec3::new(12, 12, 1)).path_with(at(7, 2, 0), plain().straight());
        assert!(path.unwrap().cost < 130.0, "{offset} {width}");
    }
}

#[test]
fn there_is_a_path_just_when_steps_of_one_pixel_get_there() {
    for seed in seeds(40) {
        let mut town = Town::new(seed, 9, 14);
        let reachable = town.reachable();
        for _ in 0..12 {
            let goal = town.free_point();
            let path = town.scene.path_with(goal, plain().straight());
            assert_eq!(path.is_some(), reachable.contains(&goal), "seed {seed}, to {goal}");
            if let (Some(path), Some(other)) = (path, town.scene.path(goal)) {
                assert!(length(&path.points) <= length(&other.points) + 1e-3, "seed {seed}, to {goal}");
            }
        }
    }
}

#[test]
fn on_any_terrain_it_can_be_walked_costs_no_more_and_does_not_depend_on_the_cache() {
    for seed in seeds(120) {
        let mut terrain = Terrain::new(seed, 7);
        for _ in 0..6 {
            let (goal, options) = (terrain.point(), plain().straight());
            let path = terrain.scene.path_with(goal, options);
            assert_eq!(path, terrain.scene.clone().search(goal, options).unwrap(), "seed {seed}");
            if let Some(other) = terrain.scene.search(goal, plain()).unwrap() {
                assert!(path.is_some_and(|path| path.cost <= other.cost + 1e-3), "seed {seed}, to {goal}");
            }
            terrain.scene.path_with(goal, options.nearest());
            terrain.edit();
        }
    }
}

#[test]
fn a_line_goes_up_a_ramp_and_up_stairs() {
    let mut ramp = Scene::columns(&["00>11", "00>11", "00>11"]);
    ramp.body(Vec3::ZERO, Vec3::new(8, 8, 16)).set(setting::CLIMB, 1).set(setting::SNAP, 1);
    assert_eq!(ramp.path_with(Vec3::new(67, 30, 16), plain().straight()).unwrap().points.len(), 2);

    let mut stairs = Scene::new(View::Layered, Vec3::new(8, 4, 2));
    let floor = stairs.floor();
    stairs.world.fill_cells(stairs.grid, Box3::new(Vec3::new(4, 0, 1), Vec3::new(4, 4, 1)), floor).unwrap();
    stairs.world.add_stairs(Box3::rect(32, 3, 32, 45), Dir::PosX, 0, 1).unwrap();
    stairs.body(Vec3::xy(0, 5), Vec3::new(12, 12, 1));
    assert_eq!(stairs.path_with(Vec3::new(100, 33, 16), plain().straight()).unwrap().points.len(), 2);
}
