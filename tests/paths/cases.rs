//! The rules of paths, each in a small scene.

use crate::scene::{Scene, VIEWS, assert_near, at};
use std::f64::consts::SQRT_2;
use terrace::{Box3, Dir, ErrorKind, PathOptions, Role, Shape, Space, Vec3, View, limits, setting};

#[test]
fn a_path_has_its_start_and_a_point_for_each_step() {
    for view in VIEWS {
        let mut scene = Scene::maze(view, &["....", "###.", "...."]);
        let path = scene.path(at(2, 2, 0)).unwrap();
        let cells = [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (2, 2)];
        assert_eq!(path.points, cells.map(|(x, y)| at(x, y, 0)));
        assert_eq!(path.cost, 96.0);
    }
}

#[test]
fn a_path_to_where_the_body_is_has_one_point() {
    let path = Scene::maze(View::TopDown, &[".."]).place(Vec3::xy(3, 0)).path(Vec3::xy(3, 0)).unwrap();
    assert_eq!((path.points, path.cost), (vec![Vec3::xy(3, 0)], 0.0));
}

#[test]
fn a_diagonal_costs_root_two_unless_moves_are_four_way() {
    let mut scene = Scene::maze(View::Side, &["....", "....", "...."]);
    assert_near(scene.cost(at(3, 2, 0)).unwrap(), 16.0 * (1.0 + 2.0 * SQRT_2));
    let path = scene.path_with(at(3, 2, 0), PathOptions::default().four_way()).unwrap();
    assert_eq!((path.cost, path.points.len()), (80.0, 6));
}

#[test]
fn a_diagonal_of_oblong_cells_costs_its_length() {
    let mut scene = Scene::new(View::TopDown, Vec3::new(1, 1, 1));
    scene.grid = scene.world.add_grid(Vec3::ZERO, Vec3::new(12, 5, 16), Vec3::new(4, 4, 1)).unwrap();
    assert_near(scene.cost(Vec3::xy(24, 15)).unwrap(), 13.0 + 13.0 + 5.0);
}

#[test]
fn no_corner_is_cut_even_by_a_body_that_would_fit() {
    for view in VIEWS {
        let tiny = Vec3::new(1, 1, 1);
        assert_eq!(Scene::maze(view, &[".#", ".."]).body(Vec3::ZERO, tiny).cost(at(1, 1, 0)), Some(32.0));
        assert_eq!(Scene::maze(view, &[".#", "#."]).body(Vec3::ZERO, tiny).cost(at(1, 1, 0)), None);
    }
}

#[test]
fn a_post_between_four_points_closes_the_diagonal() {
    let mut scene = Scene::maze(View::TopDown, &["..", ".."]);
    scene.world.add_solid(Box3::rect(8, 8, 2, 2)).unwrap();
    assert_eq!(scene.body(Vec3::ZERO, Vec3::new(4, 4, 4)).cost(at(1, 1, 0)), Some(32.0));
}

#[test]
fn an_underpass_24_high_admits_a_body_24_tall_and_not_25() {
    let mut scene = Scene::columns(&["00000"]);
    scene.world.add_solid(Box3::new(Vec3::new(32, 0, 24), Vec3::new(16, 16, 8))).unwrap();
    assert_eq!(scene.body(Vec3::ZERO, Vec3::new(16, 16, 24)).cost(at(4, 0, 0)), Some(64.0));
    assert_eq!(scene.body(Vec3::ZERO, Vec3::new(16, 16, 25)).cost(at(4, 0, 0)), None);
}

#[test]
fn a_gap_16_wide_admits_a_body_16_wide_and_not_17() {
    for view in VIEWS {
        let mut scene = Scene::maze(view, &[".....", "##.##", "....."]);
        assert_eq!(scene.body(Vec3::ZERO, Vec3::new(16, 16, 8)).cost(at(0, 2, 0)), Some(96.0));
        assert_eq!(scene.body(Vec3::ZERO, Vec3::new(17, 16, 8)).cost(at(0, 2, 0)), None);
    }
}

#[test]
fn a_body_of_four_cells_goes_round_by_the_wide_door() {
    let mut scene = Scene::maze(View::Layered, &["......", "......", ".###..", "......", "......"]);
    assert_eq!(scene.cost(at(0, 3, 0)), Some(48.0));
    assert_eq!(scene.body(Vec3::ZERO, at(2, 2, 1)).cost(at(0, 3, 0)), Some(16.0 * 11.0));
}

