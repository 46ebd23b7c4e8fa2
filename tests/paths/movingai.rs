//! Sturtevant's grid benchmarks, against their published optimal lengths.

use crate::scene::VIEWS;
use std::path::PathBuf;
use terrace::{Box3, PathOptions, Vec3, View, World};

#[path = "../../benches/src/movingai.rs"]
mod files;

fn maps() -> Vec<files::Map> {
    let corpus = std::env::var_os("TERRACE_CORPUS").expect("TERRACE_CORPUS is not set");
    files::NAMES.iter().map(|name| files::Map::read(&PathBuf::from(&corpus), name).unwrap()).collect()
}

/// Runs every `stride`th scenario, with a body of `size` that is `inset` into its cell.
fn check(map: &files::Map, view: View, (cell, size, inset): (i32, i32, i32), stride: usize) {
    let mut world = World::new(view);
    let grid = map.add_to(&mut world, cell).unwrap();
    let body = world.add_actor(Box3::rect(0, 0, size, size)).unwrap();
    let point = |[x, y]: [i32; 2]| Vec3::xy(x * cell + inset, y * cell + inset);
    let mut points = Vec::new();
    assert!(map.scenarios.len() > 100);
    for scenario in map.scenarios.iter().step_by(stride) {
        world.teleport(body, point(scenario.start)).unwrap();
        let cost =
            world.find_path(grid, body, point(scenario.goal), PathOptions::default(), &mut points).unwrap();
        assert_eq!([points[0], points[points.len() - 1]], [scenario.start, scenario.goal].map(point));
        let mut length = 0.0;
        for pair in points.windows(2) {
            let step = pair[1] - pair[0];
            assert!(
                [step.x, step.y].iter().all(|v| [-cell, 0, cell].contains(v)) && step.z == 0,
                "{scenario:?}"
            );
            assert_eq!(world.move_exact(body, step).unwrap().moved, step, "{scenario:?}");
            length += f64::from(step.x).hypot(f64::from(step.y));
        }
        for pixels in [length, cost.unwrap()] {
            assert!(scenario.is_optimal(pixels / f64::from(cell)), "{view:?}, {scenario:?}: {pixels} px");
        }
    }
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn every_scenario_gives_its_published_length_in_every_view() {
    for map in maps() {
        VIEWS.into_iter().for_each(|view| check(&map, view, (16, 16, 0), 1));
    }
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn the_lengths_hold_for_small_and_centred_bodies_and_cells_of_a_pixel() {
    for map in maps() {
        for (view, measures) in VIEWS.into_iter().zip([(1, 1, 0), (16, 8, 4), (16, 5, 0)]) {
            check(&map, view, measures, 10);
        }
    }
}
