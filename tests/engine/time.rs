//! Velocity, gravity and rest.

use crate::stage::{ALL_LAYERS, everywhere};
use terrace::{Box3, Role, Vec3, View, World, limits, setting};

#[test]
fn a_body_falls_ever_faster_up_to_its_top_speed_and_stops_on_the_floor() {
    everywhere(|s| {
        let (actor, weightless) = (s.actor((0, 0, 8, 8)), s.actor((0, 0, 8, 8)));
        s.solid((0, 20, 99, 8));
        s.set(actor, setting::GRAVITY, 4.0);
        s.set(actor, setting::MAX_FALL, 6.0);
        s.set_velocity(actor, 2.0, 0.0);
        for (tick, (y, speed)) in (1..).zip([(1, 2.0), (3, 4.0), (6, 6.0), (9, 6.0), (12, 6.0), (12, 0.0)]) {
            s.world.step(0.5).unwrap();
            assert_eq!((s.at(actor), s.velocity(actor)), ((tick, y), (2.0, speed)));
        }
        assert_eq!(s.at(weightless), (0, 0));
    });
}

#[test]
fn only_the_blocked_axis_loses_its_velocity() {
    everywhere(|s| {
        let actor = s.actor((0, 0, 8, 8));
        s.solid((10, -50, 8, 99));
        s.set_velocity(actor, 5.0, -3.0);
        s.world.step(1.0).unwrap();
        assert_eq!((s.at(actor), s.velocity(actor)), ((2, -3), (0.0, -3.0)));
    });
}

#[test]
fn a_stack_falls_as_one_and_comes_to_rest() {
    everywhere(|s| {
        let boxes = [8, 0, 16].map(|y| s.pushable((0, y, 8, 8)));
        s.solid((0, 124, 8, 8));
        boxes.into_iter().for_each(|id| s.set(id, setting::GRAVITY, 900.0));
        assert!(!s.world.is_at_rest(ALL_LAYERS) && s.world.is_at_rest(2));
        for _ in 0..32 {
            s.world.step(1.0 / 60.0).unwrap();
            let [middle, top, bottom] = s.ys(boxes);
            assert_eq!([middle - top, bottom - middle], [8, 8]);
        }
        assert_eq!((s.ys(boxes), s.world.is_at_rest(ALL_LAYERS)), ([108, 100, 116], true));
    });
}

#[test]
fn a_body_at_rest_falls_however_its_support_is_taken_away() {
    for way in 0..6 {
        everywhere(|s| {
            let (resting, floor) = (s.pushable((0, 0, 8, 8)), s.ledge((0, 8, 8, 8)));
            s.set(resting, setting::GRAVITY, 4.0);
            s.set(resting, setting::RIDES, false);
            (0..3).for_each(|_| s.world.step(1.0).unwrap());
            match way {
                0 => s.world.remove(floor).unwrap(),
                1 => s.set(floor, setting::LAYER, 0),
                2 => s.set(resting, setting::MASK, 0),
                3 => s.set(resting, setting::DROP_THROUGH, true),
                4 => _ = s.go(floor, 8, 0),
                _ => s.world.teleport(floor, Vec3::new(999, 999, 999)).unwrap(),
            }
            s.world.step(1.0).unwrap();
            assert_eq!(s.at(resting), (0, 4), "way {way}");
        });
    }
}

#[test]
fn solids_move_before_the_bodies_that_were_created_earlier() {
    everywhere(|s| {
        let (actor, door) = (s.actor((0, 0, 8, 8)), s.solid((8, 0, 8, 8)));
        s.set_velocity(actor, 10.0, 0.0);
        s.set_velocity(door, 0.0, -8.0);
        s.world.step(1.0).unwrap();
        assert_eq!([actor, door].map(|id| s.at(id)), [(10, 0), (8, -8)]);
    });
}

#[test]
fn a_ladder_holds_a_body_against_gravity_and_lets_it_climb() {
    everywhere(|s| {
        s.piece((0, 0, 8, 40), Role::Ladder, 1);
        let actor = s.actor((0, 20, 8, 8));
        s.set(actor, setting::GRAVITY, 50.0);
        for (speed, y) in [(0.0, 20), (5.0, 25), (-33.0, -8), (0.0, -8)] {
            s.set_velocity(actor, 0.0, speed);
            s.world.step(1.0).unwrap();
            assert_eq!((s.at(actor), s.is_supported(actor)), ((0, y), true));
        }
    });
}

#[test]
fn a_ladder_stops_a_body_that_falls_into_it() {
    everywhere(|s| {
        s.piece((0, 0, 8, 400), Role::Ladder, 1);
        let actor = s.actor((0, -20, 8, 8));
        s.set(actor, setting::GRAVITY, 10.0);
        // It falls 10 px and then 20, which takes it into the ladder.
        for y in [-10, 10, 10, 10] {
            s.world.step(1.0).unwrap();
            assert_eq!(s.at(actor), (0, y));
        }
    });
}

#[test]
fn step_clamps_a_move_to_the_limit() {
    let mut world = World::new(View::Side);
    let actor = world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    world.set(actor, setting::VELOCITY_X, -1e9).unwrap();
    world.set(actor, setting::GRAVITY, 1e9).unwrap();
    world.step(f32::MAX).unwrap();
    assert_eq!(world.position(actor).unwrap(), Vec3::xy(-limits::MOVE, limits::MOVE));
    assert_eq!(world.get(actor, setting::VELOCITY_Y).unwrap(), 1e9);
}
