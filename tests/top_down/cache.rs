//! Searches that must not cost what the map does. A budget that is far smaller than the map shows that they do not.

use crate::scene::{Scene, VIEWS, at};
use crate::terrain::Terrain;
use crate::town::plain;
use terrace::{Box3, Shape, Vec3};

#[test]
fn a_goal_in_a_pocket_costs_what_the_pocket_does() {
    for (view, side) in VIEWS.into_iter().flat_map(|view| [(view, 1), (view, 16)]) {
        let mut scene = Scene::new(view, Vec3::new(2048, 2048, 1));
        scene.world.fill_cells(scene.grid, Box3::rect(1002, 999, side + 2, side + 2), Shape::FULL).unwrap();
        scene.world.fill_cells(scene.grid, Box3::rect(1003, 1000, side, side), Shape::EMPTY).unwrap();
        scene.place(at(1000, 1000, 0));
        for options in [plain(), plain().with_budget(5000), plain().straight().with_budget(5000)] {
            assert_eq!(scene.search(at(1003, 1000, 0), options), Ok(None));
            let end = scene.path_with(at(1003, 1000, 0), options.nearest()).unwrap().points.pop();
            assert_eq!(end, Some(at(1001, 1000, 0)));
        }
    }
}

#[test]
fn a_small_budget_never_hides_a_path_as_a_pocket() {
    for seed in 0..150 {
        let mut terrain = Terrain::new(seed, 7);
        for options in [plain(), plain().straight()].repeat(3) {
            let goal = terrain.point();
            if terrain.scene.search(goal, options.with_budget(1)) == Ok(None) {
                assert_eq!(terrain.scene.search(goal, options), Ok(None), "seed {seed}, to {goal}");
            }
        }
    }
}

#[test]
fn a_graph_that_moves_with_its_grid_answers_as_a_fresh_one_does() {
    for seed in 0..60 {
        let mut terrain = Terrain::new(seed, 7);
        for turn in 0..6 {
            let goal = terrain.point();
            let fresh = terrain.scene.clone().search(goal, plain().nearest());
            assert_eq!(terrain.scene.search(goal, plain().nearest()), fresh, "seed {seed}");
            let Scene { world, grid, .. } = &mut terrain.scene;
            world.teleport(*grid, world.position(*grid).unwrap() + Vec3::xy(turn % 3 - 1, 1)).unwrap();
        }
    }
}
