//! The budget of nodes.

use crate::scene::{Scene, at};
use terrace::{Box3, ErrorKind, PathOptions, Shape, Vec3, View};

/// A square of 40 by 40 open cells, with more beyond a wall at x = 40.
fn walled() -> Scene {
    let mut scene = Scene::new(View::TopDown, Vec3::new(50, 40, 1));
    scene.world.fill_cells(scene.grid, Box3::rect(40, 0, 1, 40), Shape::FULL).unwrap();
    scene
}

fn within(scene: &mut Scene, goal: Vec3, budget: u32) -> Result<bool, ErrorKind> {
    let path = scene.search(goal, PathOptions::default().with_budget(budget));
    path.map(|path| path.is_some()).map_err(|error| error.kind())
}

#[test]
fn a_search_that_runs_out_of_budget_says_so() {
    let mut scene = walled();
    assert_eq!(within(&mut scene, at(39, 0, 0), 38), Err(ErrorKind::OverBudget));
    assert_eq!(within(&mut scene, at(39, 0, 0), 1600), Ok(true));
}

#[test]
fn a_budget_of_every_node_in_reach_is_enough_whatever_is_cached() {
    let mut scene = walled();
    for _ in 0..2 {
        assert_eq!(within(&mut scene, at(45, 0, 0), 1000), Err(ErrorKind::OverBudget));
        assert_eq!(within(&mut scene, at(45, 0, 0), 1600), Ok(false));
    }
}

#[test]
fn a_search_of_the_largest_grid_looks_only_near_its_way() {
    let mut scene = Scene::new(View::TopDown, Vec3::new(1 << 14, 1 << 14, 1));
    assert_eq!(within(scene.place(at(8000, 8000, 0)), at(8030, 8010, 0), 5000), Ok(true));
}
