//! Boxes that are pushed.

use crate::stage::{ALL_LAYERS, block, blocker, everywhere};
use terrace::{Box3, Vec3, View, World, setting};

#[test]
fn a_chain_moves_while_its_weight_is_within_the_strength() {
    for (strength, moved) in [(0, [0, 0, 0]), (1, [2, 2, 0]), (2, [5, 5, 3]), (99, [5, 5, 3])] {
        everywhere(|s| {
            let (actor, boxes) =
                (s.pusher((0, 0, 8, 8), strength), [8, 26].map(|x| s.pushable((x, 0, 16, 8))));
            s.solid((45, 0, 8, 8));
            assert_eq!(blocker(s.go(actor, 10, 0)), Some(boxes[0]));
            assert_eq!(s.xs([actor, boxes[0], boxes[1]]), [moved[0], 8 + moved[1], 26 + moved[2]]);
        });
    }
}

#[test]
fn a_row_of_boxes_neither_merges_nor_sinks_into_a_wall() {
    everywhere(|s| {
        let (actor, boxes) = (s.pusher((0, 0, 16, 16), 3), [16, 32, 48].map(|x| s.pushable((x, 0, 16, 16))));
        s.solid((70, 0, 16, 16));
        assert!(s.go(actor, 10, 0).is_blocked());
        assert_eq!((s.at(actor).0, s.xs(boxes), s.events()), (6, [22, 38, 54], vec![]));
    });
}

#[test]
fn the_greatest_weights_add_up_without_overflow() {
    everywhere(|s| {
        let actor = s.pusher((0, 0, 8, 8), i32::MAX as u32);
        for (x, weight) in [(8, i32::MAX as u32), (17, i32::MAX as u32), (25, 2)] {
            let heavy = s.pushable((x, 0, 8, 8));
            s.set(heavy, setting::WEIGHT, weight);
        }
        assert_eq!(s.go(actor, 5, 0).moved, s.vector(1, 0));
    });
}

#[test]
fn a_box_drops_into_its_groove_and_makes_the_floor_flat() {
    everywhere(|s| {
        for floor in [(0, 16, 40, 16), (56, 16, 60, 16), (40, 32, 16, 8)] {
            s.solid(floor);
        }
        let (actor, plug) = (s.pusher((24, 8, 8, 8), 1), s.pushable((32, 0, 16, 16)));
        for _ in 0..20 {
            s.go(actor, 3, 0);
            s.go(plug, 0, 2);
            s.go(actor, 0, 2);
            assert!(s.at(plug).0 <= 40 && s.at(actor).1 == 8);
        }
        assert!(s.at(plug) == (40, 16) && s.at(actor).0 > 56);
        assert!(!s.go(actor, -50, 0).is_blocked());
    });
}

#[test]
fn a_box_pushes_an_actor_which_weighs_nothing() {
    everywhere(|s| {
        let row = [s.pusher((0, 0, 8, 8), 1), s.pushable((8, 0, 8, 8)), s.actor((16, 0, 8, 8))];
        s.go(row[0], 4, 0);
        assert_eq!(s.xs(row), [4, 12, 20]);
        s.solid((30, 0, 8, 8));
        s.go(row[0], 4, 0);
        assert_eq!((s.xs(row), s.events()), ([6, 14, 22], vec![]));
    });
}

#[test]
fn a_falling_box_comes_to_rest_on_the_head_of_an_actor() {
    everywhere(|s| {
        let (falling, actor) = (s.pushable((0, -30, 8, 8)), s.actor((0, 0, 8, 8)));
        s.solid((0, 12, 8, 8));
        assert_eq!(blocker(s.go(falling, 0, 100)), Some(actor));
        assert_eq!((s.ys([falling, actor]), s.events()), ([-4, 4], vec![]));
    });
}

#[test]
fn stacked_boxes_weigh_only_when_both_are_pushed() {
    for (height, strength, moved) in [(16, 2, 1), (16, 1, 0), (8, 1, 1)] {
        everywhere(|s| {
            let actor = s.pusher((0, 16 - height, 8, height), strength);
            let boxes = [0, 8].map(|y| s.pushable((8, y, 8, 8)));
            s.go(actor, 1, 0);
            assert_eq!(s.xs(boxes), [8 + moved; 2]);
        });
    }
}