/// A deck on level 1 at x = 2, from y = 1 to 4. The stairs at (2, 0) join it to the ground at (1, 0) only.
fn deck() -> (Scene, terrace::Id) {
    let mut scene = Scene::new(View::Layered, Vec3::new(5, 5, 2));
    let floor = scene.floor();
    (1..=4).for_each(|y| scene.put(Vec3::new(2, y, 1), floor));
    let stairs = scene.world.add_stairs(Box3::rect(32, 0, 16, 16), Dir::PosY, 0, 1).unwrap();
    scene.world.set(stairs, setting::OPEN_SIDES, true).unwrap();
    scene.world.add_solid(Box3::rect(48, 0, 1, 16)).unwrap();
    (scene, stairs)
}

#[test]
fn levels_are_not_merged_into_one_plane() {
    let ((mut scene, stairs), four_way) = (deck(), PathOptions::default().four_way());
    let under = scene.place(at(0, 2, 0)).path_with(at(4, 2, 0), four_way).unwrap();
    assert_eq!(under.points, [0, 1, 2, 3, 4].map(|x| at(x, 2, 0)));
    assert_eq!(under.cost, 4.0 * 16.0);

    let up = scene.place(at(2, 2, 0)).path_with(at(2, 2, 1), four_way).unwrap();
    assert_eq!(up.points[3..], [at(1, 0, 0), at(2, 0, 0), at(2, 1, 1), at(2, 2, 1)]);
    assert_eq!(up.cost, 6.0 * 16.0 + 16.0, "six cells along the ground, and one level climbed");

    scene.world.remove(stairs).unwrap();
    assert_eq!(scene.path_with(at(2, 2, 1), four_way), None);
}

#[test]
fn goals_on_a_bridge_and_under_it_get_different_paths() {
    let mut scene = Scene::new(View::Layered, Vec3::new(9, 3, 2));
    let floor = scene.floor();
    (3..6).for_each(|x| scene.put(Vec3::new(x, 1, 1), floor));
    scene.world.add_stairs(Box3::rect(16, 16, 32, 16), Dir::PosX, 0, 1).unwrap();
    scene.world.add_stairs(Box3::rect(96, 16, 32, 16), Dir::NegX, 0, 1).unwrap();
    scene.body(at(0, 1, 0), Vec3::new(8, 8, 8));

    let over = scene.path(at(4, 1, 1)).unwrap();
    assert_eq!(over.points, [at(0, 1, 0), at(1, 1, 0), at(2, 1, 1), at(3, 1, 1), at(4, 1, 1)]);
    let under = scene.path(at(4, 1, 0)).unwrap();
    assert!(under.points.iter().all(|point| point.z == 0));
    assert_near(under.cost, 16.0 * (4.0 + SQRT_2));
}

#[test]
fn a_layered_body_leaves_a_floor_only_within_its_max_drop() {
    let (mut scene, stairs) = deck();
    scene.world.remove(stairs).unwrap();
    assert_eq!(scene.place(at(2, 2, 1)).set(setting::MAX_DROP, 15).path(at(4, 2, 0)), None);
    let path = scene.set(setting::MAX_DROP, 16).path(at(4, 2, 0)).unwrap();
    assert_eq!(path.points, [at(2, 2, 1), at(3, 2, 0), at(4, 2, 0)]);
}

#[test]
fn a_ladder_and_a_drop_make_a_path_there_and_none_back() {
    let mut scene = Scene::columns(&["0H220"]);
    assert_eq!(scene.set(setting::MAX_DROP, 31).path(at(4, 0, 0)), None);
    let path = scene.set(setting::MAX_DROP, 32).path(at(4, 0, 0)).unwrap();
    let cells = [(0, 0), (1, 0), (1, 1), (1, 2), (2, 2), (3, 2), (4, 0)];
    assert_eq!(path.points, cells.map(|(x, level)| at(x, 0, level)));
    assert_eq!(path.cost, 64.0 + 32.0);
    assert_eq!(scene.place(at(4, 0, 0)).path(Vec3::ZERO), None);
}

#[test]
fn a_ladder_is_climbed_down_and_can_be_stopped_on() {
    let mut scene = Scene::columns(&["0H2"]);
    assert_eq!(scene.place(at(2, 0, 2)).cost(Vec3::ZERO), Some(32.0));
    assert_eq!(scene.place(Vec3::ZERO).cost(Vec3::new(16, 0, 21)), Some(16.0 + 21.0));
    assert_eq!(scene.place(Vec3::new(16, 0, 21)).cost(at(2, 0, 2)), Some(11.0 + 16.0));
    assert_eq!(scene.cost(Vec3::new(16, 0, 33)), None);
}

#[test]
fn a_fall_ends_on_top_of_a_ladder() {
    let mut scene = Scene::columns(&["3H"]);
    let path = scene.place(at(0, 0, 3)).set(setting::MAX_DROP, 16).path(at(1, 0, 0)).unwrap();
    assert_eq!(path.points, [at(0, 0, 3), at(1, 0, 2), at(1, 0, 1), at(1, 0, 0)]);
}

#[test]
fn the_pixel_that_catch_drops_counts_towards_max_drop() {
    let mut scene = Scene::columns(&["20"]);
    scene.place(at(0, 0, 2)).set(setting::CATCH, true);
    assert_eq!(scene.set(setting::MAX_DROP, 31).cost(at(1, 0, 0)), None);
    assert_eq!(scene.set(setting::MAX_DROP, 32).cost(at(1, 0, 0)), Some(16.0));
}

#[test]
fn ramps_are_walked_with_climb_and_snap() {
    for (rows, far) in [(&["0>1<0"][..], at(4, 0, 0)), (&["0", "v", "1", "^", "0"], at(0, 4, 0))] {
        let mut scene = Scene::columns(rows);
        assert_eq!(scene.cost(far), None);
        assert_eq!(scene.set(setting::CLIMB, 1).cost(far), None);
        assert_eq!(scene.set(setting::SNAP, 1).cost(far), Some(64.0 + 16.0));
    }
}

#[test]
fn a_goal_on_a_ramp_may_leave_its_height_open() {
    let mut scene = Scene::columns(&["0>1"]);
    scene.body(Vec3::ZERO, Vec3::new(4, 4, 4)).set(setting::CLIMB, 1);
    let click = Vec3::new(20, 0, 5);
    assert_eq!(scene.path(click), None);
    assert_eq!(scene.path_with(click, PathOptions::default().with_height_tolerance(2)), None);
    let path = scene.path_with(click, PathOptions::default().with_height_tolerance(3)).unwrap();
    assert_eq!(path.points.last(), Some(&Vec3::new(20, 0, 8)));
}

#[test]
fn a_hill_is_gone_round_when_that_costs_less_than_climbing() {
    let mut scene = Scene::columns(&["00100", "00000"]);
    assert_near(
        scene.set(setting::CLIMB, 16).set(setting::SNAP, 16).cost(at(4, 0, 0)).unwrap(),
        32.0 + 32.0 * SQRT_2,
    );
}

#[test]
fn a_hollow_admits_a_body_as_tall_as_itself() {
    let mut scene = Scene::columns(&["111"]);
    scene.world.set_column(scene.grid, 1, 0, &[Space::Solid, Space::None, Space::Solid]).unwrap();
    assert_eq!(scene.place(at(0, 0, 1)).cost(at(2, 0, 1)), Some(32.0));
    assert_eq!(scene.body(at(0, 0, 1), Vec3::new(16, 16, 17)).cost(at(2, 0, 1)), None);
}

#[test]
fn a_body_in_the_air_lands_first() {
    let path = Scene::columns(&["00"]).place(Vec3::new(0, 0, 40)).path(at(1, 0, 0)).unwrap();
    assert_eq!(path.points, [Vec3::new(0, 0, 40), Vec3::ZERO, at(1, 0, 0)]);
}

#[test]
fn ends_off_the_lattice_are_joined_to_it_by_straight_legs() {
    let mut scene = Scene::maze(View::TopDown, &["......", "......"]);
    let path = scene.body(Vec3::xy(5, 0), Vec3::new(8, 8, 8)).path(Vec3::xy(50, 3)).unwrap();
    assert_eq!(
        path.points,
        [(5, 0), (16, 0), (32, 0), (48, 0), (50, 0), (50, 3)].map(|(x, y)| Vec3::xy(x, y))
    );
    assert_eq!(path.cost, 48.0);
    assert_eq!(scene.path(Vec3::xy(7, 0)).unwrap().points, [Vec3::xy(5, 0), Vec3::xy(7, 0)]);
}

#[test]
fn a_body_that_is_centred_in_its_cell_stays_centred() {
    let mut scene = Scene::maze(View::Side, &[".#.", "..."]);
    let path = scene.body(Vec3::xy(4, 4), Vec3::new(8, 8, 8)).path(Vec3::xy(36, 4)).unwrap();
    assert_eq!(path.points, [(4, 4), (4, 20), (20, 20), (36, 20), (36, 4)].map(|(x, y)| Vec3::xy(x, y)));

    scene.world.add_solid(Box3::rect(20, 26, 4, 4)).unwrap();
    assert!(scene.path(Vec3::xy(36, 4)).unwrap().points.contains(&at(1, 1, 0)), "the corners still pass");
}

#[test]
fn a_goal_in_a_wall_in_the_air_or_off_the_grid_has_no_path() {
    let mut scene = Scene::columns(&["001"]);
    for goal in [at(2, 0, 0), Vec3::new(16, 0, 5), at(0, 1, 0), at(-1, 0, 0), at(9000, 0, 0)] {
        assert_eq!(scene.path(goal), None, "{goal}");
    }
}