#[test]
fn a_ledge_scrapes_off_the_top_of_a_stack() {
    everywhere(|s| {
        let (actor, boxes) = (s.pusher((0, 16, 8, 8), 1), [0, 8, 16].map(|y| s.pushable((8, y, 8, 8))));
        s.solid((0, 24, 99, 8));
        s.solid((18, 0, 40, 8));
        assert!(!s.go(actor, 20, 0).is_blocked());
        assert_eq!(s.xs(boxes), [10, 28, 28]);
    });
}

#[test]
fn a_stack_goes_up_and_down_a_slope() {
    everywhere(|s| {
        s.solid((-40, 16, 72, 8));
        s.ramp((32, 0, 16, 16));
        s.solid((48, 0, 60, 8));
        let (paddle, low, high) = (s.solid((0, -8, 8, 24)), s.pushable((8, 8, 8, 8)), s.actor((10, 4, 4, 4)));
        s.set(low, setting::CLIMB, 1);
        s.set(low, setting::SNAP, 1);
        s.go(paddle, 50, 0);
        assert_eq!([low, high].map(|id| s.at(id)), [(58, -8), (60, -12)]);
        s.world.teleport(paddle, s.bounds((66, -8, 8, 24)).min).unwrap();
        s.go(paddle, -50, 0);
        assert_eq!(([low, high].map(|id| s.at(id)), s.events()), ([(8, 8), (10, 4)], vec![]));
    });
}

#[test]
fn boxes_are_pushed_along_y_in_worlds_seen_from_above() {
    for view in [View::TopDown, View::Layered] {
        let mut world = World::new(view);
        let actor = world.add_actor(block(0, 0, 0, 8, 8, 8)).unwrap();
        let boxes = [8, 24].map(|y| world.add_pushable(block(0, y, 0, 8, 8, 8)).unwrap());
        world.set(actor, setting::PUSH_STRENGTH, 1).unwrap();
        assert_eq!(world.move_exact(actor, Vec3::xy(0, 30)).unwrap().moved, Vec3::xy(0, 8));
        assert_eq!(boxes.map(|id| world.position(id).unwrap()), [Vec3::xy(0, 16), Vec3::xy(0, 24)]);
    }
}

#[test]
fn a_dry_run_lists_what_would_move_and_changes_nothing() {
    everywhere(|s| {
        let (rider, actor, pushed) =
            (s.actor((10, -8, 8, 8)), s.pusher((0, 0, 8, 8), 1), s.pushable((10, 0, 8, 8)));
        let wall = s.solid((21, 0, 8, 8));
        s.set(wall, setting::LAYER, 2);
        s.piece((9, 0, 1, 8), terrace::Role::Sensor, 0);
        let mut others = vec![(wall, Vec3::ZERO)];
        let result = s.world.try_push(actor, s.vector(9, 0), ALL_LAYERS, &mut others).unwrap();
        assert_eq!((result.moved, blocker(result)), (s.vector(5, 0), Some(pushed)));
        assert_eq!(others, [(rider, s.vector(3, 0)), (pushed, s.vector(3, 0))]);
        let [dx, dy, dz] = <[i32; 3]>::from(s.vector(30, 0)).map(|v| v as f32 * 1.01);
        assert_eq!(s.world.try_move(actor, dx, dy, dz, 2).unwrap().moved, s.vector(13, 0));
        assert_eq!((s.xs([rider, actor, pushed]), s.events()), ([10, 0, 10], vec![]));
        assert_eq!(s.world.remainder(actor).unwrap(), [0.0; 3]);
    });
}

#[test]
fn a_wall_that_only_the_second_box_heeds_stops_the_chain() {
    let mut world = World::new(View::Side);
    let actor = world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    let boxes = [10, 20].map(|x| world.add_pushable(Box3::rect(x, 0, 8, 8)).unwrap());
    let wall = world.add_solid(Box3::rect(60, 0, 1, 8)).unwrap();
    world.set(actor, setting::PUSH_STRENGTH, 2).unwrap();
    world.set(wall, setting::LAYER, 2).unwrap();
    [actor, boxes[1]].into_iter().for_each(|id| world.set(id, setting::MASK, 1).unwrap());
    assert!(world.move_exact(actor, Vec3::xy(500, 0)).unwrap().is_blocked());
    assert_eq!([actor, boxes[0], boxes[1]].map(|id| world.position(id).unwrap().x), [44, 52, 60]);
}