#[test]
fn every_blocker_in_the_mask_counts_and_none_is_pushed() {
    for kind in 0..3 {
        let mut scene = Scene::maze(View::TopDown, &["..."]);
        let bounds = Box3::new(at(1, 0, 0), Vec3::new(4, 16, 16));
        let add = [terrace::World::add_solid, terrace::World::add_pushable, terrace::World::add_actor][kind];
        let other = add(&mut scene.world, bounds).unwrap();
        if kind == 2 {
            assert_eq!(scene.cost(at(2, 0, 0)), Some(32.0));
            scene.world.set(other, setting::BLOCKS, true).unwrap();
        }
        scene.world.set(other, setting::LAYER, 2).unwrap();
        assert_eq!(scene.set(setting::PUSH_STRENGTH, 9).cost(at(2, 0, 0)), None);
        assert_eq!(scene.set(setting::MASK, 1).cost(at(2, 0, 0)), Some(32.0));
    }
}

#[test]
fn a_one_way_is_passed_one_way() {
    let mut scene = Scene::maze(View::Side, &["..."]);
    let gate = scene.world.add_shape(&Shape::full(Role::OneWay(Dir::PosX), 0)).unwrap();
    scene.put(Vec3::xy(1, 0), gate);
    assert_eq!(scene.cost(at(2, 0, 0)), Some(32.0));
    assert_eq!(scene.place(at(2, 0, 0)).cost(Vec3::ZERO), None);
}

#[test]
fn a_side_world_is_a_flat_map_whatever_the_body_could_climb() {
    let mut scene = Scene::maze(View::Side, &["....", "#.##"]);
    scene.set(setting::CATCH, true).set(setting::SNAP, 16).set(setting::NUDGE_POS_X, 4);
    assert_eq!(scene.cost(at(3, 0, 0)), Some(48.0));
}

#[test]
fn a_search_changes_nothing_and_raises_no_event() {
    let mut scene = Scene::columns(&["0>1H0", "00000"]);
    scene.world.add_sensor(Box3::new(at(1, 0, 0), at(2, 2, 3))).unwrap();
    scene.set(setting::CLIMB, 1).set(setting::NUDGE_POS_X, 3).set(setting::PUSH_STRENGTH, 2);
    scene.world.move_by(scene.body, 0.25, 0.0, 0.0).unwrap();
    let before = scene.world.save_snapshot();
    assert!(scene.path(at(2, 0, 1)).is_some());
    assert_eq!(scene.world.save_snapshot(), before);
    assert_eq!(scene.world.event_count(), 0);
}

#[test]
fn paths_reach_the_edge_of_space() {
    let mut scene = Scene::new(View::TopDown, Vec3::new(1, 1, 1));
    let origin = Vec3::xy(limits::SPACE - 48, -limits::SPACE);
    scene.grid = scene.world.add_grid(origin, at(1, 1, 1), Vec3::new(3, 3, 1)).unwrap();
    assert_eq!(scene.place(origin).cost(origin + at(2, 0, 0)), Some(32.0));
    assert_eq!(scene.body(origin, at(2, 1, 1)).cost(origin + at(0, 2, 0)), Some(32.0));
    assert_eq!(scene.cost(Vec3::xy(-limits::SPACE, limits::SPACE - 16)), None);
}

#[test]
fn bad_arguments_are_named() {
    let mut scene = Scene::maze(View::TopDown, &[".."]);
    let (Scene { grid, body, .. }, goal, options) = (scene.clone(), at(1, 0, 0), PathOptions::default());
    let coarse = scene.world.add_grid(Vec3::ZERO, Vec3::new(4097, 1, 1), Vec3::new(1, 1, 1)).unwrap();
    let gone = scene.world.add_actor(Box3::rect(0, 0, 1, 1)).unwrap();
    scene.world.remove(gone).unwrap();
    for (grid, body, goal, options, kind, name) in [
        (body, body, goal, options, ErrorKind::WrongKind, "grid"),
        (coarse, body, goal, options, ErrorKind::Limit, "grid"),
        (grid, grid, goal, options, ErrorKind::WrongKind, "body"),
        (grid, gone, goal, options, ErrorKind::StaleId, "body"),
        (grid, body, Vec3::xy(i32::MAX, 0), options, ErrorKind::Limit, "goal"),
        (grid, body, goal, options.with_budget(0), ErrorKind::Limit, "budget"),
        (grid, body, goal, options.with_budget(limits::PATH_NODES + 1), ErrorKind::Limit, "budget"),
        (grid, body, goal, options.with_height_tolerance(u32::MAX), ErrorKind::Limit, "height_tolerance"),
    ] {
        let error = scene.world.find_path(grid, body, goal, options, &mut Vec::new()).unwrap_err();
        assert_eq!((error.kind(), error.message().split(':').next()), (kind, Some(name)));
    }
}
